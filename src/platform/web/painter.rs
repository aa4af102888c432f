//! Drawing on the game's canvas, for as long as its context lasts.

use anyhow::Result;
use image::RgbImage;
use twinwell_game::{Replay, Settings};
use twinwell_gl::{Gl, Target};
use twinwell_render::{Quality, RenderSettings};
use web_sys::WebGl2RenderingContext;

use crate::client::replay_player::ReplayPlayer;
use crate::client::ui_layer::UiLayer;
use crate::client::{DEFAULT_STRATEGY, DrawRequest, FrameReport, GraphicsOptions, UserEvent};
use crate::compositor::{Assets, Compositor};

const PICTURE_SIZE: [u32; 2] = [1280, 720];

pub struct Painter {
    compositor: Compositor,
    gl: Gl,
}

impl Painter {
    pub fn new(context: WebGl2RenderingContext) -> Result<Self> {
        let gl = Gl::from_webgl2(context)?;
        let settings = RenderSettings::new(DEFAULT_STRATEGY, Quality::Low);
        Ok(Self {
            compositor: Compositor::new(&gl, settings, Assets::default()),
            gl,
        })
    }

    /// What the client is to know of the driver.
    pub fn graphics_ready(&self) -> UserEvent {
        crate::platform::graphics_ready(&self.gl)
    }

    /// Returns a screenshot too, if the request asks for one. A frame that cannot be drawn has its error in the report.
    pub fn draw(&mut self, mut request: DrawRequest) -> (FrameReport, Option<RgbImage>) {
        self.try_to_draw(&mut request).unwrap_or_else(|error| {
            let report = FrameReport {
                error: Some(format!("{error:#}")),
                ..FrameReport::default()
            };
            (report, None)
        })
    }

    fn try_to_draw(&mut self, request: &mut DrawRequest) -> Result<(FrameReport, Option<RgbImage>)> {
        let target = Target::window(&self.gl, request.size)?;
        let report = self.compositor.fulfil(&target, request)?;
        let screenshot = request.screenshot.then(|| target.read()).transpose()?;
        Ok((report, screenshot))
    }

    /// The end of a replay, as `twinwell render` draws it.
    pub fn picture_of(&self, replay: Replay, mut ui: UiLayer) -> Result<RgbImage> {
        let mut player = ReplayPlayer::new(replay)?;
        player.seek(player.replay().end_ms);
        player.set_paused(true);
        player.scene.set_camera_mode(twinwell_game::settings::CameraMode::Arena);
        player.set_theme(GraphicsOptions::default().theme(&Settings::default()));
        let target = Target::offscreen(&self.gl, PICTURE_SIZE, 0)?;
        let settings = RenderSettings::new(DEFAULT_STRATEGY, Quality::High);
        Compositor::new(&self.gl, settings, Assets::default())
            .draw(&target, &mut player.frame(&mut ui, PICTURE_SIZE))?;
        Ok(target.read()?)
    }
}
