//! Ways to draw the locked cubes. Each is one file behind one interface, and all draw the same picture.

mod baked;
mod cubes;
mod faces;
mod layer_bits;
mod per_cube;
mod quads;
mod ray;
mod stream;
#[cfg(feature = "three-d")]
mod three_d;

use std::time::{Duration, Instant};

use glam::UVec3;

use super::{Pass, Shading, VoxelGrid};
use crate::gl::{Error, State};

trait Strategy {
    /// Takes in one well's cubes. Called when they have changed, and never otherwise.
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid);

    /// Draws these wells. They come nearest first, so that the depth test can skip what they hide.
    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]);

    /// A well's instances, from the driver's memory; `None` unless it keeps them there.
    fn read_back(&self, _well: usize) -> Option<Vec<u8>> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StrategyName {
    /// A draw call for each cube.
    PerCube,
    /// One mesh a well, with 24 vertices a cube.
    Baked,
    /// Instanced, and uploaded every frame.
    Stream,
    /// Instanced, and uploaded when a piece locks.
    #[default]
    Cubes,
    /// Only the faces that can be seen.
    Faces,
    /// One instanced box a well, with rays marched through a 3D texture.
    Ray,
    /// The three-d crate's InstancedMesh. Needs a build with `--features three-d`.
    ThreeD,
}

impl StrategyName {
    /// Those that this build can draw with.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = <Self as clap::ValueEnum>::value_variants().iter().copied();
        all.filter(|&name| name != Self::ThreeD || cfg!(feature = "three-d"))
    }

    /// About how many bytes it keeps for a cell with a cube in it, and for any cell, in the driver and outside it.
    pub fn bytes_per_cube_and_cell(self) -> (u64, u64) {
        match self {
            Self::PerCube | Self::Stream | Self::Cubes => (8, 0),
            // In a sparse well, all of a cube's faces can be seen.
            Self::Baked | Self::Faces => (24 * 8, 0),
            Self::Ray => (0, 4),
            Self::ThreeD => (160, 0),
        }
    }

    fn build(self, shading: &Shading, wells: usize, size: UVec3) -> Result<Box<dyn Strategy>, Error> {
        Ok(match self {
            Self::PerCube => Box::new(per_cube::PerCube::new(shading, wells)?),
            Self::Baked => Box::new(baked::Baked::new(shading, wells, size)?),
            Self::Stream => Box::new(stream::Stream::new(shading, wells)?),
            Self::Cubes => Box::new(cubes::Cubes::new(shading, wells)?),
            Self::Faces => Box::new(faces::Faces::new(shading, wells, size)?),
            Self::Ray => Box::new(ray::Ray::new(shading, wells, size)?),
            #[cfg(feature = "three-d")]
            Self::ThreeD => Box::new(three_d::ThreeD::new(shading, wells)?),
            #[cfg(not(feature = "three-d"))]
            Self::ThreeD => return Err(Error::Refused("three-d, which this build lacks".into())),
        })
    }
}

impl std::fmt::Display for StrategyName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(clap::ValueEnum::to_possible_value(self).unwrap_or_default().get_name())
    }
}

/// How often wells were rebuilt, and the time that it took on this thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rebuilds {
    pub count: u32,
    pub time: Duration,
}

/// A strategy, kept up to date with a list of equally sized stacks.
pub struct StackDrawer {
    name: StrategyName,
    /// The strategy, and the size of well that it was built for.
    built: Option<(Box<dyn Strategy>, UVec3)>,
    /// The revision that the strategy holds of each stack.
    revisions: Vec<Option<u64>>,
    rebuilds: Rebuilds,
}

impl StackDrawer {
    pub fn new(name: StrategyName) -> Self {
        Self {
            name,
            built: None,
            revisions: Vec::new(),
            rebuilds: Rebuilds::default(),
        }
    }

    /// Rebuilds each well whose cubes have changed.
    pub fn update(&mut self, shading: &Shading, stacks: &[VoxelGrid]) -> Result<(), Error> {
        let size = stacks.first().map_or(UVec3::ONE, VoxelGrid::size);
        self.built
            .take_if(|(_, built_size)| *built_size != size || self.revisions.len() != stacks.len());
        let (strategy, _) = match &mut self.built {
            Some(built) => built,
            unbuilt => {
                self.revisions = vec![None; stacks.len()];
                unbuilt.insert((self.name.build(shading, stacks.len(), size)?, size))
            }
        };
        for (well, (stack, revision)) in stacks.iter().zip(&mut self.revisions).enumerate() {
            if revision.replace(stack.revision()) != Some(stack.revision()) {
                let started = Instant::now();
                strategy.rebuild(well, stack);
                self.rebuilds = Rebuilds {
                    count: self.rebuilds.count + 1,
                    time: self.rebuilds.time + started.elapsed(),
                };
            }
        }
        Ok(())
    }

    pub fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let Some((strategy, size)) = &mut self.built else {
            return;
        };
        let eye = pass.camera.eye - size.as_vec3() / 2.0;
        // Distances are never negative, so their bits sort as they do.
        let mut wells = wells.to_vec();
        wells.sort_by_cached_key(|&well| stacks[well].origin.distance_squared(eye).to_bits());
        pass.shading.gl.set_state(State::SOLID);
        strategy.draw(pass, stacks, &wells);
    }

    pub fn read_back(&self, well: usize) -> Option<Vec<u8>> {
        self.built.as_ref()?.0.read_back(well)
    }

    pub fn rebuilds(&self) -> Rebuilds {
        self.rebuilds
    }
}

/// The label of a well's buffer in a GL trace.
fn label(well: usize) -> String {
    format!("well {} cubes", well + 1)
}
