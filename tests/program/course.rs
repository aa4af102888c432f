//! The examples, the inspector and a student's own files, used as a student would use them.

use std::path::Path;
use std::process::{Command, Stdio};

use image::{Rgb, RgbImage};

use crate::desktop::Desktop;
use crate::refusals::assert_refused;
use crate::render::vivid;
use crate::sandbox::{Running, Sandbox, wait_until};

/// `cargo test` builds the examples beside the program.
fn example(name: &str) -> Command {
    let folder = Path::new(env!("CARGO_BIN_EXE_twinwell")).with_file_name("examples");
    Command::new(folder.join(name))
}

fn start_example(desktop: &Desktop, name: &str) -> Running {
    let mut command = example(name);
    command
        .env("DISPLAY", &desktop.display)
        .env_remove("WAYLAND_DISPLAY")
        .env("WINIT_X11_SCALE_FACTOR", "1");
    let process = Running(command.stderr(Stdio::null()).spawn().expect("the examples are built"));
    desktop.focus_window(process.0.id());
    process
}

fn close(desktop: &Desktop, mut example: Running) {
    desktop.close_window(&desktop.xdotool("keyup space getactivewindow"));
    assert_eq!(example.exit_code(), Some(0));
}

/// The pixels that are not background, and their mean x.
fn drawn(picture: &RgbImage) -> (u32, u32) {
    let mut count = 0;
    let mut sum_of_x = 0;
    for (x, _, pixel) in picture.enumerate_pixels() {
        if pixel.0.iter().any(|&channel| channel > 30) {
            count += 1;
            sum_of_x += x;
        }
    }
    (count, sum_of_x / count.max(1))
}

/// The bright pixels in which one channel is well ahead of the other two.
fn led_by(picture: &RgbImage, channel: usize) -> usize {
    let leads = |pixel: &&Rgb<u8>| {
        let is_ahead = |other| other == channel || pixel[channel].saturating_sub(pixel[other]) > 30;
        pixel[channel] > 120 && (0..3).all(is_ahead)
    };
    picture.pixels().filter(leads).count()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn each_example_draws_its_picture_and_makes_its_mistake_on_demand() {
    let desktop = Desktop::new();
    let picture = || desktop.screenshot(640, 400);

    let example = start_example(&desktop, "one_cube");
    wait_until("one cube shows", || (15_000..32_000).contains(&drawn(&picture()).0));
    desktop.xdotool("keydown space");
    wait_until("it smears", || drawn(&picture()).0 > 45_000);
    close(&desktop, example);

    let example = start_example(&desktop, "lit_cube");
    wait_until("an orange cube is in the middle", || {
        matches!(drawn(&picture()), (25_000..60_000, 300..340))
    });
    let first = picture();
    desktop.xdotool("mousemove 300 200 mousedown 1 mousemove 330 200 mousemove 360 200 mouseup 1");
    wait_until("it has turned", || picture() != first);
    desktop.xdotool("keydown space");
    wait_until("it is off to the left", || drawn(&picture()).1 < 240);
    close(&desktop, example);

    let example = start_example(&desktop, "instanced_well");
    wait_until("a stack shows", || drawn(&picture()).0 > 25_000);
    let first = picture();
    wait_until("it grows", || picture() != first);
    desktop.xdotool("keydown space sleep 0.5");
    let stale = picture();
    desktop.xdotool("sleep 1");
    assert!(picture() == stale);
    close(&desktop, example);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn the_knot_orbits_in_a_window_and_follows_the_wheel() {
    let desktop = Desktop::new();
    let picture = || desktop.screenshot(960, 600);
    let example = start_example(&desktop, "knot");
    wait_until("a knot of many colours shows", || {
        let picture = picture();
        drawn(&picture).0 > 80_000 && (0..3).all(|channel| led_by(&picture, channel) > 2000)
    });
    let first = picture();
    wait_until("it has turned", || picture() != first);
    desktop.xdotool("mousemove 400 300 click --repeat 10 --delay 10 5");
    wait_until("it is further off", || (1000..40_000).contains(&drawn(&picture()).0));
    close(&desktop, example);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_island_is_drawn_to_a_png_with_no_display() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("island.png");
    let output = example("island")
        .arg(&path)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");

    let picture = image::open(path).unwrap().into_rgb8();
    let count = |is_it: fn([u8; 3]) -> bool| picture.pixels().filter(|pixel| is_it(pixel.0)).count();
    let sea = count(|[red, green, blue]| red < 80 && green > 110 && blue > 170);
    let grass = count(|[red, green, blue]| (90..130).contains(&red) && green > 150 && blue < 100);
    let trees = count(|[red, green, blue]| red < 45 && green > 60 && blue < green);
    assert!(sea > 50_000 && grass > 3000 && trees > 1000, "{sea} {grass} {trees}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn the_inspector_is_worked_by_the_mouse_and_a_saved_shader_takes_over_unless_it_is_broken() {
    let desktop = Desktop::new();
    let wall = serde_json::json!({ "version": 1, "players": [{ "board": vec!["ZZZZZZZZZ."; 12], "queue": "OOOOOO" }] });
    desktop.sandbox.write("wall.json", wall.to_string());
    desktop.sandbox.write("mine/readme.txt", "");
    let game = desktop.start("replay wall.json --shaders mine");
    let count = |channel| vivid(&desktop.screenshot(900, 720), channel).iter().sum::<usize>();
    game.expect("the replay");
    desktop.xdotool("key F5");
    game.expect("the inspector");
    wait_until("the wall is red", || count(0) > 30_000);

    let colour = include_str!("../../crates/render/shaders/colour.glsl");
    desktop
        .sandbox
        .write("mine/colour.glsl", colour.replace("sqrt(light)", "sqrt(light.grb)"));
    wait_until("the wall is green", || count(1) > 30_000);
    desktop
        .sandbox
        .write("mine/colour.glsl", format!("\n\nnonsense here;\n{colour}"));
    game.expect_warning("colour.glsl:3: ");
    assert!(count(1) > 30_000);

    // In the view of normals, a face toward +z is pale blue.
    let is_blue = || {
        let [red, green, blue] = desktop.screenshot(900, 720).get_pixel(450, 500).0;
        red.abs_diff(128) < 2 && green.abs_diff(128) < 2 && blue > 253
    };
    game.click("normals", 0.5);
    wait_until("the normals show", is_blue);
    desktop.xdotool("key F5");
    game.expect("the replay");
    wait_until("the game's own picture is back", || count(1) > 30_000);
    game.close();
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn render_takes_a_view_and_a_students_files() {
    let sandbox = Sandbox::new();
    let draw = |flags: &str| {
        sandbox.run(&format!(
            "render --size 320x180 --quality low --no-hud -o out.png {flags}"
        ));
        image::open(sandbox.path("out.png")).unwrap().into_rgb8()
    };
    let depth = draw("--view depth");
    assert!(depth.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    assert!(
        depth.pixels().filter(|pixel| pixel[0] > 30).count() > 5000,
        "it is grey, and not black"
    );
    let usual = draw("");
    assert!(draw("--shaders glsl --textures pictures") == usual && sandbox.path("glsl/shade.glsl").exists());
    image::RgbaImage::from_pixel(8, 8, [128, 128, 60, 0].into())
        .save(sandbox.path("pictures/cubes.png"))
        .unwrap();
    assert!(draw("--textures pictures") != usual);
    image::RgbaImage::new(8, 9)
        .save(sandbox.path("pictures/cubes.png"))
        .unwrap();
    assert_refused(
        &mut sandbox.command("render -o a.png --textures pictures"),
        1,
        "it is 8 x 9; use a column",
    );
    // Only a strategy uses this one, so it fails in the middle of the first frame.
    sandbox.write("glsl/exposed.vert", "oops");
    assert_refused(
        &mut sandbox.command("render -o a.png --shaders glsl"),
        1,
        "exposed.vert",
    );
    sandbox.write("glsl/sky.frag", "void main() {\r\n  oops;\r\n}");
    assert_refused(&mut sandbox.command("render -o a.png --shaders glsl"), 1, "sky.frag:2:");
}
