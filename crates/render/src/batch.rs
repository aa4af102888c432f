//! Many objects that share a few meshes, in main memory.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Mat4, Vec3};

use crate::{Aabb, Error, Material, Mesh, Motion, Pose};

/// One thing to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// The index of its mesh in the batch.
    pub mesh: usize,
    /// How it looks.
    pub material: Material,
    /// What its mesh is scaled by, along every axis. It is above 0.
    pub size: f32,
    /// Where it is.
    pub pose: Pose,
}

impl Object {
    /// `mesh` is an index into the batch's meshes, and `size` scales that mesh.
    pub fn new(mesh: usize, material: Material, size: f32, pose: Pose) -> Self {
        Self {
            mesh,
            material,
            size,
            pose,
        }
    }

    /// Its size and its pose, as one matrix.
    #[inline]
    pub fn world_from_model(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(Vec3::splat(self.size), self.pose.rotation, self.pose.position)
    }
}

/// Objects and their meshes, for a [`BatchRenderer`](crate::BatchRenderer) to draw.
///
/// The poses can change, all at once with [`Batch::set_poses`], or by a [`Motion`] each. To change anything
/// else, make another batch.
#[derive(Clone, Debug)]
pub struct Batch {
    meshes: Vec<Mesh>,
    objects: Vec<Object>,
    /// Empty, or one for each object, in place of its pose.
    motions: Vec<Motion>,
    seconds: f32,
    reach: Aabb,
    /// Stands for all but the poses.
    id: u64,
    /// Stands for the poses.
    revision: u64,
}

impl Batch {
    /// The most objects in a batch.
    pub const MOST_OBJECTS: usize = 16_000_000;

    /// Fails unless it has from 1 to [`Batch::MOST_OBJECTS`] objects, each with one of the meshes, a size above 0 and
    /// a finite pose, and unless each mesh has a triangle.
    pub fn new(meshes: Vec<Mesh>, objects: Vec<Object>) -> Result<Self, Error> {
        if !(1..=Self::MOST_OBJECTS).contains(&objects.len()) {
            return Err(Error::Batch(format!(
                "it has {} objects; use 1 to {}",
                objects.len(),
                Self::MOST_OBJECTS
            )));
        }
        if let Some(index) = meshes.iter().position(|mesh| mesh.indices().is_empty()) {
            return Err(Error::Batch(format!("mesh {index} has no triangles")));
        }
        for (index, object) in objects.iter().enumerate() {
            let Object { mesh, size, .. } = *object;
            if mesh >= meshes.len() {
                return Err(Error::Batch(format!(
                    "object {index} has the mesh {mesh}, but there are only {} meshes",
                    meshes.len()
                )));
            }
            if !size.is_finite() || size <= 0.0 {
                return Err(Error::Batch(format!(
                    "object {index} has the size {size}; use a finite number above 0"
                )));
            }
        }
        Ok(Self {
            reach: checked_reach(objects.iter().map(|object| object.pose))?,
            meshes,
            objects,
            motions: Vec::new(),
            seconds: 0.0,
            id: new_number(),
            revision: new_number(),
        })
    }

    /// The same objects, each following a motion in place of its pose. [`Batch::set_time`] moves them.
    ///
    /// Fails unless there is one motion for each object, with finite numbers and an axis of length 1.
    pub fn with_motions(self, motions: Vec<Motion>) -> Result<Self, Error> {
        self.check_count(motions.len(), "motions")?;
        let mut reach = Aabb::EMPTY;
        for (index, motion) in motions.iter().enumerate() {
            let numbers: &[f32] = bytemuck::cast_slice(std::slice::from_ref(motion));
            if !numbers.iter().all(|number| number.is_finite()) || !motion.spin_axis.is_normalized() {
                return Err(Error::Batch(format!(
                    "motion {index} is {motion:?}; use finite numbers, and an axis of length 1"
                )));
            }
            reach = reach.union(Aabb::about(motion.centre, motion.reach()));
        }
        Ok(Self {
            motions,
            reach,
            id: new_number(),
            ..self
        })
    }

    /// Moves each object along its motion, to this time. It takes no time itself: the poses are worked out as they are
    /// read. A batch with no motions is left as it is. Fails if the time is not finite.
    pub fn set_time(&mut self, seconds: f32) -> Result<(), Error> {
        if !seconds.is_finite() {
            return Err(Error::Batch(format!("its time is {seconds}; use a finite number")));
        }
        if !self.motions.is_empty() {
            self.seconds = seconds;
            self.revision = new_number();
        }
        Ok(())
    }

    /// Gives each object a new pose, in place of any motion. If it fails, as [`Batch::new`] can, nothing changes.
    pub fn set_poses(&mut self, poses: &[Pose]) -> Result<(), Error> {
        self.check_count(poses.len(), "poses")?;
        self.reach = checked_reach(poses.iter().copied())?;
        for (object, &pose) in self.objects.iter_mut().zip(poses) {
            object.pose = pose;
        }
        if !self.motions.is_empty() {
            self.motions = Vec::new();
            self.id = new_number();
        }
        self.revision = new_number();
        Ok(())
    }

    /// Its meshes.
    pub fn meshes(&self) -> &[Mesh] {
        &self.meshes
    }

    /// Each object as it stands now.
    #[inline]
    pub fn objects(&self) -> impl ExactSizeIterator<Item = Object> {
        (0..self.objects.len()).map(|index| self.object(index))
    }

    /// Each object's motion, or none at all.
    pub fn motions(&self) -> &[Motion] {
        &self.motions
    }

    /// The time that the motions are at.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// A box round the objects' positions, and round every orbit. Their meshes reach beyond it.
    pub fn reach(&self) -> Aabb {
        self.reach
    }

    #[inline]
    pub(crate) fn object(&self, index: usize) -> Object {
        let mut object = self.objects[index];
        if let Some(motion) = self.motions.get(index) {
            object.pose = motion.pose_at(self.seconds);
        }
        object
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn check_count(&self, count: usize, what: &str) -> Result<(), Error> {
        if count != self.objects.len() {
            return Err(Error::Batch(format!(
                "it has {} objects, and was given {count} {what}",
                self.objects.len()
            )));
        }
        Ok(())
    }
}

/// A number that no other batch or revision has had.
fn new_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The box round these poses' positions, if each pose can be drawn.
fn checked_reach(poses: impl Iterator<Item = Pose>) -> Result<Aabb, Error> {
    let mut reach = Aabb::EMPTY;
    for (index, Pose { position, rotation }) in poses.enumerate() {
        if !position.is_finite() || !rotation.is_normalized() {
            return Err(Error::Batch(format!(
                "object {index} has the position {position} and the rotation {rotation}; use finite numbers, and a \
                 rotation of length 1"
            )));
        }
        reach = reach.union(Aabb::about(position, Vec3::ZERO));
    }
    Ok(reach)
}
