//! What every draw shares: the settings, the shaders, the texture, the surroundings and the post-processing.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::vec2;
use twinwell_gl::{Attribute, Buffer, Gl, Program, Target, Texture, VertexArray};

use crate::occlusion::Occlusion;
use crate::post::Post;
use crate::preprocessor::Preprocessor;
use crate::reflection::Reflection;
use crate::{
    Camera, DirectionalLight, Environment, Error, Feature, FrameEncoder, Lighting, Look, Pass, PointLight, ProgramRole,
    Quality, RenderSettings, Shader,
};

/// Draws frames with one [`RenderSettings`] and one [`Look`]. To change either, make another.
pub struct Renderer {
    gl: Gl,
    settings: RenderSettings,
    /// Tells those who keep programs whether this is the renderer that built them.
    pub(crate) id: u64,
    pub(crate) preprocessor: Preprocessor,
    pub(crate) tiles: Texture,
    /// One triangle that covers any viewport.
    pub(crate) cover: VertexArray,
    pub(crate) shadows: Option<ShadowMaps>,
    /// `None` unless the lighting is physical.
    pub(crate) environment: Option<Environment>,
    pub(crate) point_lights: Vec<PointLight>,
    pub(crate) mirror_height: Option<f32>,
    /// Each is `None` while its feature is off.
    pub(crate) occlusion: Option<Occlusion>,
    pub(crate) reflection: Option<Reflection>,
    /// `None` if the scene is drawn straight to the target.
    pub(crate) post: Option<Post>,
    mesh_program: OnceCell<Program>,
    shadow_map_program: OnceCell<Program>,
}

pub(crate) struct ShadowMaps {
    /// The depth of the scene as the light sees it. Whatever lies deeper is in shadow.
    pub map: Target,
    /// Stands in for it in a pass with no shadows, and while it is drawn, since a pass may not read its own target.
    pub blank: Target,
}

impl Renderer {
    /// A renderer with the standard look.
    pub fn new(gl: &Gl, settings: &RenderSettings) -> Result<Self, Error> {
        Self::with_look(gl, settings, &Look::default())
    }

    /// A renderer with any look.
    pub fn with_look(gl: &Gl, settings: &RenderSettings, look: &Look) -> Result<Self, Error> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);

        look.check()?;
        let corners = Buffer::filled(gl, "cover vertices", &[vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)])?;
        let mut renderer = Self {
            gl: gl.clone(),
            settings: settings.clone(),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            preprocessor: Preprocessor::new(gl, settings, look),
            tiles: Texture::tiles(gl, "cube tiles", &look.tiles)?,
            cover: VertexArray::new(gl)?.per_vertex(&corners, &[Attribute::Floats(2)])?,
            shadows: None,
            environment: None,
            point_lights: Vec::new(),
            mirror_height: None,
            occlusion: None,
            reflection: None,
            post: None,
            mesh_program: OnceCell::new(),
            shadow_map_program: OnceCell::new(),
        };
        if settings.has(Feature::Shadows) {
            let scale = if settings.quality == Quality::High { 2 } else { 1 };
            let side = look.shadow_map_side.saturating_mul(scale).min(gl.driver().longest_side);
            let map = largest_shadow_map(gl, side)?;
            let blank = Target::shadow_map(gl, "blank shadow map", [1, 1])?;
            renderer.shadows = Some(ShadowMaps { map, blank });
        }
        if look.lighting == Lighting::Physical {
            renderer.environment = Some(Environment::overcast(gl)?);
        }
        if settings.has(Feature::AmbientOcclusion) {
            renderer.occlusion = Some(Occlusion::new(&renderer, look.ambient_occlusion_radius)?);
        }
        if settings.has(Feature::Reflections) {
            renderer.reflection = Some(Reflection::default());
        }
        if settings.samples() > 0 || settings.has(Feature::Hdr) || settings.has(Feature::Bloom) {
            renderer.post = Some(Post::new(&renderer)?);
        }
        Ok(renderer)
    }

    /// Changes the light that comes from all round. Only [`Lighting::Physical`] takes any notice.
    pub fn set_environment(&mut self, environment: Environment) {
        self.environment = Some(environment);
    }

    /// Replaces the point lights. Fails, and changes nothing, for a bad one or for more than [`PointLight::MOST`].
    pub fn set_point_lights(&mut self, lights: &[PointLight]) -> Result<(), Error> {
        if lights.len() > PointLight::MOST {
            let count = lights.len();
            return Err(Error::Light(format!(
                "there are {count} point lights; use at most {}",
                PointLight::MOST
            )));
        }
        for light in lights {
            light.check()?;
        }
        self.point_lights = lights.to_vec();
        Ok(())
    }

    /// Makes the level plane at this height a mirror, for [`Feature::Reflections`]. Under [`Lighting::Physical`], a
    /// surface that lies in it and faces up reflects the scene, as strongly and as sharply as its finish says.
    pub fn set_mirror_height(&mut self, height: Option<f32>) {
        self.mirror_height = height;
    }

    /// Its context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// What it was built for.
    pub fn settings(&self) -> &RenderSettings {
        &self.settings
    }

    /// Draws a whole frame from one camera, on a background of this sRGB colour, whose parts run from 0 to 1.
    ///
    /// `draw_scene` is called for the shadow map, the ambient occlusion and the reflection, where there are any, and
    /// then for the picture. Unless the settings have multisampling, HDR or bloom,
    /// the target needs a depth buffer.
    pub fn draw(
        &mut self,
        target: &Target,
        camera: &Camera,
        light: &DirectionalLight,
        background: [f32; 3],
        mut draw_scene: impl FnMut(&Pass) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let gl = self.gl.clone();
        let mut frame = self.begin_frame(target)?;
        if !frame.target().has_depth() {
            return Err(Error::NoDepth);
        }
        // A bad light makes a bad shadow camera, which would take the blame.
        light.check()?;
        if let Some(shadow_camera) = light.shadow_camera()
            && let Some(pass) = frame.shadow_pass(&shadow_camera)?
        {
            gl.begin_pass("shadow map");
            draw_scene(&pass)?;
        }

        gl.begin_pass("ambient occlusion");
        frame.draw_ambient_occlusion(camera, &mut draw_scene)?;
        gl.begin_pass("reflection");
        frame.draw_reflection(camera, light, &mut draw_scene)?;

        gl.begin_pass("scene");
        frame.clear(Some(background))?;
        draw_scene(&frame.pass(camera, light)?)?;

        gl.begin_pass("post");
        frame.show_shadow_map(camera.viewport())?;
        frame.finish()
    }

    /// Starts a frame whose steps you order yourself. [`Renderer::draw`] is a short example of that.
    pub fn begin_frame<'a>(&'a mut self, target: &'a Target) -> Result<FrameEncoder<'a>, Error> {
        if let Some(post) = &mut self.post {
            post.fit(&self.gl, &self.settings, target.size())?;
        }
        if let Some(occlusion) = &mut self.occlusion {
            occlusion.fit(&self.gl, target.size())?;
        }
        if let Some(reflection) = &mut self.reflection {
            reflection.fit(&self.gl, target.size())?;
        }
        Ok(FrameEncoder::new(self, target))
    }

    /// Builds a program that follows this renderer's settings and look. Hand it to [`Pass::bind`] before drawing.
    ///
    /// An error in a shader is reported as `file:line: message`. This adds a pass that darkens the picture's corners:
    ///
    /// ```no_run
    /// # use twinwell_render::gl::{Blend, State};
    /// # use twinwell_render::{Error, Pass, Renderer, ProgramRole, Shader};
    /// # fn example(renderer: &Renderer, pass: &Pass) -> Result<(), Error> {
    /// let text = "
    ///     uniform float u_strength;
    ///     in vec2 v_uv;
    ///     out vec4 o_colour;
    ///     void main() { o_colour = vec4(0.0, 0.0, 0.0, u_strength * distance(v_uv, vec2(0.5))); }";
    /// let vignette = renderer.program(ProgramRole::Utility, "cover.vert", Shader::Inline { name: "vignette.frag", text })?;
    ///
    /// // At the end of the closure that `Renderer::draw` is given, which also runs for the shadow map:
    /// if !pass.is_depth_only() {
    ///     pass.set_state(State::COVER.with_blend(Blend::Premultiplied))?;
    ///     pass.draw_cover(vignette.set("u_strength", 0.8)?)?;
    /// }
    /// # Ok(())
    /// # }
    /// ```
    pub fn program<'a>(
        &self,
        role: ProgramRole,
        vertex: impl Into<Shader<'a>>,
        fragment: impl Into<Shader<'a>>,
    ) -> Result<Program, Error> {
        Ok(self
            .preprocessor
            .program(&self.gl, role, [vertex.into(), fragment.into()], "")?)
    }

    /// Builds a compute shader, whose includes and errors are as in [`Renderer::program`].
    pub fn compute_program<'a>(&self, shader: impl Into<Shader<'a>>) -> Result<Program, Error> {
        Ok(self.preprocessor.compute_program(&self.gl, shader.into())?)
    }

    /// The one program that draws every [`InstancedMesh`](crate::InstancedMesh).
    pub(crate) fn mesh_program(&self) -> Result<&Program, Error> {
        built_once(&self.mesh_program, || {
            self.program(ProgramRole::Surface, "mesh.vert", "mesh.frag")
        })
    }

    pub(crate) fn shadow_map_program(&self) -> Result<&Program, Error> {
        built_once(&self.shadow_map_program, || {
            self.program(ProgramRole::Utility, "cover.vert", "shadow_map.frag")
        })
    }
}

/// The program in `cell`, which is built when it is first wanted.
pub(crate) fn built_once(
    cell: &OnceCell<Program>,
    build: impl FnOnce() -> Result<Program, Error>,
) -> Result<&Program, Error> {
    if let Some(program) = cell.get() {
        return Ok(program);
    }
    let program = build()?;
    Ok(cell.get_or_init(|| program))
}

/// Halves the side for as long as the driver refuses, which makes the shadows coarser.
fn largest_shadow_map(gl: &Gl, side: u32) -> Result<Target, Error> {
    match Target::shadow_map(gl, "shadow map", [side, side]) {
        Err(refusal @ twinwell_gl::Error::Refused(_)) if side > 1 => {
            log::warn!("{refusal}, so the shadows are coarser");
            largest_shadow_map(gl, side / 2)
        }
        outcome => Ok(outcome?),
    }
}
