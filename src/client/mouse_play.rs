//! Playing with the mouse or a finger: when it counts, whose piece it has, and what it must do to take that piece from the keys.

use std::time::Duration;

use glam::Vec2;
use twinwell_game::steering::{Column, Gesture, Grip};
use twinwell_game::{Phase, Session};

use super::Client;
use super::scene::Layout;
use super::world::World;

/// The mouse takes the piece once it has gone this many logical pixels in one motion. Less is a nudge.
const TAKE_HOLD_PIXELS: f32 = 24.0;
/// A motion ends when the mouse has been still for this long.
const MOTION_ENDS: Duration = Duration::from_millis(250);
/// Where a wheel comes as buttons, as over VNC, winit reports each notch twice: at its press and at its release.
const ECHO_LASTS: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct MousePlay {
    /// The latest frame's, since that is what the player is pointing at.
    layout: Option<Layout>,
    /// Of two people, the one who has clicked on their well.
    claimant: Option<usize>,
    is_in_window: bool,
    /// The column that a finger chose last. Until the mouse moves, it stands for the one under the pointer.
    pub finger: Option<Column>,
    still_for: Duration,
    /// Where the motion began that may take the piece.
    motion_start: Vec2,
    /// What the wheel has turned short of a whole notch.
    spare_notches: f32,
    /// For this much longer, the wheel is taken to be repeating its last notch.
    echo_left: Duration,
}

impl MousePlay {
    pub fn see(&mut self, layout: Layout) {
        self.layout = Some(layout);
    }

    pub fn hear_move(&mut self) {
        self.is_in_window = true;
        self.still_for = Duration::ZERO;
    }

    pub fn hear_leave(&mut self) {
        self.is_in_window = false;
    }
}

impl Client {
    /// The match that the mouse can play in now.
    fn mouse_session(&mut self) -> Option<&mut Session> {
        let is_free = self.has_focus && self.inspector.is_none() && self.screens.is_playing();
        let session = &mut self.screens.match_view()?.session;
        let is_on = self.mouse.finger.is_some() || self.shared.settings.plays_by_mouse(session.setup().rules.is_flat());
        (is_free && is_on).then_some(session)
    }

    /// The person whose piece the mouse can take now.
    fn mouse_player(&mut self) -> Option<usize> {
        match self.mouse_session()?.setup().humans()[..] {
            [] => None,
            [only] => Some(only),
            _ => self.mouse.claimant,
        }
    }

    fn column_under_pointer(&mut self, player: usize) -> Option<Column> {
        if !self.mouse.is_in_window {
            return None;
        }
        let pointer_px = self.pointer_px();
        let layout = self.mouse.layout.as_ref()?;
        let view = self.screens.match_view()?;
        let well = view.round().games()[player].well();
        view.scene()
            .column_at(layout, player, well, pointer_px / layout.pixels_per_point)
    }

    /// The mouse's player, and the column of their well that it points at.
    fn mouse_aim(&mut self) -> Option<(usize, Column)> {
        let player = self.mouse_player()?;
        let column = self.mouse.finger.or_else(|| self.column_under_pointer(player))?;
        Some((player, column))
    }

    pub(super) fn points_at_own_well(&mut self) -> bool {
        self.mouse_aim().is_some()
    }

    fn send_gesture(&mut self, player: usize, gesture: Gesture) {
        if let Some(view) = self.screens.match_view() {
            view.session.gesture(player, gesture);
        }
    }

    /// The piece stays where it is until the mouse moves again.
    pub(super) fn let_go_of_piece(&mut self) {
        if let Some(player) = self.mouse_player() {
            self.send_gesture(player, Gesture::LetGo);
        }
    }

    /// The column is picked afresh each time, since the stack and the camera change under a pointer that is still.
    pub(super) fn advance_mouse(&mut self, elapsed: Duration) {
        let pointer = self.camera.pointer();
        self.mouse.still_for += elapsed;
        self.mouse.echo_left = self.mouse.echo_left.saturating_sub(elapsed);
        let can_play = self.mouse_player().is_some();
        if !can_play || self.mouse.still_for >= MOTION_ENDS || self.camera.is_pressed() {
            self.mouse.motion_start = pointer;
        }

        let aim = self.mouse_aim();
        let Some(view) = self.screens.match_view() else {
            self.mouse.claimant = None;
            self.mouse.finger = None;
            return;
        };
        let session = &mut view.session;
        for player in 0..session.state().games().len() {
            let column = match aim {
                Some((owner, column)) if owner == player && !self.camera.is_dragging() => column,
                _ => {
                    session.gesture(player, Gesture::LetGo);
                    continue;
                }
            };
            let steering = session.steering(player);
            let follows = steering.grip() == Grip::Firm;
            if follows || steering.keys_are_moving(&session.state().games()[player]) {
                self.mouse.motion_start = pointer;
            }
            let takes_hold = self.mouse.motion_start.distance(pointer) >= TAKE_HOLD_PIXELS;
            // The column stands while the button is down, so that a click cannot slip onto the next.
            if (follows || takes_hold) && !self.camera.is_pressed() {
                session.gesture(player, Gesture::Point(column));
            }
        }
    }

    /// The left button has gone down on the scene. Returns whether a click could drop a piece.
    pub(super) fn press_on_well(&mut self) -> bool {
        let Some((player, _)) = self.mouse_aim() else {
            return false;
        };
        self.send_gesture(player, Gesture::Press);
        true
    }

    /// A click drops a piece that the mouse had when the button went down. Otherwise it only takes the piece.
    pub(super) fn click_on_well(&mut self) {
        self.claim_mouse();
        if let Some((player, column)) = self.mouse_aim() {
            self.send_gesture(player, Gesture::Click);
            self.send_gesture(player, Gesture::Point(column));
        }
    }

    /// Between two people, the mouse goes to the well that is clicked. It changes hands only in a countdown.
    fn claim_mouse(&mut self) {
        let is_claimed = self.mouse.claimant.is_some();
        let Some(session) = self.mouse_session() else { return };
        let humans = session.setup().humans();
        if humans.len() < 2 || (is_claimed && session.phase() == Phase::Playing) {
            return;
        }
        for player in humans {
            if self.column_under_pointer(player).is_some() {
                self.mouse.claimant = Some(player);
            }
        }
    }

    /// Takes the piece, and then does something to it.
    pub(super) fn gesture_on_well(&mut self, gesture: Gesture) {
        if let Some((player, column)) = self.mouse_aim() {
            self.send_gesture(player, Gesture::Point(column));
            self.send_gesture(player, gesture);
        }
    }

    /// A finger plays for the first person.
    pub(super) fn touch_player(&mut self) -> Option<usize> {
        if !self.screens.is_playing() || self.inspector.is_some() {
            return None;
        }
        self.screens.match_view()?.session.setup().humans().first().copied()
    }

    /// Sends the piece to the column under the finger. Returns whether there is one.
    pub(super) fn lead_piece_by_finger(&mut self) -> bool {
        let Some(player) = self.touch_player() else {
            return false;
        };
        let Some(column) = self.column_under_pointer(player) else {
            return false;
        };
        self.mouse.claimant = Some(player);
        self.mouse.finger = Some(column);
        self.send_gesture(player, Gesture::Point(column));
        true
    }

    /// A piece that no finger has led yet is taken where it is.
    pub(super) fn gesture_by_finger(&mut self, gesture: Gesture) {
        let Some(player) = self.touch_player() else { return };
        let Some(view) = self.screens.match_view() else { return };
        // The column may be from another round, and another well.
        if view.round().games()[player].pieces() == 0 && view.session.steering(player).grip() == Grip::None {
            self.mouse.finger = None;
        }
        if self.mouse.finger.is_none()
            && let Some(piece) = view.round().games()[player].active()
        {
            let ([left, _, back], [right, _, front]) = piece.bounds();
            self.mouse.finger = Some([left.midpoint(right), back.midpoint(front)]);
        }
        self.mouse.claimant = Some(player);
        self.gesture_on_well(gesture);
    }

    /// Rolling the wheel toward oneself is clockwise.
    pub(super) fn spin_by_wheel(&mut self, notches: f32) {
        if !self.mouse.echo_left.is_zero() {
            return;
        }
        let has_reversed = notches * self.mouse.spare_notches < 0.0;
        if has_reversed {
            self.mouse.spare_notches = 0.0;
        }
        let turned = self.mouse.spare_notches + notches;
        self.mouse.spare_notches = turned.fract();
        if turned.abs() >= 1.0 {
            self.mouse.echo_left = ECHO_LASTS;
            self.gesture_on_well(Gesture::Spin(-turned.trunc() as i32));
        }
    }
}
