//! A linked pair of shaders.

use glow::HasContext;

use crate::inputs::Inputs;
use crate::uniform::UniformTable;
use crate::{Error, Gl, Uniform, UniformValue, declarations};

const DESKTOP_HEADER: &str = "#version 330 core\n";
/// GLSL ES has no default precision for floats in a fragment shader, nor for most samplers.
const EMBEDDED_HEADER: &str = "#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DShadow;
precision highp sampler3D;
precision highp usampler2D;
precision highp usampler3D;
";

/// One shader's GLSL, with no `#version` line.
///
/// It is compiled as GLSL 3.30 core on a desktop context, and as GLSL ES 3.00 with high precision on any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShaderSource {
    name: String,
    text: String,
}

impl ShaderSource {
    /// The name is for error messages and GL traces.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }
}

/// A vertex shader and a fragment shader, linked.
pub struct Program {
    gl: Gl,
    name: glow::Program,
    label: String,
    uniforms: UniformTable,
    inputs: Inputs,
}

impl Program {
    /// Compiles and links. An [`Error::Shader`] has the compiler's own words.
    pub fn new(gl: &Gl, vertex: &ShaderSource, fragment: &ShaderSource) -> Result<Self, Error> {
        let api = gl.api();
        // SAFETY: the context is current.
        let name = gl.created("a program", unsafe { api.create_program() })?;
        let label = format!("{} + {}", vertex.name, fragment.name);
        let mut program = Self {
            gl: gl.clone(),
            name,
            label,
            uniforms: UniformTable::default(),
            inputs: Inputs::default(),
        };
        program.attach(glow::VERTEX_SHADER, vertex)?;
        program.attach(glow::FRAGMENT_SHADER, fragment)?;
        // SAFETY: the context is current.
        unsafe {
            api.link_program(name);
            if !api.get_program_link_status(name) {
                return Err(Error::Shader {
                    name: program.label.clone(),
                    log: api.get_program_info_log(name),
                });
            }
        }
        // Some drivers link such a pair, and give the input any value.
        if let Some(input) = declarations::unmatched_input(&vertex.text, &fragment.text) {
            return Err(Error::Shader {
                name: program.label.clone(),
                log: format!(
                    "{} reads the input {input}, but {} has no output of that name",
                    fragment.name, vertex.name
                ),
            });
        }
        program.inputs = Inputs::new(gl, name);
        program.uniforms = UniformTable::new(gl, name, [&vertex.text, &fragment.text]);
        #[cfg(not(target_arch = "wasm32"))]
        gl.label(glow::PROGRAM, name.0, &program.label);
        Ok(program)
    }

    fn attach(&self, kind: u32, source: &ShaderSource) -> Result<(), Error> {
        let api = self.gl.api();
        let header = if self.gl.driver().embedded {
            EMBEDDED_HEADER
        } else {
            DESKTOP_HEADER
        };
        // SAFETY: the context is current. A deleted shader lives on for as long as it is attached.
        unsafe {
            let shader = api
                .create_shader(kind)
                .map_err(|cause| Error::Refused(format!("a shader: {cause}")))?;
            api.shader_source(shader, &format!("{header}#line 1\n{}", source.text));
            api.compile_shader(shader);
            api.attach_shader(self.name, shader);
            let outcome = if api.get_shader_compile_status(shader) {
                Ok(())
            } else {
                Err(Error::Shader {
                    name: source.name.clone(),
                    log: api.get_shader_info_log(shader),
                })
            };
            api.delete_shader(shader);
            outcome
        }
    }

    /// Sets a uniform, which keeps its value until it is set again.
    ///
    /// Fails if neither shader declares it, or if it has another type. One that is declared, but that the compiler
    /// found unused, is passed over. An array's elements are named as in `u_lights[2]`.
    pub fn set<T: UniformValue>(&self, name: &str, value: T) -> Result<&Self, Error> {
        self.uniform(name)?.set(value);
        Ok(self)
    }

    /// Like [`Program::set`], for a value that is offered to many programs, of which only some declare it.
    pub fn set_if_declared<T: UniformValue>(&self, name: &str, value: T) -> Result<&Self, Error> {
        if self.uniforms.find(name).is_some() {
            self.set(name, value)?;
        }
        Ok(self)
    }

    /// Looks a uniform up once, to set it many times. It fails as [`Program::set`] does.
    pub fn uniform<T: UniformValue>(&self, name: &str) -> Result<Uniform<'_, T>, Error> {
        let Some(entry) = self.uniforms.find(name) else {
            return Err(Error::UnknownUniform {
                program: self.label.clone(),
                name: name.into(),
            });
        };
        if !entry.takes::<T>() {
            return Err(Error::UniformType {
                program: self.label.clone(),
                name: name.into(),
                declared: entry.glsl_type.clone(),
                given: T::GLSL_TYPE,
            });
        }
        Ok(Uniform::new(self, entry))
    }

    /// Makes every draw fail, with this advice, until the uniform has been set. It does nothing if the program does not
    /// use that uniform. Any other uniform starts as 0.
    pub fn require_uniform(&mut self, name: &str, advice: &'static str) {
        self.uniforms.require(name, advice);
    }

    /// Fails unless it can draw from a vertex array that fills this many locations.
    pub(crate) fn check_ready(&self, locations: u32) -> Result<(), Error> {
        match self.inputs.problem(locations).or_else(|| self.uniforms.problem()) {
            Some(problem) => Err(Error::CannotDraw {
                program: self.label.clone(),
                problem,
            }),
            None => Ok(()),
        }
    }

    /// Makes this the context's program. Draws and uniforms do so by themselves, unless other code that shares the
    /// context has changed the program behind their backs.
    pub fn bind(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.api().use_program(Some(self.name)) };
        self.gl.bound_program().set(Some(self.name));
    }

    pub(crate) fn bind_unless_bound(&self) {
        if self.gl.bound_program().get() != Some(self.name) {
            self.bind();
        }
    }

    pub(crate) fn gl(&self) -> &Gl {
        &self.gl
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the name. A program in use would outlive its deletion.
        unsafe {
            self.gl.api().use_program(None);
            self.gl.api().delete_program(self.name);
        }
        self.gl.forget_program();
        self.gl.deleted(0);
    }
}
