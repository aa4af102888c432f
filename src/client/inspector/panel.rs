//! What the inspector's panel says.

use clap::ValueEnum;
use egui::Color32;
use glam::{Mat4, Vec2, vec2};

use super::controls::{Control, Tab};
use super::follow::Journey;
use super::optics::Slider;
use super::sheet::Sheet;
use super::{Inspector, PANEL};
use crate::client::hud::Pen;
use crate::client::hud::theme::{FAINT, INK, ink};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, WARNING};
use crate::render::{DebugView, Fault, Feature, RenderSettings, StrategyName};

const MARGIN: f32 = 16.0;
/// Where the costs begin, under whichever tab is open.
const COSTS_TOP: f32 = 432.0;

impl Inspector {
    /// From `left` to the picture's right edge. `recipe` is the one that is really drawing.
    pub(super) fn draw_panel(
        &self,
        pen: &Pen,
        left: f32,
        pixels_per_point: f32,
        recipe: &RenderSettings,
    ) -> Vec<(Rect, Control)> {
        if let Some(journey) = &self.journey {
            let at = vec2(
                journey.shown_px.x / pixels_per_point,
                pen.size.y - journey.shown_px.y / pixels_per_point,
            );
            pen.outline(Rect::new(at - 7.0, Vec2::splat(14.0)), 7.0, 2.0, ink(WARNING));
        }
        pen.fill(
            Rect {
                min: vec2(left - 1.0, -1.0),
                max: pen.size + 1.0,
            },
            0.0,
            Color32::from_rgb(9, 10, 27),
        );
        pen.line([vec2(left, 0.0), vec2(left, pen.size.y)], 1.0, FAINT);
        let mut sheet = Sheet {
            pen,
            room: Rect::new(vec2(left + MARGIN, 12.0), PANEL - 2.0 * MARGIN),
            hits: Vec::new(),
        };
        let buttons = [
            ("freeze".into(), self.is_frozen, Control::Freeze),
            ("reset".into(), false, Control::Reset),
        ];
        sheet.chips(
            PLAYERS[1],
            choices(Tab::value_variants(), |tab| tab == self.tab, Control::Tab).chain(buttons),
        );
        match (self.tab, &self.journey) {
            (Tab::Picture, _) => picture(&mut sheet, recipe),
            (Tab::Camera, _) => self.camera_tab(&mut sheet),
            (Tab::Cube, Some(journey)) => cube(&mut sheet, journey),
            (Tab::Cube, None) => sheet.note("Click a locked cube to follow it from its cell to its pixels."),
        }
        sheet.room.min.y = COSTS_TOP;
        self.costs.draw(&mut sheet);
        sheet.hits
    }

    fn camera_tab(&self, sheet: &mut Sheet) {
        let (camera, projection) = (&self.camera, self.camera.projection);
        sheet.take(6.0);
        sheet.chips(
            PLAYERS[0],
            [
                (
                    "perspective".into(),
                    !projection.is_orthographic,
                    Control::Orthographic(false),
                ),
                (
                    "orthographic".into(),
                    projection.is_orthographic,
                    Control::Orthographic(true),
                ),
                (
                    "from outside".into(),
                    self.optics.is_seen_from_outside,
                    Control::Outside,
                ),
            ],
        );
        for (slider, label, unit) in [
            (Slider::FieldOfView, "field of view", "°"),
            (Slider::Near, "near plane", ""),
            (Slider::Far, "far plane", ""),
        ] {
            let value = slider.value_in(&projection);
            sheet.slider(
                label,
                &format!("{value:.0$}{unit}", if value < 1.0 { 4 } else { 1 }),
                slider.share_of(value),
                Control::Slider(slider),
            );
        }
        matrix(sheet, "view from world", camera.view_from_world);
        matrix(sheet, "clip from view", projection.clip_from_view(camera.viewport));
        matrix(sheet, "clip from world", camera.clip_from_world);
    }
}

impl std::fmt::Display for Tab {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.to_possible_value().unwrap_or_default().get_name())
    }
}

/// A chip for each, named as its flag's value is.
fn choices<T: std::fmt::Display + Copy>(
    all: &[T],
    is_lit: impl Fn(T) -> bool,
    control: fn(T) -> Control,
) -> impl Iterator<Item = (String, bool, Control)> {
    all.iter().map(move |&one| (one.to_string(), is_lit(one), control(one)))
}

fn picture(sheet: &mut Sheet, recipe: &RenderSettings) {
    sheet.heading("view");
    sheet.chips(
        PLAYERS[0],
        choices(DebugView::ALL, |view| view == recipe.view, Control::View),
    );
    sheet.heading("switches");
    sheet.chips(
        FRIENDLY,
        choices(Feature::ALL, |switch| recipe.has(switch), Control::Feature),
    );
    sheet.heading("strategy");
    let strategies: Vec<_> = StrategyName::available().collect();
    sheet.chips(
        PLAYERS[0],
        choices(
            &strategies,
            |strategy| strategy == recipe.working_strategy(),
            Control::Strategy,
        ),
    );
    sheet.heading("faults to diagnose");
    sheet.chips(
        DANGER,
        choices(Fault::ALL, |fault| Some(fault) == recipe.fault, Control::Fault),
    );
}

fn matrix(sheet: &mut Sheet, name: &str, matrix: Mat4) {
    sheet.heading(name);
    for (row, axis) in ["x", "y", "z", "w"].into_iter().enumerate() {
        sheet.row(axis, &figures(&matrix.row(row).to_array()), INK);
    }
}

/// Always four columns, so that x, y and z line up whether or not there is a w.
fn figures(values: &[f32]) -> [String; 4] {
    let figure = |value: &f32| format!("{:.3}", (value * 1000.0).round() / 1000.0 + 0.0);
    std::array::from_fn(|index| values.get(index).map(figure).unwrap_or_default())
}

fn cube(sheet: &mut Sheet, journey: &Journey) {
    let (followed, [x, y, z]) = (journey.followed, journey.followed.cell);
    sheet.heading(&format!("well {}, cell {x} {y} {z}", followed.well + 1));
    if let Some((index, bytes)) = journey.instance {
        sheet.note(&format!(
            "Voxel {index}, read back from byte {} of the buffer:",
            index * bytes.len()
        ));
        sheet.row(
            "field",
            &["x", "y", "z", "fell", "r", "g", "b", "tile"].map(String::from),
            INK,
        );
        sheet.row("hex", &bytes.map(|byte| format!("{byte:02x}")), ink(FRIENDLY));
    } else {
        sheet.note("Only the strategy cubes keeps an instance for it in the driver.");
    }
    sheet.heading("corner, as x y z");
    let name = |corner: u8| format!("{}{}{}", corner & 1, corner >> 1 & 1, corner >> 2);
    sheet.chips(
        WARNING,
        (0..8).map(|corner| (name(corner), corner == followed.corner, Control::Corner(corner))),
    );
    sheet.heading_over("space", &["x", "y", "z", "w"]);
    sheet.row("model", &figures(&journey.model.to_array()), INK);
    sheet.row("world", &figures(&journey.world.to_array()), INK);
    sheet.row("view", &figures(&journey.view.to_array()), INK);
    sheet.row("clip", &figures(&journey.clip.to_array()), INK);
    sheet.row("NDC", &figures(&journey.ndc.to_array()), INK);
    sheet.row("window", &figures(&journey.window.to_array()), ink(WARNING));
    sheet.note("World is model plus the cell plus the well's origin. NDC is clip over w. Window is in pixels from the bottom left, with the depth.");
}
