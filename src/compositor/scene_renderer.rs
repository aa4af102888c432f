//! The game's passes, in order. It knows no rules, and each pass sets all the GL state that it needs.

use anyhow::{Context, Result};
use twinwell_gl::{Blend, Cull, DepthTest, Gl, Program, State, Target};
use twinwell_render::{
    DebugView, Error, Pass, ProgramRole, Quality, RenderSettings, Renderer, VoxelGrid, VoxelRenderer,
};

use super::Assets;
use super::backdrop::Backdrop;
use super::backdrop_cache::BackdropCache;
use super::batch::Batch;
use crate::client::scene_frame::{Beam, LooseCube, Pane, SceneFrame, View};

const BAD_TEXTURE: &str = "the texture cubes.png cannot be used";

/// Draws scenes with one set of settings and assets.
pub struct SceneRenderer {
    renderer: Renderer,
    solids: Solids,
    glass: Glass,
    backdrop: Backdrop,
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
}

impl SceneRenderer {
    pub fn new(gl: &Gl, settings: &RenderSettings, assets: &Assets) -> Result<Self> {
        let look = assets.look().context(BAD_TEXTURE)?;
        let renderer = match Renderer::with_look(gl, settings, &look) {
            Err(error @ Error::Tiles { .. }) => return Err(error).context(BAD_TEXTURE),
            other => other?,
        };
        // Only then are there no shadows on the floor, no drift in the sky, and no teaching aid that alters either.
        let is_plain_low = *settings == RenderSettings::new(settings.strategy, Quality::Low);
        Ok(Self {
            solids: Solids {
                stacks: VoxelRenderer::new().labelled("well"),
                cubes: Batch::cubes(&renderer)?,
            },
            glass: Glass {
                panes: Batch::panes(&renderer)?,
                ghosts: Batch::ghosts(&renderer)?,
                beams: Batch::beams(&renderer)?,
            },
            backdrop: Backdrop::new(&renderer)?,
            backdrop_cache: is_plain_low.then(BackdropCache::default),
            dim: renderer.program(ProgramRole::Utility, "cover.vert", "dim.frag")?,
            renderer,
        })
    }

    pub fn settings(&self) -> &RenderSettings {
        self.renderer.settings()
    }

    pub fn stacks(&self) -> &VoxelRenderer {
        &self.solids.stacks
    }

    /// The frame, top to bottom.
    pub fn draw(&mut self, target: &Target, scene: &SceneFrame) -> Result<()> {
        let gl = self.renderer.gl().clone();
        gl.begin_pass("rebuild");
        self.solids.stacks.update(&self.renderer, &scene.stacks)?;
        let mut frame = self.renderer.begin_frame(target)?;

        gl.begin_pass("shadow map");
        if let Some(pass) = frame.shadow_pass(&scene.shadow_camera)? {
            for view in &scene.views {
                self.solids.draw_stacks(&pass, &scene.stacks, view)?;
                self.solids.draw_cubes(&pass, &view.cubes)?;
            }
        }

        gl.begin_pass("backdrop");
        let has_backdrop = match &mut self.backdrop_cache {
            Some(cache) => cache.copy_into(&gl, &mut frame, &self.backdrop, &scene.views)?,
            None => false,
        };
        // The sky fills every pixel that is left over, so only the depth needs clearing.
        frame.clear(None)?;

        for view in &scene.views {
            let pass = frame.pass(&view.camera, &view.light)?;
            if has_backdrop {
                gl.begin_pass("backdrop");
                self.backdrop.draw_floor_depth(&pass, &view.stage)?;
            }
            gl.begin_pass("stacks");
            self.solids.draw_stacks(&pass, &scene.stacks, view)?;
            gl.begin_pass("loose cubes");
            self.solids.draw_cubes(&pass, &view.cubes)?;
            if !has_backdrop {
                gl.begin_pass("backdrop");
                self.backdrop.draw(&mut frame, view)?;
            }
        }
        // An attack flies from one view across the other, so the glass of both comes after the solids of both.
        for view in &scene.views {
            self.glass.draw(&frame.pass(&view.camera, &view.light)?, view)?;
        }

        gl.begin_pass("HUD");
        self.solids.draw_cubes(
            &frame.pass(&scene.inset_camera, &scene.inset_light)?.without_shadows(),
            &scene.inset_cubes,
        )?;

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
    fn draw_stacks(&mut self, pass: &Pass, stacks: &[VoxelGrid], view: &View) -> Result<(), Error> {
        self.stacks.draw_some(pass, stacks, &view.stacks)
    }

    fn draw_cubes(&self, pass: &Pass, cubes: &[LooseCube]) -> Result<(), Error> {
        pass.set_solid_state()?;
        self.cubes.draw(pass, cubes)
    }
}

impl Glass {
    /// These are tested against the depth buffer, and do not write to it.
    fn draw(&self, pass: &Pass, view: &View) -> Result<(), Error> {
        // The other debug views are about solid things.
        if !matches!(pass.renderer().settings().view, DebugView::Shaded | DebugView::Overdraw) {
            return Ok(());
        }
        let fronts_only = State::GLASS.with_cull(Cull::Back);
        pass.gl().begin_pass("glass");
        pass.set_state(State::GLASS)?;
        self.panes.draw(pass, &view.panes)?;
        pass.set_state(fronts_only)?;
        self.ghosts.draw(pass, &view.ghosts)?;
        pass.set_state(State::GLASS)?;
        self.beams.draw(pass, &view.beams)?;
        pass.set_state(fronts_only.with_depth_test(DepthTest::Off))?;
        self.ghosts.draw(pass, &view.x_rays)
    }
}
