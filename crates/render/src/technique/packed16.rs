//! `packed16`: a pose in 16 bytes of whole numbers. Sizes and materials are uploaded once, as `mat4`'s materials are.
//!
//! A position has 21 bits for each axis, across the box that the batch reaches. A quaternion has 16 for each part.

use glam::{Vec3, Vec4};
use twinwell_gl::Attribute::Shorts;
use twinwell_gl::{Buffer, Program, VertexArray};

use super::common::fixed::array_with_sizes_and_materials;
use super::common::object_program;
use crate::{Batch, Error, Pass, Pose, Renderer, Technique};

/// From the box's centre to its side. It is a little under 2 to the 20th, which leaves room for rounding.
const STEPS_TO_SIDE: f32 = 1_048_000.0;

pub(super) struct Packed16 {
    program: Program,
    poses: Vec<[i16; 8]>,
    buffer: Buffer,
    vertex_array: VertexArray,
}

impl Technique for Packed16 {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        let buffer = Buffer::streaming(gl, "object poses")?;
        Ok(Self {
            vertex_array: array_with_sizes_and_materials(gl, batch)?.per_instance(&buffer, &[Shorts(4), Shorts(4)])?,
            program: object_program(renderer, "packed16.vert")?,
            poses: Vec::new(),
            buffer,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        let centre = batch.reach().centre();
        // A flat batch has no extent along one axis.
        let step = ((batch.reach().high - centre) / STEPS_TO_SIDE).max(Vec3::splat(1e-30));
        let steps_per_unit = step.recip();
        self.poses.clear();
        self.poses
            .extend(batch.objects().map(|object| pack(object.pose, centre, steps_per_unit)));
        self.buffer.upload(&self.poses);
        self.program.set("u_centre", centre)?.set("u_step", step)?;
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}

/// The top 16 bits of x, y and z; then the low 5 bits of each, in one number; then the quaternion.
#[inline]
fn pack(pose: Pose, centre: Vec3, steps_per_unit: Vec3) -> [i16; 8] {
    let steps = ((pose.position - centre) * steps_per_unit)
        .extend(0.0)
        .round()
        .as_ivec4();
    let high = (steps >> 5_i32).as_i16vec4();
    let low = (steps & 31).as_i16vec4();
    let [x, y, z, w] = (Vec4::from(pose.rotation) * 32_767.0).round().as_i16vec4().to_array();
    [high.x, high.y, high.z, low.x | low.y << 5 | low.z << 10, x, y, z, w]
}
