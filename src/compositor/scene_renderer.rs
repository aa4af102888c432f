//! The game's passes, in order. It knows no rules, and each pass sets all the GL state that it needs.

use anyhow::{Context, Result};
use twinwell_gl::{Blend, Cull, DepthTest, Gl, Program, State, Target};
use twinwell_render::{
    DebugView, Environment, Error, Pass, ProgramRole, Quality, RenderSettings, Renderer, VoxelGrid, VoxelRenderer,
};

use super::backdrop_cache::BackdropCache;
use super::batch::Batch;
use super::floor::FloorRenderer;
use super::sky::SkyRenderer;
use super::{Assets, theme};
use crate::client::scene_frame::{Beam, FLOOR_Y, LooseCube, Pane, SceneFrame, Theme, View};

const BAD_TEXTURE: &str = "the texture cubes.png cannot be used";
const FRONTS_ONLY: State = State::GLASS.with_cull(Cull::Back);

/// Draws scenes with one set of settings and assets, and one theme.
pub struct SceneRenderer {
    renderer: Renderer,
    theme: Theme,
    solids: Solids,
    glass: Glass,
    sky: SkyRenderer,
    floor: FloorRenderer,
    /// `None` where the backdrop changes from frame to frame.
    backdrop_cache: Option<BackdropCache>,
    dim: Program,
}

/// What casts shadows and hides what is behind it.
struct Solids {
    stacks: VoxelRenderer,
    cubes: Batch<LooseCube>,
}

/// What can be seen through.
struct Glass {
    panes: Batch<Pane>,
    ghosts: Batch<LooseCube>,
    beams: Batch<Beam>,
    gizmos: Batch<Beam>,
}

impl SceneRenderer {
    pub fn new(gl: &Gl, settings: &RenderSettings, assets: &Assets, theme: Theme) -> Result<Self> {
        let look = theme::look(assets, theme, settings.quality).context(BAD_TEXTURE)?;
        let mut renderer = match Renderer::with_look(gl, settings, &look) {
            Err(error @ Error::Tiles { .. }) => return Err(error).context(BAD_TEXTURE),
            other => other?,
        };
        renderer.set_mirror_height(Some(FLOOR_Y));
        if settings.quality != Quality::Low {
            let light_from = |direction| theme::environment_light(theme.stage, direction);
            renderer.set_environment(Environment::from_fn(gl, light_from)?);
        }
        // Only then are there no shadows on the floor, no drift in the sky, and no teaching aid that alters either.
        let is_plain_low = *settings == RenderSettings::new(settings.strategy, Quality::Low);
        Ok(Self {
            theme,
            solids: Solids {
                stacks: VoxelRenderer::new().labelled("well"),
                cubes: Batch::cubes(&renderer)?,
            },
            glass: Glass {
                panes: Batch::panes(&renderer)?,
                ghosts: Batch::ghosts(&renderer)?,
                beams: Batch::beams(&renderer)?,
                gizmos: Batch::gizmos(&renderer)?,
            },
            sky: SkyRenderer::new(&renderer)?,
            floor: FloorRenderer::new(&renderer)?,
            backdrop_cache: is_plain_low.then(BackdropCache::default),
            dim: renderer.program(ProgramRole::Utility, "cover.vert", "dim.frag")?,
            renderer,
        })
    }

    pub fn is_built_for(&self, settings: &RenderSettings, theme: Theme) -> bool {
        self.renderer.settings() == settings && self.theme == theme
    }

    pub fn stacks(&self) -> &VoxelRenderer {
        &self.solids.stacks
    }

    /// The frame, top to bottom.
    pub fn draw(&mut self, target: &Target, scene: &SceneFrame) -> Result<()> {
        let gl = self.renderer.gl().clone();
        let has_glass = matches!(self.renderer.settings().view, DebugView::Shaded | DebugView::Overdraw);
        gl.begin_pass("rebuild");
        self.solids.stacks.update(&self.renderer, &scene.stacks)?;
        self.renderer.set_point_lights(&scene.lights)?;
        let mut frame = self.renderer.begin_frame(target)?;

        gl.begin_pass("shadow map");
        if let Some(pass) = frame.shadow_pass(&scene.shadow_camera)? {
            for view in &scene.views {
                self.solids.draw(&pass, &scene.stacks, view)?;
            }
        }

        gl.begin_pass("backdrop");
        if let Some(cache) = &mut self.backdrop_cache {
            cache.draw(&gl, &mut frame, &mut self.sky, &self.floor, scene)?;
        } else {
            // The sky fills every pixel, so only the depth needs clearing.
            frame.clear(None)?;
            let scene_target = frame.target();
            self.sky.draw(&mut frame, scene_target, &scene.sky)?;
        }

        for view in &scene.views {
            frame.draw_ambient_occlusion(&view.camera, |pass| {
                gl.begin_pass("occlusion");
                self.floor.draw_depth(pass, &view.floor)?;
                self.solids.draw(pass, &scene.stacks, view)
            })?;
            frame.draw_reflection(&view.camera, &view.light, |pass| {
                gl.begin_pass("reflection");
                self.solids.draw(pass, &scene.stacks, view)?;
                self.glass.draw(pass, view)
            })?;

            let pass = frame.pass(&view.camera, &view.light)?;
            gl.begin_pass("backdrop");
            if self.backdrop_cache.is_none() {
                self.floor.draw_colour(&pass, &view.floor)?;
                self.floor.draw_depth(&pass, &view.floor)?;
            }
            gl.begin_pass("stacks");
            self.solids.draw_stacks(&pass, &scene.stacks, view)?;
            gl.begin_pass("loose cubes");
            self.solids.draw_cubes(&pass, &view.cubes)?;
        }

        // The other debug views are about solid things.
        if has_glass {
            gl.begin_pass("glass");
            // An attack flies from one view across the other, so the glass of both comes after the solids of both.
            for view in &scene.views {
                self.glass.draw(&frame.pass(&view.camera, &view.light)?, view)?;
            }
            if scene.views.iter().any(|view| !view.x_ray_ghosts.is_empty()) {
                frame.target().clear(None);
            }
            for view in &scene.views {
                self.glass.draw_x_rays(&frame.pass(&view.camera, &view.light)?, view)?;
            }
        } else {
            for view in &scene.views {
                self.glass.draw_gizmos(&frame.pass(&view.camera, &view.light)?, view)?;
            }
        }

        gl.begin_pass("HUD");
        let insets = frame.pass(&scene.inset_camera, &scene.inset_light)?.isolated();
        self.solids.draw_cubes(&insets, &scene.inset_cubes)?;

        // The insets' camera covers every view.
        gl.begin_pass("post");
        frame.show_shadow_map(scene.inset_camera.viewport())?;
        if scene.dim > 0.0 {
            let pass = frame.pass(&scene.inset_camera, &scene.inset_light)?;
            gl.set_state(State::COVER.with_blend(Blend::Premultiplied))?;
            pass.draw_cover(self.dim.set("u_amount", scene.dim)?)?;
        }
        Ok(frame.finish()?)
    }
}

impl Solids {
    fn draw(&mut self, pass: &Pass, stacks: &[VoxelGrid], view: &View) -> Result<(), Error> {
        self.draw_stacks(pass, stacks, view)?;
        self.draw_cubes(pass, &view.cubes)
    }

    fn draw_stacks(&mut self, pass: &Pass, stacks: &[VoxelGrid], view: &View) -> Result<(), Error> {
        self.stacks.draw_some(pass, stacks, &view.stacks)
    }

    fn draw_cubes(&self, pass: &Pass, cubes: &[LooseCube]) -> Result<(), Error> {
        pass.set_solid_state()?;
        self.cubes.draw(pass, cubes)
    }
}

impl Glass {
    /// What the solids can hide.
    fn draw(&self, pass: &Pass, view: &View) -> Result<(), Error> {
        pass.set_state(State::GLASS)?;
        self.panes.draw(pass, &view.panes)?;
        self.beams.draw(pass, &view.beams)?;
        self.draw_gizmos(pass, view)?;
        self.draw_nearest_faces(pass, &view.ghosts)
    }

    fn draw_gizmos(&self, pass: &Pass, view: &View) -> Result<(), Error> {
        pass.set_state(State::GLASS)?;
        self.gizmos.draw(pass, &view.gizmos)
    }

    /// What shows through the solids, whose depths have been cleared.
    fn draw_x_rays(&self, pass: &Pass, view: &View) -> Result<(), Error> {
        self.draw_nearest_faces(pass, &view.x_ray_ghosts)?;
        pass.set_state(FRONTS_ONLY.with_depth_test(DepthTest::Off))?;
        self.ghosts.draw(pass, &view.x_rays)
    }

    /// The cubes' depths are drawn first, so that only the nearest face colours each pixel and no back edge shows.
    fn draw_nearest_faces(&self, pass: &Pass, cubes: &[LooseCube]) -> Result<(), Error> {
        pass.set_state(State::SOLID.depth_only())?;
        self.ghosts.draw(pass, cubes)?;
        pass.set_state(FRONTS_ONLY)?;
        self.ghosts.draw(pass, cubes)
    }
}
