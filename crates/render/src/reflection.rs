//! Planar reflection: the scene is drawn again, at half resolution, by a camera on the other side of the mirror.

use glam::{Mat4, Vec3, Vec4, vec3, vec4};
use twinwell_gl::{Capability, Gl, Target};

use crate::camera::half_size;
use crate::post::unless_refused;
use crate::{Camera, Error};

#[derive(Default)]
pub(crate) struct Reflection {
    /// Of the last frame.
    size: Option<[u32; 2]>,
    /// It holds linear light, so a context with no float targets has no reflections.
    target: Option<Target>,
}

impl Reflection {
    /// Makes the target for a picture of this size, unless it has it.
    pub(crate) fn fit(&mut self, gl: &Gl, size: [u32; 2]) -> Result<(), Error> {
        if self.size != Some(size) && gl.driver().has(Capability::FloatTargets) {
            let target = Target::float_texture(gl, "reflection", half_size(size)).and_then(Target::with_depth_buffer);
            self.target = unless_refused(target.map_err(Error::from))?;
            self.size = Some(size);
        }
        Ok(())
    }

    pub(crate) fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }
}

/// The camera that sees what a level mirror shows to this one; `None` unless its eye is above the mirror.
///
/// A mirror turns every triangle's winding round. So the picture is also flipped from left to right, which turns it
/// back, and culling works as usual. `reflection.glsl` reads it from the right.
pub(crate) fn mirrored_camera(camera: &Camera, height: f32, [target_width, _]: [u32; 2]) -> Option<Camera> {
    let is_above = camera.eye().y > height;
    if !is_above {
        return None;
    }
    let mirror = Mat4::from_translation(Vec3::Y * 2.0 * height) * Mat4::from_scale(vec3(1.0, -1.0, 1.0));
    let flip = Mat4::from_scale(vec3(-1.0, 1.0, 1.0));
    let clip_from_world = with_near_plane(flip * camera.clip_from_world() * mirror, vec4(0.0, 1.0, 0.0, -height))?;

    let half = camera.halved();
    let mut viewport = half.viewport();
    viewport.corner[0] = target_width.saturating_sub(viewport.corner[0] + viewport.size[0]);
    let eye = mirror.transform_point3(camera.eye());
    Some(Camera::from_matrix(viewport, clip_from_world, eye, half.focal_px()))
}

/// The same matrix with any plane as its near plane, so that nothing under the mirror is drawn. This is Lengyel's
/// oblique frustum. It gives `None` if all that the camera sees lies behind the plane.
fn with_near_plane(clip_from_world: Mat4, plane: Vec4) -> Option<Mat4> {
    let plane_in_clip = clip_from_world.inverse().transpose() * plane;
    // The new far plane goes through the frustum's corner that is furthest beyond the near one.
    let far_corner = vec4(
        plane_in_clip.x.signum(),
        plane_in_clip.y.signum(),
        plane_in_clip.z.signum(),
        1.0,
    );
    let reach = plane_in_clip.dot(far_corner);
    let mut rows = clip_from_world.transpose();
    rows.z_axis = plane * 2.0 / reach - rows.w_axis;
    (reach > 0.0).then(|| rows.transpose())
}
