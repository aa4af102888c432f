//! What a benchmark found. These are also the fields of its JSON, which scripts and comparisons rely on.

use image::RgbImage;
use serde::{Deserialize, Serialize};
use twinwell_gl::Driver;

use crate::{Change, Error, Plan, Timing, machine};

pub(crate) const VERSION: u32 = 1;

/// What a benchmark found. Write it with serde as JSON, or as [a table](Self::to_table) or [a page](Self::to_html).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of the JSON's layout.
    pub version: u32,
    /// The driver's `GL_RENDERER`.
    pub renderer: String,
    /// Whether the driver draws on the CPU.
    pub software: bool,
    /// How the run was made.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// A row for each candidate in each scene, in the order in which they were given.
    pub results: Vec<Row>,
    /// What was passed over to save time, in words.
    #[serde(default)]
    pub left_out: Vec<String>,
    /// The pictures that failed their check, in words, by strategy and then by angle. The time of such a strategy
    /// means nothing.
    #[serde(default)]
    pub failures: Vec<String>,
    /// What [`Report::compare_with`] found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comparison: Vec<Change>,
}

/// What a reader needs to repeat a run. The last fields are [the scene's](crate::Scene::describe) to fill.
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
    /// The turns that each candidate had.
    pub repeats: u32,
    /// The scene's seed.
    pub seed: u64,
    /// How full an arena's wells were.
    pub fill_percent: Option<f64>,
    /// The share of an arena's wells that locked a piece in each frame.
    pub churn_percent: Option<f64>,
    /// The name of a recorded game's rules.
    pub rules: Option<String>,
    /// The moment from which a recorded game was drawn.
    pub from_ms: Option<u32>,
    /// The name of the quality tier, where the scene has a choice.
    pub quality: Option<String>,
}

/// One strategy in one scene at one size.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The scene's name.
    pub scene: String,
    /// The candidate's name.
    pub strategy: String,
    /// The name of the scene's baseline.
    #[serde(default = "baseline_of_the_first_release")]
    pub baseline: String,
    /// The scene's size.
    pub cubes: u64,
    /// By the clock on the wall.
    pub wall_ms: Timing,
    /// The whole process's time, so that a software driver's threads count.
    pub cpu_ms: Timing,
    /// By the GPU's own clock; `None` for a software driver, and for one with no timer.
    pub gpu_ms: Option<Timing>,
    /// The work that it did.
    #[serde(flatten)]
    pub counts: Counts,
    /// Whether its picture is among the [`Report::failures`]. JSON has this only when it is true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub picture_failed: bool,
    /// The last picture that was checked. JSON leaves it out.
    #[serde(skip)]
    pub picture: Option<RgbImage>,
}

fn baseline_of_the_first_release() -> String {
    "cubes".into()
}

/// The work that a strategy did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Counts {
    /// The timed frames in each repeat.
    pub frames: u32,
    /// Calls that drew something, in the mean frame.
    pub draw_calls: u64,
    /// Triangles sent in the mean frame.
    pub triangles: u64,
    /// Bytes copied to the driver in the mean frame.
    pub upload_bytes: u64,
    /// Bytes kept in the driver's buffers and textures.
    pub held_bytes: u64,
    /// The time to rebuild and upload one well.
    pub rebuild_ms: f64,
    /// Pixels that differ from the baseline's, at the worst of the angles checked.
    pub differing_pixels: u64,
    /// The share of the picture that is not background, where that is one colour.
    pub cover_percent: Option<f64>,
}

impl Report {
    pub(crate) fn empty(driver: &Driver, plan: &Plan) -> Self {
        let conditions = Conditions {
            twinwell: env!("CARGO_PKG_VERSION").into(),
            debug_build: cfg!(debug_assertions),
            gl_version: driver.version.clone(),
            processor: machine::processor(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            size: plan.size,
            repeats: plan.repeats,
            ..Conditions::default()
        };
        Self {
            version: VERSION,
            renderer: driver.renderer.clone(),
            software: driver.software,
            conditions,
            results: Vec::new(),
            left_out: Vec::new(),
            failures: Vec::new(),
            comparison: Vec::new(),
        }
    }

    /// Reads the JSON of an earlier run, by this version or an older one.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        /// What every report has, whatever the rest of its layout.
        #[derive(Deserialize)]
        struct Header {
            version: u32,
            #[serde(rename = "renderer")]
            _renderer: String,
        }

        let not_a_report = |error: serde_json::Error| Error::NotAReport(error.to_string());
        let header: Header = serde_json::from_str(json).map_err(not_a_report)?;
        if header.version != VERSION {
            return Err(Error::ReportVersion(header.version));
        }
        serde_json::from_str(json).map_err(not_a_report)
    }

    /// The row of the baseline in the same scene at the same size, if that was timed.
    pub(crate) fn baseline_of(&self, row: &Row) -> Option<&Row> {
        self.row(&row.scene, &row.baseline, row.cubes)
    }

    pub(crate) fn row(&self, scene: &str, strategy: &str, cubes: u64) -> Option<&Row> {
        self.results
            .iter()
            .find(|row| row.scene == scene && row.strategy == strategy && row.cubes == cubes)
    }

    /// The names that `name_of` gives the rows, each once, in the order of their first rows.
    pub(crate) fn distinct(&self, name_of: impl Fn(&Row) -> &str) -> Vec<&str> {
        let mut names = Vec::new();
        for row in &self.results {
            let name = name_of(row);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The driver, the processor and the scene, a line each.
    pub(crate) fn setting(&self) -> Vec<String> {
        let conditions = &self.conditions;
        let mut scene: Vec<String> = self.distinct(|row| &row.scene).into_iter().map(String::from).collect();
        if let Some(rules) = &conditions.rules {
            scene.push(rules.clone());
        }
        if let Some(quality) = &conditions.quality {
            scene.push(format!("{quality} quality"));
        }
        if let Some(percent) = conditions.fill_percent {
            scene.push(format!("{percent}% full"));
        }
        if let Some(percent) = conditions.churn_percent {
            scene.push(format!("{percent}% of wells lock each frame"));
        }
        let [width, height] = conditions.size;
        let place = if conditions.window { "in a window" } else { "off screen" };
        scene.push(format!("{width} x {height} {place}"));
        scene.push(format!("seed {}, {} repeats", conditions.seed, conditions.repeats));
        vec![
            format!("{}, OpenGL {}", self.renderer, conditions.gl_version),
            format!("{}, {} threads", conditions.processor, conditions.threads),
            scene.join(", "),
        ]
    }

    /// The setting, and then any reason not to trust the numbers.
    pub(crate) fn heading(&self) -> Vec<String> {
        let mut lines = self.setting();
        if self.software {
            lines.push("This is a software driver. It has no GPU time, and its numbers do not predict a GPU's.".into());
        }
        if self.conditions.debug_build {
            lines.push("This is a debug build. Build with --release for numbers worth comparing.".into());
        }
        lines
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use serde_json::json;

    use super::*;

    /// A report with a row for each strategy, whose frames took so many milliseconds by every clock.
    pub fn report(rows: &[(&str, f64)]) -> Report {
        let mut results = Vec::new();
        for (strategy, ms) in rows {
            let timing = json!({ "median": ms, "p95": ms, "p99": ms });
            results.push(json!({
                "scene": "arena", "strategy": strategy, "cubes": 1400, "wall_ms": timing, "cpu_ms": timing,
            }));
        }
        let json = json!({ "version": 1, "renderer": "llvmpipe", "software": true, "results": results });
        Report::from_json(&json.to_string()).unwrap()
    }

    #[test]
    fn a_later_layout_is_refused_for_its_version() {
        let error = Report::from_json(r#"{"version": 2, "renderer": "", "results": {}}"#).unwrap_err();
        assert_eq!(
            error.to_string(),
            "it has version 2, but this Twinwell reads 1; update Twinwell"
        );
        assert!(matches!(
            Report::from_json(r#"{"version": 2}"#),
            Err(Error::NotAReport(_))
        ));
    }
}
