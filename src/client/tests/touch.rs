//! Playing and working the menus with fingers alone.

use egui::{Pos2, TouchPhase, pos2, vec2};
use twinwell_game::input::KeyCode;
use twinwell_game::{Position, Settings};
use twinwell_rules::{Kind, Rules};

use super::steering::{alone, playing};
use super::{Device, Player};
use crate::client::Opening;
use crate::client::touch::TouchButton;

const OFF_THE_WELLS: Pos2 = pos2(20.0, 400.0);

impl Player {
    fn finger(&mut self, id: i32, phase: TouchPhase, at: Pos2) -> &mut Self {
        self.client.handle_touch(id, phase, glam::vec2(at.x, at.y));
        self.wait(20)
    }

    fn stroke(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.finger(0, TouchPhase::Start, from);
        for step in 1..=8 {
            self.finger(0, TouchPhase::Move, from.lerp(to, step as f32 / 8.0));
        }
        self.finger(0, TouchPhase::End, to).wait(700)
    }

    fn touch_button(&mut self, button: TouchButton) -> &mut Self {
        self.client.handle_touch_button(button);
        self.wait(700)
    }

    fn extent(&self) -> [i32; 3] {
        let (low, high) = self.game().active().unwrap().bounds();
        [0, 1, 2].map(|axis| high[axis] - low[axis] + 1)
    }
}

#[test]
fn a_tap_chooses_a_row_and_a_stroke_scrolls_and_chooses_nothing() {
    let mut player = Player::at_the_title(Device::Keys);
    let row = player.widget("Settings").place.center();
    player
        .finger(0, TouchPhase::Start, row)
        .finger(0, TouchPhase::Cancel, row);
    assert_eq!(player.showing(), "the title");
    player.stroke(row, row);
    assert_eq!(player.showing(), "the settings");

    let settings = player.settings().clone();
    let before = player.widget("Handling").place.center();
    player.stroke(before + vec2(0.0, 200.0), before + vec2(0.0, 160.0));
    let after = player.widget("Handling").place.center();
    assert!(after.y < before.y - 10.0, "{before} {after}");
    assert_eq!((player.showing(), player.settings()), ("the settings", &settings));

    assert!(!player.client.takes_touch_buttons());
    assert_eq!(player.touch_button(TouchButton::Menu).showing(), "the title");
}

#[test]
fn a_finger_leads_the_piece_and_only_the_button_drops_it() {
    for (preset, from, to) in [("deep", [2, 2], [0, 0]), ("modern", [4, 0], [0, 0])] {
        let mut player = playing(alone(preset, Kind::O));
        assert!(player.client.takes_touch_buttons());
        let [from, place] = [from, to].map(|column| player.place_of(0, column));
        player.stroke(from, place).stroke(place, place);
        assert_eq!((player.pointed_column(0), player.game().pieces()), (Some(to), 0));

        player.touch_button(TouchButton::Drop);
        assert_eq!(player.game().pieces(), 1, "{preset}");
        assert!(!player.game().well().is_free([0, 0, 0]), "{preset}");
    }
}

#[test]
fn the_buttons_work_before_a_finger_has_touched_the_well() {
    let mut player = playing(alone("deep", Kind::I));
    assert_eq!(player.extent(), [4, 1, 1]);
    assert_eq!(player.touch_button(TouchButton::SpinRight).extent(), [1, 1, 4]);
    assert_eq!(player.touch_button(TouchButton::SpinLeft).extent(), [4, 1, 1]);
    assert_eq!(player.touch_button(TouchButton::TurnOver).extent(), [1, 4, 1]);
    assert!(player.touch_button(TouchButton::Hold).game().held().is_some());
}

#[test]
fn off_the_well_one_finger_orbits_and_two_zoom_and_neither_drops() {
    let mut player = playing(alone("deep", Kind::T));
    let view = |player: &mut Player| {
        let orbit = player.client.screens.world_mut().scene_mut().orbit_mut(0);
        (orbit.angles().x, orbit.zoomed_in_share())
    };
    let (yaw, zoom) = view(&mut player);
    player.stroke(OFF_THE_WELLS, OFF_THE_WELLS + vec2(180.0, 0.0));
    let (turned_yaw, same_zoom) = view(&mut player);
    assert!((turned_yaw - yaw).abs() > 45.0 && same_zoom == zoom);

    player.finger(0, TouchPhase::Start, OFF_THE_WELLS);
    player.finger(1, TouchPhase::Start, OFF_THE_WELLS + vec2(50.0, 0.0));
    player.finger(1, TouchPhase::Move, OFF_THE_WELLS + vec2(100.0, 0.0));
    assert!(view(&mut player).1 > zoom);
    assert_eq!(player.game().pieces(), 0);
}

#[test]
fn a_second_finger_ends_a_stroke_of_paint() {
    let position = Position::empty(Rules::default(), 1);
    let mut player = Player::new(
        Device::Keys,
        Settings::default(),
        Opening::Practice(Box::new(position), None),
    );
    player.tap(&[KeyCode::F8]).frame();
    let well = player.client.shared.layout.as_ref().unwrap().panels[0].well.centre();
    let at = pos2(well.x, well.y);
    player
        .finger(0, TouchPhase::Start, at)
        .finger(0, TouchPhase::Move, at + vec2(30.0, 0.0));
    player
        .finger(1, TouchPhase::Start, at + vec2(0.0, 90.0))
        .finger(1, TouchPhase::Move, at + vec2(0.0, 91.0));
    player.finger(0, TouchPhase::End, at).finger(1, TouchPhase::End, at);
    let painted = player.game().well().to_rows();
    assert!(!painted.is_empty());
    player.stroke(OFF_THE_WELLS + vec2(1000.0, 0.0), at - vec2(60.0, 0.0));
    assert_eq!(player.game().well().to_rows(), painted);
}

#[test]
fn the_tutorial_speaks_of_fingers_and_passes_over_what_they_cannot_do() {
    let mut player = Player::at_the_title(Device::Keys);
    let mut titles = Vec::new();
    let at = player.widget("Tutorial").place.center();
    player.stroke(at, at);
    while player.showing() == "the tutorial" && titles.len() < 10 {
        titles.push(player.card().unwrap().node.label().unwrap().to_owned());
        assert!(!player.note().contains("mouse"));
        let at = player.widget("Skip this step").place.center();
        player.stroke(at, at);
    }
    assert_eq!(
        titles,
        [
            "Move and drop",
            "Spin",
            "Tip",
            "Roll",
            "Look round",
            "Clear a layer",
            "Send garbage"
        ]
    );
}
