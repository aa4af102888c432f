//! A player's own handling, with keys that are held through the countdown and in a round that is taken over.

use super::*;

/// One person under `modern` with O pieces, which spawn at x 4, at the start of the countdown.
fn alone(handling: &str, board: &[&str]) -> Session {
    let mut setup = Setup::new(Rules::default(), Mode::Marathon, 3, [Seat::Human, Seat::Empty]);
    let reading = crate::settings::Reading::of(&format!("player1.handling = {{ {handling} }}"), false);
    assert_eq!(reading.warnings, []);
    setup.personalise(&reading.settings);
    let (_, track) = &mut setup.players[0];
    track.start.queue = vec![Kind::O; 2];
    track.start.well = Well::from_rows(&Rules::default(), board).unwrap();
    Session::new(setup).unwrap()
}

#[test]
fn a_charged_slide_falls_into_the_first_gap() {
    for (falls, x) in [(false, 8), (true, 6)] {
        for keys in [[Action::Right, Action::SoftDrop], [Action::SoftDrop, Action::Right]] {
            let handling = format!("arr_ms = 0, soft_drop_factor = 0, fall_while_sliding = {falls}");
            let mut session = alone(&handling, &["######..##", "######..##"]);
            for key in keys {
                session.input(0, Input::Press(key));
            }
            session.advance(COUNTDOWN);
            session.advance(ms(5));
            assert_eq!(left_edge(&session), x, "{keys:?}");
        }
    }
}

#[test]
fn a_soft_drop_held_through_the_countdown_is_a_fresh_press() {
    let mut session = alone(
        "soft_drop_factor = 0, spawn_pause_ms = 200, soft_drop_pauses = true",
        &[],
    );
    session.input(0, Input::Press(Action::SoftDrop));
    session.advance(COUNTDOWN);
    let game = &session.state().games()[0];
    assert_eq!(game.active(), game.ghost());
}

#[test]
fn a_reversal_in_the_countdown_resets_the_charge_only_if_asked() {
    for (resets, released, expected) in [
        (false, Action::Right, [50, 100, 150]),
        (true, Action::Right, [110, 160, 210]),
        (true, Action::Left, [50, 100, 150]),
    ] {
        let mut session = alone(&format!("reversal_resets_das = {resets}"), &[]);
        session.input(0, Input::Press(Action::Left));
        session.input(0, Input::Press(Action::Right));
        session.advance(COUNTDOWN - ms(40));
        session.input(0, Input::Release(released));
        session.advance(ms(40));
        assert_eq!(repeat_times(&mut session, 400), expected, "{resets} {released:?}");
    }
}

#[test]
fn taking_over_adds_no_row_drop_to_the_replay() {
    let so_far = Replay::from_json(r#"{ "version": 1, "end_ms": 100, "players": [{}] }"#).unwrap();
    let mut session = Session::take_over(so_far, 0, Seat::Empty, &Settings::default()).unwrap();
    session.advance(COUNTDOWN);
    session.advance(ms(100));
    let written = session.so_far().to_json().unwrap();
    assert!(written.contains("-soft_drop"), "{written}");
    assert!(!written.contains("row_drop"), "{written}");
}
