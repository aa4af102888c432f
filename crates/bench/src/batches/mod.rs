//! The scenes that are a batch of objects, and that the renderer's techniques draw.

mod flythrough;
mod meshes;
mod settings;
mod shapes;
mod swarm;

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twinwell_gl::glam::{Quat, Vec3, vec3};
use twinwell_gl::{Target, Viewport};
use twinwell_render::{
    Batch, BatchRenderer, Camera, DirectionalLight, Material, Projection, Renderer, TechniqueFactory, TechniqueName,
};

pub use self::flythrough::Flythrough;
pub use self::meshes::Meshes;
pub use self::settings::BatchSettings;
pub use self::swarm::Swarm;
use crate::turntable::Turntable;
use crate::{Candidate, Conditions, DrawContext, Error, Step};

const BACKGROUND: [f32; 3] = [0.02, 0.02, 0.06];

/// One technique, built for a [`Swarm`], a [`Flythrough`] or [`Meshes`].
pub struct BatchDrawer {
    renderer: Renderer,
    objects: BatchRenderer,
}

impl From<TechniqueName> for Candidate<TechniqueFactory> {
    fn from(name: TechniqueName) -> Self {
        Self::new(name.name(), name.into())
    }
}

/// What the three scenes share: a batch, as one camera sees it.
struct BatchView {
    batch: Batch,
    camera: Camera,
    light: DirectionalLight,
    seed: u64,
    mesh_name: Option<String>,
    mesh_triangles: Option<u64>,
}

impl BatchView {
    fn new(batch: Batch, settings: &BatchSettings) -> Self {
        Self {
            batch,
            camera: Camera::default(),
            light: DirectionalLight::default(),
            seed: settings.seed,
            mesh_name: settings.mesh_name().map(String::from),
            mesh_triangles: settings.triangles_per_object(),
        }
    }

    fn count(&self) -> u64 {
        self.batch.objects().len() as u64
    }

    fn describe(&self, conditions: &mut Conditions) {
        conditions.seed = self.seed;
        conditions.mesh = self.mesh_name.clone();
        conditions.mesh_triangles = self.mesh_triangles;
    }

    /// It takes the batch in at once, so that what never changes is not timed, and the next one sees what memory is left.
    fn drawer(&self, context: &DrawContext, technique: TechniqueFactory) -> Result<BatchDrawer, Error> {
        if technique.needs_fragments() && !context.has_fragments {
            return Err(Error::RuledOut(
                "it culls by the pixels that it has drawn, and this run draws none".into(),
            ));
        }
        settings::check_memory(self.count(), 1)?;
        let renderer = context.plain_renderer()?;
        let mut objects = BatchRenderer::new(technique);
        objects.update(&renderer, &self.batch)?;
        Ok(BatchDrawer { renderer, objects })
    }

    fn draw(&self, drawer: &mut BatchDrawer, target: &Target) -> Result<(), Error> {
        let BatchDrawer { renderer, objects } = drawer;
        renderer.draw(target, &self.camera, &self.light, BACKGROUND, |pass| {
            objects.draw(pass, &self.batch)
        })?;
        Ok(())
    }

    /// Circles a level disc about the origin, from 35 degrees up, with all of it in the picture.
    fn circle_disc(&mut self, radius: f32, step: Step) {
        let [width, height] = step.size.map(|side| side as f32);
        let distance = radius * (3.4 * height / width).max(2.1);
        let turn = Quat::from_rotation_y(step.orbit_degrees().to_radians());
        // Perspective makes the near half larger, so the camera aims at that half.
        let aim = turn * vec3(0.0, 0.0, 0.25 * radius);
        let eye = turn * Quat::from_rotation_x(-35_f32.to_radians()) * Vec3::Z * distance;
        let projection = Projection::perspective(45.0, distance - 1.3 * radius, distance + 1.3 * radius);
        self.camera = Camera::looking_at(viewport(step), eye, aim, projection);
        self.light = Turntable::light(step.orbit_degrees());
    }
}

fn viewport(step: Step) -> Viewport {
    Viewport {
        corner: [0, 0],
        size: step.size,
    }
}

/// A hue that is this many turns on from red, as pale as `paleness` says, from 0 to 1.
fn rainbow(turns: f32, paleness: f32) -> Material {
    let waves = vec3(turns, turns - 1.0 / 3.0, turns - 2.0 / 3.0).map(|turns| 0.55 + 0.45 * (TAU * turns).cos());
    Material::from_colour((waves.lerp(Vec3::ONE, paleness) * 255.0).as_u8vec3().to_array())
}

/// Random numbers, places and turns, from a seed.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.random_range(low..high)
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    /// A unit vector. A sphere has as much area at each height as at any other.
    fn direction(&mut self) -> Vec3 {
        let y = self.between(-1.0, 1.0);
        let (x, z) = self.between(0.0, TAU).sin_cos();
        (vec3(x, 0.0, z) * (1.0 - y * y).sqrt()).with_y(y)
    }

    fn rotation(&mut self) -> Quat {
        Quat::from_axis_angle(self.direction(), self.between(0.0, TAU))
    }
}
