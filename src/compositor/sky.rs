//! The stage's sky and its distant ground, which fill the picture before anything else is drawn.

use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Blend, Buffer, Gl, Program, State, Target, VertexArray};
use twinwell_render::{DirectionalLight, Error, FrameEncoder, Pass, ProgramRole, Quality, Renderer};

use super::panorama::Panorama;
use crate::client::scene_frame::Sky;

const COLUMNS: u32 = 20;
const ROWS: u32 = 6;

pub struct SkyRenderer {
    screen_grid: VertexArray,
    program: Program,
    /// At low quality the sky stands still.
    painted: Option<PaintedSky>,
}

struct PaintedSky {
    panorama: Panorama,
    /// Lays the tints over it.
    wash: Program,
}

impl SkyRenderer {
    pub fn new(renderer: &Renderer) -> Result<Self, Error> {
        let gl = renderer.gl();
        let mut painted = None;
        if renderer.settings().quality == Quality::Low {
            painted = Some(PaintedSky {
                panorama: Panorama::new(renderer)?,
                wash: renderer.program(ProgramRole::Scenery, "sky.vert", "sky_wash.frag")?,
            });
        }
        Ok(Self {
            screen_grid: screen_grid(gl)?,
            program: renderer.program(ProgramRole::Scenery, "sky.vert", "sky.frag")?,
            painted,
        })
    }

    pub fn draw(&mut self, frame: &mut FrameEncoder, target: &Target, sky: &Sky) -> Result<(), Error> {
        let pass = frame.pass_into(target, &sky.camera, &DirectionalLight::default())?;
        if let Some(painted) = &mut self.painted {
            self.program
                .set_if_declared("u_panorama", painted.panorama.bind(&pass)?)?;
        }
        pass.set_state(State::COVER)?;
        self.draw_grid(&pass, &self.program, sky)?;
        if let Some(painted) = &self.painted
            && sky.tints.iter().any(|tint| tint.w > 0.0)
        {
            pass.set_state(State::COVER.with_blend(Blend::Premultiplied))?;
            self.draw_grid(&pass, &painted.wash, sky)?;
        }
        Ok(())
    }

    fn draw_grid(&self, pass: &Pass, program: &Program, sky: &Sky) -> Result<(), Error> {
        pass.bind(program)?;
        // A student's own sky need not use the match's mood.
        program
            .set("u_world_from_clip", sky.camera.clip_from_world().inverse())?
            .set("u_left_tint", sky.tints[0])?
            .set("u_right_tint", sky.tints[1])?
            .set_if_declared("u_flash", sky.flash)?
            .set_if_declared("u_heat", sky.heat)?
            .set_if_declared("u_seconds", sky.seconds)?;
        Ok(self.screen_grid.draw(program)?)
    }
}

/// A grid of cells from -1 to 1. Each corner has its x and y, and the x of its cell's left edge.
fn screen_grid(gl: &Gl) -> Result<VertexArray, Error> {
    let x_of = |column: u32| 2.0 * column as f32 / COLUMNS as f32 - 1.0;
    let y_of = |row: u32| 2.0 * row as f32 / ROWS as f32 - 1.0;
    let mut corners = Vec::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            for [right, up] in [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]] {
                corners.push([x_of(column + right), y_of(row + up), x_of(column)]);
            }
        }
    }
    let corners = Buffer::filled(gl, "sky vertices", &corners)?;
    Ok(VertexArray::new(gl)?.per_vertex(&corners, &[Floats(2), Floats(1)])?)
}
