//! What each animation looks like at its age. One that is over draws nothing.

use std::f32::consts::PI;

use glam::{Vec3, Vec4};
use twinwell_render::Material;
use twinwell_rules::{Cube, Event, Item, Piece, Well};

use super::animations::Animation;
use super::geometry::WellGeometry;
use super::palette::{Colour, DANGER, Style, WARNING, WHITE, blend, cover, glow, item_material};
use super::particles;
use crate::client::scene_frame::{Beam, LooseCube, Pane, Tile, View};

const REFUSAL_SECONDS: f32 = 0.55;
const TRAIL_SECONDS: f32 = 0.26;
const LOCK_FLASH_SECONDS: f32 = 0.18;
const COLOUR_FADE_SECONDS: f32 = 0.7;
const CLEAR_FLASH_SECONDS: f32 = 0.2;
const GARBAGE_FLASH_SECONDS: f32 = 0.35;
const ITEM_SWEEP_SECONDS: f32 = 0.6;
/// An attack's flight takes as long as its garbage takes to ripen.
const FLIGHT_SECONDS: f32 = 0.3;
/// A comet lasts this many flights, so that its tail arrives too.
const COMET_FLIGHTS: f32 = 1.55;
const COMET_SEGMENTS: u32 = 18;
/// An item's comet is as thick as that of an attack of this many rows.
const ITEM_COMET_ROWS: u32 = 3;

/// Draws the animations of one well into a view.
pub struct AnimationShapes<'a> {
    pub view: &'a mut View,
    pub geometry: &'a WellGeometry,
    /// Where attacks fly to.
    pub rival_meter: Vec3,
    pub well: &'a Well,
    pub style: Style,
    pub shows_stack: bool,
    /// How far the stack is drawn above its place.
    pub jolt: f32,
}

impl AnimationShapes<'_> {
    pub fn draw(&mut self, animation: &Animation) {
        match &animation.event {
            Event::TurnRefused(piece) => self.refused_turn(piece, animation),
            Event::Attacked(rows) => self.comet(WARNING, *rows, animation),
            Event::ItemUsed(item) if item.is_hostile() => {
                self.comet(item_material(*item).colour, ITEM_COMET_ROWS, animation);
            }
            // The animations above tell the player something. Those below are ornament.
            _ if self.style.reduced_motion => {}
            Event::Dropped { piece, rows, .. } => self.drop_trail(piece, *rows, animation),
            Event::Locked(piece) => {
                self.fade_to_layers(piece, animation);
                self.lock_flash(piece, animation);
            }
            Event::Removed(cubes) => self.clear(cubes, animation),
            Event::GarbageRose(rows) => self.garbage_flash(*rows, animation),
            Event::ItemStruck(item) => self.item_sweep(*item, animation),
            _ => {}
        }
    }

    /// The pose that was asked for, with the cells that blocked it in red: cubes of the stack, or beyond a wall.
    fn refused_turn(&mut self, piece: &Piece, animation: &Animation) {
        let Some(left) = animation.left_of(REFUSAL_SECONDS) else {
            return;
        };
        for &cell in piece.cells() {
            let mut mark = if self.well.is_free(cell) {
                self.plain_cube(cell, WHITE, 0.35)
            } else {
                self.plain_cube(cell, DANGER, 2.2)
            };
            mark.glow *= left.sqrt();
            self.view.x_rays.push(mark);
        }
    }

    /// It leaves the well's side and arcs over to the rival's meter, so that it crosses neither stack.
    fn comet(&mut self, colour: Colour, rows: u32, animation: &Animation) {
        let Some(left) = animation.left_of(COMET_FLIGHTS * FLIGHT_SECONDS) else {
            return;
        };
        let start = self.geometry.meter_at(0.45 * self.geometry.size.y);
        let end = self.rival_meter;
        let toward_eye = (self.view.camera.eye() - start).normalize() * 1.5;
        let bulge = Vec3::Y * 0.45 * self.geometry.size.y + toward_eye;
        let head = COMET_FLIGHTS * (1.0 - left);
        let joint = |index: u32| {
            let share = (head - 0.03 * index as f32).clamp(0.0, 1.0);
            start.lerp(end, share) + bulge * (PI * share).sin()
        };

        let radius = (0.006 + 0.002 * rows.min(8) as f32) * self.geometry.size.y;
        for index in 0..COMET_SEGMENTS {
            let strength = 1.0 - index as f32 / COMET_SEGMENTS as f32;
            let tint = cover(blend(colour, WHITE, strength * strength), strength);
            let segment = Beam::new(joint(index), joint(index + 1), radius * strength, tint);
            self.view.beams.push(segment.with_halo(3.0 * radius));
        }
    }

    /// A streak above each column of a dropped piece, and sparks where it struck.
    fn drop_trail(&mut self, piece: &Piece, rows: u32, animation: &Animation) {
        let Some(left) = animation.left_of(TRAIL_SECONDS) else {
            return;
        };
        let colour = blend(self.style.piece(piece.kind()).colour, WHITE, 0.25);
        let up = Vec3::Y * (rows.min(9) as f32 * (0.4 + 0.6 * left));
        // In a volumetric well, the streak is a billboard: it turns to face the eye.
        let across = if self.geometry.is_flat() {
            Vec3::X
        } else {
            let to_eye = self.view.camera.eye() - self.geometry.axis_at(0.0);
            Vec3::Y.cross(to_eye).normalize()
        };
        for &[x, y, z] in piece.cells() {
            let centre = self.geometry.centre_of([x, y, z]);
            let is_top = !piece.cells().contains(&[x, y + 1, z]);
            if is_top {
                let corner = centre + (Vec3::Y - across) / 2.0;
                let streak = Pane::new(corner, across, up, glow(colour, 0.36 * left));
                self.view.panes.push(streak.fading_to(glow(colour, 0.0)));
            }
            let is_bottom = !piece.cells().contains(&[x, y - 1, z]);
            if is_bottom {
                particles::draw_sparks(self.view, centre - Vec3::Y / 2.0, colour, animation.age, left);
            }
        }
    }

    /// The eye can follow a piece into the stack, since it takes its layers' colours only slowly.
    fn fade_to_layers(&mut self, piece: &Piece, animation: &Animation) {
        let Some(left) = animation.left_of(COLOUR_FADE_SECONDS) else {
            return;
        };
        // A stack that is cut away or crumbling has none of these cubes.
        if self.geometry.is_flat() || self.style.colours_by_piece || !self.shows_stack {
            return;
        }
        for (index, &cell) in piece.cells().iter().enumerate() {
            if piece.item_on(index).is_none() {
                let mut material = self.style.piece(piece.kind());
                material.colour = blend(self.style.layer(cell[1]).colour, material.colour, (2.0 * left).min(1.0));
                let mut cube = self.geometry.cube_at(cell, material);
                cube.centre.y += self.jolt;
                cube.size = 1.01;
                self.view.cubes.push(cube);
            }
        }
    }

    fn lock_flash(&mut self, piece: &Piece, animation: &Animation) {
        let Some(left) = animation.left_of(LOCK_FLASH_SECONDS) else {
            return;
        };
        for &cell in piece.cells() {
            let mut flash = self.plain_cube(cell, WHITE, 1.8 * left * left);
            // A little larger than the locked cube, so that the two do not fight over a depth.
            flash.size = 1.02;
            self.view.ghosts.push(flash);
        }
    }

    /// The cubes fly off, and each layer that they were in flashes.
    fn clear(&mut self, cubes: &[([i32; 3], Cube)], animation: &Animation) {
        particles::draw_burst(self.view, self.geometry, cubes, self.style, animation);
        let Some(left) = animation.left_of(CLEAR_FLASH_SECONDS) else {
            return;
        };
        let mut layers: Vec<i32> = cubes.iter().map(|(cell, _)| cell[1]).collect();
        layers.dedup();
        for y in layers {
            self.band(y as f32, 1.0, glow(WHITE, 0.5) * left);
        }
    }

    fn garbage_flash(&mut self, rows: u32, animation: &Animation) {
        let Some(left) = animation.left_of(GARBAGE_FLASH_SECONDS) else {
            return;
        };
        self.band(0.0, rows as f32, glow(DANGER, 0.45) * left);
    }

    /// A hostile item sweeps up the well, and a friendly one down.
    fn item_sweep(&mut self, item: Item, animation: &Animation) {
        const LAYERS: f32 = 2.0;
        let Some(left) = animation.left_of(ITEM_SWEEP_SECONDS) else {
            return;
        };
        let share = if item.is_hostile() { 1.0 - left } else { left };
        let y = (self.geometry.size.y - LAYERS) * share;
        self.band(y, LAYERS, glow(item_material(item).colour, 0.55) * left);
    }

    /// A belt of light round the well, from a height and for a number of layers.
    fn band(&mut self, y: f32, layers: f32, tint: Vec4) {
        let up = Vec3::Y * layers.min(self.geometry.size.y);
        for edge in self.geometry.edges(y, 0.1) {
            self.view.panes.push(Pane::new(edge.start, edge.span(), up, tint));
        }
    }

    fn plain_cube(&self, cell: [i32; 3], colour: Colour, glow: f32) -> LooseCube {
        LooseCube {
            glow,
            ..LooseCube::new(self.geometry.centre_of(cell), Material::new(colour, Tile::Plain))
        }
    }
}
