//! What the window shows, for a program that works it from outside, as the window's tests do.
//!
//! With `TWINWELL_LOG=trace`, each change is a line of JSON with one of the keys `showing`, `widgets`, `key_labels` and
//! `gl_objects`.

use serde_json::{Value, json};
use twinwell_game::input::KeyCode;

use crate::client::{Client, DrawRequest};

/// What was last logged.
#[derive(Default)]
pub struct StateLog {
    showing: &'static str,
    widgets: Vec<Value>,
}

impl StateLog {
    pub fn follow(&mut self, client: &Client) {
        if self.showing != client.describe() {
            self.showing = client.describe();
            log::debug!("showing {}", self.showing);
            log::trace!("{}", json!({ "showing": self.showing }));
        }
    }

    /// Makes the client's next frame, and logs its widgets.
    pub fn frame(&mut self, client: &mut Client) -> DrawRequest {
        if !log::log_enabled!(log::Level::Trace) {
            return client.frame();
        }
        client.ask_for_widgets();
        let request = client.frame();
        let mut widgets = Vec::new();
        for widget in client.widgets() {
            let Some(label) = widget.node.label() else { continue };
            let edges = [
                widget.place.min.x,
                widget.place.min.y,
                widget.place.max.x,
                widget.place.max.y,
            ];
            widgets.push(json!({ "label": label, "edges": edges.map(f32::round), "selected": widget.is_selected() }));
        }
        if widgets != self.widgets {
            log::trace!("{}", json!({ "widgets": widgets }));
            self.widgets = widgets;
        }
        request
    }
}

/// The keys whose labels have changed, with the new ones.
pub fn key_labels(changes: &[(KeyCode, char)]) {
    let labels: Value = changes
        .iter()
        .map(|(key, label)| (format!("{key:?}"), label.to_string()))
        .collect();
    log::trace!("{}", json!({ "key_labels": labels }));
}

/// How many are alive, at each report of the frame times.
pub fn gl_objects(count: u64) {
    log::trace!("{}", json!({ "gl_objects": count }));
}
