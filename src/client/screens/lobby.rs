//! Waiting for a guest, or for a host to answer. The platform's lobby lasts as long as this screen.

use anyhow::Result;
use twinwell_game::net::Invitation;

use super::{Context, Screen, Transition};
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::shared::Shared;
use crate::client::{NetEffect, UserEvent, WindowEffect};

pub struct LobbyScreen {
    menu: Menu,
    invitation: Invitation,
    is_host: bool,
}

#[derive(Clone)]
pub struct CopyInvitation;

impl LobbyScreen {
    /// For a lobby that the platform has opened.
    pub fn hosting(invitation: Invitation) -> Self {
        Self {
            menu: Menu::default(),
            invitation,
            is_host: true,
        }
    }

    /// Has the platform call the host.
    pub fn calling(shared: &mut Shared, invitation: Invitation) -> Self {
        shared.emit(NetEffect::Join(invitation.clone()));
        Self {
            menu: Menu::default(),
            invitation,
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
            let note = "Send this line to your friend. It is good for this one sitting.";
            Page::new("Waiting for a friend", [line, Row::back("Back")]).with_note(note)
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
