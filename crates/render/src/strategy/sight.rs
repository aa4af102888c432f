//! Which faces of a grid's cubes can be seen from outside it, and from which sides.
//!
//! A line of sight never turns back along an axis. So a face is hidden from a viewer unless a path of empty cells leads
//! from it out of the grid with every step toward that viewer's side. There are eight such sides, the *octants*.
//! An octant's bits are x, y and z, each set if the viewer is on the positive side.

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::layer_bits::{LayerBits, solid_layers};
use crate::{Aabb, Error, StrategyName, VoxelGrid};

pub(super) struct Sight {
    pub bits: LayerBits,
    pub solid: Vec<u128>,
    /// For each octant, the empty cells from which such a path leads out.
    open: [Vec<u128>; 8],
}

impl Sight {
    /// Fails, in the name of `strategy`, if a layer does not fit a word.
    pub(super) fn new(grid: &VoxelGrid, strategy: StrategyName) -> Result<Self, Error> {
        let bits = LayerBits::new(grid, strategy)?;
        let solid = solid_layers(grid);
        let open = std::array::from_fn(|octant| open_cells(bits, &solid, octant));
        Ok(Self { bits, solid, open })
    }

    /// The cubes of a layer whose face across this axis may be seen from this octant.
    pub(super) fn seen(&self, y: usize, octant: usize, axis: usize) -> u128 {
        self.solid[y] & self.bits.beside(&self.open[octant], y, face_toward(octant, axis))
    }

    /// The cubes of a layer of which this face may be seen from anywhere.
    pub(super) fn seen_from_any(&self, y: usize, face: usize) -> u128 {
        let octants = octants_of(face);
        octants
            .iter()
            .fold(0, |all, &octant| all | self.seen(y, octant, face / 2))
    }
}

/// Of the two faces across an axis, the one on this octant's side. Faces are numbered -x, +x, -y, +y, -z, +z.
pub(super) fn face_toward(octant: usize, axis: usize) -> usize {
    2 * axis + (octant >> axis & 1)
}

/// The four octants that are on this face's side.
pub(super) fn octants_of(face: usize) -> [usize; 4] {
    let axis = face / 2;
    [0, 1, 2, 3].map(|rest| (face & 1) << axis | (rest & 1) << ((axis + 1) % 3) | (rest >> 1) << ((axis + 2) % 3))
}

/// For each face, whether it is turned toward the viewer anywhere in this box. `viewer` is [`Camera::viewer`](crate::Camera).
pub(super) fn facing(viewer: Vec4, bounds: Aabb) -> [bool; 6] {
    let to_viewer = |point: Vec3| viewer.xyz() - point * viewer.w;
    std::array::from_fn(|face| match face % 2 {
        0 => to_viewer(bounds.high)[face / 2] < 0.0,
        _ => to_viewer(bounds.low)[face / 2] >= 0.0,
    })
}

fn open_cells(bits: LayerBits, solid: &[u128], octant: usize) -> Vec<u128> {
    let [x_face, y_face, z_face] = [0, 1, 2].map(|axis| face_toward(octant, axis));
    let mut open = vec![0; solid.len()];
    for step in 0..solid.len() {
        // The layers nearest to the viewer come first, since the others depend on them.
        let y = if y_face % 2 == 1 { solid.len() - 1 - step } else { step };
        loop {
            let beside_open =
                bits.beside(&open, y, x_face) | bits.beside(&open, y, y_face) | bits.beside(&open, y, z_face);
            let reached = beside_open & !solid[y];
            if reached == open[y] {
                break;
            }
            open[y] = reached;
        }
    }
    open
}
