//! The strategies that leave out what is hidden, or draw no triangles, in the cases that could lay them open.

use twinwell_render::gl::Gl;
use twinwell_render::gl::image::RgbImage;
use twinwell_render::glam::{UVec3, Vec3, uvec3, vec3};
use twinwell_render::{
    Camera, DirectionalLight, Material, Projection, Quality, RenderSettings, Renderer, StrategyName, Voxel, VoxelGrid,
    VoxelRenderer,
};

use crate::strategies::ragged_grid;
use crate::{camera, camera_at, differing_pixels, picture};

const THRIFTY: [StrategyName; 4] = [
    StrategyName::Exposed,
    StrategyName::Faces,
    StrategyName::Ray,
    StrategyName::Auto,
];

/// Some strategies beside `cubes`. Each is kept from one picture to the next.
struct Rivals {
    renderer: Renderer,
    baseline: VoxelRenderer,
    others: Vec<(StrategyName, VoxelRenderer)>,
}

impl Rivals {
    fn new(names: &[StrategyName], quality: Quality) -> Self {
        let settings = RenderSettings::new(StrategyName::Cubes, quality);
        let others = names.iter().map(|&name| (name, VoxelRenderer::with_strategy(name)));
        Self {
            renderer: Renderer::new(&Gl::headless().unwrap(), &settings).unwrap(),
            baseline: VoxelRenderer::new(),
            others: others.collect(),
        }
    }

    /// Gives the picture on which they agree.
    #[track_caller]
    fn assert_agree(&mut self, grids: &[VoxelGrid], camera: &Camera) -> RgbImage {
        let light = DirectionalLight::new(vec3(-0.5, 1.0, 0.3));
        let mut draw =
            |voxels: &mut VoxelRenderer| picture(&mut self.renderer, camera, &light, |pass| voxels.draw(pass, grids));
        let expected = draw(&mut self.baseline);
        assert!(expected.pixels().filter(|pixel| pixel.0 != [0; 3]).count() > 2000);
        for (name, voxels) in &mut self.others {
            let differing = differing_pixels(&draw(voxels), &expected);
            assert!(differing < 60, "{name} from {}: {differing}", camera.eye());
        }
        expected
    }
}

/// Four cells in five are filled, so that it has pits, tunnels and sealed holes.
fn porous_grid(origin: Vec3, size: UVec3) -> VoxelGrid {
    let mut grid = VoxelGrid::new(origin, size).unwrap();
    for index in (0..size.element_product()).filter(|index| index * index % 101 % 5 != 0) {
        let cell = uvec3(index % size.x, index / size.x / size.z, index / size.x % size.z);
        let material = Material::from_colour([240, 60 + (cell.y % 4 * 50) as u8, 120]);
        grid.add([Voxel::new(cell.as_i8vec3().to_array(), material)]).unwrap();
    }
    grid
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn no_face_is_missed_from_any_side() {
    let mut rivals = Rivals::new(&THRIFTY, Quality::Low);
    let grids = [porous_grid(vec3(-3.0, 0.0, -3.0), uvec3(7, 5, 6))];
    for yaw_degrees in (0..360).step_by(30) {
        for pitch_degrees in [-50.0, 3.0, 35.0, 80.0] {
            rivals.assert_agree(&grids, &camera_at(yaw_degrees as f32 + 1.0, pitch_degrees));
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_camera_can_be_inside_a_grid_and_even_inside_a_cube() {
    let grids = [ragged_grid(Vec3::ZERO, uvec3(9, 9, 9))];
    let names = THRIFTY.into_iter().filter(|&name| name != StrategyName::Faces);
    let mut rivals = Rivals::new(&names.collect::<Vec<_>>(), Quality::Low);
    let has_cube = |x: usize| !grids[0].cells()[(4 * 9 + 4) * 9 + x].is_empty();
    assert!((2..7).any(has_cube) && !(2..7).all(has_cube));
    for x in 2..7 {
        let eye = vec3(x as f32 + 0.4, 4.3, 4.6);
        // The second far plane cuts the grid too.
        for far in [30.0, 4.0] {
            let projection = Projection::perspective(70.0, 0.1, far);
            let camera = Camera::looking_at(camera().viewport(), eye, vec3(8.0, 1.0, 0.0), projection);
            rivals.assert_agree(&grids, &camera);
        }
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn multisampling_smooths_them_as_it_does_triangles() {
    let grids = [porous_grid(vec3(-3.0, 0.0, -3.0), uvec3(7, 5, 6))];
    let jagged = Rivals::new(&[], Quality::Low).assert_agree(&grids, &camera());
    let smooth = Rivals::new(&THRIFTY, Quality::Medium).assert_agree(&grids, &camera());
    assert!(differing_pixels(&jagged, &smooth) > 500);
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn grids_that_stand_together_can_change_and_then_move_apart() {
    let mut rivals = Rivals::new(&THRIFTY, Quality::Low);
    let mut grids =
        [[-4.0, -4.0], [0.0, -4.0], [-4.0, 0.0], [0.0, 0.0]].map(|[x, z]| ragged_grid(vec3(x, 0.0, z), uvec3(3, 4, 3)));
    let mut pictures = vec![rivals.assert_agree(&grids, &camera())];
    grids[3].keep_layers(1);
    pictures.push(rivals.assert_agree(&grids, &camera()));
    grids[1] = porous_grid(grids[1].origin, uvec3(2, 4, 3));
    pictures.push(rivals.assert_agree(&grids, &camera()));
    grids[2].origin += vec3(0.3, 0.6, 0.0);
    pictures.push(rivals.assert_agree(&grids, &camera()));
    for pair in pictures.windows(2) {
        assert!(differing_pixels(&pair[0], &pair[1]) > 200);
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn a_settling_stack_shows_no_gaps() {
    let mut grid = porous_grid(vec3(-3.0, -1.0, -3.0), uvec3(6, 4, 6));
    let mut rivals = Rivals::new(&[StrategyName::Exposed, StrategyName::Auto], Quality::Low);
    let at_rest = rivals.assert_agree(&[grid.clone()], &camera());
    // The upper half sinks, and then all of it.
    for lowest_sunk in [2, 0] {
        let mut voxels = grid.voxels();
        for voxel in voxels.iter_mut().filter(|voxel| voxel.cell[1] >= lowest_sunk) {
            voxel.sank = 2;
        }
        grid.set_voxels(voxels).unwrap();
        grid.unsettled = 0.7;
        let grids = [grid.clone()];
        assert!(differing_pixels(&rivals.assert_agree(&grids, &camera()), &at_rest) > 1000);
        rivals.assert_agree(&grids, &camera_at(110.0, -25.0));
    }
}
