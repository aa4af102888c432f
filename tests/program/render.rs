//! `twinwell render`, with no display.

use image::RgbImage;

use crate::refusals::assert_refused;
use crate::sandbox::Sandbox;

/// How many pixels of the left and of the right half are a strong red (channel 0), green (1) or blue (2).
pub fn vivid(picture: &RgbImage, channel: usize) -> [usize; 2] {
    let mut counts = [0, 0];
    for (x, _, pixel) in picture.enumerate_pixels() {
        let leads = (0..3).all(|other| other == channel || pixel[other] < pixel[channel] / 2 + 10);
        if pixel[channel] > 150 && leads {
            let half = if x < picture.width() / 2 { 0 } else { 1 };
            counts[half] += 1;
        }
    }
    counts
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_replay_is_drawn_from_the_side_asked_for() {
    let sandbox = Sandbox::new();
    let players =
        ["ZZZZZZZZZ.", "SSSSSSSSS."].map(|row| serde_json::json!({ "board": vec![row; 10], "queue": "OOOOOO" }));
    sandbox.write(
        "walls.json",
        serde_json::json!({ "version": 1, "players": players }).to_string(),
    );
    for (yaw, red_side) in [(0, 0), (-180, 1)] {
        sandbox.run(&format!("render walls.json --yaw {yaw} --size 801x451 -o out.png"));
        let picture = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
        let red = vivid(&picture, 0);
        let green = vivid(&picture, 1);
        assert_eq!(picture.dimensions(), (801, 451));
        assert!(
            red[red_side] > 3000 && red[1 - red_side] < 200 && green[1 - red_side] > 3000 && green[red_side] < 200,
            "{red:?} {green:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn with_no_file_it_draws_the_same_bot_match_every_time() {
    let sandbox = Sandbox::new();
    let draw = |flags: &str| {
        assert_eq!(
            sandbox.run(&format!("render --size 320x180 -o out.png {flags}")),
            "out.png\n"
        );
        std::fs::read(sandbox.path("out.png")).unwrap()
    };
    assert_eq!(draw(""), draw(""));
    assert_ne!(draw(""), draw("--at 30000"));
}

#[test]
#[ignore = "needs Mesa's OpenGL; scripts/test runs it"]
fn an_old_driver_is_refused_with_the_cure() {
    let sandbox = Sandbox::new();
    assert_refused(
        sandbox
            .command("render -o out.png")
            .env("MESA_GL_VERSION_OVERRIDE", "2.1"),
        1,
        "OpenGL 3.3 is not available",
    );
    assert!(!sandbox.path("out.png").exists());
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_gif_plays_to_the_picture_that_a_png_shows() {
    let sandbox = Sandbox::new();
    // A PNG has every cube in its true cell, so the GIF ends at a moment when both stacks are at rest.
    sandbox.run("render --at 20200 --seconds 2 --size 320x180 --quality low -o out.gif");
    sandbox.run("render --at 22160 --size 320x180 --quality low -o last.png");
    let mut decoder = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(sandbox.path("out.gif")).unwrap())
        .unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let mut shown = vec![0; 320 * 180];
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &new) in frame.buffer.iter().enumerate() {
            if Some(new) != frame.transparent {
                shown[(top + at / width) * 320 + left + at % width] = new;
            }
        }
        frames += 1;
    }
    let last = image::open(sandbox.path("last.png")).unwrap().into_rgb8();
    let is_far = |(index, pixel): &(&u8, &image::Rgb<u8>)| {
        (0..3).any(|channel| palette[3 * usize::from(**index) + channel].abs_diff(pixel[channel]) > 48)
    };
    assert_eq!(frames, 50);
    let far = shown.iter().zip(last.pixels()).filter(is_far).count();
    assert!(far < 100, "{far}");
}
