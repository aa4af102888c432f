//! Ways to draw a batch of objects. Each is one file behind one trait, and all draw the same picture.

mod calls;
mod common;
mod compute;
mod frustum;
mod instanced;
mod mat4;
mod multi_draw;
mod occlusion;
mod orphan;
mod packed16;
mod persistent;
mod pulling;
mod quat32;
mod queries;
mod shader_motion;
mod software_occlusion;
mod sorted_calls;
mod splats;
mod storage_buffer;
mod sub_data;
mod texture_buffer;
#[cfg(feature = "three-d")]
mod three_d;
mod uniform_buffer;
mod unsynchronised;

use self::common::streamed::Streamed;
use crate::names::named_enum;
use crate::{Batch, Error, Pass, Renderer};

/// A way to draw a [`Batch`]. A [`BatchRenderer`](crate::BatchRenderer) makes it, and tells it when the poses change.
///
/// A technique whose vertex shader ends in `emit`, from `object_out.glsl`, draws the same picture as the built-in ones,
/// under any look, with shadows and debug views. This one is for objects that never turn:
///
/// ```no_run
/// use twinwell_render::gl::{Attribute, Buffer, Program, VertexArray};
/// use twinwell_render::{Batch, BatchRenderer, Error, Material, MeshBuffers, Pass, ProgramRole, Renderer, Shader};
/// use twinwell_render::{Technique, TechniqueFactory};
///
/// const VERTEX: &str = r#"
///     #include "object_in.glsl"
///     #include "object_out.glsl"
///     layout(location = 4) in vec4 a_place;
///     layout(location = 5) in vec4 a_material;
///     void main() { emit(a_place.xyz + a_place.w * a_position, a_normal, a_tangent, a_uv, a_material); }"#;
///
/// struct Upright {
///     program: Program,
///     places: Buffer,
///     vertex_array: VertexArray,
/// }
///
/// impl Technique for Upright {
///     fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
///         if batch.meshes().len() > 1 {
///             return Err(Error::Unsupported("it draws only one mesh".into()));
///         }
///         let gl = renderer.gl();
///         let places = Buffer::streaming(gl, "places")?;
///         let materials: Vec<Material> = batch.objects().map(|object| object.material).collect();
///         let vertex_array = MeshBuffers::new(gl, batch.meshes())?
///             .vertex_array()?
///             .per_instance(&places, &[Attribute::Floats(4)])?
///             .per_instance(&Buffer::filled(gl, "materials", &materials)?, &[Attribute::Unorm8(4)])?;
///         let vertex = Shader::Inline { name: "upright.vert", text: VERTEX };
///         Ok(Self { program: renderer.program(ProgramRole::Surface, vertex, "mesh.frag")?, places, vertex_array })
///     }
///
///     fn update(&mut self, batch: &Batch) -> Result<(), Error> {
///         let places: Vec<_> = batch.objects().map(|object| object.pose.position.extend(object.size)).collect();
///         self.places.upload(&places);
///         Ok(())
///     }
///
///     fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
///         pass.bind(&self.program)?;
///         Ok(self.vertex_array.draw(&self.program)?)
///     }
/// }
///
/// let objects = BatchRenderer::new(TechniqueFactory::of::<Upright>());
/// ```
pub trait Technique {
    /// Builds its programs, and takes in all of the batch but its poses.
    /// [`Error::Unsupported`], or [twinwell-gl's](twinwell_gl::Error::Unsupported), says why if it cannot.
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error>
    where
        Self: Sized;

    /// Takes in that batch's poses. It is called before the first draw and when they have changed, and never otherwise.
    fn update(&mut self, batch: &Batch) -> Result<(), Error>;

    /// Draws the objects. The solid state is already set.
    fn draw(&mut self, pass: &Pass) -> Result<(), Error>;
}

named_enum! {
    /// The built-in techniques. Each draws a batch of one mesh of any shape, unless it says otherwise.
    pub enum TechniqueName {
        /// The textbook's instancing: a matrix attribute, uploaded with `glBufferData`.
        Mat4 = "mat4",
        /// A draw call for each object, in the batch's order. It takes any number of meshes.
        Calls = "calls",
        /// A position, a quaternion and a material in 32 bytes, uploaded with `glBufferData`.
        Quat32 = "quat32",
        /// A position and a quaternion in 16 bytes. A position is rounded to a two-millionth of the batch's reach.
        Packed16 = "packed16",
        /// `quat32`, written over the old contents with `glBufferSubData`.
        SubData = "sub-data",
        /// `quat32`, written to storage that has just been orphaned.
        Orphan = "orphan",
        /// `quat32`, written to a fenced ring that is mapped for each write.
        Unsynchronised = "unsynchronised",
        /// `quat32`, written to a fenced ring that stays mapped.
        Persistent = "persistent",
        /// `quat32`, fetched from a uniform buffer, with a draw for each blockful.
        UniformBuffer = "uniform-buffer",
        /// `quat32`, fetched from a buffer texture.
        TextureBuffer = "texture-buffer",
        /// `quat32`, fetched from a storage buffer.
        StorageBuffer = "storage-buffer",
        /// Vertex pulling of the three faces that can be seen. It draws only [`Mesh::cube`](crate::Mesh::cube).
        Pulling = "pulling",
        /// The vertex shader follows each [`Motion`](crate::Motion), so nothing is uploaded. It needs motions.
        ShaderMotion = "shader-motion",
        /// A point sprite each, with a ray-box test. It draws only [`Mesh::cube`](crate::Mesh::cube).
        /// A pixel has one ray, so multisampling does not smooth the edges.
        Splats = "splats",
        /// The three-d crate's `InstancedMesh`. It needs this crate's `three-d` feature.
        ThreeD = "three-d",
        /// The CPU culls chunks against the frustum. For still objects: new poses mean new chunks.
        Frustum = "frustum",
        /// A compute shader culls each object against the frustum, for an indirect draw.
        Compute = "compute",
        /// `frustum`, and then occlusion queries on the chunks' boxes, which the CPU waits for.
        Queries = "queries",
        /// `frustum`, and then occlusion culling that stays on the GPU, with multi-draw indirect.
        Occlusion = "occlusion",
        /// `frustum`, and then occlusion culling of each object on the CPU. It draws only [`Mesh::cube`](crate::Mesh::cube).
        SoftwareOcclusion = "software-occlusion",
        /// `calls`, sorted by mesh and then by material. It takes any number of meshes.
        SortedCalls = "sorted-calls",
        /// An instanced call for each mesh. It takes any number of meshes.
        Instanced = "instanced",
        /// One multi-draw indirect call. It takes any number of meshes.
        MultiDraw = "multi-draw",
    }
}

type Build = fn(&Renderer, &Batch) -> Result<Box<dyn Technique>, Error>;

/// A kind of technique as a value, so that yours and the built-in ones can stand in one list.
#[derive(Clone, Copy, Debug)]
pub struct TechniqueFactory {
    build: Build,
    needs_fragments: bool,
}

impl TechniqueFactory {
    /// The factory for any technique.
    pub fn of<T: Technique + 'static>() -> Self {
        Self {
            build: |renderer, batch| Ok(Box::new(T::new(renderer, batch)?)),
            needs_fragments: false,
        }
    }

    /// Marks a technique that chooses what to draw by the pixels that it has drawn, as occlusion culling does.
    pub fn needing_fragments(self) -> Self {
        Self {
            needs_fragments: true,
            ..self
        }
    }

    /// Whether it is so marked. Such a technique cannot be timed with the rasteriser off.
    pub fn needs_fragments(self) -> bool {
        self.needs_fragments
    }

    pub(crate) fn build(self, renderer: &Renderer, batch: &Batch) -> Result<Box<dyn Technique>, Error> {
        (self.build)(renderer, batch).map_err(|error| match error {
            Error::Gl(lack @ twinwell_gl::Error::Unsupported(_)) => Error::Unsupported(lack.to_string()),
            other => other,
        })
    }
}

impl From<TechniqueName> for TechniqueFactory {
    fn from(name: TechniqueName) -> Self {
        match name {
            TechniqueName::Mat4 => Self::of::<mat4::Matrices>(),
            TechniqueName::Calls => Self::of::<calls::Calls>(),
            TechniqueName::Quat32 => Self::of::<quat32::Quat32>(),
            TechniqueName::Packed16 => Self::of::<packed16::Packed16>(),
            TechniqueName::SubData => Self::of::<Streamed<sub_data::SubData>>(),
            TechniqueName::Orphan => Self::of::<Streamed<orphan::Orphan>>(),
            TechniqueName::Unsynchronised => Self::of::<Streamed<unsynchronised::Unsynchronised>>(),
            TechniqueName::Persistent => Self::of::<Streamed<persistent::Persistent>>(),
            TechniqueName::UniformBuffer => Self::of::<uniform_buffer::UniformBuffer>(),
            TechniqueName::TextureBuffer => Self::of::<texture_buffer::TextureBuffer>(),
            TechniqueName::StorageBuffer => Self::of::<storage_buffer::StorageBuffer>(),
            TechniqueName::Pulling => Self::of::<pulling::Pulling>(),
            TechniqueName::ShaderMotion => Self::of::<shader_motion::ShaderMotion>(),
            TechniqueName::Splats => Self::of::<splats::Splats>(),
            #[cfg(feature = "three-d")]
            TechniqueName::ThreeD => Self::of::<three_d::ThreeD>(),
            #[cfg(not(feature = "three-d"))]
            TechniqueName::ThreeD => Self {
                build: |_, _| Err(Error::Unsupported("this build lacks the feature three-d".into())),
                needs_fragments: false,
            },
            TechniqueName::Frustum => Self::of::<frustum::FrustumCulling>(),
            TechniqueName::Compute => Self::of::<compute::ComputeCulling>(),
            TechniqueName::Queries => Self::of::<queries::Queries>().needing_fragments(),
            TechniqueName::Occlusion => Self::of::<occlusion::Occlusion>().needing_fragments(),
            TechniqueName::SoftwareOcclusion => Self::of::<software_occlusion::SoftwareOcclusion>(),
            TechniqueName::SortedCalls => Self::of::<sorted_calls::SortedCalls>(),
            TechniqueName::Instanced => Self::of::<instanced::Instanced>(),
            TechniqueName::MultiDraw => Self::of::<multi_draw::MultiDraw>(),
        }
    }
}
