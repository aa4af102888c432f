//! Every strategy draws the same picture, one from outside the crate too.

use twinwell_render::gl::image::RgbImage;
use twinwell_render::gl::{Gl, Program, Target, VertexArray};
use twinwell_render::glam::{I8Vec3, Mat4, UVec3, Vec3, uvec3, vec3};
use twinwell_render::{
    Camera, CubeMesh, DebugView, DirectionalLight, Error, Feature, GridLayout, Instance, InstancedMesh, Material, Mesh,
    Pass, ProgramRole, Projection, Quality, RenderSettings, Renderer, Shader, Strategy, StrategyFactory, StrategyName,
    Voxel, VoxelGrid, VoxelRenderer,
};

use crate::{BOUNDS, SIZE, camera, camera_at, differing_pixels, floor, picture};

/// A user's strategy, with both shaders its own. It calls `shade`, and so gets the look, the shadows and the views.
struct OneByOne {
    program: Program,
    cube: VertexArray,
    voxels: Vec<Vec<Voxel>>,
}

const VERTEX: &str = r#"
    #include "camera.glsl"
    layout(location = 0) in vec3 a_corner;
    layout(location = 1) in vec3 a_normal;
    uniform vec3 u_place;
    out vec3 v_corner;
    flat out vec3 v_normal;
    void main() {
        v_corner = a_corner;
        v_normal = a_normal;
        gl_Position = u_clip_from_world * vec4(u_place + a_corner, 1.0);
    }"#;

const FRAGMENT: &str = r#"
    #include "face.glsl"
    #include "shade.glsl"
    uniform vec3 u_place;
    uniform vec4 u_material;
    in vec3 v_corner;
    flat in vec3 v_normal;
    out vec4 o_colour;
    void main() {
        vec3 from_eye = u_place + v_corner - u_eye;
        o_colour = vec4(shade(u_material, v_normal, tangent_of(v_normal), uv_of(v_corner, v_normal), from_eye), 1.0);
    }"#;

impl Strategy for OneByOne {
    fn new(renderer: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        let vertex = Shader::Inline {
            name: "mine.vert",
            text: VERTEX,
        };
        let fragment = Shader::Inline {
            name: "mine.frag",
            text: FRAGMENT,
        };
        Ok(Self {
            program: renderer.program(ProgramRole::Surface, vertex, fragment)?,
            cube: CubeMesh::with_24_vertices(renderer.gl())?.vertex_array()?,
            voxels: vec![Vec::new(); layout.count],
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.voxels[index] = grid.voxels();
        Ok(())
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        pass.bind(&self.program)?;
        for &index in order {
            for voxel in &self.voxels[index] {
                self.program
                    .set("u_place", grids[index].origin + I8Vec3::from(voxel.cell).as_vec3())?
                    .set("u_material", voxel.material.to_vec4())?;
                self.cube.draw(&self.program)?;
            }
        }
        Ok(())
    }
}

/// A grid with about half of its cells filled, in many colours.
pub fn ragged_grid(origin: Vec3, size: UVec3) -> VoxelGrid {
    let mut grid = VoxelGrid::new(origin, size).unwrap();
    for index in (0..size.element_product()).filter(|index| index * index % 7 < 2) {
        let cell = uvec3(index % size.x, index / size.x / size.z, index / size.x % size.z);
        let material = Material::from_colour([255 - (index % 5 * 40) as u8, 60 + (cell.y % 4 * 50) as u8, 120]);
        grid.add([Voxel::new(cell.as_i8vec3().to_array(), material)]).unwrap();
    }
    grid
}

/// Two of different sizes, and an empty one.
fn grids() -> [VoxelGrid; 3] {
    [
        ragged_grid(vec3(-3.0, 0.0, -3.0), uvec3(3, 4, 5)),
        VoxelGrid::new(Vec3::ZERO, UVec3::ONE).unwrap(),
        ragged_grid(vec3(1.0, 1.0, 0.0), uvec3(2, 3, 2)),
    ]
}

/// The grids over a floor that takes their shadows.
fn draw(renderer: &mut Renderer, voxels: &mut VoxelRenderer, grids: &[VoxelGrid], camera: &Camera) -> RgbImage {
    let floor = InstancedMesh::new(renderer.gl(), &Mesh::cube(), &[floor([200; 3])]).unwrap();
    let light = DirectionalLight::new(vec3(-0.5, 1.0, 0.3)).with_shadows_in(BOUNDS);
    picture(renderer, camera, &light, |pass| {
        voxels.draw(pass, grids)?;
        floor.draw(pass)
    })
}

/// Without multisampling, which OpenGL ES cannot give to `ray`.
fn renderer(gl: &Gl, view: DebugView) -> Renderer {
    let mut settings = RenderSettings::default();
    settings.off.insert(Feature::Msaa);
    settings.view = view;
    Renderer::new(gl, &settings).unwrap()
}

fn assert_all_draw_as_a_mesh_of_cubes_does(gl: &Gl, view: DebugView, names: impl Iterator<Item = StrategyName>) {
    let mut renderer = renderer(gl, view);
    let grids = grids();
    let mut instances = vec![floor([200; 3])];
    for grid in &grids {
        for voxel in grid.voxels() {
            let centre = grid.origin + I8Vec3::from(voxel.cell).as_vec3() + 0.5;
            instances.push(Instance::with_material(Mat4::from_translation(centre), voxel.material));
        }
    }
    let cubes = InstancedMesh::new(gl, &Mesh::cube(), &instances).unwrap();
    let light = DirectionalLight::new(vec3(-0.5, 1.0, 0.3)).with_shadows_in(BOUNDS);
    let mut projection = camera().projection();
    projection.is_orthographic = true;
    let orthographic = camera().with_projection(projection);
    let cameras = [camera(), camera_at(200.0, 15.0), orthographic];
    let expected = cameras.map(|camera| picture(&mut renderer, &camera, &light, |pass| cubes.draw(pass)));
    assert!(
        differing_pixels(
            &expected[0],
            &draw(&mut renderer, &mut VoxelRenderer::new(), &[], &camera())
        ) > 4000
    );

    let built_in = names.map(|name| (name.name(), StrategyFactory::from(name)));
    for (name, factory) in built_in.chain([("a user's", StrategyFactory::of::<OneByOne>())]) {
        let mut voxels = VoxelRenderer::with_strategy(factory);
        for (index, camera) in cameras.iter().enumerate() {
            let differing = differing_pixels(&draw(&mut renderer, &mut voxels, &grids, camera), &expected[index]);
            assert!(differing < 60, "{name} in {view} from camera {index}: {differing}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_strategy_draws_and_casts_shadows_as_a_mesh_of_cubes_does() {
    let gl = Gl::headless().unwrap();
    for view in [DebugView::Shaded, DebugView::Normals] {
        assert_all_draw_as_a_mesh_of_cubes_does(&gl, view, StrategyName::available());
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn they_do_so_on_opengl_es_too() {
    let gl = Gl::headless_es().unwrap();
    let ours = StrategyName::available().filter(|&name| name != StrategyName::ThreeD);
    assert_all_draw_as_a_mesh_of_cubes_does(&gl, DebugView::Shaded, ours);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn only_a_grid_whose_cubes_have_changed_is_uploaded() {
    let gl = Gl::headless().unwrap();
    let renderer = renderer(&gl, DebugView::Shaded);
    let mut voxels = VoxelRenderer::new();
    let mut grids = grids();
    voxels.update(&renderer, &grids).unwrap();

    grids[0].origin.x += 1.0;
    grids[2].keep_layers(1);
    assert_eq!(
        gl.uploads_during(|| voxels.update(&renderer, &grids).unwrap()),
        ["grid 3 cubes"]
    );
    assert_eq!(voxels.rebuilds().count, 4);
    assert_eq!(
        voxels.read_back(2).unwrap(),
        twinwell_render::gl::bytemuck::cast_slice::<_, u8>(&grids[2].voxels())
    );
    assert_eq!(voxels.read_back(3), None);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_voxel_renderer_follows_a_change_of_renderer() {
    let gl = Gl::headless().unwrap();
    let mut kept = VoxelRenderer::new();
    draw(&mut renderer(&gl, DebugView::Shaded), &mut kept, &grids(), &camera());
    let mut normals = renderer(&gl, DebugView::Normals);
    let fresh = draw(&mut normals, &mut VoxelRenderer::new(), &grids(), &camera());
    assert!(draw(&mut normals, &mut kept, &grids(), &camera()) == fresh);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_grid_past_a_strategys_limit_is_refused_with_the_limit_and_the_others_take_it() {
    let gl = Gl::headless().unwrap();
    let mut renderer = renderer(&gl, DebugView::Shaded);
    // It has more faces than `baked` starts with indices for.
    let large = [ragged_grid(Vec3::ZERO, uvec3(127, 3, 127))];
    for name in StrategyName::available() {
        let outcome = VoxelRenderer::with_strategy(name).update(&renderer, &large);
        if matches!(name, StrategyName::Faces | StrategyName::Exposed) {
            assert!(
                outcome
                    .unwrap_err()
                    .to_string()
                    .contains("at most 128 cells, not 127 x 127")
            );
        } else {
            outcome.unwrap();
        }
    }
    let mut draw_large = |name| {
        draw(
            &mut renderer,
            &mut VoxelRenderer::with_strategy(name),
            &large,
            &camera_at(200.0, 40.0),
        )
    };
    let expected = draw_large(StrategyName::Cubes);
    for name in [StrategyName::Baked, StrategyName::Ray, StrategyName::Auto] {
        assert!(differing_pixels(&draw_large(name), &expected) < 60, "{name}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn an_index_that_the_list_lacks_is_refused() {
    let gl = Gl::headless().unwrap();
    let target = Target::offscreen(&gl, SIZE, 0).unwrap();
    let scene = |pass: &Pass| VoxelRenderer::new().draw_some(pass, &grids(), &[0, 3]);
    let outcome =
        renderer(&gl, DebugView::Shaded).draw(&target, &camera(), &DirectionalLight::default(), [0.0; 3], scene);
    assert_eq!(outcome, Err(Error::NoSuchGrid { index: 3, count: 3 }));
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_ray_reaches_the_end_of_the_longest_corridor_that_a_grid_can_hold() {
    // It runs from corner to corner, and is too narrow for a ray to skip more than a cell or two at a time.
    let side = VoxelGrid::LONGEST_SIDE;
    let mut grid = VoxelGrid::new(Vec3::ZERO, uvec3(side, side, 1)).unwrap();
    let last = (side - 1) as i8;
    for along in 0..last - 1 {
        let wall = [[along + 2, along, 0], [along, along + 2, 0]];
        grid.add(wall.map(|cell| Voxel::new(cell, Material::from_colour([0, 0, 255]))))
            .unwrap();
    }
    grid.add([Voxel::new([last, last, 0], Material::from_colour([255, 0, 0]))])
        .unwrap();

    let eye = vec3(-2.0, -2.4, 0.5);
    let view = twinwell_render::glam::camera::rh::view::look_at_mat4(eye, eye + vec3(1.0, 1.0, 0.0), Vec3::Z);
    let camera = Camera::new(camera().viewport(), view, Projection::perspective(2.0, 1.0, 300.0));
    let gl = Gl::headless().unwrap();
    let mut renderer = Renderer::new(&gl, &RenderSettings::new(StrategyName::Ray, Quality::Low)).unwrap();
    let mut voxels = VoxelRenderer::new();
    let light = DirectionalLight::new(vec3(-1.0, -1.0, 0.0));
    let grids = [grid];
    let picture = picture(&mut renderer, &camera, &light, |pass| voxels.draw(pass, &grids));
    let [red, _, blue] = picture.get_pixel(SIZE[0] / 2, SIZE[1] / 2).0;
    assert!(red > 100 && red / 2 > blue, "{red} of red and {blue} of blue");
}
