//! Everything that decides a studio picture, apart from its shaders' text. `course/scenes.toml` is a list of these.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use glam::{Mat4, Quat, Vec3};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use twinwell_game::names::suggest;
use twinwell_gl::Viewport;
use twinwell_render::{Camera, Projection};

/// Settings by name, to be laid over a scene.
pub type Changes = Map<String, Value>;

/// Angles are in degrees. `course/lessons/studio.md` explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub subject: Subject,
    /// With a seed, the things' places and colours are drawn by lot.
    pub seed: Option<u64>,
    pub view: View,

    pub yaw: f32,
    pub pitch: f32,
    pub distance: f32,
    pub field_of_view: f32,
    pub near: f32,
    pub far: f32,
    pub orthographic: bool,
    pub follows_aspect: bool,

    pub light_azimuth: f32,
    pub light_elevation: f32,
    pub light: f32,
    pub ambient: f32,
    pub specular: f32,
    pub shininess: f32,
    pub roughness: f32,
    pub metallic: f32,
    pub shadow_bias: f32,
    pub shadow_reach: f32,

    pub move_by: f32,
    pub turn_by: f32,
    pub tilt_by: f32,
    pub stretch_by: f32,
    pub knob: f32,
    pub seconds: f32,
    /// As shares of the picture's width and height, from its bottom left.
    pub pointer: [f32; 2],

    pub depth_test: bool,
    pub culling: bool,
    pub clockwise: bool,
    pub filter: Filter,
    pub samples: u32,
    pub pixel_size: u32,
    pub divisor: u32,
    pub streams: bool,
    pub glass: Glass,
    pub stencil: bool,
    /// The thing that is outlined, by its place in the order of drawing.
    pub picked: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Triangle,
    /// It fills the picture, if its corners are taken as they are.
    Square,
    Cube,
    Sphere,
    CoarseSphere,
    Model,
    /// A sphere, a cube and the model, on a floor.
    StillLife,
    /// A floor that reaches far away.
    Plain,
    /// Two rows of spheres, from smooth to rough. The lower is of metal.
    Spheres,
    /// Instanced cubes.
    Crowd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Shaded,
    Normals,
    Uv,
    Depth,
    Wireframe,
    Overdraw,
    ShadowMap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    Nearest,
    Bilinear,
    Trilinear,
}

/// How three panes of glass are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Glass {
    None,
    /// The nearest first, and each writes its depth.
    WritesDepth,
    /// The nearest first.
    Unsorted,
    /// The furthest first.
    Sorted,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            subject: Subject::StillLife,
            seed: None,
            view: View::Shaded,
            yaw: 20.0,
            pitch: 25.0,
            distance: 6.0,
            field_of_view: 40.0,
            near: 1.0,
            far: 20.0,
            orthographic: false,
            follows_aspect: true,
            light_azimuth: -35.0,
            light_elevation: 45.0,
            light: 1.0,
            ambient: 0.12,
            specular: 0.5,
            shininess: 40.0,
            roughness: 0.4,
            metallic: 0.0,
            shadow_bias: 0.004,
            shadow_reach: 6.0,
            move_by: 0.0,
            turn_by: 0.0,
            tilt_by: 0.0,
            stretch_by: 0.0,
            knob: 0.0,
            seconds: 0.0,
            pointer: [0.5, 0.5],
            depth_test: true,
            culling: true,
            clockwise: false,
            filter: Filter::Trilinear,
            samples: 0,
            pixel_size: 1,
            divisor: 1,
            streams: false,
            glass: Glass::None,
            stencil: true,
            picked: None,
        }
    }
}

/// A setting's name, its value and its limits.
pub type Number<'a, T> = (&'static str, &'a mut T, RangeInclusive<T>);

impl Scene {
    pub fn camera_numbers(&mut self) -> Vec<Number<'_, f32>> {
        vec![
            ("yaw", &mut self.yaw, -360.0..=360.0),
            ("pitch", &mut self.pitch, -89.0..=89.0),
            ("distance", &mut self.distance, 0.5..=50.0),
            ("field_of_view", &mut self.field_of_view, 1.0..=170.0),
            ("near", &mut self.near, 0.0001..=50.0),
            ("far", &mut self.far, 0.5..=1000.0),
        ]
    }

    pub fn light_numbers(&mut self) -> Vec<Number<'_, f32>> {
        vec![
            ("light_azimuth", &mut self.light_azimuth, -360.0..=360.0),
            ("light_elevation", &mut self.light_elevation, -89.0..=89.0),
            ("light", &mut self.light, 0.0..=8.0),
            ("ambient", &mut self.ambient, 0.0..=2.0),
            ("specular", &mut self.specular, 0.0..=2.0),
            ("shininess", &mut self.shininess, 1.0..=500.0),
            ("roughness", &mut self.roughness, 0.05..=1.0),
            ("metallic", &mut self.metallic, 0.0..=1.0),
            ("shadow_bias", &mut self.shadow_bias, 0.0..=0.2),
            ("shadow_reach", &mut self.shadow_reach, 0.5..=20.0),
        ]
    }

    pub fn pose_numbers(&mut self) -> Vec<Number<'_, f32>> {
        vec![
            ("knob", &mut self.knob, 0.0..=1.0),
            ("move_by", &mut self.move_by, -2.0..=2.0),
            ("turn_by", &mut self.turn_by, -360.0..=360.0),
            ("tilt_by", &mut self.tilt_by, -360.0..=360.0),
            ("stretch_by", &mut self.stretch_by, 0.0..=1.5),
        ]
    }

    pub fn counts(&mut self) -> Vec<Number<'_, u32>> {
        vec![
            ("samples", &mut self.samples, 0..=8),
            ("pixel_size", &mut self.pixel_size, 1..=32),
            ("divisor", &mut self.divisor, 1..=12),
        ]
    }

    /// Fails for an unknown name, and for a value outside its limits.
    pub fn with(&self, changes: &Changes) -> Result<Self> {
        let mut scene = self.clone();
        for (name, value) in changes {
            let mut fields: Changes = serde_json::from_value(serde_json::to_value(&scene)?)?;
            ensure!(
                fields.contains_key(name),
                "there is no setting {name}; {}",
                suggest(name, fields.keys())
            );
            fields.insert(name.clone(), value.clone());
            scene = serde_json::from_value(fields.into()).with_context(|| format!("{name} cannot be {value}"))?;
        }
        check_limits(scene.camera_numbers())?;
        check_limits(scene.light_numbers())?;
        check_limits(scene.pose_numbers())?;
        check_limits(scene.counts())?;
        check_limits(vec![("seconds", &mut scene.seconds, 0.0..=86_400.0)])?;
        for share in &mut scene.pointer {
            check_limits(vec![("pointer", share, -1.0..=2.0)])?;
        }
        Ok(scene)
    }

    /// It circles the world's origin.
    pub fn camera(&self, size: [u32; 2]) -> Result<Camera> {
        ensure!(
            self.near < self.far,
            "near is {}, and must be less than far, which is {}",
            self.near,
            self.far
        );
        let mut projection = Projection::perspective(self.field_of_view, self.near, self.far);
        projection.subject_distance = self.distance;
        projection.is_orthographic = self.orthographic;
        let size = if self.follows_aspect { size } else { [1, 1] };
        let eye = direction(self.yaw, self.pitch) * self.distance;
        Ok(Camera::looking_at(
            Viewport { corner: [0, 0], size },
            eye,
            Vec3::ZERO,
            projection,
        ))
    }

    // ANCHOR: light_camera
    /// The light's rays are parallel, so its camera is orthographic. It sees a cube round the origin.
    pub fn light_camera(&self) -> Camera {
        let reach = self.shadow_reach;
        let mut projection = Projection::perspective(90.0, reach, 3.0 * reach);
        projection.subject_distance = reach;
        projection.is_orthographic = true;
        let square = Viewport {
            corner: [0, 0],
            size: [1, 1],
        };
        Camera::looking_at(square, 2.0 * reach * self.to_light(), Vec3::ZERO, projection)
    }
    // ANCHOR_END: light_camera

    pub fn to_light(&self) -> Vec3 {
        direction(self.light_azimuth, self.light_elevation)
    }
}

pub fn clip_from_view(camera: &Camera) -> Mat4 {
    camera.projection().clip_from_view(camera.viewport())
}

fn direction(yaw_degrees: f32, pitch_degrees: f32) -> Vec3 {
    Quat::from_rotation_y(yaw_degrees.to_radians()) * Quat::from_rotation_x(-pitch_degrees.to_radians()) * Vec3::Z
}

fn check_limits<T: PartialOrd + std::fmt::Display>(numbers: Vec<Number<T>>) -> Result<()> {
    for (name, value, limits) in numbers {
        ensure!(
            limits.contains(value),
            "{name} is {value}; use {} to {}",
            limits.start(),
            limits.end()
        );
    }
    Ok(())
}
