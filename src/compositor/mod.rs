//! The one path from a frame to pixels. The window, `render`, the tests and the benchmark all draw through it.

mod asset_overrides;
mod assets;
#[cfg(test)]
pub mod tests;

use anyhow::Result;

pub use self::asset_overrides::AssetOverrides;
pub use self::assets::Assets;
use crate::client::frame::{Frame, SceneFrame};
use crate::gl::{Gl, PassStats, Target, UiPainter as EguiRenderer};
use crate::render::{Rebuilds, RenderSettings, Renderer};

/// What a frame cost.
#[derive(Clone, Debug, Default)]
pub struct FrameStats {
    /// In the order of drawing. The inspector's own layer is left out.
    pub passes: Vec<PassStats>,
}

pub struct Compositor {
    /// What to draw with from the next frame on.
    pub settings: RenderSettings,
    gl: Gl,
    renderer: Renderer,
    error: Option<String>,
    assets: Assets,
    offered: Option<Assets>,
    /// One for each of a frame's flat layers.
    ui: Vec<EguiRenderer>,
}

impl Compositor {
    pub fn new(gl: &Gl, settings: RenderSettings, assets: Assets) -> Result<Self> {
        let renderer = Renderer::new(gl, &settings, &assets)?;
        Ok(Self {
            settings,
            gl: gl.clone(),
            renderer,
            error: None,
            assets,
            offered: None,
            ui: Vec::new(),
        })
    }

    /// Draws with other assets from the next frame on, if they work.
    pub fn offer(&mut self, assets: Result<Assets>) {
        self.error = assets.as_ref().err().map(|error| format!("{error:#}"));
        self.offered = assets.ok();
    }

    /// Why the latest assets cannot be used. The last good ones are drawing instead.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    /// A well's buffer as the driver has it; `None` unless the strategy keeps its voxels there.
    pub fn read_back(&self, well: usize) -> Option<Vec<u8>> {
        self.renderer.stacks().read_back(well)
    }

    /// How often the wells have been rebuilt since the settings or the assets last changed.
    pub fn rebuilds(&self) -> Rebuilds {
        self.renderer.stacks().rebuilds()
    }

    /// Draws the scene and then each flat layer. The layers' texture changes are taken out of the frame.
    pub fn draw(&mut self, target: &Target, frame: &mut Frame) -> Result<FrameStats> {
        while self.ui.len() < frame.ui.len() {
            self.ui.push(EguiRenderer::new(&self.gl)?);
        }
        let gl = self.gl.clone();
        let (drawn, passes) = gl.passes_during(|| {
            let drawn = self.draw_scene(target, &frame.scene);
            gl.begin_pass("HUD");
            if let Some(hud) = frame.ui.first_mut() {
                self.ui[0].paint(target, hud.pixels_per_point, &hud.primitives, &mut hud.textures);
            }
            drawn
        });
        for (renderer, layer) in self.ui.iter_mut().zip(&mut frame.ui).skip(1) {
            renderer.paint(target, layer.pixels_per_point, &layer.primitives, &mut layer.textures);
        }
        drawn?;
        Ok(FrameStats { passes })
    }

    /// A new renderer takes over only once it has drawn a whole frame, since some programs are built at first use.
    fn draw_scene(&mut self, target: &Target, frame: &SceneFrame) -> Result<()> {
        let offered = self.offered.take();
        if offered.is_some() || *self.renderer.recipe() != self.settings {
            let assets = offered.as_ref().unwrap_or(&self.assets);
            let drawn = Renderer::new(&self.gl, &self.settings, assets)
                .and_then(|mut new| new.draw(target, frame).map(|()| new));
            match drawn {
                Ok(renderer) => {
                    self.assets = assets.clone();
                    self.renderer = renderer;
                    return Ok(());
                }
                Err(error) => self.error = Some(error.to_string()),
            }
            if offered.is_none() {
                // A student's file may fail only under some feature. The built-in ones never do.
                self.assets = Assets::default();
                self.renderer = Renderer::new(&self.gl, &self.settings, &self.assets)?;
            }
        }
        Ok(self.renderer.draw(target, frame)?)
    }
}
