//! A lit, textured cube under an orbit camera, in raw glow: `cargo run --example lit_cube`. Drag to orbit. Hold the
//! space bar to multiply the view and model matrices in the wrong order.

#![allow(unsafe_code)]

pub mod common;

use common::{FrameInput, Lesson, Result};
use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Quat, Vec3, vec3};
use glow::HasContext;

const VERTEX: &str = "#version 330 core
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
uniform mat4 u_clip_from_model;
uniform mat4 u_world_from_model;
out vec3 v_normal;
out vec2 v_uv;
void main() {
    // Right only while the model matrix scales alike on every axis.
    v_normal = mat3(u_world_from_model) * a_normal;
    v_uv = vec2(dot(a_position, a_normal.yzx), dot(a_position, a_normal.zxy)) + 0.5;
    gl_Position = u_clip_from_model * vec4(a_position, 1.0);
}";

const FRAGMENT: &str = "#version 330 core
uniform sampler2D u_squares;
in vec3 v_normal;
in vec2 v_uv;
out vec4 o_colour;
void main() {
    float diffuse = max(dot(normalize(v_normal), normalize(vec3(0.2, 0.8, 0.55))), 0.0);
    vec3 light = vec3(1.0, 0.3, 0.03) * texture(u_squares, v_uv).r * (0.08 + diffuse);
    // The light was added up linearly, and the screen expects it with a gamma.
    o_colour = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}";

/// The sides of the texture and of its squares, in texels.
const SIDE: i32 = 64;
const SQUARE: i32 = 16;

struct LitCube {
    clip_from_model: Option<glow::UniformLocation>,
    world_from_model: Option<glow::UniformLocation>,
    yaw_degrees: f32,
    pitch_degrees: f32,
}

/// One byte of brightness for each texel.
fn chessboard() -> Vec<u8> {
    let mut texels = Vec::new();
    for y in 0..SIDE {
        for x in 0..SIDE {
            let is_light = (x / SQUARE + y / SQUARE) % 2 == 0;
            texels.push(if is_light { 255 } else { 90 });
        }
    }
    texels
}

impl Lesson for LitCube {
    unsafe fn new(gl: &glow::Context) -> Result<Self> {
        let vertices = common::cube();
        let texels = chessboard();
        // SAFETY: the context is current, and there is a byte for each texel.
        unsafe {
            let program = common::use_shaders(gl, VERTEX, FRAGMENT)?;

            // A vertex is 24 bytes: its position, and from byte 12 on, its normal.
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&vertices), glow::STATIC_DRAW);
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 24, 0);
            gl.enable_vertex_attrib_array(1);
            gl.vertex_attrib_pointer_f32(1, 3, glow::FLOAT, false, 24, 12);

            // A sampler reads texture unit 0 until it is told otherwise, and that is the unit that is active.
            let pixels = glow::PixelUnpackData::Slice(Some(&texels));
            gl.bind_texture(glow::TEXTURE_2D, Some(gl.create_texture()?));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::R8 as i32,
                SIDE,
                SIDE,
                0,
                glow::RED,
                glow::UNSIGNED_BYTE,
                pixels,
            );
            gl.generate_mipmap(glow::TEXTURE_2D);
            gl.tex_parameter_i32(
                glow::TEXTURE_2D,
                glow::TEXTURE_MIN_FILTER,
                glow::LINEAR_MIPMAP_LINEAR as i32,
            );

            gl.enable(glow::DEPTH_TEST);
            gl.enable(glow::CULL_FACE);
            Ok(Self {
                clip_from_model: gl.get_uniform_location(program, "u_clip_from_model"),
                world_from_model: gl.get_uniform_location(program, "u_world_from_model"),
                yaw_degrees: 35.0,
                pitch_degrees: 25.0,
            })
        }
    }

    unsafe fn draw(&mut self, gl: &glow::Context, input: FrameInput) {
        self.yaw_degrees -= 0.5 * input.dragged_px.x;
        self.pitch_degrees = (self.pitch_degrees + 0.5 * input.dragged_px.y).clamp(-89.0, 89.0);
        let yaw = Quat::from_rotation_y(self.yaw_degrees.to_radians());
        let pitch = Quat::from_rotation_x(-self.pitch_degrees.to_radians());
        let eye = yaw * pitch * vec3(0.0, 0.0, 3.0);

        let world_from_model = Mat4::from_rotation_y(0.25);
        let view_from_world = look_at_mat4(eye, Vec3::ZERO, Vec3::Y);
        let clip_from_view = perspective(45_f32.to_radians(), input.size_px.x / input.size_px.y, 0.1, 100.0);
        let clip_from_model = if input.is_faulty {
            clip_from_view * world_from_model * view_from_world
        } else {
            clip_from_view * view_from_world * world_from_model
        };
        // SAFETY: the context is current, and the buffer has 36 vertices.
        unsafe {
            gl.viewport(0, 0, input.size_px.x as i32, input.size_px.y as i32);
            gl.clear_color(0.02, 0.02, 0.06, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.uniform_matrix_4_f32_slice(self.clip_from_model.as_ref(), false, &clip_from_model.to_cols_array());
            gl.uniform_matrix_4_f32_slice(self.world_from_model.as_ref(), false, &world_from_model.to_cols_array());
            gl.draw_arrays(glow::TRIANGLES, 0, 36);
        }
    }
}

fn main() -> Result<()> {
    common::run::<LitCube>()
}
