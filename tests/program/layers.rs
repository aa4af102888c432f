//! The program's modules depend one way.

use std::path::Path;

/// Each may use only those before it.
const ORDER: [&str; 18] = [
    "measure",
    "gl",
    "render",
    "input",
    "store",
    "audio",
    "net",
    "play",
    "scene",
    "ui",
    "screen",
    "film",
    "bench",
    "inspector",
    "shell",
    "app",
    "cli",
    "fuzz",
];

fn check(module: &str, path: &Path) {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .for_each(|entry| check(module, &entry.unwrap().path()));
    }
    let allowed = &ORDER[..=ORDER
        .iter()
        .position(|known| *known == module)
        .unwrap_or_else(|| panic!("{module} has no place"))];
    let text = std::fs::read_to_string(path).unwrap();
    for used in text.split("crate::").skip(1).filter(|_| !path.ends_with("tests.rs")) {
        let listed = used
            .strip_prefix('{')
            .and_then(|list| list.split('}').next())
            .unwrap_or(used.split([':', ';']).next().unwrap());
        assert!(
            listed.split(',').all(|name| allowed.contains(&name.trim())),
            "{} uses {listed}",
            path.display()
        );
    }
}

#[test]
fn no_module_uses_one_above_it() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        match path.file_stem().unwrap().to_str().unwrap() {
            "lib" | "main" => {}
            module => check(module, &path),
        }
    }
}
