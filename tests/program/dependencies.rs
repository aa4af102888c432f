//! What the libraries depend on. Someone who takes the renderer must not get the game, a parser or a toolkit with it.

use std::collections::BTreeSet;
use std::process::Command;

const ONLY_FOR_THE_GAME: [&str; 6] = [
    "twinwell-rules",
    "twinwell-bot",
    "twinwell-game",
    "clap",
    "egui",
    "winit",
];

/// Every crate that is built for a user of this package, with its default features.
fn dependencies(package: &str) -> BTreeSet<String> {
    let output = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--offline",
            "--locked",
            "--edges",
            "normal,build",
            "--prefix",
            "none",
            "--package",
            package,
        ])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    names.map(String::from).collect()
}

#[test]
fn the_renderer_and_the_benchmark_need_no_rules_clap_egui_or_winit() {
    for package in ["twinwell-render", "twinwell-bench"] {
        let dependencies = dependencies(package);
        assert!(dependencies.contains("glow"), "{package}: {dependencies:?}");
        for unwanted in ONLY_FOR_THE_GAME {
            assert!(!dependencies.contains(unwanted), "{package} depends on {unwanted}");
        }
    }
}

/// Otherwise a misspelt name would let the test above pass.
#[test]
fn the_game_needs_them_all() {
    let dependencies = dependencies("twinwell");
    for name in ONLY_FOR_THE_GAME {
        assert!(dependencies.contains(name), "{name}");
    }
}
