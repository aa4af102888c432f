//! `three-d`: that crate's `InstancedMesh` for each grid, as an outside peer.
//!
//! Its mesh, instance buffers, vertex shader and draw calls are its own. Only the fragment shader is ours, so that
//! the pictures match.

use glam::{I8Vec3, Mat4, Vec3};
use three_d::{Geometry, InstancedMesh, Light};
use twinwell_gl::Gl;

use crate::cube_mesh::{quad_indices, textured_vertices};
use crate::pass::{SHADOW_UNIT, TILES_UNIT};
use crate::{Error, GridLayout, Pass, ProgramRole, Renderer, Shader, ShadowCamera, Strategy, Voxel, VoxelGrid};

/// Three rows of a matrix and a colour, in floats.
const BYTES_PER_INSTANCE: u64 = 64;

/// A vertex shader with the outputs of three-d's own.
const STAND_IN_VERTEX: &str = "
    out vec3 pos, nor;
    out vec2 uvs;
    out vec4 col;
    void main() { pos = nor = vec3(0.0); uvs = vec2(0.0); col = gl_Position = vec4(0.0); }";

pub(super) struct ThreeD {
    fragment_source: String,
    meshes: Vec<InstancedMesh>,
    /// Last, since three-d's objects need its context.
    gl: Gl,
}

impl Strategy for ThreeD {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        if renderer.gl().driver().embedded {
            return Err(Error::Strategy("the strategy three-d needs desktop OpenGL".into()));
        }
        // three-d panics on a shader that does not build, so ours is tried here first.
        let stand_in = Shader::Inline {
            name: "three-d's vertex shader",
            text: STAND_IN_VERTEX,
        };
        renderer.program(ProgramRole::Utility, stand_in, "three_d.frag")?;

        let context = renderer.gl().for_three_d()?;
        let cube = cube();
        let meshes = (0..layout.count).map(|_| InstancedMesh::new(&context, &three_d::Instances::default(), &cube));
        Ok(Self {
            fragment_source: renderer.preprocessor.text("three_d.frag")?,
            meshes: meshes.collect(),
            gl: renderer.gl().clone(),
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let voxels = grid.voxels();
        let mesh = &mut self.meshes[index];
        let old_bytes = held_bytes(mesh);
        let place = |voxel: &Voxel| matrix(Mat4::from_translation(I8Vec3::from(voxel.cell).as_vec3()));
        let colour = |voxel: &Voxel| three_d::Srgba::from(bytemuck::cast::<_, [u8; 4]>(voxel.material));
        mesh.set_instances(&three_d::Instances {
            transformations: voxels.iter().map(place).collect(),
            colors: Some(voxels.iter().map(colour).collect()),
            ..Default::default()
        });
        let new_bytes = held_bytes(mesh);
        self.gl.count(|counters| {
            counters.upload_bytes += new_bytes;
            counters.held_bytes = counters.held_bytes + new_bytes - old_bytes;
        });
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        let adapter = ThreeDPass {
            pass,
            shadow: pass.bind_shadow_map()?,
            fragment_source: &self.fragment_source,
        };
        for &index in order {
            let mesh = &mut self.meshes[index];
            if mesh.instance_count() > 0 {
                mesh.set_transformation(matrix(Mat4::from_translation(grids[index].origin)));
                mesh.render_with_material(&adapter, &adapter, &[]);
                self.gl.count(|counters| {
                    counters.draw_calls += 1;
                    counters.triangles += 12 * u64::from(mesh.instance_count());
                });
            }
        }
        self.gl.forget_program();
        Ok(())
    }
}

impl Drop for ThreeD {
    fn drop(&mut self) {
        let bytes: u64 = self.meshes.iter().map(held_bytes).sum();
        self.gl.count(|counters| counters.held_bytes -= bytes);
    }
}

fn held_bytes(mesh: &InstancedMesh) -> u64 {
    u64::from(mesh.instance_count()) * BYTES_PER_INSTANCE
}

/// The usual indexed cube of 24 vertices. three-d has no `flat` outputs, so faces cannot share corners.
fn cube() -> three_d::CpuMesh {
    let vertices = textured_vertices();
    let positions = vertices.iter().map(|&(position, ..)| vector(position)).collect();
    let normals = vertices.iter().map(|&(_, normal, _)| vector(normal)).collect();
    // three-d turns v upside down, so it is handed over that way up.
    let uvs = vertices
        .iter()
        .map(|&(.., uv)| three_d::vec2(uv.x, 1.0 - uv.y))
        .collect();
    three_d::CpuMesh {
        positions: three_d::Positions::F32(positions),
        indices: three_d::Indices::U32(quad_indices(6)),
        normals: Some(normals),
        uvs: Some(uvs),
        ..Default::default()
    }
}

/// Our pass, as three-d's material and camera.
struct ThreeDPass<'a> {
    pass: &'a Pass<'a>,
    shadow: Option<ShadowCamera>,
    fragment_source: &'a str,
}

impl three_d::Material for ThreeDPass<'_> {
    fn fragment_shader_source(&self, _: &[&dyn Light]) -> String {
        self.fragment_source.into()
    }

    fn id(&self) -> three_d::EffectMaterialId {
        three_d::EffectMaterialId(1)
    }

    fn use_uniforms(&self, program: &three_d::Program, _: &dyn three_d::Viewer, _: &[&dyn Light]) {
        let camera = self.pass.camera();
        let light = self.pass.light();
        let tiles = self.pass.renderer().tiles.bind(TILES_UNIT);
        program.use_uniform_if_required("u_eye", vector(camera.eye()));
        program.use_uniform_if_required("u_focal_px", camera.focal_px());
        program.use_uniform_if_required("u_to_light", vector(light.to_light()));
        program.use_uniform_if_required("u_light_colour", vector(light.colour));
        program.use_uniform_if_required("u_ambient", vector(light.ambient));
        program.use_uniform_if_required("u_tiles", i32::from(tiles.0));
        if let Some(shadow) = self.shadow {
            program.use_uniform_if_required("u_shadow_map", i32::from(SHADOW_UNIT.0));
            program.use_uniform_if_required("u_shadow_from_world", matrix(shadow.camera.clip_from_world()));
            program.use_uniform_if_required("u_shadow_blur", three_d::Vec2::from(shadow.blur.to_array()));
            program.use_uniform_if_required("u_shadow_offset", shadow.normal_offset);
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

impl three_d::Viewer for ThreeDPass<'_> {
    fn position(&self) -> three_d::Vec3 {
        vector(self.pass.camera().eye())
    }

    fn view(&self) -> three_d::Mat4 {
        matrix(Mat4::IDENTITY)
    }

    fn projection(&self) -> three_d::Mat4 {
        matrix(self.pass.camera().clip_from_world())
    }

    fn viewport(&self) -> three_d::Viewport {
        let [x, y] = self.pass.camera().viewport().corner;
        let [width, height] = self.pass.camera().viewport().size;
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
