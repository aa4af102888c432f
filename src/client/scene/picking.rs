//! From a point of the picture to a column or a cell of a well, and back.

use glam::{IVec3, UVec2, Vec2, Vec3, vec2, vec3};
use twinwell_game::steering::Column;
use twinwell_render::Camera;
use twinwell_rules::Well;

use super::{Layout, Scene, project};

/// A pointer that overshoots the walls by up to this many cells still means the nearest column.
const MARGIN: f32 = 1.5;
/// Steps back from a surface into the air in front of it.
const HAIR: f32 = 0.001;

/// What a point of the picture is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointed {
    pub cube: Option<[i32; 3]>,
    /// The empty cell in front of that cube, or on the floor. In a flat well, the empty cell that is pointed at.
    pub free: Option<[i32; 3]>,
}

struct Ray {
    start: Vec3,
    /// One unit long.
    direction: Vec3,
}

impl Scene {
    /// The column that a point of the layout is on; `None` if it is well clear of that player's well.
    ///
    /// The point's ray stops at the stack, the floor or a far wall. The column is the one that it was passing through
    /// then, so pointing at the side of a pit means that pit, even if its bottom is hidden.
    pub fn column_at(&self, layout: &Layout, player: usize, well: &Well, point: Vec2) -> Option<Column> {
        let geometry = &self.wells[player].geometry;
        let mut ray = Ray::through(&layout.panels.get(player)?.camera, layout, point);
        ray.start -= geometry.origin;

        let margin = vec3(MARGIN, 0.0, MARGIN);
        let air = Vec3::Y * (geometry.bounds().high.y - geometry.size.y);
        let (_, leaves_margin) = ray.crossing(-margin, geometry.size + air + margin)?;
        let mut distance = match ray.crossing(Vec3::ZERO, geometry.size + air) {
            Some((_, leaves_well)) => leaves_well,
            None => leaves_margin,
        };
        if geometry.is_flat() {
            // A flat well is pointed at as a picture is.
            distance = (0.5 - ray.start.z) / ray.direction.z;
        } else if let Some(to_stack) = ray.distance_to_stack(well) {
            distance = distance.min(to_stack);
        }
        let [x, _, z] = ray.cell_at(distance - HAIR);
        Some([x.clamp(0, well.width() - 1), z.clamp(0, well.depth() - 1)])
    }

    /// What a point of the layout is on in the first well.
    pub fn cells_at(&self, layout: &Layout, well: &Well, point: Vec2) -> Option<Pointed> {
        let only_if_free = |cell: [i32; 3]| well.is_free(cell).then_some(cell);
        if self.geometry(0).is_flat() {
            let cell = self.cell_in_layer(layout, 0, 0.0, point)?;
            return Some(Pointed {
                cube: (!well.is_free(cell)).then_some(cell),
                free: only_if_free(cell),
            });
        }
        let ray = self.ray_in_first_well(layout, point)?;
        let hits = well.cubes().filter_map(|(cell, _)| {
            let low = IVec3::from(cell).as_vec3();
            let (enters, _) = ray.crossing(low, low + 1.0)?;
            Some((enters, cell))
        });
        let Some((distance, cube)) = hits.min_by(|(one, _), (other, _)| one.total_cmp(other)) else {
            return Some(Pointed {
                cube: None,
                free: self.cell_in_layer(layout, 0, 0.0, point),
            });
        };
        Some(Pointed {
            cube: Some(cube),
            free: only_if_free(ray.cell_at(distance - HAIR)),
        })
    }

    /// The cell of the first well in which a point's ray meets a layer, this far above the layer's floor. A flat well is
    /// met at its face, whatever the layer.
    pub fn cell_in_layer(&self, layout: &Layout, layer: i32, height: f32, point: Vec2) -> Option<[i32; 3]> {
        let geometry = self.geometry(0);
        let ray = self.ray_in_first_well(layout, point)?;
        let cell = if geometry.is_flat() {
            let face = if ray.direction.z < 0.0 { 1.0 } else { 0.0 };
            let [x, y, _] = ray.cell_at((face - ray.start.z) / ray.direction.z);
            [x, y, 0]
        } else {
            let [x, _, z] = ray.cell_at((layer as f32 + height - ray.start.y) / ray.direction.y);
            [x, layer, z]
        };
        let room = geometry.size.with_y(geometry.bounds().high.y.ceil()).as_ivec3();
        let is_inside = IVec3::from(cell).cmpge(IVec3::ZERO).all() && IVec3::from(cell).cmplt(room).all();
        is_inside.then_some(cell)
    }

    /// In cells from the well's corner.
    fn ray_in_first_well(&self, layout: &Layout, point: Vec2) -> Option<Ray> {
        let mut ray = Ray::through(&layout.panels.first()?.camera, layout, point);
        ray.start -= self.geometry(0).origin;
        Some(ray)
    }

    /// The corners of the square on top of a column, as points of the layout.
    pub fn column_top(&self, layout: &Layout, player: usize, well: &Well, column: Column) -> [Vec2; 4] {
        let camera = &layout.panels[player].camera;
        let [x, z] = column;
        let least = self.wells[player].geometry.origin + vec3(x as f32, height_of(well, column), z as f32);
        [Vec3::ZERO, Vec3::X, Vec3::X + Vec3::Z, Vec3::Z]
            .map(|corner| project(camera, least + corner) / layout.pixels_per_point)
    }
}

impl Ray {
    /// The viewport transform and the camera's matrix, undone for two depths.
    fn through(camera: &Camera, layout: &Layout, point: Vec2) -> Self {
        let viewport = camera.viewport();
        let window = vec2(point.x, layout.size.y - point.y) * layout.pixels_per_point;
        let share = (window - UVec2::from(viewport.corner).as_vec2()) / UVec2::from(viewport.size).as_vec2();
        let ndc = 2.0 * share - 1.0;
        let world_from_clip = camera.clip_from_world().inverse();
        let start = world_from_clip.project_point3(ndc.extend(-1.0));
        let further = world_from_clip.project_point3(ndc.extend(0.5));
        Self {
            start,
            direction: (further - start).normalize_or_zero(),
        }
    }

    fn cell_at(&self, distance: f32) -> [i32; 3] {
        (self.start + self.direction * distance).floor().as_ivec3().into()
    }

    /// The distances at which it enters and leaves a box, by the slab method; `None` if it misses.
    fn crossing(&self, low: Vec3, high: Vec3) -> Option<(f32, f32)> {
        let to_low = (low - self.start) / self.direction;
        let to_high = (high - self.start) / self.direction;
        let enters = to_low.min(to_high).max_element();
        let leaves = to_low.max(to_high).min_element();
        (enters <= leaves && leaves > 0.0).then_some((enters, leaves))
    }

    /// Each column counts as solid up to its top, since a piece comes from above.
    fn distance_to_stack(&self, well: &Well) -> Option<f32> {
        let mut nearest: Option<f32> = None;
        for z in 0..well.depth() {
            for x in 0..well.width() {
                let foot = vec3(x as f32, 0.0, z as f32);
                if let Some((enters, _)) = self.crossing(foot, foot + vec3(1.0, height_of(well, [x, z]), 1.0)) {
                    nearest = Some(nearest.map_or(enters, |nearest| nearest.min(enters)));
                }
            }
        }
        nearest
    }
}

fn height_of(well: &Well, [x, z]: Column) -> f32 {
    let bit = z * well.width() + x;
    let top = well.filled().iter().rposition(|layer| (layer >> bit) & 1 == 1);
    top.map_or(0.0, |y| y as f32 + 1.0)
}
