//! The replay viewer's keys.

use twinwell_game::input::{Bindings, Button, Control, KeyCode, Trigger};

use crate::client::replay_player::ReplayPlayer;

const JUMP_MS: u32 = 5000;
/// One frame at sixty a second.
const STEP_MS: u32 = 17;
const SPEEDS: (f64, f64) = (0.125, 16.0);

pub const HINTS: &[(&str, &str)] = &[
    ("Space", "Pause"),
    ("← →", "Seek"),
    ("↑ ↓", "Speed"),
    (", .", "Step"),
    ("Esc", "Take over or leave"),
];

pub fn press(film: &mut ReplayPlayer, trigger: Trigger) {
    use Trigger::{Key, Pad};
    let now_ms = film.state().time_ms();
    match trigger {
        Key(KeyCode::Space | KeyCode::Enter) | Pad(Button::South) if film.at_end() => {
            film.set_paused(false);
            film.seek(0);
        }
        Key(KeyCode::Space | KeyCode::Enter) | Pad(Button::South) => film.set_paused(!film.is_paused()),
        Key(KeyCode::ArrowUp) | Pad(Button::Up) => film.set_speed((film.speed() * 2.0).min(SPEEDS.1)),
        Key(KeyCode::ArrowDown) | Pad(Button::Down) => film.set_speed((film.speed() / 2.0).max(SPEEDS.0)),
        Key(KeyCode::ArrowLeft) | Pad(Button::Left) => film.seek(now_ms.saturating_sub(JUMP_MS)),
        Key(KeyCode::ArrowRight) | Pad(Button::Right) => film.seek(now_ms + JUMP_MS),
        Key(KeyCode::Comma) | Pad(Button::L1) => step_to(film, now_ms.saturating_sub(STEP_MS)),
        Key(KeyCode::Period) | Pad(Button::R1) => step_to(film, now_ms + STEP_MS),
        _ => {}
    }
}

/// The first player's view keys work on a replay too, and their X-ray shows both wells.
pub fn look(film: &mut ReplayPlayer, bindings: &Bindings, trigger: Trigger, down: bool) {
    for control in bindings.controls_of(trigger) {
        (0..if control == Control::XRay { 2 } else { 1 }).for_each(|player| film.scene.control(player, control, down));
    }
}

fn step_to(film: &mut ReplayPlayer, time_ms: u32) {
    film.set_paused(true);
    film.seek(time_ms);
}
