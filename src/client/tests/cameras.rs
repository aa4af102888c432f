//! Choosing a camera: by default, by its key, in the settings and on the command line.

use twinwell_game::input::KeyCode::*;
use twinwell_game::settings::CameraMode::{self, *};
use twinwell_game::{Seat, Settings, Setup};
use twinwell_rules::{Mode, Rules};

use super::{Device, Player};
use crate::client::{Client, GraphicsOptions, Opening};

fn opening(preset: &str, rival: Seat) -> Opening {
    let rules = Rules::preset(preset).unwrap();
    Opening::Match(Setup::new(rules, Mode::Versus, 1, [Seat::Human, rival]))
}

fn against_a_bot(preset: &str, device: Device) -> Player {
    Player::new(device, Settings::default(), opening(preset, Seat::Greedy))
}

impl Player {
    fn camera(&mut self) -> CameraMode {
        self.wait(20).scene().camera_mode()
    }
}

#[test]
fn the_usual_camera_depends_on_the_well_and_on_who_plays() {
    for (preset, rival, expected) in [
        ("modern", Seat::Greedy, Front),
        ("modern", Seat::Human, Front),
        ("pit", Seat::Greedy, Focus),
        ("pit", Seat::Human, Table),
    ] {
        let mut player = Player::new(Device::Keys, Settings::default(), opening(preset, rival));
        assert_eq!(player.camera(), expected, "{preset}");
    }
}

#[test]
fn the_key_goes_round_the_cameras_and_saves_the_choice_for_this_kind_of_well_only() {
    let mut player = against_a_bot("deep", Device::Keys);
    for expected in [Top, Table, Arena, Focus] {
        assert_eq!(player.tap(&[F7]).camera(), expected);
        assert_eq!(player.settings().volumetric_camera, Some(expected));
        assert!(player.notices().iter().any(|notice| notice.contains(expected.name())));
    }
    assert_eq!(player.settings().flat_camera, None);
}

#[test]
fn the_settings_change_the_camera_of_a_match_that_is_going_on() {
    for device in [Device::Keys, Device::Mouse, Device::Pad] {
        let mut player = against_a_bot("deep", device);
        player.open_menu().choose("Settings");
        player.step_back("For 3D wells");
        assert_eq!(player.camera(), Arena);
    }
}

#[test]
fn the_command_lines_camera_holds_until_the_key_and_is_not_saved() {
    let mut player = against_a_bot("deep", Device::Keys);
    let options = GraphicsOptions {
        camera: Some(Top),
        ..GraphicsOptions::default()
    };
    player.client = Client::new(
        Settings::default(),
        opening("deep", Seat::Greedy),
        options,
        Default::default(),
        1,
    )
    .unwrap();
    assert_eq!(player.camera(), Top);
    assert_eq!(player.settings().volumetric_camera, None);
    assert_eq!(player.tap(&[F7]).camera(), Table);
}

#[test]
fn the_inspector_borrows_the_stage_and_gives_the_camera_back() {
    let mut player = against_a_bot("deep", Device::Keys);
    assert_eq!(player.tap(&[F5]).camera(), Arena);
    assert_eq!(player.tap(&[F7]).settings().volumetric_camera, None);
    assert_eq!(player.tap(&[F5]).camera(), Focus);
}
