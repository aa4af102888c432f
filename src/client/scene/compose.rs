//! Puts a scene together into one frame, for a picture of a given size.

use glam::{Vec2, Vec3};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera, PointLight};
use twinwell_rules::{Game, Match};

use super::animation_shapes::AnimationShapes;
use super::camera_rig::{project, unproject};
use super::feat::clears;
use super::flourishes::Flourishes;
use super::geometry::WellGeometry;
use super::{Framing, Layout, Scene, aids, cut_away, glass, particles, piece, previews, stage};
use crate::client::scene_frame::{SceneFrame, View};

impl Scene {
    pub fn compose(&self, round: &Match, size: [u32; 2], framing: Framing) -> (SceneFrame, Layout) {
        let (layout, cameras) = self.frame_wells(round, size, framing);
        let viewport = Viewport { corner: [0, 0], size };
        let mut views = self.views(round, &cameras);
        let lights = self.add_flourishes(&mut views, round);
        let mut frame = SceneFrame {
            theme: self.style.theme,
            sky: self.sky(round, viewport),
            lights,
            stacks: self.wells.iter().map(|well| well.stack.clone()).collect(),
            views,
            inset_camera: previews::camera(&layout, viewport),
            inset_light: stage::key_light(self.style.theme.stage, Vec2::ZERO),
            shadow_camera: stage::shadow_camera(self.bounds(), round.rules().is_flat()),
            ..SceneFrame::default()
        };
        for (player, panel) in layout.panels.iter().enumerate() {
            let game = &round.games()[player];
            previews::draw(&mut frame.inset_cubes, panel, game, self.orbit(player), self.style);
        }
        (frame, layout)
    }

    pub(super) fn geometry(&self, player: usize) -> &WellGeometry {
        &self.wells[player].geometry
    }

    /// The box round all the wells.
    pub(super) fn bounds(&self) -> Aabb {
        let mut bounds = self.geometry(0).bounds();
        for well in &self.wells {
            bounds = bounds.union(well.geometry.bounds());
        }
        bounds
    }

    fn views(&self, round: &Match, cameras: &[Camera]) -> Vec<View> {
        if self.shares_a_stage() {
            return vec![self.stage_view(round, cameras)];
        }
        let mut views = Vec::new();
        for (player, game) in round.games().iter().enumerate() {
            let mut view = self.empty_view(player, cameras[player]);
            view.floor = stage::pedestal(self.geometry(player), self.drift_seconds());
            self.draw_well(&mut view, player, game, cameras);
            views.push(view);
        }
        views
    }

    fn stage_view(&self, round: &Match, cameras: &[Camera]) -> View {
        let camera = cameras[0];
        let mut view = self.empty_view(0, camera);
        let geometries: Vec<WellGeometry> = self.wells.iter().map(|well| well.geometry).collect();
        view.floor = stage::shared(&geometries, self.bounds(), self.drift_seconds());

        // See-through things are drawn in the order given, so the further well goes first.
        let distance = |player: usize| self.geometry(player).axis_at(0.0).distance(camera.eye());
        let mut players: Vec<usize> = (0..self.wells.len()).collect();
        players.sort_by(|&one, &other| distance(other).total_cmp(&distance(one)));
        for player in players {
            self.draw_well(&mut view, player, &round.games()[player], cameras);
        }
        view
    }

    fn empty_view(&self, player: usize, camera: Camera) -> View {
        View {
            camera,
            light: stage::key_light(self.style.theme.stage, self.orbit(player).angles()),
            ..View::default()
        }
    }

    pub(super) fn drift_seconds(&self) -> f32 {
        if self.style.reduced_motion { 0.0 } else { self.seconds }
    }

    fn draw_well(&self, view: &mut View, player: usize, game: &Game, cameras: &[Camera]) {
        let shown = &self.wells[player];
        let geometry = &shown.geometry;
        let overhead = self.orbit(player).overhead();
        glass::draw(view, geometry, game, self.style, self.seconds, overhead);
        let crumbling = shown.animations.crumbling_seconds(self.style);
        match crumbling.filter(|_| !shown.is_still) {
            Some(seconds) => particles::draw_crumbling(view, geometry, game.well(), self.style, seconds),
            None if shown.has_x_ray => cut_away::draw(view, geometry, game.well(), self.style),
            None => view.stacks.push(player),
        }
        match self.played.filter(|_| self.reviewed == Some(player)) {
            Some(played) => piece::draw_played(view, geometry, &played, self.style),
            None => piece::draw(view, geometry, game, self.style, shown.piece_tween(), overhead > 0.5),
        }
        if let Some(cell) = self.cursor.filter(|_| player == 0) {
            aids::draw_cursor(view, geometry, cell);
        }
        if shown.has_aids {
            aids::draw_new_holes(view, geometry, game);
        }
        if let Some(hint) = &self.hints[player] {
            aids::draw_hint(view, geometry, &hint.piece);
        }

        let mut shapes = AnimationShapes {
            shows_stack: view.stacks.contains(&player),
            jolt: shown.stack.origin.y,
            view,
            geometry,
            rival_meter: self.rival_meter(player, cameras),
            well: game.well(),
            style: self.style,
        };
        for animation in shown.animations.iter() {
            shapes.draw(animation);
        }
    }

    /// Draws the big moments, and returns the brightest of the lights that they give.
    fn add_flourishes(&self, views: &mut [View], round: &Match) -> Vec<PointLight> {
        let mut lights = Vec::new();
        if self.style.reduced_motion {
            return lights;
        }
        for (player, well) in self.wells.iter().enumerate() {
            let mut flourishes = Flourishes {
                view: &mut views[if self.shares_a_stage() { 0 } else { player }],
                lights: &mut lights,
                geometry: &well.geometry,
            };
            for clear in clears(&well.animations, well.geometry.is_flat()) {
                flourishes.clear(&clear);
            }
            if let Some(seconds) = self.mood.seconds_since_end {
                if round.winner() == Some(player) {
                    flourishes.victory(seconds, self.ends_match);
                } else if round.games()[player].lost().is_some() {
                    flourishes.knock_out(seconds);
                }
            }
        }
        lights.sort_by(|one, other| other.colour.length().total_cmp(&one.colour.length()));
        lights.truncate(PointLight::MOST);
        lights
    }

    /// The point at which this player's camera sees the rival's meter. Alone, a player is their own rival.
    pub(super) fn rival_meter(&self, player: usize, cameras: &[Camera]) -> Vec3 {
        let rival = self.wells.len() - 1 - player;
        let meter = self.geometry(rival).meter_at(0.6);
        if self.shares_a_stage() {
            return meter;
        }
        let own = &cameras[player];
        unproject(own, project(&cameras[rival], meter), own.projection().subject_distance)
    }
}
