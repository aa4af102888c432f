//! Many copies of one mesh, drawn by one call.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Mat4, Vec4};
use twinwell_gl::Attribute::{Floats, Unorm8};
use twinwell_gl::{Buffer, Gl, VertexArray};

use crate::{Error, Material, Mesh, MeshBuffers, Pass};

/// One copy of a mesh: where it is, and how it looks.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Instance {
    /// The top three rows of the transform. The fourth is always 0, 0, 0, 1.
    rows: [[f32; 4]; 3],
    material: Material,
}

impl Instance {
    /// A copy in this sRGB colour, from 0 to 255. The transform may move, turn, stretch and shear it, but an
    /// [`InstancedMesh`] refuses one that mirrors it.
    pub fn new(world_from_model: Mat4, colour: [u8; 3]) -> Self {
        Self::with_material(world_from_model, Material::from_colour(colour))
    }

    /// The same on any tile of the renderer's texture.
    pub fn with_material(world_from_model: Mat4, material: Material) -> Self {
        Self {
            rows: [0, 1, 2].map(|row| world_from_model.row(row).to_array()),
            material,
        }
    }

    /// What keeps its transform from being drawn, if anything does.
    fn problem(&self) -> Option<&'static str> {
        let rows = self.rows.map(Vec4::from);
        if !rows.iter().all(|row| row.is_finite()) {
            return Some("holds a number that is NaN or infinite");
        }
        let [x, y, z] = rows.map(Vec4::truncate);
        let volume = Mat3::from_cols(x, y, z).determinant();
        // A transform that flattens the mesh has a volume of 0, which rounding can take just below it.
        if volume < 0.0 && volume < -1e-5 * x.length() * y.length() * z.length() {
            return Some("mirrors the mesh, which would turn it inside out; make a mirrored mesh instead");
        }
        None
    }
}

fn check_instances(instances: &[Instance]) -> Result<(), Error> {
    for (index, instance) in instances.iter().enumerate() {
        if let Some(problem) = instance.problem() {
            return Err(Error::Instance { index, problem });
        }
    }
    Ok(())
}

/// A mesh and its instances, in the driver's memory. Any renderer on the same context can draw it.
pub struct InstancedMesh {
    instances: Buffer,
    vertex_array: VertexArray,
}

impl InstancedMesh {
    /// Uploads both. Fails if a transform mirrors the mesh, or is not finite.
    pub fn new(gl: &Gl, mesh: &Mesh, instances: &[Instance]) -> Result<Self, Error> {
        check_instances(instances)?;
        let vertex_array = MeshBuffers::new(gl, std::slice::from_ref(mesh))?.vertex_array()?;
        let instances = Buffer::filled(gl, "mesh instances", instances)?;
        let vertex_array = vertex_array.per_instance(&instances, &[Floats(4), Floats(4), Floats(4), Unorm8(4)])?;
        Ok(Self {
            instances,
            vertex_array,
        })
    }

    /// Replaces the instances, which is one upload. It fails as [`InstancedMesh::new`] does, and then keeps the old ones.
    pub fn set_instances(&mut self, instances: &[Instance]) -> Result<(), Error> {
        check_instances(instances)?;
        self.instances.upload(instances);
        Ok(())
    }

    /// Draws every instance with one call.
    pub fn draw(&self, pass: &Pass) -> Result<(), Error> {
        let program = pass.renderer().mesh_program()?;
        pass.set_solid_state()?;
        pass.bind(program)?;
        Ok(self.vertex_array.draw(program)?)
    }
}
