//! `arena` and `churn`: a grid of 10 x 10 wells, filled at random and coloured by layer as in the game.

use anyhow::Result;
use glam::{UVec2, UVec3, Vec2, Vec3, uvec3, vec2, vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Plan, SceneName, Subject};
use crate::client::scene::{Aabb, CameraRig, Rect, Style, key_light, project};
use crate::gl::{Gl, Target, Viewport};
use crate::render::{
    Camera, DirectionalLight, FACE_CORNERS, Look, Quality, Rebuilds, RenderSettings, Renderer, StrategyName, Voxel,
    VoxelGrid, VoxelRenderer,
};

const FILLED_LAYERS: u32 = 16;
/// One layer more, for the piece that `churn` locks.
pub const WELL_SIZE: UVec3 = uvec3(10, FILLED_LAYERS + 1, 10);
/// From one well to the next.
const SPACING: f32 = 13.0;
const PITCH_DEGREES: f32 = 35.0;
const FIRST_YAW_DEGREES: f32 = 25.0;
/// The share of the picture that the wells' boxes cover.
const COVER: f32 = 0.3;
const BACKGROUND: [f32; 3] = [0.02, 0.02, 0.06];
/// The wells that are rebuilt before each run, to time that.
const REBUILT_WELLS: usize = 64;

pub fn wells_for(cubes: u64, fill_percent: f64) -> u64 {
    let per_well = f64::from(WELL_SIZE.x * WELL_SIZE.z * FILLED_LAYERS) * fill_percent / 100.0;
    ((cubes as f64 / per_well).round() as u64).max(1)
}

pub struct Arena {
    stacks: Vec<VoxelGrid>,
    cubes: u64,
    locks_per_frame: usize,
    lens: CameraRig,
    distance: f32,
    camera: Camera,
    light: DirectionalLight,
}

impl Arena {
    pub fn new(plan: &Plan, cubes: u64) -> Self {
        let wells = wells_for(cubes, plan.fill_percent) as usize;
        let columns = (wells as f64).sqrt().ceil() as usize;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
        let threshold = (plan.fill_percent / 100.0 * 2_f64.powi(32)) as u64;
        let well = |index: usize| {
            let mut stack = VoxelGrid::new(
                vec3((index % columns) as f32, 0.0, (index / columns) as f32) * SPACING,
                WELL_SIZE,
            )
            .expect("the size is within the limit");
            let cells =
                (0..FILLED_LAYERS as i8).flat_map(|y| (0..10).flat_map(move |z| (0..10).map(move |x| [x, y, z])));
            stack
                .fill(cells.filter(|_| u64::from(random.next_u32()) < threshold).map(cube))
                .expect("the cells are inside");
            stack
        };
        let stacks: Vec<VoxelGrid> = (0..wells).map(well).collect();

        let far_corner = stacks.iter().map(|stack| stack.origin).fold(Vec3::ZERO, Vec3::max) + filled_size();
        let area = Rect::new(Vec2::ZERO, UVec2::from(plan.size).as_vec2());
        let lens = CameraRig {
            subject: Aabb {
                low: Vec3::ZERO,
                high: far_corner,
            },
            viewport: Viewport {
                corner: [0, 0],
                size: plan.size,
            },
            rect: area,
            has_surroundings: false,
        };
        let share = if plan.scene == SceneName::Churn {
            plan.churn_percent / 100.0
        } else {
            0.0
        };
        Self {
            cubes: stacks
                .iter()
                .map(|stack| stack.cells().iter().filter(|paint| !paint.is_empty()).count() as u64)
                .sum(),
            locks_per_frame: (wells as f64 * share).ceil() as usize,
            distance: distance_for_cover(&lens, wells),
            camera: Camera::default(),
            light: DirectionalLight::default(),
            stacks,
            lens,
        }
    }
}

impl Subject for Arena {
    type Drawer = (Renderer, VoxelRenderer);

    fn drawer(&self, gl: &Gl, strategy: StrategyName) -> Result<Self::Drawer> {
        Ok((
            Renderer::with_look(gl, &RenderSettings::new(strategy, Quality::Low), &Look::plain())?,
            VoxelRenderer::new(),
        ))
    }

    fn rewind(&mut self) {
        for (well, stack) in self.stacks.iter_mut().enumerate() {
            if well < REBUILT_WELLS || stack.layers().len() > FILLED_LAYERS as usize {
                stack.keep_layers(FILLED_LAYERS);
            }
        }
    }

    /// The wells take turns to lock. Each lock replaces the well's last piece, so that the arena stays the same size.
    fn step(&mut self, frame: u32, frames: u32) {
        let yaw = FIRST_YAW_DEGREES + 360.0 * frame as f32 / frames as f32;
        self.camera = self.lens.camera(vec2(yaw, PITCH_DEGREES), self.distance, 1.0);
        self.light = key_light(vec2(yaw, PITCH_DEGREES));
        for lock in (frame as usize * self.locks_per_frame..).take(self.locks_per_frame) {
            let (well, x, z) = (lock % self.stacks.len(), (lock % 7) as i8, (lock / 7 % 9) as i8);
            self.stacks[well].keep_layers(FILLED_LAYERS);
            self.stacks[well]
                .add([(0, 0), (1, 0), (2, 0), (1, 1)].map(|(dx, dz)| cube([x + dx, FILLED_LAYERS as i8, z + dz])))
                .expect("the cells are inside");
        }
    }

    fn draw(&self, (renderer, drawer): &mut Self::Drawer, target: &Target) -> Result<()> {
        drawer.update(renderer, &self.stacks)?;
        Ok(renderer.draw(target, &self.camera, &self.light, BACKGROUND, |pass| {
            drawer.draw(pass, &self.stacks)
        })?)
    }

    fn catch_up(&self, (renderer, drawer): &mut Self::Drawer, _: &Target) -> Result<()> {
        Ok(drawer.update(renderer, &self.stacks)?)
    }

    fn rebuilds((_, drawer): &Self::Drawer) -> Rebuilds {
        drawer.rebuilds()
    }

    fn cubes(&self) -> u64 {
        self.cubes
    }
}

fn cube(cell: [i8; 3]) -> Voxel {
    Voxel {
        cell,
        sank: 0,
        material: Style::default().layer(cell[1].into()),
    }
}

fn filled_size() -> Vec3 {
    WELL_SIZE.with_y(FILLED_LAYERS).as_vec3()
}

/// One distance for the whole orbit, at which the wells cover about the right share of the picture on average.
fn distance_for_cover(lens: &CameraRig, wells: usize) -> f32 {
    let (middle, yaws) = (lens.subject.centre(), [10.0, 35.0, 55.0, 80.0]);
    let one_well = Aabb {
        low: middle - filled_size() / 2.0,
        high: middle + filled_size() / 2.0,
    };
    let covered_px = |distance: f32| {
        let cameras = yaws.map(|yaw| lens.camera(vec2(yaw, PITCH_DEGREES), distance, 1.0));
        // A few wells hardly overlap, and many fill about nine tenths of the box round them all.
        let covered = |camera: &Camera| {
            (0.9 * silhouette_px(camera, lens.subject)).min(wells as f32 * silhouette_px(camera, one_well))
        };
        cameras.iter().map(covered).sum::<f32>() / yaws.len() as f32
    };
    let wanted_px = COVER * lens.rect.size().element_product();
    (0..8).fold(4.0 * lens.subject.radius(), |distance, _| {
        distance * (covered_px(distance) / wanted_px).sqrt()
    })
}

/// A box's faces cover its silhouette twice, once with their fronts and once with their backs.
fn silhouette_px(camera: &Camera, bounds: Aabb) -> f32 {
    let corners = bounds.corners().map(|corner| project(camera, corner));
    let area = |face: &[u8; 4]| {
        let [a, b, c, d] = face.map(|corner| corners[usize::from(corner)]);
        (c - a).perp_dot(d - b).abs() / 2.0
    };
    FACE_CORNERS.iter().map(area).sum::<f32>() / 2.0
}
