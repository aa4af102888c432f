//! The shaders that a scene is drawn with, under the names that they have in a student's folder.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use twinwell_gl::{Error, Gl, Program, ShaderSource};

pub const SCENE_VERT: &str = "scene.vert";
pub const SCENE_FRAG: &str = "scene.frag";
pub const POST_FRAG: &str = "post.frag";
pub const SKY_FRAG: &str = "sky.frag";
pub const GLASS_FRAG: &str = "glass.frag";
pub const NAMES: [&str; 5] = [SCENE_VERT, SCENE_FRAG, POST_FRAG, SKY_FRAG, GLASS_FRAG];

/// Each file's text, by its name.
pub type Files = BTreeMap<String, String>;

/// Each shader is its name and its text. An error has the file and the line of each of the compiler's complaints.
pub fn link(gl: &Gl, vertex: (&str, &str), fragment: (&str, &str)) -> Result<Program> {
    let source = |(name, text): (&str, &str)| ShaderSource::new(name, without_version(text));
    Program::new(gl, &source(vertex), &source(fragment)).map_err(|error| match error {
        Error::Shader { name, log } => {
            let lines: Vec<String> = log.lines().map(|line| locate(&name, line)).collect();
            anyhow!("{}", lines.join("\n"))
        }
        other => other.into(),
    })
}

/// Most books begin a shader with this line, but here it is added to suit the context. The other lines keep their numbers.
fn without_version(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        if !line.trim_start().starts_with("#version") {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

/// Mesa writes `0:12(5): error`, NVIDIA `0(12) : error` and others `ERROR: 0:12: `. A linker names no line.
fn locate(name: &str, complaint: &str) -> String {
    let located = || {
        let rest = complaint
            .trim_start_matches("ERROR: ")
            .strip_prefix('0')?
            .strip_prefix([':', '('])?;
        let (place, message) = rest.split_once(':')?;
        let line: u32 = place.split(['(', ')']).next()?.parse().ok()?;
        Some(format!("{name}:{line}:{message}"))
    };
    located().unwrap_or_else(|| format!("{name}: {complaint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drivers_complaint_comes_to_name_the_file_and_the_line() {
        for complaint in ["0:12(5): oops", "0(12) : oops", "ERROR: 0:12: oops"] {
            assert_eq!(locate("a.frag", complaint), "a.frag:12: oops");
        }
        assert_eq!(locate("a.frag", "error: no main"), "a.frag: error: no main");
    }
}
