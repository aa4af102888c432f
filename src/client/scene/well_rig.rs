//! A camera for one well alone. It stands at a fixed distance, and its lens is chosen so that the well fills its room.

use glam::{Mat4, UVec2, Vec2, Vec3, vec2};
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera};

use super::geometry::WellGeometry;
use super::orbit::world_from_view;
use super::{Orbit, Rect, lens};

/// In radii of the well. From this far, the cubes on the floor are nearly as large as those at the rim.
const DISTANCE: f32 = 5.0;
/// From overhead, the eye is this many depths of the well above its rim, so the floor looks half as wide as the rim.
const HEIGHT_OVER_RIM: f32 = 1.0;

pub struct WellRig<'a> {
    pub geometry: &'a WellGeometry,
    pub orbit: &'a Orbit,
    /// In a lesson or a puzzle a piece stays where it appears, so it needs room to stand upright there.
    pub has_waiting_piece: bool,
}

impl WellRig<'_> {
    /// The viewport is the whole picture, so that an attack can fly out of the room, which is in pixels.
    pub fn camera(&self, viewport: Viewport, room: Rect) -> Camera {
        let angles = self.orbit.angles();
        let focal_px = self.steady_focal_px(room);
        let size = UVec2::from(viewport.size).as_vec2();
        let slide_px = room.centre() - size / 2.0 - self.outline(angles).centre() * focal_px;

        let distance = self.distance();
        let radius = self.geometry.bounds().radius();
        let turn = world_from_view(angles);
        let eye = self.centre() + turn * Vec3::Z * distance;
        let field_of_view_degrees = lens::field_of_view_degrees(size.y, focal_px);
        let projection = lens::projection(field_of_view_degrees, distance, radius, slide_px / size);
        Camera::new(
            viewport,
            Mat4::from_rotation_translation(turn, eye).inverse(),
            projection,
        )
    }

    /// The width that the well takes for each unit of its height, at its widest.
    pub fn aspect(&self) -> f32 {
        let size = self.outline(self.widest_angles()).size();
        size.x / size.y
    }

    /// What must stay in the room. A piece appears in the middle of a volumetric well, where the far rim is higher on
    /// screen than it is, so little air is needed.
    pub fn subject(&self) -> Aabb {
        let mut bounds = self.geometry.bounds();
        if self.geometry.is_flat() {
            // The garbage meter, and as much on the other side.
            bounds.low.x -= 0.6;
            bounds.high.x += 0.6;
        } else {
            bounds.low += 0.15;
            bounds.high -= 0.15;
            let air = if self.has_waiting_piece { 2.0 } else { 0.6 };
            bounds.high.y = self.geometry.size.y + air - 0.4 * self.orbit.overhead();
        }
        bounds
    }

    /// The lens that fits the well at its widest, so that it does not swell and shrink as it turns. From overhead, it
    /// is fitted as it stands.
    fn steady_focal_px(&self, room: Rect) -> f32 {
        let fitting = |angles: Vec2| (room.size().max(Vec2::ONE) / self.outline(angles).size()).min_element();
        let exact = fitting(self.orbit.angles());
        let steady = fitting(self.widest_angles()).min(exact);
        steady + (exact - steady) * self.overhead()
    }

    fn widest_angles(&self) -> Vec2 {
        if self.geometry.is_flat() {
            self.orbit.home_angles()
        } else if self.orbit.home_angles().x == 0.0 {
            self.orbit.angles().with_x(0.0)
        } else {
            self.orbit.angles().with_x(45.0)
        }
    }

    fn overhead(&self) -> f32 {
        if self.geometry.is_flat() {
            0.0
        } else {
            self.orbit.overhead()
        }
    }

    fn centre(&self) -> Vec3 {
        self.geometry.axis_at(self.geometry.size.y / 2.0)
    }

    /// The eye stays outside the well's bounds.
    fn distance(&self) -> f32 {
        let radius = self.geometry.bounds().radius();
        let far = DISTANCE * radius;
        let near = ((0.5 + HEIGHT_OVER_RIM) * self.geometry.size.y).max(radius + 4.0);
        far + (near - far) * self.overhead()
    }

    /// What the subject covers for a focal length of 1, from the point that the camera looks at. It is made even from
    /// side to side, so that the well's axis stays still.
    fn outline(&self, angles: Vec2) -> Rect {
        let outline = lens::outline(self.subject(), self.centre(), angles, self.distance());
        Rect::around([
            outline.min,
            outline.max,
            outline.min * vec2(-1.0, 1.0),
            outline.max * vec2(-1.0, 1.0),
        ])
    }
}
