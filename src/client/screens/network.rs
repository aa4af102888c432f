//! Choosing to host a match, or to join one.

use anyhow::{Result, ensure};
use twinwell_game::net::Invitation;
use twinwell_game::settings::Group;

use super::lobby::LobbyScreen;
use super::setting_rows::{self, Setting};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, SETTING_HINTS, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{FileEffect, WindowEffect};

const LONGEST_INVITATION: usize = 300;

pub struct NetworkScreen {
    menu: Menu,
    /// The host's line, as far as it has been typed. It is kept, so that a slip in it can be mended.
    typed_line: String,
}

#[derive(Clone)]
pub enum Action {
    Change(Setting),
    Host,
    Paste,
    Type,
}

impl NetworkScreen {
    pub fn new(shared: &mut Shared) -> Self {
        shared.emit(FileEffect::ListOffers);
        Self {
            menu: Menu::default(),
            typed_line: String::new(),
        }
    }

    fn join_typed_line(&mut self, shared: &mut Shared) -> Result<Transition> {
        if self.typed_line.trim().is_empty() {
            return Ok(Transition::Stay);
        }
        match Invitation::parse(&self.typed_line) {
            Ok(invitation) => Ok(Transition::push(LobbyScreen::calling(shared, invitation))),
            Err(error) => {
                self.menu.start_typing(self.typed_line.clone());
                Err(error.into())
            }
        }
    }
}

impl Screen for NetworkScreen {
    fn name(&self) -> &'static str {
        "the network"
    }

    fn paste(&mut self, cx: &mut Context, text: &str) -> Result<Transition> {
        ensure!(
            !text.trim().is_empty(),
            "the clipboard has no text; copy the host's line first"
        );
        Ok(Transition::push(LobbyScreen::calling(
            cx.shared,
            Invitation::parse(text)?,
        )))
    }
}

impl MenuScreen for NetworkScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = setting_rows::rows(cx.shared, Group::Player(0), &[], Action::Change);
        rows[0].label = "Your name".into();

        rows.push(Row::heading("Host"));
        rows.push(Row::button("Invite a friend", Action::Host));
        rows.extend(setting_rows::rows(
            cx.shared,
            Group::Game,
            &["p1", "p2"],
            Action::Change,
        ));

        rows.push(Row::heading("Join"));
        rows.push(Row::new(
            "Paste their line",
            Value::Text("Ctrl V".into()),
            Action::Paste,
        ));
        let field = Value::Field {
            text: self.typed_line.clone(),
            hint: "ADDR:PORT CODE",
            longest: LONGEST_INVITATION,
        };
        rows.push(Row::new("Type their line", field, Action::Type));
        rows.push(Row::back("Back"));

        let note = "A direct connection, with no account: for a LAN, a VPN or a forwarded port.";
        Page::new("Play over the network", rows)
            .with_hints(SETTING_HINTS)
            .with_note(note)
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match (action, how) {
            (Action::Change(setting), how) => setting.change(cx.shared, how),
            (Action::Host, _) => cx.shared.emit(FileEffect::HostMatch(cx.shared.settings.game.clone())),
            (Action::Paste, _) => cx.shared.emit(WindowEffect::Paste),
            (Action::Type, Activation::Submit(line)) => {
                self.typed_line = line;
                return self.join_typed_line(cx.shared);
            }
            (Action::Type, Activation::Leave(line)) => self.typed_line = line,
            (Action::Type, Activation::Enter | Activation::Step(_)) => {}
        }
        Ok(Transition::Stay)
    }
}
