//! The floor and the sky. They are drawn after the cubes, so that no pixel behind a cube is shaded.

use std::f32::consts::TAU;

use glam::{Vec2, vec2, vec4};

use super::{Pass, Shading, Stage};
use crate::gl::{Attribute, Blend, Buffer, Cull, Depth, Error, Gl, Program, State, VertexArray};

/// The floor's edge has this many sides.
const FLOOR_SIDES: u32 = 64;
const SKY_CELLS: [u32; 2] = [20, 12];

pub(super) struct Backdrop {
    floor: (Program, VertexArray),
    floor_depth: Program,
    sky: (Program, VertexArray),
}

impl Backdrop {
    pub fn new(shading: &Shading) -> Result<Self, Error> {
        Ok(Self {
            floor: (shading.program("floor.vert", "floor.frag")?, disc(&shading.gl)?),
            floor_depth: shading.program("floor.vert", "depth_only.frag")?,
            sky: (shading.program("sky.vert", "sky.frag")?, screen_grid(&shading.gl)?),
        })
    }

    /// Over what is already drawn, where the depth test allows.
    pub fn draw(&self, pass: Pass, stage: &Stage) {
        pass.shading.gl.set_state(State {
            cull: Cull::Nothing,
            ..State::SOLID
        });
        self.draw_floor(pass, stage);
        pass.shading.gl.set_state(State {
            depth: Depth::Test,
            ..State::COVER
        });
        self.draw_sky(pass, stage);
    }

    /// Into a picture that has no depth.
    pub fn paint(&self, pass: Pass, stage: &Stage) {
        pass.shading.gl.set_state(State::COVER);
        self.draw_sky(pass, stage);
        self.draw_floor(pass, stage);
    }

    /// Under a painted backdrop, the floor must still hide what is below it.
    pub fn draw_floor_depth(&self, pass: Pass, stage: &Stage) {
        pass.shading.gl.set_state(State {
            cull: Cull::Nothing,
            blend: Blend::Keep,
            ..State::SOLID
        });
        pass.bind(&self.floor_depth)
            .set("u_centre", stage.centre)
            .set("u_radius", stage.radius);
        self.floor.1.draw();
    }

    fn draw_floor(&self, pass: Pass, stage: &Stage) {
        let feet = stage
            .pools
            .map(|pool| vec4(pool.centre.x, pool.centre.y, pool.half_size.x, pool.half_size.y));
        pass.bind(&self.floor.0)
            .set("u_centre", stage.centre)
            .set("u_radius", stage.radius)
            .set("u_foot_1", feet[0])
            .set("u_foot_2", feet[1])
            .set("u_colour_1", stage.pools[0].colour)
            .set("u_colour_2", stage.pools[1].colour);
        self.floor.1.draw();
    }

    fn draw_sky(&self, pass: Pass, stage: &Stage) {
        pass.bind(&self.sky.0)
            .set("u_world_from_clip", pass.camera.clip_from_world.inverse())
            .set("u_colour_1", stage.sky_colours[0])
            .set("u_colour_2", stage.sky_colours[1])
            .set("u_seconds", stage.seconds);
        self.sky.1.draw();
    }
}

/// A few large triangles with smaller ones on their edges. A fan of slivers would cost a rasteriser far more.
fn disc(gl: &Gl) -> Result<VertexArray, Error> {
    let points: Vec<Vec2> = (0..FLOOR_SIDES)
        .map(|side| Vec2::from_angle(TAU * side as f32 / FLOOR_SIDES as f32))
        .collect();
    let steps = (0..FLOOR_SIDES.ilog2() - 1).map(|level| 1 << level);
    let ring = |step: u32| {
        (0..FLOOR_SIDES)
            .step_by(2 * step as usize)
            .flat_map(move |at| [at, at + step, (at + 2 * step) % FLOOR_SIDES])
    };
    mesh(gl, "floor", &points, &steps.flat_map(ring).collect::<Vec<_>>())
}

fn screen_grid(gl: &Gl) -> Result<VertexArray, Error> {
    let [columns, rows] = SKY_CELLS;
    let point = |x, y| vec2(x as f32 / columns as f32, y as f32 / rows as f32) * 2.0 - 1.0;
    let points: Vec<Vec2> = (0..=rows)
        .flat_map(|y| (0..=columns).map(move |x| point(x, y)))
        .collect();
    let cell = |at| [at, at + 1, at + columns + 2, at, at + columns + 2, at + columns + 1];
    let indices: Vec<u32> = (0..rows)
        .flat_map(|y| (0..columns).flat_map(move |x| cell(y * (columns + 1) + x)))
        .collect();
    mesh(gl, "sky", &points, &indices)
}

pub(super) fn mesh(gl: &Gl, label: &str, points: &[Vec2], indices: &[u32]) -> Result<VertexArray, Error> {
    let points = Buffer::filled(gl, &format!("{label} vertices"), points)?;
    let indices = Buffer::filled(gl, &format!("{label} indices"), indices)?;
    Ok(VertexArray::new(gl)?
        .per_vertex(&points, &[Attribute::Floats(2)])
        .indexed(&indices))
}
