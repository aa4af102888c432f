//! A session against another computer. `NetMatch` speaks the protocol; this file moves the phases along with it.

use anyhow::Result;

use super::{Phase, RESULT_SHOWN, Session};
use crate::net::{Duel, MatchConfig, Message, NetError, NetMatch, PlayerInfo};
use crate::round::Thinking;
use crate::{Round, Seat, Settings, Setup};

impl Session {
    /// A match over the network, in which `seat` plays as player `own`. It asks for the first round at once.
    ///
    /// Its owner passes on all of [`take_messages`](Self::take_messages), hands it the rival's with
    /// [`receive`](Self::receive), and calls [`advance`](Self::advance) every few milliseconds, even between rounds.
    pub fn online(config: MatchConfig, own: usize, seat: Seat, settings: &Settings) -> Result<Self> {
        Self::online_thinking(config, own, seat, settings, Thinking::Threaded)
    }

    pub(crate) fn online_thinking(
        config: MatchConfig,
        own: usize,
        seat: Seat,
        settings: &Settings,
        thinking: Thinking,
    ) -> Result<Self> {
        let mut session = Self::connected(config, own, seat, settings)?;
        session.thinking = thinking;
        session.ask_for_round();
        Ok(session)
    }

    /// Before either end has said anything.
    pub(super) fn connected(config: MatchConfig, own: usize, seat: Seat, settings: &Settings) -> Result<Self> {
        let mut seats = [Seat::Remote, Seat::Remote];
        seats[own] = seat;
        let mut setup = Setup::new(config.rules.clone(), config.mode, config.seed, seats);
        setup.wins_needed = config.wins_needed;
        setup.personalise(settings);

        let mut session = Self::with_round(setup, stand_in(&config, own)?);
        session.net = Some(NetMatch::new(config, own));
        session.phase = Phase::Waiting;
        Ok(session)
    }

    /// Takes in the rival's next message.
    pub fn receive(&mut self, message: Message) {
        let awaited_lobby = self.net.as_ref().is_some_and(NetMatch::awaits_lobby);
        self.run_protocol(|net, duel| net.receive(message, duel));
        let Some(duel) = self.round.duel_mut() else { return };
        self.events.append(&mut duel.take_events());
        if duel.is_running() && self.round.has_ended() {
            self.end_round();
        }
        self.follow_lobby(awaited_lobby);
        self.begin_round_if_both_are_ready();
    }

    /// Ends the connection, and keeps the round so far. The first cause stands.
    pub fn disconnect(&mut self, error: NetError) {
        let Some(net) = &mut self.net else { return };
        net.close(error);
        if self.is_under_way {
            self.keep_round(RESULT_SHOWN);
        } else if matches!(self.phase, Phase::Countdown { .. }) {
            self.round.stop();
            self.phase = Phase::Waiting;
        }
    }

    /// What this end has to say since this was last asked.
    pub fn take_messages(&mut self) -> Vec<Message> {
        self.net.as_mut().map(NetMatch::take_messages).unwrap_or_default()
    }

    /// What an older rival cannot play, by its keys in the settings file, if the player has not yet been told.
    pub fn take_switched_off(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.switched_off)
    }

    /// Whether the rival is at another computer, or was until the connection ended.
    pub fn is_online(&self) -> bool {
        self.net.is_some()
    }

    /// Whether the rival is at another computer, and still there.
    pub fn is_connected(&self) -> bool {
        self.is_online() && self.net_error().is_none()
    }

    /// Why the connection has ended, if it has.
    pub fn net_error(&self) -> Option<&NetError> {
        self.net.as_ref()?.error()
    }

    /// The latest round trip to the rival.
    pub fn ping_ms(&self) -> Option<u64> {
        self.net.as_ref()?.ping_ms()
    }

    /// Whether this end, and whether the other, has asked for the next round.
    pub fn readiness(&self) -> [bool; 2] {
        match &self.net {
            Some(net) if self.is_connected() => net.readiness(),
            _ => [false; 2],
        }
    }

    /// Whether the latest round has a result, and any rival at another computer has said that it has the same.
    pub fn is_result_confirmed(&self) -> bool {
        matches!(self.phase, Phase::Result { .. }) && self.net.as_ref().is_none_or(NetMatch::is_confirmed)
    }

    /// Whether the connection ended before the round had begun, so that there is no result to show.
    pub fn is_called_off(&self) -> bool {
        self.net_error().is_some() && self.state().time_ms() == 0 && !self.state().is_over()
    }

    /// Over the network, ends this end's game and keeps the connection.
    pub fn give_up(&mut self) {
        if let Some(net) = &self.net
            && matches!(self.phase, Phase::Countdown { .. } | Phase::Playing)
        {
            self.round.forfeit(net.own());
        }
    }

    /// Takes one step of the protocol, if there is a connection. A step that fails ends it.
    pub(super) fn run_protocol(&mut self, step: impl FnOnce(&mut NetMatch, &mut Duel) -> Result<(), NetError>) {
        if self.is_connected()
            && let Some(net) = &mut self.net
            && let Some(duel) = self.round.duel_mut()
            && let Err(error) = step(net, duel)
        {
            self.disconnect(error);
        }
    }

    pub(super) fn ask_for_round(&mut self) {
        let is_between_rounds = matches!(self.phase, Phase::Waiting | Phase::Result { .. });
        if !is_between_rounds || !self.is_connected() {
            return;
        }
        if let Some(net) = &mut self.net {
            let (_, track) = &self.setup.players[net.own()];
            net.get_ready(PlayerInfo {
                name: track.name.clone(),
                handling: track.start.handling,
            });
        }
        self.begin_round_if_both_are_ready();
    }

    fn begin_round_if_both_are_ready(&mut self) {
        match self.agreed_round() {
            Ok(Some(round)) => self.begin_round(round),
            Ok(None) => {}
            Err(error) => self.disconnect(error),
        }
    }

    /// The round that both ends have asked for; `None` until they have.
    fn agreed_round(&mut self) -> Result<Option<Round>, NetError> {
        let Some(net) = &mut self.net else { return Ok(None) };
        let Some(duel) = net.next_duel(self.round_number)? else {
            return Ok(None);
        };
        let round = Round::network(duel, &self.setup.seats(), self.thinking)
            .map_err(|error| NetError::Own(format!("{error:#}")))?;
        // A bot uses nothing that an older rival lacks.
        if !self.setup.humans().is_empty() {
            self.switched_off = net.take_switched_off();
        }
        net.begin_round();
        Ok(Some(round))
    }
}

/// What there is to look at until both have asked for a round.
pub(super) fn stand_in(config: &MatchConfig, own: usize) -> Result<Round> {
    let nobody = PlayerInfo {
        name: String::new(),
        handling: config.rules.handling(),
    };
    let mut duel = Duel::new(config.blank_replay(0, [&nobody; 2]), own)?;
    duel.stop();
    Round::network(duel, &[], Thinking::Inline)
}
