//! `splats`: one point sprite for each cube, whose pixels each meet the cube with a ray, and write its true depth.
//!
//! One vertex stands for 24. The price is a longer fragment shader, which also runs round the cube's outline and,
//! since it writes depth, for hidden pixels. So it gains where cubes are small.
//!
//! One trick is only for software drivers. They draw the picture tile by tile, and wait on memory unless the points of
//! a tile lie together. So for them the points are sorted by tile, in each pass.

use bytemuck::Zeroable;
use glam::{DMat3, Mat3, UVec2, Vec2, Vec4Swizzles, dvec3};
use twinwell_gl::{Buffer, Program, VertexArray};

use super::common::compact::{Compact, CompactBuffer};
use super::common::{object_program, only_mesh_array, require_cube};
use crate::frustum::Frustum;
use crate::{Batch, Camera, Error, Pass, ProgramRole, Renderer, Technique};

/// A larger cube is cheaper as triangles. So is one that the driver has no point large enough for.
const LONGEST_SIDE_PX: u32 = 64;
/// From the middle of a cube of size 1 to its corner, rounded up.
const CUBE_RADIUS: f32 = 0.867;
/// The side of llvmpipe's tiles.
const TILE_PX: u32 = 64;

pub(super) struct Splats {
    program: Program,
    objects: CompactBuffer,
    /// Only for a software driver.
    sorter: Option<TileSorter>,
    points: VertexArray,
    /// These three draw the cubes that no point can.
    triangle_program: Program,
    large_objects: Buffer,
    triangles: VertexArray,
}

impl Technique for Splats {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        require_cube(batch)?;
        let gl = renderer.gl();
        let objects = CompactBuffer::new(gl)?;
        let large_objects = Buffer::streaming(gl, "large objects")?;
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, "splat.vert", "splat.frag")?,
            points: VertexArray::new(gl)?.per_vertex(&objects.buffer, &Compact::ATTRIBUTES)?,
            objects,
            sorter: gl.driver().software.then(TileSorter::default),
            triangle_program: object_program(renderer, "quat32.vert")?,
            triangles: only_mesh_array(gl, batch)?.per_instance(&large_objects, &Compact::ATTRIBUTES)?,
            large_objects,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        if self.sorter.is_some() {
            self.objects.fill(batch.objects());
        } else {
            self.objects.upload(batch.objects());
        }
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        let camera = pass.camera();
        // The rays start at the eye, and a shadow map's parallel camera has none.
        if camera.is_orthographic() {
            return self.draw_as_triangles(pass, &self.objects.list);
        }
        let longest_side_px = pass.gl().driver().longest_point_side.min(LONGEST_SIDE_PX);
        let least_depth = least_depth_per_size(camera, longest_side_px);
        let near_plane = Frustum::new(camera).0[0];

        // `splat.vert` leaves out the same cubes. This takes a few more, so that rounding loses none between them.
        let mut large = Vec::new();
        for object in &self.objects.list {
            let depth = near_plane.dot(object.position.extend(1.0));
            if depth < 1.01 * least_depth * object.size() && depth > -CUBE_RADIUS * object.size() {
                large.push(*object);
            }
        }
        if !large.is_empty() {
            self.draw_as_triangles(pass, &large)?;
        }

        if let Some(sorter) = &mut self.sorter {
            self.objects.buffer.upload(sorter.sort(&self.objects.list, camera));
        }
        pass.bind(&self.program)?;
        self.program
            .set("u_near_plane", near_plane)?
            .set("u_least_depth", least_depth)?
            .set("u_ray_from_pixel", ray_from_pixel(camera))?;
        Ok(self.points.draw_points(&self.program)?)
    }
}

impl Splats {
    fn draw_as_triangles(&self, pass: &Pass, objects: &[Compact]) -> Result<(), Error> {
        self.large_objects.upload(objects);
        pass.bind(&self.triangle_program)?;
        Ok(self.triangles.draw(&self.triangle_program)?)
    }
}

/// Its lists are kept, so that no frame allocates them.
#[derive(Default)]
struct TileSorter {
    tiles: Vec<u32>,
    sorted: Vec<Compact>,
}

impl TileSorter {
    /// A counting sort, by the tile in which each object's middle is seen.
    fn sort(&mut self, objects: &[Compact], camera: &Camera) -> &[Compact] {
        let size = UVec2::from(camera.viewport().size);
        let grid = size / TILE_PX + 1;
        let tiles_per_ndc = size.as_vec2() / (2 * TILE_PX) as f32;
        let clip_from_world = camera.clip_from_world();
        self.tiles.clear();
        self.tiles.extend(objects.iter().map(|object| {
            let clip = clip_from_world * object.position.extend(1.0);
            let tile = ((clip.xy() / clip.w + Vec2::ONE) * tiles_per_ndc)
                .as_uvec2()
                .min(grid - 1);
            tile.y * grid.x + tile.x
        }));

        let mut next_places = vec![0; grid.element_product() as usize + 1];
        for &tile in &self.tiles {
            next_places[tile as usize + 1] += 1;
        }
        for tile in 1..next_places.len() {
            next_places[tile] += next_places[tile - 1];
        }
        self.sorted.resize(objects.len(), Compact::zeroed());
        for (object, &tile) in objects.iter().zip(&self.tiles) {
            self.sorted[next_places[tile as usize]] = *object;
            next_places[tile as usize] += 1;
        }
        &self.sorted
    }
}

/// How far beyond the near plane a cube of size 1 must be, for its point to be no longer than this anywhere in view.
fn least_depth_per_size(camera: &Camera, longest_side_px: u32) -> f32 {
    let [x, y, _, w] = [0, 1, 2, 3].map(|row| camera.clip_from_world().row(row).truncate().length());
    let [width, height] = camera.viewport().size.map(|side| side as f32);
    // A step across the view moves a point by x or y. At the picture's edge, a step in depth moves it by w too.
    let px_at_depth_1 = ((x + w) * width).max((y + w) * height) / w * CUBE_RADIUS;
    // Two pixels are spare, for the point's margin. The cube's nearest corner is nearer than its middle.
    px_at_depth_1 / (longest_side_px as f32 - 2.0).max(1e-3) + CUBE_RADIUS
}

/// Turns `(gl_FragCoord.xy, 1)` into the step from the eye along that pixel's ray which adds 1 to a point's clip w.
fn ray_from_pixel(camera: &Camera) -> Mat3 {
    let [x, y, w] = [0, 1, 3].map(|row| camera.clip_from_world().row(row).truncate().as_dvec3());
    let ray_from_ndc = DMat3::from_cols(x, y, w).transpose().inverse();
    let ndc_per_px = 2.0 / UVec2::from(camera.viewport().size).as_dvec2();
    let ndc_at_origin = -UVec2::from(camera.viewport().corner).as_dvec2() * ndc_per_px - 1.0;
    let ndc_from_pixel = DMat3::from_cols(
        dvec3(ndc_per_px.x, 0.0, 0.0),
        dvec3(0.0, ndc_per_px.y, 0.0),
        ndc_at_origin.extend(1.0),
    );
    (ray_from_ndc * ndc_from_pixel).as_mat3()
}
