//! The 3D part of a frame, as plain data. It knows neither the rules nor OpenGL.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3, Vec4};

use twinwell_game::settings::{CubeMaterial, StageName};
use twinwell_render::{Camera, DirectionalLight, Fault, Material, PointLight, ShadowCamera, VoxelGrid};

/// So near that 24 bits of depth cannot tell neighbouring cubes apart.
const FIGHTING_NEAR_PLANE: f32 = 0.0001;
/// The floor lies just under the wells' own floors.
pub const FLOOR_Y: f32 = -0.03;

/// The scene in one whole picture.
#[derive(Clone, Debug, Default)]
pub struct SceneFrame {
    pub theme: Theme,
    pub sky: Sky,
    /// No more than a renderer takes.
    pub lights: Vec<PointLight>,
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
                    let mut projection = view.camera.projection();
                    projection.near = FIGHTING_NEAR_PLANE;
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
    pub floor: Floor,
    pub panes: Vec<Pane>,
    pub beams: Vec<Beam>,
    /// The inspector's own lines, which show even in a debug view that has no glass.
    pub gizmos: Vec<Beam>,
    /// See-through cubes that make one shape, of which only the nearest faces show.
    pub ghosts: Vec<LooseCube>,
    /// The same, showing through the stack.
    pub x_ray_ghosts: Vec<LooseCube>,
    /// Marks that show through everything, each other included.
    pub x_rays: Vec<LooseCube>,
}

/// What the renderer is built for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub stage: StageName,
    pub material: CubeMaterial,
}

/// The one sky that all the wells stand under.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sky {
    /// Its eye is at the origin.
    pub camera: Camera,
    /// For the picture's left and then its right: a linear colour, and how far the sky is turned to it.
    pub tints: [Vec4; 2],
    /// The linear light of a big clear.
    pub flash: Vec3,
    /// From 0, in a calm match, to 1.
    pub heat: f32,
    /// Drifts the clouds.
    pub seconds: f32,
}

impl Sky {
    /// As the low tier shows it, where only the camera and the tints count.
    pub fn frozen(self) -> Self {
        Self {
            camera: self.camera,
            tints: self.tints,
            ..Self::default()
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
    /// Linear.
    pub light: Vec3,
}

/// The round pedestal under one well or both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Floor {
    pub centre: Vec3,
    pub radius: f32,
    pub pools: [Pool; 2],
    /// Moves the ripples.
    pub seconds: f32,
}

impl Floor {
    /// With its ripples standing still.
    pub fn frozen(self) -> Self {
        Self { seconds: 0.0, ..self }
    }
}
