//! What a benchmark draws.

use twinwell_gl::{Gl, Target};
use twinwell_render::{Look, Quality, Rebuilds, RenderSettings, Renderer, ShaderFiles, StrategyName};

use crate::{Candidate, Conditions, Error};

/// Something to draw, frame by frame, in several ways. [`Arena`](crate::Arena) is one.
///
/// A frame depends on its [`Step`] alone: never on a clock, nor on the frames before it. The benchmark jumps from one
/// part of the scene's loop to another, and goes backward as well as forward.
pub trait Scene {
    /// What stands for a way to draw this scene.
    type Strategy;
    /// One strategy, built, with all that it needs to draw this scene.
    type Drawer;

    /// The strategy whose picture the others must match, and whose time they are set against.
    fn baseline() -> Candidate<Self::Strategy>;

    /// Every built-in strategy for this scene, with the baseline, whether or not this build and driver can run it.
    fn candidates() -> Vec<Candidate<Self::Strategy>>;

    /// What results call it. Two runs are compared only where this is the same.
    fn name(&self) -> &str;

    /// How many cubes, or other instances, it has.
    fn cubes(&self) -> u64;

    /// Writes down what a reader needs to make this scene again.
    fn describe(&self, _conditions: &mut Conditions) {}

    /// Builds a strategy.
    ///
    /// If the strategy cannot draw this scene here, this or its first [`draw`](Self::draw) gives an error that
    /// [rules it out](Error::rules_out). The report then lists it with that reason, and the run goes on.
    fn drawer(&self, context: &DrawContext, strategy: &Self::Strategy) -> Result<Self::Drawer, Error>;

    /// Makes this the frame that [`draw`](Self::draw) shows. It should be quick: work that an engine would do for each
    /// instance in each frame belongs in `draw`, where it is timed.
    fn go_to(&mut self, step: Step) -> Result<(), Error>;

    /// Clears the target's colour and depth, and draws the present frame. This is what is timed.
    fn draw(&self, drawer: &mut Self::Drawer, target: &Target) -> Result<(), Error>;

    /// Leaves a drawer as if it had just drawn the present frame. It is called after a jump, and is not timed.
    /// The default does draw it. A drawer that keeps nothing from one frame to the next can do nothing, which saves time.
    fn catch_up(&mut self, drawer: &mut Self::Drawer, target: &Target) -> Result<(), Error> {
        self.draw(drawer, target)
    }

    /// The frames that a turn must play in a row to be typical, for a scene in which work comes only now and then.
    fn frames_in_a_row(&self) -> Option<u32> {
        None
    }

    /// Moves on until nothing is animated that only some strategies animate. It is called before a picture is checked.
    fn come_to_rest(&mut self) {}

    /// Goes to a view that shows every part of the scene square on, with no pixel's centre near an edge, and returns the
    /// size that the picture needs for that. In this view not one pixel may differ. The default is for a scene that has
    /// none.
    fn go_to_map(&mut self) -> Option<[u32; 2]> {
        None
    }

    /// About how many pixels long the visible edges of the present frame are in all. A scene of very small things gives
    /// this, so that its picture may differ by as much as a rasteriser's rounding moves those edges.
    fn edges_px(&self) -> u64 {
        0
    }

    /// This drawer's totals so far. The default is for a scene in which nothing is rebuilt.
    fn rebuilds(&self, _drawer: &Self::Drawer) -> Rebuilds {
        Rebuilds::default()
    }
}

/// Which frame of a scene to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its number, from 0, at 60 to the second. It can be beyond the end of the loop.
    pub frame: u32,
    /// Its width and height in pixels.
    pub size: [u32; 2],
}

impl Step {
    /// A scene's camera goes once along its path in this many frames. The rounds of a benchmark are spread over them.
    pub const LOOP_FRAMES: u32 = 720;

    /// A frame at a size.
    pub fn new(frame: u32, size: [u32; 2]) -> Self {
        Self { frame, size }
    }

    /// The time since frame 0.
    pub fn seconds(self) -> f32 {
        self.frame as f32 / 60.0
    }

    /// How far along its path the camera is, from 0 to just under 1.
    pub fn share_of_loop(self) -> f32 {
        (self.frame % Self::LOOP_FRAMES) as f32 / Self::LOOP_FRAMES as f32
    }

    /// How far round the camera has gone, if its path is a circle.
    pub fn orbit_degrees(self) -> f32 {
        360.0 * self.share_of_loop()
    }
}

/// What a strategy is built for.
#[derive(Clone)]
#[non_exhaustive]
pub struct DrawContext {
    /// The context.
    pub gl: Gl,
    /// The files to build programs from.
    pub shaders: ShaderFiles,
    /// False if the timed frames are thrown away before they are rasterised. That rules out a strategy which reads the
    /// depth that it has drawn, or counts the pixels.
    pub has_fragments: bool,
}

impl DrawContext {
    /// With the built-in shaders, and with fragments.
    pub fn new(gl: &Gl) -> Self {
        Self {
            gl: gl.clone(),
            shaders: ShaderFiles::default(),
            has_fragments: true,
        }
    }

    /// A renderer with these shaders and the cheapest shading, so that the strategy is what is measured. It has
    /// no shadows and no multisampling.
    pub fn plain_renderer(&self) -> Result<Renderer, Error> {
        let mut look = Look::plain();
        look.shaders = self.shaders.clone();
        let settings = RenderSettings::new(StrategyName::Cubes, Quality::Low);
        Ok(Renderer::with_look(&self.gl, &settings, &look)?)
    }
}
