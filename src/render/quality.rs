//! The quality tiers.

use crate::gl::Driver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Quality {
    /// Straight to the window, with no shadow map: for software OpenGL.
    Low,
    /// 4x multisampling and soft shadows.
    Medium,
    /// 8x multisampling, finer shadows and bloom.
    High,
}

impl Quality {
    /// A first guess from the driver's name. Intel's are mostly small integrated GPUs.
    pub fn suited_to(driver: &Driver) -> Self {
        match (driver.software, driver.vendor.to_lowercase().contains("intel")) {
            (true, _) => Self::Low,
            (false, true) => Self::Medium,
            (false, false) => Self::High,
        }
    }

    /// This and the next two are for when the feature is on. At `Low` only the inspector turns it on.
    pub(super) fn samples(self) -> u32 {
        [4, 4, 8][self as usize]
    }

    pub(super) fn shadow_taps(self) -> u32 {
        [6, 6, 20][self as usize]
    }

    pub(super) fn shadow_map_side(self) -> u32 {
        [512, 512, 1024][self as usize]
    }
}
