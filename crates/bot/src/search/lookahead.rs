//! One search: from one position, ply by ply.
//!
//! The first placement comes from the rules' own moves, so keys can surely reach it. Later ones come from `moves.rs`.

use twinwell_rules::{Kind, Piece, Spin};

use super::beam::Beam;
use super::moves::{Move, MoveGenerator};
use super::node::{Lock, Node, Scorer};
use super::shortlist::{Shortlist, Snugness, has_overhang};
use crate::Profile;
use crate::observation::Observation;
use crate::planner::Placement;
use crate::reach::{Drops, Landing, Reach};

/// On a broad floor, the placements of one piece that are judged: of the piece in hand, and of each later one.
const FIRST_SHORTLIST: usize = 40;
const LATER_SHORTLIST: usize = 10;

/// How good a first placement is. The fields are compared in their order, and the default is that of one that loses.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// For how many pieces some node that starts with it stayed in the beam.
    pub plies: usize,
    /// The worth of the best such node.
    pub worth: i64,
}

pub(super) struct Lookahead<'a, const N: usize> {
    pub observation: &'a Observation,
    pub profile: &'a Profile,
    pub scorer: Scorer<'a, N>,
    pub generator: MoveGenerator<'a, N>,
    /// The position before any placement.
    pub root: Node<N>,
}

impl<const N: usize> Lookahead<'_, N> {
    /// The pieces that are searched.
    pub fn plies(&self) -> usize {
        self.scorer.queue.len().min(self.profile.depth as usize)
    }

    /// The placements that keys can reach now, or on a broad floor their shortlist, and the nodes of those that do not lose.
    pub fn first_ply(&self) -> (Vec<Placement>, Vec<Node<N>>) {
        let Observation {
            rules, well, gravity, ..
        } = self.observation;
        // Soft drops multiply the routes over a broad floor, so there they wait for something to slide under.
        let tries_tucks = self.generator.tucks && (!self.scorer.is_broad || has_overhang(well));
        let drops = if tries_tucks { Drops::ToRest } else { Drops::None };
        // Each with whether it takes the hold key.
        let mut choices = vec![(self.observation.falling, false)];
        if self.root.spare.is_some()
            && let Some(other) = self.observation.after_hold()
            && other.piece.kind() != self.observation.falling.piece.kind()
        {
            choices.push((other, true));
        }

        let mut placements = Vec::new();
        let mut nodes = Vec::new();
        for (falling, holds) in choices {
            let mut landings: Vec<Landing> = Reach::new(rules, well, *gravity, falling, drops).collect();
            if self.scorer.is_broad {
                landings = self.snuggest(landings);
            }
            for landing in landings {
                if let Some(mut node) = self.first_node(&landing.piece, landing.spin, landing.is_tucked) {
                    node.first = placements.len();
                    nodes.push(node);
                }
                placements.push(landing.placement(holds));
            }
        }
        (placements, nodes)
    }

    /// The node after the piece in hand, or the one that the hold brings, locks there; `None` if that loses.
    pub fn first_node(&self, piece: &Piece, spin: Option<Spin>, is_tucked: bool) -> Option<Node<N>> {
        let grid = self.scorer.grid;
        let kind = piece.kind();
        let mut field = self.root.field;
        for &cell in piece.cells() {
            grid.fill(&mut field, cell);
        }
        let spare = if self.root.spare == Some(kind) {
            Some(self.scorer.queue[0])
        } else {
            self.root.spare
        };
        let ([_, bottom, _], _) = piece.bounds();
        let lock = Lock {
            field,
            kind,
            spare,
            lowest_layer: bottom - grid.floor,
            spin,
            is_tucked,
        };
        self.scorer.after(&self.root, 0, lock)
    }

    /// The shortlist for the piece in hand.
    fn snuggest(&self, landings: Vec<Landing>) -> Vec<Landing> {
        let grid = self.scorer.grid;
        let snugness = Snugness::new(grid, &self.root.field);
        let mut shortlist = Shortlist::new(FIRST_SHORTLIST);
        for landing in landings {
            shortlist.offer(snugness.of(grid.cubes(&landing.piece)), landing);
        }
        shortlist.into_placements().collect()
    }

    /// Searches on from the nodes of the first ply, which come best first. Returns the merit of each first placement.
    pub fn merits(&self, mut nodes: Vec<Node<N>>, placements: usize, budget: usize) -> Vec<Merit> {
        let mut merits = vec![Merit::default(); placements];
        let mut budget_left = budget;
        for ply in 1..=self.plies() {
            // Worst first, so that each placement is left with its best node.
            for node in nodes.iter().rev() {
                merits[node.first] = Merit {
                    plies: ply,
                    worth: node.worth,
                };
            }
            // Once every node starts alike, looking further cannot change the answer.
            if ply == self.plies() || nodes.iter().all(|node| node.first == nodes[0].first) {
                break;
            }
            nodes = self.next_ply(&nodes, ply, &mut budget_left, placements);
        }
        merits
    }

    /// Extends the nodes by one piece, best first, until this ply's share of the budget is spent. `placements` is how
    /// many the first piece had.
    pub fn next_ply(&self, nodes: &[Node<N>], ply: usize, budget_left: &mut usize, placements: usize) -> Vec<Node<N>> {
        let budget = *budget_left / (self.plies() - ply);
        // The beam keeps half again as many nodes as the next ply's budget is likely to extend.
        let children_per_node = placements.max(30);
        let mut beam = Beam::new(1 + 3 * budget / (2 * children_per_node));
        let next = self.scorer.queue[ply];
        let mut spent = 0;
        for node in nodes {
            spent += self.extend(node, ply, next, node.spare, &mut beam);
            if let Some(spare) = node.spare
                && spare != next
            {
                spent += self.extend(node, ply, spare, Some(next), &mut beam);
            }
            if spent >= budget {
                break;
            }
        }
        *budget_left = budget_left.saturating_sub(spent);
        beam.take_best()
    }

    /// Offers the beam each placement of one kind, and returns how many there were.
    fn extend(&self, node: &Node<N>, ply: usize, kind: Kind, spare: Option<Kind>, beam: &mut Beam<N>) -> usize {
        let shape = &self.scorer.tables.shapes[kind as usize];
        let mut count = 0;
        let mut judge = |found: Move| {
            let lock = Lock {
                field: found.lock(node.field),
                kind,
                spare,
                lowest_layer: found.layer as i32,
                spin: found.spin,
                is_tucked: found.is_tucked,
            };
            if let Some(child) = self.scorer.after(node, ply, lock) {
                beam.offer(child);
            }
        };
        if self.scorer.is_broad {
            let snugness = Snugness::new(self.scorer.grid, &node.field);
            let mut shortlist = Shortlist::new(LATER_SHORTLIST);
            self.generator.each_move(&node.field, shape, |found| {
                shortlist.offer(snugness.of(found.cubes()), found);
                count += 1;
            });
            for found in shortlist.into_placements() {
                judge(found);
            }
        } else {
            self.generator.each_move(&node.field, shape, |found| {
                judge(found);
                count += 1;
            });
        }
        count
    }
}
