//! The game's own keys, which work over any screen.

use twinwell_game::input::{Bindings, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::tr;

use super::Client;
use super::inspector::Inspector;
use super::screen::{Edit, Press, Screen, Transition};
use super::screens::{ConfirmScreen, HelpScreen, KeysScreen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Help,
    Keys,
    NewGame,
    Inspect,
    SplitView,
    NextCamera,
    FullScreen,
    Screenshot,
    ResetView,
    Edit(Edit),
    /// A key with Ctrl, Alt or Super, such as Alt+Tab. It is meant for the desktop, and does nothing here.
    Desktop,
}

impl Shortcut {
    /// `held` is all that is down. A modifier that a player has bound is only a key like any other.
    pub fn of(press: Press, held: &[DeviceTrigger], bindings: [&Bindings; 2]) -> Option<Self> {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight};
        let Trigger::Key(key) = press.meaning else { return None };
        let is_modifying = |modifier: KeyCode| {
            let is_bound = bindings
                .iter()
                .any(|set| set.controls_of(Trigger::Key(modifier)).next().is_some());
            held.contains(&modifier.into()) && !is_bound
        };
        let has_alt = [AltLeft, AltRight].into_iter().any(is_modifying);
        let has_command = [ControlLeft, ControlRight, SuperLeft, SuperRight]
            .into_iter()
            .any(is_modifying);
        let is_edit = has_command && !has_alt;
        let has_shift = [KeyCode::ShiftLeft, KeyCode::ShiftRight]
            .into_iter()
            .any(|shift| held.contains(&shift.into()));
        Some(match key {
            KeyCode::Enter | KeyCode::NumpadEnter if has_alt && !has_command => Self::FullScreen,
            KeyCode::KeyZ if is_edit && has_shift => Self::Edit(Edit::Redo),
            KeyCode::KeyZ if is_edit => Self::Edit(Edit::Undo),
            KeyCode::KeyY if is_edit => Self::Edit(Edit::Redo),
            KeyCode::KeyC if is_edit => Self::Edit(Edit::Copy),
            KeyCode::KeyV if is_edit => Self::Edit(Edit::Paste),
            _ if has_alt || has_command => Self::Desktop,
            KeyCode::F1 => Self::Help,
            KeyCode::F3 => Self::Keys,
            KeyCode::F4 => Self::NewGame,
            KeyCode::F5 => Self::Inspect,
            KeyCode::F6 => Self::SplitView,
            KeyCode::F7 => Self::NextCamera,
            KeyCode::F11 => Self::FullScreen,
            KeyCode::F12 => Self::Screenshot,
            KeyCode::Home => Self::ResetView,
            _ => return None,
        })
    }
}

impl Client {
    pub(super) fn run_shortcut(&mut self, shortcut: Shortcut, press: Press) {
        let repeats = matches!(shortcut, Shortcut::Edit(Edit::Undo | Edit::Redo));
        if press.is_repeat && !repeats {
            return;
        }
        let settings = &mut self.shared.settings;
        match shortcut {
            Shortcut::Help => self.toggle_screen(HelpScreen::default()),
            Shortcut::Keys => self.toggle_screen(KeysScreen::new(self.screens.plays_flat())),
            Shortcut::NewGame => self.new_game(),
            Shortcut::Inspect => self.toggle_inspector(),
            Shortcut::SplitView => settings.split_view = !settings.split_view,
            Shortcut::NextCamera => self.next_camera(),
            Shortcut::FullScreen => settings.full_screen = !settings.full_screen,
            Shortcut::Screenshot => self.display.wants_screenshot = true,
            Shortcut::ResetView => self.screens.world_mut().scene_mut().reset_cameras(),
            Shortcut::Edit(edit) => self
                .screens
                .with_front(&mut self.shared, |screen, cx| screen.edit(cx, edit)),
            Shortcut::Desktop => {}
        }
    }

    /// Opens a screen, or closes it if it is in front.
    fn toggle_screen(&mut self, screen: impl Screen + 'static) {
        let is_in_front = self.screens.front().name() == screen.name();
        let transition = if is_in_front {
            Transition::Pop
        } else {
            Transition::push(screen)
        };
        self.screens.change(&mut self.shared, transition);
    }

    /// Restarts the local match on show, or else starts the one that was last set up.
    /// A match that is at stake takes a second press.
    fn new_game(&mut self) {
        let is_on_show = self.screens.shows_bottom_world();
        let has_asked = self.screens.front().name() == ConfirmScreen::NEW_GAME;
        match self.screens.match_view() {
            Some(view) if view.session.is_connected() => {
                self.shared.notices.notify(tr!("notice-leave-first"));
            }
            Some(view) if view.is_at_stake() && !has_asked => {
                let question = Transition::push(ConfirmScreen::new_game());
                self.screens.change(&mut self.shared, question);
            }
            Some(view) if (is_on_show || has_asked) && !view.session.is_online() => {
                if let Err(error) = view.new_match() {
                    self.shared.notices.warn(error);
                }
                self.screens.change(&mut self.shared, Transition::PopAll);
            }
            _ => self.shared.start_match(),
        }
    }

    /// A pause and the inspector's freeze take each other's place, so that neither costs anyone their piece.
    fn toggle_inspector(&mut self) {
        let front = self.screens.front();
        match self.inspector.take() {
            Some(inspector) => {
                if let Some(menu) = front.pause_menu(&self.shared).filter(|_| inspector.is_frozen()) {
                    self.screens.change(&mut self.shared, Transition::Push(menu));
                }
            }
            None => {
                let is_paused = front.is_pause();
                self.inspector = Some(Inspector::new(
                    is_paused,
                    self.display.has_wireframes,
                    self.locale.ui_layer(),
                ));
                if is_paused {
                    self.screens.change(&mut self.shared, Transition::Pop);
                }
            }
        }
    }
}
