//! Waiting for a guest, or for a host to answer. The platform listens, or calls, for as long as this screen lasts.

use anyhow::Result;
use twinwell_game::net::{AddressNote, Invitation};
use twinwell_game::tr;

use super::net_words;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{NetEffect, OpenLobby, UserEvent, WindowEffect};

pub struct InvitationScreen {
    menu: Menu,
    invitation: Invitation,
    address_note: Option<AddressNote>,
    is_host: bool,
}

#[derive(Clone)]
pub struct CopyInvitation;

impl InvitationScreen {
    /// For a port that the platform has opened.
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

impl Screen for InvitationScreen {
    fn name(&self) -> &'static str {
        if self.is_host { "the invitation" } else { "the call" }
    }

    /// The screen beneath shows why a call has failed, beside the line that was called.
    fn hear(&mut self, cx: &mut Context, event: &UserEvent) -> Result<Transition> {
        match event {
            UserEvent::TurnedAway(why) => cx.shared.notices.warn(net_words::lobby_error(why)),
            UserEvent::HostingFailed(_) | UserEvent::CallFailed(_) => return Ok(Transition::Pop),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.shared.emit(NetEffect::CloseLobby);
    }
}

impl MenuScreen for InvitationScreen {
    type Action = CopyInvitation;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<CopyInvitation> {
        let back = Row::back(tr!("menu-back"));
        if self.is_host {
            let line = Row::new(
                tr!("host-copy"),
                Value::Highlight(self.invitation.to_string()),
                CopyInvitation,
            );
            let page = Page::new(tr!("host-waiting"), [line, back]);
            match &self.address_note {
                Some(note) => page.with_warning(net_words::address_note(note)),
                None => page.with_note(tr!("host-send-the-line")),
            }
        } else {
            let address = Row::fact(tr!("join-address"), Value::Text(self.invitation.address.clone()));
            Page::new(tr!("join-calling"), [address, back])
        }
    }

    fn act(&mut self, cx: &mut Context, _: CopyInvitation, _: Activation) -> Result<Transition> {
        cx.shared.emit(WindowEffect::Copy(self.invitation.to_string()));
        cx.shared.notices.notify(tr!("host-copied"));
        Ok(Transition::Stay)
    }
}
