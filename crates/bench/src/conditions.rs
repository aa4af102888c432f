//! How a run was made: in fields, in words, and as what sets it apart from another.

use serde::{Deserialize, Serialize};
use twinwell_render::ShaderFiles;

use crate::{Plan, Report, machine};

/// What a reader needs to repeat a run. The fields from `seed` on are [the scene's](crate::Scene::describe) to fill.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Conditions {
    /// The version of this crate.
    pub twinwell: String,
    /// Whether it was built with debug assertions.
    pub debug_build: bool,
    /// The driver's `GL_VERSION`.
    pub gl_version: String,
    /// The processor's name.
    pub processor: String,
    /// The threads that can run at once.
    pub threads: usize,
    /// The picture's width and height in pixels.
    pub size: [u32; 2],
    /// Whether the frames were timed in a window, with their swaps.
    pub window: bool,
    /// Whether the timed frames were thrown away before they were rasterised.
    pub no_fragments: bool,
    /// The names of the shader files that were not the built-in ones.
    pub changed_shaders: Vec<String>,
    /// The rounds of a lap, in each of which every candidate had a turn.
    pub repeats: u32,
    /// The scene's seed.
    pub seed: u64,
    /// The name of an arena's pattern.
    pub pattern: Option<String>,
    /// How full an arena's wells were.
    pub fill_percent: Option<f64>,
    /// The share of an arena's wells that locked a piece in each frame.
    pub churn_percent: Option<f64>,
    /// The cells that each of those locks rewrote.
    pub churn_cubes: Option<u32>,
    /// The name of the user's own mesh.
    pub mesh: Option<String>,
    /// Its triangles, which tell two meshes of one name apart.
    pub mesh_triangles: Option<u64>,
    /// The name of a recorded game's rules.
    pub rules: Option<String>,
    /// The moment from which a recorded game was drawn.
    pub from_ms: Option<u32>,
    /// The name of the quality tier, where the scene has a choice.
    pub quality: Option<String>,
}

impl Conditions {
    pub(crate) fn new(gl_version: &str, plan: &Plan) -> Self {
        let mut changed_shaders = Vec::new();
        for (name, text) in ShaderFiles::default().iter() {
            if plan.shaders.get(name) != Some(text) {
                changed_shaders.push(name.into());
            }
        }
        Self {
            twinwell: env!("CARGO_PKG_VERSION").into(),
            debug_build: cfg!(debug_assertions),
            gl_version: gl_version.into(),
            processor: machine::processor(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            size: plan.size,
            no_fragments: !plan.has_fragments,
            changed_shaders,
            repeats: plan.repeats,
            ..Self::default()
        }
    }

    /// There, the wall's clock stands in for the CPU's.
    pub(crate) fn is_in_a_browser(&self) -> bool {
        self.gl_version.starts_with("WebGL")
    }

    fn place(&self) -> &'static str {
        if self.window { "in a window" } else { "off screen" }
    }
}

impl Report {
    /// What was drawn, in a line.
    pub(crate) fn scene_in_words(&self) -> String {
        let conditions = &self.conditions;
        let mut words: Vec<String> = self.distinct(|row| &row.scene).into_iter().map(String::from).collect();
        for name in [&conditions.pattern, &conditions.mesh, &conditions.rules] {
            words.extend(name.clone());
        }
        if let Some(quality) = &conditions.quality {
            words.push(format!("{quality} quality"));
        }
        if let Some(percent) = conditions.fill_percent {
            words.push(format!("{percent}% full"));
        }
        if let (Some(percent), Some(cubes)) = (conditions.churn_percent, conditions.churn_cubes) {
            words.push(format!("{percent}% of wells change {cubes} cubes each frame"));
        }
        let [width, height] = conditions.size;
        words.push(format!("{width} x {height} {}", conditions.place()));
        if conditions.no_fragments {
            words.push("no fragments".into());
        }
        if !conditions.changed_shaders.is_empty() {
            words.push(format!("changed {}", conditions.changed_shaders.join(" and ")));
        }
        words.join(", ")
    }

    /// The driver, the processor and the scene, a line each, and then any reason not to trust the numbers.
    pub(crate) fn heading(&self) -> Vec<String> {
        let conditions = &self.conditions;
        let Conditions { seed, repeats, .. } = conditions;
        let views = if *repeats == 1 { "view" } else { "views" };
        let mut lines = vec![
            format!("{}, OpenGL {}", self.renderer, conditions.gl_version),
            format!("{}, {} threads", conditions.processor, conditions.threads),
            format!("{}, seed {seed}, {repeats} {views}", self.scene_in_words()),
        ];
        if self.software {
            lines.push("This is a software driver. It has no GPU time, and its numbers do not predict a GPU's.".into());
        }
        if conditions.is_in_a_browser() {
            lines.push("This is a browser. It has no GPU or CPU clock, so every time is by the wall's.".into());
        }
        if conditions.debug_build {
            lines.push("This is a debug build. Build with --release for numbers worth comparing.".into());
        }
        lines
    }

    /// Whether the yardstick means the same in both.
    pub(crate) fn has_the_machine_of(&self, other: &Report) -> bool {
        self.machine() == other.machine()
    }

    /// Each condition in which an old run differs from this one, in words.
    pub(crate) fn differences_from(&self, old: &Report) -> Vec<String> {
        let ours = self.machine().into_iter().chain(self.other_conditions());
        let theirs = old.machine().into_iter().chain(old.other_conditions());
        let mut differences = Vec::new();
        for ((what, now), (_, before)) in ours.zip(theirs) {
            if now != before {
                differences.push(format!("{what}: was {before}, is {now}"));
            }
        }
        differences
    }

    fn machine(&self) -> Vec<(&'static str, String)> {
        vec![
            ("driver", self.renderer.clone()),
            ("OpenGL", self.conditions.gl_version.clone()),
            ("processor", self.conditions.processor.clone()),
            ("threads", self.conditions.threads.to_string()),
        ]
    }

    fn other_conditions(&self) -> Vec<(&'static str, String)> {
        fn or_none(value: Option<impl ToString>) -> String {
            value.map_or("none".into(), |value| value.to_string())
        }
        let conditions = &self.conditions;
        let [width, height] = conditions.size;
        let method = match self.version {
            1 => "version 1 (no yardstick, other views, and no depth from ray in the arena)".into(),
            version => format!("version {version}"),
        };
        let build = if conditions.debug_build { "debug" } else { "release" };
        let shaders = match conditions.changed_shaders.as_slice() {
            [] => "built in".into(),
            names => format!("changed in {}", names.join(" and ")),
        };
        vec![
            ("Twinwell", conditions.twinwell.clone()),
            ("method", method),
            ("build", build.into()),
            ("size", format!("{width} x {height}")),
            ("place", conditions.place().into()),
            ("fragments", if conditions.no_fragments { "off" } else { "on" }.into()),
            ("shaders", shaders),
            ("views", conditions.repeats.to_string()),
            ("seed", conditions.seed.to_string()),
            ("pattern", or_none(conditions.pattern.as_ref())),
            ("fill", or_none(conditions.fill_percent)),
            ("churn", or_none(conditions.churn_percent)),
            ("cubes changed by a lock", or_none(conditions.churn_cubes)),
            ("mesh", or_none(conditions.mesh.as_ref())),
            ("triangles in the mesh", or_none(conditions.mesh_triangles)),
            ("rules", or_none(conditions.rules.as_ref())),
            ("starting moment", or_none(conditions.from_ms)),
            ("quality", or_none(conditions.quality.as_ref())),
        ]
    }
}
