//! The client's picture, as plain data: the world, its HUD, the screen in front, any notices, and the inspector.

use std::time::Duration;

use egui::{Sense, Ui};
use glam::Vec2;
use twinwell_game::settings::QualityChoice;
use twinwell_game::tr;

use super::auto_quality::AutoQuality;
use super::frame::{Frame, SceneFrame};
use super::hud::{Pen, to_egui};
use super::inspector::Inspector;
use super::scene::{Framing, Layout, Rect};
use super::screen_stack::ScreenStack;
use super::shared::Shared;
use super::ui_layer::UiLayer;
use super::{Client, FrameReport, GraphicsOptions, Probe, WindowEffect, WindowSize, notice_view};
use twinwell_render::{Quality, RenderSettings};

/// How far the world is darkened behind a menu.
const DIM: f32 = 0.5;

/// A frame, and how to draw it. It is answered by `UserEvent::Drawn`.
pub struct DrawRequest {
    pub frame: Frame,
    /// In pixels.
    pub size: [u32; 2],
    pub settings: RenderSettings,
    pub probe: Option<Probe>,
    /// Whether to save the picture too.
    pub screenshot: bool,
}

/// What the client knows of the window and its driver.
pub(super) struct Display {
    pub ui: UiLayer,
    pub size: WindowSize,
    pub auto_quality: AutoQuality,
    pub has_wireframes: bool,
    /// Whether the picture has changed since the last frame.
    pub is_stale: bool,
    pub wants_screenshot: bool,
    pub options: GraphicsOptions,
    /// Why the student's shaders or textures cannot be used.
    asset_error: Option<String>,
}

impl Display {
    pub fn new(options: GraphicsOptions, ui: UiLayer) -> Self {
        Self {
            ui,
            size: WindowSize {
                pixels: [1280, 720],
                scale_factor: 1.0,
            },
            auto_quality: AutoQuality::new(),
            has_wireframes: true,
            is_stale: true,
            wants_screenshot: false,
            options,
            asset_error: None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration, is_animating: bool) {
        self.ui.advance(elapsed);
        self.is_stale |= is_animating;
    }

    fn render_settings(&self, choice: QualityChoice) -> RenderSettings {
        let chosen = match choice {
            QualityChoice::Auto => self.auto_quality.tier(),
            QualityChoice::Low => Quality::Low,
            QualityChoice::Medium => Quality::Medium,
            QualityChoice::High => Quality::High,
        };
        RenderSettings::new(self.options.strategy, self.options.quality.unwrap_or(chosen))
    }
}

impl Client {
    /// Whether the last frame is out of date.
    pub fn wants_frame(&self) -> bool {
        self.display.is_stale && self.has_pixels()
    }

    /// A window that is minimised may have none, and then there can be no frame.
    pub fn has_pixels(&self) -> bool {
        !self.display.size.pixels.contains(&0)
    }

    pub fn frame(&mut self) -> DrawRequest {
        // The pointer may have dragged something that the scene has to show.
        if self.display.ui.has_input() {
            self.run_widgets_unseen();
        }

        let size = self.display.size.pixels;
        let (mut scene, mut layout) = self.compose();
        let mut settings = self.display.render_settings(self.shared.settings.quality);
        if let Some(inspector) = &mut self.inspector {
            settings = inspector.render_settings(settings);
            inspector.alter(&mut scene, &mut layout, size, self.screens.world().round());
        }

        self.shared.layout = Some(layout.clone());
        let hud_and_menus = self.display.ui.run(size, layout.pixels_per_point, |ui| {
            let pen = Pen::new(ui, layout.size);
            let world = self.screens.world();
            if let Some(hud) = world.hud() {
                hud.draw(&pen.faded(1.0 - scene.dim), &layout, world.scene(), world.round());
            }
            for player in 0..layout.panels.len() {
                if let Some(guide) = world.guide(player) {
                    guide.draw(&pen, &layout, player, world.scene(), world.round());
                }
            }
            show_front_screen(&mut self.screens, &mut self.shared, ui, layout.size);
            notice_view::show(ui, &pen, &layout, &self.shared, self.display.asset_error.as_deref());
        });
        let mut layers = vec![hud_and_menus];
        self.display.is_stale = self.display.ui.wants_repaint();
        if let Some(inspector) = &mut self.inspector {
            layers.push(inspector.run(size));
            self.display.is_stale |= inspector.ui.wants_repaint();
        }
        self.emit_ui_outputs();
        self.mouse.see(layout);

        DrawRequest {
            frame: Frame { scene, ui: layers },
            size,
            settings,
            probe: self.inspector.as_ref().map(Inspector::probe),
            screenshot: std::mem::take(&mut self.display.wants_screenshot),
        }
    }

    pub(super) fn on_drawn(&mut self, report: FrameReport) {
        self.judge_frame_time(report.time);
        if report.error != self.display.asset_error {
            if let Some(error) = &report.error {
                log::warn!("{error}");
            }
            self.display.asset_error = report.error;
            self.display.is_stale = true;
        }
        if let (Some(inspector), Some(measurements)) = (&mut self.inspector, report.measurements) {
            self.display.is_stale |= inspector.take_in(measurements);
        }
    }

    /// A window in the background may be slowed on purpose, and the inspector has settings of its own.
    fn judge_frame_time(&mut self, time: Duration) {
        let is_auto = self.shared.settings.quality == QualityChoice::Auto && self.display.options.quality.is_none();
        let is_fair = self.has_focus && self.inspector.is_none();
        if is_auto && is_fair && self.display.auto_quality.add_frame(time) {
            let tier = tr!(&format!("quality-name-{}", self.display.auto_quality.tier()));
            self.shared.notices.notify(tr!("quality-lowered", tier = tier));
            self.display.is_stale = true;
        }
    }

    /// Lets the widgets answer their input, and draws nothing. Returns whether the pointer is on the bare scene.
    pub(super) fn run_widgets_unseen(&mut self) -> bool {
        let size = self.display.size.pixels;
        if !self.has_pixels() {
            return false;
        }
        let (_, layout) = self.compose();
        self.shared.layout = Some(layout.clone());
        let mut is_on_scene = false;
        self.display.ui.run_unseen(size, layout.pixels_per_point, |ui| {
            is_on_scene = show_front_screen(&mut self.screens, &mut self.shared, ui, layout.size);
        });
        if let Some(inspector) = &mut self.inspector {
            inspector.run_unseen(size);
        }
        self.emit_ui_outputs();
        is_on_scene
    }

    /// The part of the window that the inspector leaves, in pixels.
    pub(super) fn picture_size(&self) -> [u32; 2] {
        let size = self.display.size.pixels;
        if self.inspector.is_some() {
            Inspector::room_beside_panel(size)
        } else {
            size
        }
    }

    fn compose(&self) -> (SceneFrame, Layout) {
        let world = self.screens.world();
        let framing = if world.hud().is_some() {
            Framing::Hud
        } else {
            Framing::Title
        };
        let (mut scene, layout) = world.scene().compose(world.round(), self.picture_size(), framing);
        if self.screens.front().dims_the_world() {
            scene.dim = DIM;
        }
        (scene, layout)
    }

    fn emit_ui_outputs(&mut self) {
        let mut outputs = self.display.ui.take_outputs();
        if let Some(inspector) = &mut self.inspector {
            outputs.extend(inspector.ui.take_outputs());
        }
        for output in outputs {
            self.shared.emit(WindowEffect::Egui(Box::new(output)));
        }
    }
}

/// Returns whether the pointer is on the bare scene.
fn show_front_screen(screens: &mut ScreenStack, shared: &mut Shared, ui: &mut Ui, size: Vec2) -> bool {
    // It comes first, so that every other widget lies over it.
    let scene = ui.interact(
        to_egui(Rect::new(Vec2::ZERO, size)),
        ui.make_persistent_id("scene"),
        Sense::CLICK,
    );
    // Each screen's widgets have ids of their own, so a press on one screen is never a click on the next.
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(screens.front().name()));
    let pen = Pen::new(&ui, size);
    screens.with_front(shared, |screen, cx| screen.show(cx, &mut ui, &pen));
    scene.hovered()
}
