//! Following one locked cube: from a click to its cell, its bytes, and one corner's way to a pixel.

use glam::{I8Vec3, Vec2, Vec3, Vec4};

use crate::client::frame::SceneFrame;
use crate::client::scene::Aabb;
use crate::client::scene::palette::{WHITE, cover};
use crate::client::scene::ray::{Ray, ndc_of};
use crate::client::scene_frame::Beam;
use twinwell_render::{Camera, Voxel};

/// The bits of a corner's number that stand for x, y and z.
const AXIS_BITS: [usize; 3] = [1, 2, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Followed {
    pub well: usize,
    pub cell: [i8; 3],
    /// Its bits are its x, y and z.
    pub corner: u8,
}

/// One corner in each space, as the vertex shader and the rasteriser have it.
#[derive(Clone, Debug)]
pub struct Journey {
    pub model: Vec3,
    pub world: Vec3,
    pub view: Vec3,
    pub clip: Vec4,
    pub ndc: Vec3,
    pub window: Vec3,
    /// Where it is drawn, which differs from `window` when the camera is seen from outside.
    pub shown_px: Vec2,
}

impl Followed {
    /// The nearest cube under a pixel, counted from the bottom left, and the corner that is nearest to the hit.
    pub fn under(frame: &SceneFrame, pixel: Vec2) -> Option<Self> {
        let view = frame
            .views
            .iter()
            .find(|view| ndc_of(pixel, &view.camera).abs().max_element() <= 1.0)?;
        let ray = Ray::through(pixel, &view.camera);
        let mut nearest = None;
        let mut nearest_distance = f32::INFINITY;
        for &well in &view.stacks {
            for voxel in frame.stacks[well].voxels() {
                let bounds = bounds_of(frame, well, &voxel);
                let Some((distance, _)) = ray.crossing(bounds) else {
                    continue;
                };
                if (0.0..nearest_distance).contains(&distance) {
                    let hit = ray.point_at(distance);
                    let corner = hit.cmpgt(bounds.centre()).bitmask() as u8;
                    nearest = Some(Self {
                        well,
                        cell: voxel.cell,
                        corner,
                    });
                    nearest_distance = distance;
                }
            }
        }
        nearest
    }

    /// Outlines the cube in the frame. `cameras` are the game's own. `None` while its cell is empty.
    pub fn journey(self, frame: &mut SceneFrame, cameras: &[Camera]) -> Option<Journey> {
        let view_index = frame.views.iter().position(|view| view.stacks.contains(&self.well))?;
        let voxel = frame.stacks[self.well]
            .voxels()
            .into_iter()
            .find(|voxel| voxel.cell == self.cell)?;
        let corners = bounds_of(frame, self.well, &voxel).corners();
        let shown = &mut frame.views[view_index];
        for corner in 0..8 {
            for bit in AXIS_BITS {
                if corner & bit == 0 {
                    shown.gizmos.push(Beam::new(
                        corners[corner],
                        corners[corner | bit],
                        0.035,
                        cover(WHITE, 1.0),
                    ));
                }
            }
        }

        let camera = cameras[view_index];
        let corner = usize::from(self.corner);
        let model = Vec3::from(AXIS_BITS.map(|bit| f32::from(corner & bit != 0)));
        let world = corners[corner];
        let view = camera.view_from_world().transform_point3(world);
        let clip = camera.projection().clip_from_view(camera.viewport()) * view.extend(1.0);
        let ndc = clip.truncate() / clip.w;
        let window = camera.window_from_ndc(ndc);
        let shown_ndc = shown.camera.clip_from_world().project_point3(world);
        let shown_px = shown.camera.window_from_ndc(shown_ndc).truncate();
        Some(Journey {
            model,
            world,
            view,
            clip,
            ndc,
            window,
            shown_px,
        })
    }

    /// Its place among a buffer's instances, and its bytes there.
    pub fn instance_in(self, buffer: &[u8]) -> Option<(usize, [u8; size_of::<Voxel>()])> {
        let (instances, _) = buffer.as_chunks();
        let mut instances = instances.iter().copied().enumerate();
        instances.find(|(_, bytes)| bytemuck::pod_read_unaligned::<Voxel>(bytes).cell == self.cell)
    }
}

/// A cube's box in the world, as `instanced.vert` places it.
fn bounds_of(frame: &SceneFrame, well: usize, voxel: &Voxel) -> Aabb {
    let stack = &frame.stacks[well];
    let lift = Vec3::Y * f32::from(voxel.sank) * stack.unsettled;
    let low = stack.origin + I8Vec3::from(voxel.cell).as_vec3() + lift;
    Aabb { low, high: low + 1.0 }
}
