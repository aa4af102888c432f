//! The steps of one frame.

use twinwell_gl::{State, Target, Viewport};

use crate::pass::Surroundings;
use crate::reflection::{Reflection, mirrored_camera};
use crate::uniforms::SHADOW_UNIT;
use crate::{Camera, DebugView, DirectionalLight, Error, Pass, Renderer, ShadowCamera};

/// A frame that is being drawn. The usual steps are the methods below, in their order.
#[must_use = "with multisampling, HDR or bloom, nothing reaches the target until `finish`"]
pub struct FrameEncoder<'a> {
    renderer: &'a Renderer,
    output: &'a Target,
    /// What this frame's shadow map was drawn from.
    shadow_camera: Option<ShadowCamera>,
    /// The cameras for which the ambient occlusion and the reflection were last drawn.
    occlusion_camera: Option<Camera>,
    reflection_camera: Option<Camera>,
}

impl<'a> FrameEncoder<'a> {
    pub(crate) fn new(renderer: &'a Renderer, output: &'a Target) -> Self {
        Self {
            renderer,
            output,
            shadow_camera: None,
            occlusion_camera: None,
            reflection_camera: None,
        }
    }

    /// Clears the shadow map, and gives a pass in which to draw what casts shadows; `None` if shadows are off.
    pub fn shadow_pass(&mut self, shadow_camera: &ShadowCamera) -> Result<Option<Pass<'_>>, Error> {
        let Some(shadows) = &self.renderer.shadows else {
            return Ok(None);
        };
        shadows.map.clear(None);
        let camera = shadow_camera.camera.stretched_over(shadows.map.whole());
        let pass = Pass::depth_only(self.renderer, &shadows.map, camera)?;
        self.shadow_camera = Some(*shadow_camera);
        Ok(Some(pass))
    }

    /// Works out the ambient occlusion for the passes that follow with this camera. `draw_solids` is given a depth-only
    /// pass, unless the feature is off.
    pub fn draw_ambient_occlusion(
        &mut self,
        camera: &Camera,
        draw_solids: impl FnOnce(&Pass) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.occlusion_camera = None;
        camera.check()?;
        if let Some(occlusion) = &self.renderer.occlusion
            && occlusion.draw(self.renderer, camera, draw_solids)?
        {
            self.occlusion_camera = Some(*camera);
        }
        Ok(())
    }

    /// Draws what the mirror shows to the passes that follow with this camera. `draw_scene` is not called if the
    /// feature is off, if there is no mirror, or if the eye is under it.
    pub fn draw_reflection(
        &mut self,
        camera: &Camera,
        light: &DirectionalLight,
        draw_scene: impl FnOnce(&Pass) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.reflection_camera = None;
        camera.check()?;
        if let Some(target) = self.renderer.reflection.as_ref().and_then(Reflection::target)
            && let Some(height) = self.renderer.mirror_height
            && let Some(mirrored) = mirrored_camera(camera, height, target.size())
        {
            target.clear_to_transparent();
            let surroundings = self.surroundings_for(&mirrored);
            draw_scene(&Pass::new(self.renderer, target, mirrored, *light, surroundings)?)?;
            self.reflection_camera = Some(*camera);
        }
        Ok(())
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
        let colour = if !is_shaded {
            Some([0.0; 3])
        } else if self.target().is_float() {
            background.map(|colour| colour.map(linear_from_srgb))
        } else {
            background
        };
        self.target().clear(colour);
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
        Pass::new(self.renderer, target, *camera, *light, self.surroundings_for(camera))
    }

    fn surroundings_for(&self, camera: &Camera) -> Surroundings {
        Surroundings {
            shadow_camera: self.shadow_camera,
            has_point_lights: true,
            has_occlusion: self.occlusion_camera == Some(*camera),
            has_reflection: self.reflection_camera == Some(*camera),
        }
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

    /// Averages the samples, adds the bloom, maps the tones, and puts the picture on the frame's target.
    pub fn finish(self) -> Result<(), Error> {
        match &self.renderer.post {
            Some(post) => post.composite(self.renderer, self.output),
            None => Ok(()),
        }
    }

    /// Where the scene is being drawn: a target of the renderer's own if there is multisampling, HDR or bloom, and
    /// otherwise the frame's.
    pub fn target(&self) -> &'a Target {
        let own_target = self.renderer.post.as_ref().and_then(|post| post.scene_target());
        own_target.unwrap_or(self.output)
    }
}

fn linear_from_srgb(stored: f32) -> f32 {
    if stored < 0.04045 {
        stored / 12.92
    } else {
        ((stored + 0.055) / 1.055).powf(2.4)
    }
}
