//! The one path from a frame to pixels. The window, `render`, the tests and the benchmark all draw through it.

mod assets;
mod backdrop_cache;
mod batch;
mod floor;
mod panorama;
mod request;
mod scene_renderer;
mod sky;
#[cfg(test)]
pub mod tests;
mod theme;

use anyhow::Result;
use twinwell_gl::{EguiRenderer, Gl, PassStats, Target};
use twinwell_render::{Rebuilds, RenderSettings};

pub use self::assets::Assets;
use self::scene_renderer::SceneRenderer;
use crate::client::frame::{Frame, SceneFrame};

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
    /// `None` until the first frame, which says with what theme.
    scene_renderer: Option<SceneRenderer>,
    /// What `scene_renderer` was built from.
    assets: Assets,
    offered: Option<Assets>,
    error: Option<String>,
    /// One for each of a frame's flat layers.
    ui: Vec<EguiRenderer>,
}

impl Compositor {
    pub fn new(gl: &Gl, settings: RenderSettings, assets: Assets) -> Self {
        Self {
            settings,
            gl: gl.clone(),
            scene_renderer: None,
            assets,
            offered: None,
            error: None,
            ui: Vec::new(),
        }
    }

    /// Draws with other assets from the next frame on, if they work.
    pub fn offer(&mut self, assets: Result<Assets>) {
        self.error = assets.as_ref().err().map(|error| format!("{error:#}"));
        self.offered = assets.ok();
    }

    /// Why the latest assets cannot be used. Others are drawing instead.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    /// A well's buffer as the driver has it; `None` unless the strategy keeps its voxels there.
    pub fn read_back(&self, well: usize) -> Option<Vec<u8>> {
        self.scene_renderer.as_ref()?.stacks().read_back(well)
    }

    /// How often the wells have been rebuilt since the settings, the theme or the assets last changed.
    pub fn rebuilds(&self) -> Rebuilds {
        match &self.scene_renderer {
            Some(scene_renderer) => scene_renderer.stacks().rebuilds(),
            None => Rebuilds::default(),
        }
    }

    /// Draws the scene and then each flat layer. The layers' texture changes are taken out of the frame.
    pub fn draw(&mut self, target: &Target, frame: &mut Frame) -> Result<FrameStats> {
        while self.ui.len() < frame.ui.len() {
            self.ui.push(EguiRenderer::new(&self.gl)?);
        }
        let gl = self.gl.clone();
        // The layers are drawn even if the scene fails, so that none of their texture changes is lost.
        let (scene_outcome, passes) = gl.passes_during(|| {
            let outcome = self.draw_scene(target, &frame.scene);
            gl.begin_pass("HUD");
            if let Some(hud) = frame.ui.first_mut() {
                self.ui[0].paint(target, hud.pixels_per_point, &hud.primitives, &mut hud.textures);
            }
            outcome
        });
        for (renderer, layer) in self.ui.iter_mut().zip(&mut frame.ui).skip(1) {
            renderer.paint(target, layer.pixels_per_point, &layer.primitives, &mut layer.textures);
        }
        scene_outcome?;
        Ok(FrameStats { passes })
    }

    /// Draws with the offered assets, or else with the present ones, or else with the built-in ones.
    fn draw_scene(&mut self, target: &Target, scene: &SceneFrame) -> Result<()> {
        if let Some(offered) = self.offered.take() {
            match self.switch_to(offered, target, scene) {
                Ok(()) => return Ok(()),
                Err(error) => self.error = Some(format!("{error:#}")),
            }
        }
        let outcome = match &mut self.scene_renderer {
            Some(built) if built.is_built_for(&self.settings, scene.theme) => built.draw(target, scene),
            _ => self.switch_to(self.assets.clone(), target, scene),
        };
        // A student's file may fail only under some setting, or in a pass that earlier frames did not have.
        if let Err(error) = outcome {
            self.switch_to(Assets::default(), target, scene)?;
            self.error = Some(format!("{error:#}"));
        }
        Ok(())
    }

    /// A new renderer takes over only once it has drawn a whole frame, since some programs are built at first use.
    fn switch_to(&mut self, assets: Assets, target: &Target, scene: &SceneFrame) -> Result<()> {
        let mut scene_renderer = SceneRenderer::new(&self.gl, &self.settings, &assets, scene.theme)?;
        scene_renderer.draw(target, scene)?;
        self.scene_renderer = Some(scene_renderer);
        self.assets = assets;
        Ok(())
    }
}

/// The compositor stays on the thread that draws. All that it is given can come from another.
const _: fn(Frame, RenderSettings, Assets) -> Box<dyn Send> =
    |frame, settings, assets| Box::new((frame, settings, assets));
