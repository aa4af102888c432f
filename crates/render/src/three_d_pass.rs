//! Lets the three-d crate draw in one of our passes, with our shading.

use glam::{Mat4, Vec3};
use three_d::Light;

use crate::uniforms::{self, Value};
use crate::{Error, Pass, ProgramRole, Renderer, Shader};

/// Three rows of a matrix and a colour, in floats.
pub(crate) const BYTES_PER_INSTANCE: u64 = 64;

/// A vertex shader with the outputs of three-d's own.
const STAND_IN_VERTEX: &str = "
    out vec3 pos, nor, tang;
    out vec2 uvs;
    out vec4 col;
    void main() { pos = nor = tang = vec3(0.0); uvs = vec2(0.0); col = gl_Position = vec4(0.0); }";

/// The text of a fragment shader for three-d to compile. That crate panics on one that does not build, so it is tried
/// here first.
pub(crate) fn checked_fragment_source(renderer: &Renderer, name: &str) -> Result<String, Error> {
    if renderer.gl().driver().embedded {
        return Err(Error::Unsupported("the strategy three-d needs desktop OpenGL".into()));
    }
    let stand_in = Shader::Inline {
        name: "three-d's vertex shader",
        text: STAND_IN_VERTEX,
    };
    renderer.program(ProgramRole::Utility, stand_in, name)?;
    Ok(renderer.preprocessor.text(name)?)
}

/// Our pass, as three-d's material and camera.
pub(crate) struct ThreeDPass<'a> {
    pass: &'a Pass<'a>,
    uniforms: Vec<(&'static str, Value)>,
    fragment_source: &'a str,
}

impl<'a> ThreeDPass<'a> {
    pub(crate) fn new(pass: &'a Pass<'a>, fragment_source: &'a str) -> Result<Self, Error> {
        Ok(Self {
            pass,
            uniforms: uniforms::bind(pass)?,
            fragment_source,
        })
    }
}

impl three_d::Material for ThreeDPass<'_> {
    fn fragment_shader_source(&self, _: &[&dyn Light]) -> String {
        self.fragment_source.into()
    }

    fn id(&self) -> three_d::EffectMaterialId {
        three_d::EffectMaterialId(1)
    }

    fn use_uniforms(&self, program: &three_d::Program, _: &dyn three_d::Viewer, _: &[&dyn Light]) {
        for &(name, value) in &self.uniforms {
            match value {
                Value::Int(value) => program.use_uniform_if_required(name, value),
                Value::Float(value) => program.use_uniform_if_required(name, value),
                Value::Vec2(value) => program.use_uniform_if_required(name, three_d::Vec2::from(value.to_array())),
                Value::Vec3(value) => program.use_uniform_if_required(name, vector(value)),
                Value::Mat4(value) => program.use_uniform_if_required(name, matrix(value)),
                Value::Sampler(unit) => program.use_uniform_if_required(name, i32::from(unit.0)),
            }
        }
    }

    fn render_states(&self) -> three_d::RenderStates {
        three_d::RenderStates {
            cull: three_d::Cull::Back,
            ..Default::default()
        }
    }

    fn material_type(&self) -> three_d::MaterialType {
        three_d::MaterialType::Opaque
    }
}

impl three_d::Viewer for ThreeDPass<'_> {
    fn position(&self) -> three_d::Vec3 {
        vector(self.pass.camera().eye())
    }

    fn view(&self) -> three_d::Mat4 {
        matrix(Mat4::IDENTITY)
    }

    fn projection(&self) -> three_d::Mat4 {
        matrix(self.pass.camera().clip_from_world())
    }

    fn viewport(&self) -> three_d::Viewport {
        let [x, y] = self.pass.camera().viewport().corner;
        let [width, height] = self.pass.camera().viewport().size;
        three_d::Viewport {
            x: x as i32,
            y: y as i32,
            width,
            height,
        }
    }

    // A mesh with a material of its own reads none of the four below.
    fn z_near(&self) -> f32 {
        0.0
    }

    fn z_far(&self) -> f32 {
        f32::MAX
    }

    fn color_mapping(&self) -> three_d::ColorMapping {
        three_d::ColorMapping::None
    }

    fn tone_mapping(&self) -> three_d::ToneMapping {
        three_d::ToneMapping::None
    }
}

pub(crate) fn vector(vector: Vec3) -> three_d::Vec3 {
    vector.to_array().into()
}

pub(crate) fn matrix(matrix: Mat4) -> three_d::Mat4 {
    matrix.to_cols_array_2d().into()
}
