//! A beam search over the coming pieces, with a budget in nodes. A node is one placement tried.

mod beam;
mod emptying;
mod evaluator;
mod field;
mod lookahead;
mod moves;
mod node;
mod perft;
mod shapes;
mod shortlist;
mod slots;
mod tables;
mod verdict;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::{Kind, Placed};

use self::evaluator::Evaluator;
use self::field::Grid;
use self::lookahead::Lookahead;
use self::moves::MoveGenerator;
use self::node::{Node, Scorer};
pub use self::perft::perft;
use self::tables::RuleTables;
use crate::observation::Observation;
use crate::planner::{Placement, Plan, Planner};
use crate::{Profile, Verdict};

/// No stack survives this much garbage, so more changes nothing.
const MOST_PENDING: u32 = 100;
/// A piece that falls this many rows between two keys is taken to land at once.
const HEAVY_ROWS: u32 = 4;

/// Calls a method of a search with the least `N` that has room for the well's columns.
macro_rules! by_floor_size {
    ($search:ident.$method:ident($observation:ident $(, $argument:ident)*)) => {
        match $observation.well.width() * $observation.well.depth() {
            ..=12 => $search.$method::<12>($observation $(, $argument)*),
            13..=16 => $search.$method::<16>($observation $(, $argument)*),
            17..=28 => $search.$method::<28>($observation $(, $argument)*),
            _ => $search.$method::<100>($observation $(, $argument)*),
        }
    };
}

pub(crate) struct Search {
    profile: Profile,
    #[cfg(feature = "internal-workers")]
    seed: u64,
    /// Guesses at unseen pieces, and misjudges. It has nothing to do with the round's own seed.
    random: Xoshiro256PlusPlus,
    /// Whether it looks beyond the pieces in sight.
    guesses: bool,
    /// Made when the rules are first seen.
    tables: Option<RuleTables>,
}

impl Search {
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self {
            profile,
            #[cfg(feature = "internal-workers")]
            seed,
            random: Xoshiro256PlusPlus::seed_from_u64(!seed),
            guesses: true,
            tables: None,
        }
    }

    pub fn without_guesses(profile: Profile) -> Self {
        Self {
            guesses: false,
            ..Self::new(profile, 0)
        }
    }

    /// How a piece that locked there compares with the best placement. Its guesses depend only on `seed`. A needless hole
    /// costs `hole_loss` besides, in hundredths of a row.
    pub fn verdict(&mut self, observation: &Observation, placed: &Placed, seed: u64, hole_loss: i64) -> Verdict {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let Placed { piece, spin, .. } = *placed;
        by_floor_size!(self.weigh(observation, piece, spin, hole_loss))
    }

    /// The spare piece, and the pieces in sight after it.
    fn pieces_in_sight(&self, observation: &Observation) -> (Option<Kind>, Vec<Kind>) {
        let mut queue = observation.queue();
        if self.profile.holds == 0 || !observation.rules.has_hold() {
            return (None, queue);
        }
        let spare = match observation.held {
            Some(held) => Some(held.kind()),
            None if queue.len() == 1 && !self.guesses => None,
            None => Some(queue.remove(0)),
        };
        (spare, queue)
    }

    /// Lengthens the queue with a guess that fits the bag.
    fn guess(&mut self, queue: &mut Vec<Kind>, observation: &Observation, tables: &RuleTables) {
        // Without bags, a guess would be no better than none.
        let wanted_length = if self.guesses && observation.bag.is_some() {
            self.profile.depth as usize
        } else {
            1
        };
        let mut bag = observation.bag.clone().unwrap_or_default();
        while queue.len() < wanted_length.max(1) {
            if bag.is_empty() {
                bag.clone_from(&tables.stock);
            }
            let guess = self.random.next_u32() as usize % bag.len();
            queue.push(bag.swap_remove(guess));
        }
    }

    /// Sets a search up for `run`. `N` is at least the number of the well's columns.
    fn with_lookahead<const N: usize, T>(
        &mut self,
        observation: &Observation,
        run: impl FnOnce(&Lookahead<N>, &mut Xoshiro256PlusPlus) -> T,
    ) -> T {
        let tables = self
            .tables
            .take()
            .unwrap_or_else(|| RuleTables::new(&observation.rules));
        let (spare, mut queue) = self.pieces_in_sight(observation);

        self.guess(&mut queue, observation, &tables);

        let well = &observation.well;
        let grid = Grid::<N>::of(well);
        let profile = &self.profile;
        let tucks = profile.tucks > 0;
        let weights = profile.weights_for(well).in_mode(observation.mode);
        let scorer = Scorer {
            grid: &grid,
            tables: &tables,
            weights: &weights,
            evaluator: Evaluator::new(&grid, &weights),
            queue: &queue,
            is_broad: profile.finds_broad(well),
            wants_spins: tables.spins && tucks && !observation.mode.is_race(),
            rival_top: observation.rival_top.map(|top| top.min(MOST_PENDING) as i32),
            well_height: well.height(),
        };
        let generator = MoveGenerator {
            grid: &grid,
            tucks,
            spins: tables.spins,
            immobile_spin: tables.immobile_spin,
            is_heavy: 1000 * observation.gravity.key_ms / HEAVY_ROWS >= observation.gravity.row_us,
        };
        let root = Node {
            field: grid.field(well),
            spare,
            lines: 0,
            has_emptied: false,
            garbage_layers: (well.garbage_layers() as i32 - grid.floor).clamp(0, 31) as u8,
            clears_in_a_row: observation.clears_in_a_row.min(u8::MAX.into()) as u8,
            chained: observation.chained && tables.chains,
            pending: observation.pending.min(MOST_PENDING) as i32,
            risen: 0,
            sent: 0,
            earned: 0,
            worth: 0,
            first: 0,
        };
        let lookahead = Lookahead {
            observation,
            profile,
            scorer,
            generator,
            root,
        };
        let result = run(&lookahead, &mut self.random);
        self.tables = Some(tables);
        result
    }

    /// The placements that keys can reach, best first.
    fn rank<const N: usize>(&mut self, observation: &Observation) -> Vec<Placement> {
        self.with_lookahead::<N, _>(observation, |lookahead, random| {
            let profile = lookahead.profile;
            let (placements, mut nodes) = lookahead.first_ply();
            for node in &mut nodes {
                let doubt = i64::from(random.next_u32() % (profile.doubt as u32 + 1));
                node.earned += doubt;
                node.worth += doubt;
            }
            nodes.sort_by_key(|node| Reverse(node.worth));
            let merits = lookahead.merits(nodes, placements.len(), profile.nodes as usize);
            let mut ranked: Vec<_> = merits.into_iter().zip(placements).collect();
            ranked.sort_by_key(|&(merit, _)| Reverse(merit));
            ranked.into_iter().map(|(_, placement)| placement).collect()
        })
    }
}

impl Planner for Search {
    fn plan(&mut self, observation: &Observation) -> Plan {
        Ok(by_floor_size!(self.rank(observation)))
    }

    #[cfg(feature = "internal-workers")]
    fn recipe(&self) -> Option<(Profile, u64)> {
        Some((self.profile.clone(), self.seed))
    }
}
