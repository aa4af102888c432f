//! The search's own move generator. It floods every layer of a column at once.

use twinwell_rules::{Kind, Spin};

use super::field::{Field, Grid, height, roof, union};
use super::shapes::{Pose, Shape, Turn};

/// Under this much open air, every pose can be brought over every column.
const CLEARANCE: i32 = 3;
/// The place of SRS's last kick among a turn's tries.
const LAST_KICK: usize = 4;

/// For each column, the layers at which a pose's corner can be.
type Places<const N: usize> = [u32; N];

/// The places of one pose in which a turn can end, which are those where a lock may be a spin.
#[derive(Clone, Copy)]
struct Turned<const N: usize> {
    by_any_kick: Places<N>,
    by_last_kick: Places<N>,
}

impl<const N: usize> Turned<N> {
    const NOWHERE: Self = Self {
        by_any_kick: [0; N],
        by_last_kick: [0; N],
    };
}

/// A place where a piece can rest.
#[derive(Clone, Copy)]
pub(super) struct Move<'a> {
    pub pose: &'a Pose,
    pub column: usize,
    pub layer: u32,
    pub spin: Option<Spin>,
    pub is_tucked: bool,
}

impl Move<'_> {
    /// Each cube's column and layer.
    pub fn cubes(&self) -> [(usize, u32); 4] {
        std::array::from_fn(|cube| {
            let (column, layer) = self.pose.cubes[cube];
            (self.column + column, self.layer + layer)
        })
    }

    pub fn lock<const N: usize>(&self, mut field: Field<N>) -> Field<N> {
        for (column, layer) in self.pose.cubes {
            field.0[self.column + column] |= (1 << layer) << self.layer;
        }
        field
    }
}

#[derive(Clone, Copy)]
pub(super) struct MoveGenerator<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub tucks: bool,
    pub spins: bool,
    pub immobile_spin: Option<Spin>,
    /// Whether a piece lands before the next key, so that it can only roll along the top of the stack.
    pub is_heavy: bool,
}

impl<const N: usize> MoveGenerator<'_, N> {
    /// Visits each resting place once, whichever pose fills it.
    pub fn each_move<'a>(&self, field: &Field<N>, shape: &'a Shape, mut visit: impl FnMut(Move<'a>)) {
        if self.grid.depth == 1 {
            self.each_flat_move(field, shape, visit);
            return;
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
        let mut free = [[0; N]; 4];
        for (index, pose) in poses.iter().enumerate() {
            free[index] = if pose.twin < index {
                free[pose.twin]
            } else {
                self.free(field, pose)
            };
        }
        let may_spin = self.spins && self.tucks && shape.kind == Kind::T;
        let is_open = height(union(&field.0)) + CLEARANCE <= self.grid.rim;
        let mut reached = [[0; N]; 4];
        let mut turned = [Turned::NOWHERE; 4];
        if !self.tucks {
            reached = free.each_ref().map(sky);
        } else if is_open && !self.is_heavy {
            // Every pose can be dropped down every column. Flooding finds more only under an overhang, or for a spin.
            reached = free.each_ref().map(sky);
            if may_spin || (0..poses.len()).any(|pose| has_unreached_rest(&free[pose], &reached[pose])) {
                self.flood(poses, &free, &mut reached, &mut turned);
            }
        } else {
            let spawn_layer = 1 << self.grid.rim.max(0);
            reached[0][shape.spawn_column] = self.fallen(spawn_layer, free[0][shape.spawn_column]);
            self.flood(poses, &free, &mut reached, &mut turned);
        }

        for (index, pose) in poses.iter().enumerate().rev() {
            if pose.twin < index {
                // Its places are visited as its twin's, which comes later in this loop.
                reached[pose.twin] = std::array::from_fn(|column| reached[pose.twin][column] | reached[index][column]);
                continue;
            }
            self.each_rest(pose, &free[index], &reached[index], &mut |mut found: Move<'a>| {
                let is_among = |places: &Places<N>| (places[found.column] >> found.layer) & 1 == 1;
                if may_spin && is_among(&turned[index].by_any_kick) {
                    found.spin = self.spin(field, &found, is_among(&turned[index].by_last_kick));
                }
                if found.spin.is_none() && self.immobile_spin.is_some() && is_immobile(&free[index], &found) {
                    found.spin = self.immobile_spin;
                }
                visit(found);
            });
        }
    }

    /// Visits each reached place that has no free one under it.
    fn each_rest<'a>(&self, pose: &'a Pose, free: &Places<N>, reached: &Places<N>, visit: &mut impl FnMut(Move<'a>)) {
        for column in 0..self.grid.columns {
            let mut rests = reached[column] & !(free[column] << 1);
            while rests != 0 {
                let layer = rests.trailing_zeros();
                rests &= rests - 1;
                let blocked_above = !free[column] >> layer;
                visit(Move {
                    pose,
                    column,
                    layer,
                    spin: None,
                    is_tucked: blocked_above != 0,
                });
            }
        }
    }

    /// The places in which a pose fits.
    fn free(&self, field: &Field<N>, pose: &Pose) -> Places<N> {
        let Grid { width, depth, .. } = *self.grid;
        let mut free = [0; N];
        for z in 0..depth.saturating_sub(pose.extent_z) {
            let first = z * width;
            let row = &mut free[first..first + width.saturating_sub(pose.extent_x)];
            for (x, places) in row.iter_mut().enumerate() {
                let mut blocked = 0;
                for (column, layer) in pose.cubes {
                    blocked |= field.0[first + x + column] >> layer;
                }
                *places = !blocked;
            }
        }
        free
    }

    /// Adds to `reached` all that moves and turns can reach, and to `turned` where those turns end.
    fn flood(&self, poses: &[Pose], free: &[Places<N>; 4], reached: &mut [Places<N>; 4], turned: &mut [Turned<N>; 4]) {
        // The places from which the turns have been tried.
        let mut tried = [[0; N]; 4];
        while let Some(from) = (0..poses.len()).find(|&pose| reached[pose] != tried[pose]) {
            self.spread(&free[from], &mut reached[from]);
            let untried: Places<N> = std::array::from_fn(|column| reached[from][column] & !tried[from][column]);
            tried[from] = reached[from];
            for turn in &poses[from].turns {
                self.turn(
                    turn,
                    &untried,
                    &free[turn.to],
                    &mut reached[turn.to],
                    &mut turned[turn.to],
                );
            }
        }
    }

    /// Makes one turn from all the places in `from`. The other arguments are those of the pose that it ends in.
    fn turn(&self, turn: &Turn, from: &Places<N>, free: &Places<N>, reached: &mut Places<N>, turned: &mut Turned<N>) {
        for (column, &layers) in from[..self.grid.width].iter().enumerate() {
            // The layers from which no kick has found room yet.
            let mut blocked = layers;
            for (kick, &(x, y)) in turn.kicks.iter().enumerate() {
                if blocked == 0 {
                    break;
                }
                let target = column.wrapping_add_signed(x as isize);
                if target >= N || free[target] == 0 {
                    continue;
                }
                let fits = lifted(blocked, y) & free[target];
                // A kick under the floor is blocked too. Over the top of the word there is only air.
                let under_the_floor = !lifted(u32::MAX, -y.min(0));
                blocked &= lifted(!free[target], -y) | under_the_floor;
                turned.by_any_kick[target] |= fits;
                if kick == LAST_KICK && turn.is_quarter {
                    turned.by_last_kick[target] |= fits;
                }
                if fits & !reached[target] != 0 {
                    reached[target] |= self.fallen(fits, free[target]);
                }
            }
        }
    }

    /// Adds all that sliding and falling can reach.
    fn spread(&self, free: &Places<N>, reached: &mut Places<N>) {
        let mut grew = true;
        while grew {
            grew = false;
            self.grid.each_pair_of_neighbours(|a, b| {
                for (from, to) in [(a, b), (b, a)] {
                    let entering = reached[from] & free[to] & !reached[to];
                    if entering == 0 {
                        continue;
                    }
                    let new = self.fallen(entering, free[to]) & !reached[to];
                    reached[to] |= new;
                    grew |= new != 0;
                }
            });
        }
    }

    /// These places and all that they can fall through, or for a heavy piece, only where they land.
    fn fallen(&self, places: u32, free: u32) -> u32 {
        // Each round falls twice as far as the one before, from the layers that have so long a run of air under them.
        let mut filled = places & free;
        let mut open = free;
        for shift in [1, 2, 4, 8, 16] {
            filled |= (filled >> shift) & open;
            open &= open >> shift;
        }
        if self.is_heavy { filled & !(free << 1) } else { filled }
    }

    /// The spin of a T that has been turned into this place.
    fn spin(&self, field: &Field<N>, found: &Move, by_last_kick: bool) -> Option<Spin> {
        let cell = |cube: usize| {
            let (column, layer) = found.pose.cubes[cube];
            ((found.column + column) as i32, (found.layer + layer) as i32)
        };
        // A T's first cube is its point, and its third is its centre.
        let (point_x, point_y) = cell(0);
        let (x, y) = cell(2);
        let mut filled_corners = 0;
        let mut filled_beside_point = 0;
        for (corner_x, corner_y) in [(x - 1, y - 1), (x - 1, y + 1), (x + 1, y - 1), (x + 1, y + 1)] {
            let is_outside = corner_y < 0 || !(0..self.grid.width as i32).contains(&corner_x);
            if is_outside || (field.0[corner_x as usize] >> corner_y.min(31)) & 1 == 1 {
                filled_corners += 1;
                if corner_x == point_x || corner_y == point_y {
                    filled_beside_point += 1;
                }
            }
        }
        if filled_corners < 3 {
            None
        } else if filled_beside_point == 2 || by_last_kick {
            Some(Spin::Full)
        } else {
            Some(Spin::Mini)
        }
    }
}

/// Whether a flat piece at rest has no room to either side or above. Only a turn can have put it there.
fn is_immobile<const N: usize>(free: &Places<N>, found: &Move) -> bool {
    let left = found.column.checked_sub(1).map_or(0, |column| free[column]);
    let right = free.get(found.column + 1).copied().unwrap_or(0);
    let above = free[found.column] >> 1;
    ((left | right | above) >> found.layer) & 1 == 0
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
    let unreached: Places<N> = std::array::from_fn(|column| free[column] & !reached[column]);
    union(&unreached) != 0
}

#[cfg(test)]
mod tests;
