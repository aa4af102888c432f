//! A strategy with its own shader, timed and picture-checked beside two of the built-in ones.
//!
//! `cargo run --release -p twinwell-bench --example own_strategy`
//!
//! At most three faces of a cube can be seen at once. This strategy sends only three, and its vertex shader moves each
//! to the side of the cube that the camera is on. That is half the triangles of `cubes`.

use twinwell_bench::gl::{Attribute, Buffer, Gl, IndexBuffer, Program, VertexArray};
use twinwell_bench::render::{
    Error, GridLayout, Pass, ProgramRole, Renderer, Shader, Strategy, StrategyName, Voxel, VoxelGrid,
};
use twinwell_bench::{Arena, ArenaSettings, Benchmark, Candidate, Plan};

const VERTEX_SHADER: &str = r#"
#include "cube_out.glsl"

// For each vertex: the axis that its face looks along, and its corner of that face.
layout(location = 0) in vec3 a_axis;
layout(location = 1) in vec2 a_corner;
// For each cube.
layout(location = 2) in vec3 a_cell;
layout(location = 3) in vec4 a_material;

uniform vec3 u_origin;

void main() {
    vec3 origin = u_origin + a_cell;
    bool eye_is_beyond = dot(u_eye - (origin + 0.5), a_axis) > 0.0;
    vec3 normal = eye_is_beyond ? a_axis : -a_axis;
    vec3 face_origin = eye_is_beyond ? a_axis : vec3(0.0);
    // A face on the other side is seen from behind. Mirroring it keeps its corners counter-clockwise.
    vec2 corner = eye_is_beyond ? a_corner : a_corner.yx;
    vec3 point = face_origin + corner.x * a_axis.zxy + corner.y * a_axis.yzx;
    emit(origin, point, normal, a_material);
}
"#;

/// Instanced cubes of three faces each.
pub struct ThreeFaces {
    program: Program,
    /// For each grid: its voxels in the driver's memory, and the vertex array that reads them.
    grids: Vec<(Buffer, VertexArray)>,
}

impl Strategy for ThreeFaces {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let gl = renderer.gl();
        let mut vertices: Vec<[f32; 5]> = Vec::new();
        let mut indices = Vec::new();
        for [x, y, z] in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] {
            let first = vertices.len() as u32;
            indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            for [u, v] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
                vertices.push([x, y, z, u, v]);
            }
        }
        let vertices = Buffer::filled(gl, "three faces", &vertices)?;
        let indices = IndexBuffer::new(gl, "three faces' indices", &indices)?;

        let mut grids = Vec::new();
        for index in 0..layout.count {
            let voxels = Buffer::new(gl, &layout.label(index))?;
            let vertex_array = VertexArray::new(gl)?
                .per_vertex(&vertices, &[Attribute::Floats(3), Attribute::Floats(2)])?
                .per_instance(&voxels, &Voxel::ATTRIBUTES)?
                .indexed(&indices);
            grids.push((voxels, vertex_array));
        }

        // The renderer's own fragment shader follows, so the shading is the baseline's.
        let vertex_shader = Shader::Inline {
            name: "three_faces.vert",
            text: VERTEX_SHADER,
        };
        let program = renderer.program(ProgramRole::Surface, vertex_shader, "cube.frag")?;
        Ok(Self { program, grids })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        let (voxels, _) = &self.grids[index];
        voxels.upload(&grid.voxels());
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

/// Prints the table, and fails if a strategy drew another picture than the baseline's.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let candidates = [
        Candidate::from(StrategyName::Cubes),
        Candidate::from(StrategyName::Faces),
        Candidate::of::<ThreeFaces>("three-faces"),
    ];
    let gl = Gl::headless()?;
    let mut benchmark = Benchmark::new(&gl, Plan::default())?;
    benchmark.measure(&mut Arena::new(ArenaSettings::new(20_000))?, &candidates)?;
    let report = benchmark.finish();

    println!("{}", report.to_table());
    if !report.failures.is_empty() {
        return Err("a picture failed its check".into());
    }
    Ok(())
}
