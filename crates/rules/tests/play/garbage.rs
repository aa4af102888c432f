//! How garbage rises, and how a full well loses.

use twinwell_rules::Action::*;
use twinwell_rules::{Arrival, Loss, Value};

use crate::{Round, changed, preset};

fn garbage(rows: u32) -> Arrival {
    Arrival::Garbage { rows, gap: None }
}

#[test]
fn garbage_ripens_in_exactly_300_ms() {
    let pending = |drop_ms| {
        Round::solo(preset("modern"), &[], "O")
            .arrive(100, garbage(2))
            .tap(drop_ms, &[HardDrop])
            .at(500)
            .pending()
    };
    assert_eq!([pending(399), pending(400)], [2, 0]);
}

#[test]
fn an_attack_shares_its_gaps_unless_the_rules_draw_fresh_ones() {
    let distinct_rows = |rules, gaps| {
        let mut rows = Round::solo(rules, &[], "O")
            .arrive(0, garbage(8))
            .tap(400, &[HardDrop])
            .rows_at(400);
        rows.retain(|row| row.contains('#'));
        assert_eq!(
            rows.iter().map(|row| 10 - row.matches('#').count()).collect::<Vec<_>>(),
            [gaps; 8]
        );
        rows.dedup();
        rows.len()
    };
    assert_eq!(distinct_rows(changed("modern", "garbage_gaps", Value::Number(3)), 3), 1);
    assert!(distinct_rows(preset("duel"), 1) > 4);
}

#[test]
fn a_piece_locked_over_the_rim_loses() {
    let mut round = Round::solo(preset("modern"), &["##........"; 20], "O");
    round.tap(0, &[Left, Left, Left, Left, HardDrop]);
    assert_eq!(round.at(0).lost(), Some(Loss::LockOut));
}

#[test]
fn garbage_that_pushes_a_cube_out_of_the_top_loses() {
    let mut round = Round::solo(preset("modern"), &["#........."; 39], "O");
    round.arrive(0, garbage(2)).tap(400, &[HardDrop]);
    assert_eq!(round.at(400).lost(), Some(Loss::TopOut));
}
