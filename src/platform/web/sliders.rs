//! Which of a scene's numbers a figure offers: those that its shaders use, with the lesson's own first.

use serde::Serialize;

use crate::course::scene::{Number, Scene, Subject};
use crate::course::studio::Studio;

const PLACING: &[&str] = &[
    "u_world_from_model",
    "u_translation",
    "u_angles",
    "u_rotation",
    "u_scale",
];
const VIEWING: &[&str] = &["u_view_from_world", "u_eye"];
const PROJECTING: &[&str] = &["u_clip_from_view", "u_near", "u_far", "u_field_of_view"];
const LIGHTING: &[&str] = &["u_to_light", "u_lamp_position"];

/// Each number, with the uniforms that it changes. One with none changes any picture. They are in order of interest.
const NUMBERS: [(&str, &[&str]); 24] = [
    ("knob", &["u_knob"]),
    ("shadow_bias", &["u_shadow_bias"]),
    ("roughness", &["u_roughness"]),
    ("metallic", &["u_metallic"]),
    ("light_azimuth", LIGHTING),
    ("light_elevation", LIGHTING),
    ("shininess", &["u_shininess"]),
    ("specular", &["u_specular"]),
    ("ambient", &["u_ambient"]),
    ("light", &["u_light"]),
    ("shadow_reach", &["u_shadow_from_world"]),
    ("turn_by", PLACING),
    ("tilt_by", PLACING),
    ("move_by", PLACING),
    ("stretch_by", PLACING),
    ("field_of_view", PROJECTING),
    ("distance", VIEWING),
    ("yaw", VIEWING),
    ("pitch", VIEWING),
    ("near", PROJECTING),
    ("far", PROJECTING),
    ("pixel_size", &[]),
    ("samples", &[]),
    ("divisor", &[]),
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Slider {
    name: &'static str,
    value: f64,
    least: f64,
    most: f64,
    is_whole: bool,
}

/// For a scene that the studio has just drawn, as the lesson sets it.
pub fn of(scene: &Scene, studio: &Studio) -> Vec<Slider> {
    let mut all = every_slider(scene.clone());
    let mut sliders = Vec::new();
    for (name, uniforms) in NUMBERS {
        let is_used = uniforms.is_empty() || uniforms.iter().any(|uniform| studio.uses_uniform(uniform));
        let applies = name != "divisor" || scene.subject == Subject::Crowd;
        if let Some(place) = all.iter().position(|slider| slider.name == name && is_used && applies) {
            sliders.push(all.swap_remove(place));
        }
    }
    let usual = every_slider(Scene::default());
    let is_the_lessons_point = |slider: &Slider| {
        let is_framing = ["distance", "yaw", "pitch"].contains(&slider.name);
        let is_set = !usual
            .iter()
            .any(|it| it.name == slider.name && it.value == slider.value);
        is_set && !is_framing
    };
    sliders.sort_by_key(|slider| !is_the_lessons_point(slider));
    sliders
}

fn every_slider(mut scene: Scene) -> Vec<Slider> {
    let mut sliders = Vec::new();
    add(&mut sliders, scene.pose_numbers(), false);
    add(&mut sliders, scene.light_numbers(), false);
    add(&mut sliders, scene.camera_numbers(), false);
    add(&mut sliders, scene.counts(), true);
    sliders
}

fn add<T: Copy + Into<f64>>(sliders: &mut Vec<Slider>, numbers: Vec<Number<T>>, is_whole: bool) {
    for (name, value, limits) in numbers {
        sliders.push(Slider {
            name,
            value: (*value).into(),
            least: (*limits.start()).into(),
            most: (*limits.end()).into(),
            is_whole,
        });
    }
}
