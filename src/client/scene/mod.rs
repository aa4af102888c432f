//! Game state in, plain draw data out: the cameras, the layout and the effects.

mod compose;
mod debris;
mod effects;
mod glass;
mod layout;
mod lens;
mod orbit;
pub mod palette;
mod piece;
mod rack;
mod scatter;
mod site;
mod stage;
#[cfg(test)]
mod tests;

use glam::IVec3;
use twinwell_game::input::Control;
use twinwell_rules::{Event, Match, Piece};

pub use self::compose::Framing;
pub use self::effects::{Effects, LONGEST_SECONDS};
pub use self::layout::{HEADING, Layout, Panel};
pub use self::lens::{Aabb, Lens, Rect, key_light, project};
pub use self::orbit::{HIGHEST_PITCH, LOWEST_PITCH, Orbit};
pub use self::palette::Style;
pub use self::site::{buried_holes, is_in_danger};

use self::site::Site;
use crate::render::{Voxel, VoxelGrid};

/// Where a coach would put a player's piece, and whether the hold comes first.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub piece: Piece,
    pub holds: bool,
}

pub struct Scene {
    pub hints: [Option<Hint>; 2],
    style: Style,
    /// One for each player. While the view is shared, only the first is used.
    orbits: [Orbit; 2],
    split: bool,
    x_ray: [bool; 2],
    sites: Vec<Site>,
    stacks: Vec<VoxelGrid>,
    /// The count of changes of each well when its stack was filled.
    filled_at: Vec<Option<u32>>,
    effects: Vec<Effects>,
    seconds: f32,
}

impl Scene {
    pub fn new(round: &Match, style: Style) -> Self {
        let (sites, well) = (Site::for_each_well(round), round.games()[0].well());
        let room = IVec3::new(well.width(), well.layers(), well.depth()).as_uvec3();
        let mut scene = Self {
            style,
            orbits: [Orbit::new(round.rules().is_flat()); 2],
            split: false,
            x_ray: [false; 2],
            hints: [None; 2],
            stacks: sites
                .iter()
                .map(|site| VoxelGrid::new(site.origin, room).expect("every well fits a grid"))
                .collect(),
            filled_at: vec![None; sites.len()],
            effects: vec![Effects::default(); sites.len()],
            seconds: 0.0,
            sites,
        };
        scene.follow(round, &[], 0.0);
        scene
    }

    /// Starts again after a new round or a seek, with the cameras as they are.
    pub fn restart(&mut self, round: &Match) {
        *self = Self {
            orbits: self.orbits,
            split: self.split,
            seconds: self.seconds,
            ..Self::new(round, self.style)
        };
    }

    /// Takes in what has happened over this many seconds of play. A stack is refilled only if its cells have changed.
    pub fn follow(&mut self, round: &Match, events: &[(usize, Event)], seconds: f32) {
        self.seconds += seconds;
        self.effects.iter_mut().for_each(|effects| effects.advance(seconds));
        events
            .iter()
            .for_each(|(player, event)| self.effects[*player].add(event));
        for (player, game) in round.games().iter().enumerate() {
            let (well, stack, effects) = (game.well(), &mut self.stacks[player], &self.effects[player]);
            if self.filled_at[player].replace(well.changes()) != Some(well.changes()) {
                stack
                    .fill(well.cubes().map(|(cell, cube)| Voxel {
                        cell: cell.map(|at| at as i8),
                        sank: cube.sank,
                        material: self.style.locked(well.depth() == 1, cell[1], cube.kind, cube.item),
                    }))
                    .expect("a well's cubes are inside it");
            }
            let (unsettled, jolt) = if self.style.reduced_motion {
                (0.0, 0.0)
            } else {
                (effects.unsettled(), effects.jolt())
            };
            (stack.unsettled, stack.origin.y) = (unsettled, jolt);
        }
    }

    /// Cameras run on the viewer's own time, so they move during a pause too.
    pub fn advance_cameras(&mut self, seconds: f32) {
        self.orbits.iter_mut().for_each(|orbit| orbit.advance(seconds));
    }

    pub fn is_gliding(&self) -> bool {
        self.orbits.iter().any(Orbit::is_gliding)
    }

    pub fn orbit(&self, player: usize) -> &Orbit {
        &self.orbits[if self.split { player } else { 0 }]
    }

    pub fn orbit_mut(&mut self, player: usize) -> &mut Orbit {
        &mut self.orbits[if self.split { player } else { 0 }]
    }

    pub fn reset_cameras(&mut self) {
        self.orbits.iter_mut().for_each(Orbit::reset);
    }

    pub fn is_split(&self) -> bool {
        self.split
    }

    /// Gives each of two players a camera of their own, which starts as the shared one was.
    pub fn set_split(&mut self, split: bool) {
        if !self.split {
            self.orbits[1] = self.orbits[0];
        }
        self.split = split && self.sites.len() == 2;
    }

    /// A player's view key going down or up.
    pub fn control(&mut self, player: usize, control: Control, down: bool) {
        match control {
            Control::XRay => self.x_ray[player] = down,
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
        if std::mem::replace(&mut self.style, style).patterns != style.patterns {
            self.filled_at.fill(None);
            self.follow(round, &[], 0.0);
        }
    }

    /// The side of the picture that a player's well is on, from -1, left, to 1.
    pub fn side_of(&self, player: usize) -> f32 {
        let side = (2 * player + 1) as f32 - self.sites.len() as f32;
        if self.split {
            side
        } else {
            side * self.orbit(player).angles().x.to_radians().cos()
        }
    }

    pub fn effects(&self, player: usize) -> &Effects {
        &self.effects[player]
    }

    /// Whether every stack is drawn exactly where its cells are.
    pub fn is_at_rest(&self) -> bool {
        self.stacks.iter().all(|stack| stack.unsettled == 0.0)
    }
}
