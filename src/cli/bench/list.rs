//! `twinwell bench --list`

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;
use twinwell_bench::{DrawContext, Error, Listing, Scene};
use twinwell_gl::Gl;

use super::flags::SceneName;
use super::{Args, SceneVisitor};
use crate::cli::{say, say_json};

/// Each scene is made this small, to try its strategies.
const CUBES: u64 = 64;

struct Lister {
    context: DrawContext,
    scenes: Vec<Listing>,
}

impl SceneVisitor for Lister {
    fn visit<S: Scene>(&mut self, _: &[u64], make: impl Fn(u64) -> Result<S, Error>) -> Result<()> {
        self.scenes.push(Listing::of(&self.context, &mut make(CUBES)?)?);
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let gl = Gl::headless()?;
    let plan = args.plan()?;
    let mut context = DrawContext::new(&gl);
    context.shaders = plan.shaders;
    context.has_fragments = plan.has_fragments;
    let mut lister = Lister {
        context,
        scenes: Vec::new(),
    };
    let mut names = SceneName::value_variants().to_vec();
    names.retain(|&name| args.scene.is_none_or(|wanted| wanted == name));
    for name in &names {
        name.visit(args, &mut lister)?;
    }

    let driver = gl.driver();
    if args.output.json {
        return say_json(
            &json!({ "renderer": driver.renderer, "gl_version": driver.version, "scenes": lister.scenes }),
        );
    }
    say(format_args!("{}, OpenGL {}", driver.renderer, driver.version))?;
    for (name, scene) in names.iter().zip(&lister.scenes) {
        let about = name.to_possible_value().and_then(|value| value.get_help().cloned());
        say(format_args!("\n{}: {}", scene.name, about.unwrap_or_default()))?;
        say(format_args!("  baseline    {}", scene.baseline))?;
        say(format_args!("  strategies  {}", scene.strategies.join(", ")))?;
        for ruled_out in &scene.ruled_out {
            say(format_args!(
                "  ruled out   {}: {}",
                ruled_out.strategy, ruled_out.reason
            ))?;
        }
    }
    Ok(())
}
