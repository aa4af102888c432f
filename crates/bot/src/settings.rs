//! Reading a ruleset's settings by their keys, which is how the rules crate offers them.
//!
//! Each function panics if the rules have no setting of its type with that key, so a misspelt key fails every test.

use twinwell_rules::{Rules, Value};

pub(crate) fn switch(rules: &Rules, key: &str) -> bool {
    match rules.value(key) {
        Some(Value::Switch(is_on)) => is_on,
        other => panic!("{key} is {other:?}, and no switch"),
    }
}

pub(crate) fn number(rules: &Rules, key: &str) -> u32 {
    match rules.value(key) {
        Some(Value::Number(number)) => number as u32,
        other => panic!("{key} is {other:?}, and no number"),
    }
}

pub(crate) fn text(rules: &Rules, key: &str) -> String {
    match rules.value(key) {
        Some(Value::Text(text)) => text,
        other => panic!("{key} is {other:?}, and no text"),
    }
}
