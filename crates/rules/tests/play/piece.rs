//! How a piece falls, moves, turns and locks.

use twinwell_rules::Action::*;
use twinwell_rules::{Event, Kind, Mode, Rules, Value};

use crate::{Round, changed, preset, start};

#[test]
fn a_row_takes_exactly_its_time_whatever_the_piece_does() {
    for (name, row_ms, rim) in [
        ("modern", 1000, 20),
        ("arcade", 800, 20),
        ("basic", 500, 20),
        ("deep", 2000, 12),
    ] {
        let mut round = Round::solo(preset(name), &[], "O");
        round.tap(row_ms - 5, &[Left, Right]);
        assert_eq!(
            [row_ms - 1, row_ms].map(|ms| round.corner_at(ms)[1]),
            [rim, rim - 1],
            "{name}"
        );
    }
}

#[test]
fn level_20_falls_more_than_a_row_a_millisecond() {
    let mut round = Round::solo(changed("modern", "start_level", Value::Number(20)), &[], "O");
    assert_eq!([1, 5, 10].map(|ms| round.corner_at(ms)[1]), [18, 10, 0]);
}

#[test]
fn a_direction_repeats_after_its_delay_and_then_at_its_rate() {
    let mut round = Round::solo(preset("modern"), &[], "O");
    round.hold_key(100, Left);
    assert_eq!(
        [99, 100, 249, 250, 299, 300].map(|ms| round.corner_at(ms)[0]),
        [4, 3, 3, 2, 2, 1]
    );
}

#[test]
fn a_repeat_rate_of_zero_goes_to_the_wall() {
    let mut start = start(&preset("modern"), &[], "O");
    start.handling.arr_ms = 0;
    let mut round = Round::new(preset("modern"), Mode::Marathon, vec![start]);
    round.hold_key(0, Right);
    assert_eq!([149, 150].map(|ms| round.corner_at(ms)[0]), [5, 8]);
}

#[test]
fn a_spawn_can_pause_the_repeat_and_take_the_keys_that_are_down() {
    let round_with = |spawn_pause_ms, act_on_spawn| {
        let mut start = start(&preset("modern"), &[], "OTIL");
        start.handling.spawn_pause_ms = spawn_pause_ms;
        start.handling.act_on_spawn = act_on_spawn;
        Round::new(preset("modern"), Mode::Marathon, vec![start])
    };
    let mut paused = round_with(200, false);
    paused.hold_key(0, Left).tap(410, &[HardDrop]);
    assert_eq!([609, 610].map(|ms| paused.corner_at(ms)[0]), [3, 2]);

    let after_the_drop = |act_on_spawn| {
        let mut round = round_with(0, act_on_spawn);
        let game = round.hold_key(0, Hold).hold_key(0, Cw).tap(10, &[HardDrop]).at(10);
        let (low, high) = game.active().unwrap().bounds();
        (game.held().unwrap().kind(), high[1] - low[1])
    };
    assert_eq!(
        [after_the_drop(false), after_the_drop(true)],
        [(Kind::O, 0), (Kind::I, 1)]
    );
}

#[test]
fn directions_on_two_axes_repeat_together() {
    let mut round = Round::solo(preset("pit"), &[], "O");
    assert_eq!(round.hold_key(0, Left).hold_key(0, Front).corner_at(300), [1, 20, 7]);
}

#[test]
fn soft_drop_falls_at_once_and_then_twenty_times_as_fast() {
    let mut round = Round::solo(preset("modern"), &[], "O");
    round.hold_key(100, SoftDrop);
    assert_eq!([100, 149, 150, 200].map(|ms| round.corner_at(ms)[1]), [19, 19, 18, 17]);
    assert_eq!(round.at(200).score(), 3);
}

#[test]
fn each_preset_locks_in_its_own_way() {
    for (name, lock_ms) in [
        ("modern", 600),
        ("arcade", 500),
        ("duel", 1100),
        ("basic", 600),
        ("deep", 900),
    ] {
        let mut round = Round::sonic(preset(name), &[], "O");
        round.tap(100, &[SoftDrop]);
        assert_eq!([lock_ms - 1, lock_ms].map(|ms| round.at(ms).pieces()), [0, 1], "{name}");
    }
}

#[test]
fn tapping_soft_drop_never_puts_off_a_lock() {
    for rules in Rules::presets() {
        let mut round = Round::sonic(rules.clone(), &[], "O");
        for tap in 0..12 {
            round.tap(100 * tap, &[SoftDrop]);
        }
        assert!(round.at(1100).pieces() >= 1, "{}", rules.name());
    }
}

#[test]
fn basic_locks_the_moment_that_a_fall_lands() {
    let mut round = Round::solo(preset("basic"), &[], "O");
    assert_eq!([9999, 10_000].map(|ms| round.at(ms).pieces()), [0, 1]);
}

#[test]
fn arcade_moves_do_not_restart_the_lock() {
    let mut round = Round::sonic(preset("arcade"), &[], "O");
    round.tap(100, &[SoftDrop]).tap(300, &[Left]);
    assert_eq!([499, 500].map(|ms| round.at(ms).pieces()), [0, 1]);
}

#[test]
fn a_new_lowest_row_gives_the_restarts_back() {
    let mut round = Round::sonic(preset("modern"), &["....##...."], "O");
    round
        .tap(0, &[SoftDrop])
        .tap(10, &[Left, Right].repeat(6))
        .tap(20, &[Left, Left, SoftDrop]);
    round.tap(30, &[Left, Right].repeat(7));
    assert_eq!([529, 530].map(|ms| round.at(ms).pieces()), [0, 1]);
}

#[test]
fn the_drop_guard_lasts_exactly_its_time() {
    let mut round = Round::sonic(preset("modern"), &[], "OO");
    round.tap(100, &[SoftDrop]).tap(699, &[HardDrop]).tap(700, &[HardDrop]);
    assert_eq!([699, 700].map(|ms| round.at(ms).pieces()), [1, 2]);
}

#[test]
fn a_flip_on_the_floor_kicks_up() {
    let mut round = Round::sonic(preset("modern"), &[], "T");
    round.tap(0, &[SoftDrop, Flip, HardDrop]);
    assert_eq!(round.rows_at(0), ["...TTT....", "....T....."]);
}

#[test]
fn one_way_presets_turn_that_way_for_both_keys_about_the_top_left() {
    for turn in [Cw, Ccw] {
        let rows = |name| {
            Round::solo(preset(name), &[], "L")
                .tap(0, &[turn, Flip, HardDrop])
                .rows_at(0)
        };
        assert_eq!(rows("basic"), ["...LL.....", "....L.....", "....L....."]);
        assert_eq!(rows("wide"), ["....L.......", "....L.......", "....LL......"]);
        assert_eq!(rows("arcade"), ["....L.....", "....L.....", "....LL...."]);
    }
}

#[test]
fn upward_kicks_run_out() {
    let mut round = Round::sonic(changed("duel", "upward_kicks", Value::Number(1)), &[], "T");
    round.tap(0, &[SoftDrop, Cw, Ccw, SoftDrop, Cw]);
    assert!(matches!(round.0.advance_to(0).last(), Some((0, Event::TurnRefused(_)))));
}

#[test]
fn deep_kicks_off_the_floor_and_pit_refuses() {
    let tallest = |name| {
        let mut round = Round::sonic(preset(name), &[], "I");
        round.tap(0, &[SoftDrop, Cw, HardDrop]).rows_at(0).len()
    };
    assert_eq!([tallest("deep"), tallest("pit")], [4, 1]);
}

#[test]
fn a_held_piece_comes_back_in_its_spawn_pose() {
    let mut round = Round::solo(preset("modern"), &[], "TOI");
    round.tap(0, &[Cw, Left, Hold, HardDrop, Hold]);
    assert_eq!(round.at(0).active(), Some(preset("modern").spawn(Kind::T)));
}

#[test]
fn a_cube_knows_how_far_it_sank() {
    let mut round = Round::solo(preset("modern"), &["#.........", "####..####", "#########."], "O");
    let well = round.tap(0, &[HardDrop]).at(0).well();
    let sank: Vec<_> = well.cubes().map(|([_, y, _], cube)| (y, cube.sank)).collect();
    assert_eq!(sank, [[(0, 0); 9].as_slice(), &[(1, 1); 3]].concat());
}

#[test]
fn perft_matches_the_known_counts_for_an_empty_well() {
    let rules = preset("modern");
    let count = |queue| rules.perft(&rules.empty_well(), &start(&rules, &[], queue).queue);
    assert_eq!(["I", "IO", "IOL", "IOLJ"].map(count), [17, 153, 5266, 188_374]);
}
