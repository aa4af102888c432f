//! The studio's meshes, in the driver's memory.

use std::f32::consts::TAU;

use anyhow::Result;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, vec2, vec3};
use twinwell_gl::Attribute::Floats;
use twinwell_gl::{Buffer, Gl, IndexBuffer, VertexArray};
use twinwell_render::Mesh;

const FLOOR_HEIGHT: f32 = -0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Triangle,
    Square,
    Floor,
    Plain,
    Cube,
    Sphere,
    CoarseSphere,
    Model,
    /// A cube that is drawn once for each member of the crowd.
    Crowd,
}

// ANCHOR: vertex
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    colour: Vec3,
}
// ANCHOR_END: vertex

impl Shape {
    pub fn upload(self, gl: &Gl, model: &Mesh) -> Result<VertexArray> {
        let mesh = match self {
            Self::Triangle => triangle()?,
            Self::Square => quad(Vec3::ZERO, Vec3::X, Vec3::Y, 1.0)?,
            Self::Floor => quad(FLOOR_HEIGHT * Vec3::Y, 4.0 * Vec3::X, -4.0 * Vec3::Z, 4.0)?,
            Self::Plain => quad(FLOOR_HEIGHT * Vec3::Y, 40.0 * Vec3::X, -40.0 * Vec3::Z, 40.0)?,
            Self::Cube | Self::Crowd => Mesh::cube(),
            Self::Sphere => Mesh::sphere(24),
            Self::CoarseSphere => Mesh::sphere(8),
            Self::Model => model.clone(),
        };
        let mut vertices = Vec::new();
        for (index, &position) in mesh.positions().iter().enumerate() {
            let colour = match self {
                Self::Triangle => Vec3::AXES[index],
                Self::Floor | Self::Plain => Vec3::splat(0.15),
                _ => (position + 0.5).clamp(Vec3::ZERO, Vec3::ONE),
            };
            vertices.push(Vertex {
                position,
                normal: mesh.normals()[index],
                uv: mesh.uvs()[index],
                colour,
            });
        }
        // ANCHOR: upload
        let vertices = Buffer::filled(gl, "vertices", &vertices)?;
        let indices = IndexBuffer::new(gl, "indices", mesh.indices())?;
        let attributes = [Floats(3), Floats(3), Floats(2), Floats(3)];
        Ok(VertexArray::new(gl)?
            .per_vertex(&vertices, &attributes)?
            .indexed(&indices))
        // ANCHOR_END: upload
    }
}

fn triangle() -> Result<Mesh> {
    // ANCHOR: triangle
    let corners = vec![vec3(-0.5, -0.5, 0.0), vec3(0.5, -0.5, 0.0), vec3(0.0, 0.5, 0.0)];
    // ANCHOR_END: triangle
    let uvs = vec![Vec2::ZERO, Vec2::X, vec2(0.5, 1.0)];
    Ok(Mesh::new(corners, vec![Vec3::Z; 3], uvs, vec![0, 1, 2])?)
}

// ANCHOR: quad
/// `right` and `up` reach from its centre to its edges. The texture fits this many times along each.
fn quad(centre: Vec3, right: Vec3, up: Vec3, repeats: f32) -> Result<Mesh> {
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    let positions = corners.map(|at| centre + right * (2.0 * at.x - 1.0) + up * (2.0 * at.y - 1.0));
    let uvs = corners.map(|at| at * repeats);
    let indices = vec![0, 1, 2, 0, 2, 3];
    Ok(Mesh::new(
        positions.into(),
        vec![right.cross(up); 4],
        uvs.into(),
        indices,
    )?)
}
// ANCHOR_END: quad

/// The usual model: a tube along a trefoil knot. It hides parts of itself from every side, and shades itself.
pub fn knot() -> Result<Mesh> {
    const RINGS: u32 = 96;
    const SIDES: u32 = 12;
    let curve = |angle: f32| {
        let double = 2.0 * angle;
        vec3(
            angle.sin() + 2.0 * double.sin(),
            2.0 * double.cos() - angle.cos(),
            -(3.0 * angle).sin(),
        )
    };
    let mut positions = Vec::new();
    let mut normals = Vec::new();
    let mut uvs = Vec::new();
    let mut indices = Vec::new();
    for ring in 0..=RINGS {
        let along = ring as f32 / RINGS as f32;
        let centre = curve(TAU * along);
        let forward = (curve(TAU * along + 0.01) - curve(TAU * along - 0.01)).normalize();
        let side = forward.cross(Vec3::Z).normalize();
        for corner in 0..=SIDES {
            let round = corner as f32 / SIDES as f32;
            let normal = side * (TAU * round).cos() + side.cross(forward) * (TAU * round).sin();
            let here = positions.len() as u32;
            let ahead = here + SIDES + 1;
            if ring < RINGS && corner < SIDES {
                indices.extend([here, ahead, ahead + 1, here, ahead + 1, here + 1]);
            }
            positions.push(centre + 0.55 * normal);
            normals.push(normal);
            uvs.push(vec2(8.0 * along, round));
        }
    }
    Ok(Mesh::new(positions, normals, uvs, indices)?.fitted()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_knots_triangles_run_counter_clockwise_from_outside() {
        let knot = knot().unwrap();
        for triangle in knot.indices().chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|corner| knot.positions()[triangle[corner] as usize]);
            assert!((b - a).cross(c - a).dot(knot.normals()[triangle[0] as usize]) > 0.0);
        }
    }
}
