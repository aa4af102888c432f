//! A scene so simple that its pixels can be worked out by hand: one block of cubes on the stage, seen from a corner.

use glam::{UVec3, Vec3, vec3};
use image::RgbImage;
use twinwell_render::{DirectionalLight, Material, Orbit, Quality, RenderSettings, StrategyName, Voxel, VoxelGrid};

use super::{Rig, SIZE, is_near, replay_player};
use crate::client::frame::{Frame, SceneFrame};
use crate::client::scene::{Framing, project};
use crate::client::scene_frame::{Tile, View};

pub const ORANGE: [u8; 3] = [240, 120, 40];
/// The block has 2 x 2 x 2 cubes, from here to (1, 2, 1).
const ORIGIN: Vec3 = vec3(-1.0, 0.0, -1.0);
/// The middles of the three faces that the camera sees of the nearest upper cube.
pub const TOP: Vec3 = vec3(0.5, 2.0, 0.5);
pub const FRONT: Vec3 = vec3(0.5, 1.5, 1.0);
pub const RIGHT: Vec3 = vec3(1.0, 1.5, 0.5);
/// Its cosines with those faces' normals are 0.6, 0.8 and 0.
const TO_LIGHT: Vec3 = vec3(0.0, 0.6, 0.8);

pub struct Block {
    rig: Rig,
    pub scene: SceneFrame,
}

impl Block {
    pub fn new() -> Self {
        let player = replay_player("deep", "[{}]");
        let (mut scene, _) = player.scene.compose(player.state(), SIZE, Framing::Nothing);
        let mut grid = VoxelGrid::new(ORIGIN, UVec3::splat(2)).unwrap();
        let cells = (0..8).map(|bits| [bits & 1, bits >> 1 & 1, bits >> 2]);
        grid.set_voxels(cells.map(|cell| Voxel::new(cell, Material::new(ORANGE, Tile::Plain))))
            .unwrap();

        // The orbit's planes must take in the floor too.
        let mut orbit = Orbit::around(grid.bounds());
        orbit.radius = 10.0;
        let game_view = &scene.views[0];
        scene.views[0] = View {
            camera: orbit.camera(game_view.camera.viewport()),
            light: DirectionalLight::new(TO_LIGHT),
            stacks: vec![0],
            floor: game_view.floor,
            ..View::default()
        };
        scene.stacks = vec![grid];
        Self {
            rig: Rig::new(StrategyName::Cubes, Quality::Low),
            scene,
        }
    }

    pub fn view(&mut self) -> &mut View {
        &mut self.scene.views[0]
    }

    /// The picture at low quality, with whatever `change` does to the settings.
    pub fn draw(&mut self, change: impl FnOnce(&mut RenderSettings)) -> RgbImage {
        self.rig.compositor.settings = RenderSettings::new(StrategyName::Cubes, Quality::Low);
        change(&mut self.rig.compositor.settings);
        let picture = self.rig.picture_of(Frame {
            scene: self.scene.clone(),
            ui: Vec::new(),
        });
        assert_eq!(self.rig.compositor.error(), None);
        picture
    }

    pub fn colour_at(&self, picture: &RgbImage, point: Vec3) -> [u8; 3] {
        let pixel = project(&self.scene.views[0].camera, point);
        picture.get_pixel(pixel.x as u32, pixel.y as u32).0
    }

    #[track_caller]
    pub fn assert_shows(&self, picture: &RgbImage, point: Vec3, expected: [u8; 3]) {
        let colour = self.colour_at(picture, point);
        assert!(is_near(colour, expected), "{point} is {colour:?}, not {expected:?}");
    }
}

/// A colour with each channel from 0 to 1 put through a function.
pub fn mapped(colour: [u8; 3], function: impl Fn(f32) -> f32) -> [u8; 3] {
    colour.map(|channel| (function(f32::from(channel) / 255.0) * 255.0).round() as u8)
}

/// The block's colour in this much light on a blank tile, which has a brightness of 0.9, at the game's gamma of 2.
pub fn lit(light: f32) -> [u8; 3] {
    mapped(ORANGE, |stored| (stored * stored * light * 0.9).sqrt())
}

/// The colour that the view of normals gives to one.
pub fn normal_colour(normal: Vec3) -> [u8; 3] {
    (normal * 127.5 + 127.5).round().as_u8vec3().to_array()
}

pub fn count(picture: &RgbImage, colour: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| is_near(pixel.0, colour)).count()
}
