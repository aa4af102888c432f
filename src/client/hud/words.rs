//! The game's words for things.

use twinwell_game::records::{Feat, Record};
use twinwell_game::{Aid, tr};
use twinwell_rules::{Item, Mode, Rules};

/// With a comma before each group of three digits.
pub fn number(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn time(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

pub fn exact_time(ms: u32) -> String {
    format!("{}.{:03}", time(ms), ms % 1000)
}

/// Such as "2 lines", or in a volumetric well "2 layers".
pub fn lines(count: u32, rules: &Rules) -> String {
    tr!(
        if rules.is_flat() { "count-lines" } else { "count-layers" },
        count = count
    )
}

/// The same for garbage: "2 rows".
pub fn rows(count: u32, rules: &Rules) -> String {
    tr!(
        if rules.is_flat() { "count-rows" } else { "count-layers" },
        count = count
    )
}

pub fn item(item: Item, rules: &Rules) -> String {
    match item {
        Item::AddRows(count) => tr!("item-add", rows = rows(count.into(), rules)),
        Item::RemoveRows(count) => tr!("item-remove", rows = rows(count.into(), rules)),
        Item::SpeedUp => tr!("item-speed-up"),
        Item::SlowDown => tr!("item-slow-down"),
        _ => tr!("item-settle"),
    }
}

pub fn goal(mode: Mode) -> String {
    tr!(match mode {
        Mode::Marathon => "goal-marathon",
        Mode::Sprint => "goal-sprint",
        Mode::Survival => "goal-survival",
        Mode::Items => "goal-items",
        Mode::Dig => "goal-dig",
        Mode::Blitz => "goal-blitz",
        _ => "goal-versus",
    })
}

/// What a record is of, and its value.
pub fn record(record: &Record) -> (String, String) {
    match record.feat {
        Feat::Score => (tr!("feat-score"), number(record.value)),
        Feat::ScorePerMinute => (tr!("feat-score-per-minute"), number(record.value)),
        Feat::SprintMs | Feat::SurvivalMs | Feat::DigMs => (
            tr!("feat-time"),
            exact_time(record.value.try_into().unwrap_or(u32::MAX)),
        ),
    }
}

/// Why a round sets no record.
pub fn no_record(aid: Aid) -> String {
    match aid {
        Aid::Hints => tr!("no-record-hints"),
        Aid::BestFit => tr!("no-record-best-fit"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_are_easy_to_read() {
        assert_eq!(
            [0, 999, 1000, 1_234_567].map(number),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!(exact_time(3_725_042), "62:05.042");
    }

    #[test]
    fn one_of_a_thing_is_singular() {
        let flat = Rules::default();
        let deep = Rules::preset("deep").unwrap();
        assert_eq!(
            [0, 1, 40].map(|count| lines(count, &flat)),
            ["0 lines", "1 line", "40 lines"]
        );
        assert_eq!(
            [1, 2].map(|count| item(Item::AddRows(count), &deep)),
            ["Add 1 layer", "Add 2 layers"]
        );
    }
}
