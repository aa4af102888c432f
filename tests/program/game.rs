//! The game in a real window. Its states and widgets are read from the JSON that it logs at the level `trace`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;

use crate::desktop::Desktop;
use crate::sandbox::{PATIENCE, Running, wait_until};

#[derive(Clone, Deserialize)]
struct Widget {
    label: String,
    /// Left, top, right and bottom, in logical pixels.
    edges: [f32; 4],
    selected: bool,
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub window: String,
    pub process: Running,
    /// Every line but those of widgets.
    pub log: Receiver<String>,
    /// Those of the latest frame.
    widgets: Arc<Mutex<Vec<Widget>>>,
}

/// The value in a line of the log that reports this part of the state.
pub fn state_in(line: &str, key: &str) -> Option<Value> {
    let state: Value = serde_json::from_str(line.strip_prefix("trace: ")?).ok()?;
    state.get(key).cloned()
}

/// Whether a line of the log is a warning or an error.
pub fn is_complaint(line: &str) -> bool {
    !["trace", "debug", "info"].iter().any(|level| line.starts_with(level))
}

impl<'a> Game<'a> {
    /// Returns once it has the keyboard.
    pub fn start(desktop: &'a Desktop, mut command: Command) -> Self {
        command.env("TWINWELL_LOG", "trace").stderr(Stdio::piped());
        let mut process = Running(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        let (sender, log) = channel();
        let widgets = Arc::<Mutex<Vec<Widget>>>::default();
        let latest = widgets.clone();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                if let Some(widgets) = state_in(&line, "widgets") {
                    *latest.lock().unwrap() = serde_json::from_value(widgets).unwrap();
                } else {
                    // A test that has ended no longer listens.
                    let _ = sender.send(line);
                }
            }
        });
        Self {
            desktop,
            window: desktop.focus_window(process.0.id()),
            process,
            log,
            widgets,
        }
    }

    /// Waits for the next change to this part of the state. Any warning on the way fails the test.
    pub fn next_state(&self, key: &str) -> Option<Value> {
        for line in self.lines() {
            assert!(!is_complaint(&line), "{line}");
            if let Some(state) = state_in(&line, key) {
                return Some(state);
            }
        }
        None
    }

    /// This must be the next thing that it shows.
    pub fn expect(&self, showing: &str) {
        assert_eq!(self.next_state("showing"), Some(showing.into()));
    }

    /// Waits for it to show this, whatever comes before.
    pub fn reach(&self, showing: &str) {
        let is_reached = self
            .lines()
            .any(|line| state_in(&line, "showing") == Some(showing.into()));
        assert!(is_reached, "the game never showed {showing}");
    }

    /// Waits for the game to say this. A warning may run over several lines, and the driver is not asked again, so
    /// the log then falls silent.
    pub fn expect_warning(&self, text: &str) {
        assert!(
            self.lines().any(|line| line.contains(text)),
            "the game never said {text}"
        );
        wait_until("the log is silent", || {
            self.log.try_iter().count() == 0 && self.log.recv_timeout(Duration::from_millis(200)).is_err()
        });
    }

    /// They end when patience does, however many keep coming.
    fn lines(&self) -> impl Iterator<Item = String> {
        let started = Instant::now();
        std::iter::from_fn(move || self.log.recv_timeout(PATIENCE.checked_sub(started.elapsed())?).ok())
    }

    /// Waits for a widget with this label to be on show.
    fn widget(&self, label: &str) -> Widget {
        let mut found = None;
        wait_until(&format!("{label} is on show"), || {
            let widgets = self.widgets.lock().unwrap();
            found = widgets.iter().find(|widget| widget.label == label).cloned();
            found.is_some()
        });
        found.unwrap()
    }

    fn selected_row(&self) -> Option<String> {
        let widgets = self.widgets.lock().unwrap();
        let row = widgets.iter().find(|widget| widget.selected)?;
        Some(row.label.clone())
    }

    /// Goes down the menu to a row, and presses Enter.
    pub fn choose(&self, label: &str) {
        self.widget(label);
        wait_until(&format!("{label} is selected"), || {
            let row = self.selected_row();
            let is_there = row.as_deref() == Some(label);
            if !is_there {
                self.desktop.xdotool("key Down");
                wait_until("another row is selected", || self.selected_row() != row);
            }
            is_there
        });
        self.desktop.xdotool("key Return");
    }

    /// Clicks a widget, at this share of the way across it. The window is at the screen's top left.
    pub fn click(&self, label: &str, share: f32) {
        let [left, top, right, bottom] = self.widget(label).edges;
        let x = left + share * (right - left);
        let y = top.midpoint(bottom);
        self.desktop.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    /// Throws the match away, which the game first asks about.
    pub fn start_a_new_match(&self) {
        self.desktop.xdotool("key F4");
        self.expect("the question of a new game");
        self.desktop.xdotool("key F4");
        self.expect("the countdown");
    }

    /// Closes the window as a person would, and checks that the game ends well.
    pub fn close(self) {
        self.desktop.close_window(&self.window);
        self.expect_clean_end();
    }

    /// As Ctrl-C in its terminal would.
    pub fn interrupt(self) {
        self.process.signal("INT");
        self.expect_clean_end();
    }

    fn expect_clean_end(mut self) {
        let code = self.process.exit_code();
        let complaints: Vec<String> = self.log.iter().filter(|line| is_complaint(line)).collect();
        assert_eq!((code, complaints), (Some(0), Vec::new()));
    }
}
