//! From a point of the picture to a column or a cell of a well, and back.

use glam::{IVec3, Vec2, Vec3, vec2, vec3};
use twinwell_game::steering::Column;
use twinwell_render::Aabb;
use twinwell_rules::Well;

use super::ray::Ray;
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

impl Scene {
    /// The column that a point of the layout is on; `None` if it is well clear of that player's well.
    ///
    /// The point's ray stops at the stack, the floor or a far wall. The column is the one that it was passing through
    /// then, so pointing at the side of a pit means that pit, even if its bottom is hidden.
    pub fn column_at(&self, layout: &Layout, player: usize, well: &Well, point: Vec2) -> Option<Column> {
        let geometry = &self.wells[player].geometry;
        let ray = self.ray_in_well(layout, player, point)?;

        let margin = vec3(MARGIN, 0.0, MARGIN);
        let air = Vec3::Y * (geometry.bounds().high.y - geometry.size.y);
        let high = geometry.size + air;
        let (_, leaves_margin) = ray.crossing(Aabb {
            low: -margin,
            high: high + margin,
        })?;
        let mut distance = match ray.crossing(Aabb { low: Vec3::ZERO, high }) {
            Some((_, leaves_well)) => leaves_well,
            None => leaves_margin,
        };
        if geometry.is_flat() {
            // A flat well is pointed at as a picture is.
            distance = (0.5 - ray.origin.z) / ray.direction.z;
        } else if let Some(to_stack) = distance_to_stack(&ray, well) {
            distance = distance.min(to_stack);
        }
        let [x, _, z] = cell_at(&ray, distance - HAIR);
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
        let ray = self.ray_in_well(layout, 0, point)?;
        let hits = well.cubes().filter_map(|(cell, _)| {
            let low = IVec3::from(cell).as_vec3();
            let (enters, _) = ray.crossing(Aabb { low, high: low + 1.0 })?;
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
            free: only_if_free(cell_at(&ray, distance - HAIR)),
        })
    }

    /// The cell of the first well in which a point's ray meets a layer, this far above the layer's floor. A flat well is
    /// met at its face, whatever the layer.
    pub fn cell_in_layer(&self, layout: &Layout, layer: i32, height: f32, point: Vec2) -> Option<[i32; 3]> {
        let geometry = self.geometry(0);
        let ray = self.ray_in_well(layout, 0, point)?;
        let cell = if geometry.is_flat() {
            let face = if ray.direction.z < 0.0 { 1.0 } else { 0.0 };
            let [x, y, _] = cell_at(&ray, (face - ray.origin.z) / ray.direction.z);
            [x, y, 0]
        } else {
            let [x, _, z] = cell_at(&ray, (layer as f32 + height - ray.origin.y) / ray.direction.y);
            [x, layer, z]
        };
        let room = geometry.size.with_y(geometry.bounds().high.y.ceil()).as_ivec3();
        let is_inside = IVec3::from(cell).cmpge(IVec3::ZERO).all() && IVec3::from(cell).cmplt(room).all();
        is_inside.then_some(cell)
    }

    /// In cells from the well's corner.
    fn ray_in_well(&self, layout: &Layout, player: usize, point: Vec2) -> Option<Ray> {
        let pixel = vec2(point.x, layout.size.y - point.y) * layout.pixels_per_point;
        let mut ray = Ray::through(pixel, &layout.panels.get(player)?.camera);
        ray.origin -= self.geometry(player).origin;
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

fn cell_at(ray: &Ray, distance: f32) -> [i32; 3] {
    ray.point_at(distance).floor().as_ivec3().into()
}

/// Each column counts as solid up to its top, since a piece comes from above.
fn distance_to_stack(ray: &Ray, well: &Well) -> Option<f32> {
    let mut nearest: Option<f32> = None;
    for z in 0..well.depth() {
        for x in 0..well.width() {
            let low = vec3(x as f32, 0.0, z as f32);
            let high = low + vec3(1.0, height_of(well, [x, z]), 1.0);
            if let Some((enters, _)) = ray.crossing(Aabb { low, high }) {
                nearest = Some(nearest.map_or(enters, |nearest| nearest.min(enters)));
            }
        }
    }
    nearest
}

fn height_of(well: &Well, [x, z]: Column) -> f32 {
    let bit = z * well.width() + x;
    let top = well.filled().iter().rposition(|layer| (layer >> bit) & 1 == 1);
    top.map_or(0.0, |y| y as f32 + 1.0)
}
