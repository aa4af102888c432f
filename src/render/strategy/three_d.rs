//! `three-d`: that crate's `InstancedMesh` for each well, as an outside peer.
//!
//! Its mesh, instance buffers, vertex shader and draw calls are its own. Only the fragment shader is ours, so that
//! the pictures match.

use glam::{I8Vec3, Mat4, Vec3};
use three_d::{Geometry, InstancedMesh, Light};

use super::Strategy;
use crate::gl::{Error, Gl};
use crate::render::cube_mesh::{FACE_CORNERS, corner_position, face_normal, quad_indices};
use crate::render::shading::{SHADOW_UNIT, TILES_UNIT};
use crate::render::{Pass, Shading, Voxel, VoxelGrid};

/// Three rows of a matrix and a colour, in floats.
const BYTES_PER_INSTANCE: u64 = 64;

pub(super) struct ThreeD {
    fragment_source: String,
    wells: Vec<InstancedMesh>,
    /// Last, since three-d's objects need its context.
    gl: Gl,
}

impl ThreeD {
    pub fn new(shading: &Shading, wells: usize) -> Result<Self, Error> {
        let (context, cube) = (shading.gl.for_three_d()?, cube());
        Ok(Self {
            fragment_source: shading.glsl.defines.clone() + &shading.glsl.expand("three_d.frag")?,
            wells: (0..wells)
                .map(|_| InstancedMesh::new(&context, &three_d::Instances::default(), &cube))
                .collect(),
            gl: shading.gl.clone(),
        })
    }
}

impl Strategy for ThreeD {
    fn rebuild(&mut self, well: usize, stack: &VoxelGrid) {
        let (cubes, mesh) = (stack.voxels(), &mut self.wells[well]);
        let [before, after] =
            [u64::from(mesh.instance_count()), cubes.len() as u64].map(|count| count * BYTES_PER_INSTANCE);
        let place = |cube: &Voxel| matrix(Mat4::from_translation(I8Vec3::from(cube.cell).as_vec3()));
        let colour = |cube: &Voxel| three_d::Srgba::from(bytemuck::cast::<_, [u8; 4]>(cube.material));
        mesh.set_instances(&three_d::Instances {
            transformations: cubes.iter().map(place).collect(),
            colors: Some(cubes.iter().map(colour).collect()),
            ..Default::default()
        });
        self.gl.count(|counters| {
            counters.upload_bytes += after;
            counters.held_bytes = counters.held_bytes + after - before;
        });
    }

    fn draw(&mut self, pass: Pass, stacks: &[VoxelGrid], wells: &[usize]) {
        let ours = Ours {
            pass,
            fragment_source: &self.fragment_source,
        };
        for &well in wells {
            let mesh = &mut self.wells[well];
            if mesh.instance_count() > 0 {
                mesh.set_transformation(matrix(Mat4::from_translation(stacks[well].origin)));
                mesh.render_with_material(&ours, &ours, &[]);
                self.gl.count(|counters| {
                    counters.draw_calls += 1;
                    counters.triangles += 12 * u64::from(mesh.instance_count());
                });
            }
        }
    }
}

impl Drop for ThreeD {
    fn drop(&mut self) {
        let instances: u64 = self.wells.iter().map(|mesh| u64::from(mesh.instance_count())).sum();
        self.gl
            .count(|counters| counters.held_bytes -= instances * BYTES_PER_INSTANCE);
    }
}

/// The usual indexed cube of 24 vertices. three-d has no `flat` outputs, so faces cannot share corners.
fn cube() -> three_d::CpuMesh {
    let (mut positions, mut normals, mut uvs) = (Vec::new(), Vec::new(), Vec::new());
    for (face, corners) in FACE_CORNERS.iter().enumerate() {
        let normal = I8Vec3::from(face_normal(face)).as_vec3();
        let tangent = Vec3::new(normal.z + normal.y.abs(), 0.0, -normal.x);
        for corner in corners.map(|corner| I8Vec3::from(corner_position(corner)).as_vec3()) {
            positions.push(vector(corner));
            normals.push(vector(normal));
            // As face.glsl has them, once three-d has turned v upside down.
            uvs.push(three_d::vec2(
                (corner - 0.5).dot(tangent),
                1.0 - (corner - 0.5).dot(normal.cross(tangent)),
            ));
        }
    }
    let (positions, indices) = (
        three_d::Positions::F32(positions),
        three_d::Indices::U32(quad_indices(6)),
    );
    three_d::CpuMesh {
        positions,
        indices,
        normals: Some(normals),
        uvs: Some(uvs),
        ..Default::default()
    }
}

/// Our pass, as three-d's material and camera.
struct Ours<'a> {
    pass: Pass<'a>,
    fragment_source: &'a str,
}

impl three_d::Material for Ours<'_> {
    fn fragment_shader_source(&self, _: &[&dyn Light]) -> String {
        self.fragment_source.into()
    }

    fn id(&self) -> three_d::EffectMaterialId {
        three_d::EffectMaterialId(1)
    }

    fn use_uniforms(&self, program: &three_d::Program, _: &dyn three_d::Viewer, _: &[&dyn Light]) {
        let camera = self.pass.camera;
        program.use_uniform_if_required("u_eye", vector(camera.eye));
        program.use_uniform_if_required("u_focal_px", camera.focal_px);
        program.use_uniform_if_required("u_to_light", vector(self.pass.light.to_light));
        program.use_uniform_if_required("u_tiles", self.pass.shading.tiles.bind(TILES_UNIT));
        if let Some(shadow) = self.pass.shadow {
            program.use_uniform_if_required("u_shadow_map", shadow.target.bind_texture(SHADOW_UNIT));
            program.use_uniform_if_required("u_shadow_from_world", matrix(shadow.lamp.camera.clip_from_world));
            program.use_uniform_if_required("u_shadow_blur", three_d::Vec2::from(shadow.lamp.blur.to_array()));
        }
    }

    fn render_states(&self) -> three_d::RenderStates {
        three_d::RenderStates {
            cull: three_d::Cull::Back,
            ..Default::default()
        }
    }

    fn material_type(&self) -> three_d::MaterialType {
        three_d::MaterialType::Opaque
    }
}

impl three_d::Viewer for Ours<'_> {
    fn position(&self) -> three_d::Vec3 {
        vector(self.pass.camera.eye)
    }

    fn view(&self) -> three_d::Mat4 {
        matrix(Mat4::IDENTITY)
    }

    fn projection(&self) -> three_d::Mat4 {
        matrix(self.pass.camera.clip_from_world)
    }

    fn viewport(&self) -> three_d::Viewport {
        let crate::gl::Viewport {
            corner: [x, y],
            size: [width, height],
        } = self.pass.camera.viewport;
        three_d::Viewport {
            x: x as i32,
            y: y as i32,
            width,
            height,
        }
    }

    // A mesh with a material of its own reads none of the four below.
    fn z_near(&self) -> f32 {
        0.0
    }

    fn z_far(&self) -> f32 {
        f32::MAX
    }

    fn color_mapping(&self) -> three_d::ColorMapping {
        three_d::ColorMapping::None
    }

    fn tone_mapping(&self) -> three_d::ToneMapping {
        three_d::ToneMapping::None
    }
}

fn vector(vector: Vec3) -> three_d::Vec3 {
    vector.to_array().into()
}

fn matrix(matrix: Mat4) -> three_d::Mat4 {
    matrix.to_cols_array_2d().into()
}
