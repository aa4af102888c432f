//! What reaches the driver's memory, when, and that it is freed.

use std::time::Duration;

use glam::vec2;
use twinwell_game::{Phase, Session, Setup};
use twinwell_render::{Quality, Voxel};
use twinwell_rules::{Mode, Rules, Value};

use super::{Rig, SIZE, replay_player};
use crate::client::DEFAULT_STRATEGY;
use crate::client::frame::Frame;
use crate::client::hud::{Hud, Pen};
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::{Framing, Scene, Style};

/// The wells that are uploaded while a frame is drawn.
fn wells_uploaded(rig: &mut Rig, player: &ReplayPlayer) -> Vec<String> {
    let gl = rig.gl.clone();
    let mut labels = gl.uploads_during(|| {
        rig.picture(player);
    });
    labels.retain(|label| label.starts_with("well"));
    labels
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn only_a_lock_uploads_a_well_and_only_its_own() {
    let mut player = replay_player(
        "modern",
        r#####"[{"board": ["####..####", "####..####", "TTTTTTTTT."], "queue": "TO",
             "inputs": [[100, "left"], [200, "cw"], [300, "hold"], [400, "+soft_drop"], [600, "-soft_drop"], [1000, "hard_drop"]]},
            {"inputs": [[150, "+right"], [2000, "hard_drop"]]}]"#####,
    );
    for quality in [Quality::Low, Quality::High] {
        let mut rig = Rig::new(DEFAULT_STRATEGY, quality);
        player.seek(0);
        assert_eq!(wells_uploaded(&mut rig, &player), ["well 1 cubes", "well 2 cubes"]);
        let mut uploads = Vec::new();
        for frame in 1..=50 {
            player.advance(Duration::from_millis(50));
            player.scene.orbit_mut(0).drag(vec2(9.0, 1.0));
            for label in wells_uploaded(&mut rig, &player) {
                uploads.push((frame * 50, label));
            }
        }
        assert_eq!(uploads, [(1000, "well 1 cubes".into()), (2000, "well 2 cubes".into())]);
        // So the clear, the attack and the rise were all drawn along the way.
        assert!(player.state().games()[1].well().to_rows().concat().contains('#'));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_buffer_read_back_equals_its_board() {
    let mut rig = Rig::new(DEFAULT_STRATEGY, Quality::Low);
    for rules in Rules::presets() {
        let mut player = ReplayPlayer::of_bots(&Setup::of_bots(rules.clone(), Mode::Items, 2), 40_000).unwrap();
        for at_ms in [9000, 40_000] {
            player.seek(at_ms);
            rig.picture(&player);
            for (index, game) in player.state().games().iter().enumerate() {
                let bytes = rig.gl.read_buffer(&format!("well {} cubes", index + 1)).unwrap();
                let voxels = bytes
                    .chunks(size_of::<Voxel>())
                    .map(bytemuck::pod_read_unaligned::<Voxel>);
                let mut held: Vec<_> = voxels
                    .map(|voxel| (voxel.cell.map(i32::from), voxel.material))
                    .collect();
                held.sort_by_key(|&([x, y, z], _)| (y, z, x));

                let mut expected = Vec::new();
                for (cell, cube) in game.well().cubes() {
                    expected.push((
                        cell,
                        Style::default().locked(rules.is_flat(), cell[1], cube.kind, cube.item),
                    ));
                }
                assert!(!held.is_empty());
                assert_eq!(held, expected, "{}", rules.name());
            }
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_hundred_rounds_leave_no_object_behind() {
    let mut rig = Rig::new(DEFAULT_STRATEGY, Quality::Low);
    // In so low a well, a round is soon over.
    let changes = [("start_level", Value::Number(20)), ("height", Value::Number(8))];
    let rules = Rules::default().with(changes).unwrap();
    let mut session = Session::new(Setup::of_bots(rules, Mode::Versus, 1)).unwrap();
    let mut scene = Scene::new(session.state(), Style::default());
    let hud = Hud {
        names: vec!["A".into(), "B".into()],
        ..Hud::default()
    };
    let mut objects = Vec::new();
    for _ in 0..100 {
        while !matches!(session.phase(), Phase::Result { .. }) {
            session.advance(Duration::from_secs(8));
            let events = session.take_events();
            scene.follow(session.state(), &events, 8.0);
            let (scene_frame, layout) = scene.compose(session.state(), SIZE, Framing::Hud);
            let layer = rig.ui.run(SIZE, layout.pixels_per_point, |ui| {
                hud.draw(&Pen::new(ui, layout.size), &layout, &scene, session.state());
            });
            let mut frame = Frame {
                scene: scene_frame,
                ui: vec![layer],
            };
            rig.compositor.draw(&rig.target, &mut frame).unwrap();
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
