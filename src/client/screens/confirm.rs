//! The question before a match, a connection or a file is thrown away.

use anyhow::Result;
use twinwell_game::{Replay, SavedReplay, tr};

use super::Destination;
use crate::client::FileEffect;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, NARROW_CARD, Page, Row};
use crate::client::screen::{Context, Screen, Transition};

pub struct ConfirmScreen {
    menu: Menu,
    question: Question,
}

#[derive(Clone)]
pub enum Question {
    NewGame,
    Leave(Destination),
    /// Over the network, the round but not the match.
    GiveUp,
    LeaveLobby,
    TakeOver {
        so_far: Box<Replay>,
        player: usize,
    },
    Delete(SavedReplay),
}

#[derive(Clone)]
pub struct Yes;

impl Question {
    /// For what would end the match beneath: asks if that is at stake, and otherwise goes ahead.
    pub fn ask_if_at_stake(self, cx: &mut Context) -> Result<Transition> {
        if cx.match_view.as_ref().is_some_and(|view| view.is_at_stake()) {
            Ok(Transition::push(ConfirmScreen::new(self)))
        } else {
            self.go_ahead(cx)
        }
    }

    /// For a way out of a replay, over a result whose rival may still want a rematch.
    pub fn ask_if_at_stake_or_connected(self, cx: &mut Context) -> Result<Transition> {
        if cx.match_view.as_ref().is_some_and(|view| view.session.is_connected()) {
            return Ok(Transition::push(ConfirmScreen::new(self)));
        }
        self.ask_if_at_stake(cx)
    }

    fn go_ahead(self, cx: &mut Context) -> Result<Transition> {
        match self {
            Self::NewGame => {
                cx.match_view()?.new_match()?;
                Ok(Transition::PopAll)
            }
            Self::Leave(destination) => destination.go(cx.shared),
            Self::LeaveLobby => Destination::Title.go(cx.shared),
            Self::GiveUp => {
                cx.match_view()?.session.give_up();
                Ok(Transition::PopAll)
            }
            Self::TakeOver { so_far, player } => {
                let rival = cx.shared.settings.game.seats[1].clone();
                cx.shared.ask_to_open(FileEffect::TakeOver { so_far, player, rival });
                Ok(Transition::Stay)
            }
            Self::Delete(replay) => {
                cx.shared.emit(FileEffect::DeleteReplay(replay.path));
                Ok(Transition::Pop)
            }
        }
    }

    /// The ids of its title, and of the rows for no and for yes.
    fn ids(&self) -> [&'static str; 3] {
        match self {
            Self::NewGame => ["confirm-match", "confirm-keep-playing", "confirm-new-game"],
            Self::Leave(_) => ["confirm-match", "confirm-keep-playing", "menu-leave-match"],
            Self::TakeOver { .. } => ["confirm-match", "confirm-keep-match", "viewer-end-and-take-over"],
            Self::GiveUp => ["confirm-round", "confirm-keep-playing", "menu-give-up"],
            Self::LeaveLobby => ["confirm-lobby", "confirm-stay", "lobby-leave"],
            Self::Delete(_) => ["confirm-delete", "confirm-keep-replay", "replays-delete"],
        }
    }

    fn note(&self) -> String {
        match self {
            Self::NewGame => tr!("confirm-new-game-note"),
            Self::Leave(_) | Self::TakeOver { .. } => tr!("confirm-match-note"),
            Self::GiveUp => tr!("confirm-round-note"),
            Self::LeaveLobby => tr!("confirm-lobby-note"),
            Self::Delete(replay) if replay.holds_a_best => tr!("confirm-delete-best-note", when = replay.when.as_str()),
            Self::Delete(replay) => tr!("confirm-delete-note", when = replay.when.as_str()),
        }
    }
}

impl ConfirmScreen {
    pub const NEW_GAME: &str = "the question of a new game";

    pub fn new_game() -> Self {
        Self::new(Question::NewGame)
    }

    pub(super) fn new(question: Question) -> Self {
        Self {
            menu: Menu::default(),
            question,
        }
    }
}

impl Screen for ConfirmScreen {
    fn name(&self) -> &'static str {
        match self.question {
            Question::NewGame => Self::NEW_GAME,
            Question::Leave(_) | Question::LeaveLobby => "the question of leaving",
            Question::GiveUp => "the question of giving up",
            Question::TakeOver { .. } => "the question of taking over",
            Question::Delete(_) => "the question of deleting",
        }
    }
}

impl MenuScreen for ConfirmScreen {
    type Action = Yes;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Yes> {
        let [title, no, yes] = self.question.ids().map(|id| tr!(id));
        Page {
            is_question: true,
            ..Page::new(title, [Row::back(no), Row::button(yes, Yes)]).with_note(self.question.note())
        }
    }

    fn act(&mut self, cx: &mut Context, _: Yes, _: Activation) -> Result<Transition> {
        self.question.clone().go_ahead(cx)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        NARROW_CARD
    }
}
