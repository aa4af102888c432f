//! Placing pieces with the mouse and with Best fit, and following a hint's keys.

use egui::{Event, Modifiers, PointerButton, Pos2, pos2, vec2};
use glam::Vec2;
use twinwell_game::input::KeyCode::*;
use twinwell_game::input::{Button, Trigger};
use twinwell_game::settings::Reading;
use twinwell_game::steering::Column;
use twinwell_game::{Seat, Settings, Setup};
use twinwell_rules::{Game, Kind, Mode, Rules, Well};

use super::{Device, Player};
use crate::client::hint_keys::HintStep;
use crate::client::scene::Framing;
use crate::client::{InputEvent, Opening, WindowSize};

const OFF_THE_WELLS: Pos2 = pos2(3.0, 3.0);

fn setup(preset: &str, mode: Mode, rival: Seat, kind: Kind) -> Setup {
    let mut setup = Setup::new(Rules::preset(preset).unwrap(), mode, 1, [Seat::Human, rival]);
    for (_, track) in &mut setup.players {
        track.start.queue = vec![kind; 3];
    }
    setup
}

pub(super) fn alone(preset: &str, kind: Kind) -> Setup {
    setup(preset, Mode::Marathon, Seat::Empty, kind)
}

fn with_board(mut setup: Setup, board: &[&str]) -> Setup {
    setup.players[0].1.start.well = Well::from_rows(&setup.rules, board).unwrap();
    setup
}

fn playing_with(settings: Settings, setup: Setup) -> Player {
    let mut player = Player::new(Device::Keys, settings, Opening::Match(setup));
    player.wait(3300).frame();
    player
}

pub(super) fn playing(setup: Setup) -> Player {
    playing_with(Settings::default(), setup)
}

impl Player {
    pub(super) fn game(&self) -> &Game {
        &self.round().games()[0]
    }

    /// The middle of a column's top, in logical pixels.
    pub(super) fn place_of(&mut self, player: usize, column: Column) -> Pos2 {
        self.frame();
        let size = self.client.display.size;
        let (_, layout) = self.scene().compose(self.round(), size.pixels, Framing::Hud);
        let well = self.round().games()[player].well();
        let corners = self.scene().column_top(&layout, player, well, column);
        let middle = corners.iter().sum::<Vec2>() / 4.0 * layout.pixels_per_point / size.scale_factor;
        pos2(middle.x, middle.y)
    }

    /// Comes from afar, and waits for the piece to follow.
    fn hover(&mut self, column: Column) -> Pos2 {
        let place = self.place_of(0, column);
        self.point_at(OFF_THE_WELLS).wait(300).point_at(place).wait(700);
        place
    }

    pub(super) fn pointed_column(&mut self, player: usize) -> Option<Column> {
        let view = self.client.screens.match_view().unwrap();
        view.session.steering(player).pointed_column()
    }

    fn click_other(&mut self, pos: Pos2, button: PointerButton) -> &mut Self {
        for pressed in [true, false] {
            self.send(InputEvent::Ui(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            }));
        }
        self.wait(400)
    }

    fn piece_size(&self) -> [i32; 3] {
        let (low, high) = self.game().active().unwrap().bounds();
        [0, 1, 2].map(|axis| high[axis] - low[axis] + 1)
    }

    fn footing(&self) -> Column {
        let ([x, _, z], _) = self.game().active().unwrap().bounds();
        [x, z]
    }

    /// The coach thinks on a thread of its own.
    fn hint_steps(&mut self) -> Vec<HintStep> {
        for _ in 0..30_000 {
            self.client.advance(std::time::Duration::ZERO);
            if let Some(steps) = self.client.screens.world().guide(0).unwrap().hint {
                return steps.to_vec();
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        panic!("no hint came");
    }
}

#[test]
fn the_column_under_the_pointer_is_picked_from_every_side_and_at_any_scale() {
    for (pixels, scale_factor) in [([1280, 720], 1.0), ([1400, 2000], 2.0)] {
        let setup = setup("deep", Mode::Versus, Seat::Greedy, Kind::O);
        let board = ["#.../..../..../....", "##../#.../..../...#"];
        let mut player = playing(with_board(setup, &board));
        player.send(InputEvent::Resized(WindowSize { pixels, scale_factor }));
        for _ in 0..4 {
            for column in [[0, 0], [3, 3]] {
                let place = player.place_of(0, column);
                player.point_at(OFF_THE_WELLS).wait(300).point_at(place);
                assert_eq!(player.pointed_column(0), Some(column));
            }
            player.tap(&[KeyY]).wait(600);
        }
        assert_eq!(player.point_at(OFF_THE_WELLS).pointed_column(0), None);
    }
}

#[test]
fn the_mouse_alone_moves_spins_turns_over_holds_and_drops_and_sets_a_record() {
    let mut player = playing(with_board(alone("deep", Kind::I), &["####/####/####/###."]));
    let place = player.hover([3, 3]);
    assert_eq!((player.footing(), player.piece_size()), ([0, 3], [4, 1, 1]));
    // A notch that is reported twice is still one quarter turn.
    player.wheel_in_no_time(-1.0).wheel(-1.0);
    assert_eq!((player.footing(), player.piece_size()), ([3, 0], [1, 1, 4]));
    player.click_other(place, PointerButton::Secondary);
    assert_eq!((player.footing(), player.piece_size()), ([3, 3], [1, 4, 1]));
    player.click_at(place).wait(100);
    assert_eq!(player.game().lines(), 1);

    player.click_other(place, PointerButton::Middle);
    assert!(player.game().held().is_some());
    for _ in 0..100 {
        if player.showing() == "the round" {
            player.wait(300).click_at(place);
        }
    }
    assert!(player.game().lost().is_some());
    assert!(!player.platform.records.is_empty());
}

#[test]
fn a_drag_orbits_and_never_drops_and_a_shaky_click_drops_and_never_orbits() {
    let mut player = playing(alone("deep", Kind::O));
    let place = player.hover([1, 1]);
    let angles = player.scene().orbit(0).angles();
    player.mouse_button(true).point_at(place + vec2(6.0, 3.0));
    player.mouse_button(false).wait(300);
    assert_eq!((player.game().pieces(), player.scene().orbit(0).angles()), (1, angles));

    player
        .point_at(place)
        .mouse_button(true)
        .point_at(place + vec2(40.0, 0.0));
    assert_ne!(player.scene().orbit(0).angles(), angles);
    player.point_at(place).mouse_button(false).wait(300);
    assert_eq!(player.game().pieces(), 1);
}

#[test]
fn a_resting_or_nudged_mouse_leaves_this_piece_and_the_next_to_the_keys() {
    let mut player = playing(alone("pit", Kind::O));
    let mut place = player.hover([0, 4]);
    player.tap(&[KeyD]);
    let footing = player.footing();
    for _ in 0..5 {
        place += vec2(8.0, 0.0);
        player.wait(500).point_at(place);
    }
    assert_eq!(player.wait(300).footing(), footing);
    assert_eq!(player.tap(&[Space]).wait(500).footing(), [4, 4]);
}

#[test]
fn a_click_that_focuses_the_window_or_closes_a_menu_drops_nothing() {
    let mut player = playing(alone("deep", Kind::O));
    let place = player.hover([1, 1]);
    player.send(InputEvent::Focus(false)).send(InputEvent::Focus(true));
    player.click("Resume").mouse_button(true).wait(3300);
    player.point_at(place).mouse_button(false).wait(300);
    assert_eq!((player.showing(), player.game().pieces()), ("the round", 0));

    player.click_at(place).wait(300);
    assert_eq!((player.pointed_column(0).is_some(), player.game().pieces()), (true, 0));
    assert_eq!(player.click_at(place).wait(300).game().pieces(), 1);
}

#[test]
fn the_wheel_still_zooms_off_the_well_and_with_ctrl() {
    let mut player = playing(alone("deep", Kind::I));
    let zoom = |player: &Player| player.scene().orbit(0).zoom;
    let at_first = zoom(&player);
    player.hover([1, 1]);
    assert_eq!(zoom(player.wheel(2.0)), at_first);
    player.send(InputEvent::Ui(Event::MouseWheel {
        unit: egui::MouseWheelUnit::Line,
        delta: vec2(0.0, -1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::CTRL,
    }));
    let with_ctrl = zoom(&player);
    assert!(with_ctrl > at_first);
    assert!(zoom(player.point_at(OFF_THE_WELLS).wheel(-1.0)) > with_ctrl);
    assert_eq!(player.piece_size(), [4, 1, 1]);
}

#[test]
fn the_mouse_plays_only_in_the_kinds_of_well_that_the_settings_say() {
    for (preset, text, pieces) in [
        ("deep", "", 1),
        ("deep", "[input]\nmouse_play = false", 0),
        ("modern", "", 0),
        ("modern", "[input]\nflat_mouse_play = true", 1),
    ] {
        let mut player = playing_with(Reading::of(text, false).settings, alone(preset, Kind::O));
        let place = player.hover([0, 0]);
        assert_eq!(player.footing() == [0, 0], pieces == 1);
        assert_eq!(player.click_at(place).wait(300).game().pieces(), pieces);
    }
}

#[test]
fn between_two_people_the_mouse_belongs_to_the_well_that_was_clicked() {
    let mut player = playing(setup("deep", Mode::Versus, Seat::Human, Kind::O));
    player.hover([0, 0]);
    assert_eq!(player.pointed_column(0), None);
    let second = player.place_of(1, [3, 3]);
    assert_eq!(player.click_at(second).pointed_column(1), Some([3, 3]));
    let first = player.hover([0, 0]);
    player.click_at(first).wait(300).click_at(first).wait(300);
    assert_eq!((player.footing(), player.game().pieces()), ([1, 1], 0));
}

#[test]
fn best_fit_says_at_once_that_the_round_sets_no_record() {
    for key in [Tab, KeyU] {
        let mut player = playing(with_board(alone("deep", Kind::I), &["####/..../####/####"]));
        assert_eq!(
            player.tap(&[key]).notices(),
            ["No record this round: Best fit was used"]
        );
        assert!(player.lose_by_dropping().game().score() > 0);
        assert_eq!((player.platform.replays.len(), player.platform.records.len()), (1, 0));
    }
}

#[test]
fn best_fit_gives_way_to_other_uses_of_its_key_and_borrows_the_item_button() {
    let settings = Reading::of("[player1.volumetric_keys]\nhold = ['Tab']", false).settings;
    let mut player = playing_with(settings, alone("deep", Kind::I));
    assert!(player.tap(&[Tab]).game().held().is_some());
    assert_eq!(player.notices(), [""; 0]);

    for (mode, notices) in [(Mode::Versus, 1), (Mode::Items, 0)] {
        let mut player = playing(setup("deep", mode, Seat::Greedy, Kind::I));
        assert_eq!(player.push(Button::R2).notices().len(), notices);
    }
}

#[test]
fn pressing_the_keys_that_a_hint_shows_puts_the_piece_on_the_hint_from_every_side() {
    let mut player = playing(alone("deep", Kind::L));
    player.tap(&[KeyV]).hint_steps();
    assert_eq!(player.notices(), ["No record this round: a hint was shown"]);
    for pieces in 0..8 {
        let mut wanted = None;
        for _ in 0..20 {
            if player.game().pieces() > pieces {
                break;
            }
            let next = player.hint_steps().remove(0);
            wanted = player.scene().hints[0].map(|hint| hint.piece);
            if next.word == "Drop" {
                assert!(player.game().ghost().unwrap().fills_same_cells(&wanted.unwrap()));
            }
            let is_labelled = |trigger: &Trigger| trigger.is_key() && trigger.label() == next.label;
            let Some(Trigger::Key(key)) = Trigger::bindable().into_iter().find(is_labelled) else {
                panic!("{next:?} is no key");
            };
            player.key(key, crate::client::KeyState::Down).wait(10);
            while next.word == "Sink" && player.game().active() != player.game().ghost() {
                player.wait(10);
            }
            player.key(key, crate::client::KeyState::Up).wait(10);
        }
        assert_eq!(player.game().pieces(), pieces + 1, "{wanted:?}");
        player.tap(&[KeyY]);
    }
}

#[test]
fn the_camera_key_leaves_the_mouses_piece_where_it_is() {
    let mut player = playing(alone("deep", Kind::O));
    player.hover([3, 3]);
    let footing = player.footing();
    for _ in 0..3 {
        player.tap(&[F7]);
        for _ in 0..8 {
            player.wait(100).frame();
        }
        assert_eq!(player.footing(), footing);
    }
    player.hover([0, 0]);
    assert_eq!(player.footing(), [0, 0]);
}
