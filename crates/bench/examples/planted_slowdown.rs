//! Makes one strategy a quarter slower, and prints the results as `twinwell bench --json` does.
//!
//! `cargo run --release -p twinwell-bench --example planted_slowdown -- ray`
//!
//! `scripts/measure-verdicts` counts how often `twinwell compare` notices. This also shows a scene that wraps another.
//! It is for a software driver, where CPU time decides.

use cpu_time::ProcessTime;
use twinwell_bench::gl::{Gl, Target};
use twinwell_bench::render::StrategyName;
use twinwell_bench::{
    Arena, ArenaDrawer, ArenaSettings, Benchmark, Candidate, Conditions, DrawContext, Error, Plan, Scene, Step,
};

const SLOWDOWN: f64 = 1.25;
const STRATEGIES: [StrategyName; 3] = [StrategyName::Cubes, StrategyName::Faces, StrategyName::Ray];
const CUBES: u64 = 5000;
const SIZE: [u32; 2] = [640, 360];

struct SlowedArena {
    arena: Arena,
    gl: Gl,
    slowed: StrategyName,
}

impl Scene for SlowedArena {
    type Strategy = StrategyName;
    type Drawer = (StrategyName, ArenaDrawer);

    fn baseline() -> Candidate<StrategyName> {
        StrategyName::Cubes.into()
    }

    fn candidates() -> Vec<Candidate<StrategyName>> {
        STRATEGIES.map(Candidate::from).into()
    }

    fn name(&self) -> &str {
        self.arena.name()
    }

    fn cubes(&self) -> u64 {
        self.arena.cubes()
    }

    fn describe(&self, conditions: &mut Conditions) {
        self.arena.describe(conditions);
    }

    fn drawer(&self, context: &DrawContext, &name: &StrategyName) -> Result<Self::Drawer, Error> {
        Ok((name, self.arena.drawer(context, &name.into())?))
    }

    fn go_to(&mut self, step: Step) -> Result<(), Error> {
        self.arena.go_to(step)
    }

    fn catch_up(&mut self, (_, drawer): &mut Self::Drawer, target: &Target) -> Result<(), Error> {
        self.arena.catch_up(drawer, target)
    }

    fn draw(&self, (name, drawer): &mut Self::Drawer, target: &Target) -> Result<(), Error> {
        let start = ProcessTime::now();
        self.arena.draw(drawer, target)?;
        if *name == self.slowed {
            self.gl.finish();
            let end = start.elapsed().mul_f64(SLOWDOWN);
            while start.elapsed() < end {}
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let slowed = STRATEGIES.into_iter().find(|name| name.name() == wanted);
    let gl = Gl::headless()?;
    let mut scene = SlowedArena {
        arena: Arena::new(ArenaSettings::new(CUBES))?,
        gl: gl.clone(),
        slowed: slowed.ok_or("name the strategy to slow down: cubes, faces or ray")?,
    };
    let mut plan = Plan::default();
    plan.size = SIZE;
    let mut benchmark = Benchmark::new(&gl, plan)?;
    benchmark.measure(&mut scene, &SlowedArena::candidates())?;
    println!("{}", serde_json::to_string(&benchmark.finish())?);
    Ok(())
}
