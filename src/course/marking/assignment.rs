//! The assignments, with their starter files, solutions and typical mistakes, which are built into the program.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use twinwell_game::names::suggest;
use twinwell_game::text::excerpt;

use crate::course::catalogue::Recipe;
use crate::course::scene::Changes;
use crate::course::shaders::Files;

static ASSIGNMENTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/course/assignments");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/course/solutions");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Glsl,
    Rust,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    pub name: String,
    pub title: String,
    pub language: Language,
    /// The last lesson that it needs.
    pub lesson: u32,
    #[serde(default)]
    pub scene: Recipe,
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub name: String,
    pub marks: u32,
    pub about: String,
    /// What it changes in the assignment's scene, to look at one thing alone.
    #[serde(default)]
    pub set: Changes,
    /// The one file of the student's that it uses. The others are then the solution's.
    pub only: Option<String>,
    pub size: Option<[u32; 2]>,
}

/// A solution with one typical slip. A student whose picture is the same gets its advice.
#[derive(Clone, Debug, Deserialize)]
pub struct Mistake {
    file: String,
    right: String,
    wrong: String,
    pub advice: String,
}

impl Assignment {
    pub fn all() -> Result<Vec<Self>> {
        #[derive(Deserialize)]
        struct List {
            assignments: Vec<Assignment>,
        }
        let list: List = toml_edit::de::from_str(text_in(&ASSIGNMENTS, "assignments.toml")?)?;
        Ok(list.assignments)
    }

    pub fn named(name: &str) -> Result<Self> {
        let all = Self::all()?;
        let found = all
            .iter()
            .find(|assignment| assignment.name.eq_ignore_ascii_case(name.trim()));
        found.cloned().with_context(|| {
            let advice = suggest(name, all.iter().map(|assignment| &assignment.name));
            format!("there is no assignment {}; {advice}", excerpt(name))
        })
    }

    pub fn out_of(&self) -> u32 {
        self.checks.iter().map(|check| check.marks).sum()
    }

    /// The files that the student changes, as they are handed out.
    pub fn starter(&self) -> Files {
        files_in(&ASSIGNMENTS, &format!("{}/starter", self.name))
    }

    pub fn solution(&self) -> Files {
        files_in(&SOLUTIONS, &self.name)
    }

    /// The rest of a Rust assignment's program, which tries the student's code.
    pub fn harness(&self) -> Result<Files> {
        let mut files = files_in(&ASSIGNMENTS, "harness");
        let checks = text_in(&ASSIGNMENTS, &format!("{}/checks.rs", self.name))?;
        files.insert("checks.rs".into(), checks.into());
        Ok(files)
    }

    pub fn mistakes(&self) -> Result<Vec<Mistake>> {
        let mut all: BTreeMap<String, Vec<Mistake>> = toml_edit::de::from_str(text_in(&SOLUTIONS, "mistakes.toml")?)?;
        Ok(all.remove(&self.name).unwrap_or_default())
    }

    /// In Markdown, with its rubric.
    pub fn brief(&self) -> Result<String> {
        let mut brief = text_in(&ASSIGNMENTS, &format!("{}/brief.md", self.name))?.to_string();
        brief += "\n### Rubric\n\n| Check | Marks | Passes when |\n|---|--:|---|\n";
        for check in &self.checks {
            brief += &format!("| {} | {} | {} |\n", check.name, check.marks, check.about);
        }
        brief += "\n### Working on it\n\n";
        brief += match self.language {
            Language::Glsl => "In this folder, `twinwell course open .` draws your shaders, and again at each save.\n",
            Language::Rust => {
                "Only `src/answer.rs` is marked. In this folder, `cargo run` draws each check into `pictures`.\n"
            }
        };
        brief +=
            "`twinwell course mark . --report report` marks your work, and `report/index.html` shows what differs.\n";
        Ok(brief)
    }
}

impl Mistake {
    pub fn made_in(&self, solution: &Files) -> Result<Files> {
        let mut files = solution.clone();
        let text = files.entry(self.file.clone()).or_default();
        ensure!(
            text.contains(&self.right),
            "the solution's {} lacks `{}`",
            self.file,
            self.right
        );
        *text = text.replace(&self.right, &self.wrong);
        Ok(files)
    }
}

fn text_in(folder: &'static Dir, path: &str) -> Result<&'static str> {
    let text = folder.get_file(path).and_then(|file| file.contents_utf8());
    text.with_context(|| format!("the course has no {path}"))
}

fn files_in(folder: &'static Dir, path: &str) -> Files {
    let mut files = Files::new();
    for file in folder.get_dir(path).into_iter().flat_map(Dir::files) {
        let name = file.path().file_name().unwrap_or_default().to_string_lossy();
        files.insert(name.into(), file.contents_utf8().unwrap_or_default().into());
    }
    files
}
