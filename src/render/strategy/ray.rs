//! `ray`: one instanced box for each well, and no triangles for its cubes at all.
//!
//! Every well's cells lie side by side in one 3D texture. The fragment shader follows each pixel's ray through them
//! to the first cube, so the cost follows the pixels covered and hardly the number of cubes.

use bytemuck::{Pod, Zeroable};
use glam::{DMat3, DVec3, UVec2, UVec3, Vec3, Vec3Swizzles, uvec3};

use super::Strategy;
use super::layer_bits::{LayerBits, each_bit};
use crate::gl::{Attribute, Buffer, Error, Program, Texture, VertexArray};
use crate::render::cube_mesh::CubeMesh;
use crate::render::shading::FREE_UNIT;
use crate::render::{Camera, Pass, Shading, VoxelGrid};

/// The tightest box round a well's cubes.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Aabb {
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
    wells: Vec<Aabb>,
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
            cells: Texture::volume(gl, "well cells", (size * uvec3(columns, 1, rows)).xzy())?,
            columns,
            wells: vec![Aabb::default(); wells],
            vertex_array: CubeMesh::with_8_vertices(gl)?
                .vertex_array()?
                .per_instance(&boxes, &[Attribute::Floats(3); 3]),
            boxes,
        })
    }
}

impl Strategy for Ray {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        let (grid, solid) = (LayerBits::new(stack.size()), LayerBits::solid(stack));
        let mut texels: Vec<u32> = stack
            .cells()
            .iter()
            .map(|&paint| u32::from_le_bytes(bytemuck::cast(paint)))
            .collect();
        mark_clearances(&mut texels, grid, &solid);
        // A stack's cells run x, z, y, and so do the texture's axes.
        let corner = stack.size() * uvec3(well as u32 % self.columns, 0, well as u32 / self.columns);
        self.cells
            .write_block(corner.xzy(), stack.size().with_y(solid.len() as u32).xzy(), &texels);

        let cells = each_bit(solid.iter().fold(0, |all, layer| all | layer))
            .map(|bit| uvec3(bit % grid.width, 0, bit / grid.width));
        let (low, high) = cells.fold((stack.size(), UVec3::ZERO), |(low, high), cell| {
            (low.min(cell), high.max(cell + 1))
        });
        let size = high.saturating_sub(low).with_y(solid.len() as u32);
        self.wells[well] = Aabb {
            low: low.as_vec3(),
            size: size.as_vec3(),
            texel: (corner + low).as_vec3(),
        };
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let placed = wells.iter().map(|&well| Aabb {
            low: stacks[well].origin + self.wells[well].low,
            ..self.wells[well]
        });
        self.boxes.upload(&placed.collect::<Vec<_>>());
        let [ray, per_x, per_y] = pixel_rays(pass.camera);
        let program = pass.bind(&self.program).set("u_cells", self.cells.bind(FREE_UNIT));
        program
            .set("u_ray", ray)
            .set("u_ray_per_x", per_x)
            .set("u_ray_per_y", per_y);
        self.vertex_array.draw();
    }
}

/// The direction of the ray through pixel (0, 0) of the target, and its change for each pixel right and up.
fn pixel_rays(camera: &Camera) -> [Vec3; 3] {
    // A direction goes to clip space by the matrix's x, y and w rows, without their last column.
    let row = |index| camera.clip_from_world.row(index).truncate().as_dvec3();
    let direction_from_ndc = DMat3::from_cols(row(0), row(1), row(3)).transpose().inverse();
    let ndc_per_pixel = 2.0 / UVec2::from(camera.viewport.size).as_dvec2();
    let first = -1.0 - UVec2::from(camera.viewport.corner).as_dvec2() * ndc_per_pixel;
    [
        first.extend(1.0),
        DVec3::X * ndc_per_pixel.x,
        DVec3::Y * ndc_per_pixel.y,
    ]
    .map(|ndc| (direction_from_ndc * ndc).as_vec3())
}

/// Lets rays skip empty space. For each of the eight diagonal directions, an empty cell's texel gets three bits:
/// the side, less one, of the largest empty cube that starts at that cell and lies that way.
fn mark_clearances(texels: &mut [u32], grid: LayerBits, solid: &[u128]) {
    let area = (grid.width * grid.depth) as usize;
    let (mut clear, mut narrowed) = (Vec::new(), Vec::new());
    for octant in 0..8 {
        clear.clear();
        clear.extend(solid.iter().map(|layer| !layer & grid.whole));
        for _ in 0..7 {
            // A cube one larger is empty if the cubes at its eight corners are. That is one step along each axis.
            for axis in 0..3 {
                narrowed.clear();
                narrowed.extend(
                    (0..clear.len()).map(|y| clear[y] & grid.beside(&clear, y, 2 * axis + (octant >> axis & 1))),
                );
                std::mem::swap(&mut clear, &mut narrowed);
            }
            if clear.iter().all(|&layer| layer == 0) {
                break;
            }
            for (y, &layer) in clear.iter().enumerate() {
                each_bit(layer).for_each(|bit| texels[y * area + bit as usize] += 1 << (3 * octant));
            }
        }
    }
}
