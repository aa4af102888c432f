//! `ray`: one instanced box for each well, and no triangles for its cubes at all.
//!
//! Every well's cells lie side by side in one 3D texture. The fragment shader follows each pixel's ray through them
//! to the first cube, so the cost follows the pixels covered and hardly the number of cubes.

use bytemuck::{Pod, Zeroable};
use glam::{UVec3, Vec3, uvec3};

use super::Strategy;
use crate::gl::{Attribute, Buffer, Error, Program, Texture, VertexArray};
use crate::render::cube_mesh::CubeMesh;
use crate::render::shading::FREE_UNIT;
use crate::render::{Paint, Pass, Shading, Stack};

/// The tightest box round a well's cubes.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Bounds {
    low: Vec3,
    size: Vec3,
    /// The texel of the cell at `low`.
    texel: Vec3,
}

pub(super) struct Ray {
    program: Program,
    cells: Texture,
    /// Wells in one row of the texture.
    columns: u32,
    /// Each well's box, from the well's own origin.
    wells: Vec<Bounds>,
    boxes: Buffer,
    vertex_array: VertexArray,
}

impl Ray {
    pub fn new(shading: &Shading, wells: usize, size: UVec3) -> Result<Self, Error> {
        let gl = &shading.gl;
        let columns = (wells as f64).sqrt().ceil().max(1.0) as u32;
        let rows = (wells as u32).div_ceil(columns).max(1);
        let boxes = Buffer::streaming(gl, "well boxes")?;
        Ok(Self {
            program: shading.program("ray.vert", "ray.frag")?,
            cells: Texture::volume(gl, "well cells", size * uvec3(columns, 1, rows))?,
            columns,
            wells: vec![Bounds::default(); wells],
            vertex_array: CubeMesh::with_8_vertices(gl)?
                .vertex_array()?
                .per_instance(&boxes, &[Attribute::Floats(3); 3]),
            boxes,
        })
    }
}

impl Strategy for Ray {
    fn rebuild(&mut self, well: usize, stack: &Stack) {
        let size = stack.size().with_y(stack.layers().len() as u32);
        let (mut low, mut high) = (size, UVec3::ZERO);
        let mut texels: Vec<Paint> = Vec::with_capacity(stack.cells().len());
        for z in 0..size.z {
            for (y, layer) in (0..).zip(stack.layers()) {
                let row = &layer[(z * size.x) as usize..][..size.x as usize];
                texels.extend(row);
                let filled = |paint: &Paint| !paint.is_empty();
                if let (Some(first), Some(last)) = (row.iter().position(filled), row.iter().rposition(filled)) {
                    (low, high) = (low.min(uvec3(first as u32, y, z)), high.max(uvec3(last as u32, y, z) + 1));
                }
            }
        }
        let corner = stack.size() * uvec3(well as u32 % self.columns, 0, well as u32 / self.columns);
        self.cells.write_block(corner, size, bytemuck::cast_slice(&texels));
        self.wells[well] =
            Bounds { low: low.as_vec3(), size: high.saturating_sub(low).as_vec3(), texel: (corner + low).as_vec3() };
    }

    fn draw(&mut self, pass: Pass, stacks: &[Stack], wells: &[usize]) {
        let placed =
            wells.iter().map(|&well| Bounds { low: stacks[well].origin + self.wells[well].low, ..self.wells[well] });
        self.boxes.upload(&placed.collect::<Vec<_>>());
        pass.bind(&self.program).set("u_cells", self.cells.bind(FREE_UNIT));
        self.vertex_array.draw();
    }
}
