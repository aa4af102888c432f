//! A small drawing that never changes, timed between turns, to tell how fast the machine is at that moment.
//!
//! It shares no shader and no code with any strategy, so a change to them cannot pass for the machine's drift.
//! Stored reports hold its times: to change what it draws, raise the report's version.

use twinwell_gl::glam::{Vec2, vec2};
use twinwell_gl::{Attribute, Buffer, Gl, Program, ShaderSource, Target, VertexArray};
use web_time::Instant;

use crate::Error;
use crate::cpu_clock::CpuClock;
use crate::statistics::median;
use crate::stopwatch::milliseconds;

const SIZE: [u32; 2] = [256, 256];
const TRIANGLES_PER_INSTANCE: u32 = 32;
/// About two milliseconds' work for a software driver.
const SOFTWARE_INSTANCES: u32 = 64;
const GPU_INSTANCES: u32 = 65_536;
const DRAWS_PER_READING: usize = 3;

const VERTEX_SHADER: &str = "
    layout(location = 0) in vec2 a_corner;
    layout(location = 1) in vec2 a_place;
    out vec2 v_point;
    void main() {
        v_point = a_place + a_corner;
        gl_Position = vec4(v_point, a_corner.x, 1.0);
    }";
const FRAGMENT_SHADER: &str = "
    in vec2 v_point;
    out vec4 o_colour;
    void main() { o_colour = vec4(sqrt(fract(v_point * 9.0)), inversesqrt(1.0 + dot(v_point, v_point)), 1.0); }";

/// The milliseconds that the yardstick took.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub wall: f64,
    pub cpu: f64,
}

pub(crate) struct Yardstick {
    target: Target,
    program: Program,
    triangles: VertexArray,
    /// Otherwise the wall's clock stands in for it.
    has_cpu_clock: bool,
}

impl Yardstick {
    pub fn new(gl: &Gl, cpu_clock: CpuClock) -> Result<Self, Error> {
        let is_software = gl.driver().software;
        let instances = if is_software { SOFTWARE_INSTANCES } else { GPU_INSTANCES };
        let places: Vec<Vec2> = (0..instances).map(|index| 0.8 * scattered(index)).collect();
        let mut corners = Vec::new();
        for index in 0..TRIANGLES_PER_INSTANCE {
            corners.extend([Vec2::ZERO, Vec2::X, Vec2::Y].map(|corner| 0.15 * scattered(index) + 0.04 * corner));
        }
        let corners = Buffer::filled(gl, "yardstick corners", &corners)?;
        let places = Buffer::filled(gl, "yardstick places", &places)?;
        let vertex = ShaderSource::new("yardstick.vert", VERTEX_SHADER);
        let fragment = ShaderSource::new("yardstick.frag", FRAGMENT_SHADER);
        let yardstick = Self {
            target: Target::offscreen(gl, SIZE, 0)?,
            program: Program::new(gl, &vertex, &fragment)?,
            triangles: VertexArray::new(gl)?
                .per_vertex(&corners, &[Attribute::Floats(2)])?
                .per_instance(&places, &[Attribute::Floats(2)])?,
            has_cpu_clock: is_software && !cpu_clock.is_coarse(),
        };
        // The first draw compiles.
        yardstick.read()?;
        Ok(yardstick)
    }

    pub fn read(&self) -> Result<Reading, Error> {
        let mut wall_ms = [0.0; DRAWS_PER_READING];
        let mut cpu_ms = [0.0; DRAWS_PER_READING];
        for draw in 0..DRAWS_PER_READING {
            let wall_start = Instant::now();
            let cpu_start = CpuClock::now()?;
            self.target.clear(Some([0.0; 3]));
            self.triangles.draw(&self.program)?;
            self.target.finish();
            wall_ms[draw] = milliseconds(wall_start.elapsed());
            cpu_ms[draw] = milliseconds(CpuClock::now()?.saturating_sub(cpu_start));
        }
        Ok(Reading {
            wall: median(&wall_ms),
            cpu: median(if self.has_cpu_clock { &cpu_ms } else { &wall_ms }),
        })
    }
}

/// Points that spread evenly over the square from -1 to 1, however many are taken.
fn scattered(index: u32) -> Vec2 {
    (index as f32 * vec2(0.754_877_7, 0.569_840_3)).fract() * 2.0 - 1.0
}
