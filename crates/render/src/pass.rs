//! Drawing from one camera, under one light.

use twinwell_gl::{Blend, Cull, DepthTest, Gl, Program, State, Target, TextureUnit, Winding};

use crate::uniforms::{self, Value};
use crate::{Camera, DebugView, DirectionalLight, Error, Fault, Feature, Renderer, ShadowCamera};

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
    pub(crate) surroundings: Surroundings,
    is_depth_only: bool,
}

/// What a pass takes in from the rest of the scene. The default is nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// What the shadow map was drawn from.
    pub shadow_camera: Option<ShadowCamera>,
    pub has_point_lights: bool,
    /// Whether each of these has been drawn for the pass's camera.
    pub has_occlusion: bool,
    pub has_reflection: bool,
}

impl<'a> Pass<'a> {
    /// This texture unit and those above it are yours. The renderer uses the lower ones. Count from this
    /// constant, since a later release may raise it.
    pub const FREE_UNIT: TextureUnit = TextureUnit(10);

    pub(crate) fn new(
        renderer: &'a Renderer,
        target: &'a Target,
        camera: Camera,
        light: DirectionalLight,
        surroundings: Surroundings,
    ) -> Result<Self, Error> {
        camera.check()?;
        light.check()?;
        let pass = Self {
            renderer,
            target,
            camera,
            light,
            surroundings,
            is_depth_only: false,
        };
        pass.bind_target();
        Ok(pass)
    }

    pub(crate) fn depth_only(renderer: &'a Renderer, map: &'a Target, camera: Camera) -> Result<Self, Error> {
        Ok(Self {
            is_depth_only: true,
            ..Self::new(
                renderer,
                map,
                camera,
                DirectionalLight::default(),
                Surroundings::default(),
            )?
        })
    }

    /// The same pass for things that stand outside the scene: no shadow, occlusion or point light reaches them.
    pub fn isolated(self) -> Self {
        Self {
            surroundings: Surroundings::default(),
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

    /// Whether it draws only depth, for the shadow map or for ambient occlusion. Leave out of such a pass whatever
    /// should cast no shadow.
    pub fn is_depth_only(&self) -> bool {
        self.is_depth_only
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
        if !self.is_depth_only {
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

    /// Sets any state, with the settings' fault in it, and with blending on in the overdraw view. A depth-only pass is
    /// spared both. [`Gl::set_state`] sets a state exactly as it is.
    pub fn set_state(&self, mut state: State) -> Result<(), Error> {
        let settings = self.renderer.settings();
        if !self.is_depth_only {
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

    /// Binds a program, and gives it the uniforms of whichever built-in files it includes, such as the camera's, the
    /// lights' and the shadow map's.
    pub fn bind(&self, program: &Program) -> Result<(), Error> {
        program.bind();
        for (name, value) in uniforms::bind(self)? {
            match value {
                Value::Int(value) => program.set_if_declared(name, value),
                Value::Float(value) => program.set_if_declared(name, value),
                Value::Vec2(value) => program.set_if_declared(name, value),
                Value::Vec3(value) => program.set_if_declared(name, value),
                Value::Mat4(value) => program.set_if_declared(name, value),
                Value::Sampler(unit) => program.set_if_declared(name, unit),
            }?;
        }
        Ok(())
    }

    /// Draws one triangle over the whole viewport, with a program whose vertex shader is `cover.vert`.
    pub fn draw_cover(&self, program: &Program) -> Result<(), Error> {
        self.bind(program)?;
        Ok(self.renderer.cover.draw(program)?)
    }

    pub(crate) fn target(&self) -> &'a Target {
        self.target
    }
}
