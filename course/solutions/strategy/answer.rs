//! A way to draw voxel grids.

use twinwell_gl::glam::IVec3;
use twinwell_gl::{Attribute, Buffer, IndexBuffer, Program, VertexArray};
use twinwell_render::{Error, GridLayout, Material, Pass, ProgramRole, Renderer, Shader, Strategy, VoxelGrid};

const VERTEX: &str = r#"
#include "cube_out.glsl"

// For each vertex: its corner of a square, from (0, 0) to (1, 1).
layout(location = 0) in vec2 a_corner;
// For each face.
layout(location = 1) in vec4 a_cell;
layout(location = 2) in vec4 a_normal;
layout(location = 3) in vec4 a_material;

uniform vec3 u_origin;

void main() {
    vec3 axis = abs(a_normal.xyz);
    bool is_positive = dot(a_normal.xyz, axis) > 0.0;
    // Mirroring the square keeps it counter-clockwise on the negative side.
    vec2 corner = is_positive ? a_corner : a_corner.yx;
    vec3 point = max(a_normal.xyz, 0.0) + corner.x * axis.zxy + corner.y * axis.yzx;
    emit(u_origin + a_cell.xyz, point, a_normal.xyz, a_material);
}
"#;

const NORMALS: [IVec3; 6] = [IVec3::X, IVec3::NEG_X, IVec3::Y, IVec3::NEG_Y, IVec3::Z, IVec3::NEG_Z];

/// One instance.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Face {
    cell: [i8; 4],
    normal: [i8; 4],
    material: Material,
}

impl Face {
    fn new(cell: IVec3, normal: IVec3, material: Material) -> Self {
        let bytes = |vector: IVec3| vector.as_i8vec3().extend(0).to_array();
        Self {
            cell: bytes(cell),
            normal: bytes(normal),
            material,
        }
    }
}

/// The faces that touch air.
fn faces_of(grid: &VoxelGrid) -> Vec<Face> {
    let mut faces = Vec::new();
    for voxel in grid.voxels() {
        let cell = IVec3::from(voxel.cell.map(i32::from));
        for normal in NORMALS {
            if !has_cube(grid, cell + normal) {
                faces.push(Face::new(cell, normal, voxel.material));
            }
        }
    }
    faces
}

fn has_cube(grid: &VoxelGrid, cell: IVec3) -> bool {
    let size = grid.size().as_ivec3();
    if cell.min_element() < 0 || cell.cmpge(size).any() {
        return false;
    }
    let index = (cell.y * size.z + cell.z) * size.x + cell.x;
    grid.cells()
        .get(index as usize)
        .is_some_and(|material| !material.is_empty())
}

/// Instanced faces.
pub struct Answer {
    program: Program,
    /// For each grid: its faces in the driver's memory, and the vertex array that reads them.
    grids: Vec<(Buffer, VertexArray)>,
}

impl Strategy for Answer {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let gl = renderer.gl();
        let square = Buffer::filled(gl, "square", &[[0.0_f32, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])?;
        let indices = IndexBuffer::new(gl, "square's indices", &[0, 1, 2, 0, 2, 3])?;
        let mut grids = Vec::new();
        for index in 0..layout.count {
            let faces = Buffer::new(gl, &layout.label(index))?;
            let vertex_array = VertexArray::new(gl)?
                .per_vertex(&square, &[Attribute::Floats(2)])?
                .per_instance(
                    &faces,
                    &[Attribute::Bytes(4), Attribute::Bytes(4), Attribute::Unorm8(4)],
                )?
                .indexed(&indices);
            grids.push((faces, vertex_array));
        }
        let vertex = Shader::Inline {
            name: "answer.vert",
            text: VERTEX,
        };
        let program = renderer.program(ProgramRole::Surface, vertex, "cube.frag")?;
        Ok(Self { program, grids })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let (faces, _) = &self.grids[index];
        faces.upload(&faces_of(grid));
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        for &index in order {
            let (_, vertex_array) = &self.grids[index];
            self.program.set("u_origin", grids[index].origin)?;
            vertex_array.draw(&self.program)?;
        }
        Ok(())
    }
}
