//! The drawing path on a real OpenGL driver. Each test ends by checking that the driver had no complaint.

use std::time::Duration;

use glam::{Vec3, vec2};
use image::RgbImage;
use twinwell_game::Replay;
use twinwell_rules::{Mode, Rules};

use super::*;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::{Framing, Scene, Style, project};
use crate::client::{
    hud::{Hud, Pen},
    ui_layer::UiLayer,
};
use crate::render::{Quality, StrategyName, Voxel};
use twinwell_game::{Phase, Session, Setup};

pub const SIZE: [u32; 2] = [640, 360];

pub struct Rig {
    pub screen: Compositor,
    pub target: Target,
    pub gl: Gl,
    pub ui: UiLayer,
}

impl Rig {
    pub fn new(strategy: StrategyName, quality: Quality) -> Self {
        Self::on(&Gl::headless().unwrap(), strategy, quality)
    }

    fn on(gl: &Gl, strategy: StrategyName, quality: Quality) -> Self {
        let (screen, target) = (
            Compositor::new(gl, RenderSettings::new(strategy, quality), Assets::default()).unwrap(),
            Target::offscreen(gl, SIZE, 0).unwrap(),
        );
        Self {
            screen,
            target,
            gl: gl.clone(),
            ui: UiLayer::new(),
        }
    }

    pub fn picture(&mut self, film: &ReplayPlayer) -> RgbImage {
        self.screen
            .draw(&self.target, &mut film.frame(&mut self.ui, self.target.size()))
            .unwrap();
        let picture = self.target.read().unwrap();
        self.gl.check().unwrap();
        picture
    }

    /// The wells that are uploaded while a frame is drawn.
    fn wells_uploaded(&mut self, film: &ReplayPlayer) -> Vec<String> {
        let mut labels = self.gl.clone().uploads_during(|| drop(self.picture(film)));
        labels.retain(|label| label.starts_with("well"));
        labels
    }
}

pub fn film(rules: &str, players: &str) -> ReplayPlayer {
    let json = format!(r#"{{"version": 1, "rules": "{rules}", "seed": 1, "end_ms": 3000, "players": {players}}}"#);
    ReplayPlayer::new(Replay::from_json(&json).unwrap()).unwrap()
}

/// The strongest channel of the pixel that shows this point: 0 is red, 1 green and 2 blue.
fn hue_at(picture: &RgbImage, film: &ReplayPlayer, point: Vec3) -> usize {
    let at = project(
        &film.scene.compose(film.state(), SIZE, Framing::Hud).0.views[0].camera,
        point,
    );
    (0..3)
        .max_by_key(|&channel| picture.get_pixel(at.x as u32, at.y as u32)[channel])
        .unwrap()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn only_a_lock_uploads_a_well_and_only_its_own() {
    let mut film = film(
        "modern",
        r#####"[{"board": ["####..####", "####..####", "TTTTTTTTT."], "queue": "TO",
             "inputs": [[100, "left"], [200, "cw"], [300, "hold"], [400, "+soft_drop"], [600, "-soft_drop"], [1000, "hard_drop"]]},
            {"inputs": [[150, "+right"], [2000, "hard_drop"]]}]"#####,
    );
    for quality in [Quality::Low, Quality::High] {
        let mut rig = Rig::new(StrategyName::default(), quality);
        film.seek(0);
        assert_eq!(rig.wells_uploaded(&film), ["well 1 cubes", "well 2 cubes"]);
        let mut uploads = Vec::new();
        for frame in 1..=50 {
            film.advance(Duration::from_millis(50));
            film.scene.orbit_mut(0).drag(vec2(9.0, 1.0));
            uploads.extend(rig.wells_uploaded(&film).into_iter().map(|label| (frame * 50, label)));
        }
        assert_eq!(uploads, [(1000, "well 1 cubes".into()), (2000, "well 2 cubes".into())]);
        // So the clear, the attack and the rise were all drawn along the way.
        assert!(film.state().games()[1].well().to_rows().concat().contains('#'));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_buffer_read_back_equals_its_board() {
    let mut rig = Rig::new(StrategyName::default(), Quality::Low);
    for rules in Rules::presets() {
        let mut film = ReplayPlayer::of_bots(&Setup::of_bots(rules.clone(), Mode::Items, 2), 40_000).unwrap();
        for at_ms in [9000, 40_000] {
            film.seek(at_ms);
            rig.picture(&film);
            for (player, game) in film.state().games().iter().enumerate() {
                let bytes = rig.gl.read_buffer(&format!("well {} cubes", player + 1)).unwrap();
                let instances = bytes
                    .chunks(size_of::<Voxel>())
                    .map(bytemuck::pod_read_unaligned::<Voxel>);
                let mut held: Vec<_> = instances
                    .map(|cube| (cube.cell.map(i32::from), cube.material))
                    .collect();
                held.sort_by_key(|&([x, y, z], _)| (y, z, x));
                let paint = |(cell, cube): ([i32; 3], twinwell_rules::Cube)| {
                    (
                        cell,
                        Style::default().locked(rules.is_flat(), cell[1], cube.kind, cube.item),
                    )
                };
                assert!(!held.is_empty());
                assert_eq!(
                    held,
                    game.well().cubes().map(paint).collect::<Vec<_>>(),
                    "{}",
                    rules.name()
                );
            }
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn depth_is_right_from_the_front_the_back_and_both_sides() {
    let wall = |letter: &str| format!(r#"{{"board": {:?}}}"#, vec![letter.repeat(10); 14]);
    let mut film = film("modern", &format!("[{}, {}]", wall("Z"), wall("S")));
    let gl = Gl::headless().unwrap();
    for strategy in StrategyName::available() {
        let mut rig = Rig::on(&gl, strategy, Quality::Low);
        // The wells reach from x = -12 to -2 and from 2 to 12. From the side, the nearer hides the other.
        let views = [
            (0.0, [-6.5, 0.5], 0),
            (180.0, [-6.5, -0.5], 0),
            (180.0, [6.5, -0.5], 1),
            (80.0, [11.5, 0.5], 1),
            (260.0, [-11.5, -0.5], 0),
            (90.0, [-2.0, 0.0], 1),
            (270.0, [2.0, 0.0], 0),
        ];
        for (yaw, [x, z], hue) in views {
            film.scene.orbit_mut(0).set_angles(vec2(yaw, 10.0));
            assert_eq!(
                hue_at(&rig.picture(&film), &film, Vec3::new(x, 7.5, z)),
                hue,
                "{strategy} from {yaw}"
            );
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_strategy_sorts_a_piece_inside_the_stack_as_cubes_does() {
    // The piece has dropped down a shaft that is open to the front, beside a tower that hides part of it.
    let layer = "#..#/#..#/#..#/#.##";
    let players = format!(
        r#"[{{"board": {:?}, "queue": "O", "handling": {{"soft_drop_factor": 0}}, "inputs": [[10, "soft_drop"]]}}]"#,
        [layer; 5]
    );
    let mut film = film("deep", &players);
    film.seek(300);
    let gl = Gl::headless().unwrap();
    let mut baseline = Rig::on(&gl, StrategyName::Cubes, Quality::Low);
    for strategy in StrategyName::available() {
        let mut rig = Rig::on(&gl, strategy, Quality::Low);
        for angles in [vec2(0.0, 20.0), vec2(170.0, 35.0), vec2(60.0, 89.0)] {
            film.scene.orbit_mut(0).set_angles(angles);
            let differing = twinwell_bench::differing_pixels(&rig.picture(&film), &baseline.picture(&film));
            assert!(differing <= 40, "{strategy} at {angles}: {differing}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_tier_draws_the_same_scene_split_or_tiny_without_complaint() {
    let mut film = film(
        "deep",
        r#####"[{"board": ["####/####/####/###.", "####/####/#.##/####"]}, {}]"#####,
    );
    let gl = Gl::headless().unwrap();
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let mut rig = Rig::on(&gl, StrategyName::Ray, quality);
        film.scene.set_split(false);
        assert_eq!(
            hue_at(&rig.picture(&film), &film, Vec3::new(-5.5, 0.5, 2.0)),
            2,
            "the lowest layer is blue"
        );
        film.scene.set_split(true);
        for size in [SIZE, [1, 1], [2, 700], [700, 3]] {
            rig.target = Target::offscreen(&gl, size, 0).unwrap();
            rig.picture(&film);
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_kept_backdrop_gives_the_picture_that_a_drawn_one_does() {
    // The garbage is half way up through the floor.
    let mut film = film("duel", r#"[{"garbage": [[100, 6]]}, {}]"#);
    film.seek(130);
    let mut rig = Rig::new(StrategyName::default(), Quality::Low);
    for split in [false, true] {
        film.scene.set_split(split);
        film.scene.orbit_mut(0).drag(vec2(30.0, 10.0));
        let [drawn, painted, kept] = [(); 3].map(|()| rig.picture(&film));
        assert!(twinwell_bench::differing_pixels(&painted, &drawn) < 10 && kept == painted);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_hundred_rounds_leave_no_object_behind() {
    let mut rig = Rig::new(StrategyName::default(), Quality::Low);
    let rules = Rules::default()
        .with([("start_level", twinwell_rules::Value::Number(20))])
        .unwrap();
    let mut session = Session::new(Setup::of_bots(rules, Mode::Versus, 1)).unwrap();
    let mut scene = Scene::new(session.state(), Style::default());
    let mut objects = Vec::new();
    for _ in 0..100 {
        while !matches!(session.phase(), Phase::Result { .. }) {
            session.advance(Duration::from_secs(8));
            let events = session.take_events();
            scene.follow(session.state(), &events, 8.0);
            let hud = Hud {
                names: vec!["A".into(), "B".into()],
                ..Hud::default()
            };
            let (frame, layout) = scene.compose(session.state(), SIZE, Framing::Hud);
            let layer = rig.ui.run(SIZE, layout.pixels_per_point, |ui| {
                hud.draw(&Pen::new(ui, layout.size), &layout, &scene, session.state())
            });
            rig.screen
                .draw(
                    &rig.target,
                    &mut Frame {
                        scene: frame,
                        ui: vec![layer],
                    },
                )
                .unwrap();
        }
        session.next_round().unwrap();
        scene.restart(session.state());
        objects.push((rig.gl.counters().objects, rig.gl.objects_in_driver()));
    }
    assert_eq!(objects, [objects[0]; 100]);
    rig.gl.check().unwrap();

    let gl = rig.gl.clone();
    drop(rig);
    assert_eq!(
        (gl.counters().objects, gl.counters().held_bytes, gl.objects_in_driver()),
        (0, 0, 0)
    );
}
