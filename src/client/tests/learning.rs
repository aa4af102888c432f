//! The way in: the title's offer, the tutorial, the ladder and the puzzles.

use egui::accesskit::Role;
use twinwell_game::input::KeyCode::*;
use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{Bindings, Button, Control, Facing, Trigger};
use twinwell_game::learning::{LESSONS, Puzzle, PuzzleFile};
use twinwell_game::settings::RulesChoice;
use twinwell_game::{Replay, Settings};
use twinwell_rules::Input;

use super::{Device, Player};
use crate::client::puzzles::BUILT_IN;
use crate::client::{InputEvent, KeyState, Opening, UserEvent};

impl Player {
    /// The title of the card, or of the menu, that is on show.
    fn heading(&mut self) -> String {
        let widgets = self.widgets();
        let card = widgets.iter().find(|widget| widget.node.role() == Role::Dialog);
        card.unwrap().node.label().unwrap().into()
    }

    fn hold_for(&mut self, trigger: Trigger, ms: u64) -> &mut Self {
        for is_down in [true, false] {
            let state = if is_down { KeyState::Down } else { KeyState::Up };
            match trigger {
                Trigger::Key(key) => self.key(key, state),
                Trigger::Pad(button) => self.send(InputEvent::Pad(0, PadEvent::Button(button, is_down))),
            };
            self.wait(if is_down { ms } else { 150 });
        }
        self
    }

    fn bindings(&self) -> &Bindings {
        &self.settings().players[0].volumetric.bindings
    }

    /// Presses the first key that the card names for now, and returns what that key is.
    fn obey_the_card(&mut self) -> Control {
        let caps = self.value_of("Now");
        let cap = caps.split(' ').next().unwrap();
        let is_meant = |trigger: Trigger| trigger.label() == cap && trigger.is_key() != (self.device == Device::Pad);
        let (control, trigger) = self.bindings().pairs().find(|&(_, trigger)| is_meant(trigger)).unwrap();
        // On a pad, Best fit borrows the item's button.
        let control = if control == Control::Item {
            Control::BestFit
        } else {
            control
        };
        let takes_time = matches!(control, Control::XRay | Control::BestFit);
        self.hold_for(trigger, if takes_time { 700 } else { 20 });
        control
    }

    fn is_praised(&mut self) -> bool {
        let text = self.note();
        LESSONS.iter().any(|lesson| lesson.praise() == text)
    }

    /// Returns the controls that it took.
    fn finish_lesson(&mut self) -> Vec<Control> {
        let mut used = Vec::new();
        while !self.is_praised() {
            assert!(used.len() < 30, "{}: {used:?}", self.heading());
            if self.sees("Now") {
                used.push(self.obey_the_card());
            } else {
                let drop = self
                    .bindings()
                    .first_trigger(Control::HardDrop, self.device == Device::Pad);
                self.hold_for(drop.unwrap(), 20).wait(1100);
                used.push(Control::HardDrop);
            }
        }
        used
    }

    fn skip_to_lesson(&mut self, title: &str) -> &mut Self {
        while self.heading() != title {
            self.click("Skip this step");
        }
        self
    }

    /// Presses the keys of a puzzle's solution.
    fn solve(&mut self, index: usize) -> &mut Self {
        let puzzle = self.client.shared.puzzles[index].puzzle.clone().unwrap();
        for &(_, input) in &puzzle.replay().players[0].inputs {
            let Input::Press(action) = input else { continue };
            let is_meant = |&(control, trigger): &(Control, Trigger)| {
                Facing::default().action(control) == Some(action) && trigger.is_key() != (self.device == Device::Pad)
            };
            let (_, trigger) = self.bindings().pairs().find(is_meant).unwrap();
            self.hold_for(trigger, 20);
        }
        self.wait(1300)
    }

    /// The same person, after closing the game and opening it again.
    fn come_back(&self) -> Self {
        let mut again = Self::at_the_title(self.device);
        again.hear(UserEvent::Progress(self.platform.progress.clone()));
        again
    }
}

#[test]
fn the_title_shows_3d_and_offers_it_first_but_keeps_a_match_that_was_set_up_under_enter() {
    let mut player = Player::at_the_title(Device::Keys);
    assert!(!player.round().rules().is_flat());
    assert_eq!(player.selected(), "Play in 3D");
    assert_eq!(player.tap(&[ArrowDown, Enter]).round().rules().name(), "modern");

    for (rules, words) in [("wide", "wide"), ("pit", "pit · 3D 10 x 10")] {
        let mut settings = Settings::default();
        settings.game.rules = RulesChoice::Preset(rules.into());
        let mut player = Player::new(Device::Keys, settings, Opening::Title);
        assert!(!player.round().rules().is_flat());
        assert_eq!(player.value_of("Quick match"), format!("{words} · versus · easy bot"));
        assert_eq!(player.tap(&[Enter]).showing(), "the countdown");
        assert_eq!(player.round().rules().name(), rules);
    }
}

#[test]
fn the_tutorial_is_offered_once_and_stays_on_the_title() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        assert_eq!(player.choose("Play in 3D").showing(), "the offer of the tutorial");
        assert_eq!(player.choose("Skip it").showing(), "the ladder");

        let mut player = player.come_back();
        assert_eq!(player.choose("Play in 3D").showing(), "the ladder");
        assert_eq!(player.go_back().choose("Tutorial").heading(), "Move and drop");
        assert_eq!(player.open_menu().choose("Skip this step").heading(), "Spin");
        assert_eq!(player.open_menu().choose("Skip the tutorial").showing(), "the ladder");
    }
}

#[test]
fn doing_what_the_card_says_uses_each_lessons_control_and_leads_to_a_first_match() {
    for device in [Device::Keys, Device::Pad] {
        let mut player = Player::at_the_title(device);
        player.choose("Play in 3D").choose("Start the tutorial");
        for lesson in LESSONS {
            assert_eq!(player.heading(), lesson.title());
            let used = player.finish_lesson();
            let was_taught = lesson.controls.is_empty() || lesson.controls.iter().any(|own| used.contains(own));
            assert!(was_taught, "{device:?}, {}: {used:?}", lesson.title());
            if let [_, rival] = player.round().games() {
                assert_eq!(rival.well().filled().len(), 4);
            }
            player.wait(2400);
        }
        assert_eq!(player.choose("Play a match").showing(), "the countdown");
        assert_eq!(player.client.screens.world().hud().unwrap().names[1], "Pebble");
        assert!(player.platform.replays.is_empty() && player.platform.records.is_empty());
    }
}

#[test]
fn a_lesson_waits_names_the_players_own_key_and_takes_back_a_wrong_drop() {
    let mut settings = Settings::default();
    let bindings = &mut settings.players[0].volumetric.bindings;
    bindings.rebind(Control::Spin, Trigger::Key(KeyN));
    let mut player = Player::new(Device::Keys, settings, Opening::Title);
    player.choose("Tutorial").skip_to_lesson("Spin");
    let start = (player.game().active(), player.game().well().clone());
    assert_eq!(player.wait(60_000).game().active(), start.0);
    assert_eq!(player.value_of("Now"), "N");

    assert!(player.tap(&[Space]).note().starts_with("Not there"));
    player.wait(1100);
    assert_eq!((player.game().active(), player.game().well().clone()), start);
}

#[test]
fn best_fit_does_all_the_turning_in_its_lesson() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Tutorial").skip_to_lesson("Best fit");
    assert_eq!(player.finish_lesson(), [Control::BestFit, Control::HardDrop]);
}

#[test]
fn the_marks_wait_for_the_orbit_and_a_piece_that_lies_right_is_only_moved() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Tutorial").skip_to_lesson("Look round");
    assert!(player.wait(100).scene().hints[0].is_none());
    assert!(player.tap(&[KeyT, KeyT]).wait(1000).scene().hints[0].is_some());
    let used = player.finish_lesson();
    assert_eq!(used, [Control::Right, Control::Toward, Control::HardDrop]);
}

#[test]
fn the_orbit_and_the_x_ray_cannot_be_passed_by() {
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Tutorial").skip_to_lesson("Look round");
    assert_eq!(player.tap(&[KeyA, KeyW, Space]).game().lines(), 1);
    assert_eq!(player.wait(1100).game().lines(), 0);
    assert!(player.note().contains("turn the camera first"));
    player.point_at(egui::pos2(20.0, 20.0)).mouse_button(true);
    player.point_at(egui::pos2(220.0, 20.0)).mouse_button(false).wait(20);
    assert!(!player.finish_lesson().contains(&Control::OrbitLeft), "a drag will do");

    player.wait(2400).tap(&[KeyX]).wait(1000);
    assert_eq!(player.value_of("Now"), "X", "a tap is not a hold");
}

#[test]
fn every_lesson_can_be_finished_after_keys_at_random() {
    let keys = [
        KeyQ, KeyE, KeyR, KeyW, KeyA, KeyS, KeyD, KeyB, KeyB, KeyB, KeyT, KeyV, KeyG, KeyC, Space, F4,
    ];
    let mut player = Player::at_the_title(Device::Keys);
    player.choose("Tutorial");
    let mut draw: usize = 1;
    for lesson in LESSONS {
        assert_eq!(player.heading(), lesson.title());
        for _ in 0..40 {
            draw = (draw * 75 + 74) % 65537;
            if !player.is_praised() {
                player.tap(&[keys[draw % keys.len()]]);
            }
        }
        player.wait(1100).finish_lesson();
        player.wait(2400);
    }
    assert_eq!(player.showing(), "the end of the tutorial");
}

#[test]
fn a_win_on_the_ladder_opens_the_next_opponent_and_a_loss_does_not() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("Play in 3D").choose("Skip it");
        assert_eq!(player.choose("2  Acorn").showing(), "the ladder");
        player.choose("1  Pebble").wait(3100).lose_by_dropping();
        assert!(!player.sees("Next: Acorn") && player.platform.progress.beaten.is_empty());

        player.choose("Rematch").wait(3100);
        // The rival's keys are mashed for it.
        while player.showing() == "the round" {
            let session = &mut player.client.screens.match_view().unwrap().session;
            session.input(1, Input::Press(twinwell_rules::Action::HardDrop));
            player.wait(10);
        }
        assert_eq!(player.wait(2000).choose("Next: Acorn").showing(), "the countdown");

        let mut player = player.come_back();
        assert_eq!(player.value_of("Play in 3D"), "against Acorn · 2 of 12");
        assert_eq!(player.choose("Play in 3D").value_of("1  Pebble"), "beaten");
        assert_eq!(player.value_of("3  Brick"), "locked");
    }
}

#[test]
fn every_puzzle_is_solved_by_its_keys_and_leads_to_the_next() {
    let mut player = Player::at_the_title(Device::Pad);
    player.choose("3D puzzles").choose("1  Keyhole");
    for (index, file) in BUILT_IN.iter().enumerate() {
        assert_eq!(player.heading(), file.title);
        assert_eq!(player.solve(index).heading(), "Solved", "{}", file.title);
        player.push(Button::South);
    }
    assert_eq!(player.showing(), "the puzzles");
    assert_eq!(player.come_back().value_of("3D puzzles"), "24 of 24 solved");
    assert!(player.platform.replays.is_empty() && player.platform.records.is_empty());
}

#[test]
fn a_puzzle_is_undone_and_retried_with_each_device() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player
            .choose("3D puzzles")
            .choose("7  Mosaic")
            .tap(&[Space, Space, Space]);
        assert!(player.wait(3000).note().contains("Undo"));
        match device {
            Device::Keys => player.tap(&[Backspace]),
            Device::Mouse => player.click("Undo"),
            Device::Pad => player.push(Button::L1),
        };
        assert_eq!(player.game().pieces(), 2, "{device:?}");
        match device {
            Device::Keys => player.tap(&[F4]),
            Device::Mouse => player.click("Retry"),
            Device::Pad => player.open_menu().choose("Retry"),
        };
        assert_eq!(player.game().pieces(), 0, "{device:?}");
        assert_eq!(player.solve(6).choose("All puzzles").value_of("7  Mosaic"), "solved");
    }
}

#[test]
fn a_hint_or_the_solution_makes_it_solved_with_help_until_it_is_done_without() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("3D puzzles").choose("1  Keyhole");
        player.open_menu().choose("Hints on or off");
        assert!(player.scene().hints[0].is_some());
        assert_eq!(player.solve(0).heading(), "Solved with help");

        player.choose("Try it again").open_menu().choose("Show the solution");
        assert_eq!(player.wait(4000).game().lines(), 1);
        player.open_menu().choose("Leave the replay");
        assert_eq!(player.showing(), "the puzzle");
        player.solve(0).choose("All puzzles");
        assert_eq!(player.value_of("1  Keyhole"), "solved with help");

        player.choose("1  Keyhole").solve(0);
        assert!(player.platform.progress.solved.contains("keyhole"));
        assert!(player.platform.progress.solved_with_help.is_empty());
    }
}

#[test]
fn the_players_own_puzzles_follow_the_games_and_a_bad_one_says_why() {
    let flat = r#"{"version": 1, "players": [{"board": ["III....III"], "queue": "I", "inputs": [[1, "hard_drop"]]}]}"#;
    let mut player = Player::at_the_title(Device::Keys);
    for (name, json) in [("bad", flat.replace("hard_drop", "left")), ("flat", flat.into())] {
        let read = Replay::from_json(&json).and_then(Puzzle::new);
        player
            .platform
            .puzzles
            .push(PuzzleFile::new(format!("own/{name}"), name, read));
    }
    assert_eq!(player.choose("3D puzzles").choose("25  bad").showing(), "the puzzles");
    assert!(player.note().starts_with("the inputs clear nothing"));
    assert_eq!(player.value_of("26  flat"), "1 line with 1 piece");
    assert_eq!(player.choose("26  flat").tap(&[Space]).wait(1300).heading(), "Solved");
    assert!(player.platform.progress.solved.contains("own/flat"));
}
