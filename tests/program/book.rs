//! The course's pages: their lengths, listings and pictures.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::sandbox::Sandbox;

pub fn lessons_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("course/lessons")
}

/// Each page's file name and text, in the order of the names.
pub fn pages() -> Vec<(String, String)> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(lessons_folder()).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if name.ends_with(".md") {
            pages.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    pages.sort();
    pages
}

pub fn lessons() -> Vec<(String, String)> {
    let mut lessons = pages();
    lessons.retain(|(name, _)| name.starts_with(|letter: char| letter.is_ascii_digit()));
    lessons
}

#[test]
fn each_lesson_has_room_to_explain_a_diagram_a_derivation_and_a_scene() {
    let not_prose = Regex::new(r"(?s)```.*?```|\$\$.*?\$\$|\$.*?\$|!\[.*?\)|\|").unwrap();
    let summary = fs::read_to_string(lessons_folder().join("SUMMARY.md")).unwrap();
    assert_eq!(lessons().len(), 18);
    for (name, text) in lessons() {
        let words = not_prose.replace_all(&text, "x").split_whitespace().count();
        assert!((1200..=2500).contains(&words), "{name} has {words} words");
        for part in [
            "(figures/",
            "(pictures/",
            "$$",
            "twinwell course open",
            "## See it broken",
            "## Exercises",
        ] {
            assert!(text.contains(part), "{name} lacks {part}");
        }
        assert!(summary.contains(&name), "{name}");
    }
}

/// mdBook would leave a listing empty, and say nothing.
#[test]
fn every_listing_is_in_its_source() {
    let include = Regex::new(r"\{\{#include ([^:}]+):?([^}]*)\}\}").unwrap();
    let mut listings = 0;
    for (name, text) in pages() {
        for (_, [path, anchor]) in include.captures_iter(&text).map(|found| found.extract()) {
            let source = fs::read_to_string(lessons_folder().join(path)).expect(path);
            let has = |mark: &str| source.contains(&format!("{mark}: {anchor}\n"));
            assert!(
                anchor.is_empty() || has("ANCHOR") && has("ANCHOR_END"),
                "{name}: {path}:{anchor}"
            );
            listings += 1;
        }
    }
    assert!(listings > 70);
}

#[test]
fn every_scene_is_pictured_and_every_assignment_is_in_the_book_and_the_plan() {
    let list = Sandbox::new().json("course list --json");
    let names = |key: &str| -> BTreeSet<&str> {
        let entries = list[key].as_array().unwrap();
        entries.iter().map(|entry| entry["name"].as_str().unwrap()).collect()
    };
    let all: String = pages().into_iter().map(|(_, text)| text).collect();
    for scene in names("scenes") {
        assert!(all.contains(&format!("(pictures/{scene}.png)")), "{scene}");
    }
    let plan = fs::read_to_string(lessons_folder().join("lecturer.md")).unwrap();
    for name in names("assignments") {
        assert!(
            all.contains(&format!("/{name}/brief.md")) && plan.contains(&format!("`{name}`")),
            "{name}"
        );
    }
}
