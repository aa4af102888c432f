//! How each mode ends, and what items do.

use twinwell_rules::Action::{self, HardDrop};
use twinwell_rules::{Arrival, Item, Match, Mode, Start, Value};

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
