//! Times ways of drawing many cubes with OpenGL, and checks that they all draw the same picture.
//!
//! A [`Benchmark`] draws one [`Scene`] with each [`Candidate`], which is a strategy with a name. This times a strategy
//! of your own beside the built-in ones, at two sizes:
//!
//! ```no_run
//! use twinwell_bench::{Arena, ArenaSettings, Benchmark, Candidate, Plan};
//! use twinwell_bench::gl::Gl;
//! # use twinwell_bench::render::{Error, GridLayout, Pass, Renderer, Strategy, VoxelGrid};
//! # struct Mine;
//! # impl Strategy for Mine {
//! #     fn new(_: &Renderer, _: &GridLayout) -> Result<Self, Error> { Ok(Self) }
//! #     fn rebuild(&mut self, _: usize, _: &VoxelGrid) -> Result<(), Error> { Ok(()) }
//! #     fn draw(&mut self, _: &Pass, _: &[VoxelGrid], _: &[usize]) -> Result<(), Error> { Ok(()) }
//! # }
//!
//! let mut candidates = Candidate::built_in();
//! candidates.push(Candidate::of::<Mine>("mine"));
//!
//! let gl = Gl::headless()?;
//! let mut benchmark = Benchmark::new(&gl, Plan::default())?;
//! for cubes in [10_000, 100_000] {
//!     let mut arena = Arena::new(ArenaSettings::new(cubes))?;
//!     benchmark.measure(&mut arena, &candidates)?;
//! }
//!
//! let report = benchmark.finish();
//! println!("{}", report.to_table());
//! std::fs::write("report.html", report.to_html()?)?;
//! assert!(report.failures.is_empty(), "a strategy drew another picture");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `Mine` implements [`render::Strategy`]; this crate's example `own_strategy` has a whole one. `Gl::headless` needs
//! twinwell-gl's `window` feature, or on Linux only `headless`.
//!
//! [`Swarm`], [`Flythrough`] and [`Meshes`] time a [`render::Technique`] instead. Start from that scene's
//! [`Scene::candidates`], and add `Candidate::new("mine", TechniqueFactory::of::<Mine>())`. In this crate, *strategy* means
//! either kind.
//!
//! # Method
//!
//! 1. Each candidate's colours and depths are compared with those of the scene's baseline, from three angles, and in
//!    an arena also from above. A picture that fails goes into [`Report::failures`]. The candidate is timed all the
//!    same, and its row says `FAILED` in place of a gain. An arena stands still unless it has
//!    [`ArenaSettings::churn_percent`], so only a run with churn catches a strategy that never uploads a grid again.
//! 2. Each candidate warms up for a set time.
//! 3. A lap has [`Plan::repeats`] rounds. Each has a view of its own, which every candidate draws in a short turn.
//!    A quick scene gets up to [`Plan::most_laps`].
//! 4. Wall, CPU and GPU time are kept apart, and draw calls, triangles and bytes are counted. Intervals come from
//!    resampling the rounds.
//! 5. A small drawing that never changes is timed round each turn, so that [`Report::compare_with`] can tell a slower
//!    strategy from a slower machine.

mod arena;
mod batches;
mod benchmark;
mod budget;
mod candidate;
mod chart;
mod compare;
mod conditions;
mod cpu_clock;
mod csv;
mod error;
mod html;
mod listing;
#[cfg_attr(target_arch = "wasm32", path = "machine_in_a_browser.rs")]
mod machine;
mod markdown;
mod notes;
mod picture;
mod plan;
mod report;
mod row;
mod scene;
mod statistics;
mod stopwatch;
mod table;
mod trial;
mod turntable;
mod winners;
mod yardstick;

pub use twinwell_gl as gl;
pub use twinwell_render as render;

pub use self::arena::{Arena, ArenaDrawer, ArenaSettings, Pattern};
pub use self::batches::{BatchDrawer, BatchSettings, Flythrough, Meshes, Swarm};
pub use self::benchmark::{Benchmark, Progress};
pub use self::budget::Budget;
pub use self::candidate::Candidate;
pub use self::compare::{Change, Shift};
pub use self::conditions::Conditions;
pub use self::error::Error;
pub use self::listing::Listing;
pub use self::picture::differing_pixels;
pub use self::plan::Plan;
pub use self::report::Report;
pub use self::row::{Clock, Counts, Row, RuledOut, YardstickTimes};
pub use self::scene::{DrawContext, Scene, Step};
pub use self::statistics::{Estimate, Percentiles, Timing};
pub use self::stopwatch::SwapChain;
