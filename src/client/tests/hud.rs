//! What the HUD and the result say.

use twinwell_game::input::KeyCode::*;
use twinwell_game::{Replay, Seat, Settings, Setup};
use twinwell_rules::{Kind, Mode, Rules, Value, Well};

use super::{Device, Player};
use crate::client::Opening;

/// Two squares, dropped where they appear, finish it.
pub fn short_sprint() -> Opening {
    let rules = Rules::default().with([("sprint_lines", Value::Number(4))]).unwrap();
    let mut setup = Setup::new(rules.clone(), Mode::Sprint, 1, [Seat::Human, Seat::Empty]);
    let (_, track) = &mut setup.players[0];
    track.start.well = Well::from_rows(&rules, &["####..####"; 4]).unwrap();
    track.start.queue = vec![Kind::O; 2];
    Opening::Match(setup)
}

impl Player {
    /// All that is written in the window, in the order in which it is drawn.
    pub fn texts(&mut self) -> Vec<String> {
        self.frame();
        let inspector = self.client.inspector.iter().flat_map(|inspector| &inspector.ui.texts);
        let galleys = self.client.display.ui.texts.iter().chain(inspector);
        galleys.map(|galley| galley.text().into()).collect()
    }

    /// The first figure that is drawn after this label.
    fn figure(&mut self, label: &str) -> String {
        let texts = self.texts();
        let index = texts.iter().position(|text| text == label);
        texts[index.unwrap_or_else(|| panic!("no {label} in {texts:?}")) + 1].clone()
    }

    pub fn reads(&mut self, text: &str) -> bool {
        self.texts().iter().any(|drawn| drawn == text)
    }

    #[track_caller]
    fn assert_reads(&mut self, wanted: &[&str]) {
        for text in wanted {
            assert!(self.reads(text), "no {text:?} in {:?}", self.texts());
        }
    }
}

#[test]
fn the_rates_are_live() {
    let mut setup = Setup::new(Rules::default(), Mode::Versus, 1, [Seat::Human, Seat::Human]);
    let (_, track) = &mut setup.players[0];
    track.start.well = Well::from_rows(&setup.rules, &["####..####", "####..####", ".#########"]).unwrap();
    track.start.queue = vec![Kind::O];
    let mut player = Player::new(Device::Keys, Settings::default(), Opening::Match(setup));
    player.wait(3000).tap(&[KeyA, KeyD, Space]);
    let left_ms = 4000 - player.round().time_ms();
    player.wait(left_ms.into());
    let figures = ["Pieces/s", "Attack/min", "Keys/piece", "Rows sent"].map(|label| player.figure(label));
    assert_eq!(figures, ["0.25", "15.0", "3.00", "1"]);
}

#[test]
fn a_sprint_has_an_exact_clock_and_a_pace_and_its_result_headlines_the_time() {
    let mut player = Player::new(Device::Keys, Settings::default(), short_sprint());
    let drop_at = |player: &mut Player, time_ms: u32| {
        let left_ms = time_ms - 1 - player.round().time_ms();
        player.wait(left_ms.into()).tap(&[Space]).wait(10);
    };
    player.wait(3000).wait(1234);
    assert!(player.texts().concat().contains("0:01.234"));
    drop_at(&mut player, 2000);
    drop_at(&mut player, 5000);
    player.wait(2000);
    player.assert_reads(&["0:05.000", "4 lines cleared", "New best for Player 1: time 0:05.000"]);

    player.choose("Play again").wait(3000);
    drop_at(&mut player, 1500);
    player.assert_reads(&["Best 0:05.000", "0.50 s ahead", "2 / 4"]);
    drop_at(&mut player, 5250);
    player.wait(2000);
    player.assert_reads(&["0.25 s behind", "0.250 s behind the best of 0:05.000"]);
}

#[test]
fn a_matchs_result_covers_all_its_rounds_and_a_rematch_starts_afresh() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    for next in ["Rematch", "Title"] {
        player.wait(3100).lose_by_dropping();
        let first_score = player.game().score();
        player.assert_reads(&["Player 2 wins the round", "ROUND 1 · FIRST TO 2"]);

        player.choose("Next round").wait(3100).lose_by_dropping();
        let both = crate::client::hud::words::number(first_score + player.game().score());
        player.assert_reads(&["Player 2 wins the match", "Over 2 rounds", &both]);
        player.choose(next);
    }
}

#[test]
fn esc_leaves_a_result_and_asks_first_between_rounds() {
    let mut player = Player::in_a_duel(Device::Keys, Settings::default());
    player.wait(3100).lose_by_dropping();
    assert_eq!(player.tap(&[Escape]).showing(), "the question of leaving");
    player.tap(&[Escape]).choose("Next round").wait(3100).lose_by_dropping();
    assert_eq!(player.tap(&[Escape]).showing(), "the title");
}

#[test]
fn a_replay_warns_of_the_hold_that_loses_it() {
    let json = include_str!("../../../tests/faults/hold-loses-unwarned.json");
    for (at_ms, is_warned) in [(25, false), (800, true), (900, false)] {
        let replay = Replay::from_json(json).unwrap();
        let mut player = Player::new(Device::Keys, Settings::default(), Opening::Replay { replay, at_ms });
        assert_eq!(
            [player.reads("HOLD LOSES"), player.reads("HOLD")],
            [is_warned, !is_warned],
            "at {at_ms}"
        );
    }
}
