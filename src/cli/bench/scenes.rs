//! How each scene is made from the flags.

use anyhow::Result;
use twinwell_bench::{Arena, Flythrough, Meshes, Swarm};

use super::flags::SceneName;
use super::{Args, SceneVisitor, batch_scenes};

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
