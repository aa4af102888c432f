//! What a program's vertex shader needs from a vertex array.

use glow::HasContext;

use crate::Gl;

/// The two inputs that decide whether a vertex array suits a program. Those that the compiler dropped do not count.
#[derive(Default)]
pub(crate) struct Inputs {
    /// The name of the input that reaches the highest location, and that location.
    last: Option<(String, u32)>,
    /// The name of an input whose type is made of integers.
    integer: Option<String>,
}

impl Inputs {
    pub(crate) fn new(gl: &Gl, program: glow::Program) -> Self {
        let api = gl.api();
        let mut inputs = Self::default();
        // SAFETY: the context is current, and the program has linked.
        let count = unsafe { api.get_active_attributes(program) };
        // SAFETY: as above, and each index is below the count.
        for active in (0..count).filter_map(|index| unsafe { api.get_active_attribute(program, index) }) {
            // SAFETY: as above. The name is the driver's own, so it has no NUL in it.
            let Some(location) = (unsafe { api.get_attrib_location(program, &active.name) }) else {
                // A built-in input, such as `gl_VertexID`, has no location.
                continue;
            };
            if is_integer(active.atype) {
                inputs.integer = Some(active.name.clone());
            }
            let end = location + columns(active.atype) * active.size.max(1) as u32 - 1;
            if inputs.last.as_ref().is_none_or(|(_, highest)| end > *highest) {
                inputs.last = Some((active.name, end));
            }
        }
        inputs
    }

    /// What is wrong with feeding them from a vertex array that fills this many locations, if anything is.
    pub(crate) fn problem(&self, locations: u32) -> Option<String> {
        if let Some(name) = &self.integer {
            return Some(format!(
                "its input {name} takes integers, but every attribute arrives as floats; declare it as a float or a vec"
            ));
        }
        let (name, location) = self.last.as_ref().filter(|(_, location)| *location >= locations)?;
        Some(format!(
            "no buffer feeds its input {name} at location {location}; add one with `per_vertex` or `per_instance`"
        ))
    }
}

fn is_integer(type_code: u32) -> bool {
    let signed = [glow::INT, glow::INT_VEC2, glow::INT_VEC3, glow::INT_VEC4];
    let unsigned = [
        glow::UNSIGNED_INT,
        glow::UNSIGNED_INT_VEC2,
        glow::UNSIGNED_INT_VEC3,
        glow::UNSIGNED_INT_VEC4,
    ];
    signed.contains(&type_code) || unsigned.contains(&type_code)
}

/// A matrix takes one location for each column.
fn columns(type_code: u32) -> u32 {
    match type_code {
        glow::FLOAT_MAT2 | glow::FLOAT_MAT2x3 | glow::FLOAT_MAT2x4 => 2,
        glow::FLOAT_MAT3 | glow::FLOAT_MAT3x2 | glow::FLOAT_MAT3x4 => 3,
        glow::FLOAT_MAT4 | glow::FLOAT_MAT4x2 | glow::FLOAT_MAT4x3 => 4,
        _ => 1,
    }
}
