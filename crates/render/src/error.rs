//! What can go wrong.

use std::path::PathBuf;

use glam::UVec3;

use crate::{Look, VoxelGrid};

/// Why something could not be made or drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// From the layer below: a shader that does not build, a uniform that is not declared, a driver's limit.
    #[error(transparent)]
    Gl(#[from] twinwell_gl::Error),
    /// A mesh's lists do not fit together.
    #[error("the mesh cannot be used: {0}")]
    Mesh(String),
    /// A model file cannot be read as a mesh.
    #[error("cannot read the model {path:?}: {reason}")]
    Model {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A batch's objects cannot be drawn.
    #[error("the batch cannot be used: {0}")]
    Batch(String),
    /// A camera could show nothing.
    #[error("the camera cannot be used: {0}")]
    Camera(String),
    /// A light holds a number that makes no sense.
    #[error("the light cannot be used: {0}")]
    Light(String),
    /// A look holds a number that makes no sense.
    #[error("the look cannot be used: {0}")]
    Look(String),
    /// A part of a background's colour is not from 0 to 1.
    #[error("the background cannot be {0}; each part must be from 0 to 1, so divide bytes by 255")]
    Background(String),
    /// A scene would be drawn with no depth buffer, and so with its hidden faces showing.
    #[error("the target has no depth buffer; draw into a `Target::offscreen`, and `resolve_into` this one")]
    NoDepth,
    /// An instance's transform cannot be drawn.
    #[error("the transform of instance {index} {problem}")]
    Instance {
        /// Its place in the list, from 0.
        index: usize,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// A side of a voxel grid is 0, or too long.
    #[error(
        "a grid cannot be {size} cells; each side must be from 1 to {}",
        VoxelGrid::LONGEST_SIDE
    )]
    GridSize {
        /// The size that was asked for.
        size: UVec3,
    },
    /// A voxel lies outside its grid.
    #[error("the cell {cell:?} is outside a grid of {size} cells")]
    OutsideGrid {
        /// The voxel's cell.
        cell: [i8; 3],
        /// The grid's size.
        size: UVec3,
    },
    /// A grid was asked for by an index that the list lacks.
    #[error("there is no grid {index} in a list of {count}")]
    NoSuchGrid {
        /// The index, from 0.
        index: usize,
        /// The length of the list.
        count: usize,
    },
    /// [`Look::tiles`] has the wrong shape.
    #[error(
        "the picture cannot be cut into tiles: it is {width} x {height}; use a column of up to {} square tiles, at most {} wide",
        Look::MOST_TILES,
        Look::WIDEST_TILE
    )]
    Tiles {
        /// The picture's width.
        width: u32,
        /// Its height.
        height: u32,
    },
    /// A strategy or a technique cannot draw what it was given, or cannot run in this build or on this driver.
    /// The text says why.
    #[error("{0}")]
    Unsupported(String),
}
