//! The crate's promises, on a real driver. Each test has a thread, and so a context, of its own.
#![cfg(target_os = "linux")]

mod contexts;
mod draws;
mod feeding;
mod inputs;
mod sizes;
mod uniforms;

use twinwell_gl::glam::{Vec2, vec2};
use twinwell_gl::{Attribute, Buffer, Gl, Program, ShaderSource, VertexArray};

const RED: [u8; 3] = [255, 0, 0];
const BLACK: [u8; 3] = [0, 0, 0];
/// One triangle that covers the whole picture.
const COVER: [Vec2; 3] = [vec2(-1.0, -1.0), vec2(3.0, -1.0), vec2(-1.0, 3.0)];

/// A program that paints every pixel with `colour`, a GLSL expression.
fn program(gl: &Gl, declarations: &str, colour: &str) -> Program {
    let vertex = "layout(location = 0) in vec2 a_position; void main() { gl_Position = vec4(a_position, 0.0, 1.0); }";
    let fragment = format!("{declarations}\nout vec4 o_colour; void main() {{ o_colour = vec4({colour}, 1.0); }}");
    Program::new(
        gl,
        &ShaderSource::new("test.vert", vertex),
        &ShaderSource::new("test.frag", fragment),
    )
    .unwrap()
}

fn red_program(gl: &Gl) -> Program {
    program(gl, "", "1.0, 0.0, 0.0")
}

fn vertex_array(gl: &Gl, corners: &Buffer) -> VertexArray {
    VertexArray::new(gl)
        .unwrap()
        .per_vertex(corners, &[Attribute::Floats(2)])
        .unwrap()
}

fn cover(gl: &Gl) -> VertexArray {
    vertex_array(gl, &Buffer::filled(gl, "corners", &COVER).unwrap())
}

/// The colour that `draw` leaves in a black picture, with no complaint from the driver.
fn colour_after(gl: &Gl, draw: impl FnOnce()) -> [u8; 3] {
    let target = twinwell_gl::Target::offscreen(gl, [3, 3], 0).unwrap();
    target.clear(Some([0.0; 3]));
    draw();
    let colour = target.read().unwrap().get_pixel(1, 1).0;
    gl.check().unwrap();
    colour
}
