//! From a point of the picture to the thing that is there.

use glam::{Vec2, Vec3};
use twinwell_render::Camera;

use super::shapes::Shape;
use super::things::Thing;

/// The index of the nearest thing whose bounding sphere lies under a point in normalised device coordinates.
pub fn pick(things: &[Thing], camera: &Camera, ndc: Vec2) -> Option<usize> {
    // ANCHOR: ray
    let world_from_clip = camera.clip_from_world().inverse();
    let start = world_from_clip.project_point3(ndc.extend(-1.0));
    let end = world_from_clip.project_point3(ndc.extend(1.0));
    let direction = (end - start).normalize();
    // ANCHOR_END: ray

    let mut picked = None;
    let mut nearest = f32::INFINITY;
    for (index, thing) in things.iter().enumerate() {
        let radius = match thing.shape {
            Shape::Sphere | Shape::CoarseSphere | Shape::Model => 0.5,
            Shape::Cube => 0.75_f32.sqrt(),
            _ => continue,
        };
        if let Some(distance) = hit_sphere(start, direction, thing.translation, radius * thing.scale.max_element())
            && distance < nearest
        {
            picked = Some(index);
            nearest = distance;
        }
    }
    picked
}

// ANCHOR: sphere
/// How far along a ray, whose direction is a unit vector, it enters a sphere.
fn hit_sphere(start: Vec3, direction: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let to_centre = centre - start;
    let closest = to_centre.dot(direction);
    let half_chord_squared = radius * radius - (to_centre.length_squared() - closest * closest);
    if half_chord_squared < 0.0 {
        return None;
    }
    let distance = closest - half_chord_squared.sqrt();
    if distance >= 0.0 { Some(distance) } else { None }
}
// ANCHOR_END: sphere

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::scene::Scene;
    use crate::course::studio::things::things;

    #[test]
    fn each_thing_is_picked_at_its_centre_and_nothing_in_the_corner() {
        let scene = Scene::default();
        let things = things(&scene);
        let camera = scene.camera([800, 500]).unwrap();
        for index in 2..things.len() {
            let ndc = camera.clip_from_world().project_point3(things[index].translation);
            assert_eq!(pick(&things, &camera, ndc.truncate()), Some(index));
        }
        assert_eq!(pick(&things, &camera, Vec2::ONE), None);
    }
}
