//! What a benchmark draws.

use twinwell_gl::{Gl, Target};
use twinwell_render::Rebuilds;

use crate::{Candidate, Conditions, Error};

/// Something to draw, frame by frame. [`Arena`](crate::Arena) is one.
///
/// A frame must depend on the steps that led to it and never on a clock, so that every candidate draws the same one.
/// For each turn the benchmark calls [`rewind`](Self::rewind) and [`catch_up`](Self::catch_up), and then
/// [`step`](Self::step) and [`draw`](Self::draw) for each frame. Only `draw` is timed.
pub trait Scene {
    /// What stands for a way to draw this scene.
    type Strategy;
    /// One strategy, built, with all that it needs to draw this scene.
    type Drawer;

    /// What results call it. Two runs are compared only where this is the same.
    fn name(&self) -> &str;

    /// How many cubes, or other instances, it has after a rewind.
    fn cubes(&self) -> u64;

    /// The strategy whose picture the others must match, and whose time they are set against.
    fn baseline(&self) -> Candidate<Self::Strategy>;

    /// Writes down what a reader needs to make this scene again.
    fn describe(&self, _conditions: &mut Conditions) {}

    /// Whether later frames hold other things than earlier ones. If so, every candidate gets the same number of frames.
    fn changes_as_it_plays(&self) -> bool {
        false
    }

    /// Whether its background is one colour, so that the share of the picture which it covers can be reported.
    fn has_plain_background(&self) -> bool {
        false
    }

    /// Builds a strategy.
    fn drawer(&self, gl: &Gl, strategy: &Self::Strategy) -> Result<Self::Drawer, Error>;

    /// Goes back to the start. Whatever this marks as changed is rebuilt before each turn, which times a rebuild.
    fn rewind(&mut self);

    /// Moves on to the next frame.
    fn step(&mut self, step: Step) -> Result<(), Error>;

    /// Moves on until nothing is animated that only some strategies animate. It is called before a picture is checked.
    fn come_to_rest(&mut self) {}

    /// Rebuilds what has changed since this drawer's last turn.
    fn catch_up(&self, drawer: &mut Self::Drawer, target: &Target) -> Result<(), Error> {
        self.draw(drawer, target)
    }

    /// Rebuilds what the last step changed, and draws the whole picture.
    fn draw(&self, drawer: &mut Self::Drawer, target: &Target) -> Result<(), Error>;

    /// This drawer's totals so far. The default is for a scene in which nothing is rebuilt.
    fn rebuilds(&self, _drawer: &Self::Drawer) -> Rebuilds {
        Rebuilds::default()
    }
}

/// Which frame comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its number in this turn, from 0.
    pub frame: u32,
    /// The number of frames in this turn.
    pub frames: u32,
    /// Its width and height in pixels.
    pub size: [u32; 2],
}

impl Step {
    /// How far round the camera has gone, if it goes once round in a turn.
    pub fn orbit_degrees(self) -> f32 {
        360.0 * self.frame as f32 / self.frames as f32
    }
}
