//! The manual against the code: each excerpt is in its source, and each link and picture leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

struct Page {
    path: PathBuf,
    text: String,
}

fn pages() -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in ["", "docs", "course/lessons"] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "md") {
                let text = fs::read_to_string(&path).unwrap();
                pages.push(Page { path, text });
            }
        }
    }
    pages
}

/// The target of each link in a text, without any `#heading`.
fn links(text: &str) -> Vec<&str> {
    let outside_code = text.split('`').step_by(2);
    let from_each_target = outside_code.flat_map(|prose| prose.split("](").skip(1));
    from_each_target
        .map(|rest| rest.split([')', '#']).next().unwrap())
        .collect()
}

fn without_indentation(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim())).collect()
}

/// An excerpt comes from the file that was linked last before it. Only its indentation may differ.
#[test]
fn every_excerpt_of_code_is_in_its_source() {
    let mut excerpts = 0;
    for Page { path, text } in pages() {
        for (at, fence) in text.match_indices("```rust\n").chain(text.match_indices("```glsl\n")) {
            let excerpt = text[at + fence.len()..].split("```").next().unwrap();
            // The book takes these from the source when it is built.
            if excerpt.starts_with("{{#include") {
                continue;
            }
            let link = links(&text[..at]).pop().unwrap_or_default();
            let source = fs::read_to_string(path.with_file_name(link)).unwrap_or_default();
            assert!(
                without_indentation(&source).contains(&without_indentation(excerpt)),
                "{} quotes what {link} lacks:\n{excerpt}",
                path.display()
            );
            excerpts += 1;
        }
    }
    assert!(excerpts >= 1);
}

#[test]
fn every_link_leads_to_a_file() {
    let mut local_links = 0;
    for Page { path, text } in pages() {
        for link in links(&text) {
            if !link.starts_with("https://") {
                let target = path.parent().unwrap().join(link);
                assert!(target.exists(), "{}: {link}", path.display());
                local_links += 1;
            }
        }
    }
    assert!(local_links >= 50);
}
