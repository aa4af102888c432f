//! The floor and the sky, kept as a picture for as long as the cameras and the mood hold still.
//!
//! They cover most of the screen, and are over half of a frame's cost in software. Copying them is a tenth of that.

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
}

impl BackdropCache {
    /// Fills the frame with the backdrop if that is the same as in the last frame, and returns whether it did.
    ///
    /// While a camera moves it does nothing, since a picture that is used only once would cost more than it saves.
    pub fn copy_into(
        &mut self,
        gl: &Gl,
        frame: &mut FrameEncoder,
        sky: &mut SkyRenderer,
        floor: &FloorRenderer,
        scene: &SceneFrame,
    ) -> Result<bool, Error> {
        let floors = scene.views.iter().map(|view| (view.camera, view.floor.frozen()));
        let key = (scene.sky.frozen(), floors.collect());
        if key != self.key {
            self.key = key;
            self.is_up_to_date = false;
            return Ok(false);
        }

        let size = frame.target().size();
        let picture = match self.picture.take().filter(|picture| picture.size() == size) {
            Some(picture) => picture,
            None => {
                self.is_up_to_date = false;
                Target::window_texture(gl, "backdrop cache", size)?
            }
        };
        if !self.is_up_to_date {
            sky.draw(frame, &picture, &scene.sky)?;
            for view in &scene.views {
                floor.draw_colour(&frame.pass_into(&picture, &view.camera, &view.light)?, &view.floor)?;
            }
            self.is_up_to_date = true;
        }
        picture.resolve_into(frame.target())?;
        self.picture = Some(picture);
        Ok(true)
    }
}
