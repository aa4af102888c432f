//! The game's picture is right under every strategy, tier and kind of context.

use glam::{Vec3, vec2, vec3};
use image::RgbImage;
use twinwell_gl::Target;
use twinwell_render::{Quality, RenderSettings, StrategyName};

use super::{Rig, SIZE, differing_pixels, replay_player};
use crate::client::DEFAULT_STRATEGY;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::project;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hue {
    Red,
    Green,
    Blue,
}

/// The hue of the pixel at which the first view shows this point; `None` unless one channel is bright and leads clearly.
fn hue_at(picture: &RgbImage, player: &ReplayPlayer, point: Vec3) -> Option<Hue> {
    let (scene, _) = player.scene.compose(player.state(), SIZE, player.framing);
    let at = project(&scene.views[0].camera, point);
    let [red, green, blue] = picture.get_pixel(at.x as u32, at.y as u32).0.map(u32::from);
    let leads = |channel: u32, others: [u32; 2]| channel > 80 && others.iter().all(|other| 4 * other < 3 * channel);
    let hues = [
        (Hue::Red, leads(red, [green, blue])),
        (Hue::Green, leads(green, [red, blue])),
        (Hue::Blue, leads(blue, [red, green])),
    ];
    hues.into_iter().find(|&(_, leads)| leads).map(|(hue, _)| hue)
}

/// The pixels in which a channel differs by more than another tier's light would make it, but for its highlights.
fn very_different_pixels(picture: &RgbImage, other: &RgbImage) -> usize {
    let pairs = picture.pixels().zip(other.pixels());
    pairs
        .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 100))
        .count()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn depth_is_right_from_the_front_the_back_and_both_sides() {
    let wall = |letter: &str| format!(r#"{{"board": {:?}}}"#, vec![letter.repeat(10); 14]);
    let mut player = replay_player("modern", &format!("[{}, {}]", wall("Z"), wall("S")));
    // The wells reach from x = -12 to -2 and from 2 to 12. From the side, the nearer hides the other.
    let sights = [
        (0.0, [-6.5, 0.5], Hue::Red),
        (180.0, [-6.5, -0.5], Hue::Red),
        (180.0, [6.5, -0.5], Hue::Green),
        (80.0, [11.5, 0.5], Hue::Green),
        (260.0, [-11.5, -0.5], Hue::Red),
        (90.0, [-2.0, 0.0], Hue::Green),
        (270.0, [2.0, 0.0], Hue::Red),
    ];
    let mut rig = Rig::new(DEFAULT_STRATEGY, Quality::Low);
    for strategy in StrategyName::available() {
        rig.compositor.settings.strategy = strategy;
        for (yaw, [x, z], hue) in sights {
            player.scene.orbit_mut(0).set_angles(vec2(yaw, 10.0));
            assert_eq!(
                hue_at(&rig.picture(&player), &player, vec3(x, 7.5, z)),
                Some(hue),
                "{strategy} from {yaw}"
            );
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_strategy_sorts_a_piece_inside_the_stack_as_cubes_does() {
    // The piece has dropped down a shaft that is open to the front, beside a tower that hides part of it.
    let board = ["#..#/#..#/#..#/#.##"; 5];
    let players = format!(
        r#"[{{"board": {board:?}, "queue": "O", "handling": {{"soft_drop_factor": 0}}, "inputs": [[10, "soft_drop"]]}}]"#
    );
    let mut player = replay_player("deep", &players);
    player.seek(300);
    let mut rig = Rig::new(StrategyName::Cubes, Quality::Low);
    let mut pictures_by = |strategy| {
        rig.compositor.settings.strategy = strategy;
        [vec2(0.0, 20.0), vec2(170.0, 35.0), vec2(60.0, 89.0)].map(|angles| {
            player.scene.orbit_mut(0).set_angles(angles);
            rig.picture(&player)
        })
    };
    let baselines = pictures_by(StrategyName::Cubes);
    for strategy in StrategyName::available() {
        for (picture, baseline) in pictures_by(strategy).iter().zip(&baselines) {
            let differing = differing_pixels(picture, baseline);
            assert!(differing <= 40, "{strategy}: {differing}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_tier_draws_the_same_scene_whole_or_split() {
    let mut player = replay_player(
        "deep",
        r#####"[{"board": ["####/####/####/###.", "####/####/#.##/####"]}, {}]"#####,
    );
    let on_lowest_layer = vec3(-5.5, 0.5, 2.0);
    let mut rig = Rig::new(StrategyName::Ray, Quality::Low);
    let black = RgbImage::new(SIZE[0], SIZE[1]);
    for split in [false, true] {
        player.scene.set_split(split);
        let pictures = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
            rig.compositor.settings = RenderSettings::new(StrategyName::Ray, quality);
            rig.picture(&player)
        });
        for (tier, picture) in pictures.iter().enumerate() {
            assert_eq!(
                hue_at(picture, &player, on_lowest_layer),
                Some(Hue::Blue),
                "tier {tier}, split {split}"
            );
            let counts = [
                very_different_pixels(picture, &pictures[0]),
                very_different_pixels(picture, &black),
            ];
            assert!(
                counts[0] < counts[1] / 20 && counts[1] > 5000,
                "tier {tier}, split {split}: {counts:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_tier_fills_a_tiny_picture() {
    let mut player = replay_player("deep", "[{}, {}]");
    player.scene.set_split(true);
    let mut rig = Rig::new(StrategyName::Ray, Quality::Low);
    for &quality in Quality::ALL {
        rig.compositor.settings = RenderSettings::new(StrategyName::Ray, quality);
        for size in [[1, 1], [2, 700], [700, 3]] {
            rig.target = Target::offscreen(&rig.gl, size, 0).unwrap();
            rig.target.clear(Some([0.0, 1.0, 0.0]));
            assert!(
                rig.picture(&player).pixels().all(|pixel| pixel.0 != [0, 255, 0]),
                "{quality} {size:?}"
            );
            assert_eq!(rig.compositor.error(), None);
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_kept_backdrop_gives_the_picture_that_a_drawn_one_does_with_fewer_triangles() {
    // The garbage is half way up through the floor.
    let mut player = replay_player("duel", r#"[{"garbage": [[100, 6]]}, {}]"#);
    player.seek(130);
    let mut rig = Rig::new(DEFAULT_STRATEGY, Quality::Low);
    for split in [false, true] {
        player.scene.set_split(split);
        player.scene.orbit_mut(0).drag(vec2(30.0, 10.0));
        let mut draw = || {
            let before = rig.gl.counters().triangles;
            let picture = rig.picture(&player);
            (picture, rig.gl.counters().triangles - before)
        };
        let (drawn, drawn_triangles) = draw();
        let (newly_kept, _) = draw();
        let (kept, kept_triangles) = draw();
        assert!(differing_pixels(&newly_kept, &drawn) < 10 && kept == newly_kept);
        assert!(kept_triangles < drawn_triangles);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn opengl_es_draws_the_game_as_desktop_opengl_does() {
    use twinwell_gl::Gl;

    use crate::compositor::{Assets, Compositor};

    let player = super::two_stacks();
    for quality in [Quality::Low, Quality::High] {
        let desktop = Rig::new(DEFAULT_STRATEGY, quality).picture(&player);
        let gl = Gl::headless_es().unwrap();
        let mut rig = Rig {
            compositor: Compositor::new(&gl, RenderSettings::new(DEFAULT_STRATEGY, quality), Assets::default()),
            target: Target::offscreen(&gl, SIZE, 0).unwrap(),
            gl,
            ui: crate::client::ui_layer::UiLayer::new(),
        };
        // The last comes from the backdrop cache.
        for _ in 0..3 {
            let differing = differing_pixels(&rig.picture(&player), &desktop);
            assert!(differing < 100, "{quality}: {differing}");
        }
    }
}
