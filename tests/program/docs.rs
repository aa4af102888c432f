//! The manual against the code: each excerpt is in its source, and each link and picture leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let entries = ["", "docs", "docs/course"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// The target of the last link in a text.
fn last_link(text: &str) -> &str {
    text.rsplit_once("](")
        .and_then(|(_, rest)| rest.split([')', '#']).next())
        .unwrap_or_default()
}

/// An excerpt comes from the file that was linked last before it. Only its indentation may differ.
#[test]
fn every_excerpt_of_code_is_in_its_source() {
    let flush = |text: &str| {
        text.lines()
            .map(|line| format!("{}\n", line.trim()))
            .collect::<String>()
    };
    let mut excerpts = 0;
    for (page, text) in pages() {
        for (at, fence) in text.match_indices("```rust\n").chain(text.match_indices("```glsl\n")) {
            let (excerpt, link) = (
                text[at + fence.len()..].split("```").next().unwrap(),
                last_link(&text[..at]),
            );
            let source = fs::read_to_string(page.with_file_name(link)).unwrap_or_default();
            assert!(
                flush(&source).contains(&flush(excerpt)),
                "{} quotes what {link} lacks:\n{excerpt}",
                page.display()
            );
            excerpts += 1;
        }
    }
    assert!(excerpts >= 15);
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        for (at, _) in text.match_indices("](") {
            let link = text[at + 2..].split([')', '#']).next().unwrap();
            assert!(
                link.starts_with("https://") || page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
