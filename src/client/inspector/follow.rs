//! Following one locked cube: from a click to its cell, its bytes, and one corner's way to a pixel.

use glam::{BVec3, I8Vec3, UVec2, Vec2, Vec3, Vec4};

use crate::client::scene::Aabb;
use crate::client::scene::palette::{WHITE, cover};
use crate::client::scene_frame::{Beam, SceneFrame};
use crate::render::{Camera, Voxel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Followed {
    pub well: usize,
    pub cell: [i8; 3],
    /// Its bits are its x, y and z.
    pub corner: u8,
}

/// One corner in each space, as the vertex shader and the rasteriser have it.
#[derive(Clone, Debug)]
pub(super) struct Journey {
    pub followed: Followed,
    pub model: Vec3,
    pub world: Vec3,
    pub view: Vec3,
    pub clip: Vec4,
    pub ndc: Vec3,
    pub window: Vec3,
    /// Where it is drawn, which differs from `window` when the camera is seen from outside.
    pub shown_px: Vec2,
    /// Its place in its well's buffer, and its bytes there.
    pub instance: Option<(usize, [u8; size_of::<Voxel>()])>,
}

/// A cube's box in the world, as `instanced.vert` places it.
fn bounds(frame: &SceneFrame, well: usize, cube: &Voxel) -> Aabb {
    let stack = &frame.stacks[well];
    let low = stack.origin + I8Vec3::from(cube.cell).as_vec3() + Vec3::Y * f32::from(cube.sank) * stack.unsettled;
    Aabb { low, high: low + 1.0 }
}

impl Followed {
    /// The nearest cube under a pixel, counted from the bottom left, and the corner that is nearest to the hit.
    pub fn under(frame: &SceneFrame, pixel: Vec2) -> Option<Self> {
        let ndc_in = |camera: &Camera| {
            (pixel - UVec2::from(camera.viewport.corner).as_vec2()) / UVec2::from(camera.viewport.size).as_vec2() * 2.0
                - 1.0
        };
        let view = frame
            .views
            .iter()
            .find(|view| ndc_in(&view.camera).abs().max_element() <= 1.0)?;
        let world_from_clip = view.camera.clip_from_world.as_dmat4().inverse();
        let [start, ahead] = [-1.0, 0.9].map(|z| world_from_clip.project_point3(ndc_in(&view.camera).extend(z).into()));
        let (start, direction) = (start.as_vec3(), (ahead - start).normalize().as_vec3());
        let hit = |well: usize, cube: Voxel| {
            let bounds = bounds(frame, well, &cube);
            let [to_low, to_high] = [bounds.low, bounds.high].map(|corner| (corner - start) / direction);
            let (enters, leaves) = (to_low.min(to_high).max_element(), to_low.max(to_high).min_element());
            let corner = (start + direction * enters).cmpgt(bounds.centre()).bitmask() as u8;
            (0.0..=leaves).contains(&enters).then_some((
                enters,
                Self {
                    well,
                    cell: cube.cell,
                    corner,
                },
            ))
        };
        let hits = view.stacks.iter().flat_map(|&well| {
            frame.stacks[well]
                .voxels()
                .into_iter()
                .filter_map(move |cube| hit(well, cube))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, followed)| followed)
    }

    /// Outlines the cube in the frame. `cameras` are the game's own. `None` while its cell is empty.
    pub fn journey(self, frame: &mut SceneFrame, cameras: &[Camera]) -> Option<Journey> {
        let index = frame.views.iter().position(|view| view.stacks.contains(&self.well))?;
        let cube = frame.stacks[self.well]
            .voxels()
            .into_iter()
            .find(|cube| cube.cell == self.cell)?;
        let (corners, camera, shown) = (
            bounds(frame, self.well, &cube).corners(),
            cameras[index],
            &mut frame.views[index],
        );
        for (corner, axis) in (0..8)
            .flat_map(|corner| [1, 2, 4].map(|axis| (corner, axis)))
            .filter(|(corner, axis)| corner & axis == 0)
        {
            shown.beams.push(Beam::new(
                corners[corner],
                corners[corner | axis],
                0.035,
                cover(WHITE, 1.0),
            ));
        }
        let world = corners[usize::from(self.corner)];
        let view = camera.view_from_world.transform_point3(world);
        let clip = camera.projection.clip_from_view(camera.viewport) * view.extend(1.0);
        let ndc = clip.truncate() / clip.w;
        Some(Journey {
            followed: self,
            model: Vec3::select(
                BVec3::from([1, 2, 4].map(|axis| self.corner & axis != 0)),
                Vec3::ONE,
                Vec3::ZERO,
            ),
            world,
            view,
            clip,
            ndc,
            window: camera.window_from_ndc(ndc),
            shown_px: shown
                .camera
                .window_from_ndc(shown.camera.clip_from_world.project_point3(world))
                .truncate(),
            instance: None,
        })
    }
}

impl Journey {
    pub fn read_back(&mut self, stacks: &crate::compositor::Compositor) {
        let bytes = stacks.read_back(self.followed.well).unwrap_or_default();
        let is_ours =
            |(_, bytes): &(usize, [u8; 8])| bytemuck::pod_read_unaligned::<Voxel>(bytes).cell == self.followed.cell;
        self.instance = bytes.as_chunks().0.iter().copied().enumerate().find(is_ours);
    }
}
