//! Watching a replay: at any speed, and from any moment.

use std::time::Duration;

use anyhow::Result;
use egui::accesskit::Role;
use egui::{Sense, WidgetInfo};
use twinwell_game::input::Trigger::{Key, Pad};
use twinwell_game::input::{Button, Control, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::{Replay, tr};
use twinwell_rules::Match;

use super::viewer_menu::ViewerMenu;
use crate::client::hud::{Hud, Pen, banner, to_egui};
use crate::client::menu::{Hint, show_footer};
use crate::client::replay_player::ReplayPlayer;
use crate::client::round_sounds::RoundSounds;
use crate::client::scene::{Scene, Style};
use crate::client::screen::{Context, Interface, Press, Screen, Transition};
use crate::client::world::World;

const JUMP_MS: u32 = 5000;
/// One frame at sixty a second.
const STEP_MS: u32 = 17;
const SLOWEST: f64 = 0.125;
const FASTEST: f64 = 16.0;

pub struct ViewerScreen {
    player: ReplayPlayer,
    sounds: RoundSounds,
}

impl ViewerScreen {
    pub fn new(replay: Replay, at_ms: u32) -> Result<Self> {
        let mut player = ReplayPlayer::new(replay)?;
        player.seek(at_ms);
        Ok(Self {
            player,
            sounds: RoundSounds::default(),
        })
    }

    fn hints() -> [Hint; 5] {
        [
            Hint::escape(tr!("foot-menu")),
            Hint::keys(&[KeyCode::Space], tr!("foot-play-or-pause")),
            Hint::sideways(tr!("foot-seek")),
            Hint::keys(&[KeyCode::ArrowUp, KeyCode::ArrowDown], tr!("foot-speed")),
            Hint::keys(&[KeyCode::Comma, KeyCode::Period], tr!("foot-step")),
        ]
    }

    fn work_transport(&mut self, press: Press) {
        let now_ms = self.player.state().time_ms();
        let speed = self.player.speed();
        match press.meaning {
            Key(KeyCode::Space | KeyCode::Enter) | Pad(Button::South) if !press.is_repeat => self.play_or_pause(),
            Key(KeyCode::ArrowUp) | Pad(Button::Up) => self.player.set_speed((speed * 2.0).min(FASTEST)),
            Key(KeyCode::ArrowDown) | Pad(Button::Down) => self.player.set_speed((speed / 2.0).max(SLOWEST)),
            Key(KeyCode::ArrowLeft) | Pad(Button::Left) => self.player.seek(now_ms.saturating_sub(JUMP_MS)),
            Key(KeyCode::ArrowRight) | Pad(Button::Right) => self.player.seek(now_ms + JUMP_MS),
            Key(KeyCode::Comma) | Pad(Button::L1) => self.step_to(now_ms.saturating_sub(STEP_MS)),
            Key(KeyCode::Period) | Pad(Button::R1) => self.step_to(now_ms + STEP_MS),
            _ => {}
        }
    }

    /// At the end, it starts again.
    fn play_or_pause(&mut self) {
        if self.player.at_end() {
            self.player.set_paused(false);
            self.player.seek(0);
        } else {
            self.player.set_paused(!self.player.is_paused());
        }
    }

    fn step_to(&mut self, time_ms: u32) {
        self.player.set_paused(true);
        self.player.seek(time_ms);
    }

    /// The first player's view keys work on a replay too, and their X-ray shows both wells.
    fn work_view(&mut self, cx: &Context, trigger: Trigger, is_down: bool) {
        for control in cx.shared.settings.bindings(false)[0].controls_of(trigger) {
            self.player.scene.control(0, control, is_down);
            if control == Control::XRay {
                self.player.scene.control(1, control, is_down);
            }
        }
    }
}

impl Screen for ViewerScreen {
    fn name(&self) -> &'static str {
        "the replay"
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.player)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.player)
    }

    fn is_running(&self, is_frozen: bool) -> bool {
        !is_frozen && !self.player.is_paused() && !self.player.at_end()
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        if cx.is_in_front && !cx.shared.is_frozen && !self.player.is_paused() {
            let events = self.player.advance(elapsed);
            self.sounds
                .follow_round(cx.shared, self.player.state(), &self.player.scene, &events);
            cx.shared.is_animating = true;
        }
        Ok(Transition::Stay)
    }

    fn pause_menu(&self) -> Option<Box<dyn Screen>> {
        Some(Box::new(ViewerMenu::new(&self.player)))
    }

    fn release(&mut self, cx: &mut Context, trigger: DeviceTrigger) {
        self.work_view(cx, trigger.trigger, false);
    }
}

impl Interface for ViewerScreen {
    fn press(&mut self, cx: &mut Context, press: Press) -> Result<Transition> {
        if press.is_menu_key() {
            return Ok(Transition::push(ViewerMenu::new(&self.player)));
        }
        self.work_transport(press);
        if !press.is_repeat {
            self.work_view(cx, press.position.trigger, true);
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        show_footer(ui, pen, cx.shared, &Self::hints());
        let end_ms = self.player.replay().end_ms;
        let speed = if self.player.is_paused() {
            None
        } else {
            Some(self.player.speed())
        };
        let bar = banner::seek_bar(pen, self.player.state().time_ms(), end_ms, speed);
        let response = ui.interact(
            to_egui(bar),
            ui.make_persistent_id("seek bar"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr!("foot-seek")));
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = ((pointer.x - bar.min.x) / bar.size().x).clamp(0.0, 1.0);
            self.player.seek((share * end_ms as f32).round() as u32);
        }
        Ok(Transition::Stay)
    }
}

impl World for ReplayPlayer {
    fn round(&self) -> &Match {
        self.state()
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    fn set_style(&mut self, style: Style) {
        let (scene, round) = self.scene_and_state();
        scene.set_style(style, round);
    }

    fn hud(&self) -> Option<Hud<'_>> {
        Some(ReplayPlayer::hud(self))
    }
}
