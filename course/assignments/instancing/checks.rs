//! The checks of `instancing`: the answer's crowd against one large mesh, and what the driver was asked to do.

use image::RgbImage;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twinwell_gl::glam::{Mat4, U8Vec4, Vec3, Vec4};
use twinwell_gl::{Attribute, Buffer, Gl, Program, ShaderSource, Target, VertexArray};
use twinwell_render::{Aabb, Mesh, Orbit};

use super::answer::Crowd;
use super::evidence::{Evidence, Examiner, Result};

const BACKGROUND: [f32; 3] = [0.1, 0.1, 0.15];
const MOST_BYTES: u64 = 20;

/// One copy of the mesh.
#[derive(Clone, Copy)]
pub struct Member {
    /// In the world.
    pub centre: Vec3,
    /// What the mesh is scaled by.
    pub size: f32,
    /// Red, green, blue and alpha.
    pub colour: [u8; 4],
}

impl Member {
    /// Each from 0 to 1.
    pub fn colour_as_floats(&self) -> Vec4 {
        U8Vec4::from(self.colour).as_vec4() / 255.0
    }
}

/// What a check does, and what it allows.
#[derive(Clone, Copy, PartialEq)]
enum Demand {
    Picture,
    OneCall,
    NoUpload,
    Change,
    Small,
}

/// Runs them all.
pub fn run(examiner: &Examiner) -> Result<()> {
    examiner.check("picture", || examine(examiner, Demand::Picture))?;
    examiner.check("one-call", || examine(examiner, Demand::OneCall))?;
    examiner.check("no-upload", || examine(examiner, Demand::NoUpload))?;
    examiner.check("change", || examine(examiner, Demand::Change))?;
    examiner.check("small", || examine(examiner, Demand::Small))
}

fn examine(examiner: &Examiner, demand: Demand) -> Result<Evidence> {
    let gl = &examiner.gl;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(examiner.seed);
    let target = Target::offscreen(gl, [400, 240], 0)?;
    let mut orbit = Orbit::around(Aabb {
        low: Vec3::splat(-3.0),
        high: Vec3::splat(3.0),
    });
    orbit.yaw_degrees = random.random_range(0.0..360.0);
    let clip_from_world = orbit.camera(target.whole()).clip_from_world();
    let draw = |crowd: &Crowd| {
        target.clear(Some(BACKGROUND));
        crowd.draw(clip_from_world)
    };

    let mut crowd = Crowd::new(gl, &Mesh::cube())?;
    let mut members = random_members(&mut random, 300);
    crowd.set_members(&members);
    if demand != Demand::Picture && demand != Demand::OneCall {
        draw(&crowd)?;
    }
    let before = gl.counters();
    if demand == Demand::Change || demand == Demand::Small {
        members = random_members(&mut random, if demand == Demand::Change { 450 } else { 300 });
        crowd.set_members(&members);
    }
    draw(&crowd)?;
    let calls = gl.counters().draw_calls - before.draw_calls;
    let bytes = gl.counters().upload_bytes - before.upload_bytes;

    let complaint = match demand {
        Demand::Picture => None,
        _ if calls != 1 => Some(format!("It made {calls} draw calls.")),
        Demand::NoUpload if bytes > 0 => Some(format!("It uploaded {bytes} bytes, though nothing had changed.")),
        Demand::Small if bytes > MOST_BYTES * members.len() as u64 => {
            Some(format!("It uploaded {bytes} bytes for {} members.", members.len()))
        }
        _ => None,
    };
    Ok(Evidence {
        yours: target.read()?,
        expected: draw_as_one_mesh(gl, &target, &members, clip_from_world)?,
        complaint,
        note: None,
    })
}

fn random_members(random: &mut Xoshiro256PlusPlus, count: usize) -> Vec<Member> {
    let mut members = Vec::new();
    for _ in 0..count {
        members.push(Member {
            centre: Vec3::from([(); 3].map(|()| random.random_range(-3.0..3.0))),
            size: random.random_range(0.2..0.7),
            colour: [(); 4].map(|()| random.random_range(60..=255)),
        });
    }
    members
}

/// The CPU places and shades every corner, so this shares no shader with the answer.
fn draw_as_one_mesh(gl: &Gl, target: &Target, members: &[Member], clip_from_world: Mat4) -> Result<RgbImage> {
    let cube = Mesh::cube();
    let mut corners = Vec::new();
    for member in members {
        for &index in cube.indices() {
            let world = member.centre + member.size * cube.positions()[index as usize];
            let shade = 0.6 + 0.4 * cube.normals()[index as usize].dot(Vec3::new(0.3, 0.8, 0.5));
            corners.push([clip_from_world * world.extend(1.0), shade * member.colour_as_floats()]);
        }
    }
    let vertex = "layout(location = 0) in vec4 a_clip; layout(location = 1) in vec4 a_colour; out vec3 v_colour;
        void main() { gl_Position = a_clip; v_colour = a_colour.rgb; }";
    let fragment = "in vec3 v_colour; out vec4 o_colour; void main() { o_colour = vec4(v_colour, 1.0); }";
    let program = Program::new(
        gl,
        &ShaderSource::new("check.vert", vertex),
        &ShaderSource::new("check.frag", fragment),
    )?;
    target.clear(Some(BACKGROUND));
    let corners = Buffer::filled(gl, "corners", &corners)?;
    VertexArray::new(gl)?
        .per_vertex(&corners, &[Attribute::Floats(4); 2])?
        .draw(&program)?;
    Ok(target.read()?)
}
