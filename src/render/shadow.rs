//! The depth of the scene as the overhead lamp sees it. Whatever lies deeper is in shadow.

use super::ShadowCamera;
use crate::gl::{Error, Gl, Target};

pub struct ShadowMap {
    pub(super) target: Target,
    pub(super) lamp: ShadowCamera,
}

pub(super) struct Shadows {
    pub map: ShadowMap,
    /// Casts no shadow. It stands in while the real map is being drawn, since a pass may not read its own target.
    pub blank: ShadowMap,
}

impl Shadows {
    pub fn new(gl: &Gl, side: u32) -> Result<Self, Error> {
        let map = |label, side| {
            Target::depth_texture(gl, label, [side, side]).map(|target| ShadowMap {
                target,
                lamp: ShadowCamera::default(),
            })
        };
        Ok(Self {
            map: map("shadow map", side)?,
            blank: map("blank shadow map", 1)?,
        })
    }
}
