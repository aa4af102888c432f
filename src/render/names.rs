//! The names by which a command line or a file chooses a setting.

/// A name that none of an enum's values has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not known; use one of {}", known.join(", "))]
pub struct UnknownName {
    given: String,
    known: Vec<&'static str>,
}

pub(crate) fn parse<T: Copy>(given: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, UnknownName> {
    let found = all
        .iter()
        .copied()
        .find(|&value| name(value).eq_ignore_ascii_case(given));
    found.ok_or_else(|| UnknownName {
        given: given.into(),
        known: all.iter().copied().map(name).collect(),
    })
}

macro_rules! names {
    ($kind:ident { $($variant:ident = $name:literal),+ }) => {
        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
        impl std::str::FromStr for $kind {
            type Err = UnknownName;
            fn from_str(text: &str) -> Result<Self, UnknownName> {
                parse(text, Self::ALL, Self::name)
            }
        }
    };
}
use super::{DebugView, Fault, Feature, Quality, StrategyName};
names!(Quality { Low = "low", Medium = "medium", High = "high" });
names!(DebugView { Shaded = "shaded", Normals = "normals", Depth = "depth", Overdraw = "overdraw", Wireframe = "wireframe", Instances = "instances", Uv = "uv", ShadowMap = "shadow-map" });
names!(Feature { DepthTest = "depth-test", Culling = "culling", Ambient = "ambient", Diffuse = "diffuse", Specular = "specular", Texture = "texture", Mipmaps = "mipmaps", Gamma = "gamma", Shadows = "shadows", Msaa = "msaa" });
names!(Fault { WrongDivisor = "wrong-divisor", ReversedWinding = "reversed-winding", NoDepthBuffer = "no-depth-buffer", ZFighting = "z-fighting", DoubledGamma = "doubled-gamma", UnsortedGlass = "unsorted-glass", ShadowAcne = "shadow-acne" });
names!(StrategyName { PerCube = "per-cube", Baked = "baked", Stream = "stream", Cubes = "cubes", Faces = "faces", Ray = "ray", ThreeD = "three-d" });
