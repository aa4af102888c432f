//! The scene `meshes`: still objects of 64 shapes and 64 materials, in no order.

use std::f64::consts::{PI, TAU};

use twinwell_gl::Target;
use twinwell_gl::glam::dvec3;
use twinwell_render::{Batch, Object, Pose, TechniqueFactory, TechniqueName as Name};

use super::{BatchDrawer, BatchSettings, BatchView, Dice, rainbow, shapes};
use crate::{Candidate, Conditions, DrawContext, Error, Scene, Step};

/// The baseline is first.
const TECHNIQUES: &[Name] = &[Name::Calls, Name::SortedCalls, Name::Instanced, Name::MultiDraw];

const HUES: usize = 16;
const MATERIALS: usize = 64;
/// Each object has an area of 1 to itself, and this is the size that keeps neighbours apart.
const SIZE: f32 = 0.9;
/// A few objects would otherwise reach out of the picture.
const LEAST_RADIUS: f32 = 3.0;
/// The share of a turn from one seed of a sunflower to the next, which spreads any number evenly over a disc.
const GOLDEN_TURN: f64 = 0.381_966_011_250_105;

/// A disc of still objects, each with one of 64 meshes and one of 64 materials, picked at random.
///
/// Its baseline, `calls`, has a draw call for each, and changes mesh and material at nearly every one.
/// [`BatchSettings::with_mesh`] puts one mesh in place of the 64.
pub struct Meshes {
    view: BatchView,
    radius: f32,
}

impl Meshes {
    /// Fails if a setting is outside its limits, or if the memory would not hold the objects.
    pub fn new(settings: &BatchSettings) -> Result<Self, Error> {
        settings.check_fits(0)?;
        let meshes = match settings.mesh() {
            Some(mesh) => vec![mesh.clone()],
            None => shapes::all()?,
        };
        let radius_of = |objects: u64| ((objects as f64 + 0.5) / PI).sqrt();
        let mut dice = Dice::new(settings.seed);
        let mut objects = Vec::new();
        for index in 0..settings.cubes {
            let (x, z) = (TAU * GOLDEN_TURN * index as f64).sin_cos();
            let material = dice.below(MATERIALS);
            let mesh = dice.below(meshes.len());
            let material = rainbow((material % HUES) as f32 / HUES as f32, 0.2 * (material / HUES) as f32);
            let pose = Pose {
                position: (dvec3(x, 0.0, z) * radius_of(index)).as_vec3(),
                rotation: dice.rotation(),
            };
            objects.push(Object::new(mesh, material, SIZE, pose));
        }
        Ok(Self {
            view: BatchView::new(Batch::new(meshes, objects)?, settings),
            radius: (radius_of(settings.cubes) as f32).max(LEAST_RADIUS),
        })
    }
}

impl Scene for Meshes {
    type Strategy = TechniqueFactory;
    type Drawer = BatchDrawer;

    fn baseline() -> Candidate<TechniqueFactory> {
        TECHNIQUES[0].into()
    }

    fn candidates() -> Vec<Candidate<TechniqueFactory>> {
        TECHNIQUES.iter().copied().map(Candidate::from).collect()
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        self.view.circle_disc(self.radius + SIZE / 2.0, step);
        Ok(())
    }

    fn name(&self) -> &str {
        "meshes"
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
