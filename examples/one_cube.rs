//! A window with one cube, in raw glow: `cargo run --example one_cube`. Hold the space bar to leave out the clear.

#![allow(unsafe_code)]

pub mod common;

use common::{FrameInput, Lesson, Result};
use glam::camera::rh::proj::opengl::perspective;
use glam::{Mat4, vec3};
use glow::HasContext;

const VERTEX: &str = "#version 330 core
layout(location = 0) in vec3 a_corner;
uniform mat4 u_clip_from_model;
out vec3 v_colour;
void main() {
    v_colour = a_corner;
    gl_Position = u_clip_from_model * vec4(a_corner - 0.5, 1.0);
}";

const FRAGMENT: &str = "#version 330 core
in vec3 v_colour;
out vec4 o_colour;
void main() {
    o_colour = vec4(v_colour, 1.0);
}";

/// The bits of a corner's number are its x, y and z.
#[rustfmt::skip]
const CORNERS: [[f32; 3]; 8] = [
    [0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0],
    [0.0, 0.0, 1.0], [1.0, 0.0, 1.0], [0.0, 1.0, 1.0], [1.0, 1.0, 1.0],
];

/// Two triangles for each face, counter-clockwise as seen from outside.
#[rustfmt::skip]
const INDICES: [u8; 36] = [
    0, 4, 6, 0, 6, 2,   1, 3, 7, 1, 7, 5, // -x, +x
    4, 0, 1, 4, 1, 5,   2, 6, 7, 2, 7, 3, // -y, +y
    3, 1, 0, 3, 0, 2,   7, 6, 4, 7, 4, 5, // -z, +z
];

struct OneCube {
    clip_from_model: Option<glow::UniformLocation>,
}

impl Lesson for OneCube {
    unsafe fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current.
        unsafe {
            let program = common::use_shaders(gl, VERTEX, FRAGMENT)?;
            // The vertex array remembers which buffer feeds which input, and which holds the indices.
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&CORNERS), glow::STATIC_DRAW);
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 12, 0);
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, &INDICES, glow::STATIC_DRAW);
            gl.enable(glow::DEPTH_TEST);
            Ok(Self {
                clip_from_model: gl.get_uniform_location(program, "u_clip_from_model"),
            })
        }
    }

    unsafe fn draw(&mut self, gl: &glow::Context, input: FrameInput) {
        let spin = Mat4::from_rotation_x(0.5) * Mat4::from_rotation_y(input.seconds);
        let view_from_model = Mat4::from_translation(vec3(1.2 * input.seconds.sin(), 0.0, -4.0)) * spin;
        let clip_from_view = perspective(45_f32.to_radians(), input.size_px.x / input.size_px.y, 0.1, 100.0);
        let clip_from_model = (clip_from_view * view_from_model).to_cols_array();
        // SAFETY: the context is current, and every index names one of the eight corners.
        unsafe {
            gl.viewport(0, 0, input.size_px.x as i32, input.size_px.y as i32);
            if !input.is_faulty {
                gl.clear_color(0.02, 0.02, 0.06, 1.0);
                gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            }
            gl.uniform_matrix_4_f32_slice(self.clip_from_model.as_ref(), false, &clip_from_model);
            gl.draw_elements(glow::TRIANGLES, 36, glow::UNSIGNED_BYTE, 0);
        }
    }
}

fn main() -> Result<()> {
    common::run::<OneCube>()
}
