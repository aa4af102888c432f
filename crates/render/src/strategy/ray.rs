//! `ray`: one instanced box for each grid, and no triangles for its cubes at all.
//!
//! Every grid's cells lie side by side in one 3D texture. The fragment shader follows each pixel's ray through them
//! to the first cube, so the cost follows the pixels covered and hardly the number of cubes.

use std::cell::OnceCell;

use bytemuck::{Pod, Zeroable};
use glam::{DMat3, DVec3, UVec2, UVec3, Vec3, Vec3Swizzles, uvec3};
use twinwell_gl::{Attribute, Buffer, Program, Texture, VertexArray};

use super::layer_bits::{LayerBits, each_bit, solid_layers};
use crate::renderer::built_once;
use crate::{
    Camera, CubeMesh, Error, GridLayout, Material, Pass, ProgramRole, Renderer, Strategy, StrategyName, VoxelGrid,
};

/// The tightest box round a grid's cubes.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct TightBox {
    low: Vec3,
    size: Vec3,
    /// The texel of the cell at `low`.
    texel: Vec3,
}

pub(super) struct Ray {
    program: Program,
    /// For parallel rays, which a directional light's shadow map has.
    orthographic_program: OnceCell<Program>,
    cells: Texture,
    /// The room that each grid has in the texture.
    slot_size: UVec3,
    /// Grids in one row of the texture.
    columns: u32,
    /// Each grid's box, from the grid's own origin.
    boxes: Vec<TightBox>,
    placed_boxes: Buffer,
    vertex_array: VertexArray,
}

impl Strategy for Ray {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let gl = renderer.gl();
        let columns = (layout.count as f64).sqrt().ceil().max(1.0) as u32;
        let rows = (layout.count as u32).div_ceil(columns).max(1);
        let placed_boxes = Buffer::streaming(gl, "grid boxes")?;
        let cube = CubeMesh::with_8_vertices(gl)?;
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "ray.vert", "ray.frag")?,
            orthographic_program: OnceCell::new(),
            // A grid's cells run x, z, y, and so do the texture's axes.
            cells: Texture::volume(gl, "grid cells", (layout.largest * uvec3(columns, 1, rows)).xzy())?,
            slot_size: layout.largest,
            columns,
            boxes: vec![TightBox::default(); layout.count],
            vertex_array: cube
                .vertex_array()?
                .per_instance(&placed_boxes, &[Attribute::Floats(3); 3])?,
            placed_boxes,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let bits = LayerBits::new(grid, StrategyName::Ray)?;
        let solid = solid_layers(grid);
        let height = solid.len() as u32;
        let mut texels: Vec<u32> = grid.cells().iter().copied().map(texel).collect();
        mark_clearances(&mut texels, bits, &solid);
        let slot = self.slot_size * uvec3(index as u32 % self.columns, 0, index as u32 / self.columns);
        self.cells
            .write_block(slot.xzy(), grid.size().with_y(height).xzy(), &texels)?;

        let footprint = solid.iter().fold(0, |all, layer| all | layer);
        let mut low = grid.size();
        let mut high = UVec3::ZERO;
        for bit in each_bit(footprint) {
            let cell = uvec3(bit % bits.width, 0, bit / bits.width);
            low = low.min(cell);
            high = high.max(cell + 1);
        }
        let size = high.saturating_sub(low).with_y(height);
        self.boxes[index] = TightBox {
            low: low.as_vec3(),
            size: size.as_vec3(),
            texel: (slot + low).as_vec3(),
        };
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        let place = |&index: &usize| TightBox {
            low: grids[index].origin + self.boxes[index].low,
            ..self.boxes[index]
        };
        let placed: Vec<TightBox> = order.iter().map(place).collect();
        self.placed_boxes.upload(&placed);

        let camera = pass.camera();
        let (program, [ray, per_x, per_y]) = if camera.is_orthographic() {
            let program = built_once(&self.orthographic_program, || orthographic_program(pass.renderer()))?;
            program.set(
                "u_forward",
                camera
                    .clip_from_world()
                    .inverse()
                    .transform_vector3(Vec3::Z)
                    .normalize(),
            )?;
            (program, pixel_starts(camera))
        } else {
            (&self.program, pixel_directions(camera))
        };
        pass.bind(program)?;
        program
            .set("u_cells", self.cells.bind(Pass::FREE_UNIT))?
            .set("u_ray", ray)?
            .set("u_ray_per_x", per_x)?
            .set("u_ray_per_y", per_y)?;
        Ok(self.vertex_array.draw(program)?)
    }
}

fn orthographic_program(renderer: &Renderer) -> Result<Program, Error> {
    let shaders = ["ray.vert".into(), "ray.frag".into()];
    Ok(renderer
        .preprocessor
        .program(renderer.gl(), ProgramRole::Surface, shaders, "#define ORTHOGRAPHIC\n")?)
}

/// A cube's word is its material. An empty cell's starts as 0.
fn texel(material: Material) -> u32 {
    if material.is_empty() {
        0
    } else {
        u32::from_le_bytes(bytemuck::cast(material))
    }
}

/// Pixel (0, 0) of the target in normalised device coordinates, with 1 as its third part, and then the change for each
/// pixel right and up.
fn pixel_steps(camera: &Camera) -> [DVec3; 3] {
    let ndc_per_pixel = 2.0 / UVec2::from(camera.viewport().size).as_dvec2();
    let first = -1.0 - UVec2::from(camera.viewport().corner).as_dvec2() * ndc_per_pixel;
    [
        first.extend(1.0),
        DVec3::X * ndc_per_pixel.x,
        DVec3::Y * ndc_per_pixel.y,
    ]
}

/// In perspective: the direction of the ray through pixel (0, 0), and its change for each pixel right and up.
fn pixel_directions(camera: &Camera) -> [Vec3; 3] {
    // A direction goes to clip space by the matrix's x, y and w rows, without their last column.
    let row = |index| camera.clip_from_world().row(index).truncate().as_dvec3();
    let direction_from_ndc = DMat3::from_cols(row(0), row(1), row(3)).transpose().inverse();
    pixel_steps(camera).map(|ndc| (direction_from_ndc * ndc).as_vec3())
}

/// With parallel rays: a point on the ray through pixel (0, 0), and its change for each pixel right and up.
fn pixel_starts(camera: &Camera) -> [Vec3; 3] {
    let world_from_clip = camera.clip_from_world().as_dmat4().inverse();
    pixel_steps(camera).map(|ndc| (world_from_clip * ndc.with_z(0.0).extend(ndc.z)).truncate().as_vec3())
}

/// Lets rays skip empty space. For each of the eight diagonal directions, an empty cell's texel gets three bits:
/// the side, less one, of the largest empty cube that starts at that cell and lies that way.
fn mark_clearances(texels: &mut [u32], bits: LayerBits, solid: &[u128]) {
    // The cells at which an empty cube of the present side starts.
    let mut clear = Vec::new();
    let mut narrowed = Vec::new();
    for octant in 0..8 {
        clear.clear();
        clear.extend(solid.iter().map(|layer| !layer & bits.whole));
        for _side in 2..=8 {
            // A cube one larger is empty if the cubes at its eight corners are. That is one step along each axis.
            for axis in 0..3 {
                let face = 2 * axis + (octant >> axis & 1);
                narrowed.clear();
                narrowed.extend((0..clear.len()).map(|y| clear[y] & bits.beside(&clear, y, face)));
                std::mem::swap(&mut clear, &mut narrowed);
            }
            if clear.iter().all(|&layer| layer == 0) {
                break;
            }
            for (y, &layer) in clear.iter().enumerate() {
                for bit in each_bit(layer) {
                    texels[y * bits.area() + bit as usize] += 1 << (3 * octant);
                }
            }
        }
    }
}
