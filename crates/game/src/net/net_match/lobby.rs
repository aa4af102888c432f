//! What one end says, and may hear, in the lobby before each match.

use twinwell_rules::Handling;

use super::{NetMatch, out_of_turn};
use crate::net::extras::{Extras, Offer};
use crate::net::{MatchConfig, Message, NetError, ReadyCheck};

const HOST: usize = 0;
const GUEST: usize = 1;

/// Whether a connection has a lobby. It has one only if both ends want one.
pub enum Lobby {
    None,
    /// This end has offered it, and the rival's first offer or `Ready` will tell.
    Offered(ReadyCheck),
    Shared(ReadyCheck),
}

impl NetMatch {
    /// It must come before any other message.
    pub fn offer_lobby(&mut self, name: &str, handling: &Handling) {
        let mut check = ReadyCheck::default();
        check.set_status(self.own, name, false);
        self.lobby = Lobby::Offered(check);
        self.outbox.push(Offer::of(handling).with_lobby().to_message());
    }

    /// The rival has shown whether it has a lobby.
    pub(super) fn settle_lobby(&mut self) {
        let Lobby::Offered(check) = &self.lobby else { return };
        if self.rivals_offer.known.has(Extras::LOBBY) {
            self.outbox.push(check.status_of(self.own));
            self.lobby = Lobby::Shared(check.clone());
        } else {
            self.lobby = Lobby::None;
        }
    }

    /// Whether the lobby has been offered, with no answer yet.
    pub fn awaits_lobby(&self) -> bool {
        matches!(self.lobby, Lobby::Offered(_))
    }

    /// `None` during a match, and where there is no lobby.
    pub fn ready_check(&self) -> Option<&ReadyCheck> {
        match &self.lobby {
            Lobby::Shared(check) if self.is_between_matches => Some(check),
            _ => None,
        }
    }

    fn ready_check_mut(&mut self) -> Option<&mut ReadyCheck> {
        match &mut self.lobby {
            Lobby::Shared(check) if self.is_between_matches => Some(check),
            _ => None,
        }
    }

    pub fn end_match(&mut self) {
        self.is_between_matches = true;
    }

    pub(super) fn leave_lobby(&mut self) {
        if let Some(check) = self.ready_check_mut() {
            check.clear();
        }
        self.is_between_matches = false;
    }

    /// Once the host has sent its `Ready`, nothing in the lobby can change.
    fn has_host_decided(&self) -> bool {
        self.ready[HOST].is_some()
    }

    /// Whether a `Ready` from the guest would be ahead of the host's decision.
    pub(super) fn guest_must_wait(&self) -> bool {
        self.own == HOST && self.ready_check().is_some() && !self.has_host_decided()
    }

    /// Whether it is this end's turn to send its `Ready`, and so to begin the match.
    pub fn must_start(&self) -> bool {
        match self.ready_check() {
            Some(check) if self.own == HOST => check.is_ready == [true; 2],
            Some(_) => self.has_host_decided(),
            None => false,
        }
    }

    /// Tells the rival, if it is news.
    pub fn set_status(&mut self, name: &str, is_ready: bool) {
        if self.has_host_decided() {
            return;
        }
        let own = self.own;
        let Some(check) = self.ready_check_mut() else { return };
        let before = check.status_of(own);
        check.set_status(own, name, is_ready);
        let status = check.status_of(own);
        if status != before {
            self.outbox.push(status);
        }
    }

    pub(super) fn hear_status(&mut self, name: &str, is_ready: bool, changes: u32) -> Result<(), NetError> {
        let rival = self.rival();
        let check = self.ready_check_mut().ok_or_else(out_of_turn)?;
        check.hear_status(rival, name, is_ready, changes);
        Ok(())
    }

    /// Only the host can, and only in the lobby.
    pub fn change_config(&mut self, config: MatchConfig) {
        if self.own != HOST || self.has_host_decided() || config == self.config {
            return;
        }
        let Some(check) = self.ready_check_mut() else { return };
        check.count_a_change();
        self.outbox.push(config.to_message());
        self.config = config;
    }

    pub(super) fn hear_change(&mut self, message: Message) -> Result<(), NetError> {
        if self.own != GUEST || self.has_host_decided() {
            return Err(out_of_turn());
        }
        self.ready_check_mut().ok_or_else(out_of_turn)?.count_a_change();
        self.config = MatchConfig::from_message(message)
            .map_err(|error| NetError::breach(format!("offered a match that cannot be played: {error:#}")))?;
        Ok(())
    }
}
