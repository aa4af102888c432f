//! Where keys can take a piece, by the rules' own moves, and by which keys.

use rustc_hash::FxHashSet;
use twinwell_rules::Action::*;
use twinwell_rules::{Piece, Rules, Spin, Well};

use crate::gravity::{Falling, Gravity, Step};

/// Turns come first, so that of two routes of one length, the one that turns while there is room is kept.
const KEYS: [twinwell_rules::Action; 11] = [Cw, Ccw, Flip, XCw, XCcw, YCw, YCcw, Left, Right, Back, Front];

/// No cube of a volumetric piece is this far below its pivot, even after a turn.
const CLEARANCE: i32 = 3;

/// How much soft drop a route may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Drops {
    None,
    ToRest,
    /// Also a row at a time, to stop in the air.
    ByRow,
}

/// A place where a piece can lock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub piece: Piece,
    pub spin: Option<Spin>,
    pub is_tucked: bool,
    place: usize,
}

struct Place {
    falling: Falling,
    is_tucked: bool,
    /// The index of the place before it, and the step between them.
    from: Option<(usize, Step)>,
}

/// A search that yields each landing once, by its shortest route, nearest first. It goes only as far as it is asked.
pub(crate) struct Reach<'a> {
    rules: &'a Rules,
    well: &'a Well,
    gravity: Gravity,
    steps: Vec<Step>,
    places: Vec<Place>,
    next: usize,
    seen_places: FxHashSet<(u64, u8)>,
    seen_landings: FxHashSet<(u64, u8)>,
}

impl<'a> Reach<'a> {
    pub fn new(rules: &'a Rules, well: &'a Well, gravity: Gravity, falling: Falling, drops: Drops) -> Self {
        let moves = |key: &twinwell_rules::Action| key.step().is_some_and(|step| step[2] == 0 || !rules.is_flat());
        let keys = KEYS
            .into_iter()
            .filter(|key| moves(key) || rules.turn_for(*key) == Some(*key))
            .map(Step::Tap);
        let soft_drops = [Step::Sink, Step::Tap(SoftDrop)].into_iter().take(drops as usize);
        Self {
            rules,
            well,
            gravity,
            steps: keys.chain(soft_drops).collect(),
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
        let steps = std::iter::successors(self.places[landing.place].from, |&(before, _)| self.places[before].from);
        steps.map(|(_, step)| step).collect()
    }
}

impl Iterator for Reach<'_> {
    type Item = Landing;

    fn next(&mut self) -> Option<Landing> {
        while let Some(&Place { falling, is_tucked, .. }) = self.places.get(self.next) {
            let place = self.next;
            self.next += 1;
            for &step in &self.steps {
                let moved = self.gravity.step(self.rules, self.well, falling, step);
                let Some(falling) = moved.filter(|moved| self.seen_places.insert(place_identity(self.well, moved)))
                else {
                    continue;
                };
                let is_tucked = is_tucked || matches!(step, Step::Sink | Step::Tap(SoftDrop));
                self.places.push(Place {
                    falling,
                    is_tucked,
                    from: Some((place, step)),
                });
            }
            let (piece, spin) = falling.dropped(self.well);
            let mut cells = [[0; 3]; 4];
            cells[..piece.cells().len()].copy_from_slice(piece.cells());
            cells.sort_unstable();
            if self.seen_landings.insert(identity(&cells, spin)) {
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

/// Well clear of a volumetric stack, a place offers nothing that the same place higher up did not. Counting the two as one
/// spares the search thousands of places for each layer that the piece falls.
fn place_identity(well: &Well, falling: &Falling) -> (u64, u8) {
    let spare_air = falling.piece.cells()[0][1] - well.filled().len() as i32 - CLEARANCE;
    let piece = if well.depth() > 1 {
        falling.piece.shifted([0, -spare_air.max(0), 0])
    } else {
        falling.piece
    };
    identity(piece.cells(), falling.spin)
}

/// Cells, in their order, as one word.
fn identity(cells: &[[i32; 3]], spin: Option<Spin>) -> (u64, u8) {
    let word = cells
        .iter()
        .fold(0, |word, &[x, y, z]| word << 16 | (y << 8 | z << 4 | x) as u64);
    (word, spin.map_or(0, |spin| 1 + spin as u8))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use twinwell_rules::{Event, Input, Match, Mode, Start, Value};

    use super::*;

    /// A ragged stack of five layers, none of them full.
    fn ragged(rules: &Rules, cells: &[bool]) -> Well {
        let (empty, mut cells) = (rules.empty_well(), cells.iter().cycle());
        let mut row = |y: i32| {
            (0..empty.width())
                .map(|x| if x != y % 3 && *cells.next().unwrap() { '#' } else { '.' })
                .collect()
        };
        let layers: Vec<String> = (0..5)
            .map(|y| (0..empty.depth()).map(|_| row(y)).collect::<Vec<String>>().join("/"))
            .collect();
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
            match step == Step::Sink && game.active() != game.ghost() {
                true => route.push(step),
                false => events.extend(round.advance_to(at_ms + key_ms - 1)),
            }
        }
        let mut events = events
            .into_iter()
            .map(|(_, event)| event)
            .skip_while(|event| !matches!(event, Event::Locked(_)));
        let Some(Event::Locked(piece)) = events.next() else {
            panic!("no lock")
        };
        let spin = |event| {
            if let Event::Scored { spin, .. } = event {
                spin
            } else {
                None
            }
        };
        (
            piece,
            events.take_while(|event| *event != Event::Spawned).find_map(spin),
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 600, ..Default::default() })]

        #[test]
        fn every_planned_placement_is_where_its_keys_really_put_the_piece(
            rules in select([Rules::presets(), vec![Rules::default(); 4]].concat()),
            (level, key_ms, seed) in (select(vec![1, 1, 9, 13, 20]), select(vec![1, 10, 40, 150]), 0..1000_u64),
            (factor, drops) in (select(vec![0, 20]), select(vec![Drops::None, Drops::ToRest, Drops::ToRest, Drops::ByRow])),
            cells in prop::collection::vec(prop::bool::weighted(0.45), 53),
        ) {
            let rules = rules.with([("start_level", Value::Number(level))]).unwrap();
            let mut start = Start::new(&rules);
            (start.well, start.handling.soft_drop_factor) = (ragged(&rules, &cells), factor);
            let mut round = Match::new(rules.clone(), Mode::Marathon, seed, vec![start]).unwrap();
            round.advance_to(5);
            let game = &round.games()[0];
            let drops = if rules.is_flat() { drops } else { drops.min(Drops::ToRest) };
            let mut reach = Reach::new(&rules, game.well(), Gravity::of(game, key_ms), Falling::of(game).unwrap(), drops);
            let landings: Vec<Landing> = reach.by_ref().collect();
            prop_assert!(!landings.is_empty());
            for landing in landings {
                let route = reach.route_back(&landing);
                prop_assert_eq!(pressed(round.clone(), route.clone(), key_ms), (landing.piece, landing.spin), "{:?}", route);
            }
        }
    }
}
