//! What the command line says about drawing, and how it gives way to the settings.

use twinwell_game::Settings;
use twinwell_game::settings::{CameraMode, CubeMaterial, StageName};
use twinwell_render::{Quality, StrategyName};

use super::scene_frame::Theme;

/// Instanced cubes from a buffer that is rebuilt only at a lock, less those that cannot be seen.
pub const DEFAULT_STRATEGY: StrategyName = StrategyName::Exposed;

#[derive(Clone, Copy, Debug)]
pub struct GraphicsOptions {
    pub strategy: StrategyName,
    /// Overrides the settings.
    pub quality: Option<Quality>,
    pub camera: Option<CameraMode>,
    pub stage: Option<StageName>,
    pub material: Option<CubeMaterial>,
}

impl Default for GraphicsOptions {
    fn default() -> Self {
        Self {
            strategy: DEFAULT_STRATEGY,
            quality: None,
            camera: None,
            stage: None,
            material: None,
        }
    }
}

impl GraphicsOptions {
    /// The flags' theme, with the settings' where they are silent.
    pub fn theme(&self, settings: &Settings) -> Theme {
        Theme {
            stage: self.stage.unwrap_or(settings.stage),
            material: self.material.unwrap_or(settings.cube_material),
        }
    }

    /// A choice that the player has just made in a menu takes over from a flag.
    pub(super) fn give_way(&mut self, before: &Settings, now: &Settings) {
        if now.quality != before.quality {
            self.quality = None;
        }
        if now.stage != before.stage {
            self.stage = None;
        }
        if now.cube_material != before.cube_material {
            self.material = None;
        }
    }
}
