//! The X-ray: the stack with every cube that hides a hole cut away, and a solid mark in each hole.

use glam::{IVec3, Vec3, vec3};
use twinwell_rules::Well;

use super::aids::hole_mark;
use super::analysis::{buried_holes, cells_of};
use super::geometry::WellGeometry;
use super::palette::{Style, blend, cover};
use crate::client::scene_frame::{Pane, View};

/// What is left of the stack is this much darker, so that the marks stand out.
const DIMMING: f32 = 0.45;
const SHADE: [u8; 3] = [10, 12, 30];
/// A line of sight is followed in steps of this length.
const STEP: f32 = 0.25;
/// Lines of sight start from these points of a hole, so that the whole of its mark shows.
const SIGHT_STARTS: [Vec3; 5] = [
    Vec3::ZERO,
    vec3(-0.2, 0.0, -0.2),
    vec3(0.2, 0.0, -0.2),
    vec3(-0.2, 0.0, 0.2),
    vec3(0.2, 0.0, 0.2),
];

pub fn draw(view: &mut View, geometry: &WellGeometry, well: &Well, style: Style) {
    let holes = cells_of(&buried_holes(well), well);
    let cut = Cut::to_show(&holes, view.camera.eye() - geometry.origin, well);
    for (cell, cube) in well.cubes() {
        if cut.keeps(cell) && cut.exposes(cell, well) {
            let mut material = style.locked(geometry.is_flat(), cell[1], cube.kind, cube.item);
            material.colour = blend(material.colour, SHADE, DIMMING);
            view.cubes.push(geometry.cube_at(cell, material));
        }
    }
    for &hole in &holes {
        view.cubes.push(hole_mark(geometry.centre_of(hole), 1.0));
        // A tile under the mark says which cell and which layer it is in.
        let corner = geometry.centre_of(hole) - vec3(0.44, 0.48, 0.44);
        let tint = cover(style.layer(hole[1]).colour, 0.75);
        view.panes.push(Pane::new(corner, Vec3::X * 0.88, Vec3::Z * 0.88, tint));
    }
}

/// The height to which each column is left standing, so that no cube hangs over the cut.
struct Cut {
    heights: Vec<i32>,
    width: i32,
}

impl Cut {
    /// `eye` is measured from the well's corner.
    fn to_show(holes: &[[i32; 3]], eye: Vec3, well: &Well) -> Self {
        let size = IVec3::new(well.width(), well.filled().len() as i32, well.depth());
        let mut cut = Self {
            heights: vec![size.y; (size.x * size.z) as usize],
            width: size.x,
        };
        for &hole in holes {
            for start in SIGHT_STARTS {
                let mut point = IVec3::from(hole).as_vec3() + 0.5 + start;
                let step = (eye - point).normalize() * STEP;
                while point.cmpge(Vec3::ZERO).all() && point.cmplt(size.as_vec3()).all() {
                    let cell = point.as_ivec3();
                    let height = &mut cut.heights[(cell.z * size.x + cell.x) as usize];
                    *height = cell.y.min(*height);
                    point += step;
                }
            }
        }
        cut
    }

    /// The cell must be in the well.
    fn keeps(&self, [x, y, z]: [i32; 3]) -> bool {
        y < self.heights[(z * self.width + x) as usize]
    }

    /// Whether a cube has a face that could be seen. Leaving out the rest keeps a full pit cheap to draw.
    fn exposes(&self, cell: [i32; 3], well: &Well) -> bool {
        let is_open = |direction: IVec3| {
            let next = IVec3::from(cell) + direction;
            let is_inside = (0..well.width()).contains(&next.x) && (0..well.depth()).contains(&next.z);
            !is_inside || well.is_free(next.into()) || !self.keeps(next.into())
        };
        [IVec3::X, IVec3::NEG_X, IVec3::Y, IVec3::Z, IVec3::NEG_Z]
            .into_iter()
            .any(is_open)
    }
}
