//! Draws a [`Frame`] into any target. It knows no rules, and each pass sets all the GL state that it needs.

mod backdrop;
mod batch;
mod camera;
mod cube_mesh;
mod glsl;
mod light;
mod material;
mod names;
mod post;
mod quality;
mod recipe;
mod shading;
mod shadow;
mod still;
mod strategy;
mod voxel_grid;

pub use self::camera::{Camera, Projection};
pub use self::cube_mesh::FACE_CORNERS;
pub use self::light::{DirectionalLight, ShadowCamera};
pub use self::material::Material;
pub use self::quality::Quality;
pub use self::recipe::{DebugView, Fault, Feature, RenderSettings};
pub use self::shading::{Pass, Shading};
pub use self::strategy::{Rebuilds, StackDrawer, StrategyName};
pub use self::voxel_grid::{Voxel, VoxelGrid};
use crate::client::scene_frame::{Beam, LooseCube, Pane, SceneFrame as Frame, Stage, View};
use crate::compositor::Assets;

use self::backdrop::Backdrop;
use self::batch::Batch;
use self::post::{Canvas, Post};
use self::shadow::Shadows;
use self::still::Still;
use crate::gl::{Cull, Depth, Error, Gl, Overrides, State, Target};

pub struct Renderer {
    recipe: RenderSettings,
    shading: Shading,
    stacks: StackDrawer,
    cubes: Batch<LooseCube>,
    ghosts: Batch<LooseCube>,
    panes: Batch<Pane>,
    beams: Batch<Beam>,
    backdrop: Backdrop,
    still: Still,
    post: Post,
    shadows: Option<Shadows>,
    canvas: Option<Canvas>,
}

impl Renderer {
    pub fn new(gl: &Gl, recipe: &RenderSettings, library: &Assets) -> Result<Self, Error> {
        let shading = Shading::new(gl, recipe, library)?;
        Ok(Self {
            recipe: recipe.clone(),
            stacks: StackDrawer::new(recipe.working_strategy()),
            cubes: Batch::cubes(&shading, "loose cubes", "loose.frag")?,
            ghosts: Batch::cubes(&shading, "ghost cubes", "ghost.frag")?,
            panes: Batch::panes(&shading)?,
            beams: Batch::beams(&shading)?,
            backdrop: Backdrop::new(&shading)?,
            still: Still::default(),
            post: Post::new(&shading)?,
            shadows: recipe
                .has(Feature::Shadows)
                .then(|| Shadows::new(gl, recipe.quality.shadow_map_side()))
                .transpose()?,
            canvas: None,
            shading,
        })
    }

    /// The frame, top to bottom.
    pub fn draw(&mut self, target: &Target, frame: &Frame) -> Result<(), Error> {
        let gl = self.shading.gl.clone();
        gl.begin_pass("rebuild");
        self.stacks.update(&self.shading, &frame.stacks)?;
        self.fit_canvas(target.size())?;
        gl.begin_pass("shadow map");
        self.draw_shadow_map(frame);

        let canvas = self.canvas.take();
        let scene = canvas.as_ref().map_or(target, |canvas| &canvas.samples);
        gl.begin_pass("backdrop");
        let has_backdrop = self.copy_still_backdrop(scene, frame)?;
        // The sky fills every pixel that is left over, so in the game only the depth needs clearing.
        scene.clear((self.recipe.view != DebugView::Shaded).then_some([0.0; 3]));
        gl.set_overrides(self.recipe.overrides());
        for view in &frame.views {
            scene.bind_part(view.camera.viewport);
            self.draw_solids(frame, view, has_backdrop);
            self.draw_glass(view);
        }
        gl.begin_pass("HUD");
        self.draw_insets(scene, frame);
        gl.set_overrides(Overrides::default());

        gl.begin_pass("post");
        self.shadows
            .iter()
            .for_each(|shadows| self.post.show_shadow_map(&shadows.map.target));
        self.post.dim(frame.dim);
        canvas.iter().for_each(|canvas| self.post.develop(canvas, target));
        self.canvas = canvas;
        Ok(())
    }

    pub fn recipe(&self) -> &RenderSettings {
        &self.recipe
    }

    pub fn stacks(&self) -> &StackDrawer {
        &self.stacks
    }

    /// Solid things come first, to fill the depth buffer.
    fn draw_solids(&mut self, frame: &Frame, view: &View, has_backdrop: bool) {
        let shadow = self.shadows.as_ref().map(|shadows| &shadows.map);
        let (gl, pass) = (
            &self.shading.gl,
            Pass {
                shading: &self.shading,
                camera: &view.camera,
                light: view.light,
                shadow,
            },
        );
        if has_backdrop {
            self.backdrop.draw_floor_depth(pass, &view.stage);
        }
        gl.begin_pass("stacks");
        self.stacks.draw(pass, &frame.stacks, &view.stacks);
        gl.begin_pass("loose cubes");
        gl.set_state(State::SOLID);
        self.cubes.draw(pass, &view.cubes);
        gl.begin_pass("backdrop");
        if !has_backdrop {
            self.backdrop.draw(
                pass,
                &if self.recipe.quality == Quality::Low {
                    view.stage.frozen()
                } else {
                    view.stage
                },
            );
        }
    }

    /// See-through things are tested against the depth buffer, and do not write to it.
    fn draw_glass(&self, view: &View) {
        if !self.recipe.draws_glass() {
            return;
        }
        let (gl, pass) = (
            &self.shading.gl,
            Pass {
                shading: &self.shading,
                camera: &view.camera,
                light: view.light,
                shadow: None,
            },
        );
        gl.begin_pass("glass");
        gl.set_state(State::GLASS);
        self.panes.draw(pass, &view.panes);
        gl.set_state(State {
            cull: Cull::Back,
            ..State::GLASS
        });
        self.ghosts.draw(pass, &view.ghosts);
        gl.set_state(State::GLASS);
        self.beams.draw(pass, &view.beams);
        gl.set_state(State {
            cull: Cull::Back,
            depth: Depth::Off,
            ..State::GLASS
        });
        self.ghosts.draw(pass, &view.x_rays);
    }

    /// Returns whether there was one to copy.
    fn copy_still_backdrop(&mut self, scene: &Target, frame: &Frame) -> Result<bool, Error> {
        if !self.recipe.keeps_backdrop() {
            return Ok(false);
        }
        let picture = self.still.picture(&self.shading.gl, frame, scene.size(), |picture| {
            for view in &frame.views {
                picture.bind_part(view.camera.viewport);
                self.backdrop.paint(
                    Pass {
                        shading: &self.shading,
                        camera: &view.camera,
                        light: view.light,
                        shadow: None,
                    },
                    &view.stage.frozen(),
                );
            }
        })?;
        Ok(picture.inspect(|picture| picture.resolve_into(scene)).is_some())
    }

    fn draw_shadow_map(&mut self, frame: &Frame) {
        let Some(Shadows { map, blank }) = &mut self.shadows else {
            return;
        };
        map.lamp = frame.shadow_camera;
        map.target.clear(None);
        let camera = Camera {
            viewport: map.target.whole(),
            ..frame.shadow_camera.camera
        };
        let pass = Pass {
            shading: &self.shading,
            camera: &camera,
            light: DirectionalLight::new(glam::Vec3::Y),
            shadow: Some(blank),
        };
        for view in &frame.views {
            self.stacks.draw(pass, &frame.stacks, &view.stacks);
            self.shading.gl.set_state(State::SOLID);
            self.cubes.draw(pass, &view.cubes);
        }
    }

    fn draw_insets(&self, scene: &Target, frame: &Frame) {
        let shadow = self.shadows.as_ref().map(|shadows| &shadows.blank);
        scene.bind_part(frame.inset_camera.viewport);
        self.shading.gl.set_state(State::SOLID);
        self.cubes.draw(
            Pass {
                shading: &self.shading,
                camera: &frame.inset_camera,
                light: frame.inset_light,
                shadow,
            },
            &frame.inset_cubes,
        );
    }

    fn fit_canvas(&mut self, size: [u32; 2]) -> Result<(), Error> {
        self.canvas.take_if(|canvas| canvas.samples.size() != size);
        if self.canvas.is_none() && (self.recipe.samples() > 0 || self.recipe.has_bloom()) {
            self.canvas = Some(Canvas::new(
                &self.shading.gl,
                size,
                self.recipe.samples(),
                self.recipe.has_bloom(),
            )?);
        }
        Ok(())
    }
}
