//! How well the bots play on broad floors. `scripts/measure-bots` asks the same questions of many more rounds.

use twinwell_bot::{Bot, Profile};
use twinwell_rules::{Input, Match, Mode, Rules, Start};

/// More pieces than any of these rounds should take.
const WHOLE_ROUND: u32 = 2000;

/// A bot is a level, `greedy`, or the text of a file.
fn bot(name: &str, seed: u64) -> Bot {
    if name == "greedy" {
        return Bot::greedy(seed);
    }
    let profile = Profile::level(name).unwrap_or_else(|| Profile::from_toml(name).unwrap());
    Bot::new(&profile, seed)
}

/// Plays as `twinwell sim` does, until the round ends or everyone has placed this many pieces.
fn played(preset: &str, names: &[&str], seed: u64, pieces: u32) -> Match {
    let rules = Rules::preset(preset).unwrap();
    let mut start = Start::new(&rules);
    start.handling.soft_drop_factor = 0;
    let mode = if names.len() == 1 { Mode::Marathon } else { Mode::Versus };
    let mut round = Match::new(rules, mode, seed, vec![start; names.len()]).unwrap();
    let mut bots = Vec::new();
    for (player, name) in names.iter().enumerate() {
        bots.push(bot(name, 2 * seed + player as u64));
    }
    while !round.is_over() && round.games().iter().any(|game| game.pieces() < pieces) {
        round.advance_to(bots.iter().map(Bot::wakes_at_ms).min().unwrap());
        for (player, bot) in bots.iter_mut().enumerate() {
            if let Some(action) = bot.act(&round, player).unwrap() {
                round.send(player, 0, Input::Press(action));
                round.send(player, 0, Input::Release(action));
            }
        }
    }
    round
}

#[test]
fn two_normal_bots_end_a_typical_round_of_shaft_in_two_to_four_minutes() {
    let mut seconds = Vec::new();
    for seed in 1..=5 {
        let round = played("shaft", &["normal", "normal"], seed, WHOLE_ROUND);
        assert!(round.is_over(), "seed {seed}");
        seconds.push(round.time_ms() / 1000);
    }
    seconds.sort_unstable();
    assert!((120..240).contains(&seconds[2]), "{seconds:?}");
}

#[test]
fn each_level_beats_the_one_below_in_70_percent_of_rounds_of_shaft() {
    // To keep the test short, the slower levels play fewer rounds, and `max` has a tenth of its budget.
    for (upper, lower, rounds) in [
        ("easy", "beginner", 10),
        ("normal", "easy", 10),
        ("hard", "normal", 4),
        ("base = 'max'\nnodes = 30000", "hard", 1),
    ] {
        let mut wins = 0;
        for seed in 1..=rounds {
            if played("shaft", &[upper, lower], seed, WHOLE_ROUND).winner() == Some(0) {
                wins += 1;
            }
        }
        assert!(100 * wins >= 70 * rounds, "{upper}: {wins} of {rounds}");
    }
}

#[test]
fn normal_beats_easy_in_pit() {
    assert_eq!(played("pit", &["normal", "easy"], 1, WHOLE_ROUND).winner(), Some(0));
}

#[test]
fn hard_clears_more_layers_than_greedy_from_the_same_pieces_in_pit() {
    let [hard, greedy] = ["hard", "greedy"].map(|name| {
        let mut layers = 0;
        for (seed, pieces) in [(1, 105), (2, 110), (3, 115), (4, 120)] {
            layers += played("pit", &[name], seed, pieces).games()[0].lines();
        }
        layers
    });
    assert_eq!(hard, 4 * 4, "every layer that the pieces can fill");
    assert!(hard > greedy, "{hard} to {greedy}");
}

#[test]
fn a_file_with_its_own_volumetric_weights_plays_pit_as_in_the_first_release() {
    let round = played("pit", &["base = 'hard'\nvolumetric.holes = -100"], 5, 25);
    assert_eq!(round.checksum(), 0x85f0_8964_dba0_0a2b);
}
