//! The checks of a GLSL assignment: the same scenes, drawn with the student's shaders and with the solution's.

use anyhow::Result;
use image::{RgbImage, imageops};

use super::Evidence;
use super::assignment::{Assignment, Check};
use super::difference::Difference;
use crate::course::catalogue::Step;
use crate::course::scene::Scene;
use crate::course::shaders::Files;
use crate::course::studio::Studio;
use crate::course::studio::dice::Dice;

const SIZE: [u32; 2] = [200, 140];
/// A check's picture is this many scenes, side by side.
const SCENES: u64 = 3;

/// A check's scene, with the solution's shaders.
pub fn step_of(assignment: &Assignment, check: &Check) -> Result<Step> {
    let mut step = assignment.scene.step(&check.name)?;
    step.scene = step.scene.with(&check.set)?;
    step.shaders.extend(assignment.solution());
    Ok(step)
}

/// It fails only if the solution cannot be drawn.
pub fn examine(
    studio: &mut Studio,
    assignment: &Assignment,
    check: &Check,
    files: &Files,
    seed: u64,
) -> Result<Evidence> {
    let solved = step_of(assignment, check)?;
    // The other shaders are part of the question.
    let starter = assignment.starter();
    let mut draw = |files: &Files| {
        let mut step = solved.clone();
        for (name, text) in files {
            if starter.contains_key(name) && check.only.as_ref().is_none_or(|only| only == name) {
                step.shaders.insert(name.clone(), text.clone());
            }
        }
        draw_scenes(studio, step, check.size.unwrap_or(SIZE), seed)
    };

    let expected = draw(&Files::new())?;
    let mut evidence = Evidence::default();
    match draw(files) {
        Err(error) => evidence.complaint = Some(format!("{error:#}")),
        Ok(yours) => {
            if Difference::between(&yours, &expected).is_some() {
                for mistake in assignment.mistakes()? {
                    let mistaken = draw(&mistake.made_in(&assignment.solution())?)?;
                    if Difference::between(&yours, &mistaken).is_none()
                        && Difference::between(&mistaken, &expected).is_some()
                    {
                        evidence.complaint = Some(mistake.advice);
                        break;
                    }
                }
            }
            evidence.yours = Some(yours);
        }
    }
    evidence.expected = Some(expected);
    Ok(evidence)
}

fn draw_scenes(studio: &mut Studio, mut step: Step, [width, height]: [u32; 2], seed: u64) -> Result<RgbImage> {
    let usual = step.scene.clone();
    let mut strip = RgbImage::new(SCENES as u32 * width, height);
    for index in 0..SCENES {
        step.scene = varied(&usual, seed.wrapping_mul(SCENES).wrapping_add(index));
        let (picture, _) = studio.picture(&step, [width, height])?;
        imageops::replace(&mut strip, &picture, index as i64 * i64::from(width), 0);
    }
    Ok(strip)
}

/// Strengths are multiplied, so what a check has turned off stays off. A knob at either end stays there.
fn varied(usual: &Scene, seed: u64) -> Scene {
    let mut dice = Dice::new(Some(!seed));
    let mut scene = usual.clone();
    scene.seed = Some(seed);
    scene.yaw += dice.offset(25.0);
    scene.pitch += dice.offset(5.0);
    scene.light_azimuth += dice.offset(20.0);
    scene.light_elevation += dice.offset(6.0);
    scene.distance *= dice.factor(0.04);
    scene.field_of_view *= dice.factor(0.15);
    scene.near *= dice.factor(0.05);
    scene.far *= dice.factor(0.05);
    scene.specular *= dice.factor(0.3);
    scene.shininess *= dice.factor(0.3);
    scene.roughness *= dice.factor(0.2);
    scene.seconds *= dice.factor(0.4);
    scene.knob += dice.offset(0.3) * scene.knob.min(1.0 - scene.knob);
    for share in &mut scene.pointer {
        *share += dice.offset(0.08);
    }
    scene
}
