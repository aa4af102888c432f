//! One round: its games stepped together, and what passes between them.

use crate::checksum::Checksum;
use crate::{Arrival, Error, Event, Game, Handling, Input, Mode, Revision, Rules, Start};

/// One round between one or two players.
///
/// Each millisecond, each game takes its arrivals, its inputs in their order, auto-repeat, gravity and the lock
/// timer. Then attacks are exchanged, to arrive in the next millisecond.
#[derive(Clone, Debug)]
pub struct Match {
    mode: Mode,
    games: Vec<Game>,
    /// Whether attacks and items pass between the games.
    has_exchange: bool,
    /// The first millisecond not yet played.
    next_ms: u32,
    over: bool,
}

impl Match {
    /// A round's clock stops here, after 24 hours.
    pub const LONGEST_MS: u32 = 86_400_000;

    /// Starts a round under the latest revision of the rules. Both players are dealt the same pieces and the same gaps.
    pub fn new(rules: Rules, mode: Mode, seed: u64, players: Vec<Start>) -> Result<Self, Error> {
        Self::with_revision(Revision::LATEST, rules, mode, seed, players)
    }

    /// Starts a round under this revision of the rules, as a replay that was recorded under it needs.
    pub fn with_revision(
        revision: Revision,
        rules: Rules,
        mode: Mode,
        seed: u64,
        players: Vec<Start>,
    ) -> Result<Self, Error> {
        mode.check_players(players.len())?;
        let mut games = Vec::new();
        for start in players {
            games.push(Game::new(revision, rules.clone(), mode, seed, start)?);
        }
        Ok(Self {
            mode,
            over: mode.is_over(&games),
            games,
            has_exchange: true,
            next_ms: 0,
        })
    }

    /// Passes nothing between the games, for a round whose arrivals are all [delivered](Self::deliver).
    pub fn without_exchange(self) -> Self {
        Self {
            has_exchange: false,
            ..self
        }
    }

    /// For practice. Without gravity, a piece falls only while it is soft-dropped, and locks only by a key. A replay
    /// cannot say this.
    pub fn set_gravity(&mut self, is_on: bool) {
        for game in &mut self.games {
            game.has_gravity = is_on;
        }
    }

    /// For practice: every player has this handling from now on. A replay cannot say this.
    pub fn set_handling(&mut self, handling: Handling) -> Result<(), Error> {
        handling.check()?;
        for game in &mut self.games {
            game.handling = handling;
        }
        Ok(())
    }

    /// For a puzzle: a game has only the pieces of its [queue](Start::queue), and stops with no loss once they are placed.
    /// A replay cannot say this.
    pub fn without_seeded_pieces(mut self) -> Self {
        for game in &mut self.games {
            game.dealer.stops_after_queue = true;
        }
        self
    }

    /// Queues an input, and returns its stamp: `at_ms`, or the next millisecond to be played if that is later.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn send(&mut self, player: usize, at_ms: u32, input: Input) -> u32 {
        let game = &mut self.games[player];
        let at_ms = at_ms.max(game.next_ms);
        game.inputs.push(at_ms, input);
        at_ms
    }

    /// Queues an arrival from outside the match, stamped as by [`send`](Self::send).
    ///
    /// # Panics
    /// If there is no such player.
    pub fn deliver(&mut self, player: usize, at_ms: u32, arrival: Arrival) -> Result<u32, Error> {
        let game = &mut self.games[player];
        let at_ms = at_ms.max(game.next_ms);
        game.check_arrival(arrival)?;
        game.arrivals.push(at_ms, arrival);
        Ok(at_ms)
    }

    /// Plays every millisecond up to and including `time_ms`, or to the end of the round.
    /// Returns what happened, and to which player.
    pub fn advance_to(&mut self, time_ms: u32) -> Vec<(usize, Event)> {
        let mut events = Vec::new();
        while self.next_ms <= time_ms.min(Self::LONGEST_MS) && !self.over {
            for game in &mut self.games {
                // A game that `advance_one_to` has played ahead waits for the round to catch up.
                if game.next_ms == self.next_ms {
                    game.step();
                }
            }
            self.next_ms += 1;
            // Attacks, items and endings all come with an event.
            if self.games.iter().any(|game| !game.events.is_empty()) {
                self.exchange();
                for (player, game) in self.games.iter_mut().enumerate() {
                    for event in game.events.drain(..) {
                        events.push((player, event));
                    }
                }
                self.over = self.mode.is_over(&self.games);
            }
        }
        events
    }

    /// Plays one game ahead of the round, up to and including `time_ms`, and returns what happened in it. The round's own
    /// time and result stay as they are. This is for showing a round [without exchange](Self::without_exchange) whose
    /// games are known to different times.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn advance_one_to(&mut self, player: usize, time_ms: u32) -> Vec<Event> {
        let mut events = Vec::new();
        while self.games[player].next_ms <= time_ms.min(Self::LONGEST_MS) && !self.over {
            self.games[player].step();
            if !self.games[player].events.is_empty() {
                self.exchange();
                events.append(&mut self.games[player].events);
            }
        }
        events
    }

    /// Empties each game's outbox, and in a duel sends what was in it to the rival.
    fn exchange(&mut self) {
        let mut outboxes = Vec::new();
        for game in &mut self.games {
            outboxes.push(std::mem::take(&mut game.outbox));
        }
        if !self.mode.is_duel() {
            return;
        }
        if self.has_exchange && self.rules().cancelling {
            // Attacks of the same millisecond meet on their way.
            let crossed_rows = outboxes[0].rows().min(outboxes[1].rows());
            for outbox in &mut outboxes {
                outbox.cancel(crossed_rows);
            }
        }
        for (player, outbox) in outboxes.into_iter().enumerate() {
            if outbox.rows() > 0 {
                self.games[player].count_sent(outbox.rows());
            }
            if self.has_exchange {
                let rival = &mut self.games[1 - player];
                for arrival in outbox.into_arrivals() {
                    rival.arrivals.push(self.next_ms, arrival);
                }
            }
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        self.games[0].rules()
    }

    /// The revision of the rules that the round is played under.
    pub fn revision(&self) -> Revision {
        self.games[0].revision()
    }

    /// What the round is played for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The latest millisecond played. The first piece spawns at 0.
    pub fn time_ms(&self) -> u32 {
        self.next_ms.saturating_sub(1)
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The player who won; `None` before the end and for a draw.
    pub fn winner(&self) -> Option<usize> {
        if self.over { self.mode.winner(&self.games) } else { None }
    }

    /// A checksum of the time and of every game.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.add(self.time_ms());
        for game in &self.games {
            sum.add(game.checksum());
        }
        sum.finish()
    }
}
