//! The inspector: a panel beside the game that changes the recipe and the camera, and shows what each frame cost.
//!
//! It stands outside the renderer. It hands that another recipe, and reads or alters a frame before it is drawn.

mod controls;
mod costs;
mod follow;
mod optics;
mod panel;
mod sheet;
#[cfg(test)]
mod tests;

use std::time::Instant;

use anyhow::Result;
use glam::{UVec2, Vec2};

use self::controls::{Control, Tab};
use self::costs::Costs;
use self::follow::{Followed, Journey};
use self::optics::Optics;
use crate::client::hud::Pen;
use crate::client::scene::{Layout, Rect};
use crate::client::scene_frame::SceneFrame;
use crate::client::{frame::Frame, ui_layer::UiLayer};
use crate::compositor::Compositor;
use crate::gl::Target;
use crate::render::{Camera, RenderSettings, StrategyName};

/// The panel's size in its own points, and the most of the window's width that it takes.
const PANEL: Vec2 = Vec2::new(372.0, 720.0);
const PANEL_SHARE: f32 = 0.4;

#[derive(Default)]
pub struct Inspector {
    /// Whether time stands still.
    pub is_frozen: bool,
    tab: Tab,
    /// `None` is the game's own.
    recipe: Option<RenderSettings>,
    optics: Optics,
    /// A click on the scene that the next frame has to answer, as a share of the window from its top left.
    click: Option<Vec2>,
    followed: Option<Followed>,
    costs: Costs,
    /// What the latest frame had: the game's camera, the followed corner, and the panel's parts as shares of the window.
    camera: Camera,
    journey: Option<Journey>,
    hits: Vec<(Rect, Control)>,
    panel_edge: f32,
    /// The slider that the mouse has hold of.
    held: Option<(Rect, Control)>,
}

impl Inspector {
    /// Draws the shot as the inspector wants it, and the panel beside it. Returns the share of the width that the shot has.
    pub fn draw(
        &mut self,
        screen: &mut Compositor,
        ui: &mut UiLayer,
        target: &Target,
        round: &twinwell_rules::Match,
        compose: impl FnOnce(u32, &mut dyn FnMut(&mut SceneFrame, &mut Layout)) -> Frame,
    ) -> Result<f32> {
        let size = UVec2::from(target.size()).as_vec2();
        let scale =
            (((size * Vec2::new(PANEL_SHARE, 1.0) / PANEL).min_element() * 32.0).floor() / 32.0).max(1.0 / 32.0);
        let width = ((size.x - PANEL.x * scale) as u32).max(1);
        screen
            .settings
            .clone_from(self.recipe.get_or_insert_with(|| screen.settings.clone()));
        // Rays start at an eye.
        if self.optics.is_orthographic && screen.settings.strategy == StrategyName::Ray {
            screen.settings.strategy = StrategyName::Cubes;
        }

        let started = Instant::now();
        let fault = screen.settings.fault;
        let mut frame = compose(width, &mut |frame, layout| {
            frame.inject_fault(fault);
            self.alter(frame, layout, size);
        });
        if let Some(journey) = &mut self.journey {
            journey.read_back(screen);
        }
        let mut hits = Vec::new();
        frame.ui.push(ui.run(target.size(), scale, |ui| {
            hits = self.draw_panel(
                &Pen::new(ui.ctx(), size / scale),
                width as f32 / scale,
                scale,
                &screen.settings,
            )
        }));
        let stats = screen.draw(target, &mut frame)?;
        self.costs.add(started.elapsed(), stats.passes, round);
        self.hits = hits
            .into_iter()
            .map(|(area, control)| {
                (
                    Rect {
                        min: area.min * scale / size,
                        max: area.max * scale / size,
                    },
                    control,
                )
            })
            .collect();
        self.panel_edge = width as f32 / size.x;
        Ok(self.panel_edge)
    }

    fn alter(&mut self, frame: &mut SceneFrame, layout: &mut Layout, size: Vec2) {
        frame
            .views
            .iter_mut()
            .for_each(|view| view.camera = self.optics.applied_to(view.camera));
        let games_own: Vec<Camera> = frame.views.iter().map(|view| view.camera).collect();
        self.camera = games_own[0];
        if self.optics.is_seen_from_outside {
            frame.views.iter_mut().for_each(optics::step_outside);
            (frame.inset_cubes, layout.panels) = Default::default();
        }
        if let Some(share) = self.click.take() {
            self.followed = Followed::under(frame, Vec2::new(share.x, 1.0 - share.y) * size);
            self.tab = if self.followed.is_some() { Tab::Cube } else { self.tab };
        }
        self.journey = self.followed.and_then(|followed| followed.journey(frame, &games_own));
    }
}
