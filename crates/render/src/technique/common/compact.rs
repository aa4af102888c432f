//! An object in 32 bytes, as most of the techniques upload it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};
use twinwell_gl::Attribute::{self, Floats, Unorm8};
use twinwell_gl::{Buffer, Gl};

use crate::{Error, Material, Object};

/// `compact.glsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Compact {
    pub position: Vec3,
    pub material: Material,
    /// A quaternion scales what it turns by the square of its length, so this one holds the size too.
    pub turn: Vec4,
}

impl Compact {
    pub const ATTRIBUTES: [Attribute; 3] = [Floats(3), Unorm8(4), Floats(4)];

    #[inline]
    pub fn new(object: Object) -> Self {
        Self {
            position: object.pose.position,
            material: object.material,
            turn: Vec4::from(object.pose.rotation) * object.size.sqrt(),
        }
    }

    #[inline]
    pub fn size(&self) -> f32 {
        self.turn.length_squared()
    }
}

/// A buffer of them, with the list that it is filled from, which is kept so that no frame allocates.
pub struct CompactBuffer {
    pub buffer: Buffer,
    pub list: Vec<Compact>,
}

impl CompactBuffer {
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        Ok(Self {
            buffer: Buffer::streaming(gl, "objects")?,
            list: Vec::new(),
        })
    }

    /// Replaces the contents with one `glBufferData`.
    pub fn upload(&mut self, objects: impl Iterator<Item = Object>) {
        self.fill(objects);
        self.buffer.upload(&self.list);
    }

    /// Replaces only the list.
    pub fn fill(&mut self, objects: impl Iterator<Item = Object>) {
        self.list.clear();
        self.list.extend(objects.map(Compact::new));
    }
}
