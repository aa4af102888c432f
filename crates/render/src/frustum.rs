//! The six planes round all that a camera can see.

use glam::{Vec3, Vec4};

use crate::{Aabb, Camera};

/// For a plane `p` and a point `v`, `p.dot(v.extend(1.0))` is how far inside the point is. The near plane is first.
pub(crate) struct Frustum(pub [Vec4; 6]);

impl Frustum {
    pub(crate) fn new(camera: &Camera) -> Self {
        // A point is seen if its clip x, y and z are each from -w to w. Each of those six tests is a plane.
        // ANCHOR: planes
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| camera.clip_from_world().row(row));
        let planes = [w + z, w - z, w + x, w - x, w + y, w - y];
        // ANCHOR_END: planes
        // A far plane at infinity has no direction, and everything is inside it.
        let unit = |plane: Vec4| match plane.truncate().length() {
            0.0 => Vec4::W,
            length => plane / length,
        };
        Self(planes.map(unit))
    }

    /// False only if the box is wholly outside.
    pub(crate) fn may_see(&self, bounds: Aabb) -> bool {
        self.0.iter().all(|&plane| deepest(plane, bounds) >= 0.0)
    }

    /// How far the box's nearest corner lies beyond the near plane. Below 0, that plane may cut the box open.
    pub(crate) fn depth_of(&self, bounds: Aabb) -> f32 {
        -deepest(-self.0[0], bounds)
    }

    /// Whether the box lies wholly between the near and the far plane.
    pub(crate) fn spans(&self, bounds: Aabb) -> bool {
        self.0[..2].iter().all(|&plane| deepest(-plane, bounds) <= 0.0)
    }
}

/// How far inside the plane the box reaches.
fn deepest(plane: Vec4, bounds: Aabb) -> f32 {
    let corner = Vec3::select(plane.truncate().cmpge(Vec3::ZERO), bounds.high, bounds.low);
    plane.dot(corner.extend(1.0))
}
