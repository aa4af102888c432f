//! egui's painter, freed on drop like every other object.

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, TexturesDelta};

use super::{Error, Gl, State, Target};

pub struct UiPainter {
    painter: egui_glow::Painter,
    gl: Gl,
}

impl UiPainter {
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let painter = egui_glow::Painter::new(gl.0.api.clone(), "", None, false);
        Ok(Self {
            painter: painter.map_err(|error| Error::Refused(error.to_string()))?,
            gl: gl.clone(),
        })
    }

    /// Sets its own GL state, and leaves depth testing and culling off.
    pub fn paint(
        &mut self,
        target: &Target,
        pixels_per_point: f32,
        meshes: &[ClippedPrimitive],
        textures: &mut TexturesDelta,
    ) {
        target.bind();
        // It knows nothing of the colour mask or of wireframes.
        self.gl.set_state(State::COVER);
        self.painter
            .paint_and_update_textures(target.size(), pixels_per_point, meshes, textures);
        for clipped in meshes {
            let Primitive::Mesh(mesh) = &clipped.primitive else {
                continue;
            };
            self.gl
                .count_upload("ui", size_of_val(&*mesh.vertices) + size_of_val(&*mesh.indices));
            self.gl.count(|counters| {
                counters.draw_calls += 1;
                counters.triangles += mesh.indices.len() as u64 / 3;
            });
        }
    }
}

impl Drop for UiPainter {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}
