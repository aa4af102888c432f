//! Where each well stands in the world.

use glam::{IVec3, Vec3, vec3};
use twinwell_render::{Aabb, Material};
use twinwell_rules::{Match, Piece};

use super::palette::{Colour, PLAYERS};
use crate::client::scene_frame::LooseCube;

/// Between two flat wells.
const WELL_GAP: f32 = 4.0;
/// How far the garbage meter stands from its well.
const METER_GAP: f32 = 0.6;

/// One well's place and size in the world, where a cube is one unit.
#[derive(Clone, Copy, Debug)]
pub struct WellGeometry {
    /// The bottom left back corner.
    pub origin: Vec3,
    /// Up to the rim.
    pub size: Vec3,
    /// The layers over the rim that stay in view.
    headroom: f32,
    /// Its player's.
    pub colour: Colour,
    /// The side of the well that has its garbage meter, which is toward the rival: -1 or 1 along x.
    meter_side: f32,
}

/// One of the four level edges round a well.
#[derive(Clone, Copy)]
pub struct Edge {
    pub start: Vec3,
    pub end: Vec3,
}

impl WellGeometry {
    /// Side by side along x, about the world's origin.
    pub fn for_each_well(round: &Match) -> Vec<Self> {
        let well = round.games()[0].well();
        let size = IVec3::new(well.width(), well.height(), well.depth()).as_vec3();
        // Volumetric wells stand further apart, so that one hides little of the other from the side.
        let gap = if round.rules().is_flat() {
            WELL_GAP
        } else {
            WELL_GAP + size.z / 2.0
        };
        let middle = (round.games().len() - 1) as f32 / 2.0;
        let place = |player: usize| {
            let centre_x = (player as f32 - middle) * (size.x + gap);
            Self {
                origin: vec3(centre_x - size.x / 2.0, 0.0, -size.z / 2.0),
                size,
                headroom: round.rules().spawn_room() as f32 + 0.3,
                colour: PLAYERS[player],
                meter_side: if player == 0 { 1.0 } else { -1.0 },
            }
        };
        (0..round.games().len()).map(place).collect()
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

    pub fn cube_at(&self, cell: [i32; 3], material: Material) -> LooseCube {
        LooseCube::new(self.centre_of(cell), material)
    }

    pub fn centroid_of(&self, piece: &Piece) -> Vec3 {
        let sum: Vec3 = piece.cells().iter().map(|&cell| self.centre_of(cell)).sum();
        sum / piece.cells().len() as f32
    }

    /// A point on the well's upright axis.
    pub fn axis_at(&self, y: f32) -> Vec3 {
        self.origin + (self.size / 2.0).with_y(y)
    }

    /// A point on the garbage meter.
    pub fn meter_at(&self, y: f32) -> Vec3 {
        self.axis_at(y) + Vec3::X * self.meter_side * (self.size.x / 2.0 + METER_GAP)
    }

    /// The back, right, front and left edges at height `y`, this far outside the walls. Each ends where the next starts.
    pub fn edges(&self, y: f32, outset: f32) -> [Edge; 4] {
        let half_size = self.size / 2.0 + outset;
        let corner = |x: f32, z: f32| self.axis_at(y) + half_size * vec3(x, 0.0, z);
        let corners = [
            corner(-1.0, -1.0),
            corner(1.0, -1.0),
            corner(1.0, 1.0),
            corner(-1.0, 1.0),
        ];
        std::array::from_fn(|side| Edge {
            start: corners[side],
            end: corners[(side + 1) % 4],
        })
    }
}

impl Edge {
    /// From its start to its end.
    pub fn span(self) -> Vec3 {
        self.end - self.start
    }

    /// The normal of its wall, pointing away from the well.
    pub fn outward(self) -> Vec3 {
        Vec3::Y.cross(self.span()).normalize()
    }

    /// Whether its wall is between the eye and the stack.
    pub fn faces(self, eye: Vec3) -> bool {
        self.outward().dot(eye - self.start) > 0.0
    }
}
