//! Image-based light: what a surface sees in every direction, blurred in advance for each roughness.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use twinwell_gl::{Gl, Texture, TextureUnit};

use crate::Error;

const SIDE: u32 = 64;
/// The directions that are averaged for a texel of each level. The levels run evenly from a roughness of 0 to 1.
const SAMPLES: [u32; 5] = [1, 24, 96, 256, 512];
/// The greatest 16-bit float.
const MOST_LIGHT: f32 = 65_504.0;

/// The light that comes from all round, for [`Lighting::Physical`](crate::Lighting::Physical).
///
/// It is a cube map whose smaller levels are blurred more. A rough surface mirrors a smaller level, and the smallest
/// gives diffuse light. [`DirectionalLight::ambient`](crate::DirectionalLight::ambient) multiplies it.
pub struct Environment(Texture);

impl Environment {
    /// `light_from` gives the linear light that comes from a unit direction: a formula, or a look into a panorama.
    /// It is called half a million times. Detail finer than about two degrees is lost.
    ///
    /// Fails if it gives a part that is not from 0 to 65,504.
    pub fn from_fn(gl: &Gl, light_from: impl Fn(Vec3) -> Vec3) -> Result<Self, Error> {
        let last_level = SAMPLES.len() as u32 - 1;
        let lobes: Vec<Vec<Vec3>> = (0..)
            .zip(SAMPLES)
            .map(|(level, samples)| ggx_lobe(level as f32 / last_level as f32, samples))
            .collect();

        let mut bad_light = None;
        let texture = Texture::cube_map(gl, "environment", SIDE, last_level + 1, |level, direction| {
            let (tangent, bitangent) = direction.any_orthonormal_pair();
            let mut sum = Vec3::ZERO;
            let mut weight = 0.0;
            for sample in &lobes[level as usize] {
                let light = light_from(tangent * sample.x + bitangent * sample.y + direction * sample.z);
                if !(light.cmpge(Vec3::ZERO).all() && light.max_element() <= MOST_LIGHT) {
                    bad_light = Some(light);
                }
                // Lambert's cosine.
                sum += light * sample.z;
                weight += sample.z;
            }
            sum / weight
        })?;
        match bad_light {
            Some(light) => Err(Error::Light(format!(
                "its environment gives {light}; use numbers from 0 to {MOST_LIGHT}"
            ))),
            None => Ok(Self(texture)),
        }
    }

    /// The one that a renderer starts with: 1 from above, fading to a half from below. It has nothing to blur.
    pub(crate) fn overcast(gl: &Gl) -> Result<Self, Error> {
        let light = |_, direction: Vec3| Vec3::splat(0.75 + 0.25 * direction.y);
        Ok(Self(Texture::cube_map(gl, "environment", 4, 1, light)?))
    }

    /// Binds its cube map, for a `samplerCube` of your own. The level for a roughness `r` is `4 * r`.
    pub fn bind(&self, unit: TextureUnit) -> TextureUnit {
        self.0.bind(unit)
    }
}

/// The directions from which a surface that faces +z, and is seen from there, takes its light. They lie thickest where
/// the GGX distribution is highest.
fn ggx_lobe(roughness: f32, samples: u32) -> Vec<Vec3> {
    const GOLDEN_RATIO: f32 = 1.618_034;
    let alpha = roughness * roughness;
    let mut directions = Vec::new();
    for index in 0..samples {
        let share = (index as f32 + 0.5) / samples as f32;
        let cos_squared = (1.0 - share) / (1.0 + (alpha * alpha - 1.0) * share);
        let sin = (1.0 - cos_squared).max(0.0).sqrt();
        let azimuth = TAU * (index as f32 * GOLDEN_RATIO).fract();
        let facet = vec3(sin * azimuth.cos(), sin * azimuth.sin(), cos_squared.sqrt());
        let direction = Vec3::NEG_Z.reflect(facet);
        if direction.z > 0.0 {
            directions.push(direction);
        }
    }
    directions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_sees_one_direction_and_the_roughest_surface_sees_its_whole_hemisphere_evenly() {
        assert!(ggx_lobe(0.0, 1)[0].abs_diff_eq(Vec3::Z, 1e-6));
        let lobe = ggx_lobe(1.0, 512);
        let mean = lobe.iter().sum::<Vec3>() / lobe.len() as f32;
        assert!(mean.abs_diff_eq(0.5 * Vec3::Z, 0.01), "{mean}");
    }
}
