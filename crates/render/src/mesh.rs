//! A mesh of triangles, in main memory.

use std::f32::consts::{PI, TAU};

use glam::{DVec3, Vec2, Vec3, vec2, vec3};

use crate::Error;
use crate::cube_mesh::{quad_indices, textured_vertices};

/// Triangles, with a normal and texture coordinates at each vertex. Every index is known to have its vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Vec<u32>,
}

impl Mesh {
    /// Checks a mesh of your own.
    ///
    /// Each three indices are a triangle, counter-clockwise as seen from outside. There is one normal for each
    /// position, of any length but 0. `uvs` is empty, or has one for each position, from (0, 0) at a tile's bottom left
    /// to (1, 1) at its top right.
    pub fn new(
        positions: Vec<Vec3>,
        mut normals: Vec<Vec3>,
        mut uvs: Vec<Vec2>,
        indices: Vec<u32>,
    ) -> Result<Self, Error> {
        let refuse = |reason: String| Err(Error::Mesh(reason));
        let count = positions.len();
        if uvs.is_empty() {
            uvs = vec![Vec2::splat(0.5); count];
        }
        if normals.len() != count {
            return refuse(format!("it has {count} positions and {} normals", normals.len()));
        }
        if uvs.len() != count {
            return refuse(format!("it has {count} positions and {} uvs", uvs.len()));
        }
        if !indices.len().is_multiple_of(3) {
            return refuse(format!(
                "its {} indices are not a whole number of triangles",
                indices.len()
            ));
        }
        if let Some(index) = indices.iter().find(|&&index| index as usize >= count) {
            return refuse(format!("it has the index {index}, but only {count} vertices"));
        }
        for (vertex, normal) in normals.iter_mut().enumerate() {
            if !positions[vertex].is_finite() || !uvs[vertex].is_finite() {
                return refuse(format!("vertex {vertex} has a coordinate that is not finite"));
            }
            match normal.try_normalize() {
                Some(unit) => *normal = unit,
                None => return refuse(format!("the normal of vertex {vertex} has no direction")),
            }
        }
        Ok(Self {
            positions,
            normals,
            uvs,
            indices,
        })
    }

    /// A cube of side 1 about the origin, with a whole tile on each face.
    pub fn cube() -> Self {
        let mut mesh = Self {
            indices: quad_indices(6),
            ..Self::empty()
        };
        for (corner, normal, uv) in textured_vertices() {
            mesh.add_vertex(corner - 0.5, normal, uv + 0.5);
        }
        mesh
    }

    /// A sphere of diameter 1 about the origin, with this many bands from pole to pole and twice as many round.
    /// A number outside 2 to 256 counts as the nearer of those.
    pub fn sphere(bands: u32) -> Self {
        let bands = bands.clamp(2, 256);
        let slices = 2 * bands;
        let mut mesh = Self::empty();
        for row in 0..=bands {
            for column in 0..=slices {
                let uv = vec2(column as f32 / slices as f32, row as f32 / bands as f32);
                let (ring_radius, depth_below_centre) = (PI * uv.y).sin_cos();
                let (x, z) = (TAU * uv.x).sin_cos();
                let normal = vec3(x * ring_radius, -depth_below_centre, z * ring_radius);
                mesh.add_vertex(normal / 2.0, normal, uv);
            }
        }
        for row in 0..bands {
            for column in 0..slices {
                let below = row * (slices + 1) + column;
                let above = below + slices + 1;
                // At a pole, one of the quad's two triangles has no area.
                if row > 0 {
                    mesh.indices.extend([below, below + 1, above + 1]);
                }
                if row < bands - 1 {
                    mesh.indices.extend([below, above + 1, above]);
                }
            }
        }
        mesh
    }

    /// The same mesh, moved and scaled so that it is centred on the origin and just fits a sphere of diameter 1.
    /// Fails if it has no size to scale.
    pub fn fitted(mut self) -> Result<Self, Error> {
        // A vertex that no triangle uses is not seen, wherever it is.
        let corners = || {
            self.indices
                .iter()
                .map(|&index| self.positions[index as usize].as_dvec3())
        };
        let centre = (corners().fold(DVec3::MAX, DVec3::min) + corners().fold(DVec3::MIN, DVec3::max)) / 2.0;
        let radius = corners().map(|corner| corner.distance(centre)).fold(0.0, f64::max);
        if radius == 0.0 {
            return Err(Error::Mesh("all of its triangles lie at one point".into()));
        }
        for position in &mut self.positions {
            *position = ((position.as_dvec3() - centre) / (2.0 * radius))
                .clamp_length_max(0.5)
                .as_vec3();
        }
        Ok(self)
    }

    /// Where each vertex is.
    pub fn positions(&self) -> &[Vec3] {
        &self.positions
    }

    /// Each vertex's unit normal.
    pub fn normals(&self) -> &[Vec3] {
        &self.normals
    }

    /// Each vertex's texture coordinates.
    pub fn uvs(&self) -> &[Vec2] {
        &self.uvs
    }

    /// The triangles' corners, three by three.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// From the origin to the furthest vertex.
    pub(crate) fn radius(&self) -> f32 {
        self.positions
            .iter()
            .map(|position| position.length())
            .fold(0.0, f32::max)
    }

    /// For each vertex, the unit vector along the surface in which u grows.
    pub(crate) fn tangents(&self) -> Vec<Vec3> {
        let mut sums = vec![Vec3::ZERO; self.positions.len()];
        for triangle in self.indices.as_chunks().0 {
            let [a, b, c] = triangle.map(|index| index as usize);
            let edges = [b, c].map(|end| self.positions[end] - self.positions[a]);
            let uv_edges = [b, c].map(|end| self.uvs[end] - self.uvs[a]);
            // This mix of the two edges leaves v as it is. The sign makes u grow, however the tile is mirrored.
            let along_u =
                (edges[0] * uv_edges[1].y - edges[1] * uv_edges[0].y) * uv_edges[0].perp_dot(uv_edges[1]).signum();
            for vertex in [a, b, c] {
                sums[vertex] += along_u;
            }
        }
        let tangent = |(sum, normal): (&Vec3, &Vec3)| {
            sum.reject_from_normalized(*normal)
                .normalize_or(normal.any_orthonormal_vector())
        };
        sums.iter().zip(&self.normals).map(tangent).collect()
    }

    fn empty() -> Self {
        Self {
            positions: Vec::new(),
            normals: Vec::new(),
            uvs: Vec::new(),
            indices: Vec::new(),
        }
    }

    fn add_vertex(&mut self, position: Vec3, normal: Vec3, uv: Vec2) {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Positive only if the triangles are counter-clockwise from outside, and right only if they leave no gap.
    fn volume(mesh: &Mesh) -> f32 {
        let cone = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| mesh.positions[index as usize]);
            a.dot(b.cross(c)) / 6.0
        };
        mesh.indices.as_chunks().0.iter().map(cone).sum()
    }

    #[test]
    fn the_built_in_meshes_are_closed_and_face_outward() {
        assert!((volume(&Mesh::cube()) - 1.0).abs() < 1e-5);
        assert!((volume(&Mesh::sphere(64)) - PI / 6.0).abs() < 1e-3);
        // The coarsest sphere is an octahedron.
        assert!((volume(&Mesh::sphere(0)) - 1.0 / 6.0).abs() < 1e-5);
    }

    #[test]
    fn a_fitted_mesh_is_centred_in_a_sphere_of_diameter_one() {
        let mesh = |positions: Vec<Vec3>| Mesh::new(positions, vec![Vec3::Z; 4], Vec::new(), vec![0, 1, 2]).unwrap();
        let unused = Vec3::splat(1e9);
        let far_away = mesh(vec![
            vec3(10.0, 0.0, 7.0),
            vec3(16.0, 0.0, 7.0),
            vec3(16.0, 8.0, 7.0),
            unused,
        ]);
        let fitted = far_away.fitted().unwrap();
        assert_eq!(fitted.positions[..2], [vec3(-0.3, -0.4, 0.0), vec3(0.3, -0.4, 0.0)]);
        assert!(mesh(vec![Vec3::ONE; 4]).fitted().is_err());
    }

    #[test]
    fn a_tangent_points_the_way_that_u_grows() {
        let cube = Mesh::cube();
        for (vertex, tangent) in cube.tangents().into_iter().enumerate() {
            assert_eq!(cube.positions[vertex].dot(tangent) + 0.5, cube.uvs[vertex].x);
        }
    }

    #[test]
    fn lists_that_do_not_fit_together_are_refused_with_the_reason() {
        let refusal = |positions: [Vec3; 3], normals: &[Vec3], uvs: &[Vec2], indices: &[u32]| {
            Mesh::new(positions.into(), normals.into(), uvs.into(), indices.into())
                .unwrap_err()
                .to_string()
        };
        let axes = Vec3::AXES;
        let up = [Vec3::Y; 3];
        assert!(refusal(axes, &up[..2], &[], &[0, 1, 2]).ends_with("3 positions and 2 normals"));
        assert!(refusal(axes, &up, &[Vec2::ZERO], &[0, 1, 2]).ends_with("3 positions and 1 uvs"));
        assert!(refusal(axes, &up, &[], &[0, 1]).contains("not a whole number of triangles"));
        assert!(refusal(axes, &up, &[], &[0, 1, 3]).ends_with("the index 3, but only 3 vertices"));
        assert!(refusal([Vec3::NAN; 3], &up, &[], &[0, 1, 2]).contains("not finite"));
        assert!(refusal(axes, &[Vec3::ZERO; 3], &[], &[0, 1, 2]).ends_with("has no direction"));
    }
}
