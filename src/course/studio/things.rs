//! What stands in the studio, and where.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};

use super::dice::Dice;
use super::shapes::Shape;
use crate::course::scene::{Scene, Subject};

/// Linear colours: the share of each kind of light that a surface gives back.
const RED: [f32; 3] = [0.8, 0.15, 0.1];
const GREEN: [f32; 3] = [0.15, 0.65, 0.25];
const BLUE: [f32; 3] = [0.1, 0.3, 0.8];
const GOLD: [f32; 3] = [0.9, 0.6, 0.15];
const GREY: [f32; 3] = [0.5, 0.5, 0.5];
const SLATE: [f32; 3] = [0.25, 0.3, 0.38];
/// The crowd is a square of this many cubes to a side.
const CROWD_SIDE: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub name: &'static str,
    pub shape: Shape,
    pub translation: Vec3,
    /// In radians: about x, and after that about y.
    pub angles: Vec2,
    pub scale: Vec3,
    pub colour: Vec3,
    pub roughness: f32,
    pub metallic: f32,
}

impl Thing {
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.angles.y) * Quat::from_rotation_x(self.angles.x)
    }

    pub fn world_from_model(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation(), self.translation)
    }
}

struct Arranger<'a> {
    scene: &'a Scene,
    dice: Dice,
}

/// The solid things, in the order in which they are drawn.
pub fn things(scene: &Scene) -> Vec<Thing> {
    let mut arranger = Arranger {
        scene,
        dice: Dice::new(scene.seed),
    };
    let floor = arranger.plain("floor", Shape::Floor, GREY);
    match scene.subject {
        Subject::Triangle => vec![arranger.posed("triangle", Shape::Triangle, GOLD)],
        Subject::Square => vec![arranger.posed("square", Shape::Square, GOLD)],
        Subject::Cube => vec![floor, arranger.posed("cube", Shape::Cube, BLUE)],
        Subject::Sphere => vec![arranger.posed("sphere", Shape::Sphere, RED)],
        Subject::CoarseSphere => vec![arranger.posed("sphere", Shape::CoarseSphere, RED)],
        Subject::Model => vec![arranger.posed("model", Shape::Model, GOLD)],
        Subject::Plain => vec![arranger.plain("floor", Shape::Plain, GREY)],
        Subject::Crowd => vec![arranger.posed("crowd", Shape::Crowd, GREY)],
        Subject::Spheres => arranger.spheres(),
        Subject::StillLife => {
            let mut mat = arranger.plain("mat", Shape::Floor, SLATE);
            mat.scale = vec3(0.65, 1.0, 0.5);
            mat.translation.y = 0.001;
            let sphere = arranger.standing("sphere", Shape::Sphere, RED, vec3(-1.5, 0.25, 0.7), 1.5);
            let mut cube = arranger.standing("cube", Shape::Cube, BLUE, vec3(1.5, 0.1, 0.6), 1.2);
            cube.angles.y = 60_f32.to_radians() * arranger.dice.factor(0.2);
            let model = arranger.standing("model", Shape::Model, GOLD, vec3(0.0, 0.6, -0.9), 2.4);
            // Where their depths round to the same number, the floor wins, and so shows z-fighting.
            vec![mat, floor, sphere, cube, model]
        }
    }
}

/// Three panes of glass, one behind another.
pub fn panes(scene: &Scene) -> Vec<Thing> {
    let mut arranger = Arranger {
        scene,
        dice: Dice::new(scene.seed),
    };
    let mut panes = Vec::new();
    for (step, colour) in [(-1.0, RED), (0.0, GREEN), (1.0, BLUE)] {
        let place = vec3(0.4 + 0.4 * step, 0.35, 1.9 + 0.35 * step);
        panes.push(arranger.standing("pane", Shape::Square, colour, place, 0.5));
    }
    panes
}

impl Arranger<'_> {
    fn plain(&mut self, name: &'static str, shape: Shape, colour: [f32; 3]) -> Thing {
        Thing {
            name,
            shape,
            translation: Vec3::ZERO,
            angles: Vec2::ZERO,
            scale: Vec3::ONE,
            colour: self.dice.colour(colour),
            roughness: self.scene.roughness,
            metallic: self.scene.metallic,
        }
    }

    /// Moved, turned and stretched by as much as the scene says.
    fn posed(&mut self, name: &'static str, shape: Shape, colour: [f32; 3]) -> Thing {
        let scene = self.scene;
        let degrees = vec2(
            scene.tilt_by * self.dice.factor(0.1),
            scene.turn_by * self.dice.factor(0.1),
        );
        Thing {
            translation: scene.move_by * (vec3(1.0, 0.5, 0.0) + self.dice.offsets(0.25)),
            angles: degrees.map(f32::to_radians),
            scale: 1.0 + scene.stretch_by * (vec3(1.0, 0.0, -0.5) + self.dice.offsets(0.15)),
            ..self.plain(name, shape, colour)
        }
    }

    fn standing(&mut self, name: &'static str, shape: Shape, colour: [f32; 3], place: Vec3, size: f32) -> Thing {
        Thing {
            translation: place + self.dice.offsets(0.2).with_y(0.0),
            scale: Vec3::splat(size),
            ..self.plain(name, shape, colour)
        }
    }

    fn spheres(&mut self) -> Vec<Thing> {
        let mut spheres = Vec::new();
        for (y, colour, metallic) in [(0.6, RED, 0.0), (-0.6, GOLD, 1.0)] {
            for (x, roughness) in [(-2.4, 0.15), (-1.2, 0.3), (0.0, 0.5), (1.2, 0.7), (2.4, 0.9)] {
                spheres.push(Thing {
                    roughness,
                    metallic,
                    ..self.standing("sphere", Shape::Sphere, colour, vec3(x, y, 0.0), 1.1)
                });
            }
        }
        spheres
    }
}

// ANCHOR: member
/// One instance of the crowd.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Member {
    /// Its centre, and then the length of its side.
    place: [f32; 4],
    tint: [f32; 3],
    /// A unit quaternion.
    turn: [f32; 4],
}
// ANCHOR_END: member

/// Row by row, from the back left.
pub fn crowd(seed: Option<u64>) -> Vec<Member> {
    let mut dice = Dice::new(seed);
    let mut members = Vec::new();
    for index in 0..CROWD_SIDE * CROWD_SIDE {
        let share = vec2((index % CROWD_SIDE) as f32, (index / CROWD_SIDE) as f32) / (CROWD_SIDE - 1) as f32;
        let centre = vec3(share.x - 0.5, 0.0, share.y - 0.5) * 4.4 + dice.offsets(0.05);
        let axis = vec3(share.x - 0.5, 0.6, share.y - 0.5) + dice.offsets(0.4);
        members.push(Member {
            place: centre.extend(0.27).into(),
            tint: dice
                .colour([0.05 + 0.85 * share.x, 0.1 + 0.6 * share.y, 0.9 - 0.8 * share.x])
                .into(),
            turn: Quat::from_axis_angle(axis.normalize(), 2.5 * share.length()).into(),
        });
    }
    members
}
