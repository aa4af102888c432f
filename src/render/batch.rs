//! Instances that are sent afresh every frame: loose cubes, ghosts, panes and beams.

use std::marker::PhantomData;

use bytemuck::Pod;

use super::cube_mesh::{CubeMesh, QUAD_INDICES};
use super::{Beam, LooseCube, Pane, Pass, Shading};
use crate::gl::Attribute::{Floats, Unorm8};
use crate::gl::{Attribute, Buffer, Error, Gl, Program, VertexArray};

pub(super) struct Batch<T> {
    program: Program,
    instances: Buffer,
    vertex_array: VertexArray,
    kind: PhantomData<T>,
}

impl<T: Pod> Batch<T> {
    fn new(gl: &Gl, label: &str, program: Program, mesh: VertexArray, attributes: &[Attribute]) -> Result<Self, Error> {
        let instances = Buffer::streaming(gl, label)?;
        Ok(Self {
            program,
            vertex_array: mesh.per_instance(&instances, attributes),
            instances,
            kind: PhantomData,
        })
    }

    pub fn draw(&self, pass: Pass, things: &[T]) {
        if !things.is_empty() {
            pass.bind(&self.program);
            self.instances.upload(things);
            self.vertex_array.draw();
        }
    }
}

impl Batch<LooseCube> {
    pub fn cubes(shading: &Shading, label: &str, fragment: &str) -> Result<Self, Error> {
        let (program, mesh) = (
            shading.program("loose.vert", fragment)?,
            CubeMesh::with_24_vertices(&shading.gl)?,
        );
        Self::new(
            &shading.gl,
            label,
            program,
            mesh.vertex_array()?,
            &[Floats(4), Floats(4), Unorm8(4), Floats(1)],
        )
    }
}

impl Batch<Pane> {
    pub fn panes(shading: &Shading) -> Result<Self, Error> {
        let attributes = [Floats(3), Floats(3), Floats(3), Floats(4), Floats(4), Floats(3)];
        Self::new(
            &shading.gl,
            "panes",
            shading.program("pane.vert", "pane.frag")?,
            quad(&shading.gl)?,
            &attributes,
        )
    }
}

impl Batch<Beam> {
    pub fn beams(shading: &Shading) -> Result<Self, Error> {
        Self::new(
            &shading.gl,
            "beams",
            shading.program("beam.vert", "beam.frag")?,
            quad(&shading.gl)?,
            &[Floats(4); 4],
        )
    }
}

fn quad(gl: &Gl) -> Result<VertexArray, Error> {
    let corners = Buffer::filled(
        gl,
        "quad corners",
        &[[0.0_f32, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
    )?;
    let indices = Buffer::filled(gl, "quad indices", &QUAD_INDICES)?;
    Ok(VertexArray::new(gl)?
        .per_vertex(&corners, &[Floats(2)])
        .indexed(&indices))
}
