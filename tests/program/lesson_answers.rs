//! Each number in bold in a lesson's answers is worked out here, or read from the program's own pictures and counts.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use glam::camera::rh::proj::opengl::perspective;
use glam::{DMat3, DMat4, DQuat, DVec3, dvec3, vec3};
use image::RgbImage;
use regex::Regex;
use twinwell_render::Mesh;

use crate::book::{lessons, lessons_folder};
use crate::sandbox::Sandbox;

/// A pixel of the bare floor, and one of the sphere, in the still life.
const ON_FLOOR: (u32, u32) = (240, 290);
const ON_SPHERE: (u32, u32) = (125, 140);

struct Bench(Sandbox);

impl Bench {
    fn picture(&self, scene: &str) -> RgbImage {
        self.0.run(&format!("course open {scene} -o out.png"));
        image::open(self.0.path("out.png")).unwrap().into_rgb8()
    }

    fn red(&self, scene: &str, pixel: (u32, u32)) -> f64 {
        self.picture(scene)[pixel][0].into()
    }

    /// Columns are 0 for calls, 1 for triangles and 2 for bytes. A pass that did nothing is not listed.
    fn cost(&self, scene: &str, pass: &str, column: usize) -> f64 {
        let table = self.0.run(&format!("course open {scene} --size 16x16 -o out.png"));
        let row = table.lines().find_map(|line| line.strip_prefix(pass));
        row.map_or(0.0, |row| row.split_whitespace().nth(column).unwrap().parse().unwrap())
    }

    fn count(&self, flags: &str, field: &str) -> f64 {
        let report = self.0.json(&format!(
            "bench {flags} --strategies cubes --frames 4 --repeats 1 --size 64x36 --json"
        ));
        report["results"][0][field].as_f64().unwrap()
    }

    fn pipeline(&self) -> Vec<f64> {
        let orange = |picture: &RgbImage| picture.pixels().filter(|pixel| pixel[0] == 255).count() as f64;
        let whole = orange(&self.picture("pipeline-triangle --shaders mine"));
        self.0
            .write("mine/scene.vert", self.0.read("mine/scene.vert").replace("1.0", "2.0"));
        let halved = orange(&self.picture("pipeline-triangle --shaders mine"));
        // Its base now runs exactly through a row of centres, which a driver may count or not.
        assert!((halved - whole / 4.0).abs() <= 60.0, "{halved}");
        vec![1.5 / 2.0 * 480.0, 1.5 / 2.0 * 300.0, whole, whole / 4.0]
    }

    fn glsl(&self) -> Vec<f64> {
        let [red, _, blue] = self.picture("glsl-colours --size 481x301")[(240, 150)].0.map(f64::from);
        vec![blue / 255.0, red / 255.0, (0.5 / 3.0) / (0.5 + 0.5 / 3.0)]
    }

    fn meshes(&self) -> Vec<f64> {
        let pyramid = Mesh::load(lessons_folder().join("../models/pyramid.obj")).unwrap();
        let normal =
            (DMat3::from_diagonal(dvec3(2.0, 1.0, 1.0)).inverse().transpose() * dvec3(1.0, 1.0, 0.0)).normalize();
        let counts = [Mesh::cube().positions().len(), pyramid.indices().len() / 3].map(|count| count as f64);
        vec![
            4.0 * (3.0 + 3.0 + 2.0 + 3.0),
            4.0 * 6.0,
            self.cost("meshes", "solids", 1),
            counts[0],
            counts[1],
            normal.x,
            normal.y,
        ]
    }

    fn colour(&self) -> Vec<f64> {
        let floor = |step: &str| self.red(&format!("colour-{step} --set specular=0"), ON_FLOOR);
        vec![
            ((128.0 / 255.0 + 0.055) / 1.055_f64).powf(2.4),
            floor("encoded"),
            floor("unencoded"),
            floor("twice"),
            0.9 / 0.1,
        ]
    }

    fn answers(&self, lesson: u32) -> Vec<f64> {
        let streamed = || self.cost("uploads-streamed", "uploads", 2);
        let half_width = |shininess: f64| 0.5_f64.powf(1.0 / shininess).acos().to_degrees();
        let f0 = |index: f64| ((index - 1.0) / (index + 1.0)).powi(2);
        let fresnel = |degrees: f64| 0.04 + 0.96 * (1.0 - degrees.to_radians().cos()).powi(5);
        let peak = |roughness: f64| 1.0 / (PI * roughness.powi(4));
        let part = |pixel: f64| 2.0 * pixel / 255.0 - 1.0;
        match lesson {
            1 => self.pipeline(),
            2 => self.glsl(),
            3 => transforms(),
            4 => camera(),
            5 => self.meshes(),
            6 => vec![
                0.5 * (0.12 + FRAC_1_SQRT_2),
                half_width(40.0),
                half_width(160.0),
                (3.0_f64 / 4.5).powi(2),
            ],
            7 => vec![
                64_f64.log2() + 1.0,
                (0..7).map(|level| 4_f64.powi(level)).sum(),
                24_f64.log2(),
                10.0 / 2.0,
                30.0 / 2.0,
            ],
            8 => self.colour(),
            9 => vec![
                self.cost("instancing", "solids", 1),
                streamed(),
                144.0 * 24.0 * 44.0,
                f64::from(143 / 5 + 1),
                1e6 / 60.0,
            ],
            10 => vec![
                streamed(),
                self.cost("uploads-wave", "uploads", 2),
                1e6 * 64.0 * 60.0 / 1e9,
                1000.0 / 10.0,
                1000.0 / 16.0,
                self.count("--scene churn --churn 25 --cubes 12800 --fill 100", "upload_bytes"),
            ],
            11 => vec![
                self.red("culling-off", ON_SPHERE),
                self.red("culling-on", ON_SPHERE),
                self.count("--cubes 1600 --fill 100", "triangles"),
                12.0 * (1600.0 - 8.0 * 8.0 * 14.0),
                2.0 * (2.0 * 100.0 + 4.0 * 160.0),
                2.0 * (4.0 * 16.0 + 2.0),
            ],
            12 => vec![
                7.0 * 7.0,
                7.0 + 7.0,
                12.0 * 4.0 * 1920.0 * 1080.0 / 1e6,
                255.0 * (1.055 * 0.25_f64.powf(1.0 / 2.4) - 0.055),
                255.0 / 4.0,
            ],
            13 => vec![12.0 / 512.0, 12.0 / 512.0 / 2.0 / 12.0, 0.09 * 12.0, 8.0 + 1.0],
            14 => vec![0.5_f64.powi(3), 0.5 * 0.5, 0.5, 0.1_f64.log(0.9).ceil()],
            15 => vec![
                f0(1.33),
                f0(2.42),
                fresnel(60.0),
                fresnel(85.0),
                peak(0.25) / peak(0.5),
                1.0 / 4.0,
                2.0 / 4.0,
            ],
            16 => quaternions(),
            17 => vec![part(218.0), part(128.0), part(218.0), 200_f64.log2().ceil()],
            18 => vec![
                10.0 - 1000.0 / 120.0,
                1000.0 / (1000.0 / 60.0 + 10.0 - 1000.0 / 120.0),
                1.0 / (0.7 + 0.1),
                200.0 / 10.0,
                10.0,
                4.0 / 3.0 * 12.0,
            ],
            _ => panic!("lesson {lesson} has no worked answers"),
        }
    }
}

fn transforms() -> Vec<f64> {
    let scale = DMat4::from_scale(dvec3(2.0, 1.0, 0.5));
    let turn = DMat4::from_rotation_y(PI / 4.0);
    let shift = DMat4::from_translation(dvec3(1.0, 0.5, 0.0));
    let right = shift * turn * scale;
    let corner = right.transform_point3(DVec3::splat(0.5));
    let centre = (scale * turn * shift).transform_point3(DVec3::ZERO);
    [
        &[right.x_axis.x, right.x_axis.z][..],
        &corner.to_array(),
        &centre.to_array(),
    ]
    .concat()
}

fn camera() -> Vec<f64> {
    let lens = |degrees: f32| perspective(degrees.to_radians(), 1.0, 1.0, 20.0);
    let [wide, narrow] = [45.0, 22.5].map(|degrees| lens(degrees).y_axis.y);
    let depth = 0.5 + 0.5 * lens(45.0).project_point3(vec3(0.0, 0.0, -6.0)).z;
    let step = 36.0 / (0.0002 * 2_f32.powi(24));
    [
        wide,
        narrow,
        narrow / wide,
        lens(45.0).z_axis.z,
        lens(45.0).w_axis.z,
        depth,
        step,
    ]
    .map(f64::from)
    .into()
}

fn quaternions() -> Vec<f64> {
    let quarter = DQuat::from_rotation_y(PI / 2.0);
    let average = (DMat3::IDENTITY + DMat3::from_quat(quarter)) * 0.5;
    let [nlerp, slerp] =
        [DQuat::lerp, DQuat::slerp].map(|blend| blend(DQuat::IDENTITY, quarter, 0.25).to_axis_angle().1.to_degrees());
    vec![
        quarter.y,
        quarter.w,
        (quarter * DVec3::X).z,
        average.x_axis.length(),
        nlerp,
        slerp,
        5.0 - (1.0 - 0.36_f64).sqrt(),
    ]
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_number_in_the_answers_is_right() {
    let bench = Bench(Sandbox::new());
    let bold = Regex::new(r"\*\*(-?[0-9.]+)\*\*").unwrap();
    let mut wrong = Vec::new();
    for (lesson, (name, text)) in (1..).zip(lessons()) {
        let written: Vec<&str> = bold
            .captures_iter(&text)
            .map(|found| found.extract::<1>().1[0])
            .collect();
        let values = bench.answers(lesson);
        assert_eq!(written.len(), values.len(), "{name}");
        for (written, value) in written.into_iter().zip(values) {
            let decimals = written.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            if written != format!("{value:.decimals$}") {
                wrong.push(format!("{name} says {written}, and it is {value}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
