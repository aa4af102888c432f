//! The pedestal under the wells, with their light and their reflection on the ground round it.

use std::f32::consts::TAU;

use glam::{Vec2, vec4};
use twinwell_gl::{Blend, Cull, Gl, Program, State, VertexArray};
use twinwell_render::{Error, Pass, ProgramRole, Quality, Renderer};

use super::batch::flat_mesh;
use crate::client::scene_frame::{Floor, Pool};

/// The disc's edge has this many sides.
const SIDES: u32 = 64;
/// How far from its middle a floor is lit and mirrors the wells, at least.
const LIT_RADIUS: f32 = 30.0;

pub struct FloorRenderer {
    disc: VertexArray,
    colour: Program,
    depth: Program,
}

impl FloorRenderer {
    pub fn new(renderer: &Renderer) -> Result<Self, Error> {
        Ok(Self {
            disc: disc(renderer.gl())?,
            colour: renderer.program(ProgramRole::Scenery, "floor.vert", "floor.frag")?,
            depth: renderer.program(ProgramRole::Utility, "floor.vert", "depth_only.frag")?,
        })
    }

    /// Blends it over the sky. At low quality, nothing shows beyond the pedestal.
    pub fn draw_colour(&self, pass: &Pass, floor: &Floor) -> Result<(), Error> {
        let reach = if pass.renderer().settings().quality == Quality::Low {
            1.0
        } else {
            (LIT_RADIUS / floor.radius.max(1.0)).max(2.0)
        };
        pass.set_state(State::COVER.with_blend(Blend::Premultiplied))?;
        self.draw_lit(pass, floor, reach)
    }

    /// The pedestal's colour and its depth at once.
    pub fn draw_pedestal(&self, pass: &Pass, floor: &Floor) -> Result<(), Error> {
        pass.set_state(State::SOLID.with_cull(Cull::Nothing).with_blend(Blend::Premultiplied))?;
        self.draw_lit(pass, floor, 1.0)
    }

    fn draw_lit(&self, pass: &Pass, floor: &Floor, reach: f32) -> Result<(), Error> {
        let footprint = |pool: Pool| vec4(pool.centre.x, pool.centre.y, pool.half_size.x, pool.half_size.y);
        let [first, second] = floor.pools;
        self.colour
            .set("u_foot_1", footprint(first))?
            .set("u_foot_2", footprint(second))?
            .set("u_colour_1", first.light)?
            .set("u_colour_2", second.light)?
            .set_if_declared("u_seconds", floor.seconds)?;
        self.draw_disc(pass, &self.colour, floor, reach)
    }

    /// The pedestal hides what is under it, such as garbage on its way up.
    pub fn draw_depth(&self, pass: &Pass, floor: &Floor) -> Result<(), Error> {
        pass.set_state(State::SOLID.with_cull(Cull::Nothing).depth_only())?;
        self.draw_disc(pass, &self.depth, floor, 1.0)
    }

    fn draw_disc(&self, pass: &Pass, program: &Program, floor: &Floor, reach: f32) -> Result<(), Error> {
        pass.bind(program)?;
        program
            .set("u_centre", floor.centre)?
            .set("u_radius", floor.radius)?
            .set("u_reach", reach)?;
        Ok(self.disc.draw(program)?)
    }
}

/// Small triangles round the edge, and ever larger ones inside them. A fan of slivers would cost a rasteriser far more.
fn disc(gl: &Gl) -> Result<VertexArray, Error> {
    let points: Vec<Vec2> = (0..SIDES)
        .map(|side| Vec2::from_angle(TAU * side as f32 / SIDES as f32))
        .collect();
    let mut indices = Vec::new();
    let mut step = 1;
    while step <= SIDES / 4 {
        for first in (0..SIDES).step_by(2 * step as usize) {
            indices.extend([first, first + step, (first + 2 * step) % SIDES]);
        }
        step *= 2;
    }
    flat_mesh(gl, "floor", &points, &indices)
}
