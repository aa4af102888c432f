//! A ruleset in a few words.

use twinwell_rules::{Rules, Value};

use crate::tr;

/// A line that tells one ruleset from another.
pub fn rules_outline(rules: &Rules) -> String {
    let word = |key| match rules.value(key) {
        Some(Value::Text(word)) => word,
        Some(other) => other.to_string(),
        None => String::new(),
    };
    let well = rules.empty_well();
    let size = if rules.is_flat() {
        format!("{} x {}", well.width(), well.height())
    } else {
        format!("{} x {} x {}", well.width(), well.depth(), well.height())
    };
    let kicks = match word("kicks").as_str() {
        _ if !word("kick_table").is_empty() => tr!("outline-own-kicks"),
        "srs" => tr!("outline-srs-kicks"),
        "srs+" => tr!("outline-other-kicks", name = "SRS+"),
        "none" => tr!("outline-no-kicks"),
        "walls" => tr!("outline-wall-kicks"),
        other => tr!("outline-other-kicks", name = other),
    };

    let mut parts = vec![size, kicks];
    if rules.has_hold() {
        parts.push(tr!("outline-hold"));
    }
    parts.push(tr!("outline-previews", count = word("previews")));
    if word("immobile_spins") != "none" {
        parts.push(tr!("outline-all-spins"));
    } else if word("spins") == "true" {
        parts.push(tr!("outline-spins"));
    }
    if word("garbage_rises") == "at_once" {
        parts.push(tr!("outline-instant-garbage"));
    }
    parts.join(&tr!("outline-comma"))
}
