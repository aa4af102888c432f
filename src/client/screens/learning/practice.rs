//! A round with undo and a card beside it. What it is played for is up to its `Exercise`.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::{Bindings, Control, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::{Phase, Session, tr};

use crate::client::card::Card;
use crate::client::hud::{Pen, banner};
use crate::client::match_view::MatchView;
use crate::client::menu::{self, show_footer};
use crate::client::scene::Hint;
use crate::client::screen::{Context, Edit, Interface, Press, Screen, Transition};
use crate::client::screens::play::mouse_hints;
use crate::client::shared::Shared;
use crate::client::world::World;

const UNDO_KEY: Trigger = Trigger::Key(KeyCode::Backspace);

/// A lesson, a puzzle, a drill or free practice.
pub trait Exercise: Send {
    /// What the buttons of its card can do.
    type Command: Clone;

    /// What it is called in the log.
    fn name(&self) -> &'static str;

    /// Looks at the round, after this much more time in front.
    fn follow(&mut self, view: &mut MatchView, shared: &mut Shared, elapsed: Duration) -> Result<Transition>;

    fn card(&self, view: &MatchView, shared: &Shared) -> Card<Self::Command>;

    fn obey(&mut self, command: Self::Command, view: &mut MatchView, shared: &mut Shared) -> Result<Transition>;

    fn pause(&self, shared: &Shared) -> Box<dyn Screen>;

    /// Whether the round stands still although this is in front.
    fn stops_the_round(&self) -> bool {
        false
    }

    fn command_of_edit(&self, _edit: Edit) -> Option<Self::Command> {
        None
    }

    /// For a key that the player has not bound.
    fn command_of_key(&self, _key: KeyCode) -> Option<Self::Command> {
        None
    }

    /// What it adds to the line at the foot of the picture.
    fn hints(&self, _view: &MatchView) -> Vec<menu::Hint> {
        Vec::new()
    }

    fn paste(&mut self, _text: &str, _view: &mut MatchView) -> Result<()> {
        Ok(())
    }

    /// Adds any widget that takes the mouse from the piece.
    fn show_over_the_well(&mut self, _ui: &egui::Ui, _view: &mut MatchView, _shared: &Shared) -> Result<()> {
        Ok(())
    }
}

pub struct PracticeScreen<E> {
    view: MatchView,
    exercise: E,
}

impl<E: Exercise> PracticeScreen<E> {
    pub fn new(session: Session, exercise: E, shared: &Shared) -> Self {
        let mut view = MatchView::new(session, shared);
        view.scene_mut().has_card = true;
        Self { view, exercise }
    }

    fn hints(&self, shared: &Shared) -> Vec<menu::Hint> {
        let mut hints = vec![menu::Hint::escape(tr!("foot-menu"))];
        if shared.pad_in_use.is_some() {
            hints.push(menu::Hint::gesture("Start".into(), tr!("foot-menu")));
            hints.push(menu::Hint::gesture(tr!("foot-right-stick"), tr!("foot-orbit")));
            return hints;
        }
        hints.extend(self.exercise.hints(&self.view));
        hints.push(menu::Hint::keys(&[KeyCode::F1], tr!("title-help")));
        hints.push(menu::Hint::orbit());
        if shared.settings.plays_by_mouse(self.view.round().rules().is_flat()) && !self.exercise.stops_the_round() {
            hints.extend(mouse_hints());
        }
        hints.push(menu::Hint::keys(&[KeyCode::Home], tr!("foot-reset-view")));
        hints
    }

    fn obey(&mut self, command: Option<E::Command>, shared: &mut Shared) -> Result<Transition> {
        match command {
            Some(command) => self.exercise.obey(command, &mut self.view, shared),
            None => Ok(Transition::Stay),
        }
    }

    fn show_guide(&mut self) {
        let session = &mut self.view.session;
        if session.shows_guide()
            && let Some(target) = session.guide_target()
        {
            session.note_help();
            self.view.scene_mut().hints[0] = Some(Hint::from(target));
        }
    }
}

/// What is printed on the key or the button that the player has for a control.
pub fn cap(view: &MatchView, control: Control) -> Option<String> {
    view.hud()?.keys[0]?.label(control)
}

/// The control that a trigger works in this round, if any.
fn control_of(trigger: DeviceTrigger, view: &MatchView, shared: &Shared) -> Option<Control> {
    let sets = shared.settings.bindings(view.round().rules().is_flat());
    let &(_, control) = Bindings::uses(sets, trigger.pad, trigger.trigger).first()?;
    Some(control)
}

/// Undo is Backspace, unless the player has bound that, and also the hold's key or button under rules with no hold.
pub fn undo_cap(view: &MatchView, shared: &Shared) -> Option<String> {
    let is_key_free = control_of(KeyCode::Backspace.into(), view, shared).is_none();
    if is_key_free && shared.pad_in_use.is_none() {
        Some(UNDO_KEY.label())
    } else if view.round().rules().has_hold() {
        None
    } else {
        cap(view, Control::Hold)
    }
}

impl<E: Exercise> Screen for PracticeScreen<E> {
    fn name(&self) -> &'static str {
        self.exercise.name()
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.view)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.view)
    }

    fn match_view(&mut self) -> Option<&mut MatchView> {
        Some(&mut self.view)
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        if !cx.is_in_front {
            self.view.release_all();
        }
        let is_covered = !cx.is_in_front || self.exercise.stops_the_round();
        self.view.follow_pause(is_covered, cx.shared.is_frozen);
        self.view.advance(cx.shared, elapsed);
        self.show_guide();
        if !cx.is_in_front || cx.shared.is_frozen {
            return Ok(Transition::Stay);
        }
        cx.shared.is_animating = true;
        self.exercise.follow(&mut self.view, cx.shared, elapsed)
    }

    fn is_running(&self, is_frozen: bool) -> bool {
        !is_frozen
    }

    fn release(&mut self, _: &mut Context, trigger: DeviceTrigger) {
        self.view.release(trigger);
    }

    fn pause_menu(&self, shared: &Shared) -> Option<Box<dyn Screen>> {
        Some(self.exercise.pause(shared))
    }

    fn edit(&mut self, cx: &mut Context, edit: Edit) -> Result<Transition> {
        self.obey(self.exercise.command_of_edit(edit), cx.shared)
    }

    fn paste(&mut self, _: &mut Context, text: &str) -> Result<Transition> {
        self.exercise.paste(text, &mut self.view)?;
        Ok(Transition::Stay)
    }

    fn player_is_away(&mut self, cx: &mut Context) -> Transition {
        let has_gravity = self
            .view
            .session
            .practice_options()
            .is_some_and(|options| options.has_gravity);
        if has_gravity && !self.exercise.stops_the_round() && !cx.shared.is_frozen {
            Transition::Push(self.exercise.pause(cx.shared))
        } else {
            Transition::Stay
        }
    }
}

impl<E: Exercise> Interface for PracticeScreen<E> {
    fn press(&mut self, cx: &mut Context, press: Press) -> Result<Transition> {
        if press.is_menu_key() {
            return Ok(Transition::Push(self.exercise.pause(cx.shared)));
        }
        if press.is_repeat {
            return Ok(Transition::Stay);
        }
        match control_of(press.position, &self.view, cx.shared) {
            None if press.meaning == UNDO_KEY => self.view.session.undo(),
            None => {
                if let Trigger::Key(key) = press.meaning {
                    return self.obey(self.exercise.command_of_key(key), cx.shared);
                }
            }
            Some(Control::Hold) if !self.view.round().rules().has_hold() => self.view.session.undo(),
            _ => self.view.press(press.position),
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        let hints = self.hints(cx.shared);
        show_footer(ui, pen, cx.shared, &hints);
        if let Phase::Countdown { left } = self.view.session.phase()
            && !self.view.session.is_paused()
        {
            banner::countdown(pen, left);
        }
        self.exercise.show_over_the_well(ui, &mut self.view, cx.shared)?;
        let card = self.exercise.card(&self.view, cx.shared);
        let clicked = card.show(ui, pen, cx.shared.card_place());
        self.obey(clicked, cx.shared)
    }
}
