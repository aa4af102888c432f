//! From shader files to a program: the constants, `#include` lines, debug views, and errors that name their file.

use twinwell_gl::{Error, Gl, Program, ShaderSource};

use crate::pass::require_binding;
use crate::{
    DebugView, Fault, Feature, Finish, Gamma, Lighting, Look, ProgramRole, RenderSettings, Shader, ShaderFiles,
};

/// Drivers disagree about `#line`'s file number, so each file gets a range of line numbers instead.
const LINES_PER_FILE: usize = 10_000;
/// Far more than any shader needs, and soon reached by a file that includes itself.
const MOST_INCLUDES: usize = 32;

pub(crate) struct Preprocessor {
    files: ShaderFiles,
    /// What goes at the top of every shader. The compiler folds these constants away.
    defines: String,
    view: DebugView,
}

impl Preprocessor {
    pub(crate) fn new(gl: &Gl, settings: &RenderSettings, look: &Look) -> Self {
        let flags = [
            ("AMBIENT", settings.has(Feature::Ambient)),
            ("DIFFUSE", settings.has(Feature::Diffuse)),
            ("SPECULAR", settings.has(Feature::Specular)),
            ("TEXTURE", settings.has(Feature::Texture)),
            ("MIPMAPS", settings.has(Feature::Mipmaps)),
            ("GAMMA", settings.has(Feature::Gamma)),
            ("DOUBLED_GAMMA", settings.fault == Some(Fault::DoubledGamma)),
            ("SHADOW_OFFSET", settings.fault != Some(Fault::ShadowAcne)),
            ("SRGB", look.gamma == Gamma::Srgb),
            ("ARCADE", look.lighting == Lighting::Arcade),
            ("PHYSICAL", look.lighting == Lighting::Physical),
            ("HDR", settings.has(Feature::Hdr)),
            ("AMBIENT_OCCLUSION", settings.has(Feature::AmbientOcclusion)),
            ("REFLECTIONS", settings.has(Feature::Reflections)),
        ];
        let mut defines = String::new();
        for (name, is_on) in flags {
            defines += &format!("#define {name} {}\n", u8::from(is_on));
        }
        defines += &format!("#define SHADOW_TAPS {}\n", settings.shadow_taps());
        defines += &format!("#define TILE_TEXELS {}.0\n", look.tiles.width());
        defines += &format!(
            "#define VIEW_{} 1\n",
            settings.view.name().replace('-', "").to_uppercase()
        );
        defines += &format!(
            "#define SCREEN_LINEAR {}\n",
            if gl.driver().embedded { "" } else { "noperspective" }
        );
        let finishes: Vec<String> = look.finishes.iter().map(finish_in_glsl).collect();
        defines += &format!("#define FINISH_COUNT {}\n", finishes.len());
        defines += &format!("#define FINISH_LIST {}\n", finishes.join(", "));
        if look.lighting == Lighting::Plain {
            defines += "#define PLAIN\n";
        }
        Self {
            files: look.shaders.clone(),
            defines,
            view: settings.view,
        }
    }

    /// `more_defines` is GLSL that goes before both shaders.
    pub(crate) fn program(
        &self,
        gl: &Gl,
        role: ProgramRole,
        [vertex, fragment]: [Shader; 2],
        more_defines: &str,
    ) -> Result<Program, Error> {
        let is_wrapped = match self.view {
            DebugView::Depth | DebugView::Overdraw => role != ProgramRole::Utility,
            DebugView::Instances => role == ProgramRole::Surface,
            _ => false,
        };
        let mut expansion = Expansion::new(self);
        let mut source = |shader: Shader, wrapper: &str| {
            let mut body = expansion.expand(shader)?;
            if is_wrapped {
                // The view ends the shader with a `main` of its own, which first calls the shader's.
                body = format!(
                    "#define main own_main\n{body}#undef main\n{}",
                    expansion.expand(wrapper.into())?
                );
            }
            Ok::<_, Error>(ShaderSource::new(
                name_of(shader),
                format!("{}{more_defines}{body}", self.defines),
            ))
        };
        let vertex = source(vertex, "view.vert")?;
        let fragment = source(fragment, "view.frag")?;
        let mut program = Program::new(gl, &vertex, &fragment).map_err(|error| expansion.locate_in(error))?;
        require_binding(&mut program);
        Ok(program)
    }

    pub(crate) fn compute_program(&self, gl: &Gl, shader: Shader) -> Result<Program, Error> {
        let mut expansion = Expansion::new(self);
        let source = ShaderSource::new(name_of(shader), self.defines.clone() + &expansion.expand(shader)?);
        Program::compute(gl, &source).map_err(|error| expansion.locate_in(error))
    }

    /// A file with the constants and its includes in place, for another library to compile.
    #[cfg(feature = "three-d")]
    pub(crate) fn text(&self, name: &str) -> Result<String, Error> {
        Ok(self.defines.clone() + &Expansion::new(self).expand(name.into())?)
    }

    /// The views that show what the shading is given have a shading function of their own.
    fn stand_in<'a>(&self, name: &'a str) -> &'a str {
        let shows_inputs = matches!(self.view, DebugView::Normals | DebugView::Uv | DebugView::Wireframe);
        if shows_inputs && name == "shade.glsl" {
            "view_shade.glsl"
        } else {
            name
        }
    }
}

fn finish_in_glsl(finish: &Finish) -> String {
    format!("vec4({})", finish.parts().map(|part| format!("{part:.4}")).join(", "))
}

fn name_of(shader: Shader<'_>) -> &str {
    match shader {
        Shader::File(name) | Shader::Inline { name, .. } => name,
    }
}

fn ends_a_branch(line: &str) -> bool {
    ["#elif", "#else", "#endif"]
        .iter()
        .any(|word| line.trim_start().starts_with(word))
}

/// The work on one program's shaders.
struct Expansion<'a> {
    preprocessor: &'a Preprocessor,
    /// The files met so far. The first has the line numbers from `LINES_PER_FILE` on, and so on.
    names: Vec<String>,
    text: String,
    includes: usize,
}

impl<'a> Expansion<'a> {
    fn new(preprocessor: &'a Preprocessor) -> Self {
        Self {
            preprocessor,
            names: Vec::new(),
            text: String::new(),
            includes: 0,
        }
    }

    /// A shader with its includes in place.
    fn expand(&mut self, shader: Shader) -> Result<String, Error> {
        if let Shader::File(name) = shader
            && name.contains(['\n', ';', '{'])
        {
            return Err(Error::Invalid(
                "a shader's GLSL was given in place of a file's name; pass it as `Shader::Inline { name, text }`"
                    .into(),
            ));
        }
        self.includes = 0;
        let outcome = match shader {
            Shader::File(name) => self.add_file(name, name),
            Shader::Inline { name, text } => self.add_text(name, text),
        };
        outcome.map_err(|log| Error::Shader {
            name: name_of(shader).into(),
            log,
        })?;
        Ok(std::mem::take(&mut self.text))
    }

    /// `asked_at` is the place to blame if there is no such file.
    fn add_file(&mut self, name: &str, asked_at: &str) -> Result<(), String> {
        let name = self.preprocessor.stand_in(name);
        match self.preprocessor.files.get(name) {
            Some(text) => self.add_text(name, text),
            None => Err(format!("{asked_at}: there is no file {name:?}")),
        }
    }

    fn add_text(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.names.push(name.into());
        let line_zero = self.names.len() * LINES_PER_FILE;
        self.text += &format!("#line {}\n", line_zero + 1);
        for (number, line) in (1..).zip(text.lines()) {
            let Some(argument) = line.trim_start().strip_prefix("#include") else {
                self.text.extend([line, "\n"]);
                // A `#line` in a branch that is not taken has no effect, though the lines included there count.
                if ends_a_branch(line) {
                    self.text += &format!("#line {}\n", line_zero + number + 1);
                }
                continue;
            };
            if self.includes == MOST_INCLUDES {
                return Err(format!("{name}:{number}: the includes go round in a circle"));
            }
            self.includes += 1;
            let included = argument.split('"').nth(1).unwrap_or(argument.trim());
            self.add_file(included, &format!("{name}:{number}"))?;
            self.text += &format!("#line {}\n", line_zero + number + 1);
        }
        Ok(())
    }

    /// The same error, with a file and a line at the start of each of the compiler's complaints.
    fn locate_in(&self, error: Error) -> Error {
        match error {
            Error::Shader { name, log } => {
                let log = log.lines().map(|line| self.locate(line) + "\n").collect();
                Error::Shader { name, log }
            }
            other => other,
        }
    }

    /// A line of a driver's log, as `file:line: message`.
    /// Mesa writes `0:12(5):`, NVIDIA `0(12) :` and others `ERROR: 0:12:`.
    fn locate(&self, line: &str) -> String {
        let mut numbers = line.split(|letter: char| !letter.is_ascii_digit());
        let located = numbers.find_map(|digits| {
            let number: usize = digits.parse().ok()?;
            let name = self.names.get((number / LINES_PER_FILE).checked_sub(1)?)?;
            let (_, after_number) = line.split_once(digits)?;
            let (_, message) = after_number.split_once(':')?;
            Some(format!("{name}:{}:{message}", number % LINES_PER_FILE))
        });
        located.unwrap_or_else(|| line.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preprocessor(files: &[(&str, &str)]) -> Preprocessor {
        let mut preprocessor = Preprocessor {
            files: ShaderFiles::default(),
            defines: String::new(),
            view: DebugView::Shaded,
        };
        for &(name, text) in files {
            preprocessor.files.insert(name, text);
        }
        preprocessor
    }

    #[test]
    fn every_drivers_log_comes_to_name_the_file_and_the_line() {
        let preprocessor = preprocessor(&[("a.glsl", "#include \"b.glsl\""), ("b.glsl", "")]);
        let mut expansion = Expansion::new(&preprocessor);
        expansion.expand("a.glsl".into()).unwrap();
        for line in ["0:20012(5): oops", "0(20012) : oops", "ERROR: 0:20012: oops"] {
            assert_eq!(expansion.locate(line), "b.glsl:12: oops");
        }
        assert_eq!(expansion.locate("error: 2 outputs"), "error: 2 outputs");
    }

    #[test]
    fn a_bad_include_is_refused_with_its_line() {
        let preprocessor = preprocessor(&[
            ("a", "\n#include \"b\" // why"),
            ("b", "#include \"a\""),
            ("c", "\n\n#include \"d\""),
        ]);
        let refusal = |name: &str| {
            Expansion::new(&preprocessor)
                .expand(name.into())
                .unwrap_err()
                .to_string()
        };
        assert!(refusal("a").ends_with("a:2: the includes go round in a circle"));
        assert!(refusal("c").ends_with("c:3: there is no file \"d\""));
    }
}
