//! Placing a piece by saying where it should go: with the mouse, or with Best fit.
//!
//! Both only set a target. A pilot then taps the ordinary keys, so the rules, replays and rivals need know nothing.
//! This file decides who has the piece: the keys, the mouse, or Best fit.

mod fit;
mod pilot;
mod pose;
mod route;

use twinwell_rules::{Action, Game};

use self::pilot::Pilot;
pub use self::pose::Column;
use self::pose::{Pose, Target};
pub use self::route::keys_to_place;
pub(crate) use self::route::place_identity;

/// For this long after a move key comes up, the mouse cannot take the piece.
const KEYS_KEEP_THE_PIECE_MS: u32 = 400;
/// A click this soon after a spawn is half of a double click, or was meant for the piece before.
const CLICK_GUARD_MS: u32 = 200;

/// How far the mouse has a player's piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grip {
    #[default]
    None,
    /// A key has turned the piece since the mouse had it. It follows no more, but a click still drops it.
    Loose,
    /// The piece follows the pointer, and so will the next.
    Firm,
}

/// What the mouse does, once the client has worked out where it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Takes the piece, and sends it over this column.
    Point(Column),
    /// Quarter turns clockwise: on the floor, or in a flat well on the screen.
    Spin(i32),
    /// Lays the piece on its next side. In a flat well it is a turn.
    TurnOver,
    Hold,
    /// The button has gone down.
    Press,
    /// The button has come up without a drag.
    Click,
    LetGo,
}

/// The poses that Best fit is stepping through.
struct Fits {
    targets: Vec<Target>,
    chosen: usize,
}

/// One person's steering.
#[derive(Default)]
pub struct Steering {
    pilot: Pilot,
    grip: Grip,
    /// Where the mouse last pointed.
    column: Column,
    fits: Option<Fits>,
    /// Whether the button went down at a moment when a click could drop this piece.
    is_armed: bool,
    clicks_count_from_ms: u32,
    directions_down: Vec<Action>,
    mouse_waits_until_ms: u32,
}

impl Steering {
    pub fn grip(&self) -> Grip {
        self.grip
    }

    /// The column that the piece is following.
    pub fn pointed_column(&self) -> Option<Column> {
        (self.grip == Grip::Firm).then_some(self.column)
    }

    /// The place of Best fit's choice, from 1, and how many there are.
    pub fn fit_rank(&self) -> Option<(usize, usize)> {
        self.fits.as_ref().map(|fits| (fits.chosen + 1, fits.targets.len()))
    }

    /// Whether the player is moving the piece by keys, or was a moment ago.
    pub fn keys_are_moving(&self, game: &Game) -> bool {
        !self.directions_down.is_empty() || game.time_ms() < self.mouse_waits_until_ms
    }

    /// Returns a key to tap at once, if the gesture is no more than that.
    pub(crate) fn gesture(&mut self, game: &Game, gesture: Gesture) -> Option<Action> {
        match gesture {
            Gesture::Point(column) => self.point(game, column),
            Gesture::Spin(quarters) => self.spin(game, quarters),
            Gesture::TurnOver if game.rules().is_flat() => self.spin(game, 1),
            Gesture::TurnOver => self.aim(game, self.wanted_pose(game)?.turned_over()),
            Gesture::Hold if self.pilot.is_dropping() => {}
            Gesture::Hold => return Some(Action::Hold),
            Gesture::Press => self.is_armed = self.grip != Grip::None && game.time_ms() >= self.clicks_count_from_ms,
            Gesture::Click => self.click(game),
            Gesture::LetGo => self.let_go(),
        }
        None
    }

    fn point(&mut self, game: &Game, column: Column) {
        if self.keys_are_moving(game) {
            return;
        }
        self.grip = Grip::Firm;
        self.column = column;
        if let Some(pose) = self.wanted_pose(game) {
            self.aim(game, pose);
        }
    }

    fn spin(&mut self, game: &Game, quarters: i32) {
        let Some(mut pose) = self.wanted_pose(game) else { return };
        for _ in 0..quarters.rem_euclid(4) {
            pose = if game.rules().is_flat() {
                pose.rolled()
            } else {
                pose.spun()
            };
        }
        self.aim(game, pose);
    }

    /// The piece may not have got there yet.
    fn wanted_pose(&self, game: &Game) -> Option<Pose> {
        match self.pilot.target() {
            Some(target) => Some(target.pose.clone()),
            None => game.active().as_ref().map(Pose::of),
        }
    }

    fn aim(&mut self, game: &Game, pose: Pose) {
        if self.grip == Grip::Firm {
            self.fits = None;
            self.pilot.go_to(pose.over(self.column, game.well()));
        }
    }

    fn click(&mut self, game: &Game) {
        if self.is_armed {
            self.is_armed = false;
            self.pilot.drop_on_arrival(game);
        }
    }

    /// A drop that has been asked for still happens.
    fn let_go(&mut self) {
        if self.grip == Grip::Firm && !self.pilot.is_dropping() {
            self.pilot.stop();
        }
        self.grip = Grip::None;
        self.is_armed = false;
    }

    /// Sends the piece to the best pose at its spot, or if it has been sent already, to the next best.
    pub(crate) fn step_through_fits(&mut self, game: &Game) {
        let Some(piece) = game.active() else { return };
        if self.pilot.is_dropping() {
            return;
        }
        let fits = match self.fits.take() {
            Some(fits) => Fits {
                chosen: (fits.chosen + 1) % fits.targets.len(),
                ..fits
            },
            None => {
                let spot = match self.pointed_column() {
                    Some(column) => vec![column],
                    None => Target::of(&piece).middle_columns(),
                };
                Fits {
                    targets: fit::best_fits(game.well(), &spot, Pilot::landings(game)),
                    chosen: 0,
                }
            }
        };
        if let Some(target) = fits.targets.get(fits.chosen) {
            self.pilot.go_to(target.clone());
            self.fits = Some(fits);
            self.loosen_grip();
        }
    }

    fn loosen_grip(&mut self) {
        if self.grip == Grip::Firm {
            self.grip = Grip::Loose;
        }
    }

    /// A key of the player's own is going down. Returns whether to play it now: a hard drop waits for a piece that is
    /// still on its way.
    pub(crate) fn hear_press(&mut self, game: &Game, action: Action) -> bool {
        if action.step().is_some() {
            self.directions_down.push(action);
            self.cancel();
        } else if action == Action::HardDrop {
            self.loosen_grip();
            if self.pilot.is_under_way() {
                self.pilot.drop_on_arrival(game);
                return false;
            }
        } else if game.rules().turn_for(action).is_some() {
            // A piece that is on its way to the pointer goes on, in its new pose.
            if !self.pilot.is_under_way() {
                self.loosen_grip();
            }
            self.pilot.stop();
            self.fits = None;
        }
        true
    }

    pub(crate) fn hear_release(&mut self, game: &Game, action: Action) {
        if self.directions_down.contains(&action) {
            self.directions_down.retain(|&down| down != action);
            self.mouse_waits_until_ms = game.time_ms() + KEYS_KEEP_THE_PIECE_MS;
        }
    }

    pub(crate) fn directions_down(&self) -> &[Action] {
        &self.directions_down
    }

    pub(crate) fn hear_spawn(&mut self, now_ms: u32) {
        let follows_on = self.grip == Grip::Firm;
        self.cancel();
        if follows_on {
            self.grip = Grip::Firm;
        }
        self.clicks_count_from_ms = now_ms + CLICK_GUARD_MS;
    }

    /// Leaves the piece where it is, to the keys.
    pub(crate) fn cancel(&mut self) {
        self.pilot.stop();
        self.grip = Grip::None;
        self.fits = None;
        self.is_armed = false;
    }

    pub(crate) fn wakes_at_ms(&self) -> Option<u32> {
        self.pilot.wakes_at_ms()
    }

    /// The key to tap in the next millisecond, if any.
    pub(crate) fn act(&mut self, game: &Game, now_ms: u32) -> Option<Action> {
        self.pilot.act(game, now_ms)
    }
}
