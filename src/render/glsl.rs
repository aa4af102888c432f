//! Building a program from a library's files: `#include` lines, the inspector's views, and errors that name their file.

use super::{Assets, DebugView};
use crate::gl::{Error, Gl, Program, Source};

/// Drivers disagree about `#line`'s file number, so each file gets a range of line numbers instead.
const LINES_PER_FILE: usize = 10_000;
/// Far more than any shader needs, and soon reached by a file that includes itself.
const MOST_INCLUDES: usize = 32;

pub(super) struct Glsl {
    pub library: Assets,
    pub defines: String,
    pub view: DebugView,
}

impl Glsl {
    pub fn program(&self, gl: &Gl, vertex: &str, fragment: &str) -> Result<Program, Error> {
        // A view ends each shader with a `main` of its own, which first calls the shader's.
        let is_wrapped = match self.view {
            DebugView::Depth | DebugView::Overdraw => vertex != "cover.vert",
            DebugView::Instances => self.expand(fragment)?.contains("vec3 shade("),
            _ => false,
        };
        let source = |name: &str, wrapper: &str| {
            let body = match is_wrapped && fragment != "depth_only.frag" {
                true => format!(
                    "#define main own_main\n{}#undef main\n{}",
                    self.expand(name)?,
                    self.expand(wrapper)?
                ),
                false => self.expand(name)?,
            };
            Ok(Source {
                name: name.into(),
                text: format!("#version 330 core\n{}{body}", self.defines),
            })
        };
        Program::new(gl, &source(vertex, "view.vert")?, &source(fragment, "view.frag")?).map_err(|error| match error {
            Error::Shader { name, log } => Error::Shader {
                name,
                log: log.lines().map(|line| self.located(line) + "\n").collect(),
            },
            other => other,
        })
    }

    /// A file with its includes in place.
    pub fn expand(&self, name: &str) -> Result<String, Error> {
        let mut text = String::new();
        self.expand_into(&mut text, name, name, &mut 0)
            .map_err(|log| Error::Shader { name: name.into(), log })?;
        Ok(text)
    }

    fn expand_into(&self, text: &mut String, name: &str, place: &str, includes: &mut usize) -> Result<(), String> {
        let shows_data = matches!(self.view, DebugView::Normals | DebugView::Uv | DebugView::Wireframe);
        let name = if name == "shade.glsl" && shows_data {
            "view_shade.glsl"
        } else {
            name
        };
        let file = (1..).zip(&self.library.shaders).find(|(_, file)| file.0 == name);
        let (index, (_, contents)) = file.ok_or_else(|| format!("{place}: there is no file {name:?}"))?;
        *text += &format!("#line {}\n", index * LINES_PER_FILE + 1);
        for (number, line) in (1..).zip(contents.lines()) {
            match line.trim_start().strip_prefix("#include") {
                None => text.extend([line, "\n"]),
                Some(_) if *includes == MOST_INCLUDES => {
                    return Err(format!("{name}:{number}: the includes go round in a circle"));
                }
                Some(quoted) => {
                    *includes += 1;
                    self.expand_into(
                        text,
                        quoted.split('"').nth(1).unwrap_or(quoted.trim()),
                        &format!("{name}:{number}"),
                        includes,
                    )?;
                    *text += &format!("#line {}\n", index * LINES_PER_FILE + number + 1);
                }
            }
        }
        Ok(())
    }

    /// A line of a driver's log, as `file:line: message`. Mesa writes `0:12(5):`, NVIDIA `0(12) :` and others `ERROR: 0:12:`.
    fn located(&self, line: &str) -> String {
        let place = line.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| {
            let number: usize = digits.parse().ok()?;
            let name = self
                .library
                .shaders
                .keys()
                .nth((number / LINES_PER_FILE).checked_sub(1)?)?;
            Some((
                name,
                number % LINES_PER_FILE,
                line.split_once(digits)?.1.split_once(':')?.1,
            ))
        });
        place.map_or_else(
            || line.into(),
            |(name, number, message)| format!("{name}:{number}:{message}"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glsl(files: &[(&str, &str)]) -> Glsl {
        let shaders = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Glsl {
            library: Assets {
                shaders,
                ..Assets::default()
            },
            defines: String::new(),
            view: DebugView::Shaded,
        }
    }

    #[test]
    fn every_drivers_log_comes_to_name_the_file_and_the_line() {
        let glsl = glsl(&[("a.glsl", ""), ("b.glsl", "")]);
        for line in ["0:20012(5): oops", "0(20012) : oops", "ERROR: 0:20012: oops"] {
            assert_eq!(glsl.located(line), "b.glsl:12: oops");
        }
        assert_eq!(glsl.located("error: 2 outputs"), "error: 2 outputs");
    }

    #[test]
    fn a_bad_include_is_refused_with_its_line() {
        let glsl = glsl(&[
            ("a", "\n#include \"b\" // why"),
            ("b", "#include \"a\""),
            ("c", "\n\n#include \"d\""),
        ]);
        assert!(
            glsl.expand("a")
                .unwrap_err()
                .to_string()
                .ends_with("a:2: the includes go round in a circle")
        );
        assert!(
            glsl.expand("c")
                .unwrap_err()
                .to_string()
                .ends_with("c:3: there is no file \"d\"")
        );
    }
}
