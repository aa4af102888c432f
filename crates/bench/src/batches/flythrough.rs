//! The scene `flythrough`: the camera flies inside a cloud of still cubes.

use twinwell_gl::Target;
use twinwell_gl::glam::{Quat, Vec3, Vec3Swizzles, vec2, vec3};
use twinwell_render::{Batch, Camera, Object, Pose, Projection, TechniqueFactory, TechniqueName as Name};

use super::{BatchDrawer, BatchSettings, BatchView, Dice, rainbow, viewport};
use crate::turntable::Turntable;
use crate::{Candidate, Conditions, DrawContext, Error, Scene, Step};

/// The baseline is first.
const TECHNIQUES: &[Name] = &[
    Name::Mat4,
    Name::Frustum,
    Name::Compute,
    Name::Queries,
    Name::Occlusion,
    Name::SoftwareOcclusion,
];

/// With fewer, the camera might see none.
const LEAST_CUBES: u64 = 200;
/// For each cube of size 1, so the cubes fill an eighth of the cloud.
const VOLUME_PER_CUBE: f32 = 8.0;
/// No cube's middle is this near the camera's path, so no cube reaches the near plane.
const TUNNEL_RADIUS: f32 = 2.5;
const NEAR: f32 = 0.8;
const FIELD_OF_VIEW_DEGREES: f32 = 60.0;

/// A box full of still cubes, placed and turned at random and in no order. The camera flies along a round tunnel, half
/// way between the box's middle and its sides.
///
/// Most cubes are out of view, and most of the rest are hidden. Its baseline, `mat4`, draws them all.
pub struct Flythrough {
    view: BatchView,
    side: f32,
}

impl Flythrough {
    /// It has at least 200 cubes. Fails if a setting is outside its limits, or if the memory would not hold them.
    pub fn new(settings: &BatchSettings) -> Result<Self, Error> {
        settings.check_fits(0)?;
        let count = settings.cubes.max(LEAST_CUBES) as usize;
        let side = (count as f32 * VOLUME_PER_CUBE).cbrt();
        let mut dice = Dice::new(settings.seed);
        let mut objects = Vec::with_capacity(count);
        while objects.len() < count {
            let position = side * Vec3::from_array([(); 3].map(|()| dice.between(-0.5, 0.5)));
            let from_path = vec2(position.xz().length() - path_radius(side), position.y);
            if from_path.length() < TUNNEL_RADIUS {
                continue;
            }
            let hue = position.dot(vec3(0.012, 0.03, 0.017)) + dice.between(0.0, 0.15);
            let material = rainbow(hue, dice.between(0.0, 0.4));
            let size = dice.between(0.8, 1.2);
            let pose = Pose {
                position,
                rotation: dice.rotation(),
            };
            objects.push(Object::new(0, material, size, pose));
        }
        Ok(Self {
            view: BatchView::new(Batch::new(vec![settings.mesh_or_cube()], objects)?, settings),
            side,
        })
    }
}

fn path_radius(side: f32) -> f32 {
    side / 4.0
}

impl Scene for Flythrough {
    type Strategy = TechniqueFactory;
    type Drawer = BatchDrawer;

    fn baseline() -> Candidate<TechniqueFactory> {
        TECHNIQUES[0].into()
    }

    fn candidates() -> Vec<Candidate<TechniqueFactory>> {
        TECHNIQUES.iter().copied().map(Candidate::from).collect()
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        let turn = Quat::from_rotation_y(step.orbit_degrees().to_radians());
        let eye = turn * Vec3::X * path_radius(self.side);
        // The far plane lies beyond every cube.
        let projection = Projection::perspective(FIELD_OF_VIEW_DEGREES, NEAR, 1.5 * self.side);
        self.view.camera = Camera::looking_at(viewport(step), eye, eye + turn * Vec3::NEG_Z, projection);
        self.view.light = Turntable::light(step.orbit_degrees());
        Ok(())
    }

    fn name(&self) -> &str {
        "flythrough"
    }

    fn cubes(&self) -> u64 {
        self.view.count()
    }

    fn describe(&self, conditions: &mut Conditions) {
        self.view.describe(conditions);
    }

    fn drawer(&self, context: &DrawContext, technique: &TechniqueFactory) -> Result<BatchDrawer, Error> {
        self.view.drawer(context, *technique)
    }

    fn draw(&self, drawer: &mut BatchDrawer, target: &Target) -> Result<(), Error> {
        self.view.draw(drawer, target)
    }

    fn catch_up(&mut self, _: &mut BatchDrawer, _: &Target) -> Result<(), Error> {
        Ok(())
    }
}
