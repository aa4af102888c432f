//! Every strategy's picture of every scene, on each of Mesa's software drivers.

use serde_json::Value;

use crate::sandbox::Sandbox;

/// Each strategy's drawer in `match` paints a sky of its own, and the real one takes softpipe twenty seconds.
const PLAIN_SKY: &str = "uniform vec2 u_size_px;
out vec4 o_colour;
void main() { o_colour = vec4(gl_FragCoord.xy / u_size_px, 0.3, 1.0); }";

fn json_on(driver: &[(&str, &str)], arguments: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("plain/panorama.frag", PLAIN_SKY);
    let mut command = sandbox.command(arguments);
    command
        .env_remove("GALLIUM_DRIVER")
        .env_remove("MESA_LOADER_DRIVER_OVERRIDE");
    command.env("LIBGL_ALWAYS_SOFTWARE", "1").envs(driver.iter().copied());
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "twinwell {arguments}: {said}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn strategies_in(rows: &Value) -> Vec<Value> {
    let rows = rows.as_array().unwrap();
    rows.iter().map(|row| row["strategy"].clone()).collect()
}

/// Success is the picture check passing. Gives the names of the strategies that the driver rules out in some scene.
fn check_every_scene(name: &str, driver: &[(&str, &str)]) -> Vec<Value> {
    let list = json_on(driver, "bench --list --json");
    assert!(list["renderer"].as_str().unwrap().starts_with(name), "{list}");
    let scenes = list["scenes"].as_array().unwrap();
    assert!(scenes.len() >= 3);

    let mut ruled_out = Vec::new();
    for scene in scenes {
        let name = scene["name"].as_str().unwrap();
        let flags = if name == "match" {
            "--shaders plain"
        } else {
            "--cubes 2500"
        };
        let call = format!("bench --scene {name} {flags} --frames 1 --repeats 1 --size 256x144 --json");
        let report = json_on(driver, &call);
        assert_eq!(Value::from(strategies_in(&report["results"])), scene["strategies"]);
        assert!(strategies_in(&report["results"]).contains(&scene["baseline"]));
        assert_eq!(strategies_in(&report["ruled_out"]), strategies_in(&scene["ruled_out"]));
        ruled_out.extend(strategies_in(&report["ruled_out"]));
    }
    ruled_out.retain(|name| cfg!(feature = "three-d") || name != "three-d");
    ruled_out
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_picture_agrees_on_llvmpipe() {
    assert_eq!(
        check_every_scene("llvmpipe", &[("GALLIUM_DRIVER", "llvmpipe")]),
        [""; 0]
    );
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_picture_agrees_on_softpipe() {
    let ruled_out = check_every_scene("softpipe", &[("GALLIUM_DRIVER", "softpipe")]);
    for name in ["cubes", "faces", "ray"] {
        assert!(!ruled_out.contains(&name.into()));
    }
}

#[test]
#[ignore = "needs Mesa's Vulkan drivers; scripts/test runs it"]
fn every_picture_agrees_on_zink() {
    assert_eq!(
        check_every_scene("zink", &[("MESA_LOADER_DRIVER_OVERRIDE", "zink")]),
        [""; 0]
    );
}
