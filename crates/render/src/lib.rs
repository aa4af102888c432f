//! A small OpenGL renderer for instanced meshes and voxel grids, on any context that [`twinwell_gl`] takes.
//!
//! This draws a row of spheres over a floor that takes their shadows, and saves the picture:
//!
//! ```no_run
//! use twinwell_render::gl::{Gl, Target};
//! use twinwell_render::glam::{Mat4, vec3};
//! use twinwell_render::{Aabb, DirectionalLight, Instance, InstancedMesh, Mesh, Orbit, RenderSettings, Renderer};
//!
//! let gl = Gl::headless()?;
//! let mut renderer = Renderer::new(&gl, &RenderSettings::default())?;
//!
//! let at = |x: f32| Instance::new(Mat4::from_translation(vec3(x, 1.0, 0.0)), [240, 120, 40]);
//! let spheres = InstancedMesh::new(&gl, &Mesh::sphere(16), &[at(-2.0), at(0.0), at(2.0)])?;
//! let slab = Instance::new(Mat4::from_scale(vec3(8.0, 0.1, 4.0)), [200, 200, 210]);
//! let floor = InstancedMesh::new(&gl, &Mesh::cube(), &[slab])?;
//!
//! let bounds = Aabb { low: vec3(-4.0, 0.0, -2.0), high: vec3(4.0, 2.0, 2.0) };
//! let light = DirectionalLight::new(vec3(-1.0, 2.0, 1.0)).with_shadows_in(bounds);
//! let target = Target::offscreen(&gl, [800, 450], 0)?;
//! let camera = Orbit::around(bounds).camera(target.whole());
//!
//! // The closure runs once for the shadow map and once for the picture.
//! renderer.draw(&target, &camera, &light, [0.1, 0.1, 0.15], |pass| {
//!     spheres.draw(pass)?;
//!     floor.draw(pass)
//! })?;
//! target.read()?.save("spheres.png")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `Gl::headless` needs twinwell-gl's `window` feature, or on Linux only `headless`. Saving needs the image crate's
//! `png` feature. Most mistakes are an [`Error`] that says what to do. If a picture is wrong and no call has failed,
//! [`Gl::check`](gl::Gl::check) asks the driver whether it has a complaint.
//!
//! # Where to look
//!
//! | To | Use |
//! |---|---|
//! | Draw many copies of any mesh | [`Mesh`], [`InstancedMesh`] |
//! | Read an OBJ or glTF file | `Mesh::load`, with the feature `models` |
//! | Stream, cull or batch many objects, in any of 23 ways | [`Batch`], [`BatchRenderer`], [`TechniqueName`] |
//! | Draw those in a way of your own | [`Technique`] |
//! | Draw boxes of cubes | [`VoxelGrid`], [`VoxelRenderer`] |
//! | Draw those in a way of your own | [`Strategy`] |
//! | Add a pass with your own shaders | [`Renderer::program`], [`Pass`] |
//! | Use several cameras, or order the steps yourself | [`Renderer::begin_frame`] |
//! | Choose shadows, multisampling, HDR, bloom and ambient occlusion | [`RenderSettings`] |
//! | Draw metal, glass and lacquer in image-based light | [`Look::physical`], [`Finish`], [`Environment`] |
//! | Add lamps, or a floor that reflects | [`Renderer::set_point_lights`], [`Renderer::set_mirror_height`] |
//! | See normals, depth or overdraw, or a classic mistake | [`DebugView`], [`Feature`], [`Fault`] |
//! | Change the lighting model, the texture or a built-in shader | [`Look`] |
//!
//! # Conventions
//!
//! The world is right-handed, with y up. A triangle shows its front when its corners run counter-clockwise. A matrix
//! is named for the spaces that it joins: `a_from_b * point_in_b` is the point in `a`.
//!
//! A material's colour runs from 0 to 255, and a background's from 0 to 1. A light's is linear, and runs from 0 up.
//!
//! Colours of materials and backgrounds are sRGB, as in a picture file. Shaders decode them, add up light linearly and
//! encode the result, so a target needs no sRGB format. Blending and multisampling then work on the encoded values.
//! With [`Feature::Hdr`] they work on linear light, in a target of the renderer's own, which is tone-mapped at the end.

mod aabb;
mod batch;
mod batch_renderer;
mod camera;
mod cube_mesh;
mod environment;
mod error;
mod frame_encoder;
mod frustum;
mod instanced_mesh;
mod light;
mod look;
mod material;
mod mesh;
mod mesh_buffers;
#[cfg(feature = "models")]
mod model;
mod motion;
mod names;
mod occlusion;
mod orbit;
mod pass;
mod post;
mod preprocessor;
mod reflection;
mod renderer;
mod settings;
mod shader;
mod strategy;
mod technique;
#[cfg(feature = "three-d")]
mod three_d_pass;
mod uniforms;
mod voxel_grid;
mod voxel_renderer;

pub use twinwell_gl as gl;
pub use twinwell_gl::{bytemuck, glam, glow, image};

pub use self::aabb::Aabb;
pub use self::batch::{Batch, Object};
pub use self::batch_renderer::BatchRenderer;
pub use self::camera::{Camera, Projection};
pub use self::cube_mesh::{CubeMesh, FACE_CORNERS};
pub use self::environment::Environment;
pub use self::error::Error;
pub use self::frame_encoder::FrameEncoder;
pub use self::instanced_mesh::{Instance, InstancedMesh};
pub use self::light::{DirectionalLight, PointLight, ShadowCamera};
pub use self::look::{Gamma, Lighting, Look};
pub use self::material::{Finish, Material};
pub use self::mesh::Mesh;
pub use self::mesh_buffers::MeshBuffers;
pub use self::motion::{Motion, Pose};
pub use self::names::UnknownName;
pub use self::orbit::Orbit;
pub use self::pass::Pass;
pub use self::renderer::Renderer;
pub use self::settings::{DebugView, Fault, Feature, Quality, RenderSettings};
pub use self::shader::{ProgramRole, Shader, ShaderFiles};
pub use self::strategy::{GridLayout, Strategy, StrategyFactory, StrategyName};
pub use self::technique::{Technique, TechniqueFactory, TechniqueName};
pub use self::voxel_grid::{Voxel, VoxelGrid};
pub use self::voxel_renderer::{Rebuilds, VoxelRenderer};
