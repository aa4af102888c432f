//! What a game reports for a HUD.

use twinwell_rules::Action::*;
use twinwell_rules::{Arrival, Mode, Value};

use crate::{Round, changed, preset, start};

#[test]
fn a_held_key_counts_once() {
    let mut round = Round::solo(preset("modern"), &[], "TT");
    round.hold_key(0, Left).tap(900, &[Cw, HardDrop]);
    assert_eq!(round.at(1000).presses(), 3);
}

#[test]
fn rows_that_are_cancelled_are_not_sent() {
    let rules = preset("modern");
    let board = ["#####.####", "#####.####", "#####.####", "#####.####", ".#########"];
    let starts = vec![start(&rules, &board, "I"), start(&rules, &[], "")];
    let mut round = Round::new(rules, Mode::Versus, starts);
    round.arrive(0, Arrival::Garbage { rows: 1, gap: None });
    let game = round.tap(70, &[Cw, HardDrop]).tap(90, &[HardDrop]).at(100);
    assert_eq!((game.attack(), game.sent(), game.last_clear_ms()), (4, 3, 70));
}

#[test]
fn holding_is_said_to_lose_exactly_when_it_does() {
    let mut losses = 0;
    for previews in [0, 5] {
        for height in 17..=19 {
            for keys in [&[][..], &[Hold], &[Hold, Left, Left, HardDrop]] {
                let rules = changed("modern", "previews", Value::Number(previews));
                let mut round = Round::solo(rules, &vec!["...#......"; height], "IOOT");
                let is_warned = round.tap(10, keys).at(20).holding_loses();
                let loses = round.tap(30, &[Hold]).at(30).lost().is_some();
                assert_eq!(is_warned, loses, "{previews} {height} {keys:?}");
                losses += usize::from(loses);
            }
        }
    }
    assert_eq!(losses, 2);
}
