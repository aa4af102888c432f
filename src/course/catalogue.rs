//! The lessons' scenes, which are built into the program.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use twinwell_game::names::suggest;
use twinwell_game::text::excerpt;

use super::scene::{Changes, Scene};
use super::shaders::{Files, GLASS_FRAG, POST_FRAG, SCENE_FRAG, SCENE_VERT, SKY_FRAG};

static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/course/shaders");
const SCENES: &str = include_str!("../../course/scenes.toml");

/// A scene with its shaders, under a name such as `light-diffuse`: the lesson's, and then the step's.
#[derive(Clone, Debug)]
pub struct Step {
    pub name: String,
    pub scene: Scene,
    pub shaders: Files,
}

/// A scene as it is written down: the names of built-in shaders, and the settings that are not the usual ones.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Recipe {
    vert: Option<String>,
    frag: Option<String>,
    post: Option<String>,
    sky: Option<String>,
    panes: Option<String>,
    #[serde(flatten)]
    changes: Changes,
}

impl Recipe {
    pub fn step(&self, name: &str) -> Result<Step> {
        let mut shaders = Files::new();
        for (slot, chosen, usual) in [
            (SCENE_VERT, &self.vert, Some("standard.vert")),
            (SCENE_FRAG, &self.frag, Some("blinn_phong.frag")),
            (POST_FRAG, &self.post, Some("encode.frag")),
            (SKY_FRAG, &self.sky, None),
            (GLASS_FRAG, &self.panes, None),
        ] {
            if let Some(file) = chosen.as_deref().or(usual) {
                shaders.insert(slot.into(), shader(file)?.into());
            }
        }
        Ok(Step {
            name: name.into(),
            scene: Scene::default()
                .with(&self.changes)
                .with_context(|| format!("in the scene {name}"))?,
            shaders,
        })
    }
}

/// The text of a file in `course/shaders`.
pub fn shader(name: &str) -> Result<&'static str> {
    let text = SHADERS.get_file(name).and_then(|file| file.contents_utf8());
    text.with_context(|| format!("the course has no shader {name}"))
}

/// In the order of the lessons.
pub fn steps() -> Result<Vec<Step>> {
    let mut recipes: BTreeMap<String, Recipe> = toml_edit::de::from_str(SCENES)?;
    let mut steps = Vec::new();
    for (name, _) in SCENES.parse::<toml_edit::DocumentMut>()?.iter() {
        steps.push(recipes.remove(name).unwrap_or_default().step(name)?);
    }
    Ok(steps)
}

impl Step {
    pub fn lesson(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }
}

/// All the steps of a lesson, and which of them is named. A lesson's own name means its first step.
pub fn find(name: &str) -> Result<(Vec<Step>, usize)> {
    let name = name.trim().to_lowercase();
    let all = steps()?;
    let lesson = name.split('-').next().unwrap_or_default();
    let steps: Vec<Step> = all.iter().filter(|step| step.lesson() == lesson).cloned().collect();
    if steps.is_empty() {
        let mut lessons: Vec<&str> = all.iter().map(Step::lesson).collect();
        lessons.dedup();
        bail!(
            "there is no scene or folder {}; {}",
            excerpt(&name),
            suggest(lesson, lessons)
        );
    }
    match steps.iter().position(|step| step.name == name || lesson == name) {
        Some(index) => Ok((steps, index)),
        None => {
            let advice = suggest(&name, steps.iter().map(|step| &step.name));
            bail!("there is no scene {}; {advice}", excerpt(&name))
        }
    }
}
