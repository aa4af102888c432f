//! The inspector, worked through its widgets. The tests that need pixels draw on a real OpenGL driver.

use egui::accesskit::Role;
use egui::{Modifiers, pos2};
use glam::vec2;
use image::RgbImage;
use twinwell_game::input::{Button, KeyCode};
use twinwell_game::{Replay, Seat, Settings, Setup};
use twinwell_rules::{Mode, Rules};

use super::*;
use crate::client::tests::{Device, Player};
use crate::client::{InputEvent, Opening, UserEvent, WindowSize};
use crate::compositor::{Assets, Compositor};
use twinwell_gl::{Gl, Target};
use twinwell_render::StrategyName;
use twinwell_render::{DebugView, Fault, Feature, Quality};

const SIZE: [u32; 2] = [640, 360];

fn inspecting(rules: &str, players: &str) -> Player {
    let json = format!(r#"{{"version": 1, "rules": "{rules}", "seed": 1, "end_ms": 3000, "players": {players}}}"#);
    let replay = Replay::from_json(&json).unwrap();
    let mut player = Player::new(Device::Mouse, Settings::default(), Opening::Replay { replay, at_ms: 0 });
    player.tap(&[KeyCode::Space, KeyCode::F5]).frame();
    player
}

fn panel(player: &Player) -> &Panel {
    &player.client.inspector.as_ref().unwrap().panel
}

fn drag_camera(player: &mut Player, degrees: Vec2) {
    player.point_at(pos2(100.0, 100.0)).mouse_button(true);
    player
        .point_at(pos2(100.0 - 2.0 * degrees.x, 100.0 + 2.0 * degrees.y))
        .mouse_button(false);
}

/// Stands in for the render thread.
struct Painter {
    compositor: Compositor,
    target: Target,
    gl: Gl,
}

impl Painter {
    fn new(player: &mut Player) -> Self {
        let gl = Gl::headless().unwrap();
        let settings = RenderSettings::new(StrategyName::Cubes, Quality::Low);
        player.send(InputEvent::Resized(WindowSize {
            pixels: SIZE,
            scale_factor: 1.0,
        }));
        Self {
            compositor: Compositor::new(&gl, settings, Assets::default()),
            target: Target::offscreen(&gl, SIZE, 0).unwrap(),
            gl,
        }
    }

    /// The scene alone, without the HUD or the panel.
    fn draw(&mut self, player: &mut Player) -> RgbImage {
        let mut request = player.frame();
        request.frame.ui.clear();
        let report = self.compositor.fulfil(&self.target, &mut request).unwrap();
        self.gl.check().unwrap();
        assert_eq!(report.error, None);
        player.hear(UserEvent::Drawn(report));
        self.target.read().unwrap()
    }
}

#[test]
fn each_chip_changes_just_its_own_setting_and_reset_undoes_them() {
    let mut player = inspecting("deep", "[{}]");
    let usual = player.frame().settings;
    let mut expected = usual.clone();
    for &view in DebugView::ALL.iter().rev() {
        expected.view = view;
        assert_eq!(player.click(view.name()).frame().settings, expected);
    }
    for &feature in Feature::ALL {
        assert_ne!(
            player.click(feature.name()).frame().settings.has(feature),
            usual.has(feature)
        );
        assert_eq!(player.click(feature.name()).frame().settings, usual);
    }
    for strategy in StrategyName::available() {
        expected.strategy = strategy;
        assert_eq!(player.click(&strategy.to_string()).frame().settings, expected);
    }
    for &fault in Fault::ALL {
        expected.fault = Some(fault);
        assert_eq!(player.click(fault.name()).frame().settings, expected);
    }
    assert_eq!(player.click("reset").frame().settings, usual);
    assert_eq!(
        player.scene().orbit(0).angles(),
        vec2(22.0, 32.0),
        "no click reached the scene"
    );
}

#[test]
fn a_slider_is_dragged_or_typed_into_and_typing_does_not_reach_the_game() {
    let mut player = inspecting("deep", "[{}]");
    let field_of_view = |player: &mut Player| {
        player.frame().frame.scene.views[0]
            .camera
            .projection()
            .field_of_view_degrees
    };
    let first = |player: &mut Player, role| {
        let widgets = player.widgets().into_iter().filter(|widget| widget.node.role() == role);
        widgets
            .map(|widget| widget.place)
            .min_by(|a, b| a.top().total_cmp(&b.top()))
            .unwrap()
    };
    assert_eq!(field_of_view(player.click("camera")), 45.0);
    let track = first(&mut player, Role::Slider);
    player
        .point_at(track.center())
        .mouse_button(true)
        .point_at(pos2(10.0, 400.0))
        .mouse_button(false);
    assert_eq!(field_of_view(&mut player), 10.0);

    let value = first(&mut player, Role::SpinButton);
    player.click_at(value.center()).frame();
    player
        .edit_key(egui::Key::A, Modifiers::COMMAND)
        .type_text("22.5")
        .tap(&[KeyCode::Space, KeyCode::F5]);
    player.edit_key(egui::Key::Enter, Modifiers::NONE);
    assert_eq!((field_of_view(&mut player), player.round().time_ms()), (22.5, 0));
    assert_eq!(player.tap(&[KeyCode::F5]).showing(), "the replay");
}

#[test]
fn a_freeze_stops_the_round_and_trades_places_with_the_pause() {
    let mut player = Player::in_a_duel(Device::Mouse, Settings::default());
    let frozen_ms = player.wait(3100).tap(&[KeyCode::F5]).click("freeze").round().time_ms();
    player.tap(&[KeyCode::Space]).push(Button::Up).wait(1000);
    assert_eq!(
        (player.round().time_ms(), player.round().games()[0].pieces()),
        (frozen_ms, 0)
    );
    assert_eq!(player.tap(&[KeyCode::F5]).showing(), "the pause");
    assert_eq!(player.tap(&[KeyCode::F5]).wait(1000).showing(), "the inspector");
    assert_eq!(player.round().time_ms(), frozen_ms);
    assert!(player.click("freeze").wait(4000).round().time_ms() > frozen_ms);
}

#[test]
fn the_frustum_is_what_the_camera_sees() {
    let mut player = inspecting("deep", "[{}, {}]");
    let inside = player.click("camera").frame().frame.scene.views[0].camera;
    let outside = player.click("from outside").frame().frame.scene.views[0].camera;
    assert_eq!(panel(&player).camera, inside);
    let eye = outside.clip_from_world().project_point3(inside.eye());
    assert!(
        eye.abs().max_element() < 1.0,
        "the outside camera sees the game's eye, at {eye}"
    );
    for (distance, z) in [(inside.projection().near, -1.0), (inside.projection().far, 1.0)] {
        let corner = inside
            .clip_from_world()
            .project_point3(optics::section(&inside, distance)[2]);
        assert!(corner.distance(glam::vec3(1.0, 1.0, z)) < 0.001, "{corner}");
    }
}

/// In the normals view, the one place in the picture's lower half where faces toward +x, +y and +z meet.
fn where_three_faces_meet(picture: &RgbImage) -> Vec2 {
    let has_face = |x: u32, y: u32, axis: usize| {
        let wanted = [0, 1, 2].map(|channel| if channel == axis { 255 } else { 128 });
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| picture.get_pixel(x + right, y + down));
        block
            .iter()
            .any(|pixel| (0..3).all(|channel| pixel[channel].abs_diff(wanted[channel]) < 2))
    };
    for y in SIZE[1] / 2..SIZE[1] - 1 {
        for x in 0..SIZE[0] - 1 {
            if (0..3).all(|axis| has_face(x, y, axis)) {
                return vec2(x as f32 + 1.0, y as f32 + 1.0);
            }
        }
    }
    panic!("no three faces meet");
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_followed_corners_window_position_is_where_its_pixel_is_drawn() {
    let mut player = inspecting("deep", r#"[{"board": ["..../..../..T./....", "..../..../..../...."]}]"#);
    let mut painter = Painter::new(&mut player);
    drag_camera(&mut player, vec2(18.0, 3.0));
    player.click("normals");
    for (lens, field_of_view) in [
        ("perspective", 45.0),
        ("orthographic", 45.0),
        ("orthographic", 42.0),
        ("perspective", 42.0),
    ] {
        player.click("camera").click(lens);
        let inspector = player.client.inspector.as_mut().unwrap();
        inspector.panel.optics.field_of_view_degrees = Some(field_of_view);
        inspector.panel.followed = None;
        let drawn = where_three_faces_meet(&painter.draw(&mut player));

        painter.draw(player.click_at(pos2(drawn.x, drawn.y)));
        let panel = panel(&player);
        let followed = panel.followed.unwrap();
        let journey = panel.journey.as_ref().unwrap();
        assert_eq!(
            followed,
            Followed {
                well: 0,
                cell: [2, 1, 2],
                corner: 0b111
            }
        );
        assert_eq!(
            followed.instance_in(&panel.instance_bytes),
            Some((0, [2, 1, 2, 0, 40, 225, 215, 1]))
        );
        assert_eq!(journey.world.to_array(), [1.0, 2.0, 1.0]);
        let computed = vec2(journey.window.x, SIZE[1] as f32 - journey.window.y);
        assert!(drawn.distance(computed) < 1.2, "{lens}: {drawn} {journey:?}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_plot_has_an_upload_at_each_lock_and_only_stream_has_more() {
    let mut player = inspecting(
        "modern",
        r#"[{"inputs": [[250, "hard_drop"]]}, {"inputs": [[450, "hard_drop"]]}]"#,
    );
    let mut painter = Painter::new(&mut player);
    painter.draw(player.tap(&[KeyCode::Space]));
    let mut marks = |player: &mut Player| {
        let mut marks = Vec::new();
        for _ in 0..6 {
            painter.draw(player.wait(100));
            let sample = panel(player).costs.samples.back().unwrap();
            marks.push((u8::from(sample.has_lock), u8::from(sample.uploads_a_well)));
        }
        marks
    };
    assert_eq!(marks(&mut player), [(0, 0), (0, 0), (1, 1), (0, 0), (1, 1), (0, 0)]);
    let stacks = panel(&player)
        .costs
        .passes
        .iter()
        .find(|pass| pass.name == "stacks")
        .unwrap();
    assert_eq!(
        (stacks.draw_calls, stacks.triangles, stacks.upload_bytes),
        (2, 8 * 6, 0)
    );
    assert_eq!(marks(player.click("stream")), [(0, 1); 6]);
}

#[test]
fn the_view_keys_work_on_a_frozen_round() {
    let setup = Setup::new(
        Rules::preset("deep").unwrap(),
        Mode::Marathon,
        1,
        [Seat::Human, Seat::Empty],
    );
    let mut player = Player::new(Device::Mouse, Settings::default(), Opening::Match(setup));
    player
        .wait(3100)
        .tap(&[KeyCode::F5])
        .click("freeze")
        .tap(&[KeyCode::KeyY])
        .wait(1000);
    assert_eq!(player.scene().orbit(0).angles(), vec2(112.0, 32.0));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_followed_cube_is_outlined_in_every_view_of_the_scene() {
    let mut player = inspecting("deep", r#"[{"board": ["..../..../..T./....", "..../..../..../...."]}]"#);
    let mut painter = Painter::new(&mut player);
    let cube = Followed {
        well: 0,
        cell: [2, 1, 2],
        corner: 0,
    };
    for view in DebugView::ALL.iter().filter(|&&view| view != DebugView::ShadowMap) {
        player.click(view.name());
        let [plain, outlined] = [None, Some(cube)].map(|followed| {
            player.client.inspector.as_mut().unwrap().panel.followed = followed;
            painter.draw(&mut player)
        });
        let changed = plain.pixels().zip(outlined.pixels()).filter(|(a, b)| a != b).count();
        assert!((20..2000).contains(&changed), "{view:?}: {changed} pixels");
    }
}

#[test]
fn a_driver_with_no_wireframes_is_offered_every_view_but_that() {
    let mut player = inspecting("deep", "[{}]");
    player.tap(&[KeyCode::F5]).hear(UserEvent::GraphicsReady {
        quality: Quality::Low,
        has_wireframes: false,
    });
    player.tap(&[KeyCode::F5]).frame();
    for &view in DebugView::ALL {
        assert_eq!(player.sees(view.name()), view != DebugView::Wireframe, "{view:?}");
    }
}
