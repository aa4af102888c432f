//! The wells behind the menus, whoever is playing in them.

use twinwell_rules::Match;

use super::hud::{Guide, Hud};
use super::scene::{Scene, Style};

/// A round, and the scene that shows it.
pub trait World {
    fn round(&self) -> &Match;

    fn scene(&self) -> &Scene;

    fn scene_mut(&mut self) -> &mut Scene;

    fn set_style(&mut self, style: Style);

    /// `None` behind the title, where the wells stand aside for the menu.
    fn hud(&self) -> Option<Hud<'_>>;

    /// The players who are people at this computer; `None` where there is only watching, as in a replay.
    fn people(&self) -> Option<Vec<usize>> {
        None
    }

    /// What helps a player to place their piece; `None` if nobody is placing one.
    fn guide(&self, _player: usize) -> Option<Guide<'_>> {
        None
    }

    /// Whose camera a pad's stick turns. `pad` is the set of bindings that it uses.
    fn player_of_pad(&self, pad: usize) -> usize {
        pad
    }
}
