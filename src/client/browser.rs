//! What only a browser does to the client.

use twinwell_game::Settings;

use super::widgets::Widget;
use super::{Client, Opening, UserEvent};

impl Client {
    pub fn run_in_a_browser(&mut self) {
        self.shared.is_in_a_browser = true;
    }

    /// Shows what has been dropped on the page. A round in play is left, and so saved.
    pub fn open_at_once(&mut self, opening: Opening) {
        self.shared.awaits_opening = true;
        self.handle_report(UserEvent::Open(Box::new(opening)));
    }

    /// For a choice that is made outside the menus, as when the browser leaves full screen.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.shared.settings);
        self.settle();
    }

    /// The label and the value of the menu's selected row, in the latest frame that was asked for its widgets.
    pub fn selected_row(&self) -> Option<(String, String)> {
        if !self.screens.has_a_menu_in_front() || self.inspector.is_some() {
            return None;
        }
        let row = self.widgets().into_iter().find(Widget::is_selected)?;
        Some((row.node.label()?.into(), row.node.value().unwrap_or_default().into()))
    }

    /// The context is new, so the next frame must bring its textures with it.
    pub fn forget_textures(&mut self) {
        self.display.ui = self.locale.ui_layer();
        if let Some(inspector) = &mut self.inspector {
            inspector.ui = self.locale.ui_layer();
        }
        self.display.is_stale = true;
    }
}
