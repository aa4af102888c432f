//! One player's well, a millisecond at a time.

mod checksum;
mod control;
mod garbage;
mod goal;
mod gravity;
mod items;
mod lock;
mod schedule;
mod start;

use self::garbage::{Garbage, Outbox};
use self::items::Items;
pub use self::lock::Placed;
use self::schedule::Schedule;
pub use self::start::Start;
use crate::deal::Dealer;
use crate::handling::AutoRepeat;
use crate::score::Tally;
use crate::{Action, Arrival, Error, Event, Handling, Input, Item, Kind, Loss, Mode, Piece, Revision, Rules, Well};

/// What last changed the falling piece, which decides whether its lock can be a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LastMove {
    /// A spawn, a slide, a fall, or a lift by garbage.
    NotATurn,
    Turn {
        took_last_srs_kick: bool,
    },
}

/// The piece in play.
#[derive(Clone, Copy, Debug)]
struct Falling {
    piece: Piece,
    /// As it was dealt, which is how it goes into the hold.
    dealt: Piece,
    /// Whether it stands on the stack or the floor. Kept, since every millisecond asks.
    resting: bool,
    may_hold: bool,
    last_move: LastMove,
    upward_kicks: u32,
    /// Progress toward the next row, in the units of `gravity.rs`.
    fall_progress: u64,
    /// The first millisecond that adds to that progress.
    falls_from_ms: u32,
    /// The lowest layer that it has reached. A new one gives back the lock timer's restarts.
    lowest_y: i32,
    /// Milliseconds in which it has been at rest since its timer started, the first included.
    rested_ms: u32,
    /// How often a move or a turn has restarted the lock timer.
    restarts: u32,
    /// The millisecond of its latest slide. It matters only within that millisecond.
    slid_at_ms: Option<u32>,
    /// Presses of directions and turns since it spawned. They are only reported.
    presses: u32,
}

/// One player's well: fully decided by the rules, the mode, the seed, stamped inputs and stamped arrivals.
#[derive(Clone, Debug)]
pub struct Game {
    revision: Revision,
    rules: Rules,
    mode: Mode,
    pub(crate) handling: Handling,
    handicap_percent: u32,
    now_ms: u32,
    well: Well,
    pub(crate) dealer: Dealer,
    /// Without it, a piece neither falls nor locks by itself.
    pub(crate) has_gravity: bool,
    /// `None` once the game has ended.
    falling: Option<Falling>,
    held: Option<Piece>,
    /// It is only reported, so no checksum has it.
    last_placed: Option<Placed>,
    /// For x, then z.
    repeats: [AutoRepeat; 2],
    soft_dropping: bool,
    /// A held soft drop does nothing before this time. It stays 0 unless the handling has `soft_drop_pauses`.
    soft_drop_from_ms: u32,
    /// The hold and turn keys that are down, oldest first. Kept only if they act on a spawn.
    keys_down: Vec<Action>,
    /// Hard drop is ignored before this time.
    guard_until_ms: u32,
    tally: Tally,
    /// The time that a row takes at this level. Kept, since every millisecond asks.
    row_us: u32,
    garbage: Garbage,
    items: Items,
    lost: Option<Loss>,
    /// The first millisecond not yet played. It runs on after the game has ended.
    pub(crate) next_ms: u32,
    pub(crate) inputs: Schedule<Input>,
    pub(crate) arrivals: Schedule<Arrival>,
    pub(crate) outbox: Outbox,
    pub(crate) events: Vec<Event>,
}

impl Game {
    pub(crate) fn new(revision: Revision, rules: Rules, mode: Mode, seed: u64, start: Start) -> Result<Self, Error> {
        start.check(&rules)?;
        let mut game = Self {
            revision,
            mode,
            handling: start.handling,
            handicap_percent: start.handicap_percent,
            now_ms: 0,
            well: start.well,
            dealer: Dealer::new(&rules, seed, &start.queue, mode == Mode::Items),
            has_gravity: true,
            falling: None,
            held: start.hold.map(|kind| rules.spawn(kind)),
            last_placed: None,
            repeats: Default::default(),
            soft_dropping: false,
            soft_drop_from_ms: 0,
            keys_down: Vec::new(),
            guard_until_ms: 0,
            tally: Tally::default(),
            row_us: 0,
            garbage: Garbage::new(&rules, seed, 100 - start.handicap_percent),
            items: Items::default(),
            lost: None,
            next_ms: 0,
            inputs: Schedule::default(),
            arrivals: Schedule::default(),
            outbox: Outbox::default(),
            events: Vec::new(),
            rules,
        };
        if mode == Mode::Dig {
            game.raise_messy_rows();
            // They are there from the start, and so are not seen to rise.
            game.events.clear();
        }
        // Nor has any cube of the starting stack just moved.
        game.well.forget_motion();
        game.spawn_next();
        Ok(game)
    }

    /// Plays one millisecond.
    pub(crate) fn step(&mut self) {
        let now_ms = self.next_ms;
        self.next_ms += 1;
        if self.falling.is_none() {
            return;
        }
        self.now_ms = now_ms;
        self.stop_if_time_is_up();
        while let Some(arrival) = self.arrivals.pop_due(now_ms) {
            self.receive(arrival);
        }
        self.send_survival_garbage();
        while let Some(input) = self.inputs.pop_due(now_ms) {
            self.handle_input(input);
        }
        self.auto_repeat();
        if self.has_gravity || self.soft_dropping {
            self.apply_gravity();
        }
        if self.has_gravity {
            self.run_lock_timer();
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The revision of the rules in force. A rule that differs between revisions asks this.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The latest millisecond that this player played, which stops when their game ends.
    pub fn time_ms(&self) -> u32 {
        self.now_ms
    }

    /// The locked cubes.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The falling piece; `None` once the game has ended.
    pub fn active(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Where a hard drop would put the falling piece.
    pub fn ghost(&self) -> Option<Piece> {
        self.active().map(|piece| self.well.landed(piece))
    }

    /// The piece in the hold, in its spawn pose.
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether the falling piece can go into the hold.
    pub fn may_hold(&self) -> bool {
        self.falling.is_some_and(|falling| falling.may_hold)
    }

    /// The coming pieces that the player may see, in their spawn poses.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Piece> + '_ {
        self.dealer.upcoming.iter().copied().take(self.dealer.pieces_left())
    }

    /// Points so far, less any handicap.
    pub fn score(&self) -> u64 {
        let counted = u128::from(self.tally.score) * u128::from(self.counted_percent());
        (counted / 100) as u64
    }

    /// The level, from the start level up.
    pub fn level(&self) -> u32 {
        self.tally.level(&self.rules)
    }

    /// Lines, or layers, cleared.
    pub fn lines(&self) -> u32 {
        self.tally.lines
    }

    /// Pieces locked.
    pub fn pieces(&self) -> u32 {
        self.tally.pieces
    }

    /// Rows of attack earned, before cancelling.
    pub fn attack(&self) -> u32 {
        self.tally.attack
    }

    /// Rows of attack that survived cancelling and went to the rival.
    pub fn sent(&self) -> u32 {
        self.tally.sent
    }

    /// Keys pressed. A key that is held counts once, however often it repeats.
    pub fn presses(&self) -> u32 {
        self.tally.presses
    }

    /// When lines were last cleared, or 0 before the first.
    pub fn last_clear_ms(&self) -> u32 {
        self.tally.last_clear_ms
    }

    /// How many locks in a row have cleared lines.
    pub fn clears_in_a_row(&self) -> u32 {
        self.tally.clears_in_a_row
    }

    /// Whether the latest clear was four lines or a spin, so that another would be back-to-back.
    pub fn is_chained(&self) -> bool {
        self.tally.last_clear_was_hard
    }

    /// The kinds left in the bag after the previews, sorted: what a player knows by counting. `None` without bags.
    pub fn bag(&self) -> Option<Vec<Kind>> {
        self.dealer.bag()
    }

    /// The player's key timing.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// The banked items, oldest first.
    pub fn banked_items(&self) -> &[Item] {
        &self.items.banked
    }

    /// How the player lost, if they have.
    pub fn lost(&self) -> Option<Loss> {
        self.lost
    }

    /// Ends the game. The first cause stands.
    fn lose(&mut self, loss: Loss) {
        self.falling = None;
        if self.lost.is_none() {
            self.lost = Some(loss);
            self.events.push(Event::Lost(loss));
        }
    }
}
