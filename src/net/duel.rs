//! One round at one end: the own game now, the rival's a little behind, and the round that both ends agree on.

use std::collections::VecDeque;

use twinwell_game::Replay;
use twinwell_rules::{Arrival, Event, Input, Match};

use super::Fault;
use super::message::{Entry, Stream};

/// How far the rival's clock may be ahead of this end's, and how far behind.
const MOST_AHEAD_MS: u32 = 5000;
const MOST_BEHIND_MS: u32 = 15_000;
/// An attack must arrive within this long, by the receiver's own clock.
const MOST_FLIGHT_MS: u32 = 15_000;
/// A stream may hold this many entries for each second, and one second's more.
const ENTRIES_PER_SECOND: u64 = 500;

pub struct Duel {
    own: usize,
    /// Each game as far as it is known.
    view: Match,
    /// Both games as far as both are known. It is the same at both ends, and only it can end the round.
    agreed: Match,
    record: Replay,
    /// For each game, the first millisecond not yet played.
    until_ms: [u32; 2],
    /// What this end has sent, and when, that the rival's stream has not yet taken in.
    in_flight: VecDeque<(u32, Arrival)>,
    unsent: VecDeque<(u32, Entry)>,
    entries_heard: u64,
    pub is_stopped: bool,
    pub events: Vec<(usize, Event)>,
}

impl Duel {
    pub fn new(record: Replay, own: usize) -> anyhow::Result<Self> {
        let view = record.begin()?;
        let (in_flight, unsent, events) = Default::default();
        Ok(Self {
            own,
            agreed: view.clone(),
            view,
            record,
            until_ms: [0; 2],
            in_flight,
            unsent,
            entries_heard: 0,
            is_stopped: false,
            events,
        })
    }

    /// Once the round is stopped, whatever either player did after its end is undone.
    pub fn state(&self) -> &Match {
        if self.is_stopped { &self.agreed } else { &self.view }
    }

    pub fn is_over(&self) -> bool {
        self.agreed.is_over() || self.agreed.time_ms() >= Match::LONGEST_MS
    }

    pub fn until_ms(&self) -> u32 {
        self.until_ms[self.own]
    }

    pub fn names(&self) -> Vec<String> {
        self.record.names()
    }

    /// As far as both ends know it.
    pub fn replay(&self) -> Replay {
        self.record.cut_at(self.agreed.time_ms())
    }

    /// The input is played in the own game's next millisecond.
    pub fn send(&mut self, input: Input) {
        self.unsent.push_back((self.until_ms(), Entry::of(input)));
        self.queue_input(self.own, input);
    }

    pub fn forfeit(&mut self) {
        self.unsent.push_back((self.until_ms(), Entry::Forfeit));
        self.queue_arrival(self.own, Arrival::Forfeit);
    }

    /// Plays the own game on, whatever is known of the rival's.
    pub fn play_until(&mut self, until_ms: u32) {
        self.play(self.own, until_ms);
        self.agree();
    }

    /// What has been played since this was last asked.
    pub fn take_stream(&mut self) -> Stream {
        let until_ms = self.until_ms();
        let played = self.unsent.partition_point(|&(at_ms, _)| at_ms < until_ms);
        Stream {
            until_ms,
            entries: self.unsent.drain(..played).collect(),
            checksum: self.view.games()[self.own].checksum(),
        }
    }

    /// Plays the rival's game through its next stretch.
    pub fn follow(&mut self, stream: Stream) -> Result<(), Fault> {
        let rival = 1 - self.own;
        self.check_limits(&stream)?;
        for (at_ms, entry) in stream.entries {
            if !(self.until_ms[rival]..stream.until_ms).contains(&at_ms) {
                return Err(Fault::breach("sent a key out of the order of time"));
            }
            self.play(rival, at_ms);
            match (entry, entry.input()) {
                (_, Some(input)) => self.queue_input(rival, input),
                (Entry::Forfeit, _) => self.queue_arrival(rival, Arrival::Forfeit),
                (Entry::Arrive, _) => {
                    let (_, arrival) = self
                        .in_flight
                        .pop_front()
                        .ok_or(Fault::breach("took in an attack that was never sent"))?;
                    self.queue_arrival(rival, arrival);
                }
                _ => return Err(Fault::breach("sent a key that does not exist")),
            }
        }
        self.play(rival, stream.until_ms);
        if self.view.games()[rival].checksum() != stream.checksum {
            return Err(Fault::Desync(stream.until_ms));
        }
        if self
            .in_flight
            .front()
            .is_some_and(|&(sent_ms, _)| sent_ms + MOST_FLIGHT_MS < stream.until_ms)
        {
            return Err(Fault::breach("ignored an attack for 15 seconds"));
        }
        self.agree();
        Ok(())
    }

    pub fn check_pace(&self) -> Result<(), Fault> {
        match self.until_ms[1 - self.own] + MOST_BEHIND_MS < self.until_ms() {
            true => Err(Fault::breach("has fallen 15 seconds behind")),
            false => Ok(()),
        }
    }

    fn check_limits(&mut self, stream: &Stream) -> Result<(), Fault> {
        self.entries_heard += stream.entries.len() as u64;
        if stream.until_ms < self.until_ms[1 - self.own] {
            Err(Fault::breach("turned its clock back"))
        } else if stream.until_ms > self.until_ms() + MOST_AHEAD_MS {
            Err(Fault::breach("is more than 5 seconds ahead"))
        } else if self.entries_heard * 1000 > ENTRIES_PER_SECOND * (u64::from(stream.until_ms) + 1000) {
            Err(Fault::breach(format!(
                "sent more than {ENTRIES_PER_SECOND} keys a second"
            )))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, player: usize, until_ms: u32) {
        if until_ms <= self.until_ms[player] {
            return;
        }
        self.until_ms[player] = until_ms;
        for event in self.view.advance_one_to(player, until_ms - 1) {
            match event.arrival() {
                Some(arrival) if player == self.own => self.in_flight.push_back((until_ms, arrival)),
                Some(arrival) => self.receive(arrival),
                None => {}
            }
            // A loss may yet turn out to have come after the rival's, so it is told only once it is agreed.
            self.events
                .extend((!matches!(event, Event::Lost(_))).then_some((player, event)));
        }
    }

    /// Whatever is in flight had not reached the rival when it attacked, so the two have crossed. The rival finds the
    /// same pairs from its side, and so takes the same rows off each.
    fn receive(&mut self, mut arrival: Arrival) {
        if let (Arrival::Garbage { rows, .. }, true) = (&mut arrival, self.view.rules().has_cancelling()) {
            for (_, outgoing) in &mut self.in_flight {
                if let Arrival::Garbage { rows: own, .. } = outgoing {
                    let crossed = (*own).min(*rows);
                    (*own, *rows) = (*own - crossed, *rows - crossed);
                }
            }
        }
        self.unsent.push_back((self.until_ms(), Entry::Arrive));
        self.queue_arrival(self.own, arrival);
    }

    fn queue_input(&mut self, player: usize, input: Input) {
        let at_ms = self.until_ms[player];
        for round in [&mut self.view, &mut self.agreed] {
            round.send(player, at_ms, input);
        }
        self.record.players[player].inputs.push((at_ms, input));
    }

    /// An attack that was cancelled to nothing is refused by the rules, and so leaves no trace.
    fn queue_arrival(&mut self, player: usize, arrival: Arrival) {
        let at_ms = self.until_ms[player];
        if self
            .view
            .deliver(player, at_ms, arrival)
            .and(self.agreed.deliver(player, at_ms, arrival))
            .is_ok()
        {
            self.record.players[player].arrivals.push((at_ms, arrival));
        }
    }

    fn agree(&mut self) {
        let Some(time_ms) = self.until_ms[0].min(self.until_ms[1]).checked_sub(1) else {
            return;
        };
        self.events.extend(
            self.agreed
                .advance_to(time_ms)
                .into_iter()
                .filter(|(_, event)| matches!(event, Event::Lost(_))),
        );
    }
}
