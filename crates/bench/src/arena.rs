//! The scenes `arena` and `churn`: a grid of 10 x 10 wells, filled at random and coloured by layer.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_gl::glam::{UVec3, Vec3, uvec3, vec3};
use twinwell_gl::{Driver, Gl, Target};
use twinwell_render::{
    Aabb, Camera, DirectionalLight, Look, Material, Quality, Rebuilds, RenderSettings, Renderer, StrategyFactory,
    StrategyName, Voxel, VoxelGrid, VoxelRenderer,
};

use crate::turntable::Turntable;
use crate::{Candidate, Conditions, Error, Scene, Step, machine};

/// The part of a well that is filled at random.
const FILLED_SIZE: UVec3 = uvec3(10, 16, 10);
/// One layer more, for the piece that `churn` locks.
const WELL_SIZE: UVec3 = uvec3(FILLED_SIZE.x, FILLED_SIZE.y + 1, FILLED_SIZE.z);
/// From one well to the next.
const SPACING: f32 = 13.0;
/// The `[x, z]` of the cubes of the piece that `churn` locks, which is a T.
const PIECE: [[i8; 2]; 4] = [[0, 0], [1, 0], [2, 0], [1, 1]];
const LAYER_COLOURS: [[u8; 3]; 6] = [
    [66, 120, 255],
    [40, 225, 215],
    [130, 225, 60],
    [255, 200, 45],
    [255, 90, 80],
    [200, 100, 255],
];
const BACKGROUND: [f32; 3] = [0.02, 0.02, 0.06];
const FIRST_YAW_DEGREES: f32 = 25.0;
const BASELINE: StrategyName = StrategyName::Cubes;
/// The wells that are rebuilt before each turn, to time that.
const REBUILT_WELLS: usize = 64;
/// What the arena itself takes for each cell.
const BYTES_PER_CELL: u64 = 8;

/// What an [`Arena`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ArenaSettings {
    /// About how many cubes it has. This is rounded to whole wells, of which there is at least one.
    pub cubes: u64,
    /// How full the wells are, from 1 to 100.
    pub fill_percent: f64,
    /// The share of the wells that lock a piece in each frame, from 1 to 100. With this, the scene is called `churn`.
    pub churn_percent: Option<f64>,
    /// Decides which cells are filled.
    pub seed: u64,
}

impl ArenaSettings {
    /// Still wells, 88% full, from seed 1.
    pub fn new(cubes: u64) -> Self {
        Self {
            cubes,
            fill_percent: 88.0,
            churn_percent: None,
            seed: 1,
        }
    }

    /// Refuses an arena that these candidates could not hold all at once, as they must to take turns.
    ///
    /// It builds nothing, so a long run can ask about its largest size first. Only built-in strategies are counted.
    pub fn check_fits(&self, driver: &Driver, candidates: &[Candidate]) -> Result<(), Error> {
        self.check_percentages()?;
        let mut strategies: Vec<StrategyName> = candidates.iter().filter_map(|each| each.built_in).collect();
        // The baseline is built for its picture even when it is not timed.
        if !strategies.contains(&BASELINE) {
            strategies.push(BASELINE);
        }
        self.check_memory(&strategies)?;

        let wells = self.wells();
        let most_wells = u64::from(driver.longest_3d_side / WELL_SIZE.x).pow(2);
        if strategies.contains(&StrategyName::Ray) && wells > most_wells {
            return Err(Error::TooLarge(format!(
                "{} cubes are {wells} wells, and this driver's largest 3D texture holds {most_wells} for ray; \
                 ask for fewer cubes or a higher fill",
                self.cubes
            )));
        }
        Ok(())
    }

    fn check_percentages(&self) -> Result<(), Error> {
        for (field, percent) in [
            ("fill_percent", Some(self.fill_percent)),
            ("churn_percent", self.churn_percent),
        ] {
            if let Some(percent) = percent
                && !(1.0..=100.0).contains(&percent)
            {
                return Err(Error::Invalid(format!("{field} is {percent}; use 1 to 100")));
            }
        }
        Ok(())
    }

    fn check_memory(&self, strategies: &[StrategyName]) -> Result<(), Error> {
        let cells = self.wells() as f64 * f64::from(WELL_SIZE.element_product());
        let mut needed_bytes = cells * BYTES_PER_CELL as f64;
        for strategy in strategies {
            let (per_cube, per_cell) = strategy.bytes_per_cube_and_cell();
            needed_bytes += self.cubes as f64 * per_cube as f64 + cells * per_cell as f64;
        }
        // Where the system does not say, only the absurd is refused.
        let available_bytes = machine::available_bytes().map_or(1e12, |bytes| bytes as f64);
        if needed_bytes <= available_bytes {
            return Ok(());
        }
        let gib = |bytes: f64| bytes / f64::from(1 << 30);
        Err(Error::TooLarge(format!(
            "{} cubes need about {:.1} GiB of memory with these strategies, and {:.1} GiB is free; \
             ask for fewer cubes or strategies",
            self.cubes,
            gib(needed_bytes),
            gib(available_bytes)
        )))
    }

    fn wells(&self) -> u64 {
        let cubes_per_well = f64::from(FILLED_SIZE.element_product()) * self.fill_percent / 100.0;
        ((self.cubes as f64 / cubes_per_well).round() as u64).max(1)
    }
}

/// A square grid of wells, each a voxel grid of 10 x 10 cells with 16 layers filled at random.
///
/// It is plainly lit, seen from 35 degrees up, and covers about 30% of the picture at any size. Its baseline is `cubes`.
pub struct Arena {
    settings: ArenaSettings,
    wells: Vec<VoxelGrid>,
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
        settings.check_percentages()?;
        settings.check_memory(&[])?;
        let count = settings.wells() as usize;
        let columns = (count as f64).sqrt().ceil() as usize;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(settings.seed);
        let mut wells = Vec::new();
        let mut cubes = 0;
        for index in 0..count {
            let origin = vec3((index % columns) as f32, 0.0, (index / columns) as f32) * SPACING;
            let voxels = random_voxels(settings.fill_percent, &mut random);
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
            wells,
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

    /// The wells take turns to lock. A lock replaces the well's last piece, so that the arena stays the same size.
    fn lock_pieces(&mut self, frame: u32, churn_percent: f64) -> Result<(), Error> {
        let locks_per_frame = (self.wells.len() as f64 * (churn_percent / 100.0)).ceil() as usize;
        let first_lock = frame as usize * locks_per_frame;
        for lock in first_lock..first_lock + locks_per_frame {
            // Each lock has another place, so that it really changes its well.
            let x = (lock % 7) as i8;
            let z = (lock / 7 % 9) as i8;
            let index = lock % self.wells.len();
            let well = &mut self.wells[index];
            well.keep_layers(FILLED_SIZE.y);
            well.add(PIECE.map(|[dx, dz]| voxel([x + dx, FILLED_SIZE.y as i8, z + dz])))?;
        }
        Ok(())
    }
}

impl Scene for Arena {
    type Strategy = StrategyFactory;
    type Drawer = ArenaDrawer;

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

    fn baseline(&self) -> Candidate {
        BASELINE.into()
    }

    fn describe(&self, conditions: &mut Conditions) {
        conditions.seed = self.settings.seed;
        conditions.fill_percent = Some(self.settings.fill_percent);
        conditions.churn_percent = self.settings.churn_percent;
    }

    fn has_plain_background(&self) -> bool {
        true
    }

    fn drawer(&self, gl: &Gl, strategy: &StrategyFactory) -> Result<ArenaDrawer, Error> {
        let settings = RenderSettings::new(BASELINE, Quality::Low);
        Ok(ArenaDrawer {
            renderer: Renderer::with_look(gl, &settings, &Look::plain())?,
            voxels: VoxelRenderer::with_strategy(*strategy),
        })
    }

    fn rewind(&mut self) {
        for (index, well) in self.wells.iter_mut().enumerate() {
            let has_a_piece = well.layers().len() > FILLED_SIZE.y as usize;
            if has_a_piece || index < REBUILT_WELLS {
                // This marks the well as changed, whether or not it removes anything.
                well.keep_layers(FILLED_SIZE.y);
            }
        }
    }

    fn step(&mut self, step: Step) -> Result<(), Error> {
        let yaw_degrees = FIRST_YAW_DEGREES + step.orbit_degrees();
        self.camera = self.turntable(step.size).camera(yaw_degrees);
        self.light = Turntable::light(yaw_degrees);
        if let Some(churn_percent) = self.settings.churn_percent {
            self.lock_pieces(step.frame, churn_percent)?;
        }
        Ok(())
    }

    fn catch_up(&self, drawer: &mut ArenaDrawer, _: &Target) -> Result<(), Error> {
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

fn random_voxels(fill_percent: f64, random: &mut impl Rng) -> Vec<Voxel> {
    let threshold = (fill_percent / 100.0 * 2_f64.powi(32)) as u64;
    let mut voxels = Vec::new();
    for y in 0..FILLED_SIZE.y as i8 {
        for z in 0..FILLED_SIZE.z as i8 {
            for x in 0..FILLED_SIZE.x as i8 {
                if u64::from(random.next_u32()) < threshold {
                    voxels.push(voxel([x, y, z]));
                }
            }
        }
    }
    voxels
}

fn voxel(cell: [i8; 3]) -> Voxel {
    let [_, y, _] = cell;
    let colour = LAYER_COLOURS[y as usize % LAYER_COLOURS.len()];
    Voxel::new(cell, Material::from_colour(colour))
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
}
