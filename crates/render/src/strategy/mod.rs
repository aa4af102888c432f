//! Ways to draw voxel grids. Each is one file behind one trait, and all draw the same picture.

mod auto;
mod baked;
mod cubes;
mod exposed;
mod faces;
mod layer_bits;
mod per_cube;
mod quads;
mod ray;
mod sight;
mod stream;
#[cfg(feature = "three-d")]
mod three_d;

use glam::UVec3;

use crate::names::named_enum;
use crate::{Error, Pass, Renderer, VoxelGrid};

/// A way to draw voxel grids. A [`VoxelRenderer`](crate::VoxelRenderer) makes it, and tells it what has changed.
///
/// A strategy whose fragment shader calls `shade` draws the same picture as the built-in ones, under any look, with
/// shadows and debug views. This one is instanced, with a vertex shader of its own:
///
/// ```no_run
/// use twinwell_render::gl::{Buffer, Program, VertexArray};
/// use twinwell_render::{CubeMesh, Error, GridLayout, Pass, Renderer, ProgramRole, Shader, Strategy};
/// use twinwell_render::{StrategyFactory, Voxel, VoxelGrid, VoxelRenderer};
///
/// const VERTEX: &str = r#"
///     #include "cube_out.glsl"
///     layout(location = 0) in vec3 a_corner;
///     layout(location = 1) in vec3 a_normal;
///     layout(location = 2) in vec3 a_cell;
///     layout(location = 3) in vec4 a_material;
///     uniform vec3 u_origin;
///     void main() { emit(u_origin + a_cell, a_corner, a_normal, a_material); }"#;
///
/// struct Mine {
///     program: Program,
///     grids: Vec<(Buffer, VertexArray)>,
/// }
///
/// impl Strategy for Mine {
///     fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
///         let cube = CubeMesh::with_8_vertices(renderer.gl())?;
///         let mut grids = Vec::new();
///         for index in 0..layout.count {
///             let voxels = Buffer::new(renderer.gl(), &layout.label(index))?;
///             let vertex_array = cube.vertex_array()?.per_instance(&voxels, &Voxel::ATTRIBUTES)?;
///             grids.push((voxels, vertex_array));
///         }
///         let vertex = Shader::Inline { name: "mine.vert", text: VERTEX };
///         Ok(Self { program: renderer.program(ProgramRole::Surface, vertex, "cube.frag")?, grids })
///     }
///
///     fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
///         self.grids[index].0.upload(&grid.voxels());
///         Ok(())
///     }
///
///     fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
///         pass.bind(&self.program)?;
///         for &index in order {
///             self.program.set("u_origin", grids[index].origin)?;
///             self.grids[index].1.draw(&self.program)?;
///         }
///         Ok(())
///     }
/// }
///
/// let voxels = VoxelRenderer::with_strategy(StrategyFactory::of::<Mine>());
/// ```
pub trait Strategy {
    /// Makes room for these grids, and builds its programs. [`Error::Unsupported`] says why if it cannot.
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error>
    where
        Self: Sized;

    /// Takes in one grid's cubes. It is called before the first draw and when they have changed, and never otherwise.
    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error>;

    /// Draws the grids whose indices are in `order`, each at its present origin. The solid state is already set.
    ///
    /// They come nearest first, so that the depth test can skip what they hide.
    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error>;

    /// A grid's [`Voxel`](crate::Voxel)s as bytes from the driver's memory; `None` unless it keeps them there.
    fn read_back(&self, _index: usize) -> Option<Vec<u8>> {
        None
    }
}

/// The grids that a strategy is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridLayout {
    /// How many there are.
    pub count: usize,
    /// No grid is larger than this along any axis.
    pub largest: UVec3,
    label: &'static str,
}

impl GridLayout {
    pub(crate) fn new(count: usize, largest: UVec3, label: &'static str) -> Self {
        Self { count, largest, label }
    }

    /// A label for the buffer of one grid's cubes, by which it can be found in a GL trace.
    pub fn label(&self, index: usize) -> String {
        format!("{} {} cubes", self.label, index + 1)
    }
}

named_enum! {
    /// The built-in strategies.
    #[derive(Default)]
    pub enum StrategyName {
        /// A draw call for each cube.
        PerCube = "per-cube",
        /// One mesh a grid, with 24 vertices a cube.
        Baked = "baked",
        /// Instanced, and uploaded for every draw.
        Stream = "stream",
        /// Instanced, and uploaded only when the cubes change.
        #[default]
        Cubes = "cubes",
        /// The same, less the cubes and the faces that cannot be seen. A layer can have at most 128 cells.
        Exposed = "exposed",
        /// Only the faces that can be seen from outside the grid, joined into rectangles. A layer can have at most 128
        /// cells.
        Faces = "faces",
        /// Rays marched through a 3D texture, in one pass for all the grids if they stand close together on a lattice.
        ///
        /// Multisampling smooths its edges only with [`SampleShading`](twinwell_gl::Capability::SampleShading). A ray
        /// that meets the seam between two cubes can take the shade of a hidden face, which shows as a lone dark pixel.
        Ray = "ray",
        /// Whichever of the others should be fastest for the driver, the grids and the camera. It takes any grid.
        Auto = "auto",
        /// The three-d crate's `InstancedMesh`. It needs this crate's `three-d` feature.
        ThreeD = "three-d",
    }
}

impl StrategyName {
    /// Those that this build can draw with.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(|&name| name != Self::ThreeD || cfg!(feature = "three-d"))
    }

    /// About how many bytes it keeps, in the driver and outside it, for so many cubes in grids of so many cells.
    pub fn estimated_bytes(self, cubes: u64, cells: u64) -> u64 {
        let (per_cube, per_cell) = match self {
            Self::PerCube | Self::Stream | Self::Cubes => (8, 0),
            // In a sparse grid, all of a cube's faces can be seen.
            Self::Baked | Self::Faces => (24 * 8, 0),
            Self::Exposed => (12, 0),
            // The gaps between grids take room too.
            Self::Ray => (0, 8),
            // It takes `faces` only while they are few.
            Self::Auto => (12, 8),
            Self::ThreeD => (160, 0),
        };
        cubes
            .saturating_mul(per_cube)
            .saturating_add(cells.saturating_mul(per_cell))
    }
}

type Build = fn(&Renderer, &GridLayout) -> Result<Box<dyn Strategy>, Error>;

/// A kind of strategy as a value, so that yours and the built-in ones can stand in one list.
#[derive(Clone, Copy, Debug)]
pub struct StrategyFactory(Build);

impl StrategyFactory {
    /// The factory for any strategy.
    pub fn of<S: Strategy + 'static>() -> Self {
        Self(|renderer, layout| Ok(Box::new(S::new(renderer, layout)?)))
    }

    pub(crate) fn build(self, renderer: &Renderer, layout: &GridLayout) -> Result<Box<dyn Strategy>, Error> {
        (self.0)(renderer, layout)
    }
}

impl From<StrategyName> for StrategyFactory {
    fn from(name: StrategyName) -> Self {
        match name {
            StrategyName::PerCube => Self::of::<per_cube::PerCube>(),
            StrategyName::Baked => Self::of::<baked::Baked>(),
            StrategyName::Stream => Self::of::<stream::Stream>(),
            StrategyName::Cubes => Self::of::<cubes::Cubes>(),
            StrategyName::Exposed => Self::of::<exposed::Exposed>(),
            StrategyName::Auto => Self::of::<auto::Auto>(),
            StrategyName::Faces => Self::of::<faces::Faces>(),
            StrategyName::Ray => Self::of::<ray::Ray>(),
            #[cfg(feature = "three-d")]
            StrategyName::ThreeD => Self::of::<three_d::ThreeD>(),
            #[cfg(not(feature = "three-d"))]
            StrategyName::ThreeD => Self(|_, _| Err(Error::Unsupported("this build lacks the feature three-d".into()))),
        }
    }
}
