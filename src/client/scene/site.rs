//! Where each well stands in the world.

use glam::{IVec3, Vec3, vec3};
use twinwell_rules::{Match, Piece, Well};

use super::lens::Aabb;
use super::palette::{Colour, PLAYERS};

/// How far the garbage meter stands from its well.
const METER_GAP: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The bottom left back corner.
    pub origin: Vec3,
    /// Up to the rim.
    pub size: Vec3,
    /// The layers over the rim that stay in view.
    headroom: f32,
    pub colour: Colour,
    /// The side of the well that has its garbage meter, which is toward the rival: -1 or 1 along x.
    pub meter_side: f32,
}

impl Site {
    /// Side by side along x, about the world's origin.
    pub fn for_each_well(round: &Match) -> Vec<Self> {
        let well = round.games()[0].well();
        let size = IVec3::new(well.width(), well.height(), well.depth()).as_vec3();
        // Volumetric wells stand further apart, so that one hides little of the other from the side.
        let pitch = size.x
            + if round.rules().is_flat() {
                4.0
            } else {
                4.0 + size.z / 2.0
            };
        let middle = (round.games().len() - 1) as f32 / 2.0;
        let site = |player: usize| Self {
            origin: vec3((player as f32 - middle) * pitch - size.x / 2.0, 0.0, -size.z / 2.0),
            size,
            headroom: round.rules().spawn_room() as f32 + 0.3,
            colour: PLAYERS[player],
            meter_side: if player == 0 { 1.0 } else { -1.0 },
        };
        (0..round.games().len()).map(site).collect()
    }

    pub fn is_flat(&self) -> bool {
        self.size.z == 1.0
    }

    /// What the camera must keep in view.
    pub fn bounds(&self) -> Aabb {
        Aabb {
            low: self.origin - 0.25,
            high: self.origin + self.size + vec3(0.25, self.headroom, 0.25),
        }
    }

    pub fn centre_of(&self, cell: [i32; 3]) -> Vec3 {
        self.origin + IVec3::from(cell).as_vec3() + 0.5
    }

    pub fn middle_of(&self, piece: &Piece) -> Vec3 {
        piece.cells().iter().map(|&cell| self.centre_of(cell)).sum::<Vec3>() / piece.cells().len() as f32
    }

    /// A point on the well's upright axis.
    pub fn axis_at(&self, y: f32) -> Vec3 {
        self.origin + (self.size / 2.0).with_y(y)
    }

    pub fn meter_at(&self, y: f32) -> Vec3 {
        self.axis_at(y) + Vec3::X * self.meter_side * (self.size.x / 2.0 + METER_GAP)
    }

    /// The corners of the level at height `y`, going round, this far outside the walls.
    pub fn ring(&self, y: f32, outset: f32) -> [Vec3; 4] {
        let half = self.size / 2.0 + outset;
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| self.axis_at(y) + half * vec3(x, 0.0, z))
    }
}

/// For each layer of the stack, the empty cells that have a cube somewhere above them, as in `Well::filled`.
pub fn buried_holes(well: &Well) -> Vec<u128> {
    let mut covered = 0;
    let mut holes = well.filled().to_vec();
    for layer in holes.iter_mut().rev() {
        covered |= *layer;
        *layer = covered & !*layer;
    }
    holes
}

/// Whether the stack, with the garbage that is coming, is near the rim.
pub fn is_in_danger(game: &twinwell_rules::Game) -> bool {
    let well = game.well();
    game.active().is_some() && (well.filled().len() as u64 + u64::from(game.pending())) * 5 >= well.height() as u64 * 4
}
