//! Game state in, plain draw data out: the cameras, the layout and the animations.

mod aids;
mod analysis;
mod animation_shapes;
mod animations;
mod camera_rig;
mod compose;
mod cut_away;
pub mod feat;
mod flourishes;
mod framing;
mod free_air;
mod geometry;
mod glass;
mod layout;
mod lens;
mod mood;
mod noise;
mod orbit;
pub mod palette;
mod panel;
mod particles;
mod picking;
mod piece;
mod previews;
pub mod ray;
mod rect;
mod stage;
#[cfg(test)]
mod tests;
mod tween;
mod well_rig;

use glam::{IVec3, Vec3};
use twinwell_game::input::Control;
use twinwell_game::settings::CameraMode;
pub use twinwell_render::Aabb;
use twinwell_render::{Voxel, VoxelGrid};
use twinwell_rules::{Event, Match, Piece, Well};

pub use self::analysis::{buried_holes, is_in_danger, layers_after_drop, new_holes};
pub use self::animations::{Animations, LONGEST_SECONDS, clockwise_axis};
pub use self::camera_rig::{CameraRig, project};
pub use self::framing::Framing;
use self::geometry::WellGeometry;
pub use self::layout::Layout;
use self::mood::Mood;
pub use self::mood::heat;
pub use self::orbit::Orbit;
pub use self::palette::Style;
pub use self::panel::{Form, GAP, HEADING, PADDING, Panel, RATE_HEIGHT, STAT_HEIGHT};
pub use self::rect::Rect;
use self::tween::{PieceTween, Slide};

/// Where a coach would put a player's piece, and whether the hold comes first.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub piece: Piece,
    pub holds: bool,
}

impl From<twinwell_game::Target> for Hint {
    fn from(target: twinwell_game::Target) -> Self {
        Self {
            piece: target.piece,
            holds: target.holds,
        }
    }
}

/// How a round is shown: all that its picture depends on besides the round itself.
pub struct Scene {
    pub hints: [Option<Hint>; 2],
    /// The player whose round is being reviewed, and where they put the piece that is falling.
    pub reviewed: Option<usize>,
    pub played: Option<Piece>,
    /// The cell of the first well that a click would paint.
    pub cursor: Option<[i32; 3]>,
    /// Whether the layout keeps room for a card.
    pub has_card: bool,
    /// Whether the round that has ended also decides a match.
    pub ends_match: bool,
    style: Style,
    mood: Mood,
    mode: CameraMode,
    /// The player who is a person at this computer, if only one is.
    lone_person: Option<usize>,
    /// One for each player. While the view is shared, only the first is used.
    orbits: [Orbit; 2],
    is_split: bool,
    wells: Vec<ShownWell>,
    /// Drives what moves by itself, such as the clouds.
    seconds: f32,
}

/// What the scene keeps for one player's well.
struct ShownWell {
    geometry: WellGeometry,
    stack: VoxelGrid,
    /// Whether the picture is of one moment, so that the stack and the piece must stand in their true cells.
    is_still: bool,
    /// The well's count of changes when `stack` was filled.
    filled_at: Option<u32>,
    animations: Animations,
    slide: Slide,
    has_x_ray: bool,
    /// Whether a person plays here who is shown what a drop would bury.
    has_aids: bool,
}

impl ShownWell {
    fn new(geometry: WellGeometry, well: &Well) -> Self {
        let cells = IVec3::new(well.width(), well.layers(), well.depth()).as_uvec3();
        Self {
            geometry,
            stack: VoxelGrid::new(geometry.origin, cells).expect("every well fits a grid"),
            is_still: false,
            filled_at: None,
            animations: Animations::default(),
            slide: Slide::default(),
            has_x_ray: false,
            has_aids: false,
        }
    }

    /// In a flat well, moves and turns are easy to read, and are shown at once.
    fn piece_tween(&self) -> PieceTween {
        if self.geometry.is_flat() || self.is_still {
            return PieceTween::default();
        }
        PieceTween {
            rotation: self.animations.turn_left(),
            offset: self.slide.offset(),
        }
    }

    /// The stack is filled again only if its cells have changed, since that is what uploads it.
    fn update_stack(&mut self, well: &Well, style: Style) {
        if self.filled_at != Some(well.changes()) {
            let is_flat = self.geometry.is_flat();
            let voxels = well.cubes().map(|(cell, cube)| Voxel {
                cell: cell.map(|at| at as i8),
                sank: cube.sank,
                material: style.locked(is_flat, cell[1], cube.kind, cube.item),
            });
            self.stack.set_voxels(voxels).expect("a well's cubes are inside it");
            self.filled_at = Some(well.changes());
        }
        if style.reduced_motion || self.is_still {
            self.stack.unsettled = 0.0;
            self.stack.origin.y = 0.0;
        } else {
            self.stack.unsettled = self.animations.unsettled();
            self.stack.origin.y = self.animations.jolt();
        }
    }
}

impl Scene {
    pub fn new(round: &Match, style: Style) -> Self {
        let mut wells = Vec::new();
        for (geometry, game) in WellGeometry::for_each_well(round).into_iter().zip(round.games()) {
            wells.push(ShownWell::new(geometry, game.well()));
        }
        let mut scene = Self {
            hints: [None; 2],
            reviewed: None,
            played: None,
            cursor: None,
            has_card: false,
            ends_match: false,
            style,
            mood: Mood::default(),
            mode: CameraMode::Arena,
            lone_person: None,
            orbits: [Orbit::new(round.rules().is_flat(), CameraMode::Arena); 2],
            is_split: false,
            wells,
            seconds: 0.0,
        };
        scene.follow(round, &[], 0.0);
        scene
    }

    /// Starts again after a new round or a seek, with the cameras as they are.
    pub fn restart(&mut self, round: &Match) {
        let fresh = Self::new(round, self.style);
        for (well, fresh) in self.wells.iter_mut().zip(fresh.wells) {
            *well = ShownWell {
                has_aids: well.has_aids,
                ..fresh
            };
        }
        self.hints = [None; 2];
        self.mood = fresh.mood;
    }

    /// A still scene shows no stack or piece on its way, and no stack that has crumbled.
    pub fn set_still(&mut self, is_still: bool, round: &Match) {
        for well in &mut self.wells {
            well.is_still = is_still;
        }
        self.update_stacks(round);
    }

    /// Takes in what has happened over this many seconds of play.
    pub fn follow(&mut self, round: &Match, events: &[(usize, Event)], seconds: f32) {
        self.seconds += seconds;
        self.mood.follow(round, seconds);
        for well in &mut self.wells {
            well.animations.advance(seconds);
        }
        for (player, event) in events {
            self.wells[*player].animations.add(event);
        }
        for (player, well) in self.wells.iter_mut().enumerate() {
            let piece = round.games()[player].active();
            let centroid = piece.map(|piece| well.geometry.centroid_of(&piece));
            let is_new_piece = events.contains(&(player, Event::Spawned));
            well.slide.follow(centroid, is_new_piece, seconds);
        }
        self.update_stacks(round);
    }

    fn update_stacks(&mut self, round: &Match) {
        for (well, game) in self.wells.iter_mut().zip(round.games()) {
            well.update_stack(game.well(), self.style);
        }
    }

    /// Cameras run on the viewer's own time, so they move during a pause too.
    pub fn advance_cameras(&mut self, seconds: f32) {
        for orbit in &mut self.orbits {
            orbit.advance(seconds);
        }
    }

    pub fn is_gliding(&self) -> bool {
        self.orbits.iter().any(Orbit::is_gliding)
    }

    pub fn orbit(&self, player: usize) -> &Orbit {
        &self.orbits[if self.is_split { player } else { 0 }]
    }

    pub fn orbit_mut(&mut self, player: usize) -> &mut Orbit {
        &mut self.orbits[if self.is_split { player } else { 0 }]
    }

    pub fn reset_cameras(&mut self) {
        for orbit in &mut self.orbits {
            orbit.reset();
        }
    }

    pub fn camera_mode(&self) -> CameraMode {
        self.mode
    }

    /// Another camera starts from its home. A flat well has no top view, so it is seen from the front instead.
    pub fn set_camera_mode(&mut self, mode: CameraMode) {
        let is_flat = self.geometry(0).is_flat();
        let mode = if is_flat && mode == CameraMode::Top {
            CameraMode::Front
        } else {
            mode
        };
        if mode != self.mode {
            self.mode = mode;
            self.orbits = [Orbit::new(is_flat, mode); 2];
        }
    }

    /// The players who are people at this computer.
    pub fn set_people(&mut self, people: &[usize]) {
        self.lone_person = if let [only] = *people { Some(only) } else { None };
        for (player, well) in self.wells.iter_mut().enumerate() {
            well.has_aids = people.contains(&player) && !well.geometry.is_flat();
        }
    }

    pub fn has_x_ray(&self, player: usize) -> bool {
        self.wells[player].has_x_ray
    }

    /// Where the middle of a player's piece is drawn, for their falling piece or its ghost.
    pub fn centroid_of(&self, player: usize, piece: &Piece) -> Vec3 {
        self.geometry(player).centroid_of(piece)
    }

    /// How far the falling piece is drawn from its cells.
    pub fn piece_offset(&self, player: usize) -> Vec3 {
        self.wells[player].piece_tween().offset
    }

    /// Gives each of two players a camera of their own, which starts as the shared one was.
    pub fn set_split(&mut self, split: bool) {
        if !self.is_split {
            self.orbits[1] = self.orbits[0];
        }
        self.is_split = split && self.wells.len() == 2;
    }

    /// A player's view key going down or up.
    pub fn control(&mut self, player: usize, control: Control, down: bool) {
        match control {
            Control::XRay if player < self.wells.len() => self.wells[player].has_x_ray = down,
            Control::OrbitLeft if down => self.orbit_mut(player).quarter_turns(-1.0),
            Control::OrbitRight if down => self.orbit_mut(player).quarter_turns(1.0),
            Control::TopView if down => self.orbit_mut(player).toggle_top_view(),
            _ => {}
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// Another palette repaints the stacks.
    pub fn set_style(&mut self, style: Style, round: &Match) {
        let has_another_palette =
            style.patterns != self.style.patterns || style.colours_by_piece != self.style.colours_by_piece;
        self.style = style;
        if has_another_palette {
            for well in &mut self.wells {
                well.filled_at = None;
            }
            self.update_stacks(round);
        }
    }

    /// The side of the picture that a player's well is on, from -1, left, to 1.
    pub fn side_of(&self, player: usize) -> f32 {
        let side = (2 * player + 1) as f32 - self.wells.len() as f32;
        if self.shares_a_stage() {
            side * self.orbit(player).angles().x.to_radians().cos()
        } else {
            side
        }
    }

    pub fn animations(&self, player: usize) -> &Animations {
        &self.wells[player].animations
    }

    /// Whether every stack is drawn exactly where its cells are.
    pub fn is_at_rest(&self) -> bool {
        self.wells.iter().all(|well| well.stack.unsettled == 0.0)
    }
}
