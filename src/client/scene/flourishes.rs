//! The light round a well at a big moment. All of it stays outside the walls, so it hides no stack.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use twinwell_render::PointLight;

use super::feat::{BIG, Clear};
use super::geometry::WellGeometry;
use super::noise::random_vector;
use super::palette::{Colour, DANGER, GOLD, WHITE, blend, glow, light_of};
use crate::client::scene_frame::{Beam, View};

const LIGHT_SECONDS: f32 = 0.7;
const WAVE_SECONDS: f32 = 0.55;
const SURGE_SECONDS: f32 = 0.8;
const SPRAY_SECONDS: f32 = 0.9;
const MOST_SPARKS: f32 = 70.0;
const BLOW_SECONDS: f32 = 0.9;
const FIREWORK_SECONDS: f32 = 1.5;
const FIREWORK_GAP_SECONDS: f32 = 0.3;
const FIREWORKS: u32 = 22;
const FIREWORK_SPARKS: u32 = 44;
const RING_SIDES: u32 = 40;

/// Draws round one well.
pub struct Flourishes<'a> {
    pub view: &'a mut View,
    pub lights: &'a mut Vec<PointLight>,
    pub geometry: &'a WellGeometry,
}

impl Flourishes<'_> {
    pub fn clear(&mut self, clear: &Clear) {
        let Clear { feat, y, animation } = *clear;
        if let Some(left) = animation.left_of(LIGHT_SECONDS) {
            self.shine(
                self.geometry.axis_at(y + 1.0),
                feat.colour,
                (1.5 + 5.5 * feat.weight) * left * left,
            );
        }
        if let Some(left) = animation.left_of(WAVE_SECONDS) {
            self.wave(y, feat.colour, feat.weight, left);
        }
        if let Some(left) = animation.left_of(SPRAY_SECONDS) {
            self.spray(y, feat.colour, (MOST_SPARKS * feat.weight) as u32, animation.age, left);
        }
        if let Some(left) = animation.left_of(SURGE_SECONDS)
            && feat.weight >= BIG
        {
            self.surge(feat.colour, left);
        }
    }

    /// The blow that ended this well's round, this many seconds ago.
    pub fn knock_out(&mut self, seconds: f32) {
        let left = 1.0 - seconds / BLOW_SECONDS;
        if left > 0.0 {
            let rim = self.geometry.size.y;
            self.shine(self.geometry.axis_at(0.8 * rim), DANGER, 7.0 * left * left);
            self.wave(rim, DANGER, 1.0, left);
            self.spray(rim, DANGER, MOST_SPARKS as u32, seconds, left);
            self.ring(0.0, DANGER, 1.6, left);
        }
    }

    /// A round won sends one surge up the well. A match won keeps it burning in gold, under fireworks.
    pub fn victory(&mut self, seconds: f32, wins_match: bool) {
        let colour = if wins_match { GOLD } else { self.geometry.colour };
        let surges = if wins_match { 6.0 } else { 1.0 };
        let progress = seconds / (1.5 * SURGE_SECONDS);
        if progress < surges {
            self.surge(colour, 1.0 - progress.fract());
            self.ring(0.0, colour, 1.0, 1.0 - progress.fract());
        }
        if wins_match {
            for index in 0..FIREWORKS {
                self.firework(index, seconds - FIREWORK_GAP_SECONDS * index as f32);
            }
        }
    }

    /// A lamp a little toward the eye, where it lights the faces that are seen.
    fn shine(&mut self, at: Vec3, colour: Colour, strength: f32) {
        let size = self.geometry.size;
        let position = at + (self.view.camera.eye() - at).normalize() * (size.z / 2.0 + 2.5);
        self.lights.push(PointLight::new(
            position,
            light_of(colour) * strength,
            0.45 * size.x + 1.0,
        ));
    }

    /// Light leaves a flat well as a streak from each side, and a volumetric one as a ring.
    fn wave(&mut self, y: f32, colour: Colour, weight: f32, left: f32) {
        if !self.geometry.is_flat() {
            self.ring(y, colour, weight, left);
            return;
        }
        let length = (2.0 + 14.0 * weight) * (1.0 - left.powi(4));
        let tint = glow(blend(colour, WHITE, 0.5 * left), left);
        for outward in [Vec3::NEG_X, Vec3::X] {
            let start = self.geometry.axis_at(y) + outward * (self.geometry.size.x / 2.0 + 0.3);
            let streak = Beam::new(start, start + outward * length, 0.16 * weight * left, tint);
            self.view
                .beams
                .push(streak.fading_to(glow(colour, 0.0)).with_halo(1.3 * weight));
        }
    }

    /// A level ring that spreads from the well's corners.
    fn ring(&mut self, y: f32, colour: Colour, weight: f32, left: f32) {
        let size = self.geometry.size;
        let radius = size.with_y(0.0).length() / 2.0 * (1.05 + 1.5 * weight * (1.0 - left.powi(3)));
        let point = |side: u32| {
            let angle = TAU * side as f32 / RING_SIDES as f32;
            self.geometry.axis_at(y) + radius * vec3(angle.cos(), 0.0, angle.sin())
        };
        for side in 0..RING_SIDES {
            let arc = Beam::new(point(side), point(side + 1), 0.05 * weight * left, glow(colour, left));
            self.view.beams.push(arc.with_halo(0.2 * weight));
        }
    }

    /// Sparks fly from the well's two sides, as the eye sees them.
    fn spray(&mut self, y: f32, colour: Colour, sparks: u32, age: f32, left: f32) {
        let scale = self.geometry.size.y / 20.0;
        let middle = self.geometry.axis_at(y);
        let right = self.view.camera.view_from_world().row(0).truncate();
        let half_width = (right.abs() * self.geometry.size).element_sum() / 2.0;
        for spark in 0..sparks {
            let jitter = random_vector(spark + 100 * y as u32);
            let outward = if spark % 2 == 0 { right } else { -right };
            let velocity = (outward * (11.0 + 9.0 * jitter.x) + Vec3::Y * (9.0 + 13.0 * jitter.y)) * scale;
            let start = middle + outward * half_width;
            let tint = glow(blend(colour, WHITE, 0.5 * jitter.z.abs()), left);
            self.spark(start, velocity, age, tint);
        }
    }

    /// A pulse of light runs up each post.
    fn surge(&mut self, colour: Colour, left: f32) {
        let height = self.geometry.size.y;
        let top = height * (1.0 - left.powi(5));
        let bottom = height * (1.0 - left).powi(2);
        let radius = 0.005 * height;
        for edge in self.geometry.edges(0.0, radius + 0.05) {
            let faces_eye = !self.geometry.is_flat() && self.is_nearest_corner(edge.start);
            if !faces_eye {
                let bright = glow(blend(colour, WHITE, 0.3), left.sqrt());
                let pulse = Beam::new(edge.start.with_y(top), edge.start.with_y(bottom), radius, bright);
                self.view
                    .beams
                    .push(pulse.fading_to(glow(colour, 0.3 * left)).with_halo(7.0 * radius));
            }
        }
    }

    fn is_nearest_corner(&self, corner: Vec3) -> bool {
        let axis = self.geometry.axis_at(0.0);
        let sides = (corner - axis) * (self.view.camera.eye() - axis);
        sides.x > 0.0 && sides.z > 0.0
    }

    /// They burst behind the well, to its left and its right by turns.
    fn firework(&mut self, index: u32, age: f32) {
        if !(0.0..FIREWORK_SECONDS).contains(&age) {
            return;
        }
        let left = 1.0 - age / FIREWORK_SECONDS;
        let height = self.geometry.size.y;
        let world_from_view = self.view.camera.view_from_world().transpose();
        let jitter = random_vector(7000 + index);
        let side = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
        let in_view = vec3(side * (0.3 + 0.2 * jitter.x), 0.2 + 0.2 * jitter.y, -0.5) * height;
        let centre = self.geometry.axis_at(height / 2.0) + world_from_view.transform_vector3(in_view);
        let colour = [GOLD, self.geometry.colour, WHITE][index as usize % 3];
        for spark in 0..FIREWORK_SPARKS {
            let velocity = random_vector(100 * index + spark).normalize_or(Vec3::Y) * 0.75 * height;
            self.spark(centre, velocity, age, glow(colour, left));
        }
        self.lights.push(PointLight::new(
            centre,
            light_of(colour) * 3.0 * left * left,
            0.4 * height,
        ));
    }

    /// The air slows it, and it sinks.
    fn spark(&mut self, start: Vec3, velocity: Vec3, age: f32, tint: glam::Vec4) {
        const DRAG: f32 = 3.0;
        let scale = self.geometry.size.y / 20.0;
        let position_at =
            |age: f32| start + velocity * (1.0 - (-DRAG * age).exp()) / DRAG - Vec3::Y * 1.6 * scale * age * age;
        let streak = Beam::new(position_at(age), position_at((age - 0.07).max(0.0)), 0.05 * scale, tint);
        self.view
            .beams
            .push(streak.fading_to(tint * 0.2).with_halo(0.16 * scale));
    }
}
