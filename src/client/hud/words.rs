//! The game's words for things.

use twinwell_game::Aid;
use twinwell_game::records::{Feat, Record};
use twinwell_rules::{Game, Item, Loss, Match, Mode, Rules};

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

pub fn lines(rules: &Rules) -> &'static str {
    if rules.is_flat() { "lines" } else { "layers" }
}

/// Such as "2 lines" and "1 line".
fn count(count: u32, plural: &str) -> String {
    let noun = if count == 1 {
        plural.trim_end_matches('s')
    } else {
        plural
    };
    format!("{count} {noun}")
}

pub fn item(item: Item, rules: &Rules) -> String {
    let rows = |number: u8| count(number.into(), if rules.is_flat() { "rows" } else { "layers" });
    match item {
        Item::AddRows(count) => format!("Add {}", rows(count)),
        Item::RemoveRows(count) => format!("Remove {}", rows(count)),
        Item::SpeedUp => "Speed up".into(),
        Item::SlowDown => "Slow down".into(),
        _ => "Settle".into(),
    }
}

pub fn goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Marathon => "Score all you can.",
        Mode::Sprint => "Race the distance.",
        Mode::Survival => "Outlast the garbage.",
        Mode::Items => "Clear cubes for items.",
        _ => "Bury your rival.",
    }
}

/// What a record is of, and its value.
pub fn record(record: &Record) -> (&'static str, String) {
    match record.feat {
        Feat::Score => ("score", number(record.value)),
        Feat::ScorePerMinute => ("score a minute", number(record.value)),
        Feat::SprintMs | Feat::SurvivalMs => ("time", exact_time(record.value.try_into().unwrap_or(u32::MAX))),
    }
}

fn loss(loss: Loss) -> &'static str {
    match loss {
        Loss::BlockOut => "had no room for the next piece",
        Loss::LockOut => "locked a piece above the rim",
        Loss::Forfeit => "forfeited",
        _ => "was pushed out of the top by garbage",
    }
}

/// The headline of a finished round, and the reason for it.
pub fn result(round: &Match, names: &[String], ends_match: bool) -> (String, String) {
    (headline(round, names, ends_match), reason(round, names))
}

fn headline(round: &Match, names: &[String], ends_match: bool) -> String {
    if !round.is_over() {
        return "Stopped".into();
    }
    let is_alone = round.games().len() == 1;
    match round.winner() {
        Some(_) if is_alone => "Finished".into(),
        Some(winner) if ends_match => format!("{} wins", names[winner]),
        Some(winner) => format!("{} wins the round", names[winner]),
        None if is_alone => "Game over".into(),
        None => "Draw".into(),
    }
}

fn reason(round: &Match, names: &[String]) -> String {
    let games = round.games();
    if !round.is_over() {
        return format!("The round goes no further than {}", time(round.time_ms()));
    }
    if games.iter().any(Game::has_finished) {
        let distance = count(round.rules().sprint_lines(), lines(round.rules()));
        return format!("{distance} in {}", exact_time(round.time_ms()));
    }
    if let [first, second] = games {
        if round.mode() == Mode::Marathon {
            return format!("{} points to {}", number(first.score()), number(second.score()));
        }
        if round.winner().is_none() {
            return "Both players were out".into();
        }
    }
    for (game, name) in games.iter().zip(names) {
        if let Some(cause) = game.lost() {
            return format!("{name} {}", loss(cause));
        }
    }
    String::new()
}

/// Why a round sets no record.
pub fn no_record(aid: Aid) -> &'static str {
    match aid {
        Aid::Hints => "No record this round: a hint was shown",
        Aid::BestFit => "No record this round: Best fit was used",
    }
}

#[cfg(test)]
mod tests {
    use twinwell_game::Replay;

    use super::*;

    #[test]
    fn numbers_and_times_are_easy_to_read() {
        assert_eq!(
            [0, 999, 1000, 1_234_567].map(number),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!(exact_time(3_725_042), "62:05.042");
        assert_eq!([count(1, "lines"), count(40, "lines")], ["1 line", "40 lines"]);
    }

    #[test]
    fn a_result_names_the_winner_and_the_reason() {
        let full = format!("{:?}", ["....#....."; 21]);
        let json = format!(r#"{{"version": 1, "players": [{{"board": {full}}}, {{"name": "Right"}}]}}"#);
        let replay = Replay::from_json(&json).unwrap();
        let (headline, reason) = result(&replay.begin().unwrap(), &replay.names(), false);
        assert_eq!(headline, "Right wins the round");
        assert_eq!(reason, "Player 1 had no room for the next piece");
    }
}
