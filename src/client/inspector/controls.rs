//! What the mouse does to the inspector. Positions are shares of the window, from its top left.

use glam::Vec2;

use super::Inspector;
use super::optics::{Optics, Slider};
use crate::render::{DebugView, Fault, Feature, StrategyName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Tab {
    #[default]
    Picture,
    Camera,
    Cube,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Tab(Tab),
    Freeze,
    Reset,
    View(DebugView),
    Feature(Feature),
    Strategy(StrategyName),
    Fault(Fault),
    Slider(Slider),
    Orthographic(bool),
    Outside,
    Corner(u8),
}

impl Inspector {
    /// Returns whether the press was on the panel.
    pub fn press(&mut self, at: Vec2) -> bool {
        self.held = self.hits.iter().copied().find(|(area, _)| area.contains(at));
        match self.held {
            Some((_, Control::Slider(_))) => self.drag(at),
            Some((_, control)) => self.work(control),
            None => {}
        }
        at.x >= self.panel_edge
    }

    pub fn drag(&mut self, to: Vec2) {
        if let Some((track, Control::Slider(slider))) = self.held {
            self.optics.set(slider, (to.x - track.min.x) / track.size().x);
        }
    }

    /// Follows the cube that is drawn here, or none.
    pub fn pick(&mut self, at: Vec2) {
        self.click = Some(at);
    }

    pub(super) fn work(&mut self, control: Control) {
        match (control, &mut self.recipe) {
            (Control::Tab(tab), _) => self.tab = tab,
            (Control::Freeze, _) => self.is_frozen ^= true,
            (Control::Reset, _) => (self.recipe, self.optics, self.followed) = (None, Optics::default(), None),
            (Control::Orthographic(is_orthographic), _) => self.optics.is_orthographic = is_orthographic,
            (Control::Outside, _) => self.optics.is_seen_from_outside ^= true,
            (Control::Corner(corner), _) => self.followed.iter_mut().for_each(|followed| followed.corner = corner),
            (Control::View(view), Some(recipe)) => recipe.view = view,
            (Control::Strategy(strategy), Some(recipe)) => recipe.strategy = strategy,
            (Control::Fault(fault), Some(recipe)) => recipe.fault = Some(fault).filter(|_| recipe.fault != Some(fault)),
            (Control::Feature(switch), Some(recipe)) => _ = recipe.off.remove(&switch) || recipe.off.insert(switch),
            (Control::Slider(_), _) | (_, None) => {}
        }
    }
}
