//! What someone with only a mouse needs: rows that hold still, and buttons that work.

use egui::accesskit::Role;
use egui::{Rect, pos2};
use twinwell_game::{Replay, Settings};

use super::{Device, Player};
use crate::client::{InputEvent, Opening, UserEvent, WindowSize};

const SIZES: [[u32; 2]; 3] = [[1280, 720], [800, 600], [720, 1280]];

fn at_the_title(pixels: [u32; 2]) -> Player {
    let mut player = Player::at_the_title(Device::Mouse);
    player.send(InputEvent::Resized(WindowSize {
        pixels,
        scale_factor: 1.0,
    }));
    player
}

/// The arrows that are in full view, with their names.
fn arrows(player: &mut Player) -> Vec<(String, Rect)> {
    let card = player.card().unwrap().place;
    let list = card.shrink2(egui::vec2(0.0, 80.0));
    let mut arrows = Vec::new();
    for widget in player.widgets() {
        let label = widget.node.label().unwrap_or_default();
        if label.ends_with(": next") && list.contains_rect(widget.place) {
            arrows.push((label.into(), widget.place));
        }
    }
    arrows
}

#[test]
fn no_arrow_of_any_menu_moves_when_it_is_clicked() {
    for pixels in SIZES {
        for path in [
            &["Set up a match"][..],
            &["Play over the network"],
            &["Settings"],
            &["Settings", "Keys and buttons"],
            &["Settings", "Handling"],
        ] {
            let mut player = at_the_title(pixels);
            for row in path {
                player.choose(row);
            }
            let before = arrows(&mut player);
            assert!(before.len() >= 2, "{path:?}");
            for (label, place) in before {
                // Eight times round brings each choice that changes the other rows, or the wells.
                let clicks = if ["Rules: next", "Right seat: next"].contains(&&*label) {
                    8
                } else {
                    2
                };
                for _ in 0..clicks {
                    if label != "Language: next" && player.sees(&label) {
                        player.click_at(place.center());
                        assert_eq!(player.widget(&label).place, place, "{label} in {path:?} at {pixels:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_new_size_of_text_waits_until_the_pointer_has_left_the_menu() {
    let mut player = at_the_title(SIZES[0]);
    player.choose("Settings").step_back("Text and panel size");
    assert_eq!(
        (player.settings().ui_scale_percent, player.scene().style().ui_scale),
        (95, 1.0)
    );
    player.point_at(pos2(1200.0, 300.0)).frame();
    assert_eq!(player.wait(16).scene().style().ui_scale, 0.95);
}

#[test]
fn a_scrolled_list_that_loses_rows_holds_still() {
    let mut player = at_the_title(SIZES[0]);
    player.choose("Settings").choose("Keys and buttons").choose("Wells");
    let place = player.wheel(-0.5).widget("Wells").place;
    assert_eq!(player.click("Wells: next").widget("Wells").place, place);
}

#[test]
fn the_set_up_and_the_handling_leave_their_wells_in_plain_view() {
    for pixels in SIZES {
        for path in [&["Set up a match"][..], &["Settings", "Handling"]] {
            let mut player = at_the_title(pixels);
            for row in path {
                player.choose(row);
            }
            let card = player.card().unwrap().place;
            let scene = player.frame().frame.scene;
            assert_eq!(scene.dim, 0.0);
            let clip_from_world = scene.views[0].camera.clip_from_world();
            for stack in &scene.stacks {
                let foot = clip_from_world.project_point3(stack.origin);
                let pixel = pos2((1.0 + foot.x) * pixels[0] as f32, (1.0 - foot.y) * pixels[1] as f32) / 2.0;
                assert!(!card.contains(pixel), "{path:?} at {pixels:?}");
            }
        }
    }
}

#[test]
fn the_mouse_pauses_and_leaves_a_match_a_replay_a_lesson_and_a_puzzle() {
    let mut player = at_the_title(SIZES[1]);
    player
        .choose("Quick match")
        .wait(3500)
        .click("Esc Pause")
        .choose("Quit to the title");
    assert_eq!(player.wait(400).choose("Leave the match").showing(), "the title");

    player.choose("Tutorial").click("Esc Menu");
    assert_eq!(player.choose("Quit to the title").showing(), "the title");

    let first_puzzle = player.choose("3D puzzles").selected();
    player.choose(&first_puzzle).click("Esc Menu");
    assert_eq!(player.choose("Quit to the title").showing(), "the title");

    let replay = Replay::from_json(r#"{"version": 1, "end_ms": 20000, "players": [{}]}"#).unwrap();
    let mut player = Player::new(Device::Mouse, Settings::default(), Opening::Replay { replay, at_ms: 0 });
    let paused_ms = player.click("Space Play or pause").round().time_ms();
    assert_eq!(player.wait(500).click("→").round().time_ms(), paused_ms + 5000);
    player.click("Esc Menu").choose("Leave the replay");
    assert_eq!(player.click("Esc Back").showing(), "the title");
}

#[test]
fn each_key_at_the_foot_of_a_match_or_a_menu_does_what_it_says() {
    let mut player = Player::in_a_duel(Device::Mouse, Settings::default());
    assert_eq!(player.click("F1 Help").showing(), "the help");
    player
        .click("Esc Back")
        .click("Esc Pause")
        .click("↓")
        .click("↓")
        .click("↓");
    assert_eq!(player.click("Enter Go").showing(), "the settings");

    // Stopping a binding leaves the screen open.
    player.choose("Keys and buttons").choose("Hold").click("Esc Stop");
    assert_eq!(
        (player.showing(), player.settings()),
        ("the keys", &Settings::default())
    );
}

#[test]
fn a_row_that_does_nothing_is_not_a_button() {
    let mut player = at_the_title(SIZES[0]);
    assert_eq!(
        player.choose("Set up a match").widget("Right name").node.role(),
        Role::ListItem
    );
    assert_eq!(player.choose("Right name").selected(), "Start");
    assert!(!player.platform.takes_text);
}

#[test]
fn a_double_click_cannot_answer_the_question_that_it_opens() {
    let mut player = Player::in_a_duel(Device::Mouse, Settings::default());
    let row = player.wait(3500).open_menu().widget("Quit to the title").place;
    let place = row.center_bottom() - egui::vec2(0.0, 4.0);
    assert!(player.click_at(place).widget("Leave the match").place.contains(place));
    assert_eq!(player.click_at(place).showing(), "the question of leaving");
    assert_eq!(player.wait(700).click_at(place).showing(), "the title");
}

#[test]
fn warnings_keep_clear_of_the_titles_name_and_rows() {
    for pixels in SIZES {
        let mut player = at_the_title(pixels);
        for number in 0..4 {
            player.hear(UserEvent::Warning(format!("{number}: {}", "a long cause ".repeat(15))));
        }
        let first_row = player.widget("Play in 3D").place;
        let logo_height = 4.0 * first_row.height();
        let menu = Rect::from_min_max(
            first_row.min - egui::vec2(0.0, logo_height),
            player.widget("Quit").place.max,
        );
        let mut warnings = player.widgets();
        warnings.retain(|widget| widget.node.role() == Role::Alert);
        assert_eq!(warnings.len(), 4);
        assert!(
            warnings.iter().all(|warning| !warning.place.intersects(menu)),
            "{pixels:?}"
        );
    }
}
