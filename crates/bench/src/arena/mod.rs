//! The scenes `arena` and `churn`: a grid of 10 x 10 wells, filled in a pattern.

mod pattern;
mod settings;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_gl::glam::camera::rh::view::look_at_mat4;
use twinwell_gl::glam::{UVec3, Vec3, uvec3, vec3};
use twinwell_gl::{Target, Viewport};
use twinwell_render::{
    Aabb, Camera, DirectionalLight, Material, Projection, Rebuilds, Renderer, StrategyFactory, StrategyName, Voxel,
    VoxelGrid, VoxelRenderer,
};

pub use self::pattern::Pattern;
pub use self::settings::ArenaSettings;
use crate::turntable::Turntable;
use crate::{Candidate, Conditions, DrawContext, Error, Scene, Step};

/// The part of a well that the pattern fills.
const FILLED_SIZE: UVec3 = uvec3(10, 16, 10);
/// One layer more, for the piece that `churn` locks.
const WELL_SIZE: UVec3 = uvec3(FILLED_SIZE.x, FILLED_SIZE.y + 1, FILLED_SIZE.z);
/// From one well to the next.
const SPACING: u32 = 13;
/// The `[x, z]` of the cubes of the piece that `churn` locks, which is a T.
const PIECE: [[i8; 2]; 4] = [[0, 0], [1, 0], [2, 0], [1, 1]];
const BACKGROUND: [f32; 3] = [0.02, 0.02, 0.06];
const FIRST_YAW_DEGREES: f32 = 25.0;
const BASELINE: StrategyName = StrategyName::Cubes;
/// The wells that are rebuilt before each turn, to time that.
const REBUILT_WELLS: usize = 16;

/// A square grid of wells, each a voxel grid of 10 x 10 cells with 16 layers filled in a [`Pattern`].
///
/// It is plainly lit, seen from 35 degrees up, and covers about 30% of the picture at any size. Its baseline is `cubes`.
pub struct Arena {
    settings: ArenaSettings,
    wells: Vec<VoxelGrid>,
    /// The number of the lock that each well shows.
    locks: Vec<Option<usize>>,
    /// The wells in a row.
    columns: u32,
    cubes: u64,
    /// Made at the first step, which tells the picture's size.
    turntable: Option<Turntable>,
    camera: Camera,
    light: DirectionalLight,
}

/// One strategy, built for an [`Arena`].
pub struct ArenaDrawer {
    renderer: Renderer,
    voxels: VoxelRenderer,
}

impl Arena {
    /// Fills the wells. Fails if a setting is outside its limits, or if the memory would not hold them.
    pub fn new(settings: ArenaSettings) -> Result<Self, Error> {
        settings.check_limits()?;
        settings.check_memory(&[])?;
        let count = settings.wells() as u32;
        let columns = f64::from(count).sqrt().ceil() as u32;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(settings.seed);
        let mut wells = Vec::new();
        let mut cubes = 0;
        for index in 0..count {
            let origin = (uvec3(index % columns, 0, index / columns) * SPACING).as_vec3();
            let ArenaSettings { pattern, seed, .. } = settings;
            let voxels = pattern.voxels(origin, settings.true_fill_percent(), seed, &mut random);
            cubes += voxels.len() as u64;
            let mut well = VoxelGrid::new(origin, WELL_SIZE)?;
            well.set_voxels(voxels)?;
            wells.push(well);
        }
        if cubes == 0 {
            return Err(Error::Invalid(
                "the arena has no cubes; raise its fill or its cubes".into(),
            ));
        }
        Ok(Self {
            settings,
            locks: vec![None; wells.len()],
            wells,
            columns,
            cubes,
            turntable: None,
            camera: Camera::default(),
            light: DirectionalLight::default(),
        })
    }

    fn turntable(&mut self, size: [u32; 2]) -> &Turntable {
        self.turntable.take_if(|turntable| turntable.size() != size);
        self.turntable.get_or_insert_with(|| {
            let last_origin = self.wells.iter().map(|well| well.origin).fold(Vec3::ZERO, Vec3::max);
            let bounds = Aabb {
                low: Vec3::ZERO,
                high: last_origin + FILLED_SIZE.as_vec3(),
            };
            Turntable::new(bounds, FILLED_SIZE.as_vec3(), self.wells.len(), size)
        })
    }

    /// The wells take turns to lock, and each has locked once before frame 0. A lock replaces all that the well's last
    /// one changed, so a frame needs only each well's latest.
    fn lock_pieces(&mut self, frame: u32, churn_percent: f64) -> Result<(), Error> {
        let wells = self.wells.len();
        let locks_per_frame = (wells as f64 * churn_percent / 100.0).ceil() as usize;
        let last_lock = wells - 1 + frame as usize * locks_per_frame;
        for index in 0..wells {
            let lock = last_lock - (last_lock - index) % wells;
            if self.locks[index] != Some(lock) {
                self.locks[index] = Some(lock);
                let voxels = self.locked_voxels(lock);
                self.wells[index].keep_layers(FILLED_SIZE.y);
                self.wells[index].add(voxels)?;
            }
        }
        Ok(())
    }

    /// The piece of the lock with this number, and the cells that it fills or empties.
    fn locked_voxels(&self, lock: usize) -> Vec<Voxel> {
        let pattern = self.settings.pattern;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed ^ lock as u64);
        // Each of a well's locks has another place than its last, so that it really changes the well.
        let place = lock / self.wells.len() + lock % self.wells.len();
        let x = (place % 7) as i8;
        let z = (place / 7 % 9) as i8;
        let mut voxels = Vec::new();
        for [dx, dz] in PIECE {
            let material = pattern.material(FILLED_SIZE.y, random.next_u32());
            voxels.push(Voxel::new([x + dx, FILLED_SIZE.y as i8, z + dz], material));
        }
        let from_the_top = (0..FILLED_SIZE.element_product()).rev();
        for index in from_the_top.take(self.settings.churn_cubes as usize - PIECE.len()) {
            let cell = pattern::cell_at(index);
            let roll = random.next_u32();
            let material = if pattern::is_within(roll, self.settings.true_fill_percent()) {
                pattern.material(cell.y, roll)
            } else {
                Material::EMPTY
            };
            voxels.push(Voxel::new(cell.to_array().map(|at| at as i8), material));
        }
        voxels
    }
}

impl Scene for Arena {
    type Strategy = StrategyFactory;
    type Drawer = ArenaDrawer;

    fn baseline() -> Candidate {
        BASELINE.into()
    }

    fn candidates() -> Vec<Candidate> {
        Candidate::built_in()
    }

    fn name(&self) -> &str {
        if self.settings.churn_percent.is_some() {
            "churn"
        } else {
            "arena"
        }
    }

    fn cubes(&self) -> u64 {
        self.cubes
    }

    fn describe(&self, conditions: &mut Conditions) {
        conditions.seed = self.settings.seed;
        conditions.pattern = Some(self.settings.pattern.name().into());
        conditions.fill_percent = Some(self.settings.true_fill_percent());
        conditions.churn_percent = self.settings.churn_percent;
        conditions.churn_cubes = self.settings.churn_percent.and(Some(self.settings.churn_cubes));
    }

    fn drawer(&self, context: &DrawContext, strategy: &StrategyFactory) -> Result<ArenaDrawer, Error> {
        Ok(ArenaDrawer {
            renderer: context.plain_renderer()?,
            voxels: VoxelRenderer::with_strategy(*strategy),
        })
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        let yaw_degrees = FIRST_YAW_DEGREES + step.orbit_degrees();
        self.camera = self.turntable(step.size).camera(yaw_degrees);
        self.light = Turntable::light(yaw_degrees);
        if let Some(churn_percent) = self.settings.churn_percent {
            self.lock_pieces(step.frame, churn_percent)?;
        }
        Ok(())
    }

    fn edges_px(&self) -> u64 {
        self.turntable.as_ref().map_or(0, Turntable::edges_px)
    }

    /// From straight above, with one pixel for each column of cells, so that a well has a hundred at any size.
    fn go_to_map(&mut self) -> Option<[u32; 2]> {
        let size = [self.columns * SPACING; 2];
        let half_side = size[0] as f32 / 2.0;
        let height = WELL_SIZE.y as f32 + 1.0;
        let eye = vec3(half_side, height, half_side);
        // At 90 degrees, the picture reaches as far to each side as its subject is distant.
        let mut projection = Projection::perspective(90.0, 0.0, height + 1.0);
        projection.is_orthographic = true;
        projection.subject_distance = half_side;
        let view_from_world = look_at_mat4(eye, eye.with_y(0.0), Vec3::NEG_Z);
        self.camera = Camera::new(Viewport { corner: [0, 0], size }, view_from_world, projection);
        Some(size)
    }

    fn catch_up(&mut self, drawer: &mut ArenaDrawer, _: &Target) -> Result<(), Error> {
        for well in self.wells.iter_mut().take(REBUILT_WELLS) {
            // This removes nothing, but marks the well as changed.
            well.keep_layers(WELL_SIZE.y);
        }
        Ok(drawer.voxels.update(&drawer.renderer, &self.wells)?)
    }

    fn draw(&self, drawer: &mut ArenaDrawer, target: &Target) -> Result<(), Error> {
        let ArenaDrawer { renderer, voxels } = drawer;
        renderer.draw(target, &self.camera, &self.light, BACKGROUND, |pass| {
            voxels.draw(pass, &self.wells)
        })?;
        Ok(())
    }

    fn rebuilds(&self, drawer: &ArenaDrawer) -> Rebuilds {
        drawer.voxels.rebuilds()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Results are matched by their number of cubes, so an old run compares only while these stay.
    #[test]
    fn the_default_sizes_have_the_cubes_that_they_always_had() {
        for (asked, got) in [(1400, 1400), (10_000, 9822), (100_000, 99_962)] {
            assert_eq!(Arena::new(ArenaSettings::new(asked)).unwrap().cubes(), got);
        }
    }

    #[test]
    fn settings_outside_their_limits_are_refused() {
        let refusal = |settings| Arena::new(settings).err().unwrap().to_string();
        let usual = ArenaSettings::new(1000);
        assert_eq!(
            refusal(ArenaSettings {
                fill_percent: f64::NAN,
                ..usual
            }),
            "fill_percent is NaN; use 1 to 100"
        );
        assert_eq!(
            refusal(ArenaSettings {
                churn_percent: Some(0.0),
                ..usual
            }),
            "churn_percent is 0; use 1 to 100"
        );
        assert!(refusal(ArenaSettings::new(u64::MAX)).contains("GiB of memory"));
    }

    fn cells(arena: &Arena) -> Vec<Vec<Material>> {
        arena.wells.iter().map(|well| well.cells().to_vec()).collect()
    }

    #[test]
    fn a_frame_of_churn_is_the_same_however_it_is_reached() {
        let mut settings = ArenaSettings::new(14_000);
        settings.churn_percent = Some(30.0);
        settings.churn_cubes = 804;
        let after = |frames: &[u32]| {
            let mut arena = Arena::new(settings).unwrap();
            for &frame in frames {
                arena.go_to(Step::new(frame, [64, 64])).unwrap();
            }
            cells(&arena)
        };
        assert_eq!(after(&[7]), after(&[0, 1, 500, 8, 7]));

        let mut changed_wells = 0;
        for (before, now) in after(&[7]).iter().zip(&after(&[8])) {
            assert_eq!(before[..800], now[..800]);
            changed_wells += u32::from(before[800..900] != now[800..900]);
        }
        assert_eq!(changed_wells, 3);
    }

    #[test]
    fn each_pattern_has_what_makes_it_hard() {
        let arena = |pattern| {
            let arena = Arena::new(ArenaSettings {
                pattern,
                ..ArenaSettings::new(100_000)
            });
            arena.unwrap()
        };
        let touching_twins = |pattern| {
            let cells = cells(&arena(pattern)).concat();
            let pairs = cells.chunks_exact(2);
            pairs.filter(|pair| !pair[0].is_empty() && pair[0] == pair[1]).count()
        };
        assert!(touching_twins(Pattern::Layers) > 40_000);
        assert_eq!(touching_twins(Pattern::Random), 0);
        assert_eq!(touching_twins(Pattern::Checkerboard), 0);
        assert_eq!(arena(Pattern::Random).cubes(), arena(Pattern::Layers).cubes());
        assert_eq!(arena(Pattern::Checkerboard).cubes(), 100_000);

        let terrain = arena(Pattern::Terrain);
        assert!((95_000..105_000).contains(&terrain.cubes()));
        for cells in cells(&terrain) {
            let mut above_and_below = cells[100..].iter().zip(&cells);
            assert!(above_and_below.all(|(above, below)| above.is_empty() || !below.is_empty()));
        }
    }
}
