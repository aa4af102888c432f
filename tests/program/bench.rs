//! The benchmark's pictures and counters. Its times are never asserted.

use std::mem::discriminant;

use serde_json::Value;

use crate::refusals::assert_refused;
use crate::sandbox::Sandbox;

const QUICK: &str = "bench --frames 4 --repeats 2 --size 480x270";

fn row<'a>(report: &'a Value, strategy: &str) -> &'a Value {
    let rows = report["results"].as_array().unwrap();
    rows.iter().find(|row| row["strategy"] == strategy).unwrap()
}

fn count(report: &Value, strategy: &str, field: &str) -> u64 {
    row(report, strategy)[field].as_u64().unwrap()
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn in_the_arena_each_strategy_does_the_work_that_it_claims() {
    let report = Sandbox::new().json(&format!("{QUICK} --cubes 7000 --json"));
    let cubes = count(&report, "cubes", "cubes");
    let wells = 5;
    assert!((6900..7200).contains(&cubes));
    let work = |strategy| ["draw_calls", "triangles", "upload_bytes"].map(|field| count(&report, strategy, field));
    assert_eq!(work("per-cube"), [cubes, 12 * cubes, 0]);
    assert_eq!(work("baked"), [wells, 12 * cubes, 0]);
    assert_eq!(work("stream"), [wells, 12 * cubes, 8 * cubes]);
    assert_eq!(work("cubes"), [wells, 12 * cubes, 0]);
    assert_eq!(work("ray"), [1, 12, 36]);
    let [calls, triangles, upload_bytes] = work("exposed");
    assert!(calls <= 4 * wells && triangles < 3 * cubes && upload_bytes == 0);
    assert!(work("faces")[1] < cubes);
    assert!((24.0..36.0).contains(&row(&report, "cubes")["cover_percent"].as_f64().unwrap()));
    assert_eq!(
        report["results"].as_array().unwrap().len(),
        if cfg!(feature = "three-d") { 9 } else { 8 }
    );
    assert_eq!(
        row(&report, "ray")["gpu_ms"].is_null(),
        report["software"].as_bool().unwrap()
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn auto_takes_rays_for_a_crowded_arena_and_faces_for_a_sparse_well() {
    for (scene, choice) in [("--cubes 30k", "ray"), ("--cubes 80 --fill 5", "faces")] {
        let report = Sandbox::new().json(&format!("{QUICK} {scene} --strategies auto,{choice} --json"));
        let [drawn, expected] = ["auto", choice].map(|strategy| count(&report, strategy, "triangles"));
        assert_eq!(drawn, expected, "{scene}");
    }
}

/// Success is the picture check passing.
#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_pictures_agree_in_sparse_full_and_played_wells() {
    let sandbox = Sandbox::new();
    sandbox.write("pit.json", include_str!("../replays/full-pit.json"));
    for scene in [
        "--cubes 700 --fill 5",
        "--cubes 3000 --fill 100",
        "--scene match",
        "--scene match --rules deep",
        "--scene match --replay pit.json",
    ] {
        let report = sandbox.json(&format!("{QUICK} {scene} --json"));
        assert!(count(&report, "ray", "differing_pixels") <= 480 * 270 / 1000, "{scene}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn cubes_that_are_smaller_than_a_pixel_raise_no_false_alarm() {
    let call = "bench --cubes 100k --pattern random --size 160x90 --strategies faces,ray --frames 1 --repeats 1 --json";
    assert_eq!(Sandbox::new().json(call)["failures"], serde_json::json!([]));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn churn_uploads_the_share_of_wells_that_lock() {
    let report = Sandbox::new().json(&format!(
        "{QUICK} --scene churn --churn 25 --cubes 12800 --fill 100 --json"
    ));
    assert_eq!(count(&report, "cubes", "upload_bytes"), 2 * 1604 * 8);
    assert_eq!(count(&report, "ray", "upload_bytes"), 2 * 1700 * 4 + 36);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_json_has_every_field_of_the_first_release() {
    fn assert_has_fields_of(old: &Value, new: &Value, place: &str) {
        match old {
            Value::Object(fields) => {
                for (key, field) in fields {
                    let place = format!("{place}.{key}");
                    assert_has_fields_of(field, new.get(key).expect(&place), &place);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    assert_has_fields_of(item, &new[index], &format!("{place}[{index}]"));
                }
            }
            // Whether a field is null can depend on the driver.
            Value::Null => {}
            _ => assert_eq!(discriminant(old), discriminant(new), "{place} has another type"),
        }
    }
    let old: Value = serde_json::from_str(include_str!("../fixtures/v1/bench.json")).unwrap();
    let new =
        Sandbox::new().json("bench --cubes 1400 --strategies cubes,ray --frames 2 --size 160x90 --repeats 50 --json");
    assert_has_fields_of(&old, &new, "");
    for field in [
        "scene",
        "strategy",
        "cubes",
        "frames",
        "draw_calls",
        "triangles",
        "upload_bytes",
    ] {
        assert_eq!(row(&new, "ray")[field], row(&old, "ray")[field], "{field}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_page_stands_alone_and_a_run_compares_with_an_old_one() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.toml", "name = \"<script>\"");
    let call = format!("{QUICK} --scene match --rules odd.toml --strategies cubes,ray");
    let mut old = sandbox.json(&format!("{call} --json"));
    old["results"][0]["wall_ms"] = serde_json::json!({ "median": 1e9, "p95": 1e9, "p99": 1e9 });
    sandbox.write("old.json", old.to_string());
    let table = sandbox.run(&format!("{call} --compare old.json --report out"));
    assert!(table.contains("wall -100.0% (-100 to -100), faster"), "{table}");
    assert_eq!(
        sandbox.files_in("out"),
        ["cpu.svg", "index.html", "results.csv", "results.md", "wall.svg"].map(|name| format!("out/{name}"))
    );
    let page = std::fs::read_to_string(sandbox.path("out/index.html")).unwrap();
    assert!(page.matches("<svg").count() >= 2);
    assert!(page.contains("&lt;script&gt;"));
    assert!(!page.contains("<script"));
    assert_eq!(page.matches("src=\"data:image/png").count(), 2);
    assert_eq!(page.matches("src=").count(), 2);
    assert_eq!(page.matches("href=").count(), 0);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_size_that_cannot_fit_is_refused_before_it_is_built() {
    assert_refused(
        &mut Sandbox::new().command("bench --cubes 1000,900000m"),
        1,
        "GiB of memory",
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_lock_can_rewrite_a_whole_well_in_any_pattern() {
    for pattern in ["layers", "random", "checkerboard", "terrain"] {
        let flags = format!("--scene churn --churn 100 --churn-cubes 1604 --pattern {pattern} --cubes 1500");
        let report = Sandbox::new().json(&format!("bench --frames 1 --repeats 1 --size 480x270 {flags} --json"));
        assert_eq!(report["pattern"], pattern);
        assert_eq!(report["churn_cubes"], 1604);
        assert!(count(&report, "cubes", "upload_bytes") > 8 * 1000);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_budget_ends_at_the_most_cubes_allowed_or_at_none() {
    let budget = |ms: &str| {
        let call = format!("{QUICK} --strategies ray --cubes 3000 --fill 100 --budget-ms {ms} --json");
        let report = Sandbox::new().json(&call);
        assert_eq!(report["budgets"][0]["strategy"], "ray");
        report["budgets"][0].clone()
    };
    // Ten seconds are enough for two wells, and ten microseconds are too few for one, on any machine.
    assert_eq!(budget("10000")["cubes"], 3200);
    assert_eq!(budget("10000")["is_limit"], true);
    assert_eq!(budget("0.01")["cubes"], 0);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_shader_that_spoils_a_picture_is_exit_1_even_with_no_fragments() {
    let sandbox = Sandbox::new();
    let ray = include_str!("../../crates/render/shaders/ray.frag");
    sandbox.write("my/ray.frag", ray.replace("gl_FragDepth =", "float unused ="));
    let call = format!("{QUICK} --cubes 1400 --strategies ray --shaders my --no-fragments --csv");
    let output = sandbox.command(&call).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("has another depth than cubes"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("no fragments, changed ray.frag"));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_model_of_the_user_takes_the_place_of_the_meshes() {
    let sandbox = Sandbox::new();
    let tetrahedron = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 0 0 9\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
    sandbox.write("four.obj", tetrahedron);
    let report = sandbox.json(&format!("{QUICK} --mesh four.obj --cubes 300 --json"));
    assert_eq!(report["mesh"], "four.obj");
    assert_eq!(report["mesh_triangles"], 4);
    assert_eq!(row(&report, "instanced")["scene"], "meshes");
    assert_eq!(count(&report, "instanced", "triangles"), 4 * 300);

    let swarm = "--scene swarm --strategies mat4,splats";
    let report = sandbox.json(&format!("{QUICK} {swarm} --mesh four.obj --cubes 300 --json"));
    assert_eq!(report["ruled_out"][0]["reason"], "it draws only cubes");
}

/// Without these extensions, softpipe is a plain OpenGL 3.3 driver.
#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_technique_that_the_driver_lacks_is_listed_with_the_reason() {
    let lacking = "-GL_ARB_shader_storage_buffer_object -GL_ARB_multi_draw_indirect -GL_ARB_base_instance";
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.command("bench --scene flythrough --cubes 2500 --frames 1 --repeats 1 --size 96x54 --json");
    command
        .env("LIBGL_ALWAYS_SOFTWARE", "1")
        .env("GALLIUM_DRIVER", "softpipe");
    let output = command.env("MESA_EXTENSION_OVERRIDE", lacking).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(count(&report, "queries", "triangles") > 0);
    for (index, name) in ["compute", "occlusion"].into_iter().enumerate() {
        let ruled_out = &report["ruled_out"][index];
        assert_eq!(ruled_out["strategy"], name);
        assert!(ruled_out["reason"].as_str().unwrap().ends_with("desktop OpenGL 4.3"));
    }
}
