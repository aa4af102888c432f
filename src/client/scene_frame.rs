//! The 3D part of a frame, as plain data. It knows neither the rules nor OpenGL.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3, Vec4};

use twinwell_render::{Camera, DirectionalLight, Fault, Material, Projection, ShadowCamera, VoxelGrid};

/// So near that 24 bits of depth cannot tell neighbouring cubes apart.
const FIGHTING_NEAR_PLANE: f32 = 0.0001;

/// The scene in one whole picture.
#[derive(Clone, Debug, Default)]
pub struct SceneFrame {
    /// Each well's locked cubes. A grid's clone shares its cells, so nothing is copied for a frame.
    pub stacks: Vec<VoxelGrid>,
    pub views: Vec<View>,
    /// Shadows fall from overhead, whatever the light's direction, so that a piece's shadow marks where it will land.
    pub shadow_camera: ShadowCamera,
    /// Cubes that belong to the HUD, in front of every view, with their own camera and light.
    pub inset_cubes: Vec<LooseCube>,
    pub inset_camera: Camera,
    pub inset_light: DirectionalLight,
    /// From 0 to 1: how far to darken it all, behind a menu or a message.
    pub dim: f32,
}

impl SceneFrame {
    /// Makes the faults that lie in what a frame says. The renderer makes those that lie in how it is drawn.
    pub fn inject_fault(&mut self, fault: Option<Fault>) {
        for view in &mut self.views {
            match fault {
                Some(Fault::ZFighting) => {
                    let projection = Projection {
                        near: FIGHTING_NEAR_PLANE,
                        ..view.camera.projection()
                    };
                    view.camera = view.camera.with_projection(projection);
                }
                Some(Fault::UnsortedGlass) => view.panes.reverse(),
                _ => {}
            }
        }
    }
}

/// What one camera sees. The lists are in the order in which they are drawn.
#[derive(Clone, Debug, Default)]
pub struct View {
    pub camera: Camera,
    /// It goes round with the camera, so that no side of a well is dark.
    pub light: DirectionalLight,
    /// Which of the frame's stacks it shows.
    pub stacks: Vec<usize>,
    pub cubes: Vec<LooseCube>,
    pub stage: Stage,
    pub sky: Sky,
    pub panes: Vec<Pane>,
    pub ghosts: Vec<LooseCube>,
    pub beams: Vec<Beam>,
    /// Ghosts that show through everything.
    pub x_rays: Vec<LooseCube>,
}

/// How a view draws the sky.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sky {
    /// With the view's camera.
    #[default]
    Own,
    Through(Camera),
    /// Not at all, since an earlier view has.
    Drawn,
}

impl View {
    pub fn sky_camera(&self) -> Option<Camera> {
        match self.sky {
            Sky::Own => Some(self.camera),
            Sky::Through(camera) => Some(camera),
            Sky::Drawn => None,
        }
    }
}

/// A tile of `textures/cubes.png`.
#[derive(Clone, Copy, Debug)]
pub enum Tile {
    Plain,
    Garbage,
    /// One of nine glowing marks.
    Mark(u8),
    /// One of twelve engraved patterns.
    Pattern(u8),
}

/// The tile's place in the picture, counted from 0 at the top.
impl From<Tile> for u8 {
    fn from(tile: Tile) -> u8 {
        match tile {
            Tile::Plain => 0,
            Tile::Garbage => 1,
            Tile::Mark(mark) => 2 + mark,
            Tile::Pattern(pattern) => 11 + pattern,
        }
    }
}

/// A cube that is not locked in a well.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct LooseCube {
    pub centre: Vec3,
    pub size: f32,
    /// A unit quaternion.
    pub rotation: [f32; 4],
    pub material: Material,
    /// From 0 to 1: how white a solid cube is, or how strong a ghost.
    pub glow: f32,
}

impl LooseCube {
    pub fn new(centre: Vec3, material: Material) -> Self {
        Self {
            centre,
            size: 1.0,
            rotation: Quat::IDENTITY.to_array(),
            material,
            glow: 0.0,
        }
    }
}

/// A stored colour already multiplied by its alpha. With an alpha of 0, it only adds light.
pub type Tint = [f32; 4];

/// A glowing line, or with both ends alike, a spark.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Beam {
    pub start: Vec3,
    pub radius: f32,
    pub end: Vec3,
    /// How far the glow reaches beyond the radius.
    pub halo: f32,
    pub tints: [Tint; 2],
}

impl Beam {
    pub fn new(start: Vec3, end: Vec3, radius: f32, tint: Vec4) -> Self {
        Self {
            start,
            radius,
            end,
            halo: 0.0,
            tints: [tint.to_array(); 2],
        }
    }

    pub fn with_halo(self, halo: f32) -> Self {
        Self { halo, ..self }
    }

    pub fn fading_to(self, tint: Vec4) -> Self {
        Self {
            tints: [self.tints[0], tint.to_array()],
            ..self
        }
    }
}

/// A see-through rectangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Pane {
    pub origin: Vec3,
    pub across: Vec3,
    pub up: Vec3,
    /// At the bottom, then at the top.
    pub tints: [Tint; 2],
    /// The light of the lines between its unit cells.
    pub grid_light: Vec3,
}

impl Pane {
    pub fn new(origin: Vec3, across: Vec3, up: Vec3, tint: Vec4) -> Self {
        Self {
            origin,
            across,
            up,
            tints: [tint.to_array(); 2],
            grid_light: Vec3::ZERO,
        }
    }

    pub fn fading_to(self, tint: Vec4) -> Self {
        Self {
            tints: [self.tints[0], tint.to_array()],
            ..self
        }
    }
}

/// The pool of light round a well's foot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pool {
    /// Both in x and z.
    pub centre: Vec2,
    pub half_size: Vec2,
    pub colour: Vec3,
}

/// The floor and the sky.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    pub centre: Vec3,
    pub radius: f32,
    pub pools: [Pool; 2],
    /// Toward -x, then toward +x.
    pub sky_colours: [Vec3; 2],
    /// Drifts the clouds.
    pub seconds: f32,
}

impl Stage {
    /// With its clouds standing still.
    pub fn frozen(self) -> Self {
        Self { seconds: 0.0, ..self }
    }
}
