//! What the player sees, checked by projecting the scene through its own camera.

use glam::{IVec3, Vec2, Vec3, vec2};
use twinwell_rules::{Action, Input, Kind, Match, Mode, Rules, Start};

use super::lens::project;
use super::*;
use crate::render::Camera;

fn round(preset: &str, queue: Kind) -> Match {
    let rules = Rules::preset(preset).unwrap();
    Match::new(
        rules.clone(),
        Mode::Versus,
        1,
        vec![Start::new(&rules).with_queue(vec![queue]); 2],
    )
    .unwrap()
}

/// The scene at every few degrees of two full turns, one each way, so that the hysteresis is met from both sides.
fn at_every_yaw(round: &Match, pitch: f32, mut check: impl FnMut(&Scene, &Camera, f32)) {
    let mut scene = Scene::new(round, Style::default());
    // Exactly edge on, a flat well has no left or right.
    for yaw in (0..360).chain((0..360).rev()).map(|yaw| yaw as f32 + 0.5) {
        scene.orbit_mut(0).set_angles(vec2(yaw, pitch));
        check(
            &scene,
            &scene.compose(round, [1280, 720], Framing::Hud).0.views[0].camera,
            yaw,
        );
    }
}

fn step(scene: &Scene, control: Control) -> Vec3 {
    IVec3::from(scene.orbit(0).facing().action(control).and_then(Action::step).unwrap()).as_vec3()
}

#[test]
fn each_direction_key_moves_the_piece_that_way_on_screen_at_every_yaw() {
    for (preset, pitch) in ["modern", "deep", "pit"]
        .into_iter()
        .flat_map(|preset| [10.0, 32.0, 89.0].map(|pitch| (preset, pitch)))
    {
        at_every_yaw(&round(preset, Kind::T), pitch, |scene, camera, yaw| {
            for site in &scene.sites {
                let moved = |y, control| {
                    project(camera, site.axis_at(y) + step(scene, control)) - project(camera, site.axis_at(y))
                };
                for y in [0.5, site.size.y + 0.5] {
                    assert!(
                        moved(y, Control::Left).x < 0.0 && moved(y, Control::Right).x > 0.0,
                        "{preset} {yaw} {pitch}"
                    );
                    // Above the horizon, further away is lower on screen.
                    if !site.is_flat() && (y < 1.0 || pitch > 30.0) {
                        assert!(
                            moved(y, Control::Away).y < 0.0 && moved(y, Control::Toward).y > 0.0,
                            "{preset} {yaw} {pitch}"
                        );
                    }
                }
            }
        });
    }
}

#[test]
fn clockwise_looks_clockwise_at_every_yaw() {
    for preset in ["modern", "deep"] {
        let round = round(preset, Kind::T);
        at_every_yaw(&round, 20.0, |scene, camera, yaw| {
            // Whatever pointed up must come to point right.
            let (rules, turn) = (round.rules(), scene.orbit(0).facing().action(Control::Cw).unwrap());
            let (well, site) = (rules.empty_well(), &scene.sites[0]);
            let upright = if rules.is_flat() {
                Some(rules.spawn(Kind::T))
            } else {
                rules.steer(&well, rules.spawn(Kind::T), Action::XCcw)
            };
            let [point, middle] = if rules.is_flat() { [0, 2] } else { [2, 0] };
            let upright = upright.unwrap();
            assert_eq!(upright.cells()[point][1], upright.cells()[middle][1] + 1);
            let turned = rules.steer(&well, upright, turn).unwrap();
            let arm = site.centre_of(turned.cells()[point]) - site.centre_of(turned.cells()[middle]);
            let from = site.axis_at(site.size.y);
            assert!(
                project(camera, from + arm).x > project(camera, from).x,
                "{preset} {yaw}"
            );
        });
    }
}

#[test]
fn the_wells_and_their_panels_fit_any_window_without_overlapping() {
    let overlaps = |a: Rect, b: Rect| a.min.max(b.min).cmplt(a.max.min(b.max) - 0.5).all();
    for rules in Rules::presets() {
        let round = round(rules.name(), Kind::I);
        for (size, split) in [[1280, 720], [800, 600], [500, 1000], [3000, 400], [200, 900]]
            .into_iter()
            .flat_map(|size| [(size, false), (size, true)])
        {
            for angles in (0..360)
                .step_by(15)
                .flat_map(|yaw| [10.0, 45.0, 89.0].map(|pitch| vec2(yaw as f32, pitch)))
            {
                let mut scene = Scene::new(&round, Style::default());
                scene.orbit_mut(0).set_angles(angles);
                scene.set_split(split);
                let layout = scene.compose(&round, size, Framing::Hud).1;
                let case = format!("{} {size:?} {angles} {split}", rules.name());
                for panel in &layout.panels {
                    let parts = || {
                        [panel.stats]
                            .into_iter()
                            .chain(panel.hold)
                            .chain(panel.previews.clone())
                            .chain(panel.map)
                    };
                    for area in parts().chain([panel.well]) {
                        assert!(
                            area.min.cmpge(Vec2::ZERO).all() && area.max.cmple(layout.size).all(),
                            "{case}"
                        );
                    }
                    assert!(
                        !parts().any(|part| layout.panels.iter().any(|other| overlaps(part, other.well))),
                        "{case}"
                    );
                }
                assert!(!overlaps(layout.panels[0].stats, layout.panels[1].stats), "{case}");
            }
        }
    }
}

#[test]
fn a_panel_changes_sides_with_its_well() {
    let round = round("modern", Kind::T);
    at_every_yaw(&round, 30.0, |scene, _, yaw| {
        let [first, second] = &scene.compose(&round, [1280, 720], Framing::Hud).1.panels[..] else {
            panic!("two panels")
        };
        assert_eq!(
            first.stats.min.x < second.stats.min.x,
            first.foot_x < second.foot_x,
            "{yaw}"
        );
    });
}

#[test]
fn no_wall_stands_between_the_eye_and_the_stack() {
    at_every_yaw(&round("deep", Kind::T), 32.0, |scene, camera, yaw| {
        for site in &scene.sites {
            let walls: Vec<_> = glass::far_walls(site, camera.eye).collect();
            let side = |wall: &glass::Wall, point: Vec3| wall.outward.dot(point - wall.corner).signum();
            assert!(
                walls.len() >= 2
                    && walls
                        .iter()
                        .all(|wall| side(wall, camera.eye) == side(wall, site.axis_at(1.0))),
                "{yaw}"
            );
        }
    });
}

#[test]
fn a_turn_is_instant_in_the_rules_and_eased_on_screen() {
    for turn in [
        Action::Cw,
        Action::Ccw,
        Action::XCw,
        Action::XCcw,
        Action::YCw,
        Action::YCcw,
    ] {
        let mut round = round("deep", Kind::L);
        let mut scene = Scene::new(&round, Style::default());
        let shown_at_cells = |scene: &Scene, round: &Match, piece: twinwell_rules::Piece| {
            let view = scene.compose(round, [1280, 720], Framing::Hud).0.views.remove(0);
            let is_drawn = |&cell| {
                view.cubes
                    .iter()
                    .any(|cube| cube.centre.distance(scene.sites[0].centre_of(cell)) < 0.001)
            };
            piece.cells().iter().all(is_drawn)
        };
        let before = round.games()[0].active().unwrap();
        round.send(0, 0, Input::Press(turn));
        let events = round.advance_to(0);
        let after = round.games()[0].active().unwrap();
        scene.follow(&round, &events, 0.0);
        assert!(before != after && shown_at_cells(&scene, &round, before), "{turn:?}");
        scene.follow(&round, &[], 0.2);
        assert!(shown_at_cells(&scene, &round, after), "{turn:?}");
    }
}

#[test]
fn a_refused_turn_marks_what_blocked_it_and_an_x_ray_marks_the_holes() {
    let rules = Rules::preset("pit").unwrap();
    let mut start = Start::new(&rules).with_queue(vec![Kind::I]);
    let layer = |first: &str| format!("{first}{}", "/..........".repeat(9));
    start.well = twinwell_rules::Well::from_rows(&rules, &[layer("#........."), layer(".#........")]).unwrap();
    start.handling.soft_drop_factor = 0;
    let mut round = Match::new(rules, Mode::Marathon, 1, vec![start]).unwrap();
    let mut scene = Scene::new(&round, Style::default());
    let red = |scene: &Scene, round: &Match| -> Vec<Vec3> {
        let marks = scene.compose(round, [1280, 720], Framing::Hud).0.views.remove(0).x_rays;
        marks
            .iter()
            .filter(|cube| cube.material.colour == palette::DANGER)
            .map(|cube| cube.centre)
            .collect()
    };
    assert_eq!(red(&scene, &round), []);
    scene.control(0, Control::XRay, true);
    assert_eq!(red(&scene, &round), [scene.sites[0].centre_of([0, 0, 0])]);
    scene.control(0, Control::XRay, false);

    round.send(0, 0, Input::Press(Action::SoftDrop));
    round.send(0, 0, Input::Press(Action::Cw));
    let events = round.advance_to(0);
    scene.follow(&round, &events, 0.0);
    assert_eq!(
        red(&scene, &round),
        [[4, -1, 4], [4, -2, 4]].map(|cell| scene.sites[0].centre_of(cell))
    );
}
