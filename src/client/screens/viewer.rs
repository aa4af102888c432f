//! Watching a replay: at any speed, from any moment, and with or without a review.

use std::time::Duration;

use anyhow::Result;
use egui::accesskit::Role;
use egui::{Sense, WidgetInfo};
use twinwell_game::input::Trigger::{Key, Pad};
use twinwell_game::input::{Button, Control, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::{Position, Replay, tr};

use super::confirm::Question;
use super::review_panel::{ReviewPanel, Step};
use super::viewer_menu::ViewerMenu;
use super::{Destination, SandboxStart};
use crate::client::hud::{Pen, banner, to_egui};
use crate::client::menu::{Hint, show_footer};
use crate::client::replay_player::ReplayPlayer;
use crate::client::round_sounds::RoundSounds;
use crate::client::screen::{Context, Interface, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;
use crate::client::{Effect, ReviewOrder, UserEvent};

const JUMP_MS: u32 = 5000;
/// One frame at sixty a second.
const STEP_MS: u32 = 17;
const SLOWEST: f64 = 0.125;
const FASTEST: f64 = 16.0;

pub struct ViewerScreen {
    player: ReplayPlayer,
    sounds: RoundSounds,
    review: Option<ReviewPanel>,
    /// A player whose review is yet to be asked for.
    wanted_review: Option<usize>,
    /// Whether that review is being gone back to, at a move of the player's choice.
    keeps_its_moment: bool,
    /// Where the replay stood when the review began. Someone who waits there is taken to the greatest mistake.
    waiting_ms: Option<u32>,
}

impl ViewerScreen {
    pub fn new(replay: Replay, at_ms: u32) -> Result<Self> {
        let mut player = ReplayPlayer::new(replay)?;
        player.seek(at_ms);
        Ok(Self {
            player,
            sounds: RoundSounds::default(),
            review: None,
            wanted_review: None,
            keeps_its_moment: false,
            waiting_ms: None,
        })
    }

    pub fn reviewing(replay: Replay, player: usize, at_ms: u32) -> Result<Self> {
        let mut viewer = Self::new(replay, 0)?;
        viewer.player.stop_at(at_ms);
        viewer.wanted_review = Some(player);
        viewer.keeps_its_moment = at_ms > 0;
        Ok(viewer)
    }

    fn set_review(&mut self, review: Option<ReviewPanel>) {
        let scene = &mut self.player.scene;
        scene.reviewed = review.as_ref().map(|review| review.player);
        scene.has_card = review.is_some();
        scene.played = None;
        scene.hints = [None; 2];
        self.review = review;
    }

    fn take_step(&mut self, step: Step, cx: &mut Context) -> Result<Transition> {
        let Some(review) = &self.review else {
            return Ok(Transition::Stay);
        };
        let now_ms = self.player.state().time_ms();
        let wanted_ms = match step {
            Step::Piece(step) => review.piece_from(now_ms, step),
            Step::Mistake(step) => review.mistake_from(now_ms, step),
            Step::OtherPlayer => {
                self.wanted_review = Some(1 - review.player);
                Some(0)
            }
            Step::Close => {
                cx.shared.emit(Effect::CancelReview);
                self.set_review(None);
                None
            }
            Step::Try => {
                let at_ms = review.move_at(now_ms).map_or(now_ms, |reviewed| reviewed.seen_ms);
                let replay = self.player.replay();
                let mut start = SandboxStart::at(Position::in_replay(replay, review.player, at_ms)?);
                start.way_back = Some(Destination::Review(Box::new(replay.clone()), review.player, at_ms));
                return Question::Leave(Destination::Sandbox(Box::new(start))).ask_if_at_stake_or_connected(cx);
            }
        };
        if let Some(time_ms) = wanted_ms {
            self.player.stop_at(time_ms);
        }
        Ok(Transition::Stay)
    }

    /// What a key does in a review, in place of what it does otherwise.
    fn step_of(&self, press: Press) -> Option<Step> {
        self.review.as_ref()?;
        Some(match press.meaning {
            Key(KeyCode::ArrowLeft) | Pad(Button::Left) => Step::Piece(-1),
            Key(KeyCode::ArrowRight) | Pad(Button::Right) => Step::Piece(1),
            Key(KeyCode::PageUp) | Pad(Button::L1) => Step::Mistake(-1),
            Key(KeyCode::PageDown) | Pad(Button::R1) => Step::Mistake(1),
            Key(KeyCode::Enter) if !press.is_repeat => Step::Try,
            Key(KeyCode::Tab) if !press.is_repeat => Step::Close,
            _ => return None,
        })
    }

    fn hints(&self) -> Vec<Hint> {
        if self.review.is_some() {
            return vec![
                Hint::escape(tr!("foot-menu")),
                Hint::sideways(tr!("foot-piece")),
                Hint::keys(&[KeyCode::PageUp, KeyCode::PageDown], tr!("review-mistake")),
                Hint::enter(tr!("review-try")),
                Hint::keys(&[KeyCode::Space], tr!("foot-play-or-pause")),
                Hint::keys(&[KeyCode::Tab], tr!("review-close")),
            ];
        }
        vec![
            Hint::escape(tr!("foot-menu")),
            Hint::keys(&[KeyCode::Tab], tr!("review-title")),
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
            Key(KeyCode::Tab) if !press.is_repeat => self.wanted_review = Some(0),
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
        if let Some(player) = self.wanted_review.take() {
            let replay = self.player.replay().clone();
            cx.shared.emit(Effect::Review(Box::new(ReviewOrder { replay, player })));
        }
        if let Some(review) = &self.review {
            review.mark_the_well(&mut self.player);
        }
        Ok(Transition::Stay)
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        match (event, &mut self.review) {
            (&UserEvent::ReviewBegun { player, pieces }, _) if player < self.player.replay().players.len() => {
                let now_ms = self.player.state().time_ms();
                self.player.stop_at(now_ms);
                self.waiting_ms = (!self.keeps_its_moment).then_some(now_ms);
                self.keeps_its_moment = false;
                self.set_review(Some(ReviewPanel::new(player, pieces)));
            }
            (UserEvent::Reviewed(reviewed), Some(review)) => {
                review.add(reviewed.as_ref().clone());
                if review.is_complete()
                    && self.waiting_ms == Some(self.player.state().time_ms())
                    && let Some(time_ms) = review.greatest_mistake_ms()
                {
                    self.player.stop_at(time_ms);
                }
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.shared.emit(Effect::CancelReview);
    }

    fn pause_menu(&self, _: &Shared) -> Option<Box<dyn Screen>> {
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
        if let Some(step) = self.step_of(press) {
            return self.take_step(step, cx);
        }
        self.work_transport(press);
        if !press.is_repeat {
            self.work_view(cx, press.position.trigger, true);
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, cx: &mut Context, ui: &mut egui::Ui, pen: &Pen) -> Result<Transition> {
        show_footer(ui, pen, cx.shared, &self.hints());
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
            let at_ms = (share * end_ms as f32).round() as u32;
            match &self.review {
                Some(review) => self.player.stop_at(review.snap(at_ms, end_ms as f32 / bar.size().x)),
                None => self.player.seek(at_ms),
            }
        }
        let Some(review) = &self.review else {
            return Ok(Transition::Stay);
        };
        review.mark_the_well(&mut self.player);
        review.mark_the_bar(pen, bar, end_ms);
        match review.card(&self.player).show(ui, pen, cx.shared.card_place()) {
            Some(step) => self.take_step(step, cx),
            None => Ok(Transition::Stay),
        }
    }
}
