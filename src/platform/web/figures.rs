//! The course on a page: the studio's scenes as live figures, and the marking of GLSL assignments.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use twinwell_gl::{Gl, Target};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::{sliders, throwing};
use crate::course::catalogue::{self, Step};
use crate::course::marking::assignment::{Assignment, Language};
use crate::course::marking::{CheckResult, Marks, glsl};
use crate::course::shaders::Files;
use crate::course::studio::Studio;
use crate::platform::files::text::MIB;
use crate::platform::random_seed;

/// One studio for all of a page's figures, each of which copies its picture from the studio's canvas.
#[wasm_bindgen]
pub struct Figures {
    /// The lessons' scenes, and then those of the assignments' checks, which are named `ASSIGNMENT/CHECK`.
    steps: Vec<Step>,
    studio: Studio,
    gl: Gl,
}

#[wasm_bindgen]
impl Figures {
    #[wasm_bindgen(constructor)]
    pub fn new(context: WebGl2RenderingContext) -> Result<Figures, JsError> {
        throwing(|| {
            let gl = Gl::from_webgl2(context)?;
            let mut steps = catalogue::steps()?;
            for assignment in glsl_assignments()? {
                for check in &assignment.checks {
                    steps.push(Step {
                        name: format!("{}/{}", assignment.name, check.name),
                        ..glsl::step_of(&assignment, check)?
                    });
                }
            }
            let studio = Studio::new(&gl, None)?;
            Ok(Self { steps, studio, gl })
        })
    }

    /// As JSON: the shaders of each lesson's scene, and each assignment's starter files and checks.
    pub fn contents(&self) -> Result<String, JsError> {
        throwing(|| {
            let mut scenes = Map::new();
            for step in self.steps.iter().filter(|step| !step.name.contains('/')) {
                scenes.insert(step.name.clone(), json!(step.shaders));
            }
            let mut assignments = Map::new();
            for assignment in glsl_assignments()? {
                let checks: Vec<&str> = assignment.checks.iter().map(|check| check.name.as_str()).collect();
                let about = json!({"starter": assignment.starter(), "checks": checks});
                assignments.insert(assignment.name, about);
            }
            Ok(json!({"scenes": scenes, "assignments": assignments}).to_string())
        })
    }

    /// Draws a scene on the canvas, with these settings and these shaders, both in JSON, laid over its own. Returns JSON:
    /// its sliders, and what else it follows.
    pub fn draw(
        &mut self,
        name: &str,
        changes: &str,
        shaders: &str,
        width: u32,
        height: u32,
    ) -> Result<String, JsError> {
        throwing(|| {
            let lessons_own = self.steps.iter().find(|step| step.name == name);
            let lessons_own = lessons_own.context("there is no such scene")?;
            let mut step = lessons_own.clone();
            step.scene = step.scene.with(&serde_json::from_str(changes)?)?;
            step.shaders.extend(read_shaders(shaders)?);
            let target = Target::window(&self.gl, [width, height])?;
            self.studio.draw(&step, &target, target.whole())?;
            self.gl.check()?;
            let about: Value = json!({
                "sliders": sliders::of(&lessons_own.scene, &self.studio),
                "seconds": lessons_own.scene.seconds,
                "followsTime": self.studio.uses_uniform("u_seconds") || step.scene.streams,
                "followsPointer": self.studio.uses_uniform("u_pointer_px"),
            });
            Ok(about.to_string())
        })
    }

    /// Marks the student's shaders, which are in JSON. Returns JSON: the `marks` as `course mark --json` prints them, and
    /// the `html` of their report.
    pub fn mark(&mut self, name: &str, shaders: &str) -> Result<String, JsError> {
        throwing(|| {
            let assignment = Assignment::named(name)?;
            let files = read_shaders(shaders)?;
            let seed = random_seed();
            let mut checks = Vec::new();
            for check in &assignment.checks {
                let evidence = glsl::examine(&mut self.studio, &assignment, check, &files, seed)?;
                checks.push(CheckResult::judge(check, evidence));
            }
            let marks = Marks {
                folder: "Your work".into(),
                score: checks.iter().map(|check| check.score).sum(),
                out_of: assignment.out_of(),
                assignment: Some(assignment.name),
                seed,
                checks,
                problems: Vec::new(),
            };
            Ok(json!({"html": marks.to_html()?, "marks": marks}).to_string())
        })
    }
}

fn glsl_assignments() -> Result<Vec<Assignment>> {
    let mut assignments = Assignment::all()?;
    assignments.retain(|assignment| assignment.language == Language::Glsl);
    Ok(assignments)
}

fn read_shaders(json: &str) -> Result<Files> {
    ensure!(
        json.len() as u64 <= MIB,
        "the shaders are longer than the limit of 1 MiB"
    );
    Ok(serde_json::from_str(json)?)
}
