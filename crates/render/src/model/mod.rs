//! Reading a mesh from a model file.

mod gltf;
mod obj;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use glam::{Vec2, Vec3};

use crate::{Error, Mesh};

/// The most bytes in a model, with its buffer files.
const MOST_BYTES: u64 = 256 << 20;
const MOST_TRIANGLES: usize = 2_000_000;
const MOST_VERTICES: usize = 3 * MOST_TRIANGLES;

impl Mesh {
    /// Reads all of the triangles in an `.obj`, `.gltf` or `.glb` file as one mesh. It needs the feature `models`.
    ///
    /// Materials, textures, animations, points and lines are passed over. Missing normals are made smooth. A polygon is
    /// cut into a fan of triangles, which is right only if it is convex. Of a glTF file it takes the default scene,
    /// with each part placed by its node. It refuses compressed, quantised and sparse geometry.
    ///
    /// A model has at most 256 MiB with its buffer files, 2,000,000 triangles and 6,000,000 vertices.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        load(path).map_err(|reason| Error::Model {
            path: path.into(),
            // It may quote the file, and must not steer a terminal.
            reason: reason.replace(char::is_control, " "),
        })
    }
}

fn load(path: &Path) -> Result<Mesh, String> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let geometry = match extension.to_str() {
        Some("obj") => obj::read(&text(&read_file(path, MOST_BYTES)?))?,
        Some("gltf" | "glb") => gltf::read(&read_file(path, MOST_BYTES)?, path.parent().unwrap_or(path))?,
        _ => return Err("its name must end in .obj, .gltf or .glb".into()),
    };
    if geometry.indices.is_empty() {
        return Err("it has no triangles".into());
    }
    Mesh::new(geometry.positions, geometry.normals, geometry.uvs, geometry.indices).map_err(|error| match error {
        Error::Mesh(reason) => reason,
        other => other.to_string(),
    })
}

fn read_file(path: &Path, bytes_left: u64) -> Result<Vec<u8>, String> {
    let metadata = path.metadata().map_err(|error| error.to_string())?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err("it is not a file".into());
    }
    if metadata.len() > bytes_left {
        return Err(format!("the model is larger than {} MiB", MOST_BYTES >> 20));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(bytes_left).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// A byte that is not UTF-8 can only be in a name or a comment, so it is no error.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lists of a [`Mesh`], not yet checked.
#[derive(Default)]
struct Geometry {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Vec<u32>,
}

impl Geometry {
    /// Adds a part, whose normals and uvs may be missing.
    fn add(&mut self, mut part: Geometry) -> Result<(), String> {
        let count = part.positions.len();
        check_size(
            self.positions.len() + count,
            (self.indices.len() + part.indices.len()) / 3,
        )?;
        if let Some(index) = part.indices.iter().find(|&&index| index as usize >= count) {
            return Err(format!("a part has the index {index}, but only {count} vertices"));
        }
        if part.uvs.len() != count {
            part.uvs = vec![Vec2::splat(0.5); count];
        }
        if part.normals.len() != count {
            part.normals = vec![Vec3::ZERO; count];
        }
        let smooth_normals = part.smooth_normals();
        for (normal, smooth) in part.normals.iter().zip(smooth_normals) {
            self.normals.push(normal.normalize_or(smooth.normalize_or(Vec3::Y)));
        }
        let first_vertex = self.positions.len() as u32;
        self.indices
            .extend(part.indices.iter().map(|index| first_vertex + index));
        self.positions.extend(part.positions);
        self.uvs.extend(part.uvs);
        Ok(())
    }

    /// For each vertex, the sum of its triangles' normals, in which a larger triangle counts for more.
    fn smooth_normals(&self) -> Vec<Vec3> {
        let mut sums = vec![Vec3::ZERO; self.positions.len()];
        for triangle in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.positions[index as usize]);
            for &index in triangle {
                sums[index as usize] += (b - a).cross(c - a);
            }
        }
        sums
    }
}

fn check_size(vertices: usize, triangles: usize) -> Result<(), String> {
    if triangles > MOST_TRIANGLES {
        return Err(format!("it has more than {MOST_TRIANGLES} triangles; simplify it"));
    }
    if vertices > MOST_VERTICES {
        return Err(format!("it has more than {MOST_VERTICES} vertices; simplify it"));
    }
    Ok(())
}
