//! The inspector's panel: what it holds, and its three tabs.

use egui::{Color32, Ui, UiBuilder};
use glam::{Mat4, Vec2, vec2};
use twinwell_game::language::graphics_name;
use twinwell_game::tr;

use super::costs::Costs;
use super::follow::{Followed, Journey};
use super::optics::{FAR_PLANES, FIELDS_OF_VIEW, NEAR_PLANES, Optics};
use super::sheet;
use crate::client::hud::theme::{FAINT, INK, ink};
use crate::client::hud::{Pen, from_egui, to_egui};
use crate::client::scene::Rect;
use crate::client::scene::palette::{DANGER, FRIENDLY, PLAYERS, WARNING};
use twinwell_render::{Camera, DebugView, Fault, Feature, RenderSettings, StrategyName};

/// In the panel's own points.
pub const PANEL_SIZE: Vec2 = Vec2::new(372.0, 720.0);
const MARGIN: f32 = 16.0;
/// Where the costs begin, under whichever tab is open.
const COSTS_TOP: f32 = 432.0;
const GROUND: Color32 = Color32::from_rgb(9, 10, 27);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Picture,
    Camera,
    Cube,
}

#[derive(Default)]
pub struct Panel {
    pub tab: Tab,
    pub is_frozen: bool,
    /// Whether the driver can draw that view.
    pub has_wireframes: bool,
    /// `None` until the next frame fills in the game's own.
    pub settings: Option<RenderSettings>,
    pub optics: Optics,
    pub followed: Option<Followed>,

    // The rest is what the latest frame had.
    /// The strategy that really draws, which is another where the chosen one cannot.
    pub working_strategy: StrategyName,
    pub camera: Camera,
    pub journey: Option<Journey>,
    /// The followed cube's well, as the driver has it.
    pub instance_bytes: Vec<u8>,
    pub costs: Costs,
}

impl Panel {
    /// From `left_px` to the window's right edge.
    pub fn show(&mut self, ui: &mut Ui, left_px: f32) {
        let pixels_per_point = ui.pixels_per_point();
        let left = left_px / pixels_per_point;
        let pen = Pen::new(ui, from_egui(ui.max_rect()).max);
        if let Some(journey) = &self.journey {
            let corner = journey.shown_px / pixels_per_point;
            let ring = Rect::new(vec2(corner.x, pen.size.y - corner.y) - 7.0, Vec2::splat(14.0));
            pen.outline(ring, 7.0, 2.0, ink(WARNING));
        }
        pen.fill(
            Rect {
                min: vec2(left - 1.0, -1.0),
                max: pen.size + 1.0,
            },
            0.0,
            GROUND,
        );
        pen.line([vec2(left, 0.0), vec2(left, pen.size.y)], 1.0, FAINT);

        sheet::set_style(ui);
        let column = |top: f32| {
            let place = Rect::new(vec2(left + MARGIN, top), PANEL_SIZE - vec2(2.0 * MARGIN, top));
            UiBuilder::new().max_rect(to_egui(place))
        };
        ui.scope_builder(column(12.0), |ui| {
            self.show_tab_bar(ui);
            match self.tab {
                Tab::Picture => self.show_picture_tab(ui),
                Tab::Camera => self.show_camera_tab(ui),
                Tab::Cube => self.show_cube_tab(ui),
            }
        });
        ui.scope_builder(column(COSTS_TOP), |ui| self.costs.show(ui));
    }

    fn show_tab_bar(&mut self, ui: &mut Ui) {
        sheet::chips(ui, |ui| {
            for (tab, id) in [
                (Tab::Picture, "inspector-picture"),
                (Tab::Camera, "inspector-camera"),
                (Tab::Cube, "inspector-cube"),
            ] {
                if sheet::chip(ui, &tr!(id), self.tab == tab, PLAYERS[1]) {
                    self.tab = tab;
                }
            }
            if sheet::chip(ui, &tr!("inspector-freeze"), self.is_frozen, PLAYERS[1]) {
                self.is_frozen = !self.is_frozen;
            }
            if sheet::chip(ui, &tr!("inspector-reset"), false, PLAYERS[1]) {
                self.settings = None;
                self.optics = Optics::default();
                self.followed = None;
            }
        });
    }

    /// In English, each chip is named as its flag's value is.
    fn show_picture_tab(&mut self, ui: &mut Ui) {
        let Some(settings) = &mut self.settings else { return };
        sheet::heading(ui, &tr!("inspector-view"));
        sheet::chips(ui, |ui| {
            for &view in DebugView::ALL {
                if view == DebugView::Wireframe && !self.has_wireframes {
                    continue;
                }
                if sheet::chip(ui, &graphics_name(view.name()), settings.view == view, PLAYERS[0]) {
                    settings.view = view;
                }
            }
        });

        sheet::heading(ui, &tr!("inspector-switches"));
        sheet::chips(ui, |ui| {
            for &feature in Feature::ALL {
                if sheet::chip(ui, &graphics_name(feature.name()), settings.has(feature), FRIENDLY) {
                    if settings.off.contains(&feature) {
                        settings.off.remove(&feature);
                    } else {
                        settings.off.insert(feature);
                    }
                }
            }
        });

        sheet::heading(ui, &tr!("inspector-strategy"));
        sheet::chips(ui, |ui| {
            for strategy in StrategyName::available() {
                if sheet::chip(ui, &strategy.to_string(), self.working_strategy == strategy, PLAYERS[0]) {
                    settings.strategy = strategy;
                }
            }
        });

        sheet::heading(ui, &tr!("inspector-faults"));
        sheet::chips(ui, |ui| {
            for &fault in Fault::ALL {
                let is_on = settings.fault == Some(fault);
                if sheet::chip(ui, &graphics_name(fault.name()), is_on, DANGER) {
                    settings.fault = if is_on { None } else { Some(fault) };
                }
            }
        });
    }

    fn show_camera_tab(&mut self, ui: &mut Ui) {
        let optics = &mut self.optics;
        let projection = self.camera.projection();
        ui.add_space(6.0);
        sheet::chips(ui, |ui| {
            for (id, is_orthographic) in [("inspector-perspective", false), ("inspector-orthographic", true)] {
                if sheet::chip(ui, &tr!(id), optics.is_orthographic == is_orthographic, PLAYERS[0]) {
                    optics.is_orthographic = is_orthographic;
                }
            }
            if sheet::chip(
                ui,
                &tr!("inspector-from-outside"),
                optics.is_seen_from_outside,
                PLAYERS[0],
            ) {
                optics.is_seen_from_outside = !optics.is_seen_from_outside;
            }
        });
        let field_of_view = &mut optics.field_of_view_degrees;
        sheet::slider(
            ui,
            &tr!("inspector-field-of-view"),
            "°",
            FIELDS_OF_VIEW,
            projection.field_of_view_degrees,
            field_of_view,
        );
        sheet::slider(
            ui,
            &tr!("inspector-near-plane"),
            "",
            NEAR_PLANES,
            projection.near,
            &mut optics.near,
        );
        sheet::slider(
            ui,
            &tr!("inspector-far-plane"),
            "",
            FAR_PLANES,
            projection.far,
            &mut optics.far,
        );

        show_matrix(ui, &tr!("inspector-view-from-world"), self.camera.view_from_world());
        show_matrix(
            ui,
            &tr!("inspector-clip-from-view"),
            projection.clip_from_view(self.camera.viewport()),
        );
        show_matrix(ui, &tr!("inspector-clip-from-world"), self.camera.clip_from_world());
    }

    fn show_cube_tab(&mut self, ui: &mut Ui) {
        let (Some(followed), Some(journey)) = (&mut self.followed, &self.journey) else {
            sheet::note(ui, &tr!("inspector-click-a-cube"));
            return;
        };
        let [x, y, z] = followed.cell;
        sheet::heading(
            ui,
            &tr!(
                "inspector-cell",
                well = followed.well + 1,
                cell = format!("{x} {y} {z}")
            ),
        );
        if let Some((index, bytes)) = followed.instance_in(&self.instance_bytes) {
            sheet::note(
                ui,
                &tr!("inspector-instance", index = index, byte = index * bytes.len()),
            );
            sheet::row(
                ui,
                &tr!("inspector-field"),
                &[
                    "x",
                    "y",
                    "z",
                    &tr!("inspector-fell"),
                    "r",
                    "g",
                    "b",
                    &tr!("inspector-tile"),
                ]
                .map(String::from),
                INK,
            );
            sheet::row(
                ui,
                &tr!("inspector-hex"),
                &bytes.map(|byte| format!("{byte:02x}")),
                ink(FRIENDLY),
            );
        } else {
            sheet::note(ui, &tr!("inspector-no-instance"));
        }

        sheet::heading(ui, &tr!("inspector-corner"));
        sheet::chips(ui, |ui| {
            for corner in 0..8 {
                let name = format!("{}{}{}", corner & 1, corner >> 1 & 1, corner >> 2);
                if sheet::chip(ui, &name, followed.corner == corner, WARNING) {
                    followed.corner = corner;
                }
            }
        });

        sheet::heading_over(ui, &tr!("inspector-space"), &["x", "y", "z", "w"]);
        sheet::row(
            ui,
            &tr!("inspector-space-model"),
            &figures(&journey.model.to_array()),
            INK,
        );
        sheet::row(
            ui,
            &tr!("inspector-space-world"),
            &figures(&journey.world.to_array()),
            INK,
        );
        sheet::row(
            ui,
            &tr!("inspector-space-view"),
            &figures(&journey.view.to_array()),
            INK,
        );
        sheet::row(
            ui,
            &tr!("inspector-space-clip"),
            &figures(&journey.clip.to_array()),
            INK,
        );
        sheet::row(ui, &tr!("inspector-space-ndc"), &figures(&journey.ndc.to_array()), INK);
        sheet::row(
            ui,
            &tr!("inspector-space-window"),
            &figures(&journey.window.to_array()),
            ink(WARNING),
        );
        sheet::note(ui, &tr!("inspector-spaces-note"));
    }
}

fn show_matrix(ui: &mut Ui, name: &str, matrix: Mat4) {
    sheet::heading(ui, name);
    for (row, axis) in ["x", "y", "z", "w"].into_iter().enumerate() {
        sheet::row(ui, axis, &figures(&matrix.row(row).to_array()), INK);
    }
}

/// Always four columns, so that x, y and z line up whether or not there is a w.
fn figures(values: &[f32]) -> [String; 4] {
    let mut figures: [String; 4] = Default::default();
    for (figure, value) in figures.iter_mut().zip(values) {
        // Adding zero turns -0.000 into 0.000.
        let rounded = (value * 1000.0).round() / 1000.0 + 0.0;
        *figure = format!("{rounded:.3}");
    }
    figures
}
