//! A linked pair of shaders, and its uniforms.

use glam::{IVec3, Mat4, Vec2, Vec3, Vec4};
use glow::{HasContext, UniformLocation};

use super::{Error, Gl};

/// One shader stage's GLSL, and its name for error messages.
pub struct Source {
    pub name: String,
    pub text: String,
}

pub struct Program {
    gl: Gl,
    name: glow::Program,
    uniforms: Vec<(String, UniformLocation)>,
}

impl Program {
    pub fn new(gl: &Gl, vertex: &Source, fragment: &Source) -> Result<Self, Error> {
        let api = gl.api();
        // SAFETY: the context is current.
        let name = gl.created("a program", unsafe { api.create_program() })?;
        let mut program = Self {
            gl: gl.clone(),
            name,
            uniforms: Vec::new(),
        };
        program.attach(glow::VERTEX_SHADER, vertex)?;
        program.attach(glow::FRAGMENT_SHADER, fragment)?;
        let label = format!("{} + {}", vertex.name, fragment.name);
        // SAFETY: the context is current, and uniforms are listed only once the program has linked.
        unsafe {
            api.link_program(name);
            if !api.get_program_link_status(name) {
                return Err(Error::Shader {
                    name: label,
                    log: api.get_program_info_log(name),
                });
            }
            let active = (0..api.get_active_uniforms(name)).filter_map(|index| api.get_active_uniform(name, index));
            let locate = |uniform: String| {
                api.get_uniform_location(name, &uniform)
                    .map(|location| (uniform, location))
            };
            program.uniforms = active.map(|uniform| uniform.name).filter_map(locate).collect();
        }
        gl.label(glow::PROGRAM, name.0, &label);
        Ok(program)
    }

    fn attach(&self, stage: u32, source: &Source) -> Result<(), Error> {
        let api = self.gl.api();
        // SAFETY: the context is current. A deleted shader lives on for as long as it is attached.
        unsafe {
            let shader = api
                .create_shader(stage)
                .map_err(|cause| Error::Refused(format!("a shader: {cause}")))?;
            api.shader_source(shader, &source.text);
            api.compile_shader(shader);
            api.attach_shader(self.name, shader);
            let log = (!api.get_shader_compile_status(shader)).then(|| api.get_shader_info_log(shader));
            api.delete_shader(shader);
            log.map_or(Ok(()), |log| {
                Err(Error::Shader {
                    name: source.name.clone(),
                    log,
                })
            })
        }
    }

    /// Makes this the program that draws.
    pub fn bind(&self) -> &Self {
        // SAFETY: the context is current.
        unsafe { self.gl.api().use_program(Some(self.name)) };
        self
    }

    /// Sets a uniform of the bound program. One that the compiler found unused is passed over.
    pub fn set(&self, name: &str, value: impl Uniform) -> &Self {
        self.setter(name)(value);
        self
    }

    /// Looks a uniform up once, to set it many times while the program is bound.
    pub fn setter<T: Uniform>(&self, name: &str) -> impl Fn(T) + use<'_, T> {
        let location = self
            .uniforms
            .iter()
            .find(|(uniform, _)| uniform == name)
            .map(|(_, location)| location);
        move |value| value.send(&self.gl, location)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name. A program in use would outlive its deletion.
        unsafe {
            self.gl.api().use_program(None);
            self.gl.api().delete_program(self.name);
        }
        self.gl.deleted(0);
    }
}

/// A value that a uniform can take. A sampler takes the `i32` of its texture unit.
pub trait Uniform {
    fn send(self, gl: &Gl, location: Option<&UniformLocation>);
}

macro_rules! uniforms {
    ($($kind:ty => |$value:ident| $function:ident($($argument:expr),+);)+) => {$(
        impl Uniform for $kind {
            fn send(self, gl: &Gl, location: Option<&UniformLocation>) {
                let $value = self;
                // SAFETY: the context is current, and the driver copies the value before it returns.
                unsafe { gl.api().$function(location, $($argument),+) }
            }
        }
    )+};
}

uniforms! {
    i32 => |v| uniform_1_i32(v);
    f32 => |v| uniform_1_f32(v);
    Vec2 => |v| uniform_2_f32(v.x, v.y);
    Vec3 => |v| uniform_3_f32(v.x, v.y, v.z);
    Vec4 => |v| uniform_4_f32(v.x, v.y, v.z, v.w);
    IVec3 => |v| uniform_3_i32(v.x, v.y, v.z);
    Mat4 => |v| uniform_matrix_4_f32_slice(false, &v.to_cols_array());
}
