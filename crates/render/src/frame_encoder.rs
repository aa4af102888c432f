//! The steps of one frame.

use twinwell_gl::{State, Target, Viewport};

use crate::pass::SHADOW_UNIT;
use crate::{Camera, DebugView, DirectionalLight, Error, Pass, Renderer, ShadowCamera};

/// A frame that is being drawn. The usual steps are the methods below, in their order.
#[must_use = "with multisampling or bloom, nothing reaches the target until `finish`"]
pub struct FrameEncoder<'a> {
    renderer: &'a Renderer,
    output: &'a Target,
    /// What this frame's shadow map was drawn from.
    shadow_camera: Option<ShadowCamera>,
}

impl<'a> FrameEncoder<'a> {
    pub(crate) fn new(renderer: &'a Renderer, output: &'a Target) -> Self {
        Self {
            renderer,
            output,
            shadow_camera: None,
        }
    }

    /// Clears the shadow map, and gives a pass in which to draw what casts shadows; `None` if shadows are off.
    pub fn shadow_pass(&mut self, shadow_camera: &ShadowCamera) -> Result<Option<Pass<'_>>, Error> {
        let Some(shadows) = &self.renderer.shadows else {
            return Ok(None);
        };
        shadows.map.clear(None);
        let camera = shadow_camera.camera.stretched_over(shadows.map.whole());
        let pass = Pass::for_shadow_map(self.renderer, &shadows.map, camera)?;
        self.shadow_camera = Some(*shadow_camera);
        Ok(Some(pass))
    }

    /// Clears the picture's depth, and its colour too if one is given, in sRGB from 0 to 1. A debug view always starts
    /// from black.
    pub fn clear(&mut self, background: Option<[f32; 3]>) -> Result<(), Error> {
        if let Some(colour) = background
            && !colour.iter().all(|part| (0.0..=1.0).contains(part))
        {
            return Err(Error::Background(format!("{colour:?}")));
        }
        let is_shaded = self.renderer.settings().view == DebugView::Shaded;
        self.target().clear(if is_shaded { background } else { Some([0.0; 3]) });
        Ok(())
    }

    /// Gives a pass that draws into the camera's viewport, with this frame's shadows. A frame can have any number.
    ///
    /// Fails for a camera or a light that could give no picture, such as one that holds a NaN.
    pub fn pass(&mut self, camera: &Camera, light: &DirectionalLight) -> Result<Pass<'_>, Error> {
        self.pass_into(self.target(), camera, light)
    }

    /// The same into a target of your own.
    pub fn pass_into<'b>(
        &'b mut self,
        target: &'b Target,
        camera: &Camera,
        light: &DirectionalLight,
    ) -> Result<Pass<'b>, Error> {
        Pass::new(self.renderer, target, *camera, *light, self.shadow_camera)
    }

    /// In [`DebugView::ShadowMap`], covers the viewport with this frame's shadow map. Otherwise it does nothing.
    pub fn show_shadow_map(&mut self, viewport: Viewport) -> Result<(), Error> {
        let renderer = self.renderer;
        let is_wanted = renderer.settings().view == DebugView::ShadowMap && self.shadow_camera.is_some();
        if is_wanted && let Some(shadows) = &renderer.shadows {
            self.target().bind_part(viewport);
            renderer.gl().set_state(State::COVER)?;
            let program = renderer.shadow_map_program()?;
            program.set("u_shadow_map", shadows.map.bind_texture(SHADOW_UNIT)?)?;
            renderer.cover.draw(program)?;
        }
        Ok(())
    }

    /// Averages the samples, adds the bloom, and puts the picture on the frame's target.
    pub fn finish(self) -> Result<(), Error> {
        match &self.renderer.post {
            Some(post) => post.composite(self.renderer, self.output),
            None => Ok(()),
        }
    }

    /// Where the scene is being drawn: a target of the renderer's own if there is multisampling or bloom, and
    /// otherwise the frame's.
    pub fn target(&self) -> &'a Target {
        let own_target = self.renderer.post.as_ref().and_then(|post| post.scene_target());
        own_target.unwrap_or(self.output)
    }
}
