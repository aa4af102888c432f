//! The floor and the sky, kept as a picture for as long as the cameras hold still.
//!
//! They cover most of the screen, and are over half of a frame's cost in software. Copying them is a tenth of that.

use super::{Camera, Frame, Stage};
use crate::gl::{Error, Gl, Target};

#[derive(Default)]
pub(super) struct Still {
    /// What the last frame's backdrop depended on.
    seen: Vec<(Camera, Stage)>,
    picture: Option<Target>,
    is_painted: bool,
}

impl Still {
    /// The picture, if this frame has the same backdrop as the last. `paint` draws it, once. While a camera moves,
    /// there is no picture, since one that is used only once would cost more than drawing straight to the target.
    pub fn picture(
        &mut self,
        gl: &Gl,
        frame: &Frame,
        size: [u32; 2],
        paint: impl FnOnce(&Target),
    ) -> Result<Option<&Target>, Error> {
        let seen: Vec<_> = frame
            .views
            .iter()
            .map(|view| (view.camera, view.stage.frozen()))
            .collect();
        if std::mem::replace(&mut self.seen, seen) != self.seen {
            self.is_painted = false;
            return Ok(None);
        }
        self.picture.take_if(|picture| picture.size() != size);
        let picture = match &mut self.picture {
            Some(picture) => picture,
            none => none.insert(Target::colour_texture(gl, "still backdrop", size)?),
        };
        if !std::mem::replace(&mut self.is_painted, true) {
            paint(picture);
        }
        Ok(Some(picture))
    }
}
