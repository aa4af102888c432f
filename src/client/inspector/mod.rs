//! The inspector: a panel beside the game that changes how it is drawn, and shows what each frame cost.
//!
//! It stands outside the renderer. It hands that other settings, and reads or alters a frame before it is drawn.

mod costs;
mod follow;
mod optics;
mod panel;
mod sheet;
#[cfg(test)]
mod tests;

use glam::{UVec2, Vec2, vec2};
use twinwell_rules::Match;

use self::follow::Followed;
use self::panel::{PANEL_SIZE, Panel, Tab};
use super::frame::{SceneFrame, UiFrame};
use super::scene::Layout;
use super::ui_layer::UiLayer;
use super::{Measurements, Probe};
use twinwell_render::{Camera, RenderSettings};

/// The most of the window's width that the panel takes.
const PANEL_SHARE: f32 = 0.4;

pub struct Inspector {
    panel: Panel,
    /// The panel has a scale of its own, so that it fits whatever the HUD's is.
    pub ui: UiLayer,
    /// A click on the scene that the next frame has to answer, in pixels from the window's top left.
    click: Option<Vec2>,
}

impl Inspector {
    pub fn new(is_frozen: bool, has_wireframes: bool, ui: UiLayer) -> Self {
        Self {
            panel: Panel {
                is_frozen,
                has_wireframes,
                ..Panel::default()
            },
            ui,
            click: None,
        }
    }

    /// Whether time stands still.
    pub fn is_frozen(&self) -> bool {
        self.panel.is_frozen
    }

    pub fn room_beside_panel(window: [u32; 2]) -> [u32; 2] {
        let width = window[0] as f32 - PANEL_SIZE.x * pixels_per_point(window);
        [(width as u32).max(1), window[1]]
    }

    /// What to draw with, in place of the game's own settings.
    pub fn render_settings(&mut self, games_own: RenderSettings) -> RenderSettings {
        let settings = self.panel.settings.get_or_insert(games_own).clone();
        self.panel.working_strategy = settings.working_strategy();
        settings
    }

    /// Applies the student's fault and camera to a frame, and follows their cube through it.
    pub fn alter(&mut self, scene: &mut SceneFrame, layout: &mut Layout, window: [u32; 2], round: &Match) {
        let panel = &mut self.panel;
        scene.inject_fault(panel.settings.as_ref().and_then(|settings| settings.fault));
        for view in &mut scene.views {
            view.camera = panel.optics.applied_to(view.camera);
        }
        let cameras: Vec<Camera> = scene.views.iter().map(|view| view.camera).collect();
        panel.camera = cameras[0];
        if panel.optics.is_seen_from_outside {
            for view in &mut scene.views {
                optics::step_outside(view);
            }
            scene.inset_cubes.clear();
            layout.panels.clear();
        }

        if let Some(click) = self.click.take() {
            panel.followed = Followed::under(scene, vec2(click.x, window[1] as f32 - click.y));
            if panel.followed.is_some() {
                panel.tab = Tab::Cube;
            }
        }
        panel.journey = panel.followed.and_then(|followed| followed.journey(scene, &cameras));
        panel.costs.begin_frame(round);
    }

    pub fn probe(&self) -> Probe {
        Probe {
            well: self.panel.followed.map(|followed| followed.well),
        }
    }

    /// Returns whether the panel has something new to say, and so needs another frame.
    pub fn take_in(&mut self, measurements: Measurements) -> bool {
        let panel = &mut self.panel;
        let is_new = measurements.instance_bytes != panel.instance_bytes || measurements.passes != panel.costs.passes;
        panel.instance_bytes = measurements.instance_bytes;
        panel.costs.end_frame(measurements.time, measurements.passes);
        is_new
    }

    /// Follows the cube that is drawn at this pixel, or none.
    pub fn pick(&mut self, pixel: Vec2) {
        self.click = Some(pixel);
    }

    pub fn run(&mut self, window: [u32; 2]) -> UiFrame {
        let left_px = Self::room_beside_panel(window)[0] as f32;
        self.ui
            .run(window, pixels_per_point(window), |ui| self.panel.show(ui, left_px))
    }

    pub fn run_unseen(&mut self, window: [u32; 2]) {
        let left_px = Self::room_beside_panel(window)[0] as f32;
        self.ui
            .run_unseen(window, pixels_per_point(window), |ui| self.panel.show(ui, left_px));
    }
}

/// Every new scale makes egui draw its glyphs again, so there are only so many.
fn pixels_per_point(window: [u32; 2]) -> f32 {
    let room = UVec2::from(window).as_vec2() * vec2(PANEL_SHARE, 1.0);
    let fitting = (room / PANEL_SIZE).min_element();
    (fitting * 32.0).floor().max(1.0) / 32.0
}
