//! `software-occlusion`: the CPU walks the cubes from near to far, and keeps a mask of the pixels that they cover.
//! A chunk or a cube whose pixels are all covered is left out. The rest are drawn by one call, nearest first.
//!
//! The mask needs no depths: a cube joins it only once the walk has passed that cube's furthest corner.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{Mat3, Mat4, Quat, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};
use twinwell_gl::{Program, VertexArray};

use super::common::chunks::{Chunk, sort_into_chunks};
use super::common::compact::{Compact, CompactBuffer};
use super::common::coverage::Coverage;
use super::common::{object_program, only_mesh_array, require_cube};
use crate::frustum::Frustum;
use crate::{Aabb, Batch, Camera, Error, Mesh, Pass, Renderer, Technique};

/// Chunks cost no draws here, so they can be small.
const MOST_IN_A_CHUNK: usize = 128;
/// A corner that lands further out than this many pixels is too inexact to cull by.
const FURTHEST_PX: f32 = 20_000.0;

pub(super) struct SoftwareOcclusion {
    cubes: Vec<Compact>,
    chunks: Vec<Chunk>,
    coverage: Coverage,
    visible: CompactBuffer,
    program: Program,
    vertex_array: VertexArray,
}

/// What the walk comes to, with its index.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    ChunkFront(u32),
    CubeFront(u32),
    CubeBack(u32),
}

impl Technique for SoftwareOcclusion {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        require_cube(batch)?;
        let visible = CompactBuffer::new(renderer.gl())?;
        Ok(Self {
            cubes: Vec::new(),
            chunks: Vec::new(),
            coverage: Coverage::default(),
            program: object_program(renderer, "quat32.vert")?,
            vertex_array: only_mesh_array(renderer.gl(), batch)?.per_instance(&visible.buffer, &Compact::ATTRIBUTES)?,
            visible,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.cubes = batch.objects().map(Compact::new).collect();
        self.chunks = sort_into_chunks(&mut self.cubes, Mesh::cube().radius(), MOST_IN_A_CHUNK);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        self.find_visible(pass.camera());
        self.visible.buffer.upload(&self.visible.list);
        pass.bind(&self.program)?;
        Ok(self.vertex_array.draw(&self.program)?)
    }
}

impl SoftwareOcclusion {
    fn find_visible(&mut self, camera: &Camera) {
        let frustum = Frustum::new(camera);
        let view = View::new(camera, &frustum);
        self.coverage.clear(camera.viewport().size.into());
        self.visible.list.clear();

        // Floats from 0 up are in the order of their bits.
        let at = |depth: f32, stop: Stop| Reverse((depth.max(0.0).to_bits(), stop));
        let mut stops = BinaryHeap::new();
        for (index, chunk) in (0..).zip(&self.chunks) {
            if frustum.may_see(chunk.bounds) {
                stops.push(at(frustum.depth_of(chunk.bounds), Stop::ChunkFront(index)));
            }
        }
        while let Some(Reverse((_, stop))) = stops.pop() {
            match stop {
                Stop::ChunkFront(index) => {
                    let chunk = &self.chunks[index as usize];
                    if view.of_bounds(chunk.bounds).is_hidden_by(&self.coverage) {
                        continue;
                    }
                    for index in chunk.objects.clone() {
                        let cube = &self.cubes[index];
                        if frustum.may_see(Aabb::about(cube.position, Vec3::splat(cube.size()))) {
                            stops.push(at(view.of_cube(cube).front, Stop::CubeFront(index as u32)));
                        }
                    }
                }
                Stop::CubeFront(index) => {
                    let cube = self.cubes[index as usize];
                    let seen = view.of_cube(&cube);
                    if !seen.is_hidden_by(&self.coverage) {
                        self.visible.list.push(cube);
                        stops.push(at(seen.back, Stop::CubeBack(index)));
                    }
                }
                Stop::CubeBack(index) => {
                    if let Some(corners) = view.of_cube(&self.cubes[index as usize]).corners_px() {
                        self.coverage.cover(&corners);
                    }
                }
            }
        }
    }
}

/// Takes a point of the world to `(x * w, y * w, depth, w)`, with x and y in pixels and the depth from the near plane.
struct View(Mat4);

impl View {
    fn new(camera: &Camera, frustum: &Frustum) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| camera.clip_from_world().row(row));
        let half_size = UVec2::from(camera.viewport().size).as_vec2() / 2.0;
        Self(Mat4::from_cols((x + w) * half_size.x, (y + w) * half_size.y, frustum.0[0], w).transpose())
    }

    fn of_bounds(&self, bounds: Aabb) -> SeenBox {
        self.of_box(bounds.centre(), Mat3::from_diagonal(bounds.high - bounds.centre()))
    }

    fn of_cube(&self, cube: &Compact) -> SeenBox {
        let rotation = Quat::from_vec4(cube.turn.normalize());
        self.of_box(cube.position, Mat3::from_quat(rotation) * (cube.size() / 2.0))
    }

    /// The columns of `to_faces` run from the box's middle to three of its faces.
    fn of_box(&self, middle: Vec3, to_faces: Mat3) -> SeenBox {
        let middle = self.0 * middle.extend(1.0);
        let to_faces = [0, 1, 2].map(|axis| self.0 * to_faces.col(axis).extend(0.0));
        let reach: f32 = to_faces.iter().map(|step| step.z.abs()).sum();
        SeenBox {
            middle,
            to_faces,
            front: middle.z - reach,
            back: middle.z + reach,
        }
    }
}

/// A box, in the coordinates of a [`View`].
struct SeenBox {
    middle: Vec4,
    to_faces: [Vec4; 3],
    /// The depths of its nearest and furthest corners.
    front: f32,
    back: f32,
}

impl SeenBox {
    /// `None` if the near plane cuts it open, or if it reaches far out of the picture.
    fn corners_px(&self) -> Option<[Vec2; 8]> {
        let [x, y, z] = self.to_faces;
        let steps = [x + y + z, x + y - z, x - y + z, x - y - z];
        let corners = std::array::from_fn(|index| {
            let corner = self.middle + if index < 4 { steps[index] } else { -steps[index - 4] };
            corner.xy() / corner.w
        });
        let is_exact = |corner: &Vec2| corner.abs().max_element() < FURTHEST_PX;
        (self.front > 0.0 && corners.iter().all(is_exact)).then_some(corners)
    }

    fn is_hidden_by(&self, coverage: &Coverage) -> bool {
        self.corners_px().is_some_and(|corners| coverage.hides(&corners))
    }
}
