//! The course's small programs and the inspector, in real windows.

use std::path::Path;
use std::process::{Command, Stdio};

use image::RgbImage;

use crate::desktop::Desktop;
use crate::refusals::assert_refused;
use crate::render::vivid;
use crate::sandbox::{Running, Sandbox, wait_until};

/// `cargo test` builds the examples beside the program.
fn start_example(desktop: &Desktop, name: &str) -> Running {
    let mut command = Command::new(
        Path::new(env!("CARGO_BIN_EXE_twinwell"))
            .with_file_name("examples")
            .join(name),
    );
    command
        .env("DISPLAY", &desktop.display)
        .env_remove("WAYLAND_DISPLAY")
        .env("WINIT_X11_SCALE_FACTOR", "1");
    let process = Running(command.stderr(Stdio::null()).spawn().expect("the examples are built"));
    desktop.focus_window(process.0.id());
    process
}

fn close(desktop: &Desktop, mut example: Running) {
    desktop.xdotool("keyup space key alt+F4");
    assert_eq!(example.exit_code(), Some(0));
}

/// The pixels that are not background, and their mean x.
fn drawn(picture: &RgbImage) -> (u32, u32) {
    let lit = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0.iter().any(|&channel| channel > 30));
    let (count, sum) = lit.fold((0, 0), |(count, sum), (x, ..)| (count + 1, sum + x));
    (count, sum / count.max(1))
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

    // The first view's neighbour is `normals`, in which a face toward +z is pale blue.
    let is_blue = || {
        desktop
            .screenshot(900, 720)
            .get_pixel(450, 500)
            .0
            .iter()
            .zip([128, 128, 255])
            .all(|(got, wanted)| got.abs_diff(wanted) < 2)
    };
    desktop.xdotool("mousemove 1020 76 click 1");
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
    assert!(
        draw("--view depth")
            .pixels()
            .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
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
    sandbox.write("glsl/sky.frag", "void main() {\r\n  oops;\r\n}");
    assert_refused(&mut sandbox.command("render -o a.png --shaders glsl"), 1, "sky.frag:2:");
}
