//! The instancing benchmark: the same scene drawn by each strategy, timed, and checked against the baseline's picture.

mod arena;
mod chart;
mod compare;
mod html;
mod pictures;
mod plan;
mod played;
mod results;
mod runner;
mod table;

use anyhow::Result;

pub use self::compare::compare;
pub use self::html::page;
#[cfg(test)]
pub use self::pictures::differing_pixels;
pub use self::plan::{Plan, SceneName};
pub use self::results::Report;
pub use self::runner::{Output, run};
pub use self::table::table;

use crate::gl::{Gl, Target};
use crate::render::{Rebuilds, StrategyName};

/// Something to draw, frame by frame. A frame depends on its number and never on a clock.
trait Subject {
    /// One strategy, with all that it needs to draw this subject.
    type Drawer;

    fn drawer(&self, gl: &Gl, strategy: StrategyName) -> Result<Self::Drawer>;
    /// Goes back to the start, and marks some wells as changed, so that each run measures rebuilds.
    fn rewind(&mut self);
    /// Steps to the next of `frames` frames, over which the camera goes once round. This is not timed.
    fn step(&mut self, frame: u32, frames: u32);
    /// The timed part: rebuilding what has changed, and drawing.
    fn draw(&self, drawer: &mut Self::Drawer, target: &Target) -> Result<()>;
    /// Rebuilds what has changed since this drawer's last turn. This is not timed.
    fn catch_up(&self, drawer: &mut Self::Drawer, target: &Target) -> Result<()> {
        self.draw(drawer, target)
    }
    /// Steps on until nothing is animated that only `cubes` animates.
    fn come_to_rest(&mut self) {}
    fn rebuilds(drawer: &Self::Drawer) -> Rebuilds;
    fn cubes(&self) -> u64;
}
