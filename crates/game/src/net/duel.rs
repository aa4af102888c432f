//! One round at one end: the own game now, the rival's a little behind, and the round that both ends agree on.

use std::collections::VecDeque;

use twinwell_rules::{Action, Arrival, Event, Input, Match};

use super::{Entry, NetError, Stream};
use crate::{Events, Replay};

/// How far the rival's clock may be ahead of this end's, and how far behind.
const MOST_AHEAD_MS: u32 = 5000;
const MOST_BEHIND_MS: u32 = 15_000;
/// An attack must arrive within this long, by the receiver's own clock.
const MOST_FLIGHT_MS: u32 = 15_000;
/// A stream may hold this many entries for each second, and one second's more.
const ENTRIES_PER_SECOND: u64 = 500;

pub(crate) struct Duel {
    /// This end's player.
    own: usize,
    /// Each game as far as it is known.
    latest: Match,
    /// Both games as far as both are known. It is the same at both ends, and only it can end the round.
    agreed: Match,
    record: Replay,
    /// For each game, the first millisecond not yet played.
    until_ms: [u32; 2],
    /// What this end has sent, and when, that the rival's stream has not yet taken in.
    in_flight: VecDeque<(u32, Arrival)>,
    unsent: VecDeque<(u32, Entry)>,
    entries_heard: u64,
    /// Whether the rival's build can play the one-row drop.
    has_row_drop: bool,
    is_running: bool,
    events: Events,
}

impl Duel {
    pub fn new(record: Replay, own: usize) -> anyhow::Result<Self> {
        let start = record.begin()?;
        Ok(Self {
            own,
            latest: start.clone(),
            agreed: start,
            record,
            until_ms: [0; 2],
            in_flight: VecDeque::new(),
            unsent: VecDeque::new(),
            entries_heard: 0,
            has_row_drop: true,
            is_running: true,
            events: Events::new(),
        })
    }

    pub fn own(&self) -> usize {
        self.own
    }

    fn rival(&self) -> usize {
        1 - self.own
    }

    /// What to show. Once the round is stopped, whatever either player did after its end is undone.
    pub fn state(&self) -> &Match {
        if self.is_running { &self.latest } else { &self.agreed }
    }

    pub fn agreed(&self) -> &Match {
        &self.agreed
    }

    pub fn record(&self) -> &Replay {
        &self.record
    }

    /// The first millisecond of the own game that has not been played.
    pub fn until_ms(&self) -> u32 {
        self.until_ms[self.own]
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn stop(&mut self) {
        self.is_running = false;
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    pub fn switch_off_row_drop(&mut self) {
        self.has_row_drop = false;
    }

    /// Returns the input's stamp, which is the own game's next millisecond, or `None` if its key is switched off.
    pub fn send(&mut self, input: Input) -> Option<u32> {
        let (Input::Press(action) | Input::Release(action)) = input;
        if action == Action::RowDrop && !self.has_row_drop {
            return None;
        }
        self.unsent.push_back((self.until_ms(), Entry::of(input)));
        self.queue_input(self.own, input);
        Some(self.until_ms())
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
            checksum: self.latest.games()[self.own].checksum(),
        }
    }

    /// Plays the rival's game through its next stretch.
    pub fn follow(&mut self, stream: Stream) -> Result<(), NetError> {
        let rival = self.rival();
        self.check_limits(&stream)?;
        for (at_ms, entry) in stream.entries {
            if at_ms < self.until_ms[rival] || at_ms >= stream.until_ms {
                return Err(NetError::breach("sent a key out of the order of time"));
            }
            self.play(rival, at_ms);
            self.queue_rivals_entry(entry)?;
        }
        self.play(rival, stream.until_ms);
        if self.latest.games()[rival].checksum() != stream.checksum {
            return Err(NetError::Desync(stream.until_ms));
        }
        if let Some(&(sent_ms, _)) = self.in_flight.front()
            && sent_ms + MOST_FLIGHT_MS < stream.until_ms
        {
            return Err(NetError::breach("ignored an attack for 15 seconds"));
        }
        self.agree();
        Ok(())
    }

    fn queue_rivals_entry(&mut self, entry: Entry) -> Result<(), NetError> {
        let rival = self.rival();
        match entry {
            Entry::Press(_) | Entry::Release(_) => {
                let Some(input) = entry.input() else {
                    return Err(NetError::breach("sent a key that does not exist"));
                };
                self.queue_input(rival, input);
            }
            Entry::Arrive => {
                let Some((_, arrival)) = self.in_flight.pop_front() else {
                    return Err(NetError::breach("took in an attack that was never sent"));
                };
                self.queue_arrival(rival, arrival);
            }
            Entry::Forfeit => self.queue_arrival(rival, Arrival::Forfeit),
        }
        Ok(())
    }

    pub fn check_pace(&self) -> Result<(), NetError> {
        if self.until_ms[self.rival()] + MOST_BEHIND_MS < self.until_ms() {
            return Err(NetError::breach("has fallen 15 seconds behind"));
        }
        Ok(())
    }

    fn check_limits(&mut self, stream: &Stream) -> Result<(), NetError> {
        if stream.until_ms < self.until_ms[self.rival()] {
            return Err(NetError::breach("turned its clock back"));
        }
        if stream.until_ms > self.until_ms() + MOST_AHEAD_MS {
            return Err(NetError::breach("is more than 5 seconds ahead"));
        }
        self.entries_heard += stream.entries.len() as u64;
        let most_entries = ENTRIES_PER_SECOND * (u64::from(stream.until_ms) + 1000) / 1000;
        if self.entries_heard > most_entries {
            let breach = format!("sent more than {ENTRIES_PER_SECOND} keys a second");
            return Err(NetError::breach(breach));
        }
        Ok(())
    }

    fn play(&mut self, player: usize, until_ms: u32) {
        if until_ms <= self.until_ms[player] {
            return;
        }
        self.until_ms[player] = until_ms;
        for event in self.latest.advance_one_to(player, until_ms - 1) {
            if let Some(arrival) = event.arrival() {
                if player == self.own {
                    self.in_flight.push_back((until_ms, arrival));
                } else {
                    self.take_in(arrival);
                }
            }
            // A loss may yet turn out to have come after the rival's, so it is told only once it is agreed.
            if !matches!(event, Event::Lost(_)) {
                self.events.push((player, event));
            }
        }
    }

    /// Gives the own game an attack or an item that the rival's game has just sent.
    fn take_in(&mut self, mut arrival: Arrival) {
        if let Arrival::Garbage { rows, .. } = &mut arrival
            && self.latest.rules().has_cancelling()
        {
            *rows = self.cancel_in_flight(*rows);
        }
        self.unsent.push_back((self.until_ms(), Entry::Arrive));
        self.queue_arrival(self.own, arrival);
    }

    /// Whatever is in flight had not reached the rival when it attacked, so the two have crossed. The rival finds the
    /// same pairs from its side, and so takes the same rows off each. Returns the rows that are left of its attack.
    fn cancel_in_flight(&mut self, mut incoming_rows: u32) -> u32 {
        for (_, outgoing) in &mut self.in_flight {
            if let Arrival::Garbage { rows, .. } = outgoing {
                let crossed = incoming_rows.min(*rows);
                *rows -= crossed;
                incoming_rows -= crossed;
            }
        }
        incoming_rows
    }

    fn queue_input(&mut self, player: usize, input: Input) {
        let at_ms = self.until_ms[player];
        self.latest.send(player, at_ms, input);
        self.agreed.send(player, at_ms, input);
        self.record.players[player].inputs.push((at_ms, input));
    }

    /// An attack that was cancelled to nothing is refused by the rules, and so leaves no trace.
    fn queue_arrival(&mut self, player: usize, arrival: Arrival) {
        let at_ms = self.until_ms[player];
        let in_latest = self.latest.deliver(player, at_ms, arrival);
        let in_agreed = self.agreed.deliver(player, at_ms, arrival);
        if in_latest.is_ok() && in_agreed.is_ok() {
            self.record.players[player].arrivals.push((at_ms, arrival));
        }
    }

    /// Plays the agreed round as far as both games are known.
    fn agree(&mut self) {
        let known_until_ms = self.until_ms[0].min(self.until_ms[1]);
        if known_until_ms == 0 {
            return;
        }
        for (player, event) in self.agreed.advance_to(known_until_ms - 1) {
            if matches!(event, Event::Lost(_)) {
                self.events.push((player, event));
            }
        }
    }
}
