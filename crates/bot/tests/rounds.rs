//! The bots in whole rounds.

use std::time::Duration;

use twinwell_bot::{Bot, Coach, Placement, Profile};
use twinwell_rules::{Action, Arrival, Event, Input, Kind, Match, Mode, Rules, Spin, Start, Value, Well};

/// A level, with a budget that keeps the test short.
fn bot(level: &str, seed: u64) -> Bot {
    match level {
        "greedy" => Bot::greedy(seed),
        "max" => Bot::new(&Profile::from_toml("nodes = 20000").unwrap(), seed),
        "first max" => {
            let changes = "nodes = 20000\ndepth = 7\nflat.top = 9\nflat.combo = 3\nflat.emptied = -38";
            Bot::new(&Profile::from_toml(changes).unwrap(), seed)
        }
        _ => Bot::new(&Profile::level(level).unwrap(), seed),
    }
}

/// The same with a budget for hundreds of rounds.
fn hasty(level: &str, seed: u64) -> Bot {
    match level {
        "hard" | "max" => Bot::new(
            &Profile::from_toml(&format!("base = '{level}'\nnodes = 2500")).unwrap(),
            seed,
        ),
        _ => bot(level, seed),
    }
}

fn begin(rules: &Rules, mode: Mode, players: usize) -> Match {
    Match::new(rules.clone(), mode, 5, vec![Start::new(rules); players]).unwrap()
}

/// Plays until the round ends or `end_ms`. Returns the first player's events and keys.
fn play(round: &mut Match, bots: &mut [Bot], end_ms: u32) -> (Vec<Event>, Vec<(u32, Action)>) {
    let mut events = Vec::new();
    let mut keys = Vec::new();
    while !round.is_over() && round.time_ms() < end_ms {
        let wake_ms = bots.iter().map(Bot::wakes_at_ms).fold(end_ms, u32::min);
        for (seat, event) in round.advance_to(wake_ms) {
            if seat == 0 {
                events.push(event);
            }
        }
        for (seat, bot) in bots.iter_mut().enumerate() {
            if let Some(action) = bot.act(round, seat).unwrap() {
                round.send(seat, 0, Input::Press(action));
                let at_ms = round.send(seat, 0, Input::Release(action));
                if seat == 0 {
                    keys.push((at_ms, action));
                }
            }
        }
    }
    (events, keys)
}

fn wait_for_hint(coach: &mut Coach, round: &Match) -> Placement {
    for _ in 0..40_000 {
        if let Some(hint) = coach.hint(round, 0) {
            return hint;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("no hint came");
}

fn puzzle(rules: &Rules, rows: &[&str], queue: &str, seed: u64) -> Match {
    let mut start = Start::new(rules).with_queue(queue.chars().filter_map(Kind::from_letter).collect());
    start.well = Well::from_rows(rules, rows).unwrap();
    Match::new(rules.clone(), Mode::Marathon, seed, vec![start]).unwrap()
}

fn clears_a_line(level: &str, rules: &Rules, mode: Mode) -> bool {
    // Two minutes are too few for a slow bot to fill a broad floor.
    let rules = rules.clone().with([("blitz_seconds", Value::Number(3600))]).unwrap();
    let mut round = begin(&rules, mode, 2);
    let mut bots = [hasty(level, 1), hasty(level, 2)];
    while !round.is_over() {
        let end_ms = round.time_ms() + 1000;
        play(&mut round, &mut bots, end_ms);
        if round.games().iter().any(|game| game.lines() > 0) {
            return true;
        }
    }
    false
}

#[test]
fn every_level_clears_lines_under_every_preset_and_mode() {
    for rules in Rules::presets() {
        for level in Profile::LEVELS.iter().chain(&["greedy"]) {
            for &mode in Mode::ALL {
                assert!(
                    clears_a_line(level, &rules, mode),
                    "{level} {} {}",
                    rules.name(),
                    mode.name()
                );
            }
        }
    }
}

#[test]
fn each_level_has_its_pace() {
    for (level, pieces) in [
        ("beginner", 26..36),
        ("greedy", 90..115),
        ("hard", 90..125),
        ("max", 160..210),
    ] {
        let mut round = begin(&Rules::default(), Mode::Marathon, 1);
        play(&mut round, &mut [bot(level, 1)], 60_000);
        let placed = round.games()[0].pieces();
        assert!(pieces.contains(&placed), "{level}: {placed}");
    }
}

#[test]
fn bots_use_items() {
    for level in ["greedy", "normal"] {
        let mut round = begin(&Rules::default(), Mode::Items, 2);
        let (events, _) = play(&mut round, &mut [bot(level, 1), bot(level, 2)], 180_000);
        let used = |hostile| {
            events
                .iter()
                .any(|event| matches!(event, Event::ItemUsed(item) if item.is_hostile() == hostile))
        };
        assert!(used(true) && used(false), "{level}");
    }
}

#[test]
fn the_same_seeds_play_the_same_round() {
    let checksum = || {
        let mut round = begin(&Rules::preset("deep").unwrap(), Mode::Versus, 2);
        play(&mut round, &mut [bot("easy", 1), bot("hard", 2)], 60_000);
        round.checksum()
    };
    assert_eq!(checksum(), checksum());
}

/// `twinwell sim` promises the same round for the same seed, so a change to how a bot plays must be meant.
#[test]
fn seeded_rounds_end_as_they_did_in_the_first_release() {
    for (preset, levels, checksum) in [
        ("modern", ["first max", "hard"], 0x4e83_3902_5dd8_fa1a),
        ("duel", ["beginner", "greedy"], 0xe9d4_241a_10d2_ad56),
        ("deep", ["hard", "normal"], 0x6cf6_2ce1_213b_31fd),
    ] {
        let mut round = begin(&Rules::preset(preset).unwrap(), Mode::Items, 2);
        play(&mut round, &mut [bot(levels[0], 1), bot(levels[1], 2)], 30_000);
        assert_eq!(round.checksum(), checksum, "{preset}");
    }
}

#[test]
fn a_hint_to_hold_stands_once_it_is_followed_and_goes_with_its_piece() {
    let mut round = puzzle(&Rules::default(), &["#########."; 12], "SISZSZ", 1);
    let mut coach = Coach::new(&Profile::from_toml("depth = 1").unwrap());
    let hint = wait_for_hint(&mut coach, &round);
    assert!(hint.holds);
    assert!(hint.piece.cells().iter().all(|&[x, _, _]| x == 9));

    round.send(0, 1, Input::Press(Action::Hold));
    round.advance_to(1);
    let after_hold = coach.hint(&round, 0).unwrap();
    assert!(!after_hold.holds);
    assert_eq!(after_hold.piece, hint.piece);

    round.send(0, 2, Input::Press(Action::HardDrop));
    round.advance_to(2);
    assert_eq!(wait_for_hint(&mut coach, &round).piece.kind(), Kind::S);
}

#[test]
fn what_a_player_cannot_see_changes_no_key() {
    // The seeds and the gaps differ, and neither shows until the first piece has locked.
    let keys = [1, 2, 3].map(|seed| {
        let mut round = puzzle(&Rules::default(), &["###....###", "####..####"], "SZLJOTI", seed);
        let gap = Some([seed as u32, 0]);
        round.deliver(0, 0, Arrival::Garbage { rows: 3, gap }).unwrap();
        let (_, mut keys) = play(&mut round, &mut [bot("max", 9)], 1000);
        let first_drop = keys.iter().position(|&(_, key)| key == Action::HardDrop).unwrap();
        keys.truncate(first_drop + 1);
        keys
    });
    assert_eq!(keys[0], keys[1]);
    assert_eq!(keys[1], keys[2]);
}

#[test]
fn max_holds_for_a_t_and_kicks_it_into_a_triple_to_cancel_garbage() {
    let slot = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let rows = [&slot[..], &["########.#"; 9]].concat();
    let rules = Rules::default().with([("garbage_delay_ms", Value::Number(0))]).unwrap();
    let mut round = puzzle(&rules, &rows, "OTSZSZO", 1);
    round.deliver(0, 0, Arrival::Garbage { rows: 6, gap: None }).unwrap();
    let (events, _) = play(&mut round, &mut [bot("max", 1)], 700);
    assert!(events.iter().any(|event| matches!(
        event,
        Event::Scored {
            lines: 3,
            spin: Some(Spin::Full),
            ..
        }
    )));
    assert!(events.contains(&Event::Held));
    assert_eq!(round.games()[0].pending(), 0);
}

#[test]
fn max_builds_spins_and_all_clears_at_any_gravity() {
    for level in [1, 20] {
        let rules = Rules::default().with([("start_level", Value::Number(level))]).unwrap();
        let mut round = begin(&rules, Mode::Marathon, 1);
        let (events, _) = play(&mut round, &mut [bot("max", 1)], 40_000);
        let spins = events.iter().filter(|event| {
            matches!(
                event,
                Event::Scored {
                    spin: Some(_),
                    lines: 1..,
                    ..
                }
            )
        });
        let all_clears = events
            .iter()
            .filter(|event| matches!(event, Event::Scored { emptied: true, .. }));
        assert!(
            spins.count() >= 3 && all_clears.count() >= 2 && !round.is_over(),
            "level {level}"
        );
    }
}

#[test]
fn garbage_that_rises_under_the_piece_makes_it_plan_again() {
    let mut round = puzzle(&Rules::preset("duel").unwrap(), &[], "IOOOO", 1);
    let gap = Some([9, 0]);
    round.deliver(0, 200, Arrival::Garbage { rows: 12, gap }).unwrap();
    play(&mut round, &mut [bot("hard", 1)], 1400);
    assert_eq!(round.games()[0].lines(), 4);
}

#[test]
fn odd_wells_are_played_without_fault() {
    let files: [(&str, &[(&str, i64)]); 5] = [
        ("modern", &[("width", 4), ("height", 4)]),
        ("modern", &[("width", 16), ("height", 40), ("previews", 0)]),
        ("wide", &[("width", 4), ("height", 40)]),
        ("deep", &[("width", 10), ("depth", 2), ("height", 40), ("previews", 0)]),
        ("deep", &[("depth", 2), ("height", 4)]),
    ];
    for (base, changes) in files {
        let changes = changes.iter().map(|&(key, number)| (key, Value::Number(number)));
        let mut round = begin(&Rules::preset(base).unwrap().with(changes).unwrap(), Mode::Survival, 1);
        for rows in 1..60 {
            round
                .deliver(0, rows * 3000, Arrival::Garbage { rows, gap: None })
                .unwrap();
        }
        play(&mut round, &mut [bot("hard", 1)], 200_000);
        let placed = round.games()[0].pieces();
        assert!(round.is_over(), "{base}");
        assert!(placed > 5, "{base}: {placed}");
    }
}

/// A bot only taps its keys, and these switches are about keys that are held.
#[test]
fn handling_for_held_keys_changes_neither_a_bots_play_nor_a_hint() {
    for (preset, start_level) in [("modern", 1), ("modern", 20), ("deep", 1)] {
        let rules = Rules::preset(preset)
            .unwrap()
            .with([("start_level", Value::Number(start_level))])
            .unwrap();
        let [plain, switched] = [false, true].map(|is_on| {
            let mut start = Start::new(&rules);
            start.handling.arr_ms = 0;
            start.handling.soft_drop_factor = 0;
            start.handling.spawn_pause_ms = 500;
            start.handling.fall_while_sliding = is_on;
            start.handling.soft_drop_pauses = is_on;
            start.handling.reversal_resets_das = is_on;
            let mut round = Match::new(rules.clone(), Mode::Marathon, 5, vec![start]).unwrap();
            let played = play(&mut round, &mut [hasty("hard", 1)], 10_000);
            assert!(round.games()[0].pieces() > 3, "{preset}");
            let mut coach = Coach::new(&Profile::from_toml("nodes = 2500").unwrap());
            (played, wait_for_hint(&mut coach, &round))
        });
        assert_eq!(plain, switched, "{preset} {start_level}");
    }
}

#[test]
fn bots_finish_a_dig_and_the_better_one_with_fewer_pieces() {
    for preset in ["modern", "deep"] {
        let [easy, max] = ["easy", "max"].map(|level| {
            let mut round = begin(&Rules::preset(preset).unwrap(), Mode::Dig, 1);
            play(&mut round, &mut [bot(level, 1)], 600_000);
            assert!(round.games()[0].has_finished(), "{level} in {preset}");
            round.games()[0].pieces()
        });
        assert!(max < easy && max < 35, "{preset}: {easy} and {max}");
    }
}

#[test]
fn max_spins_other_pieces_where_the_rules_reward_it() {
    let rules = Rules::default()
        .with([("immobile_spins", Value::Text("full".into()))])
        .unwrap();
    let mut round = begin(&rules, Mode::Marathon, 1);
    let (events, _) = play(&mut round, &mut [bot("max", 1)], 40_000);
    let is_one =
        |event: &&Event| matches!(event, Event::Scored { spin: Some(_), lines: 1.., kind, .. } if *kind != Kind::T);
    assert!(events.iter().filter(is_one).count() >= 5);
}

#[test]
fn a_bot_takes_a_kick_that_only_the_rules_own_table_has() {
    // Nothing but a jump through the roof reaches the gap.
    let rows = ["#########.", "###....###"];
    let lines = |table: &str| {
        let changes = [
            ("kick_table", Value::Text(table.into())),
            ("hold", Value::Switch(false)),
        ];
        let mut round = puzzle(&Rules::default().with(changes).unwrap(), &rows, "I", 1);
        play(&mut round, &mut [bot("max", 1)], 500);
        round.games()[0].lines()
    };
    assert_eq!((lines(""), lines("I 02: (0,-1)")), (0, 1));
}
