//! How each mode ends, and what items do.

use twinwell_rules::Action::{self, HardDrop};
use twinwell_rules::{Arrival, Item, Kind, Match, Mode, Start, Value};

use crate::{Round, changed, preset, start};

#[test]
fn a_sprint_ends_at_its_distance_and_sends_nothing() {
    let rules = changed("modern", "sprint_lines", Value::Number(2));
    let starts = vec![start(&rules, &["####..####"; 2], "O"), Start::new(&rules)];
    let mut round = Round::new(rules, Mode::Sprint, starts);
    round.tap(250, &[HardDrop]).at(1000);
    assert_eq!(round.0.time_ms(), 250);
    assert_eq!(round.0.winner(), Some(0));
    assert_eq!(round.0.games()[1].pending(), 0);
}

#[test]
fn a_marathon_waits_for_everyone_and_goes_to_the_higher_score() {
    let rules = preset("modern");
    let mut round = Round::new(rules.clone(), Mode::Marathon, vec![Start::new(&rules); 2]);
    assert!(round.tap(0, &[HardDrop; 30]).at(5000).lost().is_some());
    assert!(!round.0.is_over());
    round.at(Match::LONGEST_MS);
    assert!(round.0.is_over());
    assert_eq!(round.0.winner(), Some(0));
}

#[test]
fn survival_garbage_comes_ever_faster_and_always_waits_for_a_lock() {
    let rules = changed("arcade", "fall_us", Value::Number(60_000_000));
    let mut round = Round::new(rules.clone(), Mode::Survival, vec![Start::new(&rules)]);
    assert_eq!(
        [7999, 8000, 60_000, 120_000].map(|ms| round.at(ms).pending()),
        [0, 1, 8, 22]
    );
    assert!(round.rows_at(120_000).is_empty());
}

#[test]
fn speed_items_are_threefold_for_ten_seconds() {
    let height = |item, ms| {
        Round::solo(preset("deep"), &[], "O")
            .arrive(0, Arrival::Item(item))
            .corner_at(ms)[1]
    };
    assert_eq!([5999, 6000].map(|ms| height(Item::SlowDown, ms)), [12, 11]);
    assert_eq!([666, 667].map(|ms| height(Item::SpeedUp, ms)), [12, 11]);
    assert_eq!([10_600, 10_700].map(|ms| height(Item::SlowDown, ms)), [11, 10]);
}

#[test]
fn items_that_change_cells_wait_for_the_lock_and_score_nothing() {
    let after = |item| {
        let mut round = Round::solo(preset("duel"), &["#.........", ".###..####"], "O");
        round.arrive(0, Arrival::Item(item)).tap(100, &[HardDrop]);
        assert_eq!(round.at(99).well().changes(), 0);
        let game = round.at(100);
        assert_eq!((game.score(), game.lines(), game.attack()), (0, 0, 0));
        game.well().to_rows()
    };
    assert_eq!(after(Item::Settle), ["....OO...."]);
    assert_eq!(after(Item::RemoveRows(1)), ["#...OO...."]);
    assert_eq!(after(Item::AddRows(3)).len(), 5);
}

#[test]
fn cleared_items_bank_three_at_most_and_the_oldest_is_used_first() {
    let changes = [
        ("width", Value::Number(4)),
        ("pieces", Value::Text("I".into())),
        ("attacks", Value::Switch(false)),
    ];
    let rules = preset("modern").with(changes).unwrap();
    let mut round = Round::new(rules.clone(), Mode::Items, vec![Start::new(&rules); 2]);
    let banked = round.tap(0, &[HardDrop; 40]).at(0).banked_items().to_vec();
    assert_eq!(banked.len(), 3);
    assert_eq!(round.tap(1, &[Action::Item]).at(2).banked_items(), &banked[1..]);
    let target = &round.0.games()[usize::from(banked[0].is_hostile())];
    assert_eq!(target.effects().map(|(item, _)| item).collect::<Vec<_>>(), [banked[0]]);
}

#[test]
fn a_dig_begins_with_the_same_messy_rows_for_both_players_in_half_the_well() {
    for (name, rows) in [("modern", 10), ("deep", 6), ("pit", 10)] {
        let rules = preset(name);
        let round = Round::new(rules.clone(), Mode::Dig, vec![Start::new(&rules); 2]);
        let [left, right] = round.0.games() else {
            panic!("two play")
        };
        let layers = left.well().filled();
        assert_eq!((layers.len(), left.lines_left()), (rows, Some(rows as u32)));
        assert!(layers.windows(2).all(|pair| pair[0] != pair[1]), "{name}");
        assert_eq!(layers, right.well().filled());
    }
}

#[test]
fn a_long_dig_is_topped_up_and_only_its_messy_rows_count() {
    let changes = [
        ("width", Value::Number(4)),
        ("height", Value::Number(4)),
        ("dig_rows", Value::Number(3)),
    ];
    let rules = preset("modern").with(changes).unwrap();
    // Two rows of the board's own garbage leave no room for messy ones yet.
    let mut round = Round::new(rules.clone(), Mode::Dig, vec![start(&rules, &["#..#"; 2], "IO")]);
    assert_eq!(round.at(0).lines_left(), Some(5));
    let game = round.tap(1, &[HardDrop]).at(1);
    assert_eq!((game.lines(), game.lines_left()), (1, Some(5)));
    let game = round.tap(2, &[HardDrop]).at(2);
    assert_eq!(
        (game.lines(), game.lines_left(), game.well().garbage_layers()),
        (3, Some(3), 2)
    );
}

#[test]
fn a_blitz_stops_on_the_millisecond_and_goes_to_the_higher_score() {
    let rules = changed("modern", "fall_us", Value::Number(60_000_000));
    let mut round = Round::new(rules.clone(), Mode::Blitz, vec![Start::new(&rules); 2]);
    round.tap(119_999, &[HardDrop]).tap(120_000, &[HardDrop]);
    assert_eq!(round.at(119_999).time_left_ms(), Some(1));
    assert!(!round.0.is_over());
    let game = round.at(500_000);
    assert_eq!(
        (game.time_ms(), game.pieces(), game.lost(), game.has_finished()),
        (120_000, 1, None, true)
    );
    assert_eq!(round.0.winner(), Some(0));
}

#[test]
fn a_handicap_takes_its_share_in_every_mode() {
    let rules = preset("modern");
    let with_handicap = |mode| {
        let mut own = start(&rules, &["####..####"; 7], "OOO");
        own.handicap_percent = 50;
        Round::new(rules.clone(), mode, vec![own, Start::new(&rules)])
    };
    // The three doubles earn 1, 1 and 2 rows.
    let mut versus = with_handicap(Mode::Versus);
    assert_eq!([1, 2, 3].map(|ms| versus.tap(ms, &[HardDrop]).at(ms).sent()), [0, 1, 2]);
    assert_eq!(
        with_handicap(Mode::Marathon).tap(0, &[HardDrop]).at(0).score(),
        (300 + 2 * 20) / 2
    );
    assert_eq!(with_handicap(Mode::Sprint).at(0).lines_left(), Some(80));
    assert_eq!(with_handicap(Mode::Dig).at(0).goal_lines(), 20);
    assert_eq!(
        [3999, 4000].map(|ms| with_handicap(Mode::Survival).at(ms).pending()),
        [0, 1]
    );
}

#[test]
fn a_start_may_have_a_piece_in_the_hold_and_a_game_gives_one_that_goes_on_alike() {
    let rules = preset("modern");
    let mut own = start(&rules, &[], "T");
    own.hold = Some(Kind::I);
    let mut round = Round::new(rules.clone(), Mode::Marathon, vec![own.clone()]);
    let game = round.tap(0, &[Action::Hold, HardDrop]).at(0).clone();
    assert_eq!(game.well().to_rows(), ["...IIII..."]);
    let again = Match::new(rules, Mode::Marathon, 99, vec![game.as_start()]).unwrap();
    let again = &again.games()[0];
    assert_eq!((again.active(), again.held()), (game.active(), game.held()));
    assert!(again.previews().eq(game.previews()));
    let refusal = Match::new(preset("arcade"), Mode::Marathon, 1, vec![own]).unwrap_err();
    assert_eq!(refusal.key, "hold");
}
