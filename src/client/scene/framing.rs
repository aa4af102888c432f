//! Points the cameras at the wells, so that each fills the room that the layout leaves it.

use glam::{UVec2, Vec2, vec2};
use twinwell_game::settings::CameraMode;
use twinwell_gl::Viewport;
use twinwell_render::{Aabb, Camera};
use twinwell_rules::{Match, Mode};

use super::camera_rig::{CameraRig, magnified, project};
use super::layout::{Layout, LayoutParams};
use super::panel::Form;
use super::well_rig::WellRig;
use super::{Orbit, Rect, Scene};

/// A room is this much wider than its well, which leaves space for its pedestal and for zooming in.
const ROOM_TO_SPARE: f32 = 1.16;
/// On the stage, each well needs its share of the gap too.
const ROOM_TO_SPARE_ON_STAGE: f32 = 1.7;
/// With no HUD, the large well has this share of the width.
const FOCUS_SHARE: f32 = 0.68;

/// What the wells share the picture with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Hud,
    Title,
    Nothing,
}

impl Scene {
    /// The layout, and the camera that shows each well. On the stage, both have the same.
    pub(super) fn frame_wells(&self, round: &Match, size: [u32; 2], framing: Framing) -> (Layout, Vec<Camera>) {
        let mut params = self.layout_params(round);
        if framing == Framing::Title {
            // A menu that changes the rules behind it must keep its scale.
            params.players = 2;
            params.is_flat = false;
        }
        let mut layout = Layout::new(UVec2::from(size).as_vec2(), self.style.ui_scale, params);
        let rooms = match framing {
            Framing::Hud => {
                layout.add_panels(params);
                layout.panels.iter().map(|panel| panel.room).collect()
            }
            Framing::Title => self.share_out(layout.room_beside_title()),
            Framing::Nothing => self.share_out(Rect::new(Vec2::ZERO, layout.size)),
        };

        let viewport = Viewport { corner: [0, 0], size };
        let mut cameras = Vec::new();
        for player in 0..self.wells.len() {
            let camera = if self.shares_a_stage() {
                let room = Rect::around(rooms.iter().flat_map(|room| [room.min, room.max]));
                self.stage_camera(viewport, room.scaled(layout.pixels_per_point), framing)
            } else {
                // A small well has its name over it, so it has nowhere to grow.
                let may_grow = layout.panels.get(player).is_none_or(|panel| panel.form != Form::Rival);
                self.well_camera(
                    player,
                    viewport,
                    rooms[player].scaled(layout.pixels_per_point),
                    may_grow,
                )
            };
            if let Some(panel) = layout.panels.get_mut(player) {
                panel.camera = camera;
                panel.well = outline(&camera, self.subject(player)).scaled(1.0 / layout.pixels_per_point);
            }
            cameras.push(camera);
        }
        (layout, cameras)
    }

    /// Whether one camera circles all the wells. Otherwise each has its own.
    pub(super) fn shares_a_stage(&self) -> bool {
        self.mode == CameraMode::Arena && !self.is_split
    }

    fn layout_params(&self, round: &Match) -> LayoutParams {
        let is_flat = round.rules().is_flat();
        let at_home = WellRig {
            geometry: self.geometry(0),
            orbit: &Orbit::new(is_flat, self.mode),
            has_waiting_piece: self.has_card,
        };
        let to_spare = match self.mode {
            CameraMode::Arena if self.wells.len() == 2 && !self.is_split => ROOM_TO_SPARE_ON_STAGE,
            CameraMode::Top => 1.0,
            _ => ROOM_TO_SPARE,
        };
        LayoutParams {
            players: self.wells.len(),
            is_flat,
            has_hold: round.rules().has_hold(),
            has_items: round.mode() == Mode::Items,
            has_clock: (round.mode().is_race() || round.mode() == Mode::Blitz) && !self.has_card,
            previews: round.games()[0].previews().len(),
            focus: self.large_well(),
            shares_a_stage: self.shares_a_stage(),
            well_aspect: at_home.aspect() * to_spare,
            needs_width: self.mode == CameraMode::Top,
            has_card: self.has_card,
        }
    }

    /// Whose well is larger than the other.
    fn large_well(&self) -> Option<usize> {
        match self.mode {
            _ if self.wells.len() == 1 => None,
            CameraMode::Focus => Some(self.reviewed.or(self.lone_person).unwrap_or(0)),
            CameraMode::Top => self.lone_person,
            CameraMode::Table | CameraMode::Front | CameraMode::Arena => None,
        }
    }

    /// A room for each well, where there are no panels.
    fn share_out(&self, whole: Rect) -> Vec<Rect> {
        let first_share = match self.large_well() {
            _ if self.wells.len() == 1 => return vec![whole],
            Some(0) => FOCUS_SHARE,
            Some(_) => 1.0 - FOCUS_SHARE,
            None => 0.5,
        };
        let x = whole.min.x + first_share * whole.size().x;
        let mut rooms = vec![
            Rect::around([whole.min, whole.max.with_x(x)]),
            Rect::around([whole.min.with_x(x), whole.max]),
        ];
        if let Some(large) = self.large_well() {
            let small = &mut rooms[1 - large];
            *small = Rect::new(
                small.min + vec2(0.0, 0.25) * small.size(),
                small.size() * vec2(1.0, 0.5),
            );
        }
        rooms
    }

    fn subject(&self, player: usize) -> Aabb {
        if self.shares_a_stage() {
            self.geometry(player).bounds()
        } else {
            self.well_rig(player).subject()
        }
    }

    fn well_rig(&self, player: usize) -> WellRig<'_> {
        WellRig {
            geometry: self.geometry(player),
            orbit: self.orbit(player),
            has_waiting_piece: self.has_card,
        }
    }

    fn well_camera(&self, player: usize, viewport: Viewport, room_px: Rect, may_grow: bool) -> Camera {
        let orbit = self.orbit(player);
        let camera = self.well_rig(player).camera(viewport, room_px);
        if orbit.zoom >= 1.0 {
            magnified(camera, room_px.centre(), 1.0 / orbit.zoom)
        } else if may_grow {
            zoomed_in(camera, self.subject(player), room_px, orbit)
        } else {
            camera
        }
    }

    /// The camera backs off where an angle needs more room, but comes no nearer than at home, so an orbit feels round.
    /// Only toward the top view does it close in, or the floor of a well would be tiny.
    fn stage_camera(&self, viewport: Viewport, room_px: Rect, framing: Framing) -> Camera {
        let orbit = self.orbit(0);
        let rig = CameraRig {
            subject: self.bounds(),
            viewport,
            rect: room_px,
        };
        let fitting = rig.fitting_distance(orbit.angles());
        let slack = (rig.fitting_distance(orbit.home_angles()) - fitting).max(0.0);
        let distance = fitting + slack * (1.0 - orbit.overhead());
        if framing == Framing::Hud && orbit.zoom < 1.0 {
            zoomed_in(rig.camera(orbit.angles(), distance, 1.0), rig.subject, room_px, orbit)
        } else {
            rig.camera(orbit.angles(), distance, orbit.zoom)
        }
    }
}

/// The subject grows from its foot until it is as wide as its room. Its top may leave the picture, but none of it
/// goes under the HUD.
fn zoomed_in(camera: Camera, subject: Aabb, room_px: Rect, orbit: &Orbit) -> Camera {
    let outline = outline(&camera, subject);
    let foot = vec2(room_px.centre().x, outline.max.y);
    let reach = (outline.max.x - foot.x).max(foot.x - outline.min.x);
    let most = (room_px.size().x / 2.0 / reach).max(1.0);
    magnified(camera, foot, 1.0 + (most - 1.0) * orbit.zoomed_in_share())
}

/// In pixels.
fn outline(camera: &Camera, bounds: Aabb) -> Rect {
    Rect::around(bounds.corners().map(|corner| project(camera, corner)))
}
