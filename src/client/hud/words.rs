//! The game's words for things.

use twinwell_game::records::{Feat, Record};
use twinwell_rules::{Item, Loss, Match, Mode, Rules};

pub fn number(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(",")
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

pub fn item(item: Item, rules: &Rules) -> String {
    let rows = |count: u8| {
        format!(
            "{count} {}{}",
            if rules.is_flat() { "row" } else { "layer" },
            if count == 1 { "" } else { "s" }
        )
    };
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
    let (games, rules) = (round.games(), round.rules());
    let fate = |player: usize| {
        games[player]
            .lost()
            .map(|cause| format!("{} {}", names[player], loss(cause)))
    };
    let distance = format!(
        "{} {} in {}",
        rules.sprint_lines(),
        lines(rules),
        exact_time(round.time_ms())
    );
    let headline = match (round.winner(), games.len()) {
        _ if !round.is_over() => "Stopped".into(),
        (Some(_), 1) => "Finished".into(),
        (None, 1) => "Game over".into(),
        (Some(winner), _) => format!("{} wins{}", names[winner], if ends_match { "" } else { " the round" }),
        (None, _) => "Draw".into(),
    };
    let reason = match (round.mode(), games) {
        _ if !round.is_over() => format!("The round goes no further than {}", time(round.time_ms())),
        _ if games.iter().any(|game| game.has_finished()) => distance,
        (Mode::Marathon, [first, second]) => format!("{} points to {}", number(first.score()), number(second.score())),
        (_, [_, _]) if round.winner().is_none() => "Both players were out".into(),
        _ => (0..games.len()).find_map(fate).unwrap_or_default(),
    };
    (headline, reason)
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
    }

    #[test]
    fn a_result_names_the_winner_and_the_reason() {
        let full = format!("{:?}", ["....#....."; 21]);
        let replay = Replay::from_json(&format!(
            r#"{{"version": 1, "players": [{{"board": {full}}}, {{"name": "Right"}}]}}"#
        ))
        .unwrap();
        let (headline, reason) = result(&replay.begin().unwrap(), &replay.names(), false);
        assert_eq!(
            [headline, reason],
            ["Right wins the round", "Player 1 had no room for the next piece"]
        );
    }
}
