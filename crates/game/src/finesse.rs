//! Finesse: placing each piece with the fewest presses of the directions and the turns.
//!
//! A direction that is held until the piece stops is one press. Drops and the hold are not counted.

use std::collections::HashSet;

use twinwell_rules::{Action, Game, Piece, Placed, Rules, Spin, Well};

use crate::steering::place_identity;

/// A piece that falls a row in less time than this has to be steered round the stack, and is not judged.
const FASTEST_ROW_US: u32 = 50_000;

/// One key of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub action: Action,
    /// Whether it stays down until the piece stops.
    pub is_held: bool,
}

/// A placement that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub piece: Piece,
    pub extra_presses: u32,
    /// A route with the fewest presses, without the hard drop that follows it.
    pub fewest: Vec<Stroke>,
}

/// Counts one player's extra presses.
#[derive(Clone, Debug)]
pub struct Finesse {
    /// The stack, the count of pieces and the time of a row's fall, when it last looked.
    well: Well,
    pieces: u32,
    row_us: u32,
    extra_presses: u32,
    latest: Option<Fault>,
}

impl Finesse {
    pub fn new(game: &Game) -> Self {
        let (_, row_us) = game.fall_us();
        Self {
            well: game.well().clone(),
            pieces: game.pieces(),
            row_us,
            extra_presses: 0,
            latest: None,
        }
    }

    /// Call it after each lock, at the least. Of several pieces that lock between two calls, none is judged.
    pub fn follow(&mut self, game: &Game) {
        if game.pieces() != self.pieces {
            let can_be_judged = game.pieces() == self.pieces + 1 && self.row_us >= FASTEST_ROW_US;
            let placed = game.last_placed().filter(|_| can_be_judged);
            self.latest = placed.and_then(|placed| fault_in(game.rules(), &self.well, &placed));
            if let Some(fault) = &self.latest {
                self.extra_presses = self.extra_presses.saturating_add(fault.extra_presses);
            }
            self.pieces = game.pieces();
        }
        if game.well().changes() != self.well.changes() {
            self.well = game.well().clone();
        }
        (_, self.row_us) = game.fall_us();
    }

    pub fn extra_presses(&self) -> u32 {
        self.extra_presses
    }

    /// That of the latest piece to lock, if it had one.
    pub fn latest_fault(&self) -> Option<&Fault> {
        self.latest.as_ref()
    }
}

/// Where the piece is between two keys, and the way there.
#[derive(Clone)]
struct Place {
    piece: Piece,
    spin: Option<Spin>,
    route: Vec<Stroke>,
}

/// A breadth-first search from the spawn, which stops short of the presses that were made.
fn fault_in(rules: &Rules, well: &Well, placed: &Placed) -> Option<Fault> {
    // Nobody is asked for a soft drop where a hard drop will do, even if it would save a press.
    let is_covered = |&[x, y, z]: &[i32; 3]| (y..well.height()).any(|above| !well.is_free([x, above, z]));
    let needs_soft_drop = placed.spin.is_some() || placed.piece.cells().iter().any(is_covered);
    let is_there = |place: &Place| match placed.spin {
        Some(_) => place.spin == placed.spin && place.piece.fills_same_cells(&placed.piece),
        None => well.landed(place.piece).fills_same_cells(&placed.piece),
    };

    let mut seen = HashSet::new();
    let mut is_new = |place: &Place| seen.insert(place_identity(&place.piece, place.spin));
    let mut places = vec![Place {
        piece: placed.spawned,
        spin: None,
        route: Vec::new(),
    }];
    places.retain(|start| well.fits(&start.piece) && is_new(start));
    let mut presses = 0;
    while presses < placed.presses && !places.is_empty() {
        if let Some(found) = places.iter().find(|place| is_there(place)) {
            return Some(Fault {
                piece: placed.piece,
                extra_presses: placed.presses - presses,
                fewest: found.route.clone(),
            });
        }
        if needs_soft_drop {
            let sunk: Vec<Place> = places
                .iter()
                .map(|place| place.sunk(well))
                .filter(&mut is_new)
                .collect();
            places.extend(sunk);
        }
        let next = places.iter().flat_map(|place| place.after_one_press(rules, well));
        places = next.filter(&mut is_new).collect();
        presses += 1;
    }
    None
}

impl Place {
    fn then(&self, action: Action, is_held: bool, piece: Piece, spin: Option<Spin>) -> Self {
        let mut route = self.route.clone();
        route.push(Stroke { action, is_held });
        Self { piece, spin, route }
    }

    fn sunk(&self, well: &Well) -> Self {
        self.then(Action::SoftDrop, true, well.landed(self.piece), None)
    }

    fn after_one_press(&self, rules: &Rules, well: &Well) -> Vec<Self> {
        let mut places = Vec::new();
        for &action in Action::ALL {
            let is_its_own_key = action.step().is_some() || rules.turn_for(action) == Some(action);
            let Some(mut piece) = rules.steer(well, self.piece, action).filter(|_| is_its_own_key) else {
                continue;
            };
            places.push(self.then(action, false, piece, rules.spin(well, self.piece, action)));
            if action.step().is_some() {
                while let Some(further) = rules.steer(well, piece, action) {
                    piece = further;
                }
                places.push(self.then(action, true, piece, None));
            }
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Replay;

    /// The fault of one piece, which these keys steer, a quarter of a second apart, before a hard drop.
    fn fault(rules: &str, board: &[&str], queue: &str, keys: &str) -> Option<(u32, String)> {
        let keys = keys.split(' ').chain(["hard_drop"]);
        let inputs: Vec<(u32, &str)> = (0..).step_by(250).zip(keys).collect();
        let player = serde_json::json!({
            "board": board, "queue": queue, "inputs": inputs, "handling": {"arr_ms": 0, "soft_drop_factor": 0}
        });
        let replay =
            Replay::from_json(&format!(r#"{{"version": 1, "rules": {rules}, "players": [{player}]}}"#)).unwrap();
        let mut finesse = Finesse::new(&replay.begin().unwrap().games()[0]);
        finesse.follow(&replay.played().unwrap().games()[0]);
        let fault = finesse.latest_fault()?;
        assert_eq!(finesse.extra_presses(), fault.extra_presses);
        let name = |stroke: &Stroke| format!("{}{}", if stroke.is_held { "+" } else { "" }, stroke.action.name());
        Some((
            fault.extra_presses,
            Vec::from_iter(fault.fewest.iter().map(name)).join(" "),
        ))
    }

    fn flat(queue: &str, keys: &str) -> Option<(u32, String)> {
        fault(r#""modern""#, &[], queue, keys)
    }

    #[test]
    fn a_held_direction_is_one_press() {
        assert_eq!(flat("O", "+left -left"), None);
        assert_eq!(flat("O", "left left left left"), Some((3, "+left".into())));
        assert_eq!(flat("O", "left left left"), Some((1, "+left right".into())));
        assert_eq!(flat("O", "left left"), None);
    }

    #[test]
    fn any_pose_on_the_same_cells_will_do() {
        assert_eq!(flat("T", "cw cw cw"), Some((2, "ccw".into())));
        assert_eq!(flat("S", "cw left"), Some((1, "ccw".into())));
        assert_eq!(flat("O", "cw"), Some((1, String::new())));
    }

    #[test]
    fn only_the_keys_of_the_rules_are_asked_for() {
        assert_eq!(flat("T", "cw cw"), Some((1, "flip".into())));
        assert_eq!(fault(r#""duel""#, &[], "T", "cw cw"), None);
        assert_eq!(fault(r#""arcade""#, &[], "T", "cw cw cw"), None);
    }

    #[test]
    fn the_count_starts_again_at_a_hold() {
        assert_eq!(flat("TO", "left right cw hold left"), None);
    }

    #[test]
    fn a_spin_is_judged_with_its_soft_drop() {
        let slot = ["####......", "###...####", "####.#####"];
        assert_eq!(fault(r#""modern""#, &slot, "T", "cw soft_drop cw"), None);
        let wasteful = fault(r#""modern""#, &slot, "T", "left right cw soft_drop cw");
        assert_eq!(wasteful, Some((2, "cw +soft_drop cw".into())));
    }

    #[test]
    fn a_volumetric_piece_is_judged_on_all_its_axes() {
        assert_eq!(
            fault(r#""deep""#, &[], "L", "y_cw y_cw y_cw"),
            Some((2, "y_ccw".into()))
        );
        assert_eq!(
            fault(r#""pit""#, &[], "O", "back back back back"),
            Some((3, "+back".into()))
        );
    }

    #[test]
    fn a_piece_that_falls_too_fast_is_not_judged() {
        assert_eq!(fault(r#"{"start_level": 20}"#, &[], "O", "left right"), None);
    }
}
