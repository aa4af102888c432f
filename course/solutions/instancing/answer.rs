//! A crowd: many copies of one mesh, each with its own place, size and colour.

use twinwell_gl::glam::Mat4;
use twinwell_gl::{Attribute, Buffer, Error, Gl, IndexBuffer, Program, ShaderSource, VertexArray};
use twinwell_render::Mesh;

use super::checks::Member;

const VERTEX: &str = "
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// A member's centre and size, and its colour.
layout(location = 2) in vec4 a_place;
layout(location = 3) in vec4 a_colour;
uniform mat4 u_clip_from_world;
out vec3 v_colour;
void main() {
    v_colour = a_colour.rgb * (0.6 + 0.4 * dot(a_normal, vec3(0.3, 0.8, 0.5)));
    gl_Position = u_clip_from_world * vec4(a_place.xyz + a_place.w * a_position, 1.0);
}";

const FRAGMENT: &str = "
in vec3 v_colour;
out vec4 o_colour;
void main() {
    o_colour = vec4(v_colour, 1.0);
}";

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Instance {
    place: [f32; 4],
    colour: [u8; 4],
}

/// Many copies of one mesh.
pub struct Crowd {
    program: Program,
    vertex_array: VertexArray,
    instances: Buffer,
}

impl Crowd {
    /// A crowd with no members yet.
    pub fn new(gl: &Gl, mesh: &Mesh) -> Result<Self, Error> {
        let vertex = ShaderSource::new("the vertex shader", VERTEX);
        let fragment = ShaderSource::new("the fragment shader", FRAGMENT);
        let program = Program::new(gl, &vertex, &fragment)?;
        let vertex_array = VertexArray::new(gl)?
            .per_vertex(
                &Buffer::filled(gl, "positions", mesh.positions())?,
                &[Attribute::Floats(3)],
            )?
            .per_vertex(&Buffer::filled(gl, "normals", mesh.normals())?, &[Attribute::Floats(3)])?
            .indexed(&IndexBuffer::new(gl, "indices", mesh.indices())?);
        let instances = Buffer::new(gl, "members")?;
        let vertex_array = vertex_array.per_instance(&instances, &[Attribute::Floats(4), Attribute::Unorm8(4)])?;
        Ok(Self {
            program,
            vertex_array,
            instances,
        })
    }

    /// Replaces all of the members.
    pub fn set_members(&mut self, members: &[Member]) {
        let mut instances = Vec::new();
        for member in members {
            instances.push(Instance {
                place: member.centre.extend(member.size).into(),
                colour: member.colour,
            });
        }
        self.instances.upload(&instances);
    }

    /// The target is bound, and the depth test is on.
    pub fn draw(&self, clip_from_world: Mat4) -> Result<(), Error> {
        self.program.set("u_clip_from_world", clip_from_world)?;
        self.vertex_array.draw(&self.program)
    }
}
