//! `ray`: a box round the cubes, and no triangles for the cubes at all.
//!
//! The fragment shader follows each pixel's ray through a 3D texture of cells to the first cube, so the cost follows
//! the pixels covered and hardly the number of cubes. It writes the cube's depth, which stops a driver from skipping
//! hidden pixels. So grids that stand close together share one box, and each pixel has one ray.

mod atlas;
mod empty_space;
mod pixel_rays;

use std::collections::hash_map::{Entry, HashMap};

use twinwell_gl::{Attribute, Buffer, Capability, Program, VertexArray};

use self::atlas::{Atlas, RayBox};
use self::pixel_rays::{pixel_directions, pixel_starts};
use crate::frustum::Frustum;
use crate::{Aabb, CubeMesh, Error, GridLayout, Pass, ProgramRole, Renderer, Strategy, VoxelGrid};

pub(super) struct Ray {
    /// Each is built when it is first wanted.
    programs: HashMap<Variant, Program>,
    /// Made at the first draw, which tells where all the grids stand.
    atlas: Option<Atlas>,
    boxes: Buffer,
    vertex_array: VertexArray,
}

/// What a pass needs of the shaders. Each costs time in every pixel, so each is compiled in only where it is needed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Variant {
    /// The rays are parallel, as in a directional light's shadow map.
    is_orthographic: bool,
    /// The near or the far plane cuts a box, as it does when the camera is inside one.
    is_clipped: bool,
    /// Each sample of a pixel has a ray of its own.
    is_per_sample: bool,
}

impl Strategy for Ray {
    fn new(renderer: &Renderer, _: &GridLayout) -> Result<Self, Error> {
        let boxes = Buffer::streaming(renderer.gl(), "grid boxes")?;
        let cube = CubeMesh::with_8_vertices(renderer.gl())?;
        Ok(Self {
            programs: HashMap::from([(Variant::default(), Variant::default().program(renderer)?)]),
            atlas: None,
            vertex_array: cube.vertex_array()?.per_instance(&boxes, &[Attribute::Floats(3); 3])?,
            boxes,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.atlas.take_if(|atlas| !atlas.has_room_for(index, grid));
        match &mut self.atlas {
            Some(atlas) => atlas.write(index, grid),
            None => Ok(()),
        }
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        let atlas = match self.atlas.take() {
            Some(atlas) if atlas.is_true_to(grids) => atlas,
            // Grids that have moved once will move again.
            Some(_) => Atlas::new(pass.gl(), grids, false)?,
            None => Atlas::new(pass.gl(), grids, true)?,
        };
        let atlas = self.atlas.insert(atlas);
        let boxes = atlas.boxes(grids, order);
        self.boxes.upload(&boxes);

        let variant = Variant::of(pass, &boxes);
        let program = match self.programs.entry(variant) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(variant.program(pass.renderer())?),
        };
        let camera = pass.camera();
        let [ray, per_x, per_y] = if variant.is_orthographic {
            pixel_starts(camera)
        } else {
            pixel_directions(camera)
        };
        pass.bind(program)?;
        program
            .set("u_cells", atlas.texture.bind(Pass::FREE_UNIT))?
            .set("u_viewer", camera.viewer())?
            .set("u_ray", ray)?
            .set("u_ray_per_x", per_x)?
            .set("u_ray_per_y", per_y)?;
        Ok(self.vertex_array.draw(program)?)
    }
}

/// Whether the driver can hold such grids in one texture, and smooth their edges if the pass is multisampled.
pub(super) fn can_draw(pass: &Pass, layout: &GridLayout) -> bool {
    let driver = pass.gl().driver();
    let columns = (layout.count as f64).sqrt().ceil() as u32;
    let fits = layout.largest.max_element().saturating_mul(columns) <= driver.longest_3d_side;
    fits && (pass.target().samples() <= 1 || driver.has(Capability::SampleShading))
}

impl Variant {
    fn of(pass: &Pass, boxes: &[RayBox]) -> Self {
        let frustum = Frustum::new(pass.camera());
        let is_clipped = |each: &RayBox| {
            !frustum.spans(Aabb {
                low: each.low,
                high: each.low + each.size,
            })
        };
        Self {
            is_orthographic: pass.camera().is_orthographic(),
            is_clipped: boxes.iter().any(is_clipped),
            is_per_sample: pass.target().samples() > 1 && pass.gl().driver().has(Capability::SampleShading),
        }
    }

    fn program(self, renderer: &Renderer) -> Result<Program, Error> {
        let mut defines = String::new();
        for (name, is_on) in [
            ("ORTHOGRAPHIC", self.is_orthographic),
            ("CLIPPED", self.is_clipped),
            ("PER_SAMPLE", self.is_per_sample),
        ] {
            defines += &format!("#define {name} {}\n", u8::from(is_on));
        }
        let shaders = ["ray.vert".into(), "ray.frag".into()];
        let preprocessor = &renderer.preprocessor;
        Ok(preprocessor.program(renderer.gl(), ProgramRole::Surface, shaders, &defines)?)
    }
}
