//! Puts a scene together into one frame, for a picture of a given size.

use std::ops::Range;

use glam::{UVec2, Vec2, vec2};
use twinwell_rules::Match;

use super::layout::{Layout, Panel, Plan};
use super::lens::{Aabb, Lens, Rect, key_light, project};
use super::site::Site;
use super::{Orbit, Scene, debris, glass, piece, rack, stage};
use crate::client::scene_frame::{SceneFrame, View};
use crate::gl::Viewport;
use crate::render::Camera;

/// What the wells share the picture with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Hud,
    Title,
    Nothing,
}

impl Scene {
    pub fn compose(&self, round: &Match, size: [u32; 2], framing: Framing) -> (SceneFrame, Layout) {
        let (rules, players, size_px) = (round.rules(), self.sites.len(), UVec2::from(size).as_vec2());
        let previews = round.games()[0].previews().len();
        let plan = Plan {
            players,
            flat: rules.is_flat(),
            hold: rules.has_hold(),
            previews,
            tall: size_px.x < 0.95 * size_px.y,
        };
        let pixels_per_point = plan.pixels_per_point(size_px, self.style.ui_scale);
        let mut layout = Layout {
            pixels_per_point,
            size: size_px / pixels_per_point,
            panels: Vec::new(),
        };
        let mut frame = SceneFrame {
            stacks: self.stacks.clone(),
            inset_light: key_light(Vec2::ZERO),
            shadow_camera: stage::lamp(self.bounds(0..players), plan.flat),
            ..SceneFrame::default()
        };

        let half = size[0] / 2;
        let views = match self.split && half > 0 {
            true => vec![(0..1, 0..half, [true, false]), (1..2, half..size[0], [false, true])],
            false => vec![(0..players, 0..size[0], [true, true])],
        };
        for (wells, columns, panel_sides) in views {
            let viewport = Viewport {
                corner: [columns.start, 0],
                size: [columns.len() as u32, size[1]],
            };
            let whole = Rect::new(Vec2::ZERO, UVec2::from(viewport.size).as_vec2()).scaled(1.0 / pixels_per_point);
            let room = match framing {
                Framing::Hud => plan.well_room(whole, panel_sides),
                Framing::Title => plan.room_beside_title(whole),
                Framing::Nothing => whole,
            };
            let lens = Lens {
                subject: self.bounds(wells.clone()),
                viewport,
                area: room.scaled(pixels_per_point),
                has_surroundings: true,
            };
            let camera = self.camera(&lens, self.orbit(wells.start), plan.flat);
            if framing == Framing::Hud {
                let panels = self.panels(plan, &layout, &camera, wells.clone());
                layout.panels.extend(panels);
            }
            frame.views.push(self.view(round, camera, wells));
        }

        frame.inset_camera = rack::camera(&layout, Viewport { corner: [0, 0], size });
        for (player, (panel, game)) in layout.panels.iter().zip(round.games()).enumerate() {
            frame
                .inset_cubes
                .extend(rack::cubes(panel, game, self.orbit(player), self.style));
        }
        (frame, layout)
    }

    /// The camera backs off where an angle needs more room, but comes no nearer than at home, so an orbit feels round.
    /// Only toward the top view does it close in, or the floor of a well would be tiny.
    fn camera(&self, lens: &Lens, orbit: &Orbit, flat: bool) -> Camera {
        let fitting = lens.fitting_distance(orbit.angles());
        let distance =
            fitting + (lens.fitting_distance(Orbit::home(flat)) - fitting).max(0.0) * (1.0 - orbit.overhead());
        lens.camera(orbit.angles(), distance, orbit.zoom)
    }

    fn bounds(&self, wells: Range<usize>) -> Aabb {
        self.sites[wells.clone()]
            .iter()
            .map(Site::bounds)
            .fold(self.sites[wells.start].bounds(), Aabb::union)
    }

    fn panels(&self, plan: Plan, layout: &Layout, camera: &Camera, wells: Range<usize>) -> Vec<Panel> {
        let on_screen =
            |point| (project(camera, point) + vec2(camera.viewport.corner[0] as f32, 0.0)) / layout.pixels_per_point;
        let outline = |bounds: Aabb| Rect::round(bounds.corners().map(on_screen));
        let all = outline(self.bounds(wells.clone()));
        let first_is_left = self.split
            || plan.players == 1
            || on_screen(self.sites[0].axis_at(0.0)).x <= on_screen(self.sites[1].axis_at(0.0)).x;
        let panel = |player: usize| {
            let (site, on_left) = (&self.sites[player], first_is_left == (player == 0));
            let width = layout.size.x / plan.players as f32;
            let home = Rect::new(vec2(if on_left { 0.0 } else { width }, 0.0), vec2(width, layout.size.y));
            let well = outline(site.bounds());
            plan.panel(home, all, well, on_screen(site.axis_at(0.0)).x, on_left)
        };
        wells.map(panel).collect()
    }

    fn view(&self, round: &Match, camera: Camera, wells: Range<usize>) -> View {
        let mut view = View {
            camera,
            light: key_light(self.orbit(wells.start).angles()),
            ..View::default()
        };
        let seconds = if self.style.reduced_motion { 0.0 } else { self.seconds };
        stage::draw(
            &mut view,
            &self.sites[wells.clone()],
            self.bounds(wells.clone()),
            seconds,
        );

        // See-through things are drawn in the order given, so the further well goes first.
        let mut wells: Vec<usize> = wells.collect();
        wells.sort_by_key(|&player| std::cmp::Reverse(self.sites[player].axis_at(0.0).distance(camera.eye).to_bits()));
        for player in wells {
            let (site, game, effects) = (&self.sites[player], &round.games()[player], &self.effects[player]);
            glass::draw(&mut view, site, game, self.style, self.seconds);
            match effects.crumbling(self.style) {
                Some(seconds) => debris::crumble(&mut view, site, game.well(), self.style, seconds),
                None => view.stacks.push(player),
            }
            if self.x_ray[player] {
                piece::x_ray(&mut view, site, game, self.style);
            }
            piece::draw(
                &mut view,
                site,
                game,
                self.style,
                effects.swing(site),
                self.orbit(player).overhead() > 0.5,
            );
            self.hints[player]
                .iter()
                .for_each(|hint| piece::hint(&mut view, site, &hint.piece));
            effects.draw(
                &mut view,
                site,
                &self.sites[self.sites.len() - 1 - player],
                game,
                self.style,
            );
        }
        view
    }
}
