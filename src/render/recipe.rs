//! All that decides how a frame is drawn. A renderer is built for one recipe, so a choice that is not taken costs nothing.

use std::collections::BTreeSet;

use super::{Quality, StrategyName};
use crate::gl::Overrides;

/// What the picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum DebugView {
    /// The game as it is played.
    #[default]
    Shaded,
    /// Each face's normal in the world: x is red, y green and z blue.
    Normals,
    /// The depth buffer: nearer is brighter, with a band for each hundredth.
    Depth,
    /// How often each pixel is shaded: from dark red, once, to white.
    Overdraw,
    /// The cubes' triangles.
    Wireframe,
    /// A colour for each instance.
    Instances,
    /// Texture coordinates: u is red and v green.
    Uv,
    /// The depths that the lamp sees.
    ShadowMap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Feature {
    DepthTest,
    Culling,
    Ambient,
    Diffuse,
    Specular,
    Texture,
    Mipmaps,
    Gamma,
    Shadows,
    Msaa,
}

/// A mistake that is made on purpose, to be diagnosed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Fault {
    WrongDivisor,
    ReversedWinding,
    NoDepthBuffer,
    ZFighting,
    DoubledGamma,
    UnsortedGlass,
    ShadowAcne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RenderSettings {
    pub strategy: StrategyName,
    pub quality: Quality,
    pub view: DebugView,
    pub off: BTreeSet<Feature>,
    pub fault: Option<Fault>,
}

impl RenderSettings {
    /// The game's own.
    pub fn new(strategy: StrategyName, quality: Quality) -> Self {
        let off = [Feature::Shadows, Feature::Msaa]
            .into_iter()
            .filter(|_| quality == Quality::Low)
            .collect();
        Self {
            strategy,
            quality,
            view: DebugView::Shaded,
            off,
            fault: None,
        }
    }

    pub fn has(&self, switch: Feature) -> bool {
        let needs_shadows = self.view == DebugView::ShadowMap || self.fault == Some(Fault::ShadowAcne);
        !self.off.contains(&switch) || (switch == Feature::Shadows && needs_shadows)
    }

    /// The divisor belongs to `cubes`, and three-d has a vertex shader of its own that no view can add to.
    pub fn working_strategy(&self) -> StrategyName {
        let lacks_view = self.strategy == StrategyName::ThreeD && self.view != DebugView::Shaded;
        if lacks_view || self.fault == Some(Fault::WrongDivisor) {
            StrategyName::Cubes
        } else {
            self.strategy
        }
    }

    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            always_passes_depth: !self.has(Feature::DepthTest),
            culls_nothing: !self.has(Feature::Culling),
            draws_lines: self.view == DebugView::Wireframe,
            has_no_depth: self.fault == Some(Fault::NoDepthBuffer),
            front_is_clockwise: self.fault == Some(Fault::ReversedWinding),
            glass_writes_depth: self.fault == Some(Fault::UnsortedGlass),
            always_blends: self.view == DebugView::Overdraw,
        }
    }

    /// What goes at the top of every shader. The compiler folds these constants away.
    pub(super) fn defines(&self) -> String {
        let on = |switch| u32::from(self.has(switch));
        let values = [
            ("AMBIENT", on(Feature::Ambient)),
            ("DIFFUSE", on(Feature::Diffuse)),
            ("SPECULAR", on(Feature::Specular)),
            ("TEXTURE", on(Feature::Texture)),
            ("MIPMAPS", on(Feature::Mipmaps)),
            ("GAMMA", on(Feature::Gamma)),
            ("DOUBLED_GAMMA", (self.fault == Some(Fault::DoubledGamma)).into()),
            ("SHADOW_OFFSET", (self.fault != Some(Fault::ShadowAcne)).into()),
            ("SHADOW_TAPS", on(Feature::Shadows) * self.quality.shadow_taps()),
            (&format!("VIEW_{:?}", self.view).to_uppercase(), 1),
        ];
        values.map(|(name, value)| format!("#define {name} {value}\n")).concat()
    }

    pub(super) fn samples(&self) -> u32 {
        if self.has(Feature::Msaa) {
            self.quality.samples()
        } else {
            0
        }
    }

    pub(super) fn has_bloom(&self) -> bool {
        self.quality == Quality::High && self.view == DebugView::Shaded
    }

    /// With no shadows on the floor, and no drift in the sky, the backdrop can be kept from frame to frame.
    pub(super) fn keeps_backdrop(&self) -> bool {
        *self == Self::new(self.strategy, Quality::Low)
    }

    /// The other views are about solid things.
    pub(super) fn draws_glass(&self) -> bool {
        matches!(self.view, DebugView::Shaded | DebugView::Overdraw)
    }
}
