//! What can go wrong.

/// Why a context or an object could not be made, or a call was not passed on to the driver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display, or it gave no window.
    #[error("cannot open a window: {0}")]
    NoWindow(String),
    /// A system library that is loaded while running is not installed.
    #[error("the library {library} is missing; on Debian or Ubuntu, install the package {package}")]
    MissingLibrary {
        /// Its file's name.
        library: &'static str,
        /// The Debian package that has it.
        package: &'static str,
    },
    /// There is no driver, or it is too old.
    #[error(
        "OpenGL 3.3 is not available ({0}); update the graphics driver, or on Debian or Ubuntu install the packages \
         libgl1, libegl1 and libgl1-mesa-dri"
    )]
    NoOpenGl(String),
    /// This thread already has a context.
    #[error("this thread already has an OpenGL context; drop it and all of its objects first, or use another thread")]
    ContextInUse,
    /// The context lacks what is named.
    #[error("this OpenGL context has no {0}")]
    Unsupported(&'static str),
    /// A shader did not compile, or a program did not link.
    #[error("the shader {name} does not build:\n{}", log.trim_end())]
    Shader {
        /// The shader's name, or both names.
        name: String,
        /// What the compiler said.
        log: String,
    },
    /// Neither of a program's shaders declares the uniform.
    #[error("the program {program} declares no uniform {name}; check its spelling in both places")]
    UnknownUniform {
        /// The names of its shaders.
        program: String,
        /// The name that was asked for.
        name: String,
    },
    /// A uniform was given a value of another type.
    #[error("the uniform {name} of {program} has the type {declared}, but was given the type {given}")]
    UniformType {
        /// The names of the program's shaders.
        program: String,
        /// The uniform's name.
        name: String,
        /// Its GLSL type.
        declared: String,
        /// The value's GLSL type.
        given: &'static str,
    },
    /// A draw was refused, because it would have given a wrong picture.
    #[error("the program {program} cannot draw: {problem}")]
    CannotDraw {
        /// The names of its shaders.
        program: String,
        /// What is wrong, and what to do.
        problem: String,
    },
    /// A draw would read past the end of a buffer.
    #[error("a draw needs {needed} entries of the buffer {buffer:?}, which holds {held}")]
    OutOfBounds {
        /// The buffer's label.
        buffer: String,
        /// How many vertices, indices or instances the draw would read.
        needed: usize,
        /// How many there are.
        held: usize,
    },
    /// A side is 0, or longer than the driver allows.
    #[error("{what} cannot be {}; each side must be from 1 to {longest}", sides(size))]
    Size {
        /// The kind of object.
        what: &'static str,
        /// The size that was asked for.
        size: Vec<u32>,
        /// The driver's limit.
        longest: u32,
    },
    /// The arguments of a call do not fit its object or each other.
    #[error("{0}")]
    Invalid(String),
    /// The driver reported a failure, such as running out of memory.
    #[error("the graphics driver refused {0}")]
    Refused(String),
}

fn sides(size: &[u32]) -> String {
    let sides: Vec<String> = size.iter().map(u32::to_string).collect();
    sides.join("x")
}

/// Fails unless each side is from 1 to `longest`.
pub(crate) fn check_size(what: &'static str, size: &[u32], longest: u32) -> Result<(), Error> {
    if size.iter().all(|side| (1..=longest).contains(side)) {
        Ok(())
    } else {
        Err(Error::Size {
            what,
            size: size.to_vec(),
            longest,
        })
    }
}
