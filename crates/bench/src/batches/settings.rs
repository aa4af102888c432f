//! What a scene of objects holds, and whether that fits the memory.

use twinwell_render::{Batch, Mesh};

use crate::candidate::check_name;
use crate::{Error, machine};

/// The most that the scene, or any one technique, keeps for an object, counting a software driver's buffers.
const BYTES_PER_OBJECT: f64 = 200.0;

/// What a [`Swarm`](crate::Swarm), a [`Flythrough`](crate::Flythrough) or [`Meshes`](crate::Meshes) holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BatchSettings {
    /// How many objects it has, from 1 to [`Batch::MOST_OBJECTS`].
    pub cubes: u64,
    /// Decides their places, turns and colours.
    pub seed: u64,
    /// With its name.
    mesh: Option<(String, Mesh)>,
}

impl BatchSettings {
    /// The most triangles in a scene with a mesh of your own.
    pub const MOST_TRIANGLES: u64 = 2_000_000_000;

    /// With the scene's own meshes, from seed 1.
    pub fn new(cubes: u64) -> Self {
        Self {
            cubes,
            seed: 1,
            mesh: None,
        }
    }

    /// Gives every object this mesh, [fitted](Mesh::fitted) to a cube's size. Results carry its name, which has 1 to 40
    /// printable characters.
    pub fn with_mesh(mut self, name: &str, mesh: Mesh) -> Result<Self, Error> {
        check_name("mesh", name).map_err(Error::Invalid)?;
        self.mesh = Some((name.into(), mesh.fitted()?));
        Ok(self)
    }

    /// The triangles in the mesh given to [`Self::with_mesh`]; `None` without one.
    pub fn triangles_per_object(&self) -> Option<u64> {
        self.mesh().map(|mesh| mesh.indices().len() as u64 / 3)
    }

    /// Refuses a scene that is outside its limits, or that so many techniques could not hold all at once, as they must
    /// to take turns. It builds nothing, so a long run can ask about its largest size first.
    pub fn check_fits(&self, techniques: usize) -> Result<(), Error> {
        let cubes = self.cubes;
        let outside = format!(
            "the scene cannot have {cubes} instances; use 1 to {}",
            Batch::MOST_OBJECTS
        );
        if cubes == 0 {
            return Err(Error::Invalid(outside));
        }
        if cubes > Batch::MOST_OBJECTS as u64 {
            return Err(Error::TooLarge(outside));
        }
        if let Some(triangles) = self.triangles_per_object()
            && cubes * triangles > Self::MOST_TRIANGLES
        {
            return Err(Error::TooLarge(format!(
                "{cubes} instances of {triangles} triangles are more than {} in a frame; use up to {} instances",
                Self::MOST_TRIANGLES,
                Self::MOST_TRIANGLES / triangles
            )));
        }
        check_memory(cubes, 1 + techniques)
    }

    pub(super) fn mesh(&self) -> Option<&Mesh> {
        self.mesh.as_ref().map(|(_, mesh)| mesh)
    }

    pub(super) fn mesh_name(&self) -> Option<&str> {
        self.mesh.as_ref().map(|(name, _)| name.as_str())
    }

    pub(super) fn mesh_or_cube(&self) -> Mesh {
        self.mesh().cloned().unwrap_or_else(Mesh::cube)
    }
}

/// Fails unless the free memory holds so many copies of so many objects.
pub(super) fn check_memory(objects: u64, copies: usize) -> Result<(), Error> {
    let gib = |bytes: f64| bytes / f64::from(1 << 30);
    let needed_bytes = objects as f64 * copies as f64 * BYTES_PER_OBJECT;
    match machine::available_bytes() {
        Some(free_bytes) if needed_bytes > free_bytes as f64 => Err(Error::TooLarge(format!(
            "{objects} instances need up to {:.1} GiB more memory, and {:.1} GiB is free; \
             ask for fewer instances or strategies",
            gib(needed_bytes),
            gib(free_bytes as f64)
        ))),
        _ => Ok(()),
    }
}
