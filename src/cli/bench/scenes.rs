//! The scenes that the command knows, and how each is made from its flags.

use anyhow::Result;
use twinwell_bench::{Arena, Error, Flythrough, Meshes, Scene, Swarm};

use super::{Args, batch_scenes};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum SceneName {
    /// A grid of still wells, plainly lit.
    Arena,
    /// The same, with some wells locking a piece each frame.
    Churn,
    /// A replay, drawn as the game draws it.
    Match,
    /// Cubes that all move and turn in every frame.
    Swarm,
    /// A flight inside a cloud of still cubes, most of them out of sight.
    Flythrough,
    /// Still objects of 64 meshes and 64 materials.
    Meshes,
}

/// Something to do with a scene, whatever its type.
pub trait SceneVisitor {
    /// `make` makes the scene with about so many instances. `usual_sizes` are for a call with no `--cubes`.
    fn visit<S: Scene>(&mut self, usual_sizes: &[u64], make: impl Fn(u64) -> Result<S, Error>) -> Result<()>;
}

impl SceneName {
    pub fn visit(self, args: &Args, visitor: &mut impl SceneVisitor) -> Result<()> {
        match self {
            Self::Arena | Self::Churn => {
                let sizes = [1400, 10_000, 100_000, 1_000_000];
                args.check_arena_fits(self, &sizes)?;
                visitor.visit(&sizes, |cubes| Arena::new(args.arena(self, cubes)))
            }
            Self::Swarm => batch_scenes::visit(args, visitor, &[1000, 10_000, 100_000], Swarm::new),
            Self::Flythrough => batch_scenes::visit(args, visitor, &[1_000_000], Flythrough::new),
            Self::Meshes => batch_scenes::visit(args, visitor, &[1000, 10_000, 50_000], Meshes::new),
            Self::Match => {
                let recording = args.recording()?;
                // The replay decides how many cubes there are.
                visitor.visit(&[1], |_| recording.scene())
            }
        }
    }
}
