//! Fingers: they tap and scroll menus, turn and zoom the camera, and lead a piece over its well.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, TouchPhase};
use glam::Vec2;
use twinwell_game::input::KeyCode;
use twinwell_game::steering::Gesture;

use super::Client;

/// A finger that has gone no further than this many logical pixels is a tap.
const TAP_SLOP: f32 = 10.0;
/// Two fingers that spread to twice their distance zoom as this many notches of a wheel do.
const NOTCHES_PER_DOUBLING: f32 = 6.0;

/// One of the buttons that the platform shows while [`Client::takes_touch_buttons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TouchButton {
    SpinLeft,
    SpinRight,
    TurnOver,
    Hold,
    Drop,
    /// It is Esc, and works on every screen.
    Menu,
}

/// What the first finger does. It is settled where that finger comes down.
#[derive(Clone, Copy, Default, PartialEq)]
enum Job {
    #[default]
    None,
    /// It came down on a menu or a button here, and may become a tap, a scroll or a drag.
    Undecided(Vec2),
    Scroll,
    DragWidget,
    LeadPiece,
    Orbit,
}

/// Positions are in logical pixels.
#[derive(Default)]
pub(super) struct Fingers {
    /// At most two, with their ids, in the order in which they came down.
    down: Vec<(i32, Vec2)>,
    job: Job,
}

impl Fingers {
    fn spread(&self) -> Option<f32> {
        match self.down[..] {
            [(_, one), (_, other)] => Some(one.distance(other).max(1.0)),
            _ => None,
        }
    }
}

impl Client {
    /// `at` is in logical pixels.
    pub fn handle_touch(&mut self, id: i32, phase: TouchPhase, at: Vec2) {
        let place = self.fingers.down.iter().position(|&(known, _)| known == id);
        match (phase, place) {
            (TouchPhase::Start, None) if self.fingers.down.len() < 2 => self.put_finger_down(id, at),
            (TouchPhase::Move, Some(place)) => self.move_finger(place, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(place)) => {
                self.fingers.down.remove(place);
                if place == 0 {
                    self.end_job(at, phase == TouchPhase::End);
                }
            }
            _ => {}
        }
        self.shared.is_touched = true;
        self.settle();
    }

    /// Whether a person's piece is in play.
    pub fn takes_touch_buttons(&mut self) -> bool {
        self.touch_player().is_some()
    }

    pub fn handle_touch_button(&mut self, button: TouchButton) {
        let gestures: &[Gesture] = match button {
            TouchButton::SpinLeft => &[Gesture::Spin(-1)],
            TouchButton::SpinRight => &[Gesture::Spin(1)],
            TouchButton::TurnOver => &[Gesture::TurnOver],
            TouchButton::Hold => &[Gesture::Hold],
            TouchButton::Drop => &[Gesture::Press, Gesture::Click],
            TouchButton::Menu => {
                self.tap(KeyCode::Escape);
                &[]
            }
        };
        for &gesture in gestures {
            self.gesture_by_finger(gesture);
        }
        self.shared.is_touched = true;
        self.settle();
    }

    fn put_finger_down(&mut self, id: i32, at: Vec2) {
        self.fingers.down.push((id, at));
        if self.fingers.down.len() > 1 {
            return;
        }
        // egui finds what is under the pointer among the widgets of the pass before.
        self.run_widgets_unseen();
        self.on_ui_event(Event::PointerMoved(egui::pos2(at.x, at.y)));
        self.fingers.job = if !self.run_widgets_unseen() {
            Job::Undecided(at)
        } else if self.lead_piece_by_finger() {
            Job::LeadPiece
        } else {
            self.camera.begin_drag(self.player_under_pointer(), false);
            Job::Orbit
        };
    }

    fn move_finger(&mut self, place: usize, to: Vec2) {
        let spread_before = self.fingers.spread();
        let (_, from) = self.fingers.down[place];
        self.fingers.down[place].1 = to;
        if let (Some(before), Some(now)) = (spread_before, self.fingers.spread()) {
            if self.fingers.job != Job::None {
                self.end_job(self.fingers.down[0].1, false);
            }
            let player = self.player_under_pointer();
            let orbit = self.screens.world_mut().scene_mut().orbit_mut(player);
            orbit.zoom_in(NOTCHES_PER_DOUBLING * (now / before).log2());
            return;
        }
        let moved = Event::PointerMoved(egui::pos2(to.x, to.y));
        match self.fingers.job {
            Job::None => {}
            Job::Undecided(start) if start.distance(to) <= TAP_SLOP => {}
            Job::Undecided(start) => {
                let way = (to - start).abs();
                if way.y > way.x && self.screens.has_a_menu_in_front() {
                    self.fingers.job = Job::Scroll;
                } else {
                    self.fingers.job = Job::DragWidget;
                    self.on_ui_event(left_button(start, true));
                    self.on_ui_event(moved);
                }
            }
            Job::Scroll => self.on_ui_event(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: egui::vec2(0.0, to.y - from.y),
                phase: TouchPhase::Move,
                source: egui::MouseWheelSource::Trackpad,
                modifiers: Modifiers::NONE,
            }),
            Job::DragWidget | Job::Orbit => self.on_ui_event(moved),
            Job::LeadPiece => {
                self.on_ui_event(moved);
                self.lead_piece_by_finger();
            }
        }
    }

    /// A finger that the system has taken for itself is not lifted, and taps nothing.
    fn end_job(&mut self, at: Vec2, is_lifted: bool) {
        match std::mem::take(&mut self.fingers.job) {
            Job::Undecided(start) if is_lifted => {
                self.on_ui_event(left_button(start, true));
                self.on_ui_event(left_button(start, false));
            }
            Job::DragWidget => self.on_ui_event(left_button(at, false)),
            _ => self.camera.let_go(),
        }
        self.on_ui_event(Event::PointerGone);
    }
}

fn left_button(at: Vec2, pressed: bool) -> Event {
    Event::PointerButton {
        pos: egui::pos2(at.x, at.y),
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
