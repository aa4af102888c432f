//! The shell's picture: the show, then the page in front, then any notice.

use std::time::Duration;

use anyhow::Result;

use super::pages::Page;
use super::{Shell, Show, viewer};
use crate::client::hud::menu::{Hit, Menu, Row};
use crate::client::hud::{Hud, Outcome, Pen, banner};
use crate::client::scene::Framing;
use crate::client::{frame::Frame, ui_layer::UiLayer};
use crate::compositor::Compositor;
use crate::gl::Target;
use twinwell_game::Phase;

/// A result comes in after this long, once the loser's stack has been seen to fall.
const RESULT_DELAY: Duration = Duration::from_millis(1000);
const PLAY_HINTS: &[(&str, &str)] = &[
    ("Esc", "Pause"),
    ("F1", "Help"),
    ("Drag", "Orbit"),
    ("Wheel", "Zoom"),
    ("Home", "Reset view"),
    ("F5", "Inspect"),
    ("F6", "Split view"),
];

impl Shell {
    pub fn draw(&mut self, screen: &mut Compositor, ui: &mut [UiLayer; 2], target: &Target) -> Result<()> {
        let (framing, hud) = match &self.show {
            Show::Attract(_) => (Framing::Title, Hud::default()),
            Show::Viewer(film, _) => (Framing::Hud, film.hud()),
            Show::Live(live) => (Framing::Hud, live.hud()),
        };
        let dim = if matches!(self.page(), None | Some(Page::Title | Page::Result)) {
            0.0
        } else {
            0.5
        };
        let (mut first, mut placed) = (self.pages.last().map_or(0, |open| open.first), Default::default());
        let (mut inspector, complaint) = (self.inspector.take(), screen.error().map(String::from));
        let mut overlay = |pen: &Pen| {
            let seek_bar = self.draw_over_show(pen);
            placed = (self.draw_page(pen, &mut first), seek_bar, pen.size);
            match (&complaint, &self.notice) {
                (Some(complaint), _) => {
                    banner::notice(pen, &complaint.lines().take(6).collect::<Vec<_>>().join("\n"), true)
                }
                (None, notice) => notice
                    .iter()
                    .for_each(|notice| banner::notice(pen, &notice.text, notice.is_warning)),
            }
        };
        let (scene, round) = (self.show.scene(), self.show.round());
        let [main, panel] = ui;
        let mut compose = |width: u32, alter: &mut dyn FnMut(&mut _, &mut _)| {
            let (mut frame, mut layout) = scene.compose(round, [width, target.size()[1]], framing);
            frame.dim = dim;
            alter(&mut frame, &mut layout);
            let layer = main.run(target.size(), layout.pixels_per_point, |ui| {
                let pen = Pen::new(ui.ctx(), layout.size);
                hud.draw(&pen.faded(1.0 - dim), &layout, scene, round);
                overlay(&pen);
            });
            Frame {
                scene: frame,
                ui: vec![layer],
            }
        };
        let share = match &mut inspector {
            Some(inspector) => inspector.draw(screen, panel, target, round, compose),
            None => screen
                .draw(target, &mut compose(target.size()[0], &mut |_, _| {}))
                .map(|_| 1.0),
        };
        (
            self.inspector,
            (self.pointer.hits, self.pointer.seek_bar, self.pointer.picture_size),
        ) = (inspector, placed);
        self.pointer.picture_size.x /= share?;
        self.pages.last_mut().into_iter().for_each(|open| open.first = first);
        Ok(())
    }

    /// Returns the seek bar's place, which is nowhere unless there is one.
    fn draw_over_show(&self, pen: &Pen) -> crate::client::scene::Rect {
        match &self.show {
            _ if !self.pages.is_empty() => {}
            Show::Viewer(film, _) => {
                banner::footer(pen, viewer::HINTS);
                return banner::seek_bar(pen, film);
            }
            Show::Live(live) | Show::Attract(live) => {
                match live.session.is_online().then(|| live.session.ping_ms()) {
                    None => banner::footer(pen, PLAY_HINTS),
                    Some(ping_ms) => {
                        let ping = ping_ms.map_or("…".into(), |ms| format!("{ms} ms"));
                        banner::footer(
                            pen,
                            &[&[(ping.as_str(), "Ping"), ("Esc", "Menu")], &PLAY_HINTS[1..]].concat(),
                        );
                    }
                }
                if let Phase::Countdown { left } = live.session.phase() {
                    banner::countdown(pen, left);
                }
            }
        }
        Default::default()
    }

    fn draw_page(&self, pen: &Pen, first: &mut usize) -> Vec<Hit> {
        let Some(open) = self.pages.last() else {
            return Vec::new();
        };
        let (rows, note): (Vec<Row>, _) = (self.lines().into_iter().map(|(row, _)| row).collect(), self.note());
        let hints: &[_] = match open.page {
            _ if self.hands.entry.is_some() => &[("Esc", "Stop")],
            Page::Title => &[("↑ ↓", "Choose"), ("Enter", "Go"), ("Drag", "Orbit")],
            Page::Setup | Page::Network | Page::Settings | Page::Handling { .. } => {
                &[("↑ ↓", "Choose"), ("← →", "Change"), ("Enter", "Go"), ("Esc", "Back")]
            }
            Page::Keys { .. } => &[("↑ ↓", "Choose"), ("Enter", "Rebind"), ("Esc", "Back")],
            _ => &[("↑ ↓", "Choose"), ("Enter", "Go"), ("Esc", "Back")],
        };
        let menu = Menu {
            title: open.page.title(),
            rows: &rows,
            selected: open.selected,
            note: (&note.0, note.1),
            hints,
        };
        match open.page {
            Page::Title => menu.draw_as_title(pen),
            Page::Result => self.draw_result(pen, &menu),
            Page::Pause | Page::Aside => menu.draw(pen, 460.0, first, open.scrolls),
            _ => menu.draw(pen, 620.0, first, open.scrolls),
        }
    }

    fn draw_result(&self, pen: &Pen, menu: &Menu) -> Vec<Hit> {
        let Show::Live(live) = &self.show else {
            return Vec::new();
        };
        let (Phase::Result { shown, .. }, Some(ended)) = (live.session.phase(), &live.ended) else {
            return Vec::new();
        };
        let pen = pen.faded(shown.saturating_sub(RESULT_DELAY).as_secs_f32() * 5.0);
        let (names, ends_match) = (&ended.replay.names(), live.session.is_decided());
        let buttons = Outcome {
            round: live.session.state(),
            names,
            ends_match,
            summaries: &ended.summaries,
            bests: &ended.bests,
            news: live.news(),
        }
        .draw(&pen);
        if live.is_guarded() {
            Vec::new()
        } else {
            menu.draw_across(&pen, buttons)
        }
    }
}
