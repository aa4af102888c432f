//! Where keys can take a piece, by the rules' own moves, and by which keys.

use rustc_hash::FxHashSet;
use twinwell_rules::Action::{self, *};
use twinwell_rules::{Piece, Rules, Spin, Well};

use crate::gravity::{Falling, Gravity, Step};
use crate::planner::Placement;

/// Turns come first, so that of two routes of one length, the one that turns while there is room is kept.
const KEYS: [Action; 11] = [Cw, Ccw, Flip, XCw, XCcw, YCw, YCcw, Left, Right, Back, Front];

/// No cube of a volumetric piece is this far below its pivot, even after a turn.
const CLEARANCE: i32 = 3;

/// How much soft drop a route may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Drops {
    None,
    ToRest,
    /// Also a row at a time, to stop in the air. Only outside bots ask for such placements.
    #[cfg(any(feature = "outside-bots", test))]
    ByRow,
}

/// A place where a piece can lock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// Whether the route to it has a soft drop.
    pub is_tucked: bool,
    /// The index of the place from which a hard drop ends here.
    place: usize,
}

impl Landing {
    pub fn placement(&self, holds: bool) -> Placement {
        Placement {
            holds,
            piece: self.piece,
            spin: self.spin,
        }
    }
}

/// Where the piece is between two keys.
struct Place {
    falling: Falling,
    is_tucked: bool,
    /// The index of the place before it, and the step between them.
    from: Option<(usize, Step)>,
}

/// Cells, in their order, as one word; and the spin, or 0.
type Identity = (u64, u8);

/// A breadth-first search that yields each landing once, by its shortest route, nearest first. It goes only as far
/// as it is asked.
pub(crate) struct Reach<'a> {
    rules: &'a Rules,
    well: &'a Well,
    gravity: Gravity,
    steps: Vec<Step>,
    places: Vec<Place>,
    /// The index of the first place whose steps have not been tried.
    next: usize,
    seen_places: FxHashSet<Identity>,
    seen_landings: FxHashSet<Identity>,
}

impl<'a> Reach<'a> {
    pub fn new(rules: &'a Rules, well: &'a Well, gravity: Gravity, falling: Falling, drops: Drops) -> Self {
        let mut steps = Vec::new();
        for key in KEYS {
            let is_useful = match key.step() {
                Some([_, _, z]) => z == 0 || !rules.is_flat(),
                None => rules.turn_for(key) == Some(key),
            };
            if is_useful {
                steps.push(Step::Tap(key));
            }
        }
        match drops {
            Drops::None => {}
            Drops::ToRest => steps.push(Step::Sink),
            #[cfg(any(feature = "outside-bots", test))]
            Drops::ByRow => steps.extend([Step::Sink, Step::Tap(SoftDrop)]),
        }
        Self {
            rules,
            well,
            gravity,
            steps,
            places: vec![Place {
                falling,
                is_tucked: false,
                from: None,
            }],
            next: 0,
            seen_places: [place_identity(well, &falling)].into_iter().collect(),
            seen_landings: FxHashSet::default(),
        }
    }

    /// The steps that lead to a landing, last first. A hard drop follows them.
    pub fn route_back(&self, landing: &Landing) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut place = landing.place;
        while let Some((before, step)) = self.places[place].from {
            steps.push(step);
            place = before;
        }
        steps
    }

    /// Adds the new places that one step from this one leads to.
    fn expand(&mut self, place: usize) {
        let Place { falling, is_tucked, .. } = self.places[place];
        for &step in &self.steps {
            let Some(moved) = self.gravity.step(self.rules, self.well, falling, step) else {
                continue;
            };
            let is_new = self.seen_places.insert(place_identity(self.well, &moved));
            if is_new {
                self.places.push(Place {
                    falling: moved,
                    is_tucked: is_tucked || matches!(step, Step::Sink | Step::Tap(SoftDrop)),
                    from: Some((place, step)),
                });
            }
        }
    }
}

impl Iterator for Reach<'_> {
    type Item = Landing;

    fn next(&mut self) -> Option<Landing> {
        while let Some(&Place { falling, is_tucked, .. }) = self.places.get(self.next) {
            let place = self.next;
            self.next += 1;
            self.expand(place);
            let (piece, spin) = falling.dropped(self.well);
            let is_new = self.seen_landings.insert(landing_identity(&piece, spin));
            if is_new {
                return Some(Landing {
                    piece,
                    spin,
                    is_tucked,
                    place,
                });
            }
        }
        None
    }
}

/// Two landings on the same cells are one, whichever cube is where.
fn landing_identity(piece: &Piece, spin: Option<Spin>) -> Identity {
    let mut cells = [[0; 3]; 4];
    cells[..piece.cells().len()].copy_from_slice(piece.cells());
    cells.sort_unstable();
    identity(&cells, spin)
}

/// Well clear of a volumetric stack, a place offers nothing that the same place higher up did not. Counting the two
/// as one spares the search thousands of places for each layer that the piece falls.
fn place_identity(well: &Well, falling: &Falling) -> Identity {
    let [_, pivot_y, _] = falling.piece.cells()[0];
    let spare_air = pivot_y - well.filled().len() as i32 - CLEARANCE;
    let piece = if well.depth() > 1 {
        falling.piece.shifted([0, -spare_air.max(0), 0])
    } else {
        falling.piece
    };
    identity(piece.cells(), falling.spin)
}

fn identity(cells: &[[i32; 3]], spin: Option<Spin>) -> Identity {
    let mut word = 0;
    for &[x, y, z] in cells {
        let cell = (y << 8) | (z << 4) | x;
        word = (word << 16) | cell as u64;
    }
    (word, spin.map_or(0, |spin| 1 + spin as u8))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use twinwell_rules::{Event, Input, Match, Mode, Start, Value};

    use super::*;

    fn variants() -> Vec<Rules> {
        let with = |(preset, key, word): (&str, &str, &str)| {
            Rules::preset(preset)
                .unwrap()
                .with([(key, Value::Text(word.into()))])
                .unwrap()
        };
        [
            ("modern", "kicks", "srs+"),
            ("modern", "immobile_spins", "full"),
            ("deep", "immobile_spins", "mini"),
            ("modern", "kick_table", "any: (0,-3) (3,0) (0,3)"),
            ("deep", "kick_table", "x_cw: (0,-2,1) (2,0,0)"),
        ]
        .map(with)
        .into()
    }

    /// A ragged stack of five layers, none of them full.
    fn ragged(rules: &Rules, cells: &[bool]) -> Well {
        let empty = rules.empty_well();
        let mut cells = cells.iter().cycle();
        let mut layers = Vec::new();
        for y in 0..5 {
            let mut rows = Vec::new();
            for _ in 0..empty.depth() {
                let mut row = String::new();
                for x in 0..empty.width() {
                    let is_filled = x != y % 3 && *cells.next().unwrap();
                    row.push(if is_filled { '#' } else { '.' });
                }
                rows.push(row);
            }
            layers.push(rows.join("/"));
        }
        Well::from_rows(rules, &layers).unwrap()
    }

    /// Presses the keys in a real round, and returns the first piece to lock, with its spin.
    fn pressed(mut round: Match, mut route: Vec<Step>, key_ms: u32) -> (Piece, Option<Spin>) {
        let mut events = Vec::new();
        while round.games()[0].pieces() == 0 {
            let step = route.pop().unwrap_or(Step::Tap(HardDrop));
            let action = if let Step::Tap(action) = step { action } else { SoftDrop };
            round.send(0, 0, Input::Press(action));
            let at_ms = round.send(0, 0, Input::Release(action));
            events.extend(round.advance_to(at_ms));
            let game = &round.games()[0];
            if step == Step::Sink && game.active() != game.ghost() {
                route.push(step);
            } else {
                events.extend(round.advance_to(at_ms + key_ms - 1));
            }
        }
        let mut locked = None;
        let mut locked_spin = None;
        for (_, event) in events {
            match event {
                Event::Locked(piece) => locked = Some(piece),
                Event::Scored { spin, .. } => locked_spin = spin,
                Event::Spawned if locked.is_some() => break,
                _ => {}
            }
        }
        (locked.expect("a lock"), locked_spin)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn every_planned_placement_is_where_its_keys_really_put_the_piece(
            rules in select([Rules::presets(), variants(), vec![Rules::default(); 4]].concat()),
            level in select(vec![1, 1, 9, 13, 20]),
            key_ms in select(vec![1, 10, 40, 150]),
            seed in 0..1000_u64,
            soft_drop_factor in select(vec![0, 20]),
            drops in select(vec![Drops::None, Drops::ToRest, Drops::ToRest, Drops::ByRow]),
            cells in prop::collection::vec(prop::bool::weighted(0.45), 53),
        ) {
            let rules = rules.with([("start_level", Value::Number(level))]).unwrap();
            let mut start = Start::new(&rules);
            start.well = ragged(&rules, &cells);
            start.handling.soft_drop_factor = soft_drop_factor;
            let mut round = Match::new(rules.clone(), Mode::Marathon, seed, vec![start]).unwrap();
            round.advance_to(5);
            let game = &round.games()[0];
            let drops = if rules.is_flat() { drops } else { drops.min(Drops::ToRest) };
            let falling = Falling::of(game).unwrap();
            let mut reach = Reach::new(&rules, game.well(), Gravity::of(game, key_ms), falling, drops);
            let landings: Vec<Landing> = reach.by_ref().collect();
            prop_assert!(!landings.is_empty());
            for landing in landings {
                let route = reach.route_back(&landing);
                let locked = pressed(round.clone(), route.clone(), key_ms);
                prop_assert_eq!(locked, (landing.piece, landing.spin), "{:?}", route);
            }
        }
    }
}
