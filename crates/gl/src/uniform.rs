//! A program's uniforms, and the Rust types that they take.

use std::cell::Cell;
use std::marker::PhantomData;

use glam::{IVec2, IVec3, IVec4, Mat3, Mat4, Vec2, Vec3, Vec4};
use glow::{HasContext, UniformLocation};

use crate::{Gl, Program, TextureUnit, declarations};

/// One uniform of a program, whose name and type have been checked.
pub struct Uniform<'a, T> {
    program: &'a Program,
    entry: &'a Entry,
    value_type: PhantomData<T>,
}

impl<'a, T: UniformValue> Uniform<'a, T> {
    pub(crate) fn new(program: &'a Program, entry: &'a Entry) -> Self {
        Self {
            program,
            entry,
            value_type: PhantomData,
        }
    }

    /// Gives it a value.
    pub fn set(&self, value: T) {
        if let Some(location) = &self.entry.location {
            self.entry.is_set.set(true);
            self.program.bind_unless_bound();
            value.send(self.program.gl(), location);
        }
    }
}

#[derive(Default)]
pub(crate) struct UniformTable {
    entries: Vec<Entry>,
    /// The indices of the entries that must be set before a draw, each with the advice to give if it is not.
    required: Vec<(usize, &'static str)>,
}

pub(crate) struct Entry {
    name: String,
    pub glsl_type: String,
    /// `None` if the compiler found it unused.
    location: Option<UniformLocation>,
    is_set: Cell<bool>,
}

impl Entry {
    pub(crate) fn takes<T: UniformValue>(&self) -> bool {
        // A texture unit suits every kind of sampler, such as `usampler3D`.
        self.glsl_type == T::GLSL_TYPE || (T::GLSL_TYPE == "sampler" && self.glsl_type.contains("sampler"))
    }
}

impl UniformTable {
    /// The uniforms that the linked program has, and then those that its sources only declare.
    pub(crate) fn new(gl: &Gl, program: glow::Program, sources: &[String]) -> Self {
        let declared: Vec<_> = sources
            .iter()
            .flat_map(|source| declarations::uniforms(source))
            .collect();
        let api = gl.api();
        let mut entries = Vec::new();
        // SAFETY: the context is current, and the program has linked.
        let count = unsafe { api.get_active_uniforms(program) };
        // SAFETY: as above, and each index is below the count.
        for active in (0..count).filter_map(|index| unsafe { api.get_active_uniform(program, index) }) {
            let base_name = active.name.strip_suffix("[0]").unwrap_or(&active.name);
            let declaration = declared.iter().find(|declaration| declaration.name == base_name);
            let written_type = declaration.map(|declaration| declaration.glsl_type.as_str());
            let glsl_type = type_name(active.utype).or(written_type).unwrap_or("unknown");
            let mut names = vec![base_name.to_owned()];
            if base_name != active.name {
                names.extend((0..active.size).map(|element| format!("{base_name}[{element}]")));
            }
            for name in names {
                // SAFETY: as above. The name is the driver's own, so it has no NUL in it.
                if let Some(location) = unsafe { api.get_uniform_location(program, &name) } {
                    entries.push(Entry {
                        name,
                        glsl_type: glsl_type.into(),
                        location: Some(location),
                        is_set: Cell::new(false),
                    });
                }
            }
        }
        for declaration in declared {
            entries.push(Entry {
                name: declaration.name,
                glsl_type: declaration.glsl_type,
                location: None,
                is_set: Cell::new(false),
            });
        }
        Self {
            entries,
            required: Vec::new(),
        }
    }

    pub(crate) fn require(&mut self, name: &str, advice: &'static str) {
        let is_used = |entry: &Entry| entry.name == name && entry.location.is_some();
        if let Some(index) = self.entries.iter().position(is_used) {
            self.required.push((index, advice));
        }
    }

    /// Names a required uniform that has not been set, if there is one.
    pub(crate) fn problem(&self) -> Option<String> {
        let (index, advice) = self
            .required
            .iter()
            .find(|(index, _)| !self.entries[*index].is_set.get())?;
        Some(format!(
            "its uniform {} was never set; {advice}",
            self.entries[*index].name
        ))
    }

    pub(crate) fn used_names(&self) -> impl Iterator<Item = &str> {
        let used = self.entries.iter().filter(|entry| entry.location.is_some());
        used.map(|entry| entry.name.as_str())
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Entry> {
        if let Some(entry) = self.entries.iter().find(|entry| entry.name == name) {
            return Some(entry);
        }
        // The compiler may drop the unused end of an array. Such an element goes by the array's declaration.
        let (array, _) = name.strip_suffix(']')?.split_once('[')?;
        self.entries
            .iter()
            .find(|entry| entry.name == array && entry.location.is_none())
    }
}

/// A Rust type that a uniform can take: `bool`, `i32`, `u32`, `f32`, glam's `Vec2` to `Vec4`, `IVec2` to
/// `IVec4`, `Mat3` and `Mat4`, or for a sampler, a [`TextureUnit`].
pub trait UniformValue: sealed::Sealed {
    /// Its name in GLSL.
    const GLSL_TYPE: &'static str;
}

mod sealed {
    pub trait Sealed {
        fn send(self, gl: &crate::Gl, location: &glow::UniformLocation);
    }
}

/// Each line gives a Rust type, its GLSL name, the driver's numbers for that type, and the call that sets it.
macro_rules! uniform_values {
    ($($rust:ty, $glsl:literal, [$($code:ident),+], |$value:ident| $call:ident($($argument:expr),+);)+) => {
        fn type_name(code: u32) -> Option<&'static str> {
            match code {
                $($(glow::$code)|+ => Some($glsl),)+
                _ => None,
            }
        }

        $(
            impl UniformValue for $rust {
                const GLSL_TYPE: &'static str = $glsl;
            }

            impl sealed::Sealed for $rust {
                fn send(self, gl: &Gl, location: &UniformLocation) {
                    let $value = self;
                    // SAFETY: the context is current, and the driver copies the value before it returns.
                    unsafe { gl.api().$call(Some(location), $($argument),+) }
                }
            }
        )+
    };
}

uniform_values! {
    bool, "bool", [BOOL], |v| uniform_1_i32(v.into());
    i32, "int", [INT], |v| uniform_1_i32(v);
    u32, "uint", [UNSIGNED_INT], |v| uniform_1_u32(v);
    f32, "float", [FLOAT], |v| uniform_1_f32(v);
    Vec2, "vec2", [FLOAT_VEC2], |v| uniform_2_f32(v.x, v.y);
    Vec3, "vec3", [FLOAT_VEC3], |v| uniform_3_f32(v.x, v.y, v.z);
    Vec4, "vec4", [FLOAT_VEC4], |v| uniform_4_f32(v.x, v.y, v.z, v.w);
    IVec2, "ivec2", [INT_VEC2], |v| uniform_2_i32(v.x, v.y);
    IVec3, "ivec3", [INT_VEC3], |v| uniform_3_i32(v.x, v.y, v.z);
    IVec4, "ivec4", [INT_VEC4], |v| uniform_4_i32(v.x, v.y, v.z, v.w);
    Mat3, "mat3", [FLOAT_MAT3], |v| uniform_matrix_3_f32_slice(false, &v.to_cols_array());
    Mat4, "mat4", [FLOAT_MAT4], |v| uniform_matrix_4_f32_slice(false, &v.to_cols_array());
    TextureUnit, "sampler", [SAMPLER_2D, SAMPLER_2D_ARRAY, SAMPLER_2D_SHADOW, SAMPLER_CUBE, UNSIGNED_INT_SAMPLER_3D],
        |v| uniform_1_i32(v.0.into());
}
