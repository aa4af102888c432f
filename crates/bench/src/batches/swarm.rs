//! The scene `swarm`: every cube moves and turns in every frame.

use std::f32::consts::TAU;

use twinwell_gl::Target;
use twinwell_gl::glam::{Quat, Vec3};
use twinwell_render::{Batch, Motion, Object, Pose, TechniqueFactory, TechniqueName as Name};

use super::{BatchDrawer, BatchSettings, BatchView, Dice, rainbow};
use crate::{Candidate, Conditions, DrawContext, Error, Scene, Step};

/// The baseline is first.
const TECHNIQUES: &[Name] = &[
    Name::Mat4,
    Name::Calls,
    Name::Quat32,
    Name::Packed16,
    Name::SubData,
    Name::Orphan,
    Name::Unsynchronised,
    Name::Persistent,
    Name::UniformBuffer,
    Name::TextureBuffer,
    Name::StorageBuffer,
    Name::Pulling,
    Name::ShaderMotion,
    Name::Splats,
    Name::ThreeD,
];

/// The disc's area for each cube of size 1. It is the same for any number, so that all sizes shade as many pixels.
const AREA_PER_CUBE: f32 = 2.0;
/// A few cubes would otherwise reach out of the picture.
const LEAST_RADIUS: f32 = 6.0;
/// A cube shows nine edges, but they are foreshortened, and other cubes hide some.
const SIDES_OF_EDGE_PER_CUBE: f32 = 4.0;
const MOST_TILT_RADIANS: f32 = 0.2;

/// A disc of tumbling cubes, each on a tilted orbit of its own round the middle, in no order.
///
/// Its baseline is `mat4`. A frame's time includes working out each pose, which only `shader-motion` leaves to the GPU.
pub struct Swarm {
    view: BatchView,
    radius: f32,
}

impl Swarm {
    /// Fails if a setting is outside its limits, or if the memory would not hold the cubes.
    pub fn new(settings: &BatchSettings) -> Result<Self, Error> {
        settings.check_fits(0)?;
        let radius = (settings.cubes as f32 * AREA_PER_CUBE * 2.0 / TAU)
            .sqrt()
            .max(LEAST_RADIUS);
        let mut dice = Dice::new(settings.seed);
        let mut objects = Vec::new();
        let mut motions = Vec::new();
        for _ in 0..settings.cubes {
            // The square root spreads them evenly over the disc.
            let share_of_radius = dice.between(0.01, 1.0).sqrt();
            let material = rainbow(
                0.1 - 0.65 * share_of_radius + dice.between(-0.05, 0.05),
                dice.between(0.0, 0.3),
            );
            let size = dice.between(0.8, 1.2);
            objects.push(Object::new(0, material, size, Pose::default()));
            let tilt = Quat::from_axis_angle(dice.direction(), dice.between(0.0, MOST_TILT_RADIANS));
            let plane = tilt * Quat::from_rotation_y(dice.between(0.0, TAU));
            motions.push(Motion {
                centre: Vec3::ZERO,
                orbits_per_second: 0.03 / share_of_radius,
                to_start: plane * Vec3::X * radius * share_of_radius,
                to_quarter: plane * Vec3::Z * radius * share_of_radius,
                spins_per_second: dice.between(0.2, 0.8),
                spins_at_start: dice.between(0.0, 1.0),
                spin_axis: dice.direction(),
            });
        }
        let batch = Batch::new(vec![settings.mesh_or_cube()], objects)?.with_motions(motions)?;
        Ok(Self {
            view: BatchView::new(batch, settings),
            radius,
        })
    }
}

impl Scene for Swarm {
    type Strategy = TechniqueFactory;
    type Drawer = BatchDrawer;

    fn baseline() -> Candidate<TechniqueFactory> {
        TECHNIQUES[0].into()
    }

    fn candidates() -> Vec<Candidate<TechniqueFactory>> {
        TECHNIQUES.iter().copied().map(Candidate::from).collect()
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        self.view.circle_disc(self.radius + 1.0, step);
        Ok(self.view.batch.set_time(step.seconds())?)
    }

    fn edges_px(&self) -> u64 {
        let camera = &self.view.camera;
        let side_px = camera.focal_px() / camera.eye().length();
        (self.view.count() as f32 * SIDES_OF_EDGE_PER_CUBE * side_px) as u64
    }

    fn name(&self) -> &str {
        "swarm"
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
