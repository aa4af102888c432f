//! Choosing a camera: by default, by its key, in the settings and on the command line.

use twinwell_game::input::KeyCode::*;
use twinwell_game::settings::CameraMode::{self, *};
use twinwell_game::{Seat, Settings, Setup};
use twinwell_rules::{Mode, Rules};

use super::{Device, Player};
use crate::client::{Client, GraphicsOptions, Opening};

fn opening(preset: &str, seats: &[Seat]) -> Opening {
    let mode = if seats.len() == 2 { Mode::Versus } else { Mode::Marathon };
    Opening::Match(Setup::new(Rules::preset(preset).unwrap(), mode, 1, seats.to_vec()))
}

fn alone_in(preset: &str, device: Device) -> Player {
    Player::new(device, Settings::default(), opening(preset, &[Seat::Human]))
}

impl Player {
    fn camera(&mut self) -> CameraMode {
        self.wait(20).scene().camera_mode()
    }
}

#[test]
fn the_usual_camera_depends_on_the_well_and_on_who_plays() {
    let two_people = [Seat::Human, Seat::Human];
    for (preset, people, expected) in [
        ("modern", 1, Front),
        ("modern", 2, Front),
        ("pit", 1, Focus),
        ("pit", 2, Table),
    ] {
        let mut player = Player::new(
            Device::Keys,
            Settings::default(),
            opening(preset, &two_people[..people]),
        );
        assert_eq!(player.camera(), expected, "{preset} with {people}");
    }
}

#[test]
fn the_key_goes_round_the_cameras_and_saves_the_choice_for_this_kind_of_well_only() {
    let mut player = alone_in("deep", Device::Keys);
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
        let mut player = alone_in("deep", device);
        player.open_menu().choose("Settings");
        player.step_back("For 3D wells");
        assert_eq!(player.camera(), Arena);
    }
}

#[test]
fn the_command_lines_camera_holds_until_the_key_and_is_not_saved() {
    let mut player = alone_in("deep", Device::Keys);
    let options = GraphicsOptions {
        camera: Some(Top),
        ..GraphicsOptions::default()
    };
    player.client = Client::new(Settings::default(), opening("deep", &[Seat::Human]), options, 1).unwrap();
    assert_eq!(player.camera(), Top);
    assert_eq!(player.settings().volumetric_camera, None);
    assert_eq!(player.tap(&[F7]).camera(), Table);
}

#[test]
fn the_inspector_borrows_the_stage_and_gives_the_camera_back() {
    let mut player = alone_in("deep", Device::Keys);
    assert_eq!(player.tap(&[F5]).camera(), Arena);
    assert_eq!(player.tap(&[F7]).settings().volumetric_camera, None);
    assert_eq!(player.tap(&[F5]).camera(), Focus);
}
