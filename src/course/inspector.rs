//! The studio's inspector: a panel of steps, views and settings beside the picture, and the mouse on the picture.

use egui::{
    CollapsingHeader, Color32, Grid, PointerButton, Rect, Response, ScrollArea, Sense, Slider, SliderClamping, Ui,
};
use glam::{Mat4, UVec2, Vec2, Vec4, Vec4Swizzles, vec2};
use serde::Serialize;
use twinwell_gl::PassStats;

use super::blind_fault::{BlindFault, FAULTS};
use super::catalogue::Step;
use super::scene::{Filter, Glass, Number, Scene, Subject, View, clip_from_view};
use super::studio::picking::pick;
use super::studio::things::things;

const PANEL_WIDTH: f32 = 330.0;
const DEGREES_PER_POINT: f32 = 0.4;
const WARNING: Color32 = Color32::from_rgb(255, 170, 110);

pub struct Inspector {
    pub steps: Vec<Step>,
    pub current: usize,
    /// The settings as they are now. A step starts them afresh.
    pub scene: Scene,
    /// Another set of shaders to compare with, such as an assignment's solution.
    pub expected: Option<super::shaders::Files>,
    shows_expected: bool,
    /// While there is one, the panel leaves out what would give it away.
    pub fault: Option<BlindFault>,
    verdict: String,
    is_paused: bool,
    /// What the last frame cost.
    pub passes: Vec<PassStats>,
    /// A click whose colour has yet to be read, as shares of the picture from its bottom left.
    pub probe: Option<Vec2>,
    pub probed_colour: Option<[u8; 3]>,
    /// Why the shaders cannot be used, and what else is wrong with the student's folder.
    pub problems: Vec<String>,
}

impl Inspector {
    pub fn new(steps: Vec<Step>, current: usize) -> Self {
        Self {
            scene: steps[current].scene.clone(),
            steps,
            current,
            expected: None,
            shows_expected: false,
            fault: None,
            verdict: String::new(),
            is_paused: false,
            passes: Vec::new(),
            probe: None,
            probed_colour: None,
            problems: Vec::new(),
        }
    }

    /// What to draw now.
    pub fn step(&self) -> anyhow::Result<Step> {
        let mut step = self.steps[self.current].clone();
        step.scene = self.scene.clone();
        if let Some(expected) = &self.expected
            && self.shows_expected
        {
            step.shaders = expected.clone();
        }
        match self.fault {
            Some(fault) if !self.shows_expected => fault.spoil(&step),
            _ => Ok(step),
        }
    }

    /// Returns the place that is left for the picture.
    pub fn show(&mut self, ui: &mut Ui) -> Rect {
        if !self.is_paused {
            self.scene.seconds += ui.input(|input| input.unstable_dt);
        }
        let picture_size = ui.available_size() - egui::vec2(PANEL_WIDTH, 0.0);
        let size_px = (vec2(picture_size.x, picture_size.y) * ui.pixels_per_point())
            .as_uvec2()
            .max(UVec2::ONE);
        let panel = egui::Panel::right("inspector").resizable(false).exact_size(PANEL_WIDTH);
        panel.show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| self.show_panel(ui, size_px))
        });

        let place = ui.available_rect_before_wrap();
        let response = ui.interact(place, ui.scope_id().with("picture"), Sense::click_and_drag());
        self.follow_mouse(ui, &response, size_px);
        if !self.problems.is_empty() {
            egui::Frame::popup(ui.style()).outer_margin(8.0).show(ui, |ui| {
                ui.colored_label(WARNING, self.problems.join("\n"));
            });
        }
        place
    }

    fn follow_mouse(&mut self, ui: &Ui, response: &Response, size_px: UVec2) {
        let scene = &mut self.scene;
        let drag = response.drag_delta() * DEGREES_PER_POINT;
        if response.dragged_by(PointerButton::Primary) {
            scene.yaw = (scene.yaw - drag.x) % 360.0;
            scene.pitch = (scene.pitch + drag.y).clamp(-89.0, 89.0);
        } else if response.dragged_by(PointerButton::Secondary) {
            scene.light_azimuth = (scene.light_azimuth + drag.x) % 360.0;
            scene.light_elevation = (scene.light_elevation - drag.y).clamp(-89.0, 89.0);
        }
        let Some(at) = response.hover_pos() else {
            return;
        };
        let scrolled = ui.input(|input| input.smooth_scroll_delta.y);
        scene.distance = (scene.distance * (-0.002 * scrolled).exp()).clamp(0.5, 50.0);
        let from_top_left = (at - response.rect.min) / response.rect.size();
        let shares = vec2(from_top_left.x, 1.0 - from_top_left.y);
        scene.pointer = shares.into();
        if response.clicked()
            && let Ok(camera) = scene.camera(size_px.into())
        {
            scene.picked = pick(&things(scene), &camera, 2.0 * shares - 1.0);
        }
        if response.clicked() {
            self.probe = Some(shares);
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, size_px: UVec2) {
        ui.add_space(6.0);
        self.show_steps(ui);
        let views = [
            View::Shaded,
            View::Normals,
            View::Uv,
            View::Depth,
            View::Wireframe,
            View::Overdraw,
            View::ShadowMap,
        ];
        choice(ui, "view", &mut self.scene.view, &views);
        ui.weak("Drag to orbit, right-drag to move the light, and click to pick and to read a pixel.");
        if let Some([red, green, blue]) = self.probed_colour {
            ui.label(format!("The clicked pixel is ({red}, {green}, {blue})."));
        }

        let is_blind = self.fault.is_some();
        section(ui, "Shader inputs", !is_blind, |ui| {
            sliders(ui, self.scene.pose_numbers());
            ui.checkbox(
                &mut self.is_paused,
                format!("pause at {:.1} seconds", self.scene.seconds),
            );
        });
        section(ui, "Camera", false, |ui| {
            let mut numbers = self.scene.camera_numbers();
            numbers.retain(|(name, ..)| !is_blind || *name != "near");
            sliders(ui, numbers);
            ui.checkbox(&mut self.scene.orthographic, "orthographic");
        });
        section(ui, "Light and surface", false, |ui| {
            let mut numbers = self.scene.light_numbers();
            numbers.retain(|(name, ..)| !is_blind || *name != "shadow_bias");
            sliders(ui, numbers);
        });
        if !is_blind {
            section(ui, "Switches", false, |ui| show_switches(ui, &mut self.scene));
            section(ui, "Matrices", false, |ui| show_matrices(ui, &self.scene, size_px));
        }
        section(ui, "Passes", true, |ui| show_passes(ui, &self.passes));
    }

    fn show_steps(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for (index, step) in self.steps.iter().enumerate() {
                if ui.selectable_label(index == self.current, &step.name).clicked() {
                    self.current = index;
                    self.scene = step.scene.clone();
                }
            }
        });
        if self.expected.is_some() || self.fault.is_some() {
            ui.checkbox(&mut self.shows_expected, "show the expected picture");
        }
        if let Some(fault) = self.fault {
            ui.separator();
            ui.label("Your diagnosis:");
            ui.horizontal_wrapped(|ui| {
                for guess in FAULTS {
                    if ui.button(guess.name).clicked() {
                        self.verdict = fault.verdict(guess);
                    }
                }
            });
            ui.colored_label(WARNING, &self.verdict);
        }
        ui.separator();
    }
}

fn section(ui: &mut Ui, title: &str, is_open: bool, add: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(title).default_open(is_open).show(ui, add);
}

/// A click on a slider's number lets it be typed.
fn sliders<T: egui::emath::Numeric>(ui: &mut Ui, numbers: Vec<Number<T>>) {
    for (name, value, limits) in numbers {
        let spans_many_tens = limits.start().to_f64() > 0.0 && limits.end().to_f64() > 99.0 * limits.start().to_f64();
        let slider = Slider::new(value, limits)
            .logarithmic(spans_many_tens)
            .clamping(SliderClamping::Edits);
        ui.add(slider.text(name));
    }
}

/// Each option is shown as it is written in a setting.
fn choice<T: Copy + PartialEq + Serialize>(ui: &mut Ui, name: &str, chosen: &mut T, options: &[T]) {
    ui.horizontal_wrapped(|ui| {
        ui.weak(name);
        for &option in options {
            let word = serde_json::to_value(option).unwrap_or_default();
            ui.selectable_value(chosen, option, word.as_str().unwrap_or_default());
        }
    });
}

fn show_switches(ui: &mut Ui, scene: &mut Scene) {
    use Subject::*;
    let subjects = [
        Triangle,
        Square,
        Cube,
        Sphere,
        CoarseSphere,
        Model,
        StillLife,
        Plain,
        Spheres,
        Crowd,
    ];
    choice(ui, "subject", &mut scene.subject, &subjects);
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut scene.depth_test, "depth_test");
        ui.checkbox(&mut scene.culling, "culling");
        ui.checkbox(&mut scene.clockwise, "clockwise");
        ui.checkbox(&mut scene.follows_aspect, "follows_aspect");
        ui.checkbox(&mut scene.streams, "streams");
        ui.checkbox(&mut scene.stencil, "stencil");
    });
    choice(
        ui,
        "filter",
        &mut scene.filter,
        &[Filter::Nearest, Filter::Bilinear, Filter::Trilinear],
    );
    choice(
        ui,
        "glass",
        &mut scene.glass,
        &[Glass::None, Glass::WritesDepth, Glass::Unsorted, Glass::Sorted],
    );
    sliders(ui, scene.counts());
}

/// Those of the picked thing, or else of the last to be drawn, and the way of its origin to a pixel.
fn show_matrices(ui: &mut Ui, scene: &Scene, size_px: UVec2) {
    let things = things(scene);
    let thing = scene.picked.and_then(|index| things.get(index)).or(things.last());
    let (Some(thing), Ok(camera)) = (thing, scene.camera(size_px.into())) else {
        return;
    };
    let matrix = |ui: &mut Ui, name: &str, matrix: Mat4| {
        ui.weak(name);
        numbers(ui, name, &[0, 1, 2, 3].map(|row| ("", matrix.row(row))));
    };
    matrix(
        ui,
        &format!("world_from_model, of the {}", thing.name),
        thing.world_from_model(),
    );
    matrix(ui, "view_from_world", camera.view_from_world());
    matrix(ui, "clip_from_view", clip_from_view(&camera));

    ui.weak(format!(
        "The {}'s origin, in a picture of {} x {}",
        thing.name, size_px.x, size_px.y
    ));
    let world = thing.translation.extend(1.0);
    let view = camera.view_from_world() * world;
    let clip = clip_from_view(&camera) * view;
    let ndc = clip / clip.w;
    let window = ((ndc.xyz() + 1.0) / 2.0 * size_px.as_vec2().extend(1.0)).extend(1.0);
    numbers(
        ui,
        "journey",
        &[
            ("world", world),
            ("view", view),
            ("clip", clip),
            ("NDC", ndc),
            ("window", window),
        ],
    );
}

fn numbers(ui: &mut Ui, id: &str, rows: &[(&str, Vec4)]) {
    Grid::new(id).min_col_width(48.0).show(ui, |ui| {
        for (name, row) in rows {
            ui.weak(*name);
            for number in row.to_array() {
                ui.label(format!("{number:.3}"));
            }
            ui.end_row();
        }
    });
}

fn show_passes(ui: &mut Ui, passes: &[PassStats]) {
    Grid::new("passes").show(ui, |ui| {
        for heading in ["", "calls", "triangles", "bytes up"] {
            ui.weak(heading);
        }
        ui.end_row();
        for pass in passes {
            ui.label(pass.name);
            for count in [pass.draw_calls, pass.triangles, pass.upload_bytes] {
                ui.label(count.to_string());
            }
            ui.end_row();
        }
    });
}
