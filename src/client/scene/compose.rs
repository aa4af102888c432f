//! Puts a scene together into one frame, for a picture of a given size.

use std::ops::Range;

use glam::{UVec2, Vec2, Vec3, vec2};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera};
use twinwell_rules::{Game, Match};

use super::animation_shapes::AnimationShapes;
use super::camera_rig::{CameraRig, key_light, project};
use super::geometry::WellGeometry;
use super::layout::{Layout, LayoutParams, Side, WellOnScreen};
use super::{Orbit, Rect, Scene, aids, glass, particles, piece, previews, stage};
use crate::client::scene_frame::{SceneFrame, View};

/// What the wells share the picture with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Hud,
    Title,
    Nothing,
}

/// The part of the picture that one camera has.
struct Region {
    viewport: Viewport,
    /// Whose wells it shows.
    players: Range<usize>,
    /// Where it keeps room for a panel.
    panel_sides: &'static [Side],
}

impl Scene {
    pub fn compose(&self, round: &Match, size: [u32; 2], framing: Framing) -> (SceneFrame, Layout) {
        let size_px = UVec2::from(size).as_vec2();
        let params = LayoutParams {
            players: self.wells.len(),
            is_flat: round.rules().is_flat(),
            has_hold: round.rules().has_hold(),
            previews: round.games()[0].previews().len(),
            is_portrait: size_px.x < 0.95 * size_px.y,
        };
        let pixels_per_point = params.pixels_per_point(size_px, self.style.ui_scale);
        let mut layout = Layout {
            pixels_per_point,
            size: size_px / pixels_per_point,
            panels: Vec::new(),
            card: Rect::new(size_px / pixels_per_point - vec2(308.0, 300.0), vec2(290.0, 250.0)),
        };
        let mut frame = SceneFrame {
            stacks: self.wells.iter().map(|well| well.stack.clone()).collect(),
            inset_camera: previews::camera(&layout, Viewport { corner: [0, 0], size }),
            inset_light: key_light(Vec2::ZERO),
            shadow_camera: stage::shadow_camera(self.bounds(0..params.players), params.is_flat),
            ..SceneFrame::default()
        };

        for region in self.regions(size) {
            let rig = CameraRig {
                subject: self.bounds(region.players.clone()),
                viewport: region.viewport,
                rect: region.room_for_wells_px(framing, params, pixels_per_point),
            };
            let camera = orbit_camera(&rig, self.orbit(region.players.start), params.is_flat);
            if framing == Framing::Hud {
                self.add_panels(&mut layout, params, &camera, region.players.clone());
            }
            frame.views.push(self.view(round, camera, region.players));
        }
        for (player, panel) in layout.panels.iter().enumerate() {
            let game = &round.games()[player];
            previews::draw(&mut frame.inset_cubes, panel, game, self.orbit(player), self.style);
        }
        (frame, layout)
    }

    /// The whole picture, or in a split view its two halves.
    fn regions(&self, [width, height]: [u32; 2]) -> Vec<Region> {
        let region = |columns: Range<u32>, players, panel_sides| Region {
            viewport: Viewport {
                corner: [columns.start, 0],
                size: [columns.end - columns.start, height],
            },
            players,
            panel_sides,
        };
        let half = width / 2;
        if self.is_split && half > 0 {
            vec![
                region(0..half, 0..1, &[Side::Left]),
                region(half..width, 1..2, &[Side::Right]),
            ]
        } else {
            vec![region(0..width, 0..self.wells.len(), &[Side::Left, Side::Right])]
        }
    }

    fn geometry(&self, player: usize) -> &WellGeometry {
        &self.wells[player].geometry
    }

    /// The box round these players' wells.
    fn bounds(&self, players: Range<usize>) -> Aabb {
        let mut bounds = self.geometry(players.start).bounds();
        for player in players {
            bounds = bounds.union(self.geometry(player).bounds());
        }
        bounds
    }

    fn add_panels(&self, layout: &mut Layout, params: LayoutParams, camera: &Camera, players: Range<usize>) {
        let viewport_corner = vec2(camera.viewport().corner[0] as f32, 0.0);
        let on_screen = |point: Vec3| (project(camera, point) + viewport_corner) / layout.pixels_per_point;
        let outline = |bounds: Aabb| Rect::around(bounds.corners().map(on_screen));
        let foot_x = |player: usize| on_screen(self.geometry(player).axis_at(0.0)).x;

        // Seen from behind, two wells in one view have changed places, and their panels go with them.
        let are_swapped = players.len() == 2 && foot_x(0) > foot_x(1);
        let sides = if are_swapped {
            [Side::Right, Side::Left]
        } else {
            [Side::Left, Side::Right]
        };
        let all_wells = outline(self.bounds(players.clone()));
        for player in players {
            let well = WellOnScreen {
                camera: *camera,
                rect: outline(self.geometry(player).bounds()),
                foot_x: foot_x(player),
                all_wells,
                side: sides[player],
            };
            layout.panels.push(params.panel(layout.size, &well));
        }
    }

    fn view(&self, round: &Match, camera: Camera, players: Range<usize>) -> View {
        let mut view = View {
            camera,
            light: key_light(self.orbit(players.start).angles()),
            ..View::default()
        };
        let geometries: Vec<WellGeometry> = players.clone().map(|player| *self.geometry(player)).collect();
        let seconds = if self.style.reduced_motion { 0.0 } else { self.seconds };
        stage::draw(&mut view, &geometries, self.bounds(players.clone()), seconds);

        // See-through things are drawn in the order given, so the further well goes first.
        let distance = |player: usize| self.geometry(player).axis_at(0.0).distance(camera.eye());
        let mut players: Vec<usize> = players.collect();
        players.sort_by(|&one, &other| distance(other).total_cmp(&distance(one)));
        for player in players {
            self.draw_well(&mut view, player, &round.games()[player]);
        }
        view
    }

    fn draw_well(&self, view: &mut View, player: usize, game: &Game) {
        let geometry = self.geometry(player);
        let animations = self.animations(player);
        glass::draw(view, geometry, game, self.style, self.seconds);
        match animations.crumbling_seconds(self.style) {
            Some(seconds) => particles::draw_crumbling(view, geometry, game.well(), self.style, seconds),
            None => view.stacks.push(player),
        }
        if self.wells[player].has_x_ray {
            aids::draw_x_ray(view, geometry, game.well(), self.style);
        }
        let is_overhead = self.orbit(player).overhead() > 0.5;
        piece::draw(
            view,
            geometry,
            game,
            self.style,
            animations.turn_tween(geometry),
            is_overhead,
        );
        if let Some(hint) = &self.hints[player] {
            aids::draw_hint(view, geometry, &hint.piece);
        }

        // Alone, a player is their own rival.
        let rival = self.wells.len() - 1 - player;
        let mut shapes = AnimationShapes {
            view,
            geometry,
            rival: self.geometry(rival),
            well: game.well(),
            style: self.style,
        };
        for animation in animations.iter() {
            shapes.draw(animation);
        }
    }
}

impl Region {
    /// From the viewport's top left.
    fn room_for_wells_px(&self, framing: Framing, params: LayoutParams, pixels_per_point: f32) -> Rect {
        let whole_px = Rect::new(Vec2::ZERO, UVec2::from(self.viewport.size).as_vec2());
        let whole = whole_px.scaled(1.0 / pixels_per_point);
        let room = match framing {
            Framing::Hud => params.room_beside_panels(whole, self.panel_sides),
            Framing::Title => params.room_beside_title(whole),
            Framing::Nothing => whole,
        };
        room.scaled(pixels_per_point)
    }
}

/// The camera backs off where an angle needs more room, but comes no nearer than at home, so an orbit feels round.
/// Only toward the top view does it close in, or the floor of a well would be tiny.
fn orbit_camera(rig: &CameraRig, orbit: &Orbit, is_flat: bool) -> Camera {
    let fitting = rig.fitting_distance(orbit.angles());
    let at_home = rig.fitting_distance(Orbit::home(is_flat));
    let slack = (at_home - fitting).max(0.0);
    let distance = fitting + slack * (1.0 - orbit.overhead());
    rig.camera(orbit.angles(), distance, orbit.zoom)
}
