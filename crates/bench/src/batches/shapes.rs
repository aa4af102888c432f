//! The 64 meshes of the scene `meshes`: eight outlines, each turned as on a lathe with 3 to 10 flat sides.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use twinwell_gl::glam::{Vec3, vec3};
use twinwell_render::{Error, Mesh};

const SIDES: RangeInclusive<u32> = 3..=10;
/// Each is a list of `[radius, height]`, from the bottom of the axis to its top.
const OUTLINES: [&[[f32; 2]]; 8] = [
    // A pyramid, a double pyramid, a prism and a tub.
    &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.8]],
    &[[0.0, 0.0], [1.0, 1.1], [0.0, 2.2]],
    &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.6], [0.0, 1.6]],
    &[[0.0, 0.0], [0.6, 0.0], [1.0, 1.0], [0.0, 1.0]],
    // A gem, a crystal, an hourglass and a mushroom.
    &[[0.0, 0.0], [1.0, 1.0], [0.6, 1.4], [0.0, 1.4]],
    &[[0.0, 0.0], [0.6, 0.6], [0.6, 1.8], [0.0, 2.4]],
    &[[0.0, 0.0], [1.0, 0.0], [0.3, 1.0], [1.0, 2.0], [0.0, 2.0]],
    &[[0.0, 0.0], [0.35, 0.0], [0.35, 0.9], [1.0, 0.9], [0.0, 1.7]],
];

pub(super) fn all() -> Result<Vec<Mesh>, Error> {
    let mut meshes = Vec::new();
    for outline in OUTLINES {
        for sides in SIDES {
            meshes.push(turned(outline, sides)?);
        }
    }
    Ok(meshes)
}

fn turned(outline: &[[f32; 2]], sides: u32) -> Result<Mesh, Error> {
    let point = |[radius, height]: [f32; 2], side: u32| {
        let (x, z) = (TAU * (side % sides) as f32 / sides as f32).sin_cos();
        vec3(radius * x, height, radius * z)
    };
    let mut positions = Vec::new();
    let mut normals = Vec::new();
    let mut indices = Vec::new();
    for &[lower, upper] in outline.array_windows() {
        for side in 0..sides {
            let mut face: Vec<Vec3> = vec![
                point(lower, side),
                point(lower, side + 1),
                point(upper, side + 1),
                point(upper, side),
            ];
            // On the axis, two corners are one.
            face.dedup();
            let first = positions.len() as u32;
            for last in 2..face.len() as u32 {
                indices.extend([first, first + last - 1, first + last]);
            }
            normals.extend(vec![(face[1] - face[0]).cross(face[2] - face[0]); face.len()]);
            positions.extend(face);
        }
    }
    Mesh::new(positions, normals, Vec::new(), indices)?.fitted()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_64_different_shapes_that_face_outward() {
        let meshes = all().unwrap();
        assert_eq!(meshes.len(), 64);
        for (index, mesh) in meshes.iter().enumerate() {
            assert!(!meshes[..index].contains(mesh));
            let mut volume = 0.0;
            for triangle in mesh.indices().as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|corner| mesh.positions()[corner as usize]);
                volume += a.dot(b.cross(c)) / 6.0;
            }
            assert!(volume > 0.02, "{index}: {volume}");
        }
        let triangles = meshes.iter().map(|mesh| mesh.indices().len() / 3);
        assert_eq!((triangles.clone().min(), triangles.max()), (Some(6), Some(60)));
    }
}
