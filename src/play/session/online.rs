//! A session over the network. The link keeps the time and the score, and the session follows it.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::Settings;

use super::{Phase, Session, Table};
use crate::net::{Connection, Fault, Link, MatchConfig, PlayerInfo, Stage, View};
use crate::play::{Seat, Setup};

pub(super) struct Online {
    pub link: Link,
    pub view: View,
    own: usize,
}

impl Online {
    pub fn get_ready(&self, setup: &Setup) {
        let track = &setup.players[self.own].1;
        self.link.get_ready(PlayerInfo {
            name: track.name.clone(),
            handling: track.start.handling,
        });
    }
}

impl Session {
    /// `seat` is who plays at this end.
    pub fn online(meeting: Connection, seat: Seat, settings: &Settings) -> Result<Self> {
        let (
            MatchConfig {
                rules,
                mode,
                seed,
                wins_needed,
            },
            own,
        ) = (meeting.terms.clone(), meeting.own);
        let seats = [0, 1].map(|player| if player == own { seat.clone() } else { Seat::Remote });
        let mut setup = Setup {
            wins_needed,
            ..Setup::new(rules.clone(), mode, seed, seats)
        };
        setup.personalise(settings);
        let link = Link::start(meeting, Box::new(move |seed| seat.start_bot_in_real_time(&rules, seed)))?;
        // The first look comes before the first round, so that nothing in it is missed.
        let online = Online {
            view: link.look(),
            link,
            own,
        };
        online.get_ready(&setup);
        Ok(Self::at(Table::Online(online), setup))
    }

    pub fn network(&self) -> Option<&View> {
        if let Table::Online(online) = &self.table {
            Some(&online.view)
        } else {
            None
        }
    }

    pub fn is_online(&self) -> bool {
        self.network().is_some()
    }

    pub fn is_connected(&self) -> bool {
        self.is_online() && self.fault().is_none()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.network()?.fault.as_ref()
    }

    /// Whether this end, and whether the other, has asked for the next round.
    pub fn readiness(&self) -> [bool; 2] {
        let Table::Online(Online { view, own, .. }) = &self.table else {
            return [false; 2];
        };
        [*own, 1 - own].map(|player| view.ready[player] && view.fault.is_none())
    }

    /// Whether the connection ended before the round had begun, so that there is no result to show.
    pub fn is_called_off(&self) -> bool {
        self.fault().is_some() && self.state().time_ms() == 0 && !self.state().is_over()
    }

    /// Ends this end's game, and keeps the connection.
    pub fn give_up(&self) {
        if let Table::Online(online) = &self.table {
            online.link.forfeit();
        }
    }

    pub(super) fn follow_link(&mut self) {
        let Table::Online(Online { link, view, .. }) = &mut self.table else {
            return;
        };
        *view = link.look();
        let has_ended = !view.replays.is_empty();
        self.wins = view.wins.into();
        self.events.append(&mut view.events);
        self.ended.append(&mut view.replays);
        self.forfeits.append(&mut view.forfeits);
        match (view.stage, self.phase) {
            (Stage::Countdown { left_ms }, _) => {
                self.phase = Phase::Countdown {
                    left: Duration::from_millis(left_ms),
                }
            }
            (Stage::Playing, Phase::Playing) => {}
            (Stage::Playing, _) => self.start_playing(),
            (Stage::Waiting, _) if has_ended => self.show_result(),
            (Stage::Waiting, _) => {}
        }
    }
}
