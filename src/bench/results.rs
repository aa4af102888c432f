//! What the benchmark reports. These are the fields of `--json`, which scripts and `--compare` rely on.

use serde::{Deserialize, Serialize};

use super::SceneName;
use crate::measure::Spread;
use crate::render::StrategyName;

pub const VERSION: u32 = 1;

/// Milliseconds a frame.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timing {
    #[serde(flatten)]
    pub frames: Spread,
    /// The slowest repeat's median less the fastest's.
    #[serde(default)]
    pub spread: f64,
}

impl Timing {
    pub fn of(repeats: &[Vec<f64>]) -> Self {
        let medians: Vec<f64> = repeats.iter().map(|repeat| Spread::of(repeat.clone()).median).collect();
        let spread = medians.iter().copied().fold(0.0, f64::max) - medians.iter().copied().fold(f64::MAX, f64::min);
        Self {
            frames: Spread::of(repeats.concat()),
            spread,
        }
    }
}

/// One strategy at one size. Counts are a frame's mean.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub scene: SceneName,
    #[serde(with = "strategy_name")]
    pub strategy: StrategyName,
    pub cubes: u64,
    pub wall_ms: Timing,
    /// The whole process's, so a software driver's threads count.
    pub cpu_ms: Timing,
    pub gpu_ms: Option<Timing>,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Counts {
    /// In each repeat.
    pub frames: u32,
    pub draw_calls: u64,
    pub triangles: u64,
    pub upload_bytes: u64,
    /// In the driver's buffers and textures.
    pub held_bytes: u64,
    /// To rebuild and upload one well.
    pub rebuild_ms: f64,
    /// At the worst of the angles checked.
    pub differing_pixels: u64,
    /// The share of the picture that is not background, in the arena.
    pub cover_percent: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub version: u32,
    pub renderer: String,
    pub software: bool,
    #[serde(flatten)]
    pub conditions: Conditions,
    pub results: Vec<Row>,
    /// What was passed over to save time, and pictures that failed their check, in words.
    #[serde(default)]
    pub left_out: Vec<String>,
    #[serde(default)]
    pub failures: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comparison: Vec<super::compare::Change>,
}

/// What a reader needs to repeat the run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Conditions {
    pub twinwell: String,
    pub debug_build: bool,
    pub gl_version: String,
    pub processor: String,
    pub threads: usize,
    pub size: [u32; 2],
    pub window: bool,
    pub seed: u64,
    pub repeats: u32,
    pub fill_percent: Option<f64>,
    pub churn_percent: Option<f64>,
    pub rules: Option<String>,
    pub from_ms: Option<u32>,
    pub quality: Option<String>,
}

impl Report {
    /// How many times less time than `cubes` a row took in the same run.
    pub fn speed_up(&self, row: &Row, timing: impl Fn(&Row) -> Timing) -> Option<f64> {
        let baseline = self
            .results
            .iter()
            .find(|other| other.cubes == row.cubes && other.strategy == StrategyName::Cubes)?;
        Some(timing(baseline).frames.median / timing(row).frames.median).filter(|ratio| ratio.is_finite())
    }

    /// The machine and the scene, a line each.
    pub fn heading(&self) -> Vec<String> {
        let Conditions {
            size: [width, height],
            seed,
            repeats,
            threads,
            processor,
            gl_version,
            ..
        } = &self.conditions;
        let conditions = &self.conditions;
        let scene = [
            self.results.first().map(|row| row.scene.name().into()),
            conditions.rules.clone(),
            conditions.quality.as_ref().map(|quality| format!("{quality} quality")),
            conditions.fill_percent.map(|percent| format!("{percent}% full")),
            conditions
                .churn_percent
                .map(|percent| format!("{percent}% of wells lock each frame")),
            Some(format!(
                "{width} x {height} {}",
                if conditions.window { "in a window" } else { "off screen" }
            )),
            Some(format!("seed {seed}, {repeats} repeats")),
        ];
        let lines = [
            Some(format!("{}, OpenGL {gl_version}", self.renderer)),
            Some(format!("{processor}, {threads} threads")),
            Some(scene.into_iter().flatten().collect::<Vec<_>>().join(", ")),
            self.software.then(|| {
                "This is a software driver. It has no GPU time, and its numbers do not predict a GPU's.".into()
            }),
            conditions
                .debug_build
                .then(|| "This is a debug build. Build with --release for numbers worth comparing.".into()),
        ];
        lines.into_iter().flatten().collect()
    }
}

pub mod strategy_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(name: &super::StrategyName, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(name.name())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<super::StrategyName, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
