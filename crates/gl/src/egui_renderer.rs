//! egui's painter, freed on drop like every other object.

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, TexturesDelta};

use crate::{Error, Gl, State, Target};

/// Draws the output of one egui context, and keeps its textures.
pub struct EguiRenderer {
    painter: egui_glow::Painter,
    gl: Gl,
}

impl EguiRenderer {
    /// Builds egui's shaders.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the painter changes only its own objects, and is dropped before the `Gl` beside it.
        let context = unsafe { gl.glow() }.clone();
        let painter =
            egui_glow::Painter::new(context, "", None, false).map_err(|error| Error::Refused(error.to_string()))?;
        Ok(Self {
            painter,
            gl: gl.clone(),
        })
    }

    /// Draws over what is in the target, and takes the changes out of `textures`. Set your state again afterwards.
    pub fn paint(
        &mut self,
        target: &Target,
        pixels_per_point: f32,
        primitives: &[ClippedPrimitive],
        textures: &mut TexturesDelta,
    ) {
        target.bind();
        // The painter sets the rest of its state, but knows nothing of the colour mask or of wireframes.
        self.gl.apply_state(State::COVER);
        self.painter
            .paint_and_update_textures(target.size(), pixels_per_point, primitives, textures);
        self.gl.forget_program();

        for clipped in primitives {
            if let Primitive::Mesh(mesh) = &clipped.primitive {
                self.gl
                    .count_upload("ui", size_of_val(&*mesh.vertices) + size_of_val(&*mesh.indices));
                self.gl.count_draw(mesh.indices.len() as u64 / 3);
            }
        }
    }
}

impl Drop for EguiRenderer {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}
