//! The files of `shaders/`, embedded, with their `#include` lines resolved.

use crate::gl::{Error, Gl, Program, Source};

macro_rules! embed {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../../shaders/", $name)))),+] };
}

const FILES: &[(&str, &str)] = embed![
    "beam.frag" "beam.vert" "blur.frag" "camera.glsl" "colour.glsl" "compose.frag" "cover.vert" "cube.frag"
    "cube_out.glsl" "depth_only.frag" "dim.frag" "face.glsl" "floor.frag" "floor.vert" "ghost.frag" "grid.glsl" "instanced.vert"
    "loose.frag" "loose.vert" "pane.frag" "pane.vert" "per_cube.vert" "quads.vert" "ray.frag" "ray.vert" "shade.glsl"
    "shadow.glsl" "sky.frag" "sky.vert" "three_d.frag"
];

/// Builds a program from two files. `defines` goes between the version line and each file.
pub fn program(gl: &Gl, vertex: &str, fragment: &str, defines: &str) -> Result<Program, Error> {
    let source = |name: &str| {
        expand(name).map(|text| Source { name: name.into(), text: format!("#version 330 core\n{defines}{text}") })
    };
    Program::new(gl, &source(vertex)?, &source(fragment)?)
}

/// A file with its includes in place. `#line` keeps the driver's line numbers true, with the file's index in `FILES`.
pub fn expand(name: &str) -> Result<String, Error> {
    let missing = || Error::Shader { name: name.into(), log: "there is no such file".into() };
    let index = FILES.iter().position(|(file, _)| *file == name).ok_or_else(missing)?;
    let mut text = format!("#line 1 {index}\n");
    for (number, line) in (1..).zip(FILES[index].1.lines()) {
        text += &match line.strip_prefix("#include ") {
            Some(quoted) => format!("{}#line {} {index}\n", expand(quoted.trim().trim_matches('"'))?, number + 1),
            None => format!("{line}\n"),
        };
    }
    Ok(text)
}
