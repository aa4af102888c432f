//! The stage's sky and its distant ground, which fill the picture before anything else is drawn.

use glam::vec2;
use twinwell_gl::{Gl, Program, State, Target, VertexArray};
use twinwell_render::{DirectionalLight, Error, FrameEncoder, ProgramRole, Quality, Renderer};

use super::batch::flat_mesh;
use super::panorama::Panorama;
use crate::client::scene_frame::Sky;

const COLUMNS: u32 = 20;
const ROWS: u32 = 12;

pub struct SkyRenderer {
    screen_grid: VertexArray,
    program: Program,
    /// At low quality the sky stands still.
    panorama: Option<Panorama>,
}

impl SkyRenderer {
    pub fn new(renderer: &Renderer) -> Result<Self, Error> {
        let gl = renderer.gl();
        let mut panorama = None;
        if renderer.settings().quality == Quality::Low {
            panorama = Some(Panorama::new(renderer)?);
        }
        Ok(Self {
            screen_grid: screen_grid(gl)?,
            program: renderer.program(ProgramRole::Scenery, "sky.vert", "sky.frag")?,
            panorama,
        })
    }

    pub fn draw(&mut self, frame: &mut FrameEncoder, target: &Target, sky: &Sky) -> Result<(), Error> {
        let pass = frame.pass_into(target, &sky.camera, &DirectionalLight::default())?;
        if let Some(panorama) = &mut self.panorama {
            self.program.set_if_declared("u_panorama", panorama.bind(&pass)?)?;
        }
        pass.set_state(State::COVER)?;
        pass.bind(&self.program)?;
        // A student's own sky need not use the match's mood.
        self.program
            .set("u_world_from_clip", sky.camera.clip_from_world().inverse())?
            .set("u_left_tint", sky.tints[0])?
            .set("u_right_tint", sky.tints[1])?
            .set_if_declared("u_flash", sky.flash)?
            .set_if_declared("u_heat", sky.heat)?
            .set_if_declared("u_seconds", sky.seconds)?;
        Ok(self.screen_grid.draw(&self.program)?)
    }
}

/// A grid of quads from -1 to 1.
fn screen_grid(gl: &Gl) -> Result<VertexArray, Error> {
    let mut points = Vec::new();
    for row in 0..=ROWS {
        for column in 0..=COLUMNS {
            points.push(vec2(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32) * 2.0 - 1.0);
        }
    }
    let mut indices = Vec::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let below = row * (COLUMNS + 1) + column;
            let above = below + COLUMNS + 1;
            indices.extend([below, below + 1, above + 1, below, above + 1, above]);
        }
    }
    flat_mesh(gl, "sky", &points, &indices)
}
