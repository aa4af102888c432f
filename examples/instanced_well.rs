//! A bot fills a well of instanced cubes, in raw glow: `cargo run --example instanced_well`. Drag to orbit. Hold the
//! space bar to stop uploading. Each upload is printed.

#![allow(unsafe_code)]

pub mod common;

use common::{FrameInput, Lesson, Result};
use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_at_mat4;
use glam::{Quat, Vec3, vec3};
use glow::HasContext;
use twinwell_bot::Bot;
use twinwell_rules::{Input, Match, Mode, Rules, Start};

const VERTEX: &str = "#version 330 core
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_cell;
uniform mat4 u_clip_from_world;
out vec3 v_colour;
void main() {
    vec3 colour = 0.6 + 0.4 * cos(a_cell.y + vec3(4.0, 2.0, 0.0));
    v_colour = colour * (0.7 + 0.3 * dot(a_normal, vec3(0.2, 0.9, 0.4)));
    gl_Position = u_clip_from_world * vec4(a_cell + 0.92 * a_position, 1.0);
}";

const FRAGMENT: &str = "#version 330 core
in vec3 v_colour;
out vec4 o_colour;
void main() {
    o_colour = vec4(v_colour, 1.0);
}";

/// The game runs this many times as fast as it is played, from this far in.
const SPEED: f32 = 4.0;
const HEAD_START_MS: u32 = 60_000;

struct InstancedWell {
    round: Match,
    bot: Bot,
    /// The well's count of changes at the last upload.
    uploaded: Option<u32>,
    /// The number of cubes that it had then.
    instances: i32,
    clip_from_world: Option<glow::UniformLocation>,
    yaw_degrees: f32,
    pitch_degrees: f32,
}

impl InstancedWell {
    fn play_to(&mut self, time_ms: u32) {
        while self.round.time_ms() < time_ms && !self.round.is_over() {
            self.round.advance_to(self.bot.wakes_at_ms().min(time_ms));
            if let Ok(Some(action)) = self.bot.act(&self.round, 0) {
                self.round.send(0, 0, Input::Press(action));
                self.round.send(0, 0, Input::Release(action));
            }
        }
    }
}

impl Lesson for InstancedWell {
    unsafe fn new(gl: &glow::Context) -> Result<Self> {
        let rules = Rules::preset("pit").ok_or("no such preset")?;
        let round = Match::new(rules.clone(), Mode::Survival, 1, vec![Start::new(&rules)])?;
        let vertices = common::cube();
        // SAFETY: the context is current.
        unsafe {
            let program = common::use_shaders(gl, VERTEX, FRAGMENT)?;
            let clip_from_world = gl.get_uniform_location(program, "u_clip_from_world");
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&vertices), glow::STATIC_DRAW);
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 24, 0);
            gl.enable_vertex_attrib_array(1);
            gl.vertex_attrib_pointer_f32(1, 3, glow::FLOAT, false, 24, 12);
            // A second buffer has a cell for each cube. It stays bound, for the uploads.
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.enable_vertex_attrib_array(2);
            gl.vertex_attrib_pointer_f32(2, 3, glow::FLOAT, false, 12, 0);
            gl.vertex_attrib_divisor(2, 1);
            gl.enable(glow::DEPTH_TEST);
            gl.enable(glow::CULL_FACE);
            Ok(Self {
                round,
                bot: Bot::greedy(1),
                uploaded: None,
                instances: 0,
                clip_from_world,
                yaw_degrees: 25.0,
                pitch_degrees: 30.0,
            })
        }
    }

    unsafe fn draw(&mut self, gl: &glow::Context, input: FrameInput) {
        self.play_to(HEAD_START_MS + (1000.0 * SPEED * input.seconds) as u32);
        let well = self.round.games()[0].well();
        // ANCHOR: upload
        if self.uploaded != Some(well.changes()) && !input.is_faulty {
            let cells: Vec<[f32; 3]> = well.cubes().map(|(cell, _)| cell.map(|at| at as f32)).collect();
            // SAFETY: the context is current.
            unsafe { gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&cells), glow::STATIC_DRAW) };
            self.uploaded = Some(well.changes());
            self.instances = cells.len() as i32;
            eprintln!("change {}: uploaded {} bytes", well.changes(), size_of_val(&cells[..]));
        }
        // ANCHOR_END: upload

        self.yaw_degrees -= 0.5 * input.dragged_px.x;
        self.pitch_degrees = (self.pitch_degrees + 0.5 * input.dragged_px.y).clamp(10.0, 89.0);
        let yaw = Quat::from_rotation_y(self.yaw_degrees.to_radians());
        let pitch = Quat::from_rotation_x(-self.pitch_degrees.to_radians());
        let middle = vec3(4.5, 2.0, 4.5);
        let eye = middle + yaw * pitch * vec3(0.0, 0.0, 22.0);
        let aspect = input.size_px.x / input.size_px.y;
        let clip_from_world = perspective(45_f32.to_radians(), aspect, 1.0, 100.0) * look_at_mat4(eye, middle, Vec3::Y);
        // SAFETY: the context is current, and the buffers have 36 vertices and this many cells.
        unsafe {
            gl.uniform_matrix_4_f32_slice(self.clip_from_world.as_ref(), false, &clip_from_world.to_cols_array());
            gl.viewport(0, 0, input.size_px.x as i32, input.size_px.y as i32);
            gl.clear_color(0.02, 0.02, 0.06, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.draw_arrays_instanced(glow::TRIANGLES, 0, 36, self.instances);
        }
    }
}

fn main() -> Result<()> {
    common::run::<InstancedWell>()
}
