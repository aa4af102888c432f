//! Each assignment's marks: for its starter, for right answers, and for typical mistakes.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::Sandbox;

const LLVMPIPE: (&str, &str) = ("GALLIUM_DRIVER", "llvmpipe");
const SOFTPIPE: (&str, &str) = ("GALLIUM_DRIVER", "softpipe");
const ZINK: (&str, &str) = ("MESA_LOADER_DRIVER_OVERRIDE", "zink");

/// For each of an assignment's mistakes in course/solutions/mistakes.toml, the checks that it loses.
const LOSSES: [(&str, &[&str]); 11] = [
    ("triangle", &["order", "scale order", "spotlight", "colours spotlight"]),
    (
        "transforms",
        &[
            "two-turns chain",
            "two-turns chain",
            "tilt two-turns chain",
            "turn two-turns chain",
        ],
    ),
    (
        "projection",
        &[
            "perspective aspect depth near-plane far-plane",
            "aspect",
            "aspect",
            "depth near-plane far-plane",
        ],
    ),
    (
        "normals",
        &["stretched sheared", "sheared", "moved stretched sheared", "unit-length"],
    ),
    (
        "lamp",
        &[
            "diffuse specular from-behind together",
            "from-behind together",
            "specular together",
            "specular together",
            "ambient from-behind together",
        ],
    ),
    ("conveyor", &["repeat scroll distance lit", "scroll", "scroll"]),
    ("gamma", &["decode", "encode darks exposure hue", "darks", "hue"]),
    (
        "filters",
        &[
            "blur divided any-size",
            "edges divided",
            "any-size",
            "blur edges divided any-size",
        ],
    ),
    (
        "shadows",
        &["shadow ambient soft outside", "ambient", "outside", "soft", "outside"],
    ),
    ("microfacets", &["plastic metal grazing", "metal", "grazing", "sky"]),
    (
        "quaternions",
        &["product blend short-way", "blend short-way", "short-way", "normals"],
    ),
];

/// An assignment, a text of its solution, what replaces that, and the checks that are lost.
const RUST_MISTAKES: [[&str; 4]; 10] = [
    ["camera", "rotation.transpose() *", "rotation *", "view together"],
    ["camera", "focal / aspect", "focal * aspect", "lens together"],
    ["camera", "2.0 * far * near", "far * near", "depth"],
    [
        "camera",
        "centre + distance",
        "panic!(); centre + distance",
        "eye together",
    ],
    [
        "instancing",
        "per_instance(",
        "with_divisor(2, ",
        "picture one-call no-upload change small",
    ],
    [
        "instancing",
        "self.instances.upload(",
        "if self.instances.bytes() > 0 { return; } self.instances.upload(",
        "change small",
    ],
    [
        "instancing",
        "self.vertex_array.draw(",
        "self.instances.upload(&self.instances.read()?); self.vertex_array.draw(",
        "no-upload small",
    ],
    [
        "strategy",
        "!has_cube(grid, cell + normal)",
        "NORMALS.iter().any(|&way| !has_cube(grid, cell + way))",
        "hidden-faces churn",
    ],
    [
        "strategy",
        "faces.upload(",
        "if faces.bytes() > 0 { return Ok(()); } faces.upload(",
        "churn",
    ],
    [
        "strategy",
        "cell + normal)",
        "cell - normal)",
        "picture sparse buried hidden-faces churn",
    ],
];

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn names(sandbox: &Sandbox, language: &str) -> Vec<String> {
    let list = sandbox.json("course list --json");
    let chosen = list["assignments"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["language"] == language);
    chosen.map(|it| it["name"].as_str().unwrap().into()).collect()
}

fn mark(sandbox: &Sandbox, folders: &[String], seed: u64, driver: (&str, &str)) -> Vec<Value> {
    let mut command = sandbox.command(&format!(
        "course mark {} --seed {seed} --time-limit 300 --json",
        folders.join(" ")
    ));
    command
        .env_remove(LLVMPIPE.0)
        .env_remove(ZINK.0)
        .env("LIBGL_ALWAYS_SOFTWARE", "1")
        .env(driver.0, driver.1);
    // The libraries are built once for all the tests, and kept.
    command.env("TWINWELL_HOME", env!("CARGO_TARGET_TMPDIR"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    let marks: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(marks.len(), folders.len());
    marks
}

fn lost(marks: &Value) -> String {
    let failed = marks["checks"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|check| check["passed"] == false);
    failed
        .map(|check| check["name"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_right_answers_score_100(language: &str, seed: u64, driver: (&str, &str)) {
    let sandbox = Sandbox::new();
    let mut folders = Vec::new();
    for name in names(&sandbox, language) {
        sandbox.run(&format!("course solution {name} solved-{name}"));
        sandbox.run(&format!("course start {name} other-{name}"));
        let within = if language == "rust" { "src" } else { "." };
        for file in fs::read_dir(in_repository(&format!("tests/answers/{name}")))
            .unwrap()
            .flatten()
        {
            fs::copy(
                file.path(),
                sandbox.path(&format!("other-{name}/{within}")).join(file.file_name()),
            )
            .unwrap();
        }
        folders.extend([format!("solved-{name}"), format!("other-{name}")]);
    }
    let mut wanting = mark(&sandbox, &folders, seed, driver);
    wanting.retain(|marks| marks["score"] != 100 || marks["out_of"] != 100);
    assert!(wanting.is_empty(), "{}", Value::from(wanting));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn right_answers_in_glsl_score_100_on_llvmpipe() {
    assert_right_answers_score_100("glsl", 1, LLVMPIPE);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn right_answers_in_glsl_score_100_on_softpipe() {
    assert_right_answers_score_100("glsl", 2, SOFTPIPE);
}

#[test]
#[ignore = "needs Mesa's Vulkan drivers; scripts/test runs it"]
fn right_answers_in_glsl_score_100_on_zink() {
    assert_right_answers_score_100("glsl", 3, ZINK);
}

#[test]
#[ignore = "needs Mesa's Vulkan drivers, and builds crates; scripts/test runs it"]
fn right_answers_in_rust_score_100_on_every_driver() {
    for (seed, driver) in (1..).zip([LLVMPIPE, SOFTPIPE, ZINK]) {
        assert_right_answers_score_100("rust", seed, driver);
    }
}

#[test]
#[ignore = "needs OpenGL, and builds crates; scripts/test runs it"]
fn every_starter_runs_and_scores_under_30() {
    let sandbox = Sandbox::new();
    let all = [names(&sandbox, "glsl"), names(&sandbox, "rust")];
    assert_eq!([all[0].len(), all[1].len()], [11, 3]);
    for name in all.concat() {
        sandbox.run(&format!("course start {name} {name}"));
    }
    for marks in mark(&sandbox, &all.concat(), 4, LLVMPIPE) {
        let has_run = marks["problems"] == serde_json::json!([]) && !marks.to_string().contains("error");
        assert!(has_run && marks["score"].as_u64().unwrap() < 30, "{marks}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn each_typical_mistake_in_glsl_loses_its_own_checks_and_is_named() {
    let sandbox = Sandbox::new();
    let mistakes = fs::read_to_string(in_repository("course/solutions/mistakes.toml")).unwrap();
    let mistakes: Value = toml_edit::de::from_str(&mistakes).unwrap();
    let mut surprises = Vec::new();
    for (name, losses) in LOSSES {
        assert_eq!(mistakes[name].as_array().unwrap().len(), losses.len());
        for (index, &loss) in losses.iter().enumerate() {
            let [file, right, wrong, advice] =
                ["file", "right", "wrong", "advice"].map(|key| mistakes[name][index][key].as_str().unwrap());
            let folder = format!("{name}-{index}");
            sandbox.run(&format!("course solution {name} {folder}"));
            let path = format!("{folder}/{file}");
            sandbox.write(&path, sandbox.read(&path).replace(right, wrong));
            let marks = mark(&sandbox, std::slice::from_ref(&folder), 5 + index as u64, LLVMPIPE).remove(0);
            if lost(&marks) != loss || !marks.to_string().contains(advice) {
                surprises.push(format!(
                    "{folder} lost [{}] and not [{loss}], or was not told: {advice}",
                    lost(&marks)
                ));
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
#[ignore = "needs OpenGL, and builds crates; scripts/test runs it"]
fn each_typical_mistake_in_rust_loses_its_own_checks() {
    let sandbox = Sandbox::new();
    let mut folders = Vec::new();
    for (index, [name, right, wrong, _]) in RUST_MISTAKES.into_iter().enumerate() {
        sandbox.run(&format!("course solution {name} {index}"));
        let path = format!("{index}/src/answer.rs");
        assert!(sandbox.read(&path).contains(right), "{right}");
        sandbox.write(&path, sandbox.read(&path).replace(right, wrong));
        folders.push(index.to_string());
    }
    sandbox.run("course solution camera unbuilt");
    sandbox.write("unbuilt/src/answer.rs", "\nnonsense");
    folders.push("unbuilt".into());

    let mut marks = mark(&sandbox, &folders, 6, LLVMPIPE);
    let unbuilt = marks.pop().unwrap();
    assert!(
        unbuilt["score"] == 0 && unbuilt["problems"].to_string().contains("answer.rs:2:"),
        "{unbuilt}"
    );
    assert!(
        marks.iter().all(|marks| marks["problems"] == serde_json::json!([])),
        "{marks:?}"
    );
    assert_eq!(
        marks.iter().map(lost).collect::<Vec<_>>(),
        RUST_MISTAKES.map(|[.., loss]| loss)
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn values_that_are_right_for_the_open_scene_earn_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("course solution lamp copied");
    let constant = sandbox
        .read("copied/scene.frag")
        .replace("uniform vec3 u_colour;", "const vec3 u_colour = vec3(0.5);");
    sandbox.write("copied/scene.frag", constant);
    sandbox.run("course solution transforms fixed");
    let fixed = "const vec3 u_translation = vec3(1.0, 0.5, 0.0);";
    sandbox.write(
        "fixed/scene.vert",
        sandbox
            .read("fixed/scene.vert")
            .replace("uniform vec3 u_translation;", fixed),
    );
    for marks in mark(&sandbox, &["copied".into(), "fixed".into()], 7, LLVMPIPE) {
        assert_eq!(marks["score"], 0, "{marks}");
    }
}
