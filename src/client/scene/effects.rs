//! Each event's moment on screen. An effect is its event and its age, so it holds up nothing and uploads no well.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3};
use twinwell_rules::{Action, Event, Game, Piece};

use super::debris;
use super::palette::{Colour, DANGER, Style, WARNING, WHITE, blend, cover, glow, item_paint};
use super::piece::Swing;
use super::site::Site;
use crate::client::scene_frame::{Beam, LooseCube, Pane, Tile, View};
use crate::render::Material;

/// No effect but a loss lasts longer than this.
pub const LONGEST_SECONDS: f32 = 1.6;
const TURN_SECONDS: f32 = 0.11;
const SETTLE_SECONDS: f32 = 0.16;
/// An attack's flight takes as long as its garbage takes to ripen.
const FLIGHT_SECONDS: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Effect {
    pub event: Event,
    pub age: f32,
}

impl Effect {
    /// How much of a span of this many seconds is left, from 1 to 0; `None` once it is over.
    pub fn left_of(&self, seconds: f32) -> Option<f32> {
        (self.age < seconds).then(|| 1.0 - self.age / seconds)
    }
}

/// The recent events of one well, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn add(&mut self, event: &Event) {
        let outdated = |old: &Effect| match event {
            Event::Spawned => matches!(old.event, Event::Turned { .. } | Event::TurnRefused(_)),
            Event::Turned { .. } | Event::TurnRefused(_) => matches!(old.event, Event::TurnRefused(_)),
            // The cubes that would flash have just moved.
            Event::Removed(_) | Event::GarbageRose(_) => matches!(old.event, Event::Locked(_)),
            _ => false,
        };
        self.0.retain(|old| !outdated(old));
        if !matches!(event, Event::Spawned | Event::Moved | Event::Held) {
            self.0.push(Effect {
                event: event.clone(),
                age: 0.0,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|effect| effect.age += seconds);
        self.0
            .retain(|effect| effect.age < LONGEST_SECONDS || matches!(effect.event, Event::Lost(_)));
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Effect> {
        self.0.iter()
    }

    /// How far the stack has yet to glide after a clear or a rise, from 1 to 0.
    pub fn unsettled(&self) -> f32 {
        let latest = self.iter().rfind(|effect| {
            matches!(
                effect.event,
                Event::Removed(_) | Event::GarbageRose(_) | Event::ItemStruck(_)
            )
        });
        latest
            .and_then(|effect| effect.left_of(SETTLE_SECONDS))
            .map_or(0.0, |left| left * left)
    }

    /// How far the well is pressed down by a hard drop, or jolted up by garbage.
    pub fn jolt(&self) -> f32 {
        let push = |effect: &Effect| match effect.event {
            Event::Dropped { rows, .. } => {
                Some(-(0.03 + 0.005 * rows as f32).min(0.13) * effect.left_of(0.14)?.powi(2))
            }
            Event::GarbageRose(_) => Some(0.14 * (effect.age * 60.0).sin().abs() * effect.left_of(0.25)?),
            _ => None,
        };
        self.iter().filter_map(push).sum()
    }

    /// The turns still being shown. In a flat well a turn is easy to read, and is shown at once.
    pub fn swing(&self, site: &Site) -> Swing {
        let mut swing = Swing::default();
        for effect in self.iter().filter(|_| !site.is_flat()) {
            if let (Event::Turned { turn, from, to, .. }, Some(left)) = (&effect.event, effect.left_of(TURN_SECONDS)) {
                swing.rotation *= Quat::from_axis_angle(clockwise_axis(*turn), FRAC_PI_2 * left * left);
                swing.offset += (site.middle_of(from) - site.middle_of(to)) * left * left;
            }
        }
        swing
    }

    /// The time since the loser's stack began to fall apart.
    pub fn crumbling(&self, style: Style) -> Option<f32> {
        let loss = self.iter().find(|effect| matches!(effect.event, Event::Lost(_)))?;
        Some(loss.age - debris::CRUMBLES_AFTER_SECONDS).filter(|&age| age > 0.0 && !style.reduced_motion)
    }

    pub fn draw(&self, view: &mut View, site: &Site, rival: &Site, game: &Game, style: Style) {
        for effect in self.iter() {
            match &effect.event {
                Event::TurnRefused(piece) => refusal(view, site, game, piece, effect),
                Event::Attacked(rows) => flight(view, site, rival, (WARNING, *rows), effect),
                Event::ItemUsed(item) if item.is_hostile() => {
                    flight(view, site, rival, (item_paint(*item).colour, 3), effect)
                }
                _ if style.reduced_motion => None,
                Event::Dropped { piece, rows, .. } => trail(view, site, piece, *rows, style, effect),
                Event::Locked(piece) => flash(view, site, piece, effect),
                Event::Removed(cubes) => debris::burst(view, site, cubes, style, effect),
                Event::GarbageRose(rows) => band(
                    view,
                    site,
                    (0.0, *rows as f32),
                    glow(DANGER, 0.45),
                    effect.left_of(0.35),
                ),
                Event::ItemStruck(item) => {
                    let left = effect.left_of(0.6);
                    let y = (site.size.y - 2.0)
                        * left.map_or(0.0, |left| if item.is_hostile() { 1.0 - left } else { left });
                    band(view, site, (y, 2.0), glow(item_paint(*item).colour, 0.55), left)
                }
                _ => None,
            };
        }
    }
}

/// The axis from whose tip the turn looks clockwise.
fn clockwise_axis(turn: Action) -> Vec3 {
    match turn {
        Action::XCw => Vec3::X,
        Action::XCcw => Vec3::NEG_X,
        Action::YCw => Vec3::Y,
        Action::YCcw => Vec3::NEG_Y,
        Action::Ccw => Vec3::NEG_Z,
        _ => Vec3::Z,
    }
}

// Each function below returns `None`, having drawn nothing, once its effect is over.

/// The pose that was asked for, with the cells that blocked it in red: cubes of the stack, or beyond a wall.
fn refusal(view: &mut View, site: &Site, game: &Game, piece: &Piece, effect: &Effect) -> Option<()> {
    let left = effect.left_of(0.55)?.sqrt();
    view.x_rays.extend(piece.cells().iter().map(|&cell| {
        let (colour, strength) = if game.well().is_free(cell) {
            (WHITE, 0.35)
        } else {
            (DANGER, 2.2)
        };
        LooseCube {
            glow: strength * left,
            ..LooseCube::new(site.centre_of(cell), Material::new(colour, Tile::Plain))
        }
    }));
    Some(())
}

/// A comet that arcs over to the rival's meter.
fn flight(view: &mut View, site: &Site, rival: &Site, (colour, rows): (Colour, u32), effect: &Effect) -> Option<()> {
    const LINKS: u32 = 10;
    let head = 1.3 * (1.0 - effect.left_of(1.3 * FLIGHT_SECONDS)?);
    let (start, end) = (site.axis_at(0.3 * site.size.y), rival.meter_at(0.6));
    let to_eye = (view.camera.eye - start).normalize() * 1.5;
    let at = |share: f32| start.lerp(end, share) + (Vec3::Y * 0.3 * site.size.y + to_eye) * (PI * share).sin();
    let radius = 0.1 + 0.035 * rows.min(8) as f32;
    view.beams.extend((0..LINKS).map(|link| {
        let [from, to] = [link, link + 1].map(|link| at((head - 0.035 * link as f32).clamp(0.0, 1.0)));
        let strength = 1.0 - link as f32 / LINKS as f32;
        Beam::new(
            from,
            to,
            radius * strength,
            cover(blend(colour, WHITE, strength * strength), strength),
        )
        .with_halo(3.0 * radius)
    }));
    Some(())
}

/// A streak above each column of a dropped piece, and sparks where it struck.
fn trail(view: &mut View, site: &Site, piece: &Piece, rows: u32, style: Style, effect: &Effect) -> Option<()> {
    let left = effect.left_of(0.26)?;
    let colour = blend(style.piece(piece.kind()).colour, WHITE, 0.25);
    let across = if site.is_flat() {
        Vec3::X
    } else {
        Vec3::Y.cross(view.camera.eye - site.axis_at(0.0)).normalize()
    };
    for &[x, y, z] in piece.cells() {
        let centre = site.centre_of([x, y, z]);
        if !piece.cells().contains(&[x, y + 1, z]) {
            let (corner, length) = (
                centre + (Vec3::Y - across) / 2.0,
                rows.min(9) as f32 * (0.4 + 0.6 * left),
            );
            view.panes.push(
                Pane::new(corner, across, Vec3::Y * length, glow(colour, 0.36 * left)).fading_to(glow(colour, 0.0)),
            );
        }
        if !piece.cells().contains(&[x, y - 1, z]) {
            debris::sparks(view, centre - Vec3::Y / 2.0, colour, effect.age, left);
        }
    }
    Some(())
}

fn flash(view: &mut View, site: &Site, piece: &Piece, effect: &Effect) -> Option<()> {
    let left = effect.left_of(0.18)?;
    let cube = |&cell: &[i32; 3]| LooseCube::new(site.centre_of(cell), Material::new(WHITE, Tile::Plain));
    view.ghosts.extend(piece.cells().iter().map(|cell| LooseCube {
        size: 1.02,
        glow: 1.8 * left * left,
        ..cube(cell)
    }));
    Some(())
}

/// A belt of light round the well, from a height and for a number of layers.
pub(super) fn band(
    view: &mut View,
    site: &Site,
    (y, layers): (f32, f32),
    tint: glam::Vec4,
    left: Option<f32>,
) -> Option<()> {
    let (ring, tint) = (site.ring(y, 0.1), tint * left?);
    let up = Vec3::Y * layers.min(site.size.y);
    view.panes
        .extend((0..4).map(|side| Pane::new(ring[side], ring[(side + 1) % 4] - ring[side], up, tint)));
    Some(())
}
