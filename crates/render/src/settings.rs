//! The choices of how to draw: quality, and the teaching aids that sit beside the usual path.

use std::collections::BTreeSet;

use twinwell_gl::Driver;

use crate::StrategyName;
use crate::names::named_enum;

named_enum! {
    /// How much to spend on a frame.
    pub enum Quality {
        /// Straight to the target, with no shadow map: for software OpenGL.
        Low = "low",
        /// 4x multisampling and soft shadows.
        Medium = "medium",
        /// 8x multisampling, finer shadows, HDR, bloom, ambient occlusion and reflections. A large picture has fewer
        /// samples, so that it stays within 256 MiB.
        High = "high",
    }
}

named_enum! {
    /// What the picture shows.
    #[derive(Default)]
    pub enum DebugView {
        /// The lit scene.
        #[default]
        Shaded = "shaded",
        /// Each surface's normal in the world: x is red, y green and z blue.
        Normals = "normals",
        /// The depth buffer: nearer is brighter, with a band for each hundredth.
        Depth = "depth",
        /// How often each pixel is shaded: from dark red, once, to white.
        Overdraw = "overdraw",
        /// The edges of the solid things' triangles. OpenGL ES and WebGL cannot show it.
        Wireframe = "wireframe",
        /// A colour for each instance.
        Instances = "instances",
        /// Texture coordinates: u is red and v green.
        Uv = "uv",
        /// The depths that the light sees.
        ShadowMap = "shadow-map",
    }
}

named_enum! {
    /// A part of the pipeline that can be turned off, to see what it does.
    pub enum Feature {
        /// Nearer solid things hide further ones.
        DepthTest = "depth-test",
        /// Triangles that face away are dropped.
        Culling = "culling",
        /// Light that comes from all round.
        Ambient = "ambient",
        /// Light that follows the angle to its source.
        Diffuse = "diffuse",
        /// Highlights.
        Specular = "specular",
        /// The tiles.
        Texture = "texture",
        /// Smaller copies of the tiles, for distant surfaces.
        Mipmaps = "mipmaps",
        /// Decoding colours before they are lit, and encoding them after.
        Gamma = "gamma",
        /// The shadow map.
        Shadows = "shadows",
        /// Multisampling.
        Msaa = "msaa",
        /// High dynamic range: the scene is drawn and blended as linear light, in floats, and tone-mapped at the end.
        Hdr = "hdr",
        /// The glow round bright things.
        Bloom = "bloom",
        /// Less ambient light in corners.
        AmbientOcclusion = "ambient-occlusion",
        /// The scene in a mirroring floor.
        Reflections = "reflections",
    }
}

named_enum! {
    /// A mistake that is made on purpose, to be diagnosed.
    pub enum Fault {
        /// The `cubes` strategy moves on to the next voxel only at every second instance.
        WrongDivisor = "wrong-divisor",
        /// Clockwise triangles count as fronts.
        ReversedWinding = "reversed-winding",
        /// Nothing is tested against depth, as if the target had no depth buffer.
        NoDepthBuffer = "no-depth-buffer",
        /// The near plane is far too near. This lies in the camera, so the caller makes it.
        ZFighting = "z-fighting",
        /// Colours are encoded twice.
        DoubledGamma = "doubled-gamma",
        /// See-through things write depth. The caller completes it by drawing them nearest first.
        UnsortedGlass = "unsorted-glass",
        /// Shadows are looked up exactly on the surface.
        ShadowAcne = "shadow-acne",
    }
}

impl Quality {
    /// A first guess from the driver's name. Intel's are mostly small integrated GPUs.
    pub fn suited_to(driver: &Driver) -> Self {
        if driver.software {
            Self::Low
        } else if driver.vendor.to_lowercase().contains("intel") {
            Self::Medium
        } else {
            Self::High
        }
    }

    /// The next cheaper tier; `None` from the cheapest.
    pub fn lower(self) -> Option<Self> {
        match self {
            Self::Low => None,
            Self::Medium => Some(Self::Low),
            Self::High => Some(Self::Medium),
        }
    }
}

/// The choices of how to draw. A [`Renderer`](crate::Renderer) is built for one value, so a choice that is not taken
/// costs nothing. The default is the `cubes` strategy at medium quality.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RenderSettings {
    /// How a [`VoxelRenderer`](crate::VoxelRenderer) draws, unless it is given a strategy of its own.
    pub strategy: StrategyName,
    /// How fine the shadows and the multisampling are when they are on.
    pub quality: Quality,
    /// What the picture shows.
    pub view: DebugView,
    /// The features that are turned off.
    pub off: BTreeSet<Feature>,
    /// The mistake to make.
    pub fault: Option<Fault>,
}

impl Default for RenderSettings {
    fn default() -> Self {
        Self::new(StrategyName::default(), Quality::Medium)
    }
}

impl RenderSettings {
    /// The most memory for the multisampled picture, whose samples are halved until it fits. With HDR, that allows 8
    /// samples at 1920 x 1080, 4 at 2560 x 1440 and 2 at 3840 x 2160.
    pub(crate) const MULTISAMPLE_BUDGET_BYTES: u64 = 256 << 20;

    /// The lit scene, with every feature that the quality affords.
    pub fn new(strategy: StrategyName, quality: Quality) -> Self {
        let mut off = BTreeSet::new();
        if quality != Quality::High {
            off.extend([
                Feature::Hdr,
                Feature::Bloom,
                Feature::AmbientOcclusion,
                Feature::Reflections,
            ]);
        }
        if quality == Quality::Low {
            off.extend([Feature::Shadows, Feature::Msaa]);
        }
        Self {
            strategy,
            quality,
            view: DebugView::Shaded,
            off,
            fault: None,
        }
    }

    /// Whether a feature is on. A view or a fault that is about shadows turns them on. A debug view turns off the
    /// features that would add passes to it.
    pub fn has(&self, feature: Feature) -> bool {
        let needs_shadows = self.view == DebugView::ShadowMap || self.fault == Some(Fault::ShadowAcne);
        let is_lit = self.view == DebugView::Shaded;
        match feature {
            Feature::Shadows if needs_shadows => true,
            Feature::Hdr | Feature::Bloom | Feature::AmbientOcclusion | Feature::Reflections if !is_lit => false,
            _ => !self.off.contains(&feature),
        }
    }

    /// The strategy that really draws. That is `cubes` for its own fault, and for the views that would have to
    /// change three-d's vertex shader or its state. It also stands in for `exposed` and `auto` whenever a fault or a
    /// missing feature would bring hidden faces to light, since those two never draw them.
    pub fn working_strategy(&self) -> StrategyName {
        let three_d_has_view = matches!(self.view, DebugView::Shaded | DebugView::Normals | DebugView::Uv);
        let lacks_view = self.strategy == StrategyName::ThreeD && !three_d_has_view;
        let drops_hidden = matches!(self.strategy, StrategyName::Exposed | StrategyName::Auto);
        let shows_hidden = self.fault.is_some() || !self.has(Feature::Culling) || !self.has(Feature::DepthTest);
        if lacks_view || drops_hidden && shows_hidden || self.fault == Some(Fault::WrongDivisor) {
            StrategyName::Cubes
        } else {
            self.strategy
        }
    }

    pub(crate) fn samples(&self) -> u32 {
        match self.quality {
            _ if !self.has(Feature::Msaa) => 0,
            Quality::Low | Quality::Medium => 4,
            Quality::High => 8,
        }
    }

    pub(crate) fn shadow_taps(&self) -> u32 {
        match self.quality {
            _ if !self.has(Feature::Shadows) => 0,
            Quality::Low | Quality::Medium => 6,
            Quality::High => 20,
        }
    }
}
