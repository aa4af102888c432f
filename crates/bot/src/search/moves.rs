//! The search's own move generator. It floods every layer of a column at once.

use twinwell_rules::{Kind, Spin};

use super::field::{Field, Grid, height, roof};
use super::shapes::{Pose, Shape};

/// Under this much open air, every pose can be brought over every column.
const CLEARANCE: i32 = 3;
/// The place of SRS's last kick among a turn's tries.
const LAST_KICK: usize = 4;

/// For each column, the layers at which a pose's corner can be.
type Places<const N: usize> = [u32; N];

#[derive(Clone, Copy)]
pub(super) struct Move<'a> {
    pub pose: &'a Pose,
    pub column: usize,
    pub layer: u32,
    pub spin: Option<Spin>,
    pub is_tucked: bool,
}

impl Move<'_> {
    pub fn lock<const N: usize>(&self, mut field: Field<N>) -> Field<N> {
        for (column, layer) in self.pose.cubes {
            field.0[self.column + column] |= 1 << layer << self.layer;
        }
        field
    }
}

#[derive(Clone, Copy)]
pub(super) struct Generator<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub tucks: bool,
    pub spins: bool,
    /// Whether a piece lands before the next key, so that it can only roll along the top of the stack.
    pub is_heavy: bool,
}

impl<const N: usize> Generator<'_, N> {
    /// Visits each resting place once, whichever pose fills it.
    pub fn each_move<'a>(&self, field: &Field<N>, shape: &'a Shape, mut visit: impl FnMut(Move<'a>)) {
        if self.grid.depth == 1 {
            return self.each_flat_move(field, shape, visit);
        }
        for pose in &shape.poses {
            let free = self.free(field, pose);
            let mut reached = sky(&free);
            if self.tucks && has_unreached_rest(&free, &reached) {
                self.spread(&free, &mut reached);
            }
            self.each_rest(pose, &free, &reached, &mut visit);
        }
    }

    fn each_flat_move<'a>(&self, field: &Field<N>, shape: &'a Shape, mut visit: impl FnMut(Move<'a>)) {
        let poses = &shape.poses[..shape.poses.len().min(4)];
        let (mut free, mut reached) = ([[0; N]; 4], [[0; N]; 4]);
        for (index, pose) in poses.iter().enumerate() {
            free[index] = if pose.twin < index {
                free[pose.twin]
            } else {
                self.free(field, pose)
            };
        }
        let may_spin = self.spins && self.tucks && shape.kind == Kind::T;
        let is_open = height(field.0.iter().fold(0, |all, column| all | column)) + CLEARANCE <= self.grid.rim;
        let needs_flood = if !self.tucks || (is_open && !self.is_heavy) {
            reached = free.each_ref().map(sky);
            self.tucks && (may_spin || (0..poses.len()).any(|pose| has_unreached_rest(&free[pose], &reached[pose])))
        } else {
            let (column, spawn) = (shape.spawn_column, 1 << self.grid.rim.max(0));
            reached[0][column] = self.fallen(spawn, free[0][column]);
            true
        };
        let turned = if needs_flood {
            self.flood(poses, &free, &mut reached)
        } else {
            [[[0; N]; 2]; 4]
        };
        for (index, pose) in poses.iter().enumerate().rev() {
            if pose.twin < index {
                reached[pose.twin] = std::array::from_fn(|column| reached[pose.twin][column] | reached[index][column]);
                continue;
            }
            self.each_rest(pose, &free[index], &reached[index], &mut |mut found: Move<'a>| {
                let [at_all, by_last_kick] = [0, 1].map(|how| turned[index][how][found.column] >> found.layer & 1 == 1);
                if may_spin && at_all {
                    found.spin = self.spin(field, &found, by_last_kick);
                }
                visit(found);
            });
        }
    }

    fn each_rest<'a>(&self, pose: &'a Pose, free: &Places<N>, reached: &Places<N>, visit: &mut impl FnMut(Move<'a>)) {
        for column in 0..self.grid.columns {
            let mut rests = reached[column] & !(free[column] << 1);
            while rests != 0 {
                let layer = rests.trailing_zeros();
                rests &= rests - 1;
                visit(Move {
                    pose,
                    column,
                    layer,
                    spin: None,
                    is_tucked: !free[column] >> layer != 0,
                });
            }
        }
    }

    fn free(&self, field: &Field<N>, pose: &Pose) -> Places<N> {
        let Grid { width, depth, .. } = *self.grid;
        let mut free = [0; N];
        for z in 0..depth.saturating_sub(pose.extent.1) {
            let row = z * width..z * width + width.saturating_sub(pose.extent.0);
            for (corner, places) in row.clone().zip(&mut free[row]) {
                *places = !pose.cubes.iter().fold(0, |blocked, &(column, layer)| {
                    blocked | field.0[corner + column] >> layer
                });
            }
        }
        free
    }

    /// Adds all that moves and turns can reach. Returns, for each pose, the places that a turn ends in, and those of
    /// them that the last kick does.
    fn flood(&self, poses: &[Pose], free: &[Places<N>; 4], reached: &mut [Places<N>; 4]) -> [[Places<N>; 2]; 4] {
        let (mut turned, mut tried) = ([[[0; N]; 2]; 4], [[0; N]; 4]);
        while let Some(from) = (0..poses.len()).find(|&pose| reached[pose] != tried[pose]) {
            self.spread(&free[from], &mut reached[from]);
            let before = std::mem::replace(&mut tried[from], reached[from]);
            for (turn, column) in poses[from]
                .turns
                .iter()
                .flat_map(|turn| (0..self.grid.width).map(move |column| (turn, column)))
            {
                let mut blocked = tried[from][column] & !before[column];
                for (kick, &(x, y)) in turn.kicks.iter().enumerate() {
                    let target = column.wrapping_add_signed(x as isize);
                    if blocked == 0 {
                        break;
                    } else if let Some(&free) = free[turn.to].get(target) {
                        // Over the top of the word there is only air.
                        let fits = lifted(blocked, y) & free;
                        blocked &= if free == 0 {
                            u32::MAX
                        } else {
                            lifted(!free, -y) | !lifted(u32::MAX, -y.min(0))
                        };
                        turned[turn.to][0][target] |= fits;
                        turned[turn.to][1][target] |= if kick == LAST_KICK && turn.is_quarter { fits } else { 0 };
                        if fits & !reached[turn.to][target] != 0 {
                            reached[turn.to][target] |= self.fallen(fits, free);
                        }
                    }
                }
            }
        }
        turned
    }

    /// Adds all that sliding and falling can reach.
    fn spread(&self, free: &Places<N>, reached: &mut Places<N>) {
        let Grid {
            width,
            columns,
            ref has_right,
            ..
        } = *self.grid;
        let mut grew = true;
        while std::mem::take(&mut grew) {
            let mut join = |a: usize, b: usize| {
                for (from, to) in [(a, b), (b, a)] {
                    let entering = reached[from] & free[to] & !reached[to];
                    if entering != 0 && self.fallen(entering, free[to]) & !reached[to] != 0 {
                        reached[to] |= self.fallen(entering, free[to]);
                        grew = true;
                    }
                }
            };
            (0..columns - 1)
                .filter(|&column| has_right[column] != 0)
                .for_each(|column| join(column, column + 1));
            (width..columns).for_each(|column| join(column - width, column));
        }
    }

    /// These places and all that they can fall through, or for a heavy piece, only where they land.
    fn fallen(&self, places: u32, free: u32) -> u32 {
        let (mut filled, mut open) = (places & free, free);
        for shift in [1, 2, 4, 8, 16] {
            filled |= filled >> shift & open;
            open &= open >> shift;
        }
        if self.is_heavy { filled & !(free << 1) } else { filled }
    }

    /// A T's first cube is its point, and its third is its centre.
    fn spin(&self, field: &Field<N>, found: &Move, by_last_kick: bool) -> Option<Spin> {
        let cell = |index: usize| found.pose.cubes[index];
        let [point, centre] = [0, 2]
            .map(cell)
            .map(|(x, y)| ((found.column + x) as i32, (found.layer + y) as i32));
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(x, y)| (centre.0 + x, centre.1 + y));
        let is_filled = |&(x, y): &(i32, i32)| {
            y < 0 || !(0..self.grid.width as i32).contains(&x) || lifted(field.0[x as usize], -y.min(31)) & 1 == 1
        };
        let filled = corners.into_iter().filter(is_filled);
        let beside_point = filled
            .clone()
            .filter(|corner| corner.0 == point.0 || corner.1 == point.1)
            .count();
        (filled.count() >= 3).then_some(if beside_point == 2 || by_last_kick {
            Spin::Full
        } else {
            Spin::Mini
        })
    }
}

fn lifted(places: u32, layers: i32) -> u32 {
    if layers >= 0 {
        places << layers
    } else {
        places >> -layers
    }
}

/// The places that a piece falls through from above.
fn sky<const N: usize>(free: &Places<N>) -> Places<N> {
    free.map(|free| !roof(!free))
}

fn has_unreached_rest<const N: usize>(free: &Places<N>, reached: &Places<N>) -> bool {
    (0..N).fold(0, |any, column| any | free[column] & !reached[column]) != 0
}
