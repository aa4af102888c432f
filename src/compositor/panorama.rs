//! The low tier's sky: a picture of the whole of it, painted once. A strip is painted when it first comes into view.

use std::f32::consts::{PI, TAU};

use glam::{UVec2, Vec2, vec2};
use twinwell_gl::{Program, State, Target, TextureUnit, Viewport};
use twinwell_render::{Camera, Error, Pass, ProgramRole, Renderer};

/// This many go once round the compass. `panorama.glsl` has these two numbers too.
const STRIPS_IN_A_TURN: usize = 48;
/// The last ones repeat the first, so that a cell of the sky's grid never has to wrap round.
const STRIPS: usize = 50;
/// About eight texels to a degree, which is half as sharp as a window of 720 rows.
const STRIP_SIZE: [u32; 2] = [60, 704];

pub struct Panorama {
    picture: Target,
    painter: Program,
    is_painted: [bool; STRIPS],
}

impl Panorama {
    pub fn new(renderer: &Renderer) -> Result<Self, Error> {
        let gl = renderer.gl();
        let strip_width = STRIP_SIZE[0].min(gl.driver().longest_side / STRIPS as u32);
        Ok(Self {
            picture: Target::window_texture(gl, "panorama", [STRIPS as u32 * strip_width, STRIP_SIZE[1]])?,
            painter: renderer.program(ProgramRole::Utility, "cover.vert", "panorama.frag")?,
            is_painted: [false; STRIPS],
        })
    }

    /// Paints what the pass's camera sees, and binds the picture.
    pub fn bind(&mut self, pass: &Pass) -> Result<TextureUnit, Error> {
        for strip in strips_in_view(pass.camera()) {
            for copy in (strip..STRIPS).step_by(STRIPS_IN_A_TURN) {
                if !self.is_painted[copy] {
                    self.paint(pass, copy)?;
                    self.is_painted[copy] = true;
                }
            }
        }
        Ok(self.picture.bind_texture(Pass::FREE_UNIT)?)
    }

    fn paint(&self, pass: &Pass, strip: usize) -> Result<(), Error> {
        let [width, height] = self.picture.size();
        let strip_width = width / STRIPS as u32;
        self.picture.bind_part(Viewport {
            corner: [strip as u32 * strip_width, 0],
            size: [strip_width, height],
        });
        pass.gl().set_state(State::COVER)?;
        pass.draw_cover(self.painter.set("u_size_px", UVec2::new(width, height).as_vec2())?)?;
        pass.bind_target();
        Ok(())
    }
}

/// `sky.vert` takes every bearing from the picture's middle row.
fn strips_in_view(camera: &Camera) -> impl Iterator<Item = usize> + use<> {
    let world_from_clip = camera.clip_from_world().inverse();
    let bearing_at = |screen: Vec2| {
        let direction = world_from_clip.project_point3(screen.extend(0.0));
        vec2(-direction.z, direction.x)
    };
    let ahead = bearing_at(Vec2::ZERO);
    // The margin is for the texels that a filter reads beyond the picture's edge.
    let reach = ahead.angle_to(bearing_at(Vec2::X)).abs() + 0.01;
    let strip_at = |azimuth: f32| ((azimuth + PI) / TAU * STRIPS_IN_A_TURN as f32).floor() as i32;
    let strips = strip_at(ahead.to_angle() - reach)..=strip_at(ahead.to_angle() + reach);
    strips.map(|strip| strip.rem_euclid(STRIPS_IN_A_TURN as i32) as usize)
}
