//! Drawing from one camera, under one light.

use glam::UVec2;
use twinwell_gl::{Blend, Cull, DepthTest, Gl, Program, State, Target, TextureUnit, Winding};

use crate::{Camera, DebugView, DirectionalLight, Error, Fault, Feature, Renderer, ShadowCamera};

pub(crate) const TILES_UNIT: TextureUnit = TextureUnit(1);
pub(crate) const SHADOW_UNIT: TextureUnit = TextureUnit(2);

/// Makes a program that uses the camera or the light refuse to draw until a pass has bound it.
pub(crate) fn require_binding(program: &mut Program) {
    for name in ["u_clip_from_world", "u_eye", "u_to_light"] {
        program.require_uniform(name, "call `pass.bind(&program)` before drawing");
    }
}

/// Drawing from one camera, under one light. Its target and viewport are bound when you get it.
///
/// To draw something of your own, set a state, [`bind`](Pass::bind) your program, and draw your vertex array.
/// Bind it again in every pass, or it keeps the camera and the light of the last one.
pub struct Pass<'a> {
    renderer: &'a Renderer,
    target: &'a Target,
    camera: Camera,
    light: DirectionalLight,
    /// `None` if it takes no shadows.
    shadow_camera: Option<ShadowCamera>,
    is_for_shadow_map: bool,
}

impl<'a> Pass<'a> {
    /// This texture unit and those above it are yours. The renderer uses the lower ones.
    pub const FREE_UNIT: TextureUnit = TextureUnit(3);

    pub(crate) fn new(
        renderer: &'a Renderer,
        target: &'a Target,
        camera: Camera,
        light: DirectionalLight,
        shadow_camera: Option<ShadowCamera>,
    ) -> Result<Self, Error> {
        camera.check()?;
        light.check()?;
        let pass = Self {
            renderer,
            target,
            camera,
            light,
            shadow_camera,
            is_for_shadow_map: false,
        };
        pass.bind_target();
        Ok(pass)
    }

    pub(crate) fn for_shadow_map(renderer: &'a Renderer, map: &'a Target, camera: Camera) -> Result<Self, Error> {
        Ok(Self {
            is_for_shadow_map: true,
            ..Self::new(renderer, map, camera, DirectionalLight::default(), None)?
        })
    }

    /// The same pass for things that no shadow should fall on.
    pub fn without_shadows(self) -> Self {
        Self {
            shadow_camera: None,
            ..self
        }
    }

    /// The renderer that it belongs to.
    pub fn renderer(&self) -> &'a Renderer {
        self.renderer
    }

    /// Its context.
    pub fn gl(&self) -> &'a Gl {
        self.renderer.gl()
    }

    /// What it is drawn from. In a shadow pass, that is the light's camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// What it is lit by.
    pub fn light(&self) -> &DirectionalLight {
        &self.light
    }

    /// Whether it draws the shadow map. Leave out of such a pass whatever should cast no shadow.
    pub fn is_for_shadow_map(&self) -> bool {
        self.is_for_shadow_map
    }

    /// Binds its target and viewport again, after you have drawn somewhere else.
    pub fn bind_target(&self) {
        self.target.bind_part(self.camera.viewport());
    }

    /// Sets the state for opaque, closed things: [`State::SOLID`], less the features that the settings turn off, and
    /// as lines in the wireframe view.
    pub fn set_solid_state(&self) -> Result<(), Error> {
        let settings = self.renderer.settings();
        let mut state = State::SOLID;
        if !self.is_for_shadow_map {
            if !settings.has(Feature::DepthTest) {
                state.depth_test = DepthTest::Always;
            }
            if !settings.has(Feature::Culling) {
                state.cull = Cull::Nothing;
            }
            state.wireframe = settings.view == DebugView::Wireframe;
        }
        self.set_state(state)
    }

    /// Sets any state, with the settings' fault in it, and with blending on in the overdraw view. The shadow map is
    /// spared both. [`Gl::set_state`] sets a state exactly as it is.
    pub fn set_state(&self, mut state: State) -> Result<(), Error> {
        let settings = self.renderer.settings();
        if !self.is_for_shadow_map {
            match settings.fault {
                Some(Fault::NoDepthBuffer) => state.depth_test = DepthTest::Off,
                Some(Fault::ReversedWinding) => state.front_face = Winding::Clockwise,
                Some(Fault::UnsortedGlass) => state.writes_depth = true,
                _ => {}
            }
            if settings.view == DebugView::Overdraw {
                state.blend = Blend::Premultiplied;
            }
        }
        Ok(self.gl().set_state(state)?)
    }

    /// Binds a program, and gives it the uniforms of whichever built-in files it includes: the camera, the light, the
    /// tiles and the shadow map.
    pub fn bind(&self, program: &Program) -> Result<(), Error> {
        program.bind();
        program
            .set_if_declared("u_clip_from_world", self.camera.clip_from_world())?
            .set_if_declared("u_viewport_px", UVec2::from(self.camera.viewport().size).as_vec2())?
            .set_if_declared("u_eye", self.camera.eye())?
            .set_if_declared("u_focal_px", self.camera.focal_px())?
            .set_if_declared("u_to_light", self.light.to_light())?
            .set_if_declared("u_light_colour", self.light.colour)?
            .set_if_declared("u_ambient", self.light.ambient)?
            .set_if_declared("u_tiles", self.renderer.tiles.bind(TILES_UNIT))?;
        if let Some(shadow) = self.bind_shadow_map()? {
            program
                .set_if_declared("u_shadow_map", SHADOW_UNIT)?
                .set_if_declared("u_shadow_from_world", shadow.camera.clip_from_world())?
                .set_if_declared("u_shadow_blur", shadow.blur)?
                .set_if_declared("u_shadow_offset", shadow.normal_offset)?;
        }
        Ok(())
    }

    /// Draws one triangle over the whole viewport, with a program whose vertex shader is `cover.vert`.
    pub fn draw_cover(&self, program: &Program) -> Result<(), Error> {
        self.bind(program)?;
        Ok(self.renderer.cover.draw(program)?)
    }

    /// Binds the map that this pass reads, and says how to read it; `None` if shadows are off.
    pub(crate) fn bind_shadow_map(&self) -> Result<Option<ShadowCamera>, Error> {
        let Some(shadows) = &self.renderer.shadows else {
            return Ok(None);
        };
        let map = if self.shadow_camera.is_some() {
            &shadows.map
        } else {
            &shadows.blank
        };
        map.bind_texture(SHADOW_UNIT)?;
        // The default has no blur, which tells the shader that nothing is in shadow.
        Ok(Some(self.shadow_camera.unwrap_or_default()))
    }
}
