//! Waiting for a guest, or for a host to answer. The platform's lobby lasts as long as this screen.

use anyhow::Result;
use twinwell_game::net::Invitation;

use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{NetEffect, OpenLobby, UserEvent, WindowEffect};

pub struct LobbyScreen {
    menu: Menu,
    invitation: Invitation,
    address_note: Option<String>,
    is_host: bool,
}

#[derive(Clone)]
pub struct CopyInvitation;

impl LobbyScreen {
    /// For a lobby that the platform has opened.
    pub fn hosting(lobby: OpenLobby) -> Self {
        Self {
            menu: Menu::default(),
            invitation: lobby.invitation,
            address_note: lobby.address_note,
            is_host: true,
        }
    }

    /// Has the platform call the host.
    pub fn calling(shared: &mut Shared, invitation: Invitation) -> Self {
        shared.emit(NetEffect::Join(invitation.clone()));
        Self {
            menu: Menu::default(),
            invitation,
            address_note: None,
            is_host: false,
        }
    }
}

impl Screen for LobbyScreen {
    fn name(&self) -> &'static str {
        if self.is_host { "the invitation" } else { "the call" }
    }

    fn hear(&mut self, cx: &mut Context, event: &UserEvent) -> Result<Transition> {
        let UserEvent::LobbyFailed(why) = event else {
            return Ok(Transition::Stay);
        };
        cx.shared.notices.warn(why);
        Ok(Transition::Pop)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.shared.emit(NetEffect::CloseLobby);
    }
}

impl MenuScreen for LobbyScreen {
    type Action = CopyInvitation;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<CopyInvitation> {
        if self.is_host {
            let line = Row::new("Copy", Value::Highlight(self.invitation.to_string()), CopyInvitation);
            let page = Page::new("Waiting for a friend", [line, Row::back("Back")]);
            match &self.address_note {
                Some(note) => page.with_warning(format!("Note: {note}")),
                None => page.with_note("Send this line to your friend. It lets one guest in, once."),
            }
        } else {
            let address = Row::inert("Address", Value::Text(self.invitation.address.clone()));
            Page::new("Calling the host", [address, Row::back("Back")])
        }
    }

    fn act(&mut self, cx: &mut Context, _: CopyInvitation, _: Activation) -> Result<Transition> {
        cx.shared.emit(WindowEffect::Copy(self.invitation.to_string()));
        cx.shared.notices.notify("Copied");
        Ok(Transition::Stay)
    }
}
