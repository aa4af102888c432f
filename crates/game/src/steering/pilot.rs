//! Takes the falling piece to a target, one key at a time.

use twinwell_rules::Action::{self, *};
use twinwell_rules::{Game, Piece};

use super::pose::{Pose, Target};
use super::route::Routes;

/// The time from one key to the next. Two held directions repeat a little faster than this by default.
const KEY_MS: u32 = 60;
const KEYS: [Action; 11] = [YCw, YCcw, XCw, XCcw, Cw, Ccw, Flip, Left, Right, Back, Front];

/// It plans afresh before each key, so nothing that gravity or garbage does can spoil a plan.
#[derive(Default)]
pub(super) struct Pilot {
    target: Option<Target>,
    /// Whether the piece may have further to go.
    is_under_way: bool,
    /// Whether a hard drop follows once the piece is at its target.
    drops: bool,
    rests_until_ms: u32,
    /// The piece as it was before the latest key.
    piece_before_key: Option<Piece>,
}

impl Pilot {
    /// Every place that it could take the piece to, nearest first.
    pub fn landings(game: &Game) -> impl Iterator<Item = Piece> {
        Routes::new(game, &KEYS, false, KEY_MS).map(|landing| landing.piece)
    }

    pub fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    pub fn is_dropping(&self) -> bool {
        self.drops
    }

    /// Once a drop has been asked for, the target stands.
    pub fn go_to(&mut self, target: Target) {
        if !self.drops && self.target.as_ref() != Some(&target) {
            self.target = Some(target);
            self.is_under_way = true;
            self.piece_before_key = None;
        }
    }

    /// Drops the piece at the place that it is now heading for. If it can no longer get there, there is no drop.
    pub fn drop_on_arrival(&mut self, game: &Game) {
        let destination = match &self.target {
            Some(target) if self.is_under_way => plan(game, target).map(|(reached, _)| reached),
            _ => game.active().as_ref().map(Target::of),
        };
        self.target = destination;
        self.is_under_way = true;
        self.drops = true;
        self.piece_before_key = None;
    }

    pub fn stop(&mut self) {
        *self = Self {
            rests_until_ms: self.rests_until_ms,
            ..Self::default()
        };
    }

    /// When it next has something to do.
    pub fn wakes_at_ms(&self) -> Option<u32> {
        self.is_under_way.then_some(self.rests_until_ms)
    }

    /// The key that it taps in the next millisecond, if any.
    pub fn act(&mut self, game: &Game, now_ms: u32) -> Option<Action> {
        if !self.is_under_way || now_ms < self.rests_until_ms {
            return None;
        }
        let key = self.next_key(game);
        if key.is_some() {
            self.rests_until_ms = now_ms + KEY_MS;
            self.piece_before_key = game.active();
        }
        if key.is_none() || key == Some(HardDrop) {
            self.is_under_way = false;
            self.drops = false;
        }
        key
    }

    fn next_key(&self, game: &Game) -> Option<Action> {
        // The search does not know when a piece has used up its upward kicks, and would try the same turn for ever.
        let was_refused = self.piece_before_key == game.active();
        if was_refused {
            return None;
        }
        let target = self.target.as_ref()?;
        let (reached, keys) = plan(game, target)?;
        match keys.first() {
            Some(&key) => Some(key),
            None if self.drops && reached == *target => Some(HardDrop),
            None => None,
        }
    }
}

/// The nearest that the piece can get to a target, and the keys that take it there. The pose matters more than the
/// place. If there is no room for that pose, the piece keeps its own.
fn plan(game: &Game, target: &Target) -> Option<(Target, Vec<Action>)> {
    let own_pose = Pose::of(&game.active()?);
    let mut routes = Routes::new(game, &KEYS, false, KEY_MS);
    let mut nearest = None;
    for landing in routes.by_ref() {
        let reached = Target::of(&landing.piece);
        if reached.pose != target.pose && reached.pose != own_pose {
            continue;
        }
        let miss = (reached.pose != target.pose, reached.distance_to(target));
        if nearest.is_none_or(|(least_miss, _)| miss < least_miss) {
            nearest = Some((miss, landing));
        }
        if reached == *target {
            break;
        }
    }
    let (_, landing) = nearest?;
    Some((Target::of(&landing.piece), routes.keys_to(&landing)))
}
