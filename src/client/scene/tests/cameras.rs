//! Each camera frames the wells as it says, and the HUD keeps clear of them.

use glam::{Vec2, Vec3, vec2};
use twinwell_game::settings::CameraMode::{self, *};
use twinwell_rules::{Kind, Match, Mode, Rules, Start};

use super::{SIZE, round};
use crate::client::scene::{Form, Framing, Layout, Panel, Rect, Scene, Style, project};

const SIZES: [[u32; 2]; 8] = [
    [480, 320],
    [800, 600],
    [1280, 720],
    [3440, 1440],
    [5120, 1440],
    [1000, 1000],
    [720, 1280],
    [320, 480],
];

fn scene(round: &Match, mode: CameraMode, people: &[usize]) -> Scene {
    let mut scene = Scene::new(round, Style::default());
    scene.set_people(people);
    scene.set_camera_mode(mode);
    scene
}

fn layout(scene: &Scene, round: &Match, size: [u32; 2]) -> Layout {
    let (layout, _) = scene.frame_wells(round, size, Framing::Hud);
    layout
}

/// By more than half a point.
fn overlap(one: Rect, other: Rect) -> bool {
    let shared_size = one.max.min(other.max) - one.min.max(other.min);
    shared_size.min_element() > 0.5
}

fn parts_of(panel: &Panel) -> Vec<Rect> {
    let mut parts = [&panel.previews[..], &panel.items].concat();
    // Beside a card, only a rival has a name.
    if panel.heading != Rect::default() {
        parts.push(panel.heading);
    }
    let figures = [panel.score, panel.rates, panel.stats, panel.clock, panel.item_words];
    let aids = [panel.hold, panel.keys, panel.map, panel.compass];
    parts.extend(figures.into_iter().chain(aids).flatten());
    parts
}

fn hud_of(layout: &Layout) -> Vec<Rect> {
    layout.panels.iter().flat_map(parts_of).collect()
}

/// The pixels that a well covers, from its floor to its rim.
fn outline_px(scene: &Scene, layout: &Layout, player: usize) -> Rect {
    let geometry = scene.geometry(player);
    let edges = [geometry.edges(0.0, 0.0), geometry.edges(geometry.size.y, 0.0)].concat();
    Rect::around(
        edges
            .iter()
            .map(|edge| project(&layout.panels[player].camera, edge.start)),
    )
}

fn assert_hud_fits(layout: &Layout, has_card: bool, case: &str) {
    let mut parts = hud_of(layout);
    if has_card {
        parts.push(layout.card);
    }
    parts.extend(layout.panels.iter().map(|panel| panel.room));
    for (index, &part) in parts.iter().enumerate() {
        let is_in_picture = part.min.cmpge(Vec2::ZERO).all() && part.max.cmple(layout.size).all();
        assert!(is_in_picture && part.size().min_element() > 10.0, "{case}: {part:?}");
        assert!(
            !parts[..index].iter().any(|&other| overlap(part, other)),
            "{case}: {part:?}"
        );
    }
}

#[test]
fn the_hud_fits_any_window_at_any_scale_and_no_two_parts_overlap() {
    for rules in Rules::presets() {
        for (mode, players) in [
            (Mode::Items, 2),
            (Mode::Sprint, 2),
            (Mode::Marathon, 1),
            (Mode::Sprint, 1),
        ] {
            let round = Match::new(rules.clone(), mode, 1, vec![Start::new(&rules); players]).unwrap();
            for camera in CameraMode::ALL {
                for (ui_scale, person) in [(0.6, 0), (1.0, players - 1), (1.25, 0)] {
                    let mut scene = scene(&round, camera, &[person]);
                    scene.style.ui_scale = ui_scale;
                    scene.has_card = camera == Focus && ui_scale == 1.0 && !rules.is_flat();
                    for size in SIZES {
                        let case = format!("{} {players} {camera:?} {ui_scale} {size:?}", rules.name());
                        assert_hud_fits(&layout(&scene, &round, size), scene.has_card, &case);
                    }
                }
            }
        }
    }
}

#[test]
fn the_hud_stands_still_and_no_orbit_or_zoom_puts_a_well_under_it() {
    for preset in ["modern", "deep", "pit"] {
        let round = round(preset, Kind::I);
        for camera in CameraMode::ALL {
            for size in SIZES {
                let mut scene = scene(&round, camera, &[0]);
                let hud = hud_of(&layout(&scene, &round, size));
                for step in 0..72 {
                    let pitch = [0.0, 32.0, 70.0, 90.0][step % 4];
                    let notches = [-100.0, 100.0, 0.0][step % 3];
                    let orbit = scene.orbit_mut(0);
                    orbit.set_angles(vec2(25.0 * step as f32, pitch));
                    orbit.zoom = 1.0;
                    orbit.zoom_in(notches);

                    let case = format!("{preset} {camera:?} {size:?} {:?}", scene.orbit(0));
                    let layout = layout(&scene, &round, size);
                    assert_eq!(hud_of(&layout), hud, "{case}");
                    for panel in &layout.panels {
                        assert!(!hud.iter().any(|&part| overlap(part, panel.well)), "{case}");
                        assert!(panel.well.max.y <= layout.size.y, "{case}");
                        assert!(panel.well.min.y >= 0.0 || notches > 0.0, "{case}");
                    }
                    let [left, right] = [0, 1].map(|player| layout.panels[player].well);
                    assert!(camera == Arena || !overlap(left, right) || notches > 0.0, "{case}");
                }
            }
        }
    }
}

#[test]
fn hold_is_left_of_a_well_and_next_is_right_of_it_and_a_well_alone_is_in_the_middle() {
    for preset in ["modern", "deep"] {
        let rules = Rules::preset(preset).unwrap();
        for players in [1, 2] {
            let round = Match::new(rules.clone(), Mode::Marathon, 1, vec![Start::new(&rules); players]).unwrap();
            for camera in CameraMode::ALL {
                for size in SIZES {
                    let case = format!("{preset} {players} {camera:?} {size:?}");
                    let layout = layout(&scene(&round, camera, &[players - 1]), &round, size);
                    for panel in layout.panels.iter().filter(|panel| panel.form != Form::Rival) {
                        let hold = panel.hold.unwrap();
                        let next = panel.previews[0];
                        assert!(hold.max.x < next.min.x && hold.min.y == next.min.y, "{case}");
                        assert!(panel.rates.is_some(), "{case}");
                        let is_flanked = hold.max.x < panel.well.min.x && panel.well.max.x < next.min.x;
                        assert!(is_flanked || (camera == Arena && players == 2), "{case}");
                    }
                    let off_centre = (layout.panels[0].room.centre().x - layout.size.x / 2.0).abs();
                    assert!(players == 2 || off_centre < 0.01, "{case}");
                }
            }
        }
    }
}

#[test]
fn at_the_table_the_wells_are_of_one_size_and_the_panels_line_up() {
    let round = round("pit", Kind::T);
    let mut scene = scene(&round, Table, &[0, 1]);
    for yaw in [22.0, 112.0, 202.0, 270.0] {
        scene.orbit_mut(0).set_angles(vec2(yaw, 32.0));
        let layout = layout(&scene, &round, SIZE);
        let [left, right] = [0, 1].map(|player| outline_px(&scene, &layout, player));
        assert!(left.size().distance(right.size()) < 0.1 && (left.min.y - right.min.y).abs() < 0.1);
        assert_eq!(layout.panels[0].heading.min.y, layout.panels[1].heading.min.y);
    }
}

#[test]
fn in_focus_my_well_has_85_percent_of_the_height_on_my_own_side() {
    for preset in ["deep", "pit"] {
        let round = round(preset, Kind::T);
        for me in [0, 1] {
            let scene = scene(&round, Focus, &[me]);
            let layout = layout(&scene, &round, SIZE);
            let [own, rival] = [me, 1 - me].map(|player| outline_px(&scene, &layout, player));
            assert!(own.size().y >= 0.85 * 720.0, "{preset}: {own:?}");
            assert!(rival.size().y < 0.6 * own.size().y, "{preset}");
            assert_eq!(own.min.x < rival.min.x, me == 0);

            // The smallest cube is the one in the far corner of the floor.
            let corner = scene.geometry(me).origin;
            let camera = &layout.panels[me].camera;
            let across = camera.view_from_world().inverse().transform_vector3(Vec3::X);
            let edge = project(camera, corner + across) - project(camera, corner);
            assert!(edge.length() >= 22.0, "{preset}: {edge}");
        }
    }
}

#[test]
fn from_the_top_the_well_is_square_to_the_keys_and_fills_the_height() {
    for preset in ["deep", "pit"] {
        let round = round(preset, Kind::T);
        let scene = scene(&round, Top, &[0]);
        let layout = layout(&scene, &round, SIZE);
        assert!(outline_px(&scene, &layout, 0).size().y >= 0.85 * 720.0, "{preset}");
        let camera = &layout.panels[0].camera;
        let from = scene.geometry(0).origin;
        let direction = |step| (project(camera, from + step) - project(camera, from)).normalize();
        assert!(direction(Vec3::X).distance(Vec2::X) < 0.001 && direction(Vec3::Z).distance(Vec2::Y) < 0.001);
    }
}

#[test]
fn from_the_front_columns_are_upright_until_a_drag_and_again_after_home() {
    let round = round("modern", Kind::T);
    let mut scene = scene(&round, Front, &[0]);
    let lean_px = |scene: &Scene| {
        let camera = layout(scene, &round, SIZE).panels[1].camera;
        let foot = scene.geometry(1).origin;
        (project(&camera, foot + 20.0 * Vec3::Y) - project(&camera, foot))
            .x
            .abs()
    };
    assert!(lean_px(&scene) < 0.01);
    scene.orbit_mut(0).drag(vec2(10.0, 30.0));
    assert!(lean_px(&scene) > 5.0);
    scene.reset_cameras();
    scene.advance_cameras(1.0);
    assert!(lean_px(&scene) < 0.01);
}

#[test]
fn an_attack_flies_to_where_the_rivals_meter_is_seen() {
    let round = round("deep", Kind::T);
    let scene = scene(&round, Focus, &[0]);
    let (_, cameras) = scene.frame_wells(&round, SIZE, Framing::Hud);
    for (player, rival) in [(0, 1), (1, 0)] {
        let aimed_at = project(&cameras[player], scene.rival_meter(player, &cameras));
        let meter = project(&cameras[rival], scene.geometry(rival).meter_at(0.6));
        assert!(aimed_at.distance(meter) < 0.5);
    }
}
