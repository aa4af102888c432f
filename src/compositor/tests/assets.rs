//! A student's shaders and textures take over if they work, and are named if they do not.

use twinwell_render::{Quality, StrategyName};

use super::{Rig, SIZE, differing_pixels, two_stacks};
use crate::compositor::Assets;

fn edited(name: &str, from: &str, to: &str) -> Assets {
    let mut assets = Assets::default();
    let text = assets.shaders.get(name).unwrap();
    assert!(text.contains(from), "{name} lacks {from}");
    assets.shaders.insert(name, text.replace(from, to));
    assets
}

/// Assets with a mistake on the line that has this text, and the place that the error must name.
fn broken_at(name: &str, text: &str) -> (Assets, String) {
    let assets = edited(name, text, &format!("{text} nothing +"));
    let line = 1 + assets
        .shaders
        .get(name)
        .unwrap()
        .lines()
        .position(|line| line.contains(text))
        .unwrap();
    (assets, format!("\n{name}:{line}: "))
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_broken_shader_or_texture_is_named_and_the_last_good_one_draws_on() {
    let player = two_stacks();
    let mut rig = Rig::new(StrategyName::Cubes, Quality::Low);
    let built_in = rig.picture(&player);
    rig.compositor
        .offer(Ok(edited("colour.glsl", "sqrt(light)", "light.bgr")));
    let good = rig.picture(&player);
    assert!(differing_pixels(&good, &built_in) > 1000);

    let broken = [
        broken_at("shade.glsl", "float diffuse ="),
        // Only a strategy uses this one, and its program is built in the middle of a frame.
        broken_at("instanced.vert", "vec3 cell ="),
        (
            edited("sky.vert", "u_left_tint", "u_left"),
            "declares no uniform u_left_tint".into(),
        ),
        (
            Assets {
                tiles_png: [1, 2, 3].into(),
                ..Assets::default()
            },
            "cubes.png cannot be used".into(),
        ),
    ];
    for (assets, message) in broken {
        rig.compositor.offer(Ok(assets));
        assert!(differing_pixels(&rig.picture(&player), &good) < 20);
        let error = rig.compositor.error().unwrap();
        assert!(error.contains(&message), "{error}");
    }

    rig.compositor.offer(Ok(Assets::default()));
    assert!(differing_pixels(&rig.picture(&player), &built_in) < 20);
    assert_eq!(rig.compositor.error(), None);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_shader_that_fails_only_in_a_later_frame_gives_way_to_the_built_in_one() {
    let player = two_stacks();
    let mut rig = Rig::new(StrategyName::Cubes, Quality::Low);
    let dimmed = |rig: &mut Rig| {
        let mut frame = player.frame(&mut rig.ui, SIZE);
        frame.scene.dim = 0.5;
        rig.picture_of(frame)
    };
    let built_in = dimmed(&mut rig);
    rig.compositor.offer(Ok(edited("dim.frag", "u_amount", "u_much")));
    assert!(
        differing_pixels(&rig.picture(&player), &built_in) > 50_000,
        "dimming shows"
    );
    assert_eq!(rig.compositor.error(), None);

    assert!(differing_pixels(&dimmed(&mut rig), &built_in) < 20);
    assert!(rig.compositor.error().unwrap().contains("declares no uniform u_amount"));
}

#[cfg(feature = "three-d")]
#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn three_d_names_a_broken_shader_as_the_other_strategies_do() {
    let mut rig = Rig::new(StrategyName::ThreeD, Quality::Low);
    let (assets, message) = broken_at("three_d.frag", "vec3 stored =");
    rig.compositor.offer(Ok(assets));
    rig.picture(&two_stacks());
    assert!(rig.compositor.error().unwrap().contains(&message));
}
