//! The handling that a player can switch on, and the one-row drop.

use twinwell_rules::Action::*;
use twinwell_rules::{Handling, Mode, Rules, Value};

use crate::{Round, changed, preset, start};

const GAP_AT_6: [&str; 3] = ["######..##", "######..##", "#########."];

/// Alone with O pieces, which spawn at x 4 and y 20 under `modern`.
fn handled(rules: Rules, board: &[&str], change: impl Fn(&mut Handling)) -> Round {
    let mut start = start(&rules, board, "OOO");
    change(&mut start.handling);
    Round::new(rules, Mode::Marathon, vec![start])
}

#[test]
fn an_instant_slide_with_soft_drop_held_ends_in_the_first_gap_as_a_quick_one_does() {
    for (arr_ms, fall_while_sliding, corner, score) in [
        (0, false, [8, 3, 0], 17),
        (0, true, [6, 1, 0], 19),
        (1, false, [6, 1, 0], 19),
    ] {
        let mut round = handled(preset("modern"), &GAP_AT_6, |handling| {
            handling.arr_ms = arr_ms;
            handling.soft_drop_factor = 0;
            handling.fall_while_sliding = fall_while_sliding;
        });
        round.tap(10, &[Left]).hold_key(20, SoftDrop).hold_key(30, Right);
        assert_eq!(round.corner_at(300), corner);
        assert_eq!(round.at(300).score(), score);
    }
}

#[test]
fn a_sliding_piece_falls_only_as_far_as_it_would_in_a_millisecond() {
    for (row_us, corner) in [(2000, [8, 3, 0]), (500, [6, 1, 0])] {
        let rules = changed("modern", "fall_us", Value::Numbers(vec![row_us]));
        let mut round = handled(rules, &GAP_AT_6, |handling| {
            handling.arr_ms = 0;
            handling.fall_while_sliding = true;
        });
        round.tap(60, &[Left]).hold_key(70, Right);
        assert_eq!(round.corner_at(300), corner);
        assert_eq!(round.at(300).score(), 0);
    }
}

/// Soft drop is down when the second piece spawns, at 200 ms, with a pause of 200 ms.
fn soft_dropping_at_a_spawn(soft_drop_factor: u32, soft_drop_pauses: bool) -> Round {
    let mut round = handled(preset("modern"), &[], |handling| {
        handling.soft_drop_factor = soft_drop_factor;
        handling.spawn_pause_ms = 200;
        handling.soft_drop_pauses = soft_drop_pauses;
    });
    round.hold_key(100, SoftDrop).tap(200, &[HardDrop]);
    round
}

#[test]
fn a_held_soft_drop_waits_out_the_spawn_pause_only_if_asked() {
    assert_eq!(soft_dropping_at_a_spawn(0, false).corner_at(200), [4, 2, 0]);
    assert_eq!(soft_dropping_at_a_spawn(20, false).corner_at(399), [4, 17, 0]);

    let mut instant = soft_dropping_at_a_spawn(0, true);
    assert_eq!(instant.corner_at(399), [4, 20, 0]);
    assert_eq!(instant.corner_at(400), [4, 2, 0]);

    let mut gradual = soft_dropping_at_a_spawn(20, true);
    assert_eq!(gradual.corner_at(399), [4, 20, 0]);
    assert_eq!(gradual.corner_at(500), [4, 18, 0]);
}

#[test]
fn a_fresh_soft_drop_does_not_wait() {
    let mut round = soft_dropping_at_a_spawn(20, true);
    round.let_go(210, SoftDrop).hold_key(220, SoftDrop);
    assert_eq!(round.corner_at(220), [4, 19, 0]);
    assert_eq!(round.corner_at(320), [4, 17, 0]);
}

/// Left is held from 0 ms and Right from 160 ms, which leaves the piece at x 3.
fn holding_both(reversal_resets_das: bool) -> Round {
    let mut round = handled(preset("modern"), &[], |handling| {
        handling.reversal_resets_das = reversal_resets_das
    });
    round.hold_key(0, Left).hold_key(160, Right);
    round
}

#[test]
fn a_direction_that_takes_over_again_waits_for_its_delay_only_if_asked() {
    for (reversal_resets_das, moves_at_ms) in [(false, 250), (true, 400)] {
        let mut round = holding_both(reversal_resets_das);
        round.let_go(250, Right);
        assert_eq!(round.corner_at(moves_at_ms - 1)[0], 3);
        assert_eq!(round.corner_at(moves_at_ms)[0], 2);
        assert_eq!(round.corner_at(moves_at_ms + 50)[0], 1);
    }
}

#[test]
fn a_release_that_changes_no_direction_resets_nothing() {
    let mut earlier_let_go = holding_both(true);
    earlier_let_go.let_go(250, Left);
    assert_eq!(earlier_let_go.corner_at(310)[0], 4);

    let mut let_go_twice = holding_both(true);
    let_go_twice.let_go(250, Right).let_go(300, Right);
    assert_eq!(let_go_twice.corner_at(400)[0], 2);
}

#[test]
fn a_row_drop_falls_one_row_for_one_point_and_never_repeats() {
    let mut round = Round::sonic(preset("modern"), &[], "O");
    round.hold_key(900, RowDrop);
    assert_eq!(round.corner_at(900), [4, 19, 0]);
    // The next row is timed from the press.
    assert_eq!(round.corner_at(1899), [4, 19, 0]);
    assert_eq!(round.corner_at(1900), [4, 18, 0]);
    assert_eq!(round.at(1900).score(), 1);
}

#[test]
fn a_row_drop_does_what_a_tap_of_the_usual_soft_drop_does_under_every_preset() {
    for rules in Rules::presets() {
        let mut by_row = Round::sonic(rules.clone(), &[], "");
        let mut by_soft_drop = Round::solo(rules.clone(), &[], "");
        for at_ms in (0..3000).step_by(40) {
            by_row.tap(at_ms, &[RowDrop]);
            by_soft_drop.tap(at_ms, &[SoftDrop]);
        }
        assert!(by_row.at(3000).pieces() > 0, "{}", rules.name());
        assert_eq!(
            by_row.at(3000).checksum(),
            by_soft_drop.at(3000).checksum(),
            "{}",
            rules.name()
        );
    }
}
