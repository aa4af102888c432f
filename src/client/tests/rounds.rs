//! A local match, its pause and its result, and the replay viewer.

use egui::pos2;
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_game::input::Button;
use twinwell_game::input::KeyCode::*;
use twinwell_game::input::pads::PadEvent;
use twinwell_game::settings::CameraMode;
use twinwell_game::{Phase, Replay, Seat, Settings, Setup};
use twinwell_rules::{Mode, Rules};

use super::platform::open;
use super::{Device, Player};
use crate::client::sound::Cue;
use crate::client::{InputEvent, Opening, WindowSize};

fn duel(device: Device) -> Player {
    Player::in_a_duel(device, Settings::default())
}

fn watching(device: Device) -> Player {
    let replay = Replay::from_json(r#"{"version": 1, "end_ms": 20000, "players": [{}, {}]}"#).unwrap();
    Player::new(device, Settings::default(), Opening::Replay { replay, at_ms: 0 })
}

#[test]
fn a_finished_round_sets_a_record_whose_replay_plays_and_a_taken_over_one_sets_none() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("Quick match").wait(3900).lose_by_dropping();
        let checksum = player.round().checksum();
        let values: Vec<u64> = player.platform.records.iter().map(|record| record.value).collect();
        assert_eq!(values, [player.round().games()[0].score()]);

        player
            .choose("Title")
            .choose("Leave the match")
            .choose("Personal bests")
            .choose("modern · versus · score");
        let first_place = player.selected();
        player.choose(&first_place).wait(6000);
        assert_eq!((player.showing(), player.round().checksum()), ("the replay", checksum));

        player.tap(&[Space]).wait(500).open_menu();
        let paused_ms = player.round().time_ms();
        player.choose("Take over from here");
        assert!((500..540).contains(&paused_ms));
        assert_eq!(
            (player.showing(), player.round().time_ms()),
            ("the countdown", paused_ms)
        );
        player.wait(3000).lose_by_dropping();
        assert_eq!((player.platform.replays.len(), player.platform.records.len()), (2, 1));
    }
}

#[test]
fn the_screensaver_is_held_off_only_while_a_round_or_a_replay_runs() {
    let mut player = Player::at_the_title(Device::Pad);
    assert!(!player.wait(100).platform.keeps_awake);
    assert!(player.choose("Quick match").platform.keeps_awake);
    assert!(player.wait(3900).platform.keeps_awake);
    assert!(!player.open_menu().platform.keeps_awake);
    // The inspector's freeze takes the place of the pause.
    assert!(!player.tap(&[F5]).platform.keeps_awake);
    assert!(player.tap(&[F5]).choose("Resume").platform.keeps_awake);
    assert!(!player.wait(3900).lose_by_dropping().platform.keeps_awake);

    let mut viewer = watching(Device::Keys);
    assert!(viewer.wait(100).platform.keeps_awake);
    assert!(!viewer.tap(&[Space]).platform.keeps_awake);
    assert!(viewer.tap(&[Space]).platform.keeps_awake);
    assert!(!viewer.wait(21_000).platform.keeps_awake);
}

#[test]
fn the_pause_stops_the_round_and_the_music_and_each_of_its_rows_works() {
    for device in Device::ALL {
        let mut player = duel(device);
        player.wait(3500).open_menu();
        let paused_ms = player.round().time_ms();
        assert_eq!(
            (player.showing(), player.platform.music.unwrap().gain),
            ("the pause", 0.0)
        );
        assert_eq!(player.choose("Settings").platform.music.unwrap().gain, 0.5);
        player.go_back().choose("Help").go_back().wait(5000);
        assert_eq!(player.round().time_ms(), paused_ms);
        assert!(player.choose("Resume").wait(4000).round().time_ms() > paused_ms);

        assert_eq!(
            player
                .open_menu()
                .choose("New game")
                .choose("Start a new game")
                .showing(),
            "the countdown"
        );
        assert_eq!((player.round().time_ms(), player.platform.replays.len()), (0, 1));
        assert_eq!(
            player
                .wait(3500)
                .open_menu()
                .choose("Quit to the title")
                .choose("Leave the match")
                .showing(),
            "the title"
        );
        assert_eq!(player.platform.replays.len(), 2, "a round that is left is saved");
    }
}

#[test]
fn a_result_cannot_be_mashed_away_and_leads_to_the_next_round_and_a_rematch() {
    for device in Device::ALL {
        let mut player = duel(device);
        player.wait(3000);
        for _ in 0..200 {
            player.tap(&[Space]);
        }
        assert_eq!((player.showing(), player.wins()), ("the result", vec![0, 1]));
        assert!(!player.sees("Next round"));
        assert_eq!(player.wait(800).tap(&[Escape]).showing(), "the question of leaving");
        assert_eq!(player.tap(&[Escape]).showing(), "the result, ready for a key");

        player.choose("Next round").wait(3000).lose_by_dropping();
        assert_eq!(player.wins(), [0, 2]);
        assert_eq!(player.choose("Rematch").showing(), "the countdown");
        assert_eq!(player.wins(), [0, 0]);
    }
}

#[test]
fn watching_the_last_round_keeps_the_match() {
    for device in Device::ALL {
        let mut player = duel(device);
        assert_eq!(
            player.wait(3000).lose_by_dropping().choose("Watch replay").showing(),
            "the replay"
        );
        assert!(player.open_menu().sees("End the match and take over"));
        assert_eq!(
            player.choose("Leave the replay").showing(),
            "the result, ready for a key"
        );
        assert_eq!(player.wins(), [0, 1]);
    }
}

#[test]
fn a_saved_round_is_watched_from_the_list_and_leads_back_to_it() {
    for device in Device::ALL {
        let mut player = duel(device);
        player.wait(3000).lose_by_dropping().choose("Title");
        player.choose("Leave the match").choose("Replays");
        assert_eq!(player.choose("Player 1 vs Player 2").showing(), "the replay");
        assert_eq!(
            player
                .open_menu()
                .choose("Settings")
                .go_back()
                .choose("Resume")
                .showing(),
            "the replay"
        );
        assert_eq!(player.open_menu().choose("Leave the replay").showing(), "the replays");
    }
}

#[test]
fn a_replay_is_paused_sought_stepped_and_hurried() {
    let mut player = watching(Device::Keys);
    assert_eq!(player.tap(&[Space, Period, Period, Comma]).round().time_ms(), 17);
    assert_eq!(player.tap(&[ArrowRight, ArrowRight, ArrowLeft]).round().time_ms(), 5017);
    assert_eq!(player.tap(&[ArrowUp, Space]).wait(980).round().time_ms(), 7017);

    let mut player = watching(Device::Pad);
    assert_eq!(
        player
            .push(Button::South)
            .push(Button::Right)
            .push(Button::L1)
            .round()
            .time_ms(),
        4983
    );
    assert_eq!(
        player
            .push(Button::Down)
            .push(Button::South)
            .wait(980)
            .round()
            .time_ms(),
        5483
    );

    let mut player = watching(Device::Mouse);
    let bar = player.tap(&[Space]).widget("Seek").place;
    assert_eq!(player.click_at(bar.center()).round().time_ms(), 10_000);
    player.mouse_button(true).point_at(pos2(0.0, 100.0)).frame();
    assert_eq!(player.round().time_ms(), 0);
    assert_eq!(
        player.scene().orbit(0).angles().x,
        0.0,
        "a drag on the bar leaves the camera alone"
    );
}

#[test]
fn a_drag_orbits_the_camera_that_it_began_on() {
    let mut player = duel(Device::Mouse);
    player.tap(&[F6]).point_at(pos2(1000.0, 300.0)).mouse_button(true);
    player
        .point_at(pos2(700.0, 300.0))
        .point_at(pos2(600.0, 320.0))
        .mouse_button(false)
        .point_at(pos2(0.0, 0.0));
    let angles = [0, 1].map(|index| player.scene().orbit(index).angles());
    assert_eq!(angles, [Vec2::ZERO, Vec2::new(200.0, 10.0)]);
    assert_eq!(player.tap(&[Home]).wait(1000).scene().orbit(1).angles(), angles[0]);
}

#[test]
fn a_pad_plays_for_either_player_and_unplugging_it_pauses() {
    for index in 0..2 {
        let mut player = Player::in_a_duel(
            Device::Pad,
            Settings {
                first_pad_player: index as u32 + 1,
                ..Settings::default()
            },
        );
        let start = player.wait(3000).left_edge(0);
        player.send(InputEvent::Pad(0, PadEvent::Button(Button::Left, true)));
        player.send(InputEvent::Pad(0, PadEvent::Look(Vec2::NEG_X)));
        assert_eq!(player.wait(100).scene().orbit(0).angles().x.round(), 16.0);
        assert_eq!(
            player.send(InputEvent::Pad(0, PadEvent::Unplugged)).showing(),
            "the pause"
        );
        player
            .send(InputEvent::Pad(1, PadEvent::Button(Button::Start, true)))
            .wait(3500);
        assert_eq!(
            [player.left_edge(index), player.left_edge(1 - index)],
            [start - 1, start]
        );
        assert_eq!(player.showing(), "the round");
    }
}

#[test]
fn without_the_focus_people_are_paused_bots_play_on_and_pads_are_not_obeyed() {
    let mut player = duel(Device::Pad);
    assert_eq!(
        player.send(InputEvent::Focus(false)).push(Button::Start).showing(),
        "the pause"
    );

    let bots = Setup::of_bots(Rules::default(), Mode::Versus, 1);
    let mut player = Player::new(Device::Keys, Settings::default(), Opening::Match(bots));
    assert_eq!(player.send(InputEvent::Focus(false)).wait(4000).round().time_ms(), 1000);
}

#[test]
fn bots_go_on_from_their_result_by_themselves() {
    let rules = Rules::default()
        .with([("height", twinwell_rules::Value::Number(4))])
        .unwrap();
    let bots = Setup::new(rules, Mode::Survival, 1, [Seat::Greedy, Seat::Empty]);
    let mut player = Player::new(Device::Keys, Settings::default(), Opening::Match(bots));
    while player.showing() != "the result" {
        player.wait(100);
    }
    assert_eq!(player.wait(4200).showing(), "the countdown");
}

#[test]
fn sounds_come_from_the_side_where_the_well_is_seen() {
    fn heard(player: &mut Player) -> Vec<(Cue, i32)> {
        player
            .platform
            .sounds
            .drain(..)
            .map(|sound| (sound.cue, (sound.pan * 10.0) as i32))
            .collect()
    }
    let mut player = duel(Device::Keys);
    assert_eq!(
        heard(player.wait(3000)),
        [(Cue::Count, 0), (Cue::Count, 0), (Cue::Count, 0), (Cue::Go, 0)]
    );
    assert_eq!(
        heard(player.tap(&[KeyA, Enter])),
        [(Cue::Move, -6), (Cue::Drop, 6), (Cue::Lock, 6)]
    );
    // Only on the stage do the wells change sides when they are seen from behind.
    for (camera, pan) in [(CameraMode::Table, -6), (CameraMode::Arena, 6)] {
        player.client.camera_choice.asked = Some(camera);
        player.wait(1000).point_at(pos2(300.0, 300.0)).mouse_button(true);
        player.point_at(pos2(660.0, 300.0)).mouse_button(false);
        heard(&mut player);
        assert_eq!(heard(player.tap(&[KeyW])), [(Cue::Turn, pan)]);
    }
}

#[test]
fn a_still_picture_is_not_drawn_again_until_something_happens() {
    let mut player = duel(Device::Keys);
    player.wait(3100).frame();
    assert!(player.wait(16).client.wants_frame());
    player.open_menu();
    for _ in 0..10 {
        player.wait(100).frame();
    }
    assert!(!player.wait(1000).client.wants_frame() && !player.client.is_animating());
    assert!(player.tap(&[ArrowDown]).client.wants_frame());
    assert!(
        !player
            .send(InputEvent::Resized(WindowSize {
                pixels: [0, 0],
                scale_factor: 1.0
            }))
            .client
            .wants_frame()
    );
}

#[test]
fn a_stall_costs_a_local_round_a_quarter_of_a_second_at_most() {
    let mut player = duel(Device::Keys);
    player.wait(3000).client.advance(std::time::Duration::from_secs(60));
    assert_eq!(player.round().time_ms(), 250);
}

#[test]
fn closing_saves_the_round_under_way() {
    let mut player = duel(Device::Keys);
    player.wait(3000).tap(&[Space]).close();
    assert_eq!(player.platform.replays[0].played().unwrap().games()[0].pieces(), 1);
}

#[test]
fn random_input_never_breaks_it_and_a_menu_always_pauses() {
    let keys = [
        Enter, Enter, Space, Escape, Escape, ArrowDown, ArrowDown, ArrowUp, ArrowLeft, ArrowRight, PageDown, F1, F2,
        F3, F4, F5, F6,
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut player = Player::at_the_title(Device::Keys);
    let mut seen = std::collections::BTreeSet::new();
    for step in 0..2500 {
        // Few ways lead back to the title, so it is also begun from afresh.
        if step % 25 == 0 {
            player.hear(open(Opening::Title));
            for _ in 0..below(7) {
                player.tap(&[ArrowDown]);
            }
            player.tap(&[Enter]);
        }
        match below(20) {
            0 => player.click_at(pos2(below(1280) as f32, below(720) as f32)),
            1 => player.push([Button::Start, Button::South, Button::East, Button::Down][below(4)]),
            2 => {
                let pixels = [[1, 1], [3, 700], [640, 480], [1280, 720]][below(4)];
                player
                    .send(InputEvent::Resized(WindowSize {
                        pixels,
                        scale_factor: 1.0,
                    }))
                    .frame();
                &mut player
            }
            _ => player.tap(&[keys[below(keys.len())]]),
        };
        player.wait(below(900) as u64);
        seen.insert(player.showing());
        let has_menu = !player.client.screens.is_playing();
        let is_frozen = player.client.shared.is_frozen;
        if let Some(view) = player.client.screens.match_view() {
            let has_ended = matches!(view.session.phase(), Phase::Result { .. });
            assert!(view.session.is_paused() == (has_menu && !has_ended) || is_frozen);
        }
    }
    assert!(seen.len() >= 10, "{seen:?}");
}
