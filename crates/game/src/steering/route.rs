//! Where a person's keys can take the falling piece, and the simplest way there.
//!
//! A bot's search wants the quickest route, however odd, and has every key. This one is watched or followed by a
//! person, so it never turns where a move would do, and it uses only the keys that it is given.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use twinwell_rules::{Action, Game, Piece, Spin};

const MOVE_COST: u32 = 10;
/// Each key that comes before a turn adds 1, so that turns are made early, while there is room.
const TURN_COST: u32 = 30;
const SOFT_DROP_COST: u32 = 60;

/// A place where a hard drop can put the piece.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// The index of the place that it is dropped from.
    place: usize,
}

/// Where the piece is between two keys.
#[derive(Clone, Copy)]
struct Place {
    piece: Piece,
    /// The spin that it would make if it locked here.
    spin: Option<Spin>,
    keys_so_far: u32,
    is_tucked: bool,
    /// The index of the place before it, and the key between them.
    from: Option<(usize, Action)>,
}

/// Dijkstra's search. It yields landings, the simplest route first, and goes only as far as it is asked.
pub(super) struct Routes<'a> {
    game: &'a Game,
    keys: Vec<Action>,
    /// The whole rows that the piece falls between two keys. A slower fall is met by searching again.
    rows_per_key: u32,
    places: Vec<Place>,
    /// Costs, and the indices of their places.
    open: BinaryHeap<Reverse<(u32, usize)>>,
    least_costs: HashMap<(u64, u8), u32>,
}

impl<'a> Routes<'a> {
    /// Of `keys`, it uses the moves and the turns. With `tucks`, it also uses a soft drop to the stack.
    pub fn new(game: &'a Game, keys: &[Action], tucks: bool, key_ms: u32) -> Self {
        let is_useful = |key: Action| match key.step() {
            Some([_, _, z]) => z == 0 || !game.rules().is_flat(),
            None if key == Action::SoftDrop => tucks,
            None => game.rules().turn_for(key) == Some(key),
        };
        let (_, row_us) = game.fall_us();
        let mut routes = Self {
            game,
            keys: keys.iter().copied().filter(|&key| is_useful(key)).collect(),
            rows_per_key: 1000 * key_ms / row_us,
            places: Vec::new(),
            open: BinaryHeap::new(),
            least_costs: HashMap::new(),
        };
        if let Some(piece) = game.active() {
            let start = Place {
                piece,
                spin: None,
                keys_so_far: 0,
                is_tucked: false,
                from: None,
            };
            routes.add(start, 0);
        }
        routes
    }

    /// The keys that lead to a landing, without the hard drop that follows them.
    pub fn keys_to(&self, landing: &Landing) -> Vec<Action> {
        let mut keys = Vec::new();
        let mut place = landing.place;
        while let Some((before, key)) = self.places[place].from {
            keys.push(key);
            place = before;
        }
        keys.reverse();
        keys
    }

    fn add(&mut self, place: Place, cost: u32) {
        let least_cost = self.least_costs.entry(place.identity()).or_insert(u32::MAX);
        if cost < *least_cost {
            *least_cost = cost;
            self.open.push(Reverse((cost, self.places.len())));
            self.places.push(place);
        }
    }

    /// Where a key leads from a place; `None` if it is refused.
    fn after(&self, index: usize, key: Action) -> Option<Place> {
        let from = self.places[index];
        let rules = self.game.rules();
        let well = self.game.well();
        let mut to = Place {
            spin: None,
            keys_so_far: from.keys_so_far + 1,
            from: Some((index, key)),
            ..from
        };
        if key == Action::SoftDrop {
            to.piece = well.landed(from.piece);
            to.is_tucked = true;
            return Some(to);
        }
        to.piece = rules.steer(well, from.piece, key)?;
        to.spin = rules.spin(well, from.piece, key);
        for _ in 0..self.rows_per_key {
            let lower = to.piece.shifted([0, -1, 0]);
            if !well.fits(&lower) {
                break;
            }
            to.piece = lower;
            to.spin = None;
        }
        Some(to)
    }
}

impl Iterator for Routes<'_> {
    type Item = Landing;

    fn next(&mut self) -> Option<Landing> {
        loop {
            let Reverse((cost, index)) = self.open.pop()?;
            let place = self.places[index];
            let has_a_cheaper_route = self.least_costs[&place.identity()] < cost;
            if has_a_cheaper_route {
                continue;
            }
            for key_index in 0..self.keys.len() {
                let key = self.keys[key_index];
                if let Some(next) = self.after(index, key) {
                    self.add(next, cost + place.cost_of(key));
                }
            }
            let piece = self.game.well().landed(place.piece);
            return Some(Landing {
                piece,
                spin: if piece == place.piece { place.spin } else { None },
                place: index,
            });
        }
    }
}

impl Place {
    /// On the stack there is little time, so keys there count double.
    fn cost_of(&self, key: Action) -> u32 {
        let cost = match key {
            Action::SoftDrop => SOFT_DROP_COST,
            _ if key.step().is_some() => MOVE_COST,
            _ => TURN_COST + self.keys_so_far,
        };
        if self.is_tucked { 2 * cost } else { cost }
    }

    fn identity(&self) -> (u64, u8) {
        place_identity(&self.piece, self.spin)
    }
}

/// The cells, in their order, as one word; and the spin, or 0. No well is over 16 cells wide or deep.
pub(crate) fn place_identity(piece: &Piece, spin: Option<Spin>) -> (u64, u8) {
    let mut word = 0;
    for &[x, y, z] in piece.cells() {
        word = (word << 16) | ((y << 8) | (z << 4) | x) as u64;
    }
    (word, spin.map_or(0, |spin| 1 + spin as u8))
}

/// The keys that lock the falling piece on the cells of `wanted`, with its spin if that can be had. A soft drop among
/// them is held until the piece rests. `None` if no route is left.
pub fn keys_to_place(game: &Game, keys: &[Action], wanted: &Piece, spin: Option<Spin>) -> Option<Vec<Action>> {
    /// The pace of someone who reads the keys off the screen.
    const READING_KEY_MS: u32 = 120;

    // The turn that makes a spin has been made by now, and the search would ask for it again.
    if game.active()?.fills_same_cells(wanted) {
        return Some(vec![Action::HardDrop]);
    }
    let mut without_the_spin = None;
    // A search with tucks is several times as large, so it comes second.
    for tucks in [false, true] {
        let mut routes = Routes::new(game, keys, tucks, READING_KEY_MS);
        while let Some(landing) = routes.next() {
            if !landing.piece.fills_same_cells(wanted) {
                continue;
            }
            let mut route = routes.keys_to(&landing);
            route.push(Action::HardDrop);
            if spin.is_none() || landing.spin == spin {
                return Some(route);
            }
            without_the_spin.get_or_insert(route);
        }
    }
    without_the_spin
}
