//! What was found about one strategy in one scene at one size.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::{Error, Estimate, Scene, Timing};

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
    /// From an idle driver to a finished picture, by the clock on the wall.
    pub wall_ms: Timing,
    /// The whole process's time, so that a software driver's threads count. On a GPU it stops at the last call, since
    /// some drivers spin while they wait.
    pub cpu_ms: Timing,
    /// By the GPU's own clock; `None` for a software driver, and for one with no timer.
    pub gpu_ms: Option<Timing>,
    /// Until the frame's last call has returned. `None` in a report of version 1.
    pub submit_ms: Option<Timing>,
    /// For each of a run of frames that do not wait for each other. `None` if they were too slow to be worth timing.
    pub in_flight_ms: Option<Timing>,
    /// The median by the [deciding clock](crate::Report::clock), for each instance.
    #[serde(default)]
    pub ns_per_instance: f64,
    /// How many times less time than the baseline it took by that clock, round for round. `None` if the baseline was
    /// not timed, or the picture failed.
    pub gain: Option<Estimate>,
    /// How fast the machine was during each of its turns.
    #[serde(default)]
    pub yardstick: YardstickTimes,
    /// The work that it did.
    #[serde(flatten)]
    pub counts: Counts,
    /// Whether its picture is among the [failures](crate::Report::failures). JSON has this only when it is true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub picture_failed: bool,
    /// The first picture that was checked. JSON leaves it out.
    #[serde(skip)]
    pub picture: Option<RgbImage>,
}

fn baseline_of_the_first_release() -> String {
    "cubes".into()
}

/// The milliseconds that a small drawing, which never changes, took on each side of a turn: one mean for each round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct YardstickTimes {
    /// By the clock on the wall.
    pub wall: Vec<f64>,
    /// In CPU time, where that can be read for so short a drawing; otherwise the same.
    pub cpu: Vec<f64>,
}

/// The work that a strategy did. All but `frames` and `rebuild_ms` are the same in every run with the same plan.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Counts {
    /// The timed frames in each turn.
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
    /// Pixels whose colour differs from the baseline's, in the worst of the views checked.
    pub differing_pixels: u64,
    /// Likewise, pixels of the right colour whose depth differs.
    pub differing_depths: u64,
    /// The share of the picture that has something solid drawn on it, where its depth can be read.
    pub cover_percent: Option<f64>,
}

/// A strategy that could not draw a scene.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuledOut {
    /// The scene's name.
    pub scene: String,
    /// The candidate's name.
    pub strategy: String,
    /// The size at which it was tried.
    pub cubes: u64,
    /// What the build, the driver or the strategy lacks.
    pub reason: String,
}

impl RuledOut {
    /// Fails with the error if that says that the strategy is broken instead.
    pub(crate) fn by(error: Error, scene: &impl Scene, strategy: &str) -> Result<Self, Error> {
        if !error.rules_out() {
            return Err(error.in_candidate(strategy));
        }
        Ok(Self {
            scene: scene.name().into(),
            strategy: strategy.into(),
            cubes: scene.cubes(),
            reason: error.to_string(),
        })
    }
}

/// One of the two clocks that every row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// [`Row::wall_ms`].
    Wall,
    /// [`Row::cpu_ms`].
    Cpu,
}

impl Clock {
    /// A row's times by this clock.
    pub fn of(self, row: &Row) -> &Timing {
        match self {
            Self::Wall => &row.wall_ms,
            Self::Cpu => &row.cpu_ms,
        }
    }

    pub(crate) fn yardstick_of(self, row: &Row) -> &[f64] {
        match self {
            Self::Wall => &row.yardstick.wall,
            Self::Cpu => &row.yardstick.cpu,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Cpu => "CPU",
        }
    }
}
