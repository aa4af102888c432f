//! The greedy bot in whole rounds.

use twinwell_bot::Bot;
use twinwell_rules::{Event, Input, Match, Mode, Rules, Start};

/// Two bots play until the round ends or `end_ms`.
fn play(rules: &Rules, mode: Mode, end_ms: u32) -> (Match, Vec<Event>) {
    let mut round = Match::new(rules.clone(), mode, 5, vec![Start::new(rules); 2]).unwrap();
    let (mut bots, mut events) = ([Bot::greedy(1), Bot::greedy(2)], Vec::new());
    while !round.is_over() && round.time_ms() < end_ms {
        let wake_ms = bots[0].wakes_at_ms().min(bots[1].wakes_at_ms());
        events.extend(round.advance_to(wake_ms.min(end_ms)).into_iter().map(|(_, event)| event));
        for (seat, bot) in bots.iter_mut().enumerate() {
            if let Some(action) = bot.act(&round.games()[seat]) {
                round.send(seat, 0, Input::Press(action));
                round.send(seat, 0, Input::Release(action));
            }
        }
    }
    (round, events)
}

#[test]
fn it_clears_lines_under_every_preset_and_mode() {
    for rules in Rules::presets() {
        for &mode in Mode::ALL {
            let (round, _) = play(&rules, mode, 120_000);
            for game in round.games() {
                assert!(game.lines() >= 1, "{} {}: {:?}", rules.name(), mode.name(), game.well().to_rows());
            }
        }
    }
}

#[test]
fn it_plays_at_a_human_pace() {
    let (round, _) = play(&Rules::default(), Mode::Marathon, 60_000);
    assert!((60..=100).contains(&round.games()[0].pieces()));
}

#[test]
fn it_uses_items() {
    let (_, events) = play(&Rules::default(), Mode::Items, 120_000);
    let used =
        |hostile| events.iter().any(|event| matches!(event, Event::ItemUsed(item) if item.is_hostile() == hostile));
    assert!(used(true) && used(false));
}

#[test]
fn the_same_seeds_play_the_same_round() {
    let deep = Rules::preset("deep").unwrap();
    assert_eq!(play(&deep, Mode::Versus, 60_000).0.checksum(), play(&deep, Mode::Versus, 60_000).0.checksum());
}
