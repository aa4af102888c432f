//! A student's folder: of shaders for a lesson's scene, or of an assignment.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use twinwell_game::names::nearest;
use twinwell_game::text::shown;

use super::{atomic, text};
use crate::course::marking::assignment::Assignment;
use crate::course::shaders::{self, Files};

/// The file that says which assignment a folder holds.
pub const LABEL: &str = "assignment.toml";
const MOST_ENTRIES: usize = 1000;
const SHADER_ENDINGS: [&str; 8] = ["vert", "frag", "glsl", "vs", "fs", "vsh", "fsh", "shader"];

pub struct FoundShaders {
    pub files: Files,
    /// A warning for each file that looks like a shader, and that nothing reads.
    pub misnamed: Vec<String>,
}

/// A name is taken in any letter case, as it would be on the student's own Windows or macOS.
pub fn read_shaders(folder: &Path) -> Result<FoundShaders> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("cannot read {}", shown(folder)))?;
    let mut paths: Vec<_> = entries
        .flatten()
        .take(MOST_ENTRIES + 1)
        .map(|entry| entry.path())
        .collect();
    ensure!(
        paths.len() <= MOST_ENTRIES,
        "{} has more than the limit of {MOST_ENTRIES} files",
        shown(folder)
    );
    paths.sort();

    let mut found = FoundShaders {
        files: Files::new(),
        misnamed: Vec::new(),
    };
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Editors and archivers leave copies under such names.
        let is_a_leftover = name.starts_with(['.', '#']) || name.ends_with('~');
        if shaders::NAMES.contains(&name.as_str()) {
            let earlier = found.files.insert(name.clone(), read_source(&path)?);
            ensure!(
                earlier.is_none(),
                "{} has {name} twice, in different letter cases; remove one",
                shown(folder)
            );
        } else if !is_a_leftover && name.split('.').skip(1).any(|ending| SHADER_ENDINGS.contains(&ending)) {
            let advice = match nearest(&name, &shaders::NAMES) {
                Some(near) => format!("did you mean {near}?"),
                None => format!("the names are {}", shaders::NAMES.join(", ")),
            };
            found.misnamed.push(format!("{} is not used; {advice}", shown(&path)));
        }
    }
    Ok(found)
}

/// Bytes that are not text can only matter outside a comment, and there the compiler names their line.
pub fn read_source(path: &Path) -> Result<String> {
    // Opening a pipe would wait for ever.
    ensure!(path.is_file(), "{} is missing, or is not a plain file", shown(path));
    Ok(text::read_lossy(path, text::MIB)?.text)
}

pub fn assignment_in(folder: &Path) -> Result<Assignment> {
    #[derive(Deserialize)]
    struct Label {
        assignment: String,
    }
    let path = folder.join(LABEL);
    ensure!(folder.is_dir(), "{} is not a folder", shown(folder));
    ensure!(
        path.is_file(),
        "{} has no {LABEL}; `twinwell course start` makes an assignment's folder",
        shown(folder)
    );
    let label = toml_edit::de::from_str(&text::read(&path, text::MIB)?);
    let label: Label = label.with_context(|| format!("{} should say `assignment = \"NAME\"`", shown(&path)))?;
    Assignment::named(&label.assignment).with_context(|| shown(&path))
}

/// Writes all of the files or, if one of them is there already, none.
pub fn write_new(folder: &Path, files: &Files) -> Result<()> {
    for name in files.keys() {
        let path = folder.join(name);
        ensure!(
            path.symlink_metadata().is_err(),
            "{} is there already; name a new folder",
            shown(&path)
        );
    }
    write(folder, files)
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        atomic::make_folder(path.parent().unwrap_or(folder))?;
        atomic::write(&path, text.as_bytes())?;
    }
    Ok(())
}
