//! Exporting a saved round as a GIF: which part of it, how large, and how far that has got.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::text::shown;
use twinwell_game::tr;
use twinwell_render::Quality;

use crate::client::hud::words;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::{Export, Shared};
use crate::client::{Effect, ExportEnd, GifOrder, UserEvent};

/// The endings that are offered, of a round that is longer.
const ENDINGS_SECONDS: [u32; 4] = [10, 30, 60, 180];
/// The end stays in view for this long before the GIF starts again.
const HOLD_SECONDS: u32 = 1;
const SIZES: [[u32; 2]; 3] = [[480, 270], [800, 450], [1280, 720]];
const USUAL_SIZE: usize = 1;
const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];
const START_ROW: usize = 4;

pub struct ExportScreen {
    menu: Menu,
    replay: PathBuf,
    /// Who played it, and when.
    what: String,
    end_ms: u32,
    /// Places in `parts_ms`, `SIZES` and `QUALITIES`.
    part: usize,
    size: usize,
    quality: usize,
    /// How its latest export ended.
    end: Option<ExportEnd>,
    is_exporting: bool,
}

#[derive(Clone)]
pub enum Action {
    Part,
    Size,
    Quality,
    Start,
    Cancel,
}

impl ExportScreen {
    pub fn new(replay: PathBuf, what: String, end_ms: u32) -> Self {
        Self {
            menu: Menu::starting_at(START_ROW),
            replay,
            what,
            end_ms,
            part: 0,
            size: USUAL_SIZE,
            quality: 0,
            end: None,
            is_exporting: false,
        }
    }

    /// The lengths that can be chosen, each up to the round's end. The last is the whole round, if a GIF can hold it.
    fn parts_ms(&self) -> Vec<u32> {
        let mut parts = Vec::from(ENDINGS_SECONDS.map(|seconds| 1000 * seconds));
        parts.retain(|&part_ms| part_ms < self.end_ms);
        if self.end_ms <= 1000 * (GifOrder::MOST_SECONDS - HOLD_SECONDS) {
            parts.push(self.end_ms);
        }
        parts
    }

    fn start(&mut self, shared: &mut Shared) {
        let part_ms = self.parts_ms()[self.part];
        shared.emit(Effect::ExportGif(GifOrder {
            replay: self.replay.clone(),
            from_ms: self.end_ms - part_ms,
            seconds: part_ms.div_ceil(1000) + HOLD_SECONDS,
            size: SIZES[self.size],
            quality: QUALITIES[self.quality],
        }));
        shared.export = Some(Export {
            replay: self.replay.clone(),
            share_done: 0.0,
        });
        self.end = None;
    }

    fn choice_rows(&self) -> [Row<Action>; 3] {
        let part_ms = self.parts_ms()[self.part];
        let id = if part_ms == self.end_ms {
            "export-whole"
        } else {
            "export-ending"
        };
        let part = tr!(id, length = words::time(part_ms));
        let [width, height] = SIZES[self.size];
        let quality = match QUALITIES[self.quality] {
            Quality::Low => tr!("export-low"),
            Quality::Medium => tr!("export-medium"),
            _ => tr!("export-high"),
        };
        [
            Row::new(tr!("export-part"), Value::Choice(part), Action::Part),
            Row::new(
                tr!("export-size"),
                Value::Choice(format!("{width} × {height}")),
                Action::Size,
            ),
            Row::new(tr!("setting-quality"), Value::Choice(quality), Action::Quality),
        ]
    }
}

impl Screen for ExportScreen {
    fn name(&self) -> &'static str {
        "the export"
    }

    fn update(&mut self, cx: &mut Context, _: Duration) -> Result<Transition> {
        self.is_exporting = cx
            .shared
            .export
            .as_ref()
            .is_some_and(|export| export.replay == self.replay);
        Ok(Transition::Stay)
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        if let UserEvent::ExportEnded(end) = event
            && self.is_exporting
        {
            self.end = Some(end.clone());
        }
        Ok(Transition::Stay)
    }
}

impl MenuScreen for ExportScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let export = cx.shared.export.as_ref();
        let mut rows = vec![Row::fact(tr!("export-round"), Value::Text(self.what.clone()))];
        rows.extend(self.choice_rows().map(|row| row.enabled_if(export.is_none())));
        rows.push(match export {
            Some(export) => Row::new(tr!("export-cancel"), Value::Progress(export.share_done), Action::Cancel),
            None => Row::button(tr!("export-start"), Action::Start),
        });
        rows.push(Row::back(tr!("menu-back")));

        let page = Page::of_settings(tr!("export-title"), rows);
        match &self.end {
            _ if export.is_some() && !self.is_exporting => page.with_note(tr!("export-of-another")),
            Some(ExportEnd::Saved(path)) => page.with_note(tr!("notice-saved", path = shown(path))),
            Some(ExportEnd::Cancelled) => page.with_note(tr!("export-cancelled")),
            Some(ExportEnd::Failed(cause)) => page.with_warning(tr!("export-failed", cause = cause.as_str())),
            None => page.with_note(tr!("export-note")),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::Part => self.part = how.next_index(self.part, self.parts_ms().len()),
            Action::Size => self.size = how.next_index(self.size, SIZES.len()),
            Action::Quality => self.quality = how.next_index(self.quality, QUALITIES.len()),
            Action::Start => self.start(cx.shared),
            Action::Cancel => cx.shared.emit(Effect::CancelExport),
        }
        Ok(Transition::Stay)
    }
}
