//! The mouse and Best fit, down to the keys that they press.

use twinwell_rules::{Action, Arrival, Game, Input, Kind, Mode, Rules, Value, Well};

use super::{COUNTDOWN, ms};
use crate::steering::{Column, Gesture, Grip, keys_to_place};
use crate::{Aid, Phase, Seat, Session, Setup};

fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

fn setup(rules: Rules, board: &[&str], queue: &[Kind]) -> Setup {
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 3, [Seat::Human, Seat::Empty]);
    let (_, track) = &mut setup.players[0];
    track.start.well = Well::from_rows(&rules, board).unwrap();
    track.start.queue = queue.to_vec();
    setup
}

/// Far enough into the first piece for a click to count.
fn started(setup: Setup) -> Session {
    let mut session = Session::under_way(setup, ms(1)).unwrap();
    session.advance(ms(249));
    session
}

fn playing(rules: Rules, board: &[&str], queue: &[Kind]) -> Session {
    started(setup(rules, board, queue))
}

fn game(session: &Session) -> &Game {
    &session.state().games()[0]
}

fn covers(session: &Session, column: Column) -> bool {
    let piece = game(session).active().unwrap();
    piece.cells().iter().any(|&[x, _, z]| [x, z] == column)
}

fn click(session: &mut Session) {
    session.gesture(0, Gesture::Press);
    session.gesture(0, Gesture::Click);
}

fn tap(session: &mut Session, action: Action) {
    session.input(0, Input::Press(action));
    session.input(0, Input::Release(action));
}

fn presses(session: &Session) -> Vec<(u32, Action)> {
    let mut presses = Vec::new();
    for &(at_ms, input) in &session.so_far().players[0].inputs {
        if let Input::Press(action) = input {
            presses.push((at_ms, action));
        }
    }
    presses
}

#[test]
fn a_click_drops_on_arrival_by_ordinary_keys_at_a_fixed_pace_however_time_is_sliced() {
    for slice_ms in [1, 16, 800] {
        let mut session = playing(preset("pit"), &[], &[Kind::O]);
        session.gesture(0, Gesture::Point([0, 9]));
        click(&mut session);
        session.gesture(0, Gesture::Point([9, 0]));
        for _ in 0..800 / slice_ms {
            session.advance(ms(slice_ms));
        }
        let keys = [[Action::Left; 4], [Action::Front; 4]].concat();
        let expected: Vec<_> = (251..)
            .step_by(60)
            .zip([keys, vec![Action::HardDrop]].concat())
            .collect();
        assert_eq!(presses(&session), expected);
        assert!(!game(&session).well().is_free([0, 0, 9]));
        assert_eq!(
            session.so_far().played().unwrap().checksum(),
            session.state().checksum()
        );
        assert_eq!(session.aid(), None);
    }
}

#[test]
fn every_side_of_every_piece_reaches_every_corner_in_every_preset() {
    for rules in Rules::presets() {
        let well = rules.empty_well();
        for kind in [Kind::I, Kind::T, Kind::L] {
            let mut session = playing(rules.clone(), &[], &[kind]);
            for column in [[0, 0], [well.width() - 1, well.depth() - 1], [0, well.depth() - 1]] {
                let (low, high) = game(&session).active().unwrap().bounds();
                session.gesture(0, Gesture::Point(column));
                session.gesture(0, Gesture::TurnOver);
                session.advance(ms(1500));
                let (new_low, new_high) = game(&session).active().unwrap().bounds();
                for (axis, at) in [(0, column[0]), (2, column[1])] {
                    assert!((new_low[axis]..=new_high[axis]).contains(&at), "{}", rules.name());
                }
                if kind == Kind::I {
                    assert_ne!(high[1] - low[1], new_high[1] - new_low[1], "{}", rules.name());
                }
            }
        }
    }
}

#[test]
fn the_lowest_cube_goes_into_the_column_that_is_pointed_at() {
    let mut session = playing(preset("deep"), &["####/#.##/####/####"], &[Kind::L]);
    session.gesture(0, Gesture::Point([1, 1]));
    let mut fills = 0;
    for _ in 0..6 {
        session.gesture(0, Gesture::TurnOver);
        session.advance(ms(600));
        assert!(covers(&session, [1, 1]));
        if game(&session).ghost().unwrap().cells().contains(&[1, 0, 1]) {
            fills += 1;
        }
    }
    assert!(fills > 0);
}

#[test]
fn a_move_key_takes_the_piece_from_the_mouse_and_keeps_it_for_a_moment() {
    let mut session = playing(preset("pit"), &[], &[Kind::O]);
    session.gesture(0, Gesture::Point([0, 4]));
    click(&mut session);
    session.advance(ms(10));
    tap(&mut session, Action::Right);
    session.gesture(0, Gesture::Point([0, 0]));
    session.advance(ms(1000));
    let keys: Vec<Action> = presses(&session).into_iter().map(|(_, key)| key).collect();
    assert_eq!(keys, [Action::Left, Action::Right]);

    click(&mut session);
    session.gesture(0, Gesture::Point([0, 0]));
    session.advance(ms(1000));
    assert!(covers(&session, [0, 0]));
    assert_eq!(game(&session).pieces(), 0);
}

#[test]
fn a_turn_key_is_not_undone_and_a_click_then_drops_the_piece_as_it_stands() {
    let mut session = playing(preset("deep"), &[], &[Kind::L]);
    session.gesture(0, Gesture::Point([1, 1]));
    session.advance(ms(300));
    tap(&mut session, Action::XCw);
    let ghost = game(&session).ghost().unwrap();
    session.advance(ms(300));
    assert_eq!(session.steering(0).grip(), Grip::Loose);
    click(&mut session);
    session.advance(ms(10));
    assert!(ghost.cells().iter().all(|&cell| !game(&session).well().is_free(cell)));
}

#[test]
fn a_double_click_drops_one_piece_and_so_does_a_click_that_outlasts_its_piece() {
    let mut session = playing(preset("deep"), &[], &[Kind::O; 4]);
    session.gesture(0, Gesture::Point([1, 1]));
    for _ in 0..2 {
        click(&mut session);
        session.advance(ms(150));
    }
    session.advance(ms(500));
    assert_eq!(game(&session).pieces(), 1);

    session.gesture(0, Gesture::Press);
    while game(&session).pieces() == 1 {
        session.advance(ms(500));
    }
    session.advance(ms(300));
    session.gesture(0, Gesture::Click);
    session.advance(ms(300));
    assert_eq!(game(&session).pieces(), 2);
}

#[test]
fn a_pause_forgets_a_waiting_drop_and_a_countdown_takes_only_a_column() {
    let mut session = playing(preset("pit"), &[], &[Kind::O]);
    session.gesture(0, Gesture::Point([0, 0]));
    click(&mut session);
    session.advance(ms(100));
    session.set_paused(true);
    session.set_paused(false);
    session.gesture(0, Gesture::Point([9, 9]));
    click(&mut session);
    session.best_fit(0);
    let keys_before = presses(&session).len();
    session.advance(COUNTDOWN - ms(1));
    assert_eq!(presses(&session).len(), keys_before);
    session.advance(ms(1));
    session.advance(ms(1500));
    assert!(covers(&session, [9, 9]));
    assert_eq!((game(&session).pieces(), session.aid()), (0, None));
}

#[test]
fn a_piece_that_falls_behind_a_wall_on_its_way_is_not_dropped_somewhere_else() {
    let wall = ["..#......."; 10].join("/");
    let rules = preset("pit").with([("height", Value::Number(8))]).unwrap();
    let mut session = playing(rules, &[wall.as_str(); 8], &[Kind::O]);
    session.advance(ms(240));
    session.gesture(0, Gesture::Point([0, 4]));
    click(&mut session);
    session.advance(ms(1000));
    assert_eq!(game(&session).pieces(), 0);
    assert!(covers(&session, [3, 4]));
    let keys_so_far = presses(&session).len();
    session.advance(ms(500));
    assert_eq!(presses(&session).len(), keys_so_far);

    // Now the player can see where it has got to.
    click(&mut session);
    session.advance(ms(10));
    assert_eq!(game(&session).pieces(), 1);
}

#[test]
fn garbage_that_rises_under_a_piece_on_its_way_does_not_spoil_its_drop() {
    let mut setup = setup(preset("duel"), &[], &[Kind::I]);
    let garbage = Arrival::Garbage {
        rows: 3,
        gap: Some([9, 0]),
    };
    setup.players[0].1.arrivals.push((300, garbage));
    let mut session = started(setup);
    session.gesture(0, Gesture::Point([9, 0]));
    session.gesture(0, Gesture::Spin(1));
    click(&mut session);
    session.advance(ms(1000));
    assert_eq!(game(&session).lines(), 3);
}

#[test]
fn best_fit_fills_the_gap_under_the_piece_and_a_hard_drop_waits_for_it() {
    let mut session = playing(preset("deep"), &["####/####/#.##/####"], &[Kind::T]);
    session.input(0, Input::Press(Action::Right));
    tap(&mut session, Action::Left);
    session.best_fit(0);
    tap(&mut session, Action::HardDrop);
    assert_eq!(game(&session).pieces(), 0);
    session.advance(ms(600));
    assert_eq!((game(&session).pieces(), game(&session).lines()), (1, 1));
}

#[test]
fn best_fit_steps_through_distinct_poses_that_bury_nothing_and_comes_round() {
    let mut session = playing(preset("pit"), &[], &[Kind::T]);
    let mut ghosts = Vec::new();
    for place in [1, 2, 3, 4, 5, 6, 1] {
        session.best_fit(0);
        session.advance(ms(400));
        assert_eq!(session.steering(0).fit_rank(), Some((place, 6)));
        let ghost = game(&session).ghost().unwrap();
        let is_borne = |&[x, y, z]: &[i32; 3]| y == 0 || ghost.cells().contains(&[x, y - 1, z]);
        assert!(ghost.cells().iter().all(is_borne));
        assert!(covers(&session, [4, 5]));
        ghosts.push(ghost);
    }
    let heights: Vec<i32> = ghosts.iter().map(|ghost| ghost.bounds().1[1]).collect();
    assert_eq!(heights, [0, 0, 0, 0, 1, 1, 0]);
    for (index, ghost) in ghosts[..6].iter().enumerate() {
        assert!(!ghosts[..index].iter().any(|earlier| earlier.fills_same_cells(ghost)));
    }
}

#[test]
fn pointing_at_the_lowest_column_and_taking_the_best_fit_keeps_a_well_going() {
    let mut session = playing(preset("deep"), &[], &[]);
    for _ in 0..60 {
        let well = game(&session).well();
        let height = |bit: &i32| well.filled().iter().rposition(|layer| (layer >> bit) & 1 == 1);
        let lowest = (0..16).min_by_key(height).unwrap();
        session.gesture(0, Gesture::Point([lowest % 4, lowest / 4]));
        session.best_fit(0);
        tap(&mut session, Action::HardDrop);
        session.advance(ms(900));
    }
    assert_eq!(game(&session).pieces(), 60);
    assert!(game(&session).lines() >= 10, "{}", game(&session).lines());
}

#[test]
fn best_fit_costs_only_its_own_round_the_records() {
    let mut session = playing(preset("deep"), &[], &[]);
    session.best_fit(0);
    for (aid, holders) in [(Some(Aid::BestFit), vec![]), (None, vec![0])] {
        while session.phase() == Phase::Playing {
            tap(&mut session, Action::HardDrop);
            session.advance(ms(100));
        }
        assert_eq!((session.aid(), session.record_holders()), (aid, holders));
        session.next_round().unwrap();
        session.advance(COUNTDOWN);
    }
}

#[test]
fn a_route_uses_only_the_keys_given_and_never_turns_where_a_move_would_do() {
    use Action::*;
    let session = playing(preset("deep"), &[], &[Kind::O]);
    let ghost = game(&session).ghost().unwrap();
    let route = keys_to_place(game(&session), Action::ALL, &ghost.shifted([1, 0, 1]), None);
    assert_eq!(route.unwrap(), [Right, Front, HardDrop]);

    let session = playing(preset("pit"), &[], &[Kind::L]);
    let game = game(&session);
    let spun_back = game.rules().steer(game.well(), game.ghost().unwrap(), YCcw).unwrap();
    let route = |keys: &[Action]| keys_to_place(game, keys, &spun_back, None);
    assert_eq!(route(Action::ALL).unwrap(), [YCcw, HardDrop]);
    assert_eq!(route(&[YCw, Left, Right]).unwrap(), [YCw, YCw, YCw, HardDrop]);
    assert_eq!(route(&[Left, Right]), None);
}

#[test]
fn a_route_to_a_t_spin_sinks_and_then_turns() {
    let board = ["####......", "###...####", "####.#####"];
    let mut session = playing(preset("modern"), &board, &[Kind::T]);
    let start = game(&session).active().unwrap();
    let flipped = preset("modern")
        .steer(game(&session).well(), start, Action::Flip)
        .unwrap();
    let wanted = flipped.shifted([0, -flipped.bounds().0[1], 0]);
    let route = keys_to_place(game(&session), Action::ALL, &wanted, Some(twinwell_rules::Spin::Full)).unwrap();
    assert!(route.contains(&Action::SoftDrop));
    for key in route {
        session.input(0, Input::Press(key));
        while key == Action::SoftDrop && game(&session).active() != game(&session).ghost() {
            session.advance(ms(10));
        }
        session.input(0, Input::Release(key));
    }
    assert_eq!((game(&session).lines(), game(&session).attack()), (2, 4));
}
