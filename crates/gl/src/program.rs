//! A linked pair of shaders, or a compute shader.

use glow::HasContext;

use crate::blocks::Blocks;
use crate::inputs::Inputs;
use crate::storage::{self, Storage};
use crate::uniform::UniformTable;
use crate::{Buffer, Capability, Error, Gl, Uniform, UniformValue, declarations};

const DESKTOP_HEADER: &str = "#version 330 core\n";
const STORAGE_HEADER: &str = "#version 430 core\n";
/// For an older context that has storage buffers as an extension.
const STORAGE_EXTENSION_HEADER: &str = "#version 330 core
#extension GL_ARB_shader_storage_buffer_object : require
#extension GL_ARB_shader_image_load_store : require
#extension GL_ARB_shading_language_420pack : require
#extension GL_ARB_compute_shader : enable
";
/// GLSL ES has no default precision for floats in a fragment shader, nor for most samplers.
const EMBEDDED_HEADER: &str = "#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DShadow;
precision highp sampler3D;
precision highp samplerCube;
precision highp usampler2D;
precision highp usampler3D;
";
/// Every driver with compute shaders runs this many groups at once.
const MOST_GROUPS: usize = 65_535;

/// One shader's GLSL, with no `#version` line.
///
/// It is compiled as GLSL 3.30 core on a desktop context, and as GLSL ES 3.00 with high precision on any other.
/// A compute shader, or a pair with a `#storage` line, is compiled as GLSL 4.30, or as 3.30 with extensions.
///
/// # Storage buffers
///
/// The line `#storage read uvec4 cubes` or `#storage write uint counts` declares an array in a storage buffer, which
/// [`Program::set_storage`] gives it. Its type is `uint`, `float`, `uvec4` or `vec4`. The shader gets these functions,
/// in which an index past the end stands for the last entry:
///
/// | Function | For |
/// |---|---|
/// | `TYPE load_NAME(uint index)` | `read` and `write` |
/// | `void store_NAME(uint index, TYPE value)` | `write` |
/// | `uint add_to_NAME(uint index, uint value)`, which is atomic and gives the old value | `write uint` |
///
/// What one draw or dispatch writes, everything after it sees.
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

/// A vertex shader and a fragment shader, linked; or a compute shader.
pub struct Program {
    gl: Gl,
    name: glow::Program,
    label: String,
    uniforms: UniformTable,
    inputs: Inputs,
    blocks: Blocks,
    is_compute: bool,
}

impl Program {
    /// Compiles and links. An [`Error::Shader`] has the compiler's own words.
    pub fn new(gl: &Gl, vertex: &ShaderSource, fragment: &ShaderSource) -> Result<Self, Error> {
        let program = Self::link(gl, &[(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)])?;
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
        Ok(program)
    }

    /// A compute shader, for [`Program::dispatch`]. Fails unless the context has [`Capability::Compute`].
    pub fn compute(gl: &Gl, source: &ShaderSource) -> Result<Self, Error> {
        gl.driver().require(Capability::Compute)?;
        Self::link(gl, &[(glow::COMPUTE_SHADER, source)])
    }

    /// Each shader comes with its kind.
    fn link(gl: &Gl, shaders: &[(u32, &ShaderSource)]) -> Result<Self, Error> {
        let is_compute = matches!(shaders, [(glow::COMPUTE_SHADER, _)]);
        let mut storage = Vec::new();
        let mut texts = Vec::new();
        for (_, source) in shaders {
            texts.push(
                storage::expand(&source.text, &mut storage).map_err(|log| Error::Shader {
                    name: source.name.clone(),
                    log,
                })?,
            );
        }
        let header = header(gl, is_compute, &storage)?;

        let api = gl.api();
        // SAFETY: the context is current.
        let name = gl.created("a program", unsafe { api.create_program() })?;
        let names: Vec<&str> = shaders.iter().map(|(_, source)| source.name.as_str()).collect();
        let mut program = Self {
            gl: gl.clone(),
            name,
            label: names.join(" + "),
            uniforms: UniformTable::default(),
            inputs: Inputs::default(),
            blocks: Blocks::default(),
            is_compute,
        };
        for ((kind, source), text) in shaders.iter().zip(&texts) {
            program.attach(*kind, &source.name, &format!("{header}#line 1\n{text}"))?;
        }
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
        if !is_compute {
            program.inputs = Inputs::new(gl, name);
        }
        program.uniforms = UniformTable::new(gl, name, &texts);
        program.blocks = Blocks::new(gl, name, storage);
        #[cfg(not(target_arch = "wasm32"))]
        gl.label(glow::PROGRAM, name.0, &program.label);
        Ok(program)
    }

    fn attach(&self, kind: u32, name: &str, text: &str) -> Result<(), Error> {
        let api = self.gl.api();
        // SAFETY: the context is current. A deleted shader lives on for as long as it is attached.
        unsafe {
            let shader = api
                .create_shader(kind)
                .map_err(|cause| Error::Refused(format!("a shader: {cause}")))?;
            api.shader_source(shader, text);
            api.compile_shader(shader);
            api.attach_shader(self.name, shader);
            let outcome = if api.get_shader_compile_status(shader) {
                Ok(())
            } else {
                Err(Error::Shader {
                    name: name.into(),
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

    /// The names of the uniforms that it uses. One that the compiler found unused is not among them.
    pub fn uniform_names(&self) -> impl Iterator<Item = &str> {
        self.uniforms.used_names()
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

    /// Feeds a uniform block from a buffer, from the byte `start` on. The program keeps the buffer alive.
    ///
    /// Fails unless it uses a block of that name, and `start` is a multiple of
    /// [`Driver::block_alignment`](crate::Driver::block_alignment). A draw fails if the buffer ends before the block.
    pub fn set_block(&self, name: &str, buffer: &Buffer, start: usize) -> Result<&Self, Error> {
        let alignment = self.gl.driver().block_alignment as usize;
        if !start.is_multiple_of(alignment) {
            return Err(Error::Invalid(format!(
                "the block {name} cannot start at byte {start}; on this driver, use a multiple of {alignment}"
            )));
        }
        if !self.blocks.set_uniform(self.name, name, buffer, start) {
            return Err(Error::Invalid(format!(
                "the program {} uses no uniform block {name}",
                self.label
            )));
        }
        Ok(self)
    }

    /// Gives a buffer to the `#storage` line of that name: see [`ShaderSource`]. The program keeps the buffer alive.
    ///
    /// A draw or a dispatch fails unless each such line has a buffer, with at least one entry.
    pub fn set_storage(&self, name: &str, buffer: &Buffer) -> Result<&Self, Error> {
        if !self.blocks.set_storage(name, buffer) {
            return Err(Error::Invalid(format!(
                "the program {} has no `#storage` line for {name}",
                self.label
            )));
        }
        Ok(self)
    }

    /// Runs a compute shader for this many work groups along x, up to 65,535.
    pub fn dispatch(&self, groups: usize) -> Result<(), Error> {
        if !self.is_compute || groups > MOST_GROUPS {
            return Err(Error::Invalid(format!(
                "cannot dispatch {groups} groups of {}; use a compute shader, and at most {MOST_GROUPS}",
                self.label
            )));
        }
        self.bind_with_buffers(None)?;
        // SAFETY: the context is current and has compute shaders. Each storage buffer is bound, and not empty.
        unsafe { self.gl.api().dispatch_compute(groups as u32, 1, 1) };
        self.publish_writes();
        Ok(())
    }

    /// Binds it and its buffers, if it can draw from a vertex array that fills this many locations.
    pub(crate) fn bind_to_draw(&self, locations: u32) -> Result<(), Error> {
        if self.is_compute {
            return self.bind_with_buffers(Some("it is a compute shader; call `dispatch`".into()));
        }
        self.bind_with_buffers(self.inputs.problem(locations))
    }

    /// `problem` is what the caller has already found wrong.
    fn bind_with_buffers(&self, problem: Option<String>) -> Result<(), Error> {
        let outcome = match problem.or_else(|| self.uniforms.problem()) {
            Some(problem) => Err(problem),
            None => self.blocks.bind(&self.gl),
        };
        self.bind_unless_bound();
        outcome.map_err(|problem| Error::CannotDraw {
            program: self.label.clone(),
            problem,
        })
    }

    pub(crate) fn publish_writes(&self) {
        self.blocks.publish_writes(&self.gl);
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

/// The `#version` line that suits the context and the program, with what must follow it.
fn header(gl: &Gl, is_compute: bool, storage: &[Storage]) -> Result<&'static str, Error> {
    let version = gl.api().version();
    if is_compute || !storage.is_empty() {
        gl.driver().require(Capability::StorageBuffers)?;
        let is_core = (version.major, version.minor) >= (4, 3);
        Ok(if is_core {
            STORAGE_HEADER
        } else {
            STORAGE_EXTENSION_HEADER
        })
    } else if version.is_embedded {
        Ok(EMBEDDED_HEADER)
    } else {
        Ok(DESKTOP_HEADER)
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
