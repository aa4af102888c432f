//! The menu of a free practice: its options, its queue and hold, and the ways in and out for a position.

use anyhow::Result;
use twinwell_game::names::parse_queue;
use twinwell_game::{Position, Practice, Session, tr};

use super::{Command, Destination};
use crate::client::hud::{Pen, words};
use crate::client::menu::{Activation, Field, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::{BrowserEffect, WindowEffect};

const QUEUE_ROW: usize = 4;
const HOLD_ROW: usize = 5;

pub struct SandboxMenu {
    menu: Menu,
    way_back: Option<Destination>,
    /// What was wrong with the text that was typed last.
    problem: Option<String>,
    /// A queue that was refused stays in its field, to be mended.
    refused_queue: String,
}

#[derive(Clone)]
pub enum Action {
    Gravity,
    Garbage,
    Finesse,
    Queue,
    Hold,
    CopyLink,
    Common(Command),
}

impl SandboxMenu {
    pub fn new(way_back: Option<Destination>) -> Self {
        Self {
            menu: Menu::default(),
            way_back,
            problem: None,
            refused_queue: String::new(),
        }
    }

    /// A field that is left empty changes nothing, unless Enter says so. Returns the text if it is refused.
    fn take_typed(
        &mut self,
        how: Activation,
        session: &mut Session,
        set: fn(&mut Position, &str) -> Result<()>,
    ) -> Option<String> {
        let text = match how {
            Activation::Submit(text) => text,
            Activation::Leave(text) if !text.is_empty() => text,
            _ => return None,
        };
        let mut position = session.position();
        let changed = set(&mut position, &text).and_then(|()| session.set_position(position));
        self.problem = changed.err().map(|error| format!("{error:#}"));
        self.problem.is_some().then_some(text)
    }
}

fn option_rows(options: &Practice, position: &Position, refused_queue: &str) -> Vec<Row<Action>> {
    let switch = |is_on: bool| Value::Choice(tr!(if is_on { "value-on" } else { "value-off" }));
    let garbage = match options.garbage_rows {
        0 => tr!("value-off"),
        rows => tr!(
            "practice-garbage-rate",
            rows = words::rows(rows, &position.rules),
            pieces = Practice::PIECES_PER_ATTACK
        ),
    };
    let field = |letters: String, id: &str, longest: usize, refused: &str| {
        let hint_is_value = !letters.is_empty();
        let hint = if hint_is_value { letters } else { tr!(id) };
        Value::Field(Field {
            text: refused.into(),
            is_wrong: !refused.is_empty(),
            hint,
            hint_is_value,
            longest,
            ..Field::default()
        })
    };
    let queue = field(
        position.queue_letters(),
        "practice-queue-is-random",
        Position::LONGEST_QUEUE,
        refused_queue,
    );
    let hold = field(
        position.start.hold.iter().map(|kind| kind.letter()).collect(),
        "practice-hold-is-empty",
        1,
        "",
    );
    vec![
        Row::new(tr!("practice-gravity"), switch(options.has_gravity), Action::Gravity),
        Row::new(tr!("figure-garbage"), Value::Choice(garbage), Action::Garbage),
        Row::new(tr!("finesse-trainer"), switch(options.trains_finesse), Action::Finesse),
        Row::new(tr!("practice-queue"), queue, Action::Queue),
        Row::new(tr!("hud-hold"), hold, Action::Hold).enabled_if(position.rules.has_hold()),
    ]
}

impl Screen for SandboxMenu {
    fn name(&self) -> &'static str {
        "the practice's menu"
    }

    fn is_pause(&self) -> bool {
        true
    }

    fn start_typing(&mut self, letter: &str) -> bool {
        let row = self.menu.selected();
        let is_taken = matches!(row, QUEUE_ROW | HOLD_ROW) && parse_queue(letter).is_ok();
        if is_taken {
            self.menu.start_typing(row, letter.into());
        }
        is_taken
    }

    /// The practice beneath takes it.
    fn paste(&mut self, cx: &mut Context, _: &str) -> Result<Transition> {
        cx.shared.emit(WindowEffect::Paste);
        Ok(Transition::Pop)
    }
}

impl MenuScreen for SandboxMenu {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let command = |id: &str, command: Command| Row::button(tr!(id), Action::Common(command));
        let mut rows = vec![Row::back(tr!("menu-resume"))];
        if let Some(view) = &cx.match_view
            && let Some(options) = view.session.practice_options()
        {
            rows.extend(option_rows(options, &view.session.position(), &self.refused_queue));
        }
        rows.extend([
            command("puzzle-undo", Command::Undo),
            command("practice-redo", Command::Redo),
            command("puzzle-retry", Command::Retry),
            command("practice-save-position", Command::SavePosition),
        ]);
        if cx.shared.is_in_a_browser {
            rows.push(Row::button(tr!("browser-copy-link"), Action::CopyLink));
        }
        if cx.plays_flat {
            rows.push(command("practice-copy-fumen", Command::CopyFumen));
            rows.push(command("practice-paste-fumen", Command::PasteFumen));
        }
        if let Some(review) = &self.way_back {
            rows.push(command("practice-back-to-review", Command::Go(review.clone())));
        }
        rows.extend([
            command("menu-quit-to-title", Command::Go(Destination::Title)),
            command("title-settings", Command::Settings),
            command("title-help", Command::Help),
        ]);
        let page = Page::of_settings(tr!("title-practice"), rows);
        match &self.problem {
            Some(problem) => page.with_warning(problem),
            None => page.with_note(tr!("practice-menu-note")),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        let Some(view) = cx.match_view.as_mut() else {
            return Ok(Transition::Pop);
        };
        let session = &mut view.session;
        match action {
            Action::Gravity => session.change_practice(|options| options.has_gravity = !options.has_gravity),
            Action::Finesse => session.change_practice(|options| options.trains_finesse = !options.trains_finesse),
            Action::Garbage => session.change_practice(|options| {
                let choices = Practice::MOST_GARBAGE_ROWS as usize + 1;
                options.garbage_rows = how.next_index(options.garbage_rows as usize, choices) as u32;
            }),
            Action::Queue => {
                self.refused_queue = self.take_typed(how, session, Position::type_queue).unwrap_or_default();
            }
            Action::Hold => {
                self.take_typed(how, session, Position::type_hold);
            }
            Action::CopyLink => {
                let position = session.position().to_replay();
                cx.shared.emit(BrowserEffect::CopyLink(Box::new(position)));
                return Ok(Transition::Pop);
            }
            Action::Common(command) => {
                return Ok(match command.carry_out(Some(session), cx.shared)? {
                    Transition::Stay => Transition::Pop,
                    transition => transition,
                });
            }
        }
        Ok(Transition::Stay)
    }

    fn intercept(&mut self, _: &mut Context, press: Press) -> Option<Transition> {
        press.is_menu_key().then_some(Transition::Pop)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::Card { width: 600.0 }
    }
}
