//! Marking a class whose submissions are saved in every way, or are broken.

use serde_json::Value;

use crate::refusals::assert_refused;
use crate::sandbox::Sandbox;

const ENDLESS: &str = "uniform float u_seconds; out vec4 colour;
void main() { colour = gl_FragCoord; while (u_seconds < 1.0 && colour.x < 1e9) { colour = sin(colour.yzwx * 3.0); } }";

fn marks_in(json_lines: &str) -> Vec<Value> {
    json_lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_broken_or_endless_shader_costs_only_its_own_submission() {
    let sandbox = Sandbox::new();
    for folder in ["broken", "endless", "misnamed", "sound"] {
        sandbox.run(&format!("course solution triangle {folder}"));
    }
    sandbox.write("broken/scene.frag", "void main() {\n oops;\n}");
    sandbox.write("endless/scene.frag", ENDLESS);
    std::fs::rename(
        sandbox.path("misnamed/scene.frag"),
        sandbox.path("misnamed/scene.frag.txt"),
    )
    .unwrap();

    let marks = marks_in(&sandbox.run("course mark broken misnamed sound --json"));
    // The checks of the vertex shader alone still count.
    assert_eq!(
        [0, 1, 2].map(|index| marks[index]["score"].as_u64()),
        [Some(50), Some(0), Some(100)]
    );
    assert!(
        marks[0]["checks"][0]["feedback"]
            .as_str()
            .unwrap()
            .starts_with("scene.frag:2:")
    );
    assert!(marks[1]["problems"].to_string().contains("did you mean scene.frag?"));

    // llvmpipe gives up on a loop by itself, and softpipe never does.
    let mut command = sandbox.command("course mark endless broken --time-limit 2 --json");
    let output = command.env("GALLIUM_DRIVER", "softpipe").output().unwrap();
    let marks = marks_in(&String::from_utf8(output.stdout).unwrap());
    assert!(output.status.success() && marks.len() == 2);
    assert!(
        marks[0]["problems"]
            .to_string()
            .contains("stopped at the limit of 2 seconds"),
        "{}",
        marks[0]
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_solution_scores_the_same_however_it_is_saved() {
    let sandbox = Sandbox::new();
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        utf16,
        |text| text.replace('\n', "\r").into_bytes(),
        |text| text.trim_end().into(),
    ];
    for (index, save) in savers.iter().enumerate() {
        sandbox.run(&format!("course solution normals {index}"));
        for file in ["scene.vert", "scene.frag", "assignment.toml"] {
            let path = format!("{index}/{file}");
            sandbox.write(&path, save(&sandbox.read(&path)));
        }
    }
    sandbox.run("course solution normals 4");
    let shader = sandbox.read("4/scene.frag");
    std::fs::remove_file(sandbox.path("4/scene.frag")).unwrap();
    sandbox.write(
        "4/Scene.FRAG",
        [b"// Zo\xeb's\n#version 330 core\n", shader.as_bytes()].concat(),
    );
    for marks in marks_in(&sandbox.run("course mark 0 1 2 3 4 --json")) {
        assert_eq!(marks["score"], 100, "{marks}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_class_goes_to_csv_and_pages_in_which_a_folders_name_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.run("course start lamp =SUM(1,2)");
    sandbox.run("course solution lamp <b>Zoë");
    let csv = sandbox.run("course mark =SUM(1,2) <b>Zoë --seed 9 --csv --report out");
    let expected = "folder,assignment,score,out_of,seed,failed_checks,problems
\"'=SUM(1,2)\",lamp,0,100,9,ambient diffuse specular from-behind together,
<b>Zoë,lamp,100,100,9,,
";
    assert_eq!(csv, expected);
    for page in ["out/index.html", "out/2.html"].map(|name| sandbox.read(name)) {
        assert!(page.contains("&lt;b&gt;Zoë") && !page.contains("<b>"));
    }
    for caption in ["Yours", "Expected", "Difference"] {
        assert_eq!(
            sandbox
                .read("out/1.html")
                .matches(&format!("<img alt=\"{caption}\""))
                .count(),
            5
        );
    }

    sandbox.write("stray/notes.txt", "");
    let output = sandbox.command("course mark stray <b>Zoë --json").output().unwrap();
    let marks = marks_in(&String::from_utf8(output.stdout).unwrap());
    assert_eq!((output.status.code(), &marks[1]["score"]), (Some(1), &100.into()));
    assert!(String::from_utf8_lossy(&output.stderr).contains("stray has no assignment.toml"));
}

#[test]
fn starting_again_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/scene.frag", "my work");
    assert_refused(
        &mut sandbox.command("course start lamp mine"),
        1,
        "scene.frag is there already",
    );
    assert_eq!(
        (sandbox.files_in("mine").len(), sandbox.read("mine/scene.frag")),
        (1, "my work".into())
    );
}
