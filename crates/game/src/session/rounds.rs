//! The end of one round, and the start of the next.

use std::time::Duration;

use anyhow::Result;
use twinwell_rules::Match;

use super::{Assistance, COUNTDOWN, Phase, RESULT_SHOWN, Session};
use crate::net::NetError;
use crate::{Finesse, Replay, Round};

/// With no person to press a key, the next round follows after this long.
const BOTS_GO_ON: Duration = Duration::from_secs(4);

/// A round that has ended or been cut short, as it was at that moment.
#[derive(Clone, Debug)]
pub struct FinishedRound {
    /// All that was played.
    pub replay: Replay,
    /// The players who may set a record with it.
    pub record_holders: Vec<usize>,
    /// The games at its end.
    pub state: Match,
}

impl Session {
    /// The round has been played to its end.
    pub(super) fn end_round(&mut self) {
        if let Some(net) = &mut self.net
            && let Some(duel) = self.round.duel_mut()
        {
            net.announce_end(duel);
        }
        self.keep_round(RESULT_SHOWN);
        self.score.count(self.round.state());
        if let Some(net) = &mut self.net
            && self.score.is_decided()
        {
            net.end_match();
        }
    }

    /// Stops the round, keeps it for `take_finished`, and shows its result.
    pub(super) fn keep_round(&mut self, guarded: Duration) {
        let replay = self.round.finish();
        if !self.is_practice() {
            self.finished.push(FinishedRound {
                replay,
                record_holders: self.record_holders(),
                state: self.state().clone(),
            });
        }
        self.is_under_way = false;
        self.phase = Phase::Result {
            shown: Duration::ZERO,
            guarded,
        };
    }

    /// The next round, which after a decided match is a rematch. Over the network, it begins once both have asked.
    pub fn next_round(&mut self) -> Result<()> {
        if self.has_lobby() {
            self.ask_for_rematch();
        } else if self.is_online() {
            self.ask_for_round();
        } else if self.round.playback().is_some() {
            self.seek(0);
        } else if self.is_practice() {
            self.retry();
        } else if let Some(so_far) = self.taken_over.clone() {
            self.take_over_again(so_far)?;
        } else {
            self.abandon();
            let blank = self.setup.blank_replay(self.round_number + 1);
            self.begin_round(Round::local(blank, &self.setup.seats(), self.thinking)?);
        }
        Ok(())
    }

    /// The next round, with no wins. Over the network, the score stands, since it is the rival's too.
    pub fn new_match(&mut self) -> Result<()> {
        if !self.is_online() {
            self.score.reset();
        }
        self.next_round()
    }

    pub(super) fn begin_round(&mut self, round: Round) {
        if self.score.is_decided() {
            self.score.reset();
        }
        self.round = round;
        self.reset_for_a_round();
    }

    /// Forgets all that belonged to the round before.
    pub(super) fn reset_for_a_round(&mut self) {
        self.round_number += 1;
        self.phase = Phase::Countdown { left: COUNTDOWN };
        self.clock = Duration::ZERO;
        self.is_paused = false;
        self.assistance = Assistance::None;
        self.steerings = Default::default();
        self.finesse = self.state().games().iter().map(Finesse::new).collect();
        self.held_keys = Default::default();
        self.events.clear();
        self.restart_coaches();
    }

    /// Keeps a round that is being left in the middle. Over the network, this also says goodbye to the rival.
    pub fn abandon(&mut self) {
        if self.is_online() {
            self.disconnect(NetError::Leaving);
        } else if self.is_under_way {
            self.keep_round(Duration::ZERO);
        }
    }

    /// Whether bots alone have shown their result for long enough.
    pub fn goes_on_by_itself(&self) -> bool {
        let has_been_shown = matches!(self.phase, Phase::Result { shown, .. } if shown >= BOTS_GO_ON);
        let [has_asked, _] = self.readiness();
        has_been_shown && self.setup.humans().is_empty() && self.net_error().is_none() && !has_asked
    }

    /// Whether someone has the wins needed. Alone, every round is a whole match.
    pub fn is_decided(&self) -> bool {
        self.score.is_decided()
    }

    /// The players who may set a record with this round: people who played it from its start to their own end,
    /// with no handicap.
    pub fn record_holders(&self) -> Vec<usize> {
        if self.has_had_help() {
            return Vec::new();
        }
        let state = self.state();
        let mut humans = self.setup.humans();
        humans.retain(|&player| state.games()[player].handicap_percent() == 0);
        humans.retain(|&player| state.is_over() || state.games()[player].active().is_none());
        humans
    }
}
