//! Hosting and joining from the menus.

use anyhow::{Context, Result, anyhow};
use twinwell_game::settings::Group;

use super::commands::Command;
use super::happenings::Entry;
use super::live::Live;
use super::pages::{Line, OpenPage, Page, button, heading, line};
use super::{Shell, Show};
use crate::client::hud::menu::Value;
use crate::platform::desktop::net::{Lobby, LobbyEvent, USUAL_BIND};
use twinwell_game::Seat;
use twinwell_game::net::Invitation;

/// Of a typed line, only this much of the end is shown.
const SHOWN_LETTERS: usize = 40;

impl Shell {
    pub(super) fn is_online(&self) -> bool {
        matches!(&self.show, Show::Live(live) if live.session.is_online())
    }

    pub(super) fn network_lines(&self) -> Vec<Line> {
        let mut terms = self.setting_lines(&[Group::Game]);
        terms.retain(|(_, command)| !matches!(command, Command::Change(_, "p1" | "p2")));
        let mut name = self.setting_lines(&[Group::Player(0)]);
        name.iter_mut().for_each(|(row, _)| row.label = "Your name".into());
        let typed = match &self.hands.entry {
            Some(Entry::Invitation(text)) => {
                let end: String = text
                    .chars()
                    .skip(text.chars().count().saturating_sub(SHOWN_LETTERS))
                    .collect();
                Value::Entry(end + "|")
            }
            _ => Value::Text("ADDR:PORT CODE".into()),
        };
        let host = vec![heading("Host"), button("Invite a friend", Command::Host)];
        let paste = line(
            "Paste their line",
            Value::Text("Ctrl V".into()),
            Command::PasteInvitation,
        );
        [
            name,
            host,
            terms,
            vec![
                heading("Join"),
                paste,
                line("Type their line", typed, Command::TypeInvitation),
            ],
        ]
        .concat()
    }

    pub(super) fn lobby_lines(&self) -> Vec<Line> {
        let row = |(lobby, _): &(Lobby, Seat)| match lobby.is_host() {
            true => line(
                "Copy",
                Value::Entry(lobby.invitation.to_string()),
                Command::CopyInvitation,
            ),
            false => line(
                "Address",
                Value::Text(lobby.invitation.address.clone()),
                Command::Nothing,
            ),
        };
        self.lobby.iter().map(row).collect()
    }

    pub(super) fn host(&mut self) -> Result<()> {
        self.wait_in(Lobby::host(USUAL_BIND, self.next_match()?.config())?, Page::Hosting);
        Ok(())
    }

    pub(super) fn join(&mut self, line: &str) -> Result<()> {
        self.wait_in(Lobby::join(Invitation::parse(line)?), Page::Joining);
        Ok(())
    }

    fn wait_in(&mut self, lobby: Lobby, page: Page) {
        (self.lobby, self.hands.entry) = (Some((lobby, Seat::Human)), None);
        self.pages.push(OpenPage::new(page));
    }

    pub(super) fn copy_invitation(&mut self) -> Result<()> {
        let Some(line) = self.lobby.as_ref().map(|(lobby, _)| lobby.invitation.to_string()) else {
            return Ok(());
        };
        self.clipboard()?
            .set_text(line)
            .context("cannot copy; write the line down instead")?;
        self.tell("Copied".into());
        Ok(())
    }

    pub(super) fn paste_invitation(&mut self) -> Result<()> {
        let line = self
            .clipboard()?
            .get_text()
            .map_err(|_| anyhow!("the clipboard has no text; copy the host's line first"))?;
        self.join(&line)
    }

    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard> {
        let open =
            || arboard::Clipboard::new().map_err(|_| anyhow!("there is no clipboard here; pass the line on by hand"));
        let clipboard = self.clipboard.take().map_or_else(open, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    /// A lobby lasts as long as its page.
    pub(super) fn follow_lobby(&mut self) {
        let page = self
            .pages
            .iter()
            .position(|open| matches!(open.page, Page::Hosting | Page::Joining));
        let (Some((lobby, seat)), Some(page)) = (self.lobby.take(), page) else {
            return;
        };
        let outcome = match lobby.poll() {
            Some(LobbyEvent::Connected(meeting)) => {
                Show::online(meeting, seat, self.settings()).map(|show| self.put_on(show, None))
            }
            Some(LobbyEvent::Failed(error)) => Err(error),
            notice => {
                if let Some(LobbyEvent::TurnedAway(why)) = notice {
                    self.warn(why);
                }
                return self.lobby = Some((lobby, seat));
            }
        };
        self.or_warn(outcome);
        self.pages.truncate(page);
        self.hands.entry = None;
        self.pointer.hits.clear();
    }
}

impl Live {
    /// A word on the connection, for a result.
    pub fn news(&self) -> Option<String> {
        let mut letters = match (self.session.net_error(), self.session.readiness()) {
            (Some(fault), _) => fault.to_string(),
            (None, [true, _]) => "waiting for the other player".into(),
            (None, [_, true]) => "the other player is ready".into(),
            _ => return None,
        };
        letters.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Some(letters)
    }
}
