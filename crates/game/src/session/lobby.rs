//! The lobby, in which two people see each other's names and the rules before each match, and say when they are ready.

use anyhow::Result;

use super::online::stand_in;
use super::{Phase, Session};
use crate::net::{MatchConfig, NetError, NetMatch, ReadyCheck};
use crate::{Score, Seat, Settings};

impl Session {
    /// As [`online`](Self::online) for a person, but each match begins in the lobby if the rival has one too.
    pub fn online_with_lobby(config: MatchConfig, own: usize, settings: &Settings) -> Result<Self> {
        let mut session = Self::connected(config, own, Seat::Human, settings)?;
        let (_, track) = &session.setup.players[own];
        if let Some(net) = &mut session.net {
            net.offer_lobby(&track.name, &track.start.handling);
        }
        Ok(session)
    }

    /// Whether a match is over or not yet begun, and both ends have a lobby for the next.
    pub fn has_lobby(&self) -> bool {
        self.is_connected() && self.ends_in_lobby()
    }

    /// The same, even if the connection has ended since.
    pub fn ends_in_lobby(&self) -> bool {
        self.net.as_ref().and_then(NetMatch::ready_check).is_some()
    }

    /// `None` unless this end is in the lobby.
    pub fn lobby(&self) -> Option<&ReadyCheck> {
        if !self.is_connected() || self.phase != Phase::Waiting {
            return None;
        }
        self.net.as_ref()?.ready_check()
    }

    /// Goes from a match's result to the lobby.
    pub fn enter_lobby(&mut self) {
        if self.has_lobby() && self.phase != Phase::Waiting {
            self.phase = Phase::Waiting;
            self.adopt_config();
        }
    }

    /// Goes to the lobby, and is ready there unless the host has changed the match meanwhile.
    pub(super) fn ask_for_rematch(&mut self) {
        let is_the_same_match = !self.has_config_changed();
        self.enter_lobby();
        self.set_ready(is_the_same_match);
    }

    /// In the lobby, tells the rival of this and of the player's name. The match begins once both are ready.
    pub fn set_ready(&mut self, is_ready: bool) {
        if self.lobby().is_none() {
            return;
        }
        if let Some(net) = &mut self.net {
            let (_, track) = &self.setup.players[net.own()];
            net.set_status(&track.name, is_ready);
        }
        self.start_if_due();
    }

    /// In the lobby, the host offers another match, for which nobody is ready yet.
    pub fn change_match(&mut self, config: MatchConfig) {
        if self.lobby().is_none() {
            return;
        }
        if let Some(net) = &mut self.net {
            net.change_config(config);
        }
        if self.has_config_changed() {
            self.adopt_config();
        }
    }

    /// Follows a message. `awaited_lobby` is whether the offer of a lobby had no answer before it.
    pub(super) fn follow_lobby(&mut self, awaited_lobby: bool) {
        let Some(net) = &self.net else { return };
        let has_been_declined = awaited_lobby && !net.awaits_lobby() && !self.has_lobby();
        if has_been_declined {
            self.ask_for_round();
        } else if self.lobby().is_some() && self.has_config_changed() {
            self.adopt_config();
        }
        self.start_if_due();
    }

    fn start_if_due(&mut self) {
        if self.net.as_ref().is_some_and(NetMatch::must_start) {
            self.enter_lobby();
            self.ask_for_round();
        }
    }

    fn has_config_changed(&self) -> bool {
        self.net
            .as_ref()
            .is_some_and(|net| *net.config() != self.setup.config())
    }

    /// Shows the host's latest offer, with no wins. The player's handling stands until the next `personalise`.
    fn adopt_config(&mut self) {
        let Some(net) = &self.net else { return };
        let config = net.config().clone();
        match stand_in(&config, net.own()) {
            Ok(round) => self.round = round,
            Err(error) => {
                self.disconnect(NetError::Own(format!("{error:#}")));
                return;
            }
        }
        self.score = Score::new(self.setup.players.len(), config.wins_needed);
        self.setup.rules = config.rules;
        self.setup.mode = config.mode;
        self.setup.seed = config.seed;
        self.setup.wins_needed = config.wins_needed;
    }
}
