//! The `#storage` lines of a shader, and the GLSL that stands in for them.
//!
//! OpenGL lets a shader reach past the end of a storage buffer. So a shader here does not index one itself, but calls
//! functions that keep the index inside it.

/// Every driver with storage buffers has this many places to bind one.
const MOST_BUFFERS: usize = 8;

/// One storage buffer of a program. Its place in the program's list is its binding point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Storage {
    pub name: String,
    pub entry_bytes: usize,
    pub is_written: bool,
}

/// The source with each `#storage` line replaced by one line of GLSL. New buffers are added to `declared`.
pub(crate) fn expand(source: &str, declared: &mut Vec<Storage>) -> Result<String, String> {
    let mut expanded = String::with_capacity(source.len());
    for line in source.lines() {
        match line.trim_start().strip_prefix("#storage") {
            Some(rest) => expanded += &declare(rest, declared).map_err(|cause| format!("`{}` {cause}", line.trim()))?,
            None => expanded += line,
        }
        expanded.push('\n');
    }
    Ok(expanded)
}

fn declare(arguments: &str, declared: &mut Vec<Storage>) -> Result<String, String> {
    let before_comment = arguments.split("//").next().unwrap_or_default();
    let words: Vec<&str> = before_comment.split_whitespace().collect();
    let [access @ ("read" | "write"), glsl_type, name] = words[..] else {
        return Err("should be `#storage read TYPE NAME` or `#storage write TYPE NAME`".into());
    };
    let entry_bytes = match glsl_type {
        "uint" | "float" => 4,
        "uvec4" | "vec4" => 16,
        _ => return Err("needs the type uint, float, uvec4 or vec4".into()),
    };
    let storage = Storage {
        name: name.into(),
        entry_bytes,
        is_written: access == "write",
    };
    let binding = match declared.iter().position(|earlier| earlier.name == name) {
        Some(binding) if declared[binding] == storage => binding,
        Some(_) => return Err("differs from an earlier line of that name".into()),
        None if declared.len() == MOST_BUFFERS => {
            return Err(format!("is one too many; a program has at most {MOST_BUFFERS}"));
        }
        None => {
            declared.push(storage);
            declared.len() - 1
        }
    };

    let qualifier = if access == "read" { "readonly" } else { "" };
    let array = format!("twinwell_{name}");
    let entry = format!("{array}[min(index, uint({array}.length()) - 1u)]");
    let mut glsl = format!(
        "layout(std430, binding = {binding}) {qualifier} buffer {array}_block {{ {glsl_type} {array}[]; }}; \
         {glsl_type} load_{name}(uint index) {{ return {entry}; }}"
    );
    if access == "write" {
        glsl += &format!(" void store_{name}(uint index, {glsl_type} value) {{ {entry} = value; }}");
    }
    if access == "write" && glsl_type == "uint" {
        glsl += &format!(" uint add_to_{name}(uint index, uint value) {{ return atomicAdd({entry}, value); }}");
    }
    Ok(glsl)
}
