//! One frame of the studio, pass by pass.

use anyhow::Result;
use twinwell_gl::{Blend, Cull, DepthTest, Gl, Program, State, Stencil, Winding};
use twinwell_render::Camera;

use super::programs::Programs;
use super::shapes::Shape;
use super::stock::{Stock, Targets};
use super::things::{Thing, panes};
use super::uniforms::{PICTURE_UNIT, Uniforms};
use crate::course::scene::{Glass, Scene, View};

/// In linear light.
const BACKGROUND: [f32; 3] = [0.05, 0.06, 0.09];

pub struct Frame<'a> {
    pub gl: &'a Gl,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub things: &'a [Thing],
    pub programs: &'a Programs,
    pub stock: &'a Stock,
    pub targets: &'a Targets,
}

impl Frame<'_> {
    // ANCHOR: frame
    pub fn draw(&self) -> Result<()> {
        if self.programs.use_uniform("u_shadow_map") {
            self.draw_shadow_map()?;
        }
        let is_shaded = self.scene.view == View::Shaded;
        self.targets
            .scene
            .clear(Some(if is_shaded { BACKGROUND } else { [0.0; 3] }));
        if let Some(sky) = &self.programs.sky {
            self.gl.begin_pass("sky");
            self.cover_with(sky)?;
        }
        self.draw_solids()?;
        if is_shaded {
            self.draw_glass()?;
            self.draw_outline()?;
        }
        self.draw_post()
    }
    // ANCHOR_END: frame

    // ANCHOR: shadow_map
    fn draw_shadow_map(&self) -> Result<()> {
        self.gl.begin_pass("shadow map");
        self.stock.shadow_map.clear(None);
        self.gl.set_state(State::SOLID.with_cull(Cull::Nothing).depth_only())?;
        let light = self.scene.light_camera();
        for thing in self.things {
            self.draw_thing(&self.programs.depth_only, &light, thing)?;
        }
        Ok(())
    }
    // ANCHOR_END: shadow_map

    fn draw_solids(&self) -> Result<()> {
        self.gl.begin_pass("solids");
        let mut state = State::SOLID;
        if !self.scene.depth_test {
            state.depth_test = DepthTest::Off;
        }
        if !self.scene.culling {
            state.cull = Cull::Nothing;
        }
        if self.scene.clockwise {
            state.front_face = Winding::Clockwise;
        }
        state.wireframe = self.scene.view == View::Wireframe;
        if self.scene.view == View::Overdraw {
            state = state.with_depth_test(DepthTest::Off).with_blend(Blend::Premultiplied);
        }
        self.gl.set_state(state)?;
        for thing in self.things {
            self.draw_thing(&self.programs.solid, &self.camera, thing)?;
        }
        Ok(())
    }

    fn draw_glass(&self) -> Result<()> {
        if self.scene.glass == Glass::None {
            return Ok(());
        }
        self.gl.begin_pass("glass");
        // ANCHOR: glass
        let mut panes = panes(self.scene);
        let view_z = |pane: &Thing| self.camera.view_from_world().transform_point3(pane.translation).z;
        // The camera looks along -z, so the least z is the furthest.
        panes.sort_by(|a, b| view_z(a).total_cmp(&view_z(b)));
        let mut state = State::GLASS;
        // ANCHOR_END: glass
        if self.scene.glass != Glass::Sorted {
            panes.reverse();
        }
        state.writes_depth = self.scene.glass == Glass::WritesDepth;
        self.gl.set_state(state)?;
        for pane in &panes {
            self.draw_thing(&self.programs.glass, &self.camera, pane)?;
        }
        Ok(())
    }

    fn draw_outline(&self) -> Result<()> {
        let Some(thing) = self.scene.picked.and_then(|index| self.things.get(index)) else {
            return Ok(());
        };
        self.gl.begin_pass("outline");
        // ANCHOR: outline
        if self.scene.stencil {
            self.gl
                .set_state(State::COVER.depth_only().with_stencil(Stencil::Write(1)))?;
            self.draw_thing(&self.programs.depth_only, &self.camera, thing)?;
        }
        let larger = Thing {
            scale: 1.08 * thing.scale,
            ..*thing
        };
        self.gl.set_state(State::COVER.with_stencil(Stencil::NotEqual(1)))?;
        self.draw_thing(&self.programs.outline, &self.camera, &larger)
        // ANCHOR_END: outline
    }

    // ANCHOR: post
    fn draw_post(&self) -> Result<()> {
        self.gl.begin_pass("post");
        self.targets.scene.resolve_into(&self.targets.resolved)?;
        self.targets.finished.clear(Some([0.0; 3]));
        self.targets.resolved.bind_texture(PICTURE_UNIT)?;
        self.cover_with(&self.programs.post)
    }
    // ANCHOR_END: post

    /// Runs a fragment shader once for every pixel.
    fn cover_with(&self, program: &Program) -> Result<()> {
        self.gl.set_state(State::COVER)?;
        let square = Thing {
            shape: Shape::Square,
            ..self.things[0]
        };
        self.draw_thing(program, &self.camera, &square)
    }

    fn draw_thing(&self, program: &Program, camera: &Camera, thing: &Thing) -> Result<()> {
        Uniforms::new(self.scene, self.targets.scene.size(), camera, thing).give_to(program)?;
        Ok(self.stock.shape(thing.shape)?.draw(program)?)
    }
}
