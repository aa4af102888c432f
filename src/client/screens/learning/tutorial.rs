//! The tutorial: one lesson at a time, each of which waits for the player and takes back a wrong drop.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::Control;
use twinwell_game::language::given_name;
use twinwell_game::learning::{LADDER, LESSONS, Lesson, Task};
use twinwell_game::steering::keys_to_place;
use twinwell_game::tr;
use twinwell_rules::Action;

use super::choice::ChoiceScreen;
use super::practice::{Exercise, PracticeScreen, cap, undo_cap};
use super::{Command, Destination};
use crate::client::card::{Button, Card, KeyRow, Tone};
use crate::client::match_view::MatchView;
use crate::client::menu::{Row, Value};
use crate::client::screen::{Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;
use crate::client::world::World;

/// How long a finished lesson stays, and a wrong drop.
const PRAISE_SHOWN: Duration = Duration::from_millis(2200);
const MISS_SHOWN: Duration = Duration::from_millis(900);
const ORBIT_DEGREES: f32 = 40.0;
const X_RAY_HELD: Duration = Duration::from_millis(500);

/// What a route may use, with the id of the card's words for each. A pad has no buttons for the turns back.
const STEERING: [(Control, &str); 7] = [
    (Control::Spin, "act-spin"),
    (Control::Tip, "act-tip"),
    (Control::Cw, "act-roll"),
    (Control::Left, "control-left"),
    (Control::Right, "control-right"),
    (Control::Away, "control-away"),
    (Control::Toward, "control-toward"),
];

pub struct Tutorial {
    index: usize,
    lesson: &'static Lesson,
    goal: u32,
    stage: Stage,
    /// Whether the camera has been turned, or the X-ray held, in a lesson that asks for it first.
    is_prepared: bool,
    /// The camera's yaw when the lesson began.
    first_yaw: Option<f32>,
    x_ray_held: Duration,
    has_missed: bool,
}

/// The last two are with the time that they have lasted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Playing,
    Missed(Duration),
    Done(Duration),
}

pub fn open(index: usize, shared: &mut Shared) -> Result<PracticeScreen<Tutorial>> {
    shared.gain(|progress| progress.tutorial_offered = true);
    let lesson = &LESSONS[index];
    let tutorial = Tutorial {
        index,
        lesson,
        goal: lesson.puzzle()?.goal(),
        stage: Stage::Playing,
        is_prepared: !matches!(lesson.task, Task::Orbit | Task::XRay),
        first_yaw: None,
        x_ray_held: Duration::ZERO,
        has_missed: false,
    };
    Ok(PracticeScreen::new(lesson.attempt(&shared.settings)?, tutorial, shared))
}

/// It is offered only this once.
pub fn offer_tutorial(shared: &mut Shared) -> ChoiceScreen {
    shared.gain(|progress| progress.tutorial_offered = true);
    let start = Command::Go(Destination::Lesson(0));
    let rows = vec![
        Row::new(tr!("tutorial-start"), Value::Text(tr!("tutorial-length")), start),
        Row::button(tr!("tutorial-decline"), Command::Go(Destination::Ladder)),
    ];
    let note = tr!("tutorial-offer-note");
    ChoiceScreen::new("the offer of the tutorial", tr!("tutorial-offer"), note, rows)
}

fn ending(shared: &Shared) -> ChoiceScreen {
    let rung = shared.progress.next_rung().unwrap_or(0);
    let rival = Value::Text(tr!("tutorial-against", name = given_name(LADDER[rung].name)));
    let rows = vec![
        Row::new(tr!("tutorial-play"), rival, Command::Go(Destination::Rung(rung))),
        Row::button(tr!("tutorial-try-puzzles"), Command::Go(Destination::Puzzles)),
        Row::button(tr!("result-title"), Command::Go(Destination::Title)),
    ];
    let note = tr!("tutorial-ending-note");
    ChoiceScreen::new("the end of the tutorial", tr!("tutorial-ending"), note, rows)
}

fn finger_rows() -> Vec<KeyRow> {
    let row = |cap: String, what: String| KeyRow {
        caps: vec![cap],
        what,
        is_next: false,
    };
    vec![
        row(tr!("browser-drag"), tr!("browser-drag-moves")),
        row(tr!("browser-buttons"), tr!("browser-buttons-turn-and-drop")),
    ]
}

impl Tutorial {
    fn next(&self, shared: &Shared) -> Option<Destination> {
        let can_be_done = |&index: &usize| !shared.is_touched || LESSONS[index].text_for_fingers().is_some();
        (self.index + 1..LESSONS.len())
            .find(can_be_done)
            .map(Destination::Lesson)
    }

    fn skip(&self, shared: &Shared) -> Command {
        Command::Go(self.next(shared).unwrap_or(Destination::Ladder))
    }

    fn watch_preparation(&mut self, view: &MatchView, shared: &mut Shared, elapsed: Duration) {
        let yaw = view.scene().orbit(0).angles().x;
        let turned_by = yaw - *self.first_yaw.get_or_insert(yaw);
        if view.scene().has_x_ray(0) {
            self.x_ray_held += elapsed;
        }
        self.is_prepared = match self.lesson.task {
            Task::Orbit => turned_by.to_radians().cos() <= ORBIT_DEGREES.to_radians().cos(),
            _ => self.x_ray_held >= X_RAY_HELD,
        };
        if self.is_prepared {
            self.has_missed = false;
            shared.play(Cue::Item);
        }
    }

    /// Where there are no marks to follow, a drop is wrong only once the pieces have run out.
    fn is_astray(&self, view: &MatchView) -> bool {
        let game = &view.round().games()[0];
        if !self.is_prepared {
            game.pieces() > 0
        } else if view.session.shows_guide() {
            view.session.guide_target().is_none()
        } else {
            game.active().is_none()
        }
    }

    fn take_back(&mut self, view: &mut MatchView) {
        view.session.show_guide(true);
        for _ in 0..view.round().games()[0].pieces() {
            if self.is_astray(view) {
                view.session.undo();
            }
        }
        self.has_missed = true;
    }

    /// The one thing to press now.
    fn next_key(&self, view: &MatchView, shared: &Shared) -> Option<KeyRow> {
        let row = |cap: Option<String>, id: &str| KeyRow {
            caps: cap.into_iter().collect(),
            what: tr!(id),
            is_next: true,
        };
        let target = view.session.guide_target().filter(|_| view.session.shows_guide())?;
        let facing = view.scene().orbit(0).facing();
        let actions: Vec<_> = STEERING
            .iter()
            .filter_map(|&(control, _)| facing.action(control))
            .collect();
        let Some(route) = keys_to_place(&view.round().games()[0], &actions, &target.piece, None) else {
            return Some(row(undo_cap(view, shared), "puzzle-undo"));
        };
        let first = route[0];
        if first == Action::HardDrop {
            return Some(row(cap(view, Control::HardDrop), "tutorial-drop"));
        }
        if self.lesson.task == Task::Shortcut
            && view.session.steering(0).fit_rank().is_none()
            && let Some(cap) = cap(view, Control::BestFit)
        {
            return Some(row(Some(cap), "control-best-fit"));
        }
        let &(control, id) = STEERING
            .iter()
            .find(|&&(control, _)| facing.action(control) == Some(first))?;
        Some(row(cap(view, control), id))
    }

    fn key_rows(&self, view: &MatchView, shared: &Shared) -> Vec<KeyRow> {
        let taught = KeyRow {
            caps: self
                .lesson
                .controls
                .iter()
                .filter_map(|&control| cap(view, control))
                .collect(),
            what: self.lesson.controls_name(),
            is_next: !self.is_prepared,
        };
        let next = self.next_key(view, shared).filter(|_| self.is_prepared);
        match next {
            Some(next) if next.caps == taught.caps => vec![next],
            Some(next) => vec![taught, next],
            None => vec![taught],
        }
    }
}

impl Exercise for Tutorial {
    type Command = Command;

    fn name(&self) -> &'static str {
        "the tutorial"
    }

    fn follow(&mut self, view: &mut MatchView, shared: &mut Shared, elapsed: Duration) -> Result<Transition> {
        // The marks wait until the player has looked, and then the hint key must not take them away.
        if self.lesson.task != Task::Unaided {
            view.session.show_guide(self.is_prepared);
        }
        let game = &view.round().games()[0];
        let is_cleared = game.lines() >= self.goal;
        if !self.is_prepared && game.pieces() == 0 {
            self.watch_preparation(view, shared, elapsed);
            view.session.show_guide(self.is_prepared);
        }
        self.stage = match self.stage {
            Stage::Done(shown) if shown >= PRAISE_SHOWN => {
                if let Some(next) = self.next(shared) {
                    return next.go(shared);
                }
                // Someone who closes the ending finds the last lesson ready to play again.
                view.session.retry();
                self.stage = Stage::Playing;
                return Ok(Transition::push(ending(shared)));
            }
            Stage::Done(shown) => Stage::Done(shown + elapsed),
            _ if is_cleared && self.is_prepared => Stage::Done(Duration::ZERO),
            _ if !self.is_astray(view) => Stage::Playing,
            Stage::Playing => Stage::Missed(Duration::ZERO),
            Stage::Missed(shown) if shown < MISS_SHOWN => Stage::Missed(shown + elapsed),
            Stage::Missed(_) => {
                self.take_back(view);
                Stage::Playing
            }
        };
        Ok(Transition::Stay)
    }

    fn card(&self, view: &MatchView, shared: &Shared) -> Card<Command> {
        let lesson = self.lesson;
        let is_after_a_miss = self.has_missed || self.stage != Stage::Playing;
        let (tone, text) = match (self.stage, lesson.task) {
            (Stage::Done(_), _) => (Tone::Success, lesson.praise()),
            (_, Task::Orbit) if is_after_a_miss && !self.is_prepared => (Tone::Setback, tr!("tutorial-orbit-first")),
            (_, Task::XRay) if is_after_a_miss && !self.is_prepared => (Tone::Setback, tr!("tutorial-x-ray-first")),
            (Stage::Missed(_), _) => (Tone::Setback, tr!("tutorial-missed")),
            (Stage::Playing, Task::Unaided) if view.session.shows_guide() => (Tone::Plain, tr!("tutorial-marks")),
            (Stage::Playing, _) if shared.is_touched => {
                (Tone::Plain, lesson.text_for_fingers().unwrap_or(lesson.text()))
            }
            (Stage::Playing, _) => (Tone::Plain, lesson.text()),
        };
        let keys = match self.stage {
            Stage::Playing if shared.is_touched => finger_rows(),
            Stage::Playing => self.key_rows(view, shared),
            Stage::Missed(_) | Stage::Done(_) => Vec::new(),
        };
        Card {
            label: tr!("tutorial-place", place = self.index + 1, count = LESSONS.len()),
            title: lesson.title(),
            text,
            tone,
            keys,
            buttons: vec![vec![
                Button::new(tr!("tutorial-skip-step"), self.skip(shared)),
                Button::new(tr!("tutorial-skip-all"), Command::Go(Destination::Ladder)),
            ]],
        }
    }

    fn obey(&mut self, command: Command, view: &mut MatchView, shared: &mut Shared) -> Result<Transition> {
        command.carry_out(Some(&mut view.session), shared)
    }

    fn pause(&self, shared: &Shared) -> Box<dyn Screen> {
        Box::new(ChoiceScreen::pause(vec![
            Row::button(tr!("tutorial-skip-step"), self.skip(shared)),
            Row::button(tr!("tutorial-skip-all"), Command::Go(Destination::Ladder)),
            Row::button(tr!("menu-quit-to-title"), Command::Go(Destination::Title)),
        ]))
    }
}
