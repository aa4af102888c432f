//! The scenes `swarm`, `flythrough` and `meshes`, which share their flags.

use std::path::Path;

use anyhow::{Context, Result};
use twinwell_bench::{BatchSettings, Error, Scene};
use twinwell_render::Mesh;

use super::{Args, SceneVisitor};

const CUBE_TRIANGLES: u64 = 12;
/// Results have room for so much of a file's name.
const LONGEST_MESH_NAME: usize = 40;

/// `usual_sizes` are for the scene's own meshes. A larger mesh gets fewer instances, and about as many triangles.
pub fn visit<S: Scene>(
    args: &Args,
    visitor: &mut impl SceneVisitor,
    usual_sizes: &[u64],
    make: fn(&BatchSettings) -> Result<S, Error>,
) -> Result<()> {
    let mut settings = BatchSettings::new(1);
    settings.seed = args.seed;
    if let Some(path) = &args.mesh {
        settings = settings
            .with_mesh(&mesh_name(path), Mesh::load(path)?)
            .with_context(|| format!("cannot draw the model {path:?}"))?;
    }
    let triangles = settings.triangles_per_object().unwrap_or(0).max(CUBE_TRIANGLES);
    let scaled = |size: &u64| (size * CUBE_TRIANGLES).div_ceil(triangles);
    let usual_sizes: Vec<u64> = usual_sizes.iter().map(scaled).collect();
    let sized = |cubes| {
        let mut sized = settings.clone();
        sized.cubes = cubes;
        sized
    };

    // A budget's search finds the limits by itself.
    if !args.list && args.budget_ms.is_none() {
        let techniques = args.candidates::<S>()?.len();
        for cubes in args.sizes(&usual_sizes) {
            sized(cubes).check_fits(techniques)?;
        }
    }
    visitor.visit(&usual_sizes, |cubes| make(&sized(cubes)))
}

fn mesh_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let printable = name.chars().filter(|character| !character.is_control());
    printable.take(LONGEST_MESH_NAME).collect()
}
