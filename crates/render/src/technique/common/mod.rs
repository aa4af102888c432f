//! What several techniques share.

pub(super) mod by_mesh;
pub(super) mod chunks;
pub(super) mod compact;
pub(super) mod coverage;
pub(super) mod fixed;
pub(super) mod streamed;
pub(super) mod waves;

use twinwell_gl::{Gl, Program, VertexArray};

use crate::{Batch, Error, Mesh, MeshBuffers, ProgramRole, Renderer};

/// The program that shades whatever this vertex shader emits.
pub(super) fn object_program(renderer: &Renderer, vertex: &str) -> Result<Program, Error> {
    renderer.program(ProgramRole::Surface, vertex, "mesh.frag")
}

/// The batch's mesh, for a technique that takes only one.
pub(super) fn only_mesh(batch: &Batch) -> Result<&Mesh, Error> {
    match batch.meshes() {
        [mesh] => Ok(mesh),
        meshes => Err(Error::Unsupported(format!(
            "it draws one mesh, and the batch has {}",
            meshes.len()
        ))),
    }
}

/// A vertex array of that mesh, with no instances yet.
pub(super) fn only_mesh_array(gl: &Gl, batch: &Batch) -> Result<VertexArray, Error> {
    only_mesh(batch)?;
    MeshBuffers::new(gl, batch.meshes())?.vertex_array()
}

/// Rules out a technique that knows the shape of a cube, if the batch has another mesh.
pub(super) fn require_cube(batch: &Batch) -> Result<(), Error> {
    if *only_mesh(batch)? != Mesh::cube() {
        return Err(Error::Unsupported("it draws only cubes".into()));
    }
    Ok(())
}

/// Rules out a technique whose `holder` has room on this driver for fewer objects than the batch has.
pub(super) fn require_room(batch: &Batch, most: usize, holder: &str) -> Result<(), Error> {
    let count = batch.objects().len();
    if count > most {
        return Err(Error::Unsupported(format!(
            "this driver's largest {holder} holds {most} objects, and there are {count}"
        )));
    }
    Ok(())
}
