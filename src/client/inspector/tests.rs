//! The inspector, its views and its faults, on a real OpenGL driver.

use glam::vec2;
use image::RgbImage;

use super::optics::Slider;
use super::*;
use crate::bench::differing_pixels;
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::Framing;
use crate::compositor::tests::{Rig, SIZE, film};
use crate::render::{DebugView, Quality};

struct Desk {
    inspector: Inspector,
    film: ReplayPlayer,
    rig: Rig,
    panel: UiLayer,
}

impl Desk {
    fn new(rules: &str, players: &str) -> Self {
        let mut film = film(rules, players);
        film.framing = Framing::Nothing;
        let mut desk = Self {
            inspector: Inspector::default(),
            panel: UiLayer::new(),
            film,
            rig: Rig::new(StrategyName::Cubes, Quality::Low),
        };
        desk.picture();
        desk
    }

    fn with_stacks() -> Self {
        let stack = r#####"{"board": ["T.../..../..../....", "TT../T.../..../...T", "TTT./TT.T/T..T/.TTT", "TTT./TTTT/TTTT/TTTT"]}"#####;
        Self::new("deep", &format!("[{stack}, {stack}]"))
    }

    /// The part beside the panel.
    fn picture(&mut self) -> RgbImage {
        self.rig.screen.settings = RenderSettings::new(StrategyName::Cubes, Quality::Low);
        let share = self
            .inspector
            .draw(
                &mut self.rig.screen,
                &mut self.panel,
                &self.rig.target,
                self.film.state(),
                |width, alter| {
                    let (mut scene, mut layout) =
                        self.film
                            .scene
                            .compose(self.film.state(), [width, SIZE[1]], Framing::Nothing);
                    alter(&mut scene, &mut layout);
                    Frame {
                        scene,
                        ui: vec![self.rig.ui.run(SIZE, 1.0, |_| {})],
                    }
                },
            )
            .unwrap();
        self.rig.gl.check().unwrap();
        assert_eq!(self.rig.screen.error(), None);
        image::imageops::crop_imm(
            &self.rig.target.read().unwrap(),
            0,
            0,
            (share * SIZE[0] as f32) as u32 - 2,
            SIZE[1],
        )
        .to_image()
    }

    fn click(&mut self, control: Control) -> RgbImage {
        self.click_along(control, 0.5)
    }

    fn click_along(&mut self, control: Control, share: f32) -> RgbImage {
        let (area, _) = self
            .inspector
            .hits
            .iter()
            .find(|hit| hit.1 == control)
            .unwrap_or_else(|| panic!("no {control:?}"));
        assert!(self.inspector.press(area.min + area.size() * vec2(share, 0.5)));
        self.picture()
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_followed_corners_window_position_is_where_its_pixel_is_drawn() {
    // One cube, seen from its +x +y +z corner. There, and nowhere else, faces of three normals meet.
    let mut desk = Desk::new("deep", r#"[{"board": ["..../..../..T./....", "..../..../..../...."]}]"#);
    desk.film.scene.orbit_mut(0).set_angles(vec2(40.0, 35.0));
    desk.click(Control::View(DebugView::Normals));
    desk.click(Control::Tab(Tab::Camera));
    let changes = [
        Control::Tab(Tab::Camera),
        Control::Orthographic(true),
        Control::Slider(Slider::FieldOfView),
        Control::Orthographic(false),
    ];
    for change in changes {
        desk.inspector.followed = None;
        let picture = desk.click_along(change, 0.58);
        let has = |x: u32, y: u32, axis: usize| {
            let is_face = |pixel: &image::Rgb<u8>| {
                (0..3).all(|channel| pixel[channel].abs_diff(if channel == axis { 255 } else { 128 }) < 2)
            };
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .any(|(right, down)| is_face(picture.get_pixel(x + right, y + down)))
        };
        let lower_half = (SIZE[1] / 2..SIZE[1] - 1).flat_map(|y| (0..picture.width() - 1).map(move |x| (x, y)));
        let (x, y) = lower_half
            .into_iter()
            .find(|&(x, y)| (0..3).all(|axis| has(x, y, axis)))
            .unwrap();
        let drawn = vec2(x as f32 + 1.0, y as f32 + 1.0);

        desk.inspector.pick(drawn / UVec2::from(SIZE).as_vec2());
        desk.picture();
        let journey = desk.inspector.journey.clone().unwrap();
        assert_eq!(
            journey.followed,
            Followed {
                well: 0,
                cell: [2, 1, 2],
                corner: 0b111
            }
        );
        assert_eq!(
            (journey.world.to_array(), journey.instance),
            ([1.0, 2.0, 1.0], Some((0, [2, 1, 2, 0, 40, 225, 215, 1])))
        );
        assert!(
            drawn.distance(vec2(journey.window.x, SIZE[1] as f32 - journey.window.y)) < 1.2,
            "{change:?}: {drawn} {journey:?}"
        );
        desk.click(Control::Tab(Tab::Camera));
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_frustum_is_what_the_camera_sees() {
    let mut desk = Desk::with_stacks();
    let inside = desk.click(Control::Tab(Tab::Camera));
    assert!(differing_pixels(&desk.click(Control::Outside), &inside) > 10_000);
    let camera = desk.inspector.camera;
    for (distance, z) in [(camera.projection.near, -1.0), (camera.projection.far, 1.0)] {
        let corner = camera
            .clip_from_world
            .project_point3(optics::section(&camera, distance)[2]);
        assert!(corner.distance(glam::vec3(1.0, 1.0, z)) < 0.001, "{corner}");
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn the_plot_has_an_upload_at_each_lock_and_only_stream_has_more() {
    let mut desk = Desk::new(
        "modern",
        r#"[{"inputs": [[250, "hard_drop"]]}, {"inputs": [[450, "hard_drop"]]}]"#,
    );
    let marks = |desk: &mut Desk| {
        [(); 6].map(|()| {
            desk.film.advance(std::time::Duration::from_millis(100));
            desk.picture();
            desk.inspector
                .costs
                .samples
                .back()
                .map(|sample| (u8::from(sample.has_lock), u8::from(sample.uploads_a_well)))
                .unwrap()
        })
    };
    assert_eq!(marks(&mut desk), [(0, 0), (0, 0), (1, 1), (0, 0), (1, 1), (0, 0)]);
    let stacks = desk
        .inspector
        .costs
        .passes
        .iter()
        .find(|pass| pass.name == "stacks")
        .unwrap();
    assert_eq!(
        (stacks.draw_calls, stacks.triangles, stacks.upload_bytes),
        (2, 8 * 12, 0)
    );
    desk.click(Control::Strategy(StrategyName::Stream));
    assert_eq!(marks(&mut desk), [(0, 1); 6]);
}
