//! A beam search over the coming pieces, with a budget in nodes. A node is one placement tried.
//!
//! The first placement comes from the rules' own moves, so keys can surely reach it. Later ones come from `moves.rs`.

mod beam;
mod evaluator;
mod field;
mod moves;
mod node;
mod perft;
mod shapes;
mod shortlist;
mod slots;
mod tables;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_rules::Kind;

use self::beam::Beam;
use self::evaluator::Evaluator;
use self::field::{Field, Grid};
use self::moves::{Move, MoveGenerator};
use self::node::{Lock, Node, Scorer};
pub use self::perft::perft;
use self::shortlist::{Shortlist, Snugness, has_overhang};
use self::tables::RuleTables;
use crate::Profile;
use crate::observation::Observation;
use crate::planner::{Placement, Plan, Planner};
use crate::reach::{Drops, Landing, Reach};

/// No stack survives this much garbage, so more changes nothing.
const MOST_PENDING: u32 = 100;
/// A piece that falls this many rows between two keys is taken to land at once.
const HEAVY_ROWS: u32 = 4;
/// On a broad floor, the placements of one piece that are judged: of the piece in hand, and of each later one.
const FIRST_SHORTLIST: usize = 40;
const LATER_SHORTLIST: usize = 10;

pub(crate) struct Search {
    profile: Profile,
    /// Guesses at unseen pieces, and misjudges. It has nothing to do with the round's own seed.
    random: Xoshiro256PlusPlus,
    /// Made at the first plan, when the rules are first seen.
    tables: Option<RuleTables>,
}

impl Search {
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self {
            profile,
            random: Xoshiro256PlusPlus::seed_from_u64(!seed),
            tables: None,
        }
    }

    /// The spare piece, and the queue: what is seen, and then a guess that fits the bag.
    fn pieces(&mut self, observation: &Observation, tables: &RuleTables) -> (Option<Kind>, Vec<Kind>) {
        let mut queue = observation.queue();
        let mut spare = None;
        if self.profile.holds > 0 && observation.rules.has_hold() {
            spare = match observation.held {
                Some(held) => Some(held.kind()),
                None => Some(queue.remove(0)),
            };
        }
        // Without bags, a guess would be no better than none.
        let wanted_length = if observation.bag.is_some() {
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
        (spare, queue)
    }

    /// The placements that keys can reach, best first. `N` is at least the number of the well's columns.
    fn rank<const N: usize>(&mut self, observation: &Observation, tables: &RuleTables) -> Vec<Placement> {
        let (spare, queue) = self.pieces(observation, tables);
        let grid = Grid::<N>::of(&observation.well);
        let profile = &self.profile;
        let tucks = profile.tucks > 0;
        let weights = profile.weights_for(&observation.well);
        let scorer = Scorer {
            grid: &grid,
            tables,
            weights,
            evaluator: Evaluator::new(&grid, weights),
            queue: &queue,
            is_broad: profile.finds_broad(&observation.well),
            wants_spins: tables.spins && tucks,
            rival_top: observation.rival_top.map(|top| top.min(MOST_PENDING) as i32),
            well_height: observation.well.height(),
        };
        let generator = MoveGenerator {
            grid: &grid,
            tucks,
            spins: tables.spins,
            is_heavy: 1000 * observation.gravity.key_ms / HEAVY_ROWS >= observation.gravity.row_us,
        };

        // Soft drops multiply the routes over a broad floor, so there they wait for something to slide under.
        let tries_tucks = tucks && (!scorer.is_broad || has_overhang(&observation.well));
        let drops = if tries_tucks { Drops::ToRest } else { Drops::None };
        let (placements, mut nodes) = first_ply(observation, &scorer, spare, drops);
        for node in &mut nodes {
            let doubt = i64::from(self.random.next_u32() % (profile.doubt as u32 + 1));
            node.earned += doubt;
            node.worth += doubt;
        }
        nodes.sort_by_key(|node| Reverse(node.worth));

        let merits = look_ahead(&scorer, generator, profile, nodes, placements.len());
        let mut ranked: Vec<_> = merits.into_iter().zip(placements).collect();
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        ranked.into_iter().map(|(_, placement)| placement).collect()
    }
}

impl Planner for Search {
    fn plan(&mut self, observation: &Observation) -> Plan {
        let tables = self
            .tables
            .take()
            .unwrap_or_else(|| RuleTables::new(&observation.rules));
        let placements = match observation.well.width() * observation.well.depth() {
            ..=12 => self.rank::<12>(observation, &tables),
            13..=16 => self.rank::<16>(observation, &tables),
            17..=28 => self.rank::<28>(observation, &tables),
            _ => self.rank::<100>(observation, &tables),
        };
        self.tables = Some(tables);
        Ok(placements)
    }
}

/// How good a first placement is. The fields are compared in their order, and the default is that of one that loses.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// For how many pieces some node that starts with it stayed in the beam.
    plies: usize,
    /// The worth of the best such node.
    worth: i64,
}

/// Searches on from the nodes of the first ply, which come best first. Returns the merit of each first placement.
fn look_ahead<const N: usize>(
    scorer: &Scorer<N>,
    generator: MoveGenerator<N>,
    profile: &Profile,
    mut nodes: Vec<Node<N>>,
    placements: usize,
) -> Vec<Merit> {
    let mut merits = vec![Merit::default(); placements];
    let plies = scorer.queue.len().min(profile.depth as usize);
    let mut budget_left = profile.nodes as usize;
    for ply in 1..=plies {
        // Worst first, so that each placement is left with its best node.
        for node in nodes.iter().rev() {
            merits[node.first] = Merit {
                plies: ply,
                worth: node.worth,
            };
        }
        // Once every node starts alike, looking further cannot change the answer.
        if ply == plies || nodes.iter().all(|node| node.first == nodes[0].first) {
            break;
        }
        let budget = budget_left / (plies - ply);
        // The beam keeps half again as many nodes as the next ply's budget is likely to extend.
        let children_per_node = placements.max(30);
        let mut beam = Beam::new(1 + 3 * budget / (2 * children_per_node));
        let spent = next_ply(scorer, generator, &nodes, ply, budget, &mut beam);
        budget_left = budget_left.saturating_sub(spent);
        nodes = beam.take_best();
    }
    merits
}

/// The placements that keys can reach now, or on a broad floor their shortlist, and the nodes of those that do not lose.
fn first_ply<const N: usize>(
    observation: &Observation,
    scorer: &Scorer<N>,
    spare: Option<Kind>,
    drops: Drops,
) -> (Vec<Placement>, Vec<Node<N>>) {
    let Observation {
        rules, well, gravity, ..
    } = observation;
    let root = Node {
        field: scorer.grid.field(well),
        spare,
        clears_in_a_row: observation.clears_in_a_row.min(u8::MAX.into()) as u8,
        chained: observation.chained && scorer.tables.chains,
        pending: observation.pending.min(MOST_PENDING) as i32,
        risen: 0,
        sent: 0,
        earned: 0,
        worth: 0,
        first: 0,
    };
    // Each with whether it takes the hold key.
    let mut choices = vec![(observation.falling, false)];
    if spare.is_some()
        && let Some(other) = observation.after_hold()
        && other.piece.kind() != observation.falling.piece.kind()
    {
        choices.push((other, true));
    }

    let mut placements = Vec::new();
    let mut nodes = Vec::new();
    for (falling, holds) in choices {
        let kind = falling.piece.kind();
        let spare_after = if spare == Some(kind) {
            Some(scorer.queue[0])
        } else {
            spare
        };
        let mut landings: Vec<Landing> = Reach::new(rules, well, *gravity, falling, drops).collect();
        if scorer.is_broad {
            landings = snuggest(scorer.grid, &root.field, landings);
        }
        for landing in landings {
            let mut field = root.field;
            for &cell in landing.piece.cells() {
                scorer.grid.fill(&mut field, cell);
            }
            let ([_, bottom, _], _) = landing.piece.bounds();
            let lock = Lock {
                field,
                kind,
                spare: spare_after,
                lowest_layer: bottom - scorer.grid.floor,
                spin: landing.spin,
                is_tucked: landing.is_tucked,
            };
            if let Some(mut node) = scorer.after(&root, 0, lock) {
                node.first = placements.len();
                nodes.push(node);
            }
            placements.push(landing.placement(holds));
        }
    }
    (placements, nodes)
}

/// The shortlist for the piece in hand.
fn snuggest<const N: usize>(grid: &Grid<N>, field: &Field<N>, landings: Vec<Landing>) -> Vec<Landing> {
    let snugness = Snugness::new(grid, field);
    let mut shortlist = Shortlist::new(FIRST_SHORTLIST);
    for landing in landings {
        shortlist.offer(snugness.of(grid.cubes(&landing.piece)), landing);
    }
    shortlist.into_placements().collect()
}

/// Extends the nodes by one piece, best first, until the budget is spent. Returns how much of it that took.
fn next_ply<const N: usize>(
    scorer: &Scorer<N>,
    generator: MoveGenerator<N>,
    nodes: &[Node<N>],
    ply: usize,
    budget: usize,
    beam: &mut Beam<N>,
) -> usize {
    let next = scorer.queue[ply];
    let mut spent = 0;
    for node in nodes {
        let mut play = |kind: Kind, spare: Option<Kind>| {
            let shape = &scorer.tables.shapes[kind as usize];
            let mut judge = |found: Move| {
                let lock = Lock {
                    field: found.lock(node.field),
                    kind,
                    spare,
                    lowest_layer: found.layer as i32,
                    spin: found.spin,
                    is_tucked: found.is_tucked,
                };
                if let Some(child) = scorer.after(node, ply, lock) {
                    beam.offer(child);
                }
            };
            if scorer.is_broad {
                let snugness = Snugness::new(scorer.grid, &node.field);
                let mut shortlist = Shortlist::new(LATER_SHORTLIST);
                generator.each_move(&node.field, shape, |found| {
                    shortlist.offer(snugness.of(found.cubes()), found);
                    spent += 1;
                });
                for found in shortlist.into_placements() {
                    judge(found);
                }
            } else {
                generator.each_move(&node.field, shape, |found| {
                    judge(found);
                    spent += 1;
                });
            }
        };
        play(next, node.spare);
        if let Some(spare) = node.spare
            && spare != next
        {
            play(spare, Some(next));
        }
        if spent >= budget {
            break;
        }
    }
    spent
}
