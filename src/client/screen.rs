//! What a screen is: what it is told, what it is lent, and what it may ask of the stack.

use std::time::Duration;

use anyhow::{Context as _, Result};
use twinwell_game::input::{Button, DeviceTrigger, KeyCode, Trigger};

use super::UserEvent;
use super::hud::Pen;
use super::match_view::MatchView;
use super::shared::Shared;
use super::world::World;

/// Ctrl, or on a Mac Command, with Z, Y, C or V.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Undo,
    Redo,
    Copy,
    Paste,
}

/// One thing that the player can be looking at. Every screen on the stack is updated, and hears every report.
pub trait Screen: Interface + Send {
    /// What it is called in the log.
    fn name(&self) -> &'static str;

    fn world(&self) -> Option<&dyn World> {
        None
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        None
    }

    /// The match that it plays, which it lends to the screens over it.
    fn match_view(&mut self) -> Option<&mut MatchView> {
        None
    }

    /// Whether the keys and the handling that matter here are those for flat wells; `None` if the screen beneath says.
    fn plays_flat(&self) -> Option<bool> {
        Some(self.world()?.round().rules().is_flat())
    }

    /// Whether the world is darkened while this is in front.
    fn dims_the_world(&self) -> bool {
        self.world().is_none()
    }

    /// Whether it is the menu of a pause, which the inspector's freeze can take the place of.
    fn is_pause(&self) -> bool {
        false
    }

    /// Whether a round or a replay runs while this is in front. `is_frozen` is the inspector's.
    fn is_running(&self, _is_frozen: bool) -> bool {
        false
    }

    fn update(&mut self, _cx: &mut Context, _elapsed: Duration) -> Result<Transition> {
        Ok(Transition::Stay)
    }

    fn hear(&mut self, _cx: &mut Context, _event: &UserEvent) -> Result<Transition> {
        Ok(Transition::Stay)
    }

    /// A key or a button has come up. It may have gone down while another screen was in front.
    fn release(&mut self, _cx: &mut Context, _trigger: DeviceTrigger) {}

    /// The mouse has been clicked while this captures keys.
    fn click(&mut self) {}

    /// Offers it a letter that was typed while no field had the keyboard. Returns whether a field has taken it.
    fn start_typing(&mut self, _letter: &str) -> bool {
        false
    }

    /// Text has been pasted while this is in front, and no field has the keyboard.
    fn paste(&mut self, _cx: &mut Context, _text: &str) -> Result<Transition> {
        Ok(Transition::Stay)
    }

    /// A key for undo, redo, copy or paste has been pressed while this is in front.
    fn edit(&mut self, _cx: &mut Context, _edit: Edit) -> Result<Transition> {
        Ok(Transition::Stay)
    }

    /// The player has lost the window's focus or a pad while this is in front.
    fn player_is_away(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The menu that stops its world, if it has one that does.
    fn pause_menu(&self, _: &Shared) -> Option<Box<dyn Screen>> {
        None
    }

    /// It is being taken off the stack.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// The part of a screen that works only while it is in front. A menu gets it from `MenuScreen`.
pub trait Interface {
    fn press(&mut self, cx: &mut Context, press: Press) -> Result<Transition>;

    /// Adds its widgets, and acts on what the mouse has done to them. `pen` covers the picture.
    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition>;

    fn capture(&mut self) -> Capture {
        Capture::Nothing
    }

    /// Whether the pointer is at work on its rows, so that a new size of text has to wait.
    fn holds_still(&mut self) -> bool {
        false
    }

    /// Ends any typing, and keeps what was typed.
    fn stop_typing(&mut self, _cx: &mut Context) {}
}

/// What a screen keeps from the game's own keys, such as F1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Nothing,
    /// Every press, as when a key is being bound.
    Keys,
    /// Every press, and the text that it types.
    Text,
}

/// A key or a button going down.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// Where it is, which bindings go by.
    pub position: DeviceTrigger,
    /// What the player's layout makes of it, which the game's own keys go by.
    pub meaning: Trigger,
    pub is_repeat: bool,
}

impl Press {
    /// Whether it opens or closes the menu of a match or a replay.
    pub fn is_menu_key(self) -> bool {
        let is_one = matches!(
            self.meaning,
            Trigger::Key(KeyCode::Escape | KeyCode::F2) | Trigger::Pad(Button::Start)
        );
        is_one && !self.is_repeat
    }

    pub fn is_back_key(self) -> bool {
        matches!(self.meaning, Trigger::Key(KeyCode::Escape) | Trigger::Pad(Button::East))
    }
}

/// What a screen is lent while it works.
pub struct Context<'a> {
    pub shared: &'a mut Shared,
    /// The match of a screen further down, if there is one.
    pub match_view: Option<&'a mut MatchView>,
    /// Whether the wells that the player will play in are flat. Behind the title, other wells may be on show.
    pub plays_flat: bool,
    pub is_in_front: bool,
}

impl Context<'_> {
    /// For the screens that stand only over a match.
    pub fn match_view(&mut self) -> Result<&mut MatchView> {
        self.match_view.as_deref_mut().context("no match is being played")
    }
}

/// What a screen wants done to the stack. Each change first closes any screens that are over it.
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Takes the place of this screen, which is not the bottom one.
    Replace(Box<dyn Screen>),
    /// Pops this screen and the one beneath it.
    PopTwo,
    /// Pops every screen but the bottom one.
    PopAll,
    /// Takes the place of every screen, with the bottom one first.
    Reset(Vec<Box<dyn Screen>>),
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}
