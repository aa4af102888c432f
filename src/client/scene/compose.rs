//! Puts a scene together into one frame, for a picture of a given size.

use glam::{Vec2, Vec3};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera};
use twinwell_rules::{Game, Match};

use super::animation_shapes::AnimationShapes;
use super::camera_rig::{key_light, project, unproject};
use super::geometry::WellGeometry;
use super::{Framing, Layout, Scene, aids, cut_away, glass, particles, piece, previews, stage};
use crate::client::scene_frame::{SceneFrame, Sky, View};

impl Scene {
    pub fn compose(&self, round: &Match, size: [u32; 2], framing: Framing) -> (SceneFrame, Layout) {
        let (layout, cameras) = self.frame_wells(round, size, framing);
        let mut frame = SceneFrame {
            stacks: self.wells.iter().map(|well| well.stack.clone()).collect(),
            views: self.views(round, &cameras),
            inset_camera: previews::camera(&layout, Viewport { corner: [0, 0], size }),
            inset_light: key_light(Vec2::ZERO),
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
            view.stage = stage::pedestal(self.geometry(player), self.drift_seconds());
            // The wells stand under one sky, which the first view draws.
            if player == 0 {
                let sky_camera = stage::sky_camera(view.camera.viewport(), self.orbit(0).angles());
                view.sky = Sky::Through(sky_camera);
                stage::draw_stars(&mut view, &sky_camera, self.geometry(0).bounds(), self.drift_seconds());
            } else {
                view.sky = Sky::Drawn;
            }
            self.draw_well(&mut view, player, game, cameras);
            views.push(view);
        }
        views
    }

    fn stage_view(&self, round: &Match, cameras: &[Camera]) -> View {
        let camera = cameras[0];
        let mut view = self.empty_view(0, camera);
        let geometries: Vec<WellGeometry> = self.wells.iter().map(|well| well.geometry).collect();
        view.stage = stage::shared(&geometries, self.bounds(), self.drift_seconds());
        stage::draw_stars(&mut view, &camera, self.bounds(), self.drift_seconds());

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
            light: key_light(self.orbit(player).angles()),
            ..View::default()
        }
    }

    fn drift_seconds(&self) -> f32 {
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
        piece::draw(view, geometry, game, self.style, shown.piece_tween(), overhead > 0.5);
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
