//! The floor and the sky. They are drawn after the cubes, so that no pixel behind a cube is shaded.

use std::f32::consts::TAU;

use glam::{Vec2, vec2, vec4};
use twinwell_gl::{Attribute, Buffer, Cull, DepthTest, Gl, IndexBuffer, Program, State, Target, VertexArray};
use twinwell_render::{Error, FrameEncoder, Pass, ProgramRole, Quality, Renderer};

use crate::client::scene_frame::{Pool, Stage, View};

/// The floor's edge has this many sides.
const FLOOR_SIDES: u32 = 64;
const SKY_COLUMNS: u32 = 20;
const SKY_ROWS: u32 = 12;

const FLOOR_STATE: State = State::SOLID.with_cull(Cull::Nothing);
const SKY_STATE: State = State::COVER.with_depth_test(DepthTest::LessOrEqual);

pub struct Backdrop {
    disc: VertexArray,
    floor: Program,
    floor_depth: Program,
    screen_grid: VertexArray,
    sky: Program,
    /// At low quality the clouds stand still, so that the backdrop can be kept as a picture.
    has_drifting_sky: bool,
}

impl Backdrop {
    pub fn new(renderer: &Renderer) -> Result<Self, Error> {
        Ok(Self {
            disc: disc(renderer.gl())?,
            floor: renderer.program(ProgramRole::Scenery, "floor.vert", "floor.frag")?,
            floor_depth: renderer.program(ProgramRole::Utility, "floor.vert", "depth_only.frag")?,
            screen_grid: screen_grid(renderer.gl())?,
            sky: renderer.program(ProgramRole::Scenery, "sky.vert", "sky.frag")?,
            has_drifting_sky: renderer.settings().quality != Quality::Low,
        })
    }

    /// Over what is already drawn, where the depth test allows.
    pub fn draw(&self, frame: &mut FrameEncoder, view: &View) -> Result<(), Error> {
        let pass = frame.pass(&view.camera, &view.light)?;
        pass.set_state(FLOOR_STATE)?;
        self.draw_floor(&pass, &view.stage)?;
        if let Some(camera) = view.sky_camera() {
            let pass = frame.pass(&camera, &view.light)?;
            pass.set_state(SKY_STATE)?;
            self.draw_sky(&pass, &view.stage)?;
        }
        Ok(())
    }

    /// Into a picture that has no depth, so from back to front.
    pub fn draw_into(&self, picture: &Target, frame: &mut FrameEncoder, view: &View) -> Result<(), Error> {
        if let Some(camera) = view.sky_camera() {
            let pass = frame.pass_into(picture, &camera, &view.light)?;
            pass.set_state(State::COVER)?;
            self.draw_sky(&pass, &view.stage)?;
        }
        let pass = frame.pass_into(picture, &view.camera, &view.light)?;
        pass.set_state(State::COVER)?;
        self.draw_floor(&pass, &view.stage)
    }

    /// When the backdrop is copied from a picture, the floor must still hide what is below it.
    pub fn draw_floor_depth(&self, pass: &Pass, stage: &Stage) -> Result<(), Error> {
        pass.set_state(FLOOR_STATE.depth_only())?;
        pass.bind(&self.floor_depth)?;
        self.floor_depth
            .set("u_centre", stage.centre)?
            .set("u_radius", stage.radius)?;
        Ok(self.disc.draw(&self.floor_depth)?)
    }

    fn draw_floor(&self, pass: &Pass, stage: &Stage) -> Result<(), Error> {
        let footprint = |pool: Pool| vec4(pool.centre.x, pool.centre.y, pool.half_size.x, pool.half_size.y);
        let [first, second] = stage.pools;
        pass.bind(&self.floor)?;
        self.floor
            .set("u_centre", stage.centre)?
            .set("u_radius", stage.radius)?
            .set("u_foot_1", footprint(first))?
            .set("u_foot_2", footprint(second))?
            .set("u_colour_1", first.colour)?
            .set("u_colour_2", second.colour)?;
        Ok(self.disc.draw(&self.floor)?)
    }

    fn draw_sky(&self, pass: &Pass, stage: &Stage) -> Result<(), Error> {
        let seconds = if self.has_drifting_sky { stage.seconds } else { 0.0 };
        pass.bind(&self.sky)?;
        self.sky
            .set("u_world_from_clip", pass.camera().clip_from_world().inverse())?
            .set("u_colour_1", stage.sky_colours[0])?
            .set("u_colour_2", stage.sky_colours[1])?
            .set("u_seconds", seconds)?;
        Ok(self.screen_grid.draw(&self.sky)?)
    }
}

/// Small triangles round the edge, and ever larger ones inside them. A fan of slivers would cost a rasteriser far more.
fn disc(gl: &Gl) -> Result<VertexArray, Error> {
    let points: Vec<Vec2> = (0..FLOOR_SIDES)
        .map(|side| Vec2::from_angle(TAU * side as f32 / FLOOR_SIDES as f32))
        .collect();
    let mut indices = Vec::new();
    let mut step = 1;
    while step <= FLOOR_SIDES / 4 {
        for first in (0..FLOOR_SIDES).step_by(2 * step as usize) {
            indices.extend([first, first + step, (first + 2 * step) % FLOOR_SIDES]);
        }
        step *= 2;
    }
    flat_mesh(gl, "floor", &points, &indices)
}

/// A grid of quads from -1 to 1.
fn screen_grid(gl: &Gl) -> Result<VertexArray, Error> {
    let mut points = Vec::new();
    for row in 0..=SKY_ROWS {
        for column in 0..=SKY_COLUMNS {
            points.push(vec2(column as f32 / SKY_COLUMNS as f32, row as f32 / SKY_ROWS as f32) * 2.0 - 1.0);
        }
    }
    let mut indices = Vec::new();
    for row in 0..SKY_ROWS {
        for column in 0..SKY_COLUMNS {
            let below = row * (SKY_COLUMNS + 1) + column;
            let above = below + SKY_COLUMNS + 1;
            indices.extend([below, below + 1, above + 1, below, above + 1, above]);
        }
    }
    flat_mesh(gl, "sky", &points, &indices)
}

fn flat_mesh(gl: &Gl, label: &str, points: &[Vec2], indices: &[u32]) -> Result<VertexArray, Error> {
    let points = Buffer::filled(gl, &format!("{label} vertices"), points)?;
    let indices = IndexBuffer::new(gl, &format!("{label} indices"), indices)?;
    Ok(VertexArray::new(gl)?
        .per_vertex(&points, &[Attribute::Floats(2)])?
        .indexed(&indices))
}
