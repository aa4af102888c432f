//! Instances that are sent afresh every frame: loose cubes, ghosts, panes and beams.

use std::marker::PhantomData;

use bytemuck::Pod;
use glam::{Vec2, vec2};
use twinwell_gl::Attribute::{Floats, Unorm8};
use twinwell_gl::{Attribute, Buffer, Gl, IndexBuffer, Program, VertexArray};
use twinwell_render::{CubeMesh, Error, Pass, ProgramRole, Renderer};

use crate::client::scene_frame::{Beam, LooseCube, Pane};

/// The fields of each kind of instance, in order.
const LOOSE_CUBE: [Attribute; 4] = [Floats(4), Floats(4), Unorm8(4), Floats(1)];
const PANE: [Attribute; 6] = [Floats(3), Floats(3), Floats(3), Floats(4), Floats(4), Floats(3)];
const BEAM: [Attribute; 4] = [Floats(4); 4];

/// Draws any number of `T`s with one call.
pub struct Batch<T> {
    program: Program,
    instances: Buffer,
    vertex_array: VertexArray,
    instance_type: PhantomData<T>,
}

impl<T: Pod> Batch<T> {
    fn new(gl: &Gl, label: &str, program: Program, mesh: VertexArray, attributes: &[Attribute]) -> Result<Self, Error> {
        let instances = Buffer::streaming(gl, label)?;
        let vertex_array = mesh.per_instance(&instances, attributes)?;
        Ok(Self {
            program,
            instances,
            vertex_array,
            instance_type: PhantomData,
        })
    }

    pub fn draw(&self, pass: &Pass, instances: &[T]) -> Result<(), Error> {
        if !instances.is_empty() {
            self.instances.upload(instances);
            pass.bind(&self.program)?;
            self.vertex_array.draw(&self.program)?;
        }
        Ok(())
    }
}

impl Batch<LooseCube> {
    pub fn cubes(renderer: &Renderer) -> Result<Self, Error> {
        let program = renderer.program(ProgramRole::Surface, "loose.vert", "loose.frag")?;
        Self::new(renderer.gl(), "loose cubes", program, cube(renderer.gl())?, &LOOSE_CUBE)
    }

    pub fn ghosts(renderer: &Renderer) -> Result<Self, Error> {
        let program = renderer.program(ProgramRole::Scenery, "loose.vert", "ghost.frag")?;
        Self::new(renderer.gl(), "ghost cubes", program, cube(renderer.gl())?, &LOOSE_CUBE)
    }
}

impl Batch<Pane> {
    pub fn panes(renderer: &Renderer) -> Result<Self, Error> {
        let program = renderer.program(ProgramRole::Scenery, "pane.vert", "pane.frag")?;
        Self::new(renderer.gl(), "panes", program, quad(renderer.gl())?, &PANE)
    }
}

impl Batch<Beam> {
    pub fn beams(renderer: &Renderer) -> Result<Self, Error> {
        let program = renderer.program(ProgramRole::Scenery, "beam.vert", "beam.frag")?;
        Self::new(renderer.gl(), "beams", program, quad(renderer.gl())?, &BEAM)
    }

    /// Beams that keep their own colour in the views of depth and overdraw.
    pub fn gizmos(renderer: &Renderer) -> Result<Self, Error> {
        let program = renderer.program(ProgramRole::Utility, "beam.vert", "beam.frag")?;
        Self::new(renderer.gl(), "gizmos", program, quad(renderer.gl())?, &BEAM)
    }
}

fn cube(gl: &Gl) -> Result<VertexArray, Error> {
    CubeMesh::with_24_vertices(gl)?.vertex_array()
}

fn quad(gl: &Gl) -> Result<VertexArray, Error> {
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    flat_mesh(gl, "quad", &corners, &[1, 2, 0, 2, 3, 0])
}

pub fn flat_mesh(gl: &Gl, label: &str, points: &[Vec2], indices: &[u32]) -> Result<VertexArray, Error> {
    let points = Buffer::filled(gl, &format!("{label} vertices"), points)?;
    let indices = IndexBuffer::new(gl, &format!("{label} indices"), indices)?;
    Ok(VertexArray::new(gl)?
        .per_vertex(&points, &[Floats(2)])?
        .indexed(&indices))
}
