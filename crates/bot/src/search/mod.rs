//! A beam search over the coming pieces, with a budget in nodes. A node is one placement tried.
//!
//! The first placement comes from the rules' own moves, so keys can surely reach it. Later ones come from `moves.rs`.

mod beam;
mod field;
mod future;
mod judge;
mod model;
mod moves;
mod perft;
mod shapes;
mod slots;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::Kind;

use self::beam::Beam;
use self::field::Grid;
use self::future::{Future, Lock, Scorer};
use self::judge::Judge;
use self::model::Model;
use self::moves::Generator;
pub use self::perft::perft;
use crate::Profile;
use crate::mind::{Advice, Mind, Placement};
use crate::reach::{Drops, Reach};
use crate::sight::Sight;

/// No stack survives this much garbage, so more changes nothing.
const MOST_PENDING: u32 = 100;
/// A piece that falls this many rows between two keys is taken to land at once.
const HEAVY_ROWS: u32 = 4;

pub(crate) struct Search {
    profile: Profile,
    /// Guesses at unseen pieces, and misjudges. It has nothing to do with the round's own seed.
    chance: Xoshiro256PlusPlus,
    model: Option<Model>,
}

impl Search {
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self {
            profile,
            chance: Xoshiro256PlusPlus::seed_from_u64(!seed),
            model: None,
        }
    }

    /// The spare piece, and the queue: what is seen, and then a guess that fits the bag.
    fn pieces(&mut self, sight: &Sight, model: &Model) -> (Option<Kind>, Vec<Kind>) {
        let seen = [sight.falling.piece].into_iter().chain(sight.previews.iter().copied());
        let mut queue: Vec<Kind> = seen.map(|piece| piece.kind()).collect();
        let holds = self.profile.holds > 0 && sight.rules.has_hold();
        let spare = holds.then(|| sight.held.map_or_else(|| queue.remove(0), |held| held.kind()));
        let mut bag = sight.bag.clone().unwrap_or_default();
        // Without bags, a guess would be no better than none.
        while queue.is_empty() || (sight.bag.is_some() && queue.len() < self.profile.depth as usize) {
            if bag.is_empty() {
                bag.clone_from(&model.stock);
            }
            queue.push(bag.swap_remove(self.chance.next_u32() as usize % bag.len()));
        }
        (spare, queue)
    }

    fn rank<const N: usize>(&mut self, sight: &Sight, model: &Model) -> Vec<Placement> {
        let ((spare, queue), grid) = (self.pieces(sight, model), Grid::<N>::of(&sight.well));
        let (profile, tucks) = (&self.profile, self.profile.tucks > 0);
        let weights = if sight.rules.is_flat() {
            &profile.flat
        } else {
            &profile.volumetric
        };
        let scorer = Scorer {
            grid: &grid,
            model,
            weights,
            judge: Judge::new(&grid, weights),
            queue: &queue,
            wants_spins: model.spins && tucks,
            rival_top: sight
                .rival_top
                .map(|top| (top.min(MOST_PENDING) as i32, sight.well.height())),
        };
        let (placements, mut futures) =
            first_ply(sight, &scorer, spare, if tucks { Drops::ToRest } else { Drops::None });
        for future in &mut futures {
            let doubt = i64::from(self.chance.next_u32() % (profile.doubt as u32 + 1));
            (future.earned, future.worth) = (future.earned + doubt, future.worth + doubt);
        }
        futures.sort_by_key(|future| Reverse(future.worth));

        // A placement's merit is how many pieces its best future lasts in the beam, and then that future's worth.
        let mut merits = vec![None; placements.len()];
        let is_heavy = 1000 * sight.gravity.key_ms / HEAVY_ROWS >= sight.gravity.row_us;
        let generator = Generator {
            grid: &grid,
            tucks,
            spins: model.spins,
            is_heavy,
        };
        let (plies, mut nodes_left) = (queue.len().min(profile.depth as usize), profile.nodes as usize);
        for ply in 1..=plies {
            futures
                .iter()
                .rev()
                .for_each(|future| merits[future.first] = Some((ply, future.worth)));
            // Once every future starts alike, looking further cannot change the answer.
            if ply == plies || futures.iter().all(|future| future.first == futures[0].first) {
                break;
            }
            let budget = nodes_left / (plies - ply);
            let mut beam = Beam::new(1 + 3 * budget / (2 * placements.len().max(30)));
            nodes_left = nodes_left.saturating_sub(next_ply(&scorer, generator, &futures, ply, budget, &mut beam));
            futures = beam.take_best();
        }
        let mut ranked: Vec<_> = merits.into_iter().zip(placements).collect();
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        ranked.into_iter().map(|(_, placement)| placement).collect()
    }
}

impl Mind for Search {
    fn advise(&mut self, sight: &Sight) -> Advice {
        let model = self.model.take().unwrap_or_else(|| Model::new(&sight.rules));
        let placements = match sight.well.width() * sight.well.depth() {
            ..=12 => self.rank::<12>(sight, &model),
            13..=16 => self.rank::<16>(sight, &model),
            _ => self.rank::<100>(sight, &model),
        };
        self.model = Some(model);
        Ok(placements)
    }
}

/// Every placement that keys can reach now, and the futures of those that do not lose.
fn first_ply<const N: usize>(
    sight: &Sight,
    scorer: &Scorer<N>,
    spare: Option<Kind>,
    drops: Drops,
) -> (Vec<Placement>, Vec<Future<N>>) {
    let now = Future {
        field: scorer.grid.field(&sight.well),
        spare,
        clears_in_a_row: sight.clears_in_a_row.min(u8::MAX.into()) as u8,
        chained: sight.chained && scorer.model.chains,
        pending: sight.pending.min(MOST_PENDING) as i32,
        risen: 0,
        sent: 0,
        earned: 0,
        worth: 0,
        first: 0,
    };
    let (mut placements, mut futures) = (Vec::new(), Vec::new());
    let swapped = sight
        .after_hold()
        .filter(|other| spare.is_some() && other.piece.kind() != sight.falling.piece.kind());
    for (holds, falling) in [(false, sight.falling)]
        .into_iter()
        .chain(swapped.map(|other| (true, other)))
    {
        let kind = falling.piece.kind();
        let spare = spare.map(|spare| if spare == kind { scorer.queue[0] } else { spare });
        for landing in Reach::new(&sight.rules, &sight.well, sight.gravity, falling, drops) {
            let (mut field, lowest_layer) = (now.field, landing.piece.bounds().0[1] - scorer.grid.floor);
            landing
                .piece
                .cells()
                .iter()
                .for_each(|&cell| scorer.grid.fill(&mut field, cell));
            let lock = Lock {
                field,
                kind,
                spare,
                lowest_layer,
                spin: landing.spin,
                is_tucked: landing.is_tucked,
            };
            futures.extend(scorer.after(
                &Future {
                    first: placements.len(),
                    ..now
                },
                0,
                lock,
            ));
            placements.push(Placement {
                holds,
                piece: landing.piece,
                spin: landing.spin,
            });
        }
    }
    (placements, futures)
}

/// Extends the futures by one piece, best first, until the budget is spent. Returns the nodes that it took.
fn next_ply<const N: usize>(
    scorer: &Scorer<N>,
    generator: Generator<N>,
    futures: &[Future<N>],
    ply: usize,
    budget: usize,
    beam: &mut Beam<N>,
) -> usize {
    let (next, mut nodes) = (scorer.queue[ply], 0);
    for future in futures {
        let swap = future
            .spare
            .filter(|&spare| spare != next)
            .map(|spare| (spare, Some(next)));
        for (kind, spare) in [(next, future.spare)].into_iter().chain(swap) {
            generator.each_move(&future.field, &scorer.model.shapes[kind as usize], |found| {
                let (field, lowest_layer) = (found.lock(future.field), found.layer as i32);
                let lock = Lock {
                    field,
                    kind,
                    spare,
                    lowest_layer,
                    spin: found.spin,
                    is_tucked: found.is_tucked,
                };
                scorer
                    .after(future, ply, lock)
                    .into_iter()
                    .for_each(|after| beam.offer(after));
                nodes += 1;
            });
        }
        if nodes >= budget {
            break;
        }
    }
    nodes
}
