//! Weighing a placement that was played against the best that the search finds.

use std::cmp::Reverse;

use twinwell_rules::{Piece, Spin};

use super::field::{Field, Grid, height, roof, union};
use super::lookahead::Lookahead;
use super::node::{Node, ROW_OF_ATTACK};
use super::{Search, slots};
use crate::observation::Observation;
use crate::verdict::{Reason, Verdict};

/// The loss of a placement that ends the game when another would not, in hundredths of a row. No loss is greater.
const FATAL_LOSS: i64 = 2000;
/// A smaller loss is within the search's own error.
const LEAST_LOSS: i64 = 30;

impl Search {
    /// `N` is at least the number of the well's columns.
    pub(super) fn weigh<const N: usize>(
        &mut self,
        observation: &Observation,
        piece: Piece,
        spin: Option<Spin>,
        hole_loss: i64,
    ) -> Verdict {
        self.with_lookahead::<N, _>(observation, |lookahead, _| lookahead.weigh(piece, spin, hole_loss))
    }
}

impl<const N: usize> Lookahead<'_, N> {
    fn weigh(&self, piece: Piece, spin: Option<Spin>, hole_loss: i64) -> Verdict {
        let (placements, mut nodes) = self.first_ply();
        nodes.sort_by_key(|node| Reverse(node.worth));
        let budget = self.profile.nodes as usize;
        let merits = self.merits(nodes.clone(), placements.len(), budget);
        // With no node, every placement loses.
        let Some(&best) = nodes.iter().min_by_key(|node| Reverse(merits[node.first])) else {
            return Verdict::BEST;
        };
        let better = placements[best.first];
        let is_the_best = better.piece.fills_same_cells(&piece) && (better.spin == spin || spin.is_some());
        if is_the_best || placements.len() == 1 {
            return Verdict::BEST;
        }

        // A beam drops most placements early, so each of the two gets a search of its own. The player's is the
        // larger, for the benefit of the doubt.
        let follow_up = |node: Node<N>| self.best_line(node, 3 * budget / 4, placements.len());
        let played = self.first_node(&piece, spin, false);
        let (best_plies, best_end) = self.best_line(best, budget / 4, placements.len());
        let (loss, reason) = match played.zip(played.map(follow_up)) {
            Some((_, (plies, _))) if plies > best_plies => return Verdict::BEST,
            Some((played, (plies, end))) if plies == best_plies => {
                let misses_emptying = best_end.has_emptied && !end.has_emptied && self.scorer.tables.rewards_emptying;
                let reason = self.reason(&played, spin, &best, better.spin, misses_emptying);
                let holes = if end.has_emptied {
                    0
                } else {
                    self.needless_holes(&played, &best)
                };
                let loss = best_end.worth - end.worth + hole_loss * i64::from(holes);
                (loss.min(FATAL_LOSS), reason)
            }
            _ => (FATAL_LOSS, Reason::ToppedOut),
        };
        if loss < LEAST_LOSS {
            return Verdict::BEST;
        }
        Verdict {
            loss: loss as f64 / f64::from(ROW_OF_ATTACK),
            better: Some((better, reason)),
        }
    }

    /// How many pieces can be placed from one node on, and the best node after that many.
    fn best_line(&self, first: Node<N>, budget: usize, placements: usize) -> (usize, Node<N>) {
        let mut nodes = vec![first];
        let mut budget_left = budget;
        for ply in 1..self.plies() {
            let children = self.next_ply(&nodes, ply, &mut budget_left, placements);
            if children.is_empty() {
                return (ply, nodes[0]);
            }
            nodes = children;
        }
        (self.plies(), nodes[0])
    }

    /// The lines that a T-spin could clear there.
    fn slot_lines(&self, node: &Node<N>) -> u32 {
        if self.scorer.wants_spins {
            slots::lines_of_slot(self.scorer.grid, &node.field)
        } else {
            0
        }
    }

    /// The new holes that the best placement does without. The roof of a new slot makes none.
    fn needless_holes(&self, played: &Node<N>, best: &Node<N>) -> u32 {
        if self.slot_lines(played) >= 2 && self.slot_lines(&self.root) < 2 {
            return 0;
        }
        let holes = |node: &Node<N>| Outlook::of(self.scorer.grid, &node.field).holes;
        holes(played).saturating_sub(holes(best).max(holes(&self.root)))
    }

    /// The plainest way in which the stack that was played is worse than the other.
    fn reason(
        &self,
        played: &Node<N>,
        played_spin: Option<Spin>,
        best: &Node<N>,
        best_spin: Option<Spin>,
        misses_emptying: bool,
    ) -> Reason {
        let grid = self.scorer.grid;
        let before = Outlook::of(grid, &self.root.field);
        let own = Outlook::of(grid, &played.field);
        let other = Outlook::of(grid, &best.field);
        let lines = |node: &Node<N>| node.lines.into();
        let slot_lines = |node: &Node<N>| self.slot_lines(node);
        let clears_more = best.lines > played.lines;
        let covers_more = own.cover > other.cover && own.cover > before.cover;

        if other.top == 0 && own.top > 0 {
            Reason::MissedAllClear
        } else if best.lines > 0 && best_spin.is_some() && played_spin.is_none() {
            Reason::MissedSpin { lines: lines(best) }
        } else if best.lines >= 4 && clears_more {
            Reason::MissedClear { lines: lines(best) }
        } else if self.needless_holes(played, best) > 0 || (own.holes > before.holes && covers_more) {
            Reason::BuriedHoles {
                holes: own.holes - before.holes,
            }
        } else if slot_lines(&self.root) >= 2 && slot_lines(best) >= 2 && slot_lines(played) < 2 {
            Reason::SpoiltSlot
        } else if misses_emptying {
            Reason::MissedWayToAllClear
        } else if clears_more {
            Reason::MissedClear { lines: lines(best) }
        } else if best.chained && !played.chained {
            Reason::BrokeBackToBack
        } else if covers_more {
            Reason::CoveredHole
        } else if slot_lines(best) >= 2 && slot_lines(played) < 2 {
            Reason::MissedSlot
        } else if played.lines > best.lines && played_spin.is_none() && !self.observation.mode.is_race() {
            Reason::ClearedEarly
        } else if own.top >= other.top + 2 {
            Reason::StackedHigh
        } else if own.bumpiness >= other.bumpiness + 2 {
            Reason::RoughSurface
        } else {
            Reason::WorseForTheQueue
        }
    }
}

/// What a player sees at a glance in a stack.
struct Outlook {
    top: i32,
    holes: u32,
    /// The cubes that lie over holes.
    cover: u32,
    /// The sum of the steps between neighbouring columns.
    bumpiness: u32,
}

impl Outlook {
    fn of<const N: usize>(grid: &Grid<N>, Field(columns): &Field<N>) -> Self {
        let mut outlook = Self {
            top: height(union(columns)),
            holes: 0,
            cover: 0,
            bumpiness: 0,
        };
        for &column in columns {
            let holes = roof(column) & !column;
            if holes != 0 {
                outlook.holes += holes.count_ones();
                outlook.cover += (column & !roof(holes)).count_ones();
            }
        }
        grid.each_pair_of_neighbours(|a, b| outlook.bumpiness += height(columns[a]).abs_diff(height(columns[b])));
        outlook
    }
}
