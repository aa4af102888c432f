//! The widgets on show, as a screen reader would be told of them. Tests find rows and buttons by these.

use egui::accesskit::{Node, Toggled};

use super::Client;

/// A widget, and where it is in logical pixels.
pub struct Widget {
    pub node: Node,
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page is told only of labels"))]
    pub place: egui::Rect,
}

impl Widget {
    /// Whether it is the row that the keys are on, or a switch that is on.
    pub fn is_selected(&self) -> bool {
        self.node.toggled() == Some(Toggled::True)
    }
}

impl Client {
    /// Has the next frame note its widgets.
    pub fn ask_for_widgets(&self) {
        self.display.ui.ask_for_widgets();
        if let Some(inspector) = &self.inspector {
            inspector.ui.ask_for_widgets();
        }
    }

    /// Those of the menus, and then those of the inspector.
    pub fn widgets(&self) -> Vec<Widget> {
        let scale_factor = self.display.size.scale_factor;
        let mut widgets = self.display.ui.widgets(scale_factor);
        if let Some(inspector) = &self.inspector {
            widgets.extend(inspector.ui.widgets(scale_factor));
        }
        widgets
    }
}
