//! A bot plays, the renderer draws its stack, and the benchmark times two ways to draw a stack of that size:
//! `cargo run --release --example every_crate [OUT.png]`.

use std::error::Error;

use twinwell_bench::{Arena, ArenaSettings, Benchmark, Candidate, Plan};
use twinwell_bot::{Bot, Profile};
use twinwell_gl::{Gl, Target};
use twinwell_render::glam::{Vec3, ivec3};
use twinwell_render::{DirectionalLight, Material, Orbit, RenderSettings, Renderer, StrategyName};
use twinwell_render::{Voxel, VoxelGrid, VoxelRenderer};
use twinwell_rules::{Input, Match, Mode, Rules, Start, Well};

const PIECES: u32 = 40;
const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).unwrap_or("stack.png".into());
    let round = play()?;
    let well = round.games()[0].well();

    let gl = Gl::headless()?;
    draw(&gl, well)?.read()?.save(&path)?;
    println!("{}", path.display());

    let candidates = [StrategyName::Cubes, StrategyName::Faces].map(Candidate::from);
    let mut arena = Arena::new(ArenaSettings::new(well.cubes().count().try_into()?))?;
    let mut benchmark = Benchmark::new(&gl, Plan::default())?;
    benchmark.measure(&mut arena, &candidates)?;
    println!("{}", benchmark.finish().to_table());
    Ok(())
}

fn play() -> Result<Match, Box<dyn Error>> {
    let rules = Rules::preset("deep").ok_or("there is no such preset")?;
    let start = Start::new(&rules);
    let mut round = Match::new(rules, Mode::Marathon, SEED, vec![start])?;
    let mut bot = Bot::new(&Profile::level("beginner").ok_or("there is no such level")?, SEED);
    while !round.is_over() && round.games()[0].pieces() < PIECES {
        round.advance_to(bot.wakes_at_ms());
        if let Some(action) = bot.act(&round, 0)? {
            round.send(0, 0, Input::Press(action));
            round.send(0, 0, Input::Release(action));
        }
    }
    Ok(round)
}

fn draw(gl: &Gl, well: &Well) -> Result<Target, Box<dyn Error>> {
    let size = ivec3(well.width(), well.layers(), well.depth()).as_uvec3();
    let mut stack = VoxelGrid::new(Vec3::ZERO, size)?;
    for (cell, _) in well.cubes() {
        let colour = [[90, 170, 240], [245, 170, 70]][cell[1] as usize % 2];
        stack.add([Voxel::new(cell.map(|at| at as i8), Material::from_colour(colour))])?;
    }

    let light = DirectionalLight::new(Vec3::new(-0.8, 1.0, 0.7));
    let target = Target::offscreen(gl, [640, 480], 0)?;
    let camera = Orbit::around(stack.bounds()).camera(target.whole());
    let grids = [stack];
    let mut voxels = VoxelRenderer::new();
    let mut renderer = Renderer::new(gl, &RenderSettings::default())?;
    renderer.draw(&target, &camera, &light, [0.1; 3], |pass| voxels.draw(pass, &grids))?;
    Ok(target)
}
