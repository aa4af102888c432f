//! The studio: its scenes, a student's files, blind faults and its window.

use std::collections::BTreeMap;

use image::RgbImage;

use crate::book::lessons_folder;
use crate::desktop::Desktop;
use crate::refusals::assert_refused;
use crate::sandbox::{Sandbox, wait_until};

const GREEN: &str = "out vec4 colour;\nvoid main() { colour = vec4(0, 1, 0, 1); }";

fn picture(sandbox: &Sandbox, call: &str) -> RgbImage {
    sandbox.run(&format!("course {call} -o out.png"));
    image::open(sandbox.path("out.png")).unwrap().into_rgb8()
}

fn differing(a: &RgbImage, b: &RgbImage) -> usize {
    let pairs = a.pixels().zip(b.pixels());
    pairs
        .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12))
        .count()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_scene_looks_as_its_lesson_shows_it() {
    let sandbox = Sandbox::new();
    for scene in sandbox.json("course list --json")["scenes"].as_array().unwrap() {
        let name = scene["name"].as_str().unwrap();
        let shown = image::open(lessons_folder().join(format!("pictures/{name}.png")))
            .unwrap()
            .into_rgb8();
        let count = differing(&picture(&sandbox, &format!("open {name}")), &shown);
        // These are pictures of rounding, which differs from one processor to another.
        let is_chaotic = ["camera-z-fighting", "shadows-acne", "measuring-heavy"].contains(&name);
        assert!(
            count < if is_chaotic { 60_000 } else { 700 },
            "{name} differs in {count} pixels; scripts/pictures renews it"
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_students_shader_gets_the_time_and_the_pointer_and_each_slip_is_reported() {
    let sandbox = Sandbox::new();
    let open = "open glsl-uv --shaders mine --size 100x100";
    sandbox.write(
        "mine/scene.frag",
        "#version 330 core\nuniform float u_seconds; uniform vec2 u_pointer_px; out vec4 colour;
        void main() { colour = vec4(vec3(u_seconds, u_pointer_px) / 255.0, 1.0); }",
    );
    let drawn = picture(&sandbox, &format!("{open} --set seconds=7 pointer=[0.2,0.9]"));
    assert_eq!(drawn[(50, 50)].0, [7, 20, 90]);

    sandbox.write("mine/post.frag.txt", GREEN);
    let (_, warnings) = sandbox.run_with_warnings(&format!("course {open} -o out.png"));
    assert!(
        warnings.contains("post.frag.txt is not used; did you mean post.frag?"),
        "{warnings}"
    );
    for (shader, said) in [
        (
            "uniform float u_second; out vec4 c; void main() { c = vec4(u_second); }",
            "nothing sets the uniform u_second; did you mean u_seconds?",
        ),
        (
            "uniform vec3 u_knob; out vec4 c; void main() { c = u_knob.xyzz; }",
            "u_knob",
        ),
        ("#version 330\nvoid main() {\n oops; }", "scene.frag:3:"),
    ] {
        sandbox.write("mine/scene.frag", shader);
        assert_refused(&mut sandbox.command(&format!("course {open} -o out.png")), 1, said);
    }
}

#[test]
fn a_wrong_name_or_value_is_refused_with_advice() {
    let sandbox = Sandbox::new();
    for (call, said) in [
        ("open ligth", "did you mean light?"),
        ("open light-difuse", "did you mean light-diffuse?"),
        ("open light --set yawn=3", "did you mean yaw?"),
        ("open light --set pitch=90", "pitch is 90; use -89 to 89"),
        ("open light --set pixel_size=0", "use 1 to 32"),
        ("open light --set view=x-ray", "view cannot be"),
        ("open light -o a.jpg", "should end in .png"),
        ("start lamps here", "did you mean lamp?"),
        ("diagnose 1 --answer acne", "shadow-acne"),
    ] {
        assert_refused(&mut sandbox.command(&format!("course {call}")), 2, said);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_blind_fault_shows_and_only_its_own_name_is_right() {
    let sandbox = Sandbox::new();
    let refusal = sandbox.command("course diagnose 1 --answer ?").output().unwrap().stderr;
    let refusal = String::from_utf8(refusal).unwrap();
    let names: Vec<&str> = refusal.trim().rsplit("one of ").next().unwrap().split(", ").collect();
    assert_eq!(names.len(), 12);

    let mut seeds = BTreeMap::new();
    for seed in 1..200 {
        let is_right = |name: &&&str| {
            sandbox
                .run(&format!("course diagnose {seed} --answer {name}"))
                .starts_with("Right")
        };
        let right: Vec<&&str> = names.iter().filter(is_right).collect();
        assert_eq!(right.len(), 1);
        seeds.insert(*right[0], seed);
        if seeds.len() == names.len() {
            break;
        }
    }
    assert_eq!(seeds.len(), names.len());

    let mut seen = vec![picture(&sandbox, "open debugging-healthy")];
    for (name, seed) in seeds {
        let faulty = picture(&sandbox, &format!("diagnose {seed}"));
        let least = seen.iter().map(|other| differing(other, &faulty)).min().unwrap();
        assert!(
            least > 400,
            "{name} differs from another picture in only {least} pixels"
        );
        seen.push(faulty);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn in_the_window_the_light_is_dragged_and_a_saved_shader_takes_over_unless_it_is_broken() {
    let desktop = Desktop::new();
    desktop
        .sandbox
        .run("course open light-diffuse --shaders mine -o first.png");
    let studio = desktop.start("course open light-diffuse --shaders mine --size 730x300");
    let picture = || desktop.screenshot(400, 300);
    let floor = || picture()[(200, 290)].0;
    wait_until("the floor is lit", || floor() == [172; 3]);
    desktop.xdotool(
        "mousemove 200 100 mousedown 3 sleep 0.2 mousemove 200 130 sleep 0.2 mousemove 200 180 sleep 0.2 mouseup 3",
    );
    wait_until("the light is lower", || floor()[0] < 160);

    desktop.sandbox.write("mine/scene.frag", GREEN);
    wait_until("the floor is green", || floor() == [0, 255, 0]);
    desktop
        .sandbox
        .write("mine/scene.frag", format!("\nnonsense here;\n{GREEN}"));
    studio.expect_warning("scene.frag:2:");
    assert_eq!(floor(), [0, 255, 0]);
    studio.close();
}
