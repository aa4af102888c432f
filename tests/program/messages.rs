//! The Fluent files, held against each other and against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

const LOCALES: &str = "crates/game/locales";
const SOURCES: [&str; 2] = ["src", "crates/game/src"];

/// The variables of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found
}

/// The first group of each match.
fn captured(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].into()).collect()
}

fn messages(language: &str) -> Messages {
    // A message goes on for as long as its lines are indented, or close a choice.
    let message = Regex::new(r"(?m)^([a-z][\w-]*) *=(.*(?:\n[ }].*)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let mut messages = Messages::new();
    for file in files(&Path::new(LOCALES).join(language), "ftl") {
        for found in message.captures_iter(&fs::read_to_string(&file).unwrap()) {
            let earlier = messages.insert(found[1].into(), captured(&variable, &found[2]));
            assert!(earlier.is_none(), "{language} has {} twice", &found[1]);
        }
    }
    assert!(!messages.is_empty());
    messages
}

/// All of the game's code, without its comments.
fn source() -> String {
    let mut source = String::new();
    for file in SOURCES.iter().flat_map(|folder| files(Path::new(folder), "rs")) {
        for line in fs::read_to_string(file).unwrap().lines() {
            if !line.trim_start().starts_with("//") {
                source.push_str(line);
                source.push('\n');
            }
        }
    }
    source
}

/// The text up to the bracket that closes the call that it is in.
fn rest_of_call(text: &str) -> &str {
    let mut depth = 0;
    for (index, letter) in text.char_indices() {
        match letter {
            '(' => depth += 1,
            ')' if depth == 0 => return &text[..index],
            ')' => depth -= 1,
            _ => {}
        }
    }
    text
}

#[test]
fn every_message_that_the_source_asks_for_is_in_english_and_is_given_its_variables() {
    let english = messages("en");
    let source = source();
    let call = Regex::new(r#"\btr!\(\s*"([^"]+)""#).unwrap();
    let variable = Regex::new(r",\s*(\w+) =\s").unwrap();
    let mut faults = Vec::new();
    assert!(call.is_match(&source));
    for found in call.captures_iter(&source) {
        let id = &found[1];
        let given = captured(&variable, rest_of_call(&source[found.get(0).unwrap().end()..]));
        match english.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(needed) if !needed.is_subset(&given) => faults.push(format!("{id} needs {needed:?}")),
            Some(_) => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn chinese_has_every_english_message_with_the_same_variables_and_no_other() {
    let english = messages("en");
    let chinese = messages("zh-CN");
    let ids: BTreeSet<&String> = english.keys().chain(chinese.keys()).collect();
    let differing: Vec<_> = ids.iter().filter(|&&id| english.get(id) != chinese.get(id)).collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

/// A message is used if the source has its id in quotes, or makes ids of its kind, as `format!("mode-{name}")` does.
#[test]
fn no_message_is_unused() {
    let source = source();
    let kinds = captured(&Regex::new(r#"format!\(\s*"([a-z][a-z-]*-)\{"#).unwrap(), &source);
    let is_used = |id: &String| source.contains(&format!("\"{id}\"")) || kinds.iter().any(|kind| id.starts_with(kind));
    let unused: Vec<String> = messages("en").into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_chinese_file_says_that_it_is_model_translated() {
    for file in files(&Path::new(LOCALES).join("zh-CN"), "ftl") {
        let text = fs::read_to_string(&file).unwrap();
        let first_line = text.lines().next().unwrap_or_default();
        assert!(first_line.contains("Model-translated"), "{}", file.display());
    }
}
