//! The low tier's floor and sky, kept as a picture for as long as the cameras and the mood hold still.
//!
//! They cover the whole screen, and in software a copy costs a twentieth of the cheapest shader. That holds only
//! between pictures whose bytes lie in one order. Mesa stores a window's rows from the top and a texture's from the
//! bottom, so for a window the picture is kept upside down.

use glam::{Mat4, vec3};
use twinwell_gl::{Gl, Target};
use twinwell_render::{Camera, Error, FrameEncoder};

use super::floor::FloorRenderer;
use super::sky::SkyRenderer;
use crate::client::scene_frame::{Floor, SceneFrame, Sky};

#[derive(Default)]
pub struct BackdropCache {
    /// What the last frame's backdrop depended on.
    key: (Sky, Vec<(Camera, Floor)>),
    picture: Option<Target>,
    /// Whether the picture shows the key.
    is_up_to_date: bool,
    is_upside_down: bool,
}

impl BackdropCache {
    /// Starts the frame with the sky and the floors, and with only the floors in its depth buffer.
    pub fn draw(
        &mut self,
        gl: &Gl,
        frame: &mut FrameEncoder,
        sky: &mut SkyRenderer,
        floor: &FloorRenderer,
        scene: &SceneFrame,
    ) -> Result<(), Error> {
        let target = frame.target();
        let floors = scene.views.iter().map(|view| (view.camera, view.floor.frozen()));
        let key = (scene.sky.frozen(), floors.collect());
        let is_still = key == self.key && self.is_upside_down == target.is_window();
        self.key = key;
        self.is_upside_down = target.is_window();
        self.is_up_to_date &= is_still;
        let picture = match self.picture.take().filter(|picture| picture.size() == target.size()) {
            Some(picture) => picture,
            None => {
                self.is_up_to_date = false;
                Target::window_texture(gl, "backdrop cache", target.size())?
            }
        };

        // Even a sky that is used once goes by way of the picture: llvmpipe's fast path needs a target with no depth.
        if !self.is_up_to_date {
            let mut sky_in_picture = scene.sky;
            if self.is_upside_down {
                sky_in_picture.camera = upside_down(&scene.sky.camera, &picture);
            }
            sky.draw(frame, &picture, &sky_in_picture)?;
        }
        self.copy(&picture, target)?;
        frame.clear(None)?;
        for view in &scene.views {
            let pass = frame.pass(&view.camera, &view.light)?;
            if self.is_up_to_date {
                floor.draw_depth(&pass, &view.floor)?;
            } else {
                floor.draw_pedestal(&pass, &view.floor)?;
            }
        }
        if is_still && !self.is_up_to_date {
            self.copy(target, &picture)?;
            self.is_up_to_date = true;
        }
        self.picture = Some(picture);
        Ok(())
    }

    fn copy(&self, from: &Target, to: &Target) -> Result<(), Error> {
        if self.is_upside_down {
            from.flip_into(to)?;
        } else {
            from.resolve_into(to)?;
        }
        Ok(())
    }
}

/// The camera that draws the same picture with the target's rows in the other order.
fn upside_down(camera: &Camera, target: &Target) -> Camera {
    let mut viewport = camera.viewport();
    viewport.corner[1] = target.size()[1].saturating_sub(viewport.corner[1] + viewport.size[1]);
    let flip = Mat4::from_scale(vec3(1.0, -1.0, 1.0));
    Camera::from_matrix(
        viewport,
        flip * camera.clip_from_world(),
        camera.eye(),
        camera.focal_px(),
    )
}
