//! The list of replays, exporting and deleting one, and the records.

use twinwell_game::Replay;
use twinwell_game::input::KeyCode::*;
use twinwell_game::records::{Feat, Record};
use twinwell_render::Quality;

use super::platform::saved_replay;
use super::{Device, Player};
use crate::client::{ExportEnd, GifOrder, UserEvent};

const DUEL: &str = "Ann vs Bo";

fn at_the_list(device: Device) -> Player {
    let mut player = Player::at_the_title(device);
    for players_and_end in [
        r#""end_ms": 45000, "players": [{"name": "Ann", "forfeit_ms": 45000}, {"name": "Bo"}]"#,
        r#""end_ms": 2000, "players": [{"name": "Cy"}, {"name": "Di"}]"#,
        r#""players": [{"name": "Ed", "inputs": [[5, "hard_drop"]], "forfeit_ms": 9}]"#,
    ] {
        let json = format!(r#"{{"version": 1, {players_and_end}}}"#);
        player.platform.replays.push(Replay::from_json(&json).unwrap());
    }
    player.choose("Replays").wait(10).frame();
    player.wait(10);
    player
}

#[test]
fn each_row_has_the_names_and_the_winner_or_that_it_was_not_finished() {
    let mut player = at_the_list(Device::Keys);
    assert_eq!(player.value_of(DUEL), "Bo won, #0 · modern · versus · 0:45");
    assert!(player.value_of("Cy vs Di").starts_with("Not finished"));
    let score = player.platform.replays[2].played().unwrap().games()[0].score();
    assert!(player.value_of("Ed").starts_with(&format!("{score} points")));
}

#[test]
fn only_the_files_in_view_are_read_and_one_that_is_no_replay_says_why() {
    let mut player = Player::at_the_title(Device::Keys);
    player.hear(UserEvent::Replays((0..5000).map(saved_replay).collect()));
    for _ in 0..5 {
        player.wait(16).frame();
    }
    assert!(
        (10..20).contains(&player.platform.file_jobs),
        "{}",
        player.platform.file_jobs
    );
    assert_eq!(player.value_of("#0"), "Cannot be read");
    assert_eq!(player.note(), "it is no replay");
}

#[test]
fn deleting_asks_first() {
    for device in Device::ALL {
        let mut player = at_the_list(device);
        assert_eq!(
            player.choose_button(DUEL, "Delete", 2).showing(),
            "the question of deleting"
        );
        assert!(player.choose("Keep it").sees(DUEL) && player.platform.deleted_replays.is_empty());
        player.choose_button(DUEL, "Delete", 2).choose("Delete");
        assert_eq!(player.platform.deleted_replays, [0]);
        assert!(!player.sees(DUEL) && player.sees("Cy vs Di"));
    }
}

#[test]
fn the_keys_come_to_each_row_at_watching_and_never_at_deleting() {
    let mut player = at_the_list(Device::Keys);
    assert_eq!(
        player.tap(&[ArrowRight, ArrowRight, ArrowDown, Enter]).showing(),
        "the replay"
    );
}

#[test]
fn an_export_shows_its_progress_and_can_be_cancelled() {
    for device in Device::ALL {
        let mut player = at_the_list(device);
        player
            .choose_button(DUEL, "GIF", 1)
            .choose("Part")
            .step_back("Size")
            .choose("Export");
        let order = GifOrder {
            replay: "0".into(),
            from_ms: 15_000,
            seconds: 31,
            size: [480, 270],
            quality: Quality::Low,
        };
        assert_eq!(player.platform.export, Some(order));
        assert_eq!(
            player.hear(UserEvent::Exporting(0.25)).value_of("Cancel the export"),
            "25%"
        );
        assert_eq!(
            player.choose("Cancel the export").note(),
            "Cancelled. No file was written."
        );
        assert_eq!(player.choose("Part").value_of("Part"), "all 0:45");
    }
}

#[test]
fn an_export_goes_on_during_play_and_says_how_it_ended() {
    for (end, notice) in [
        (ExportEnd::Saved("a.gif".into()), "Saved a.gif"),
        (ExportEnd::Failed("no room".into()), "The GIF was not made: no room"),
    ] {
        let mut player = at_the_list(Device::Keys);
        player
            .choose_button(DUEL, "GIF", 1)
            .choose("Export")
            .go_back()
            .go_back()
            .choose("Quick match");
        assert!(player.hear(UserEvent::Exporting(0.5)).sees("Making a GIF · 50%"));
        assert_eq!(player.hear(UserEvent::ExportEnded(end)).notices(), [notice]);
        assert!(!player.sees("Making a GIF · 50%"));
    }
}

#[test]
fn a_record_leads_to_its_top_ten_and_the_chart_of_its_history() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        for seconds in [70, 64, 66, 61, 75, 63, 62, 69, 68, 67, 65, 80] {
            player.platform.records.push(Record {
                rules: "modern".into(),
                settings: Default::default(),
                mode: "sprint".into(),
                feat: Feat::SprintMs,
                value: 1000 * seconds,
                player: "Ann".into(),
                replay: String::new(),
            });
        }
        player.choose("Personal bests");
        assert_eq!(player.value_of("modern · sprint · time"), "1:01.000, Ann · 2027-01-02");
        assert!(player.choose("modern · sprint · time").sees("The last 12 rounds"));
        player.choose("10.   1:10.000");
        assert_eq!(player.notices(), ["The replay of this record could not be saved"]);
    }
}
