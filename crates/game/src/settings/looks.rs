//! The stages, and what the cubes can be made of.

/// A place to play in, with its own light, floor, sky and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StageName {
    #[default]
    Orbit,
    Lagoon,
    Aurora,
}

impl StageName {
    pub const ALL: [Self; 3] = [Self::Orbit, Self::Lagoon, Self::Aurora];

    pub fn name(self) -> &'static str {
        match self {
            Self::Orbit => "orbit",
            Self::Lagoon => "lagoon",
            Self::Aurora => "aurora",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Orbit => "A polished deck among the stars",
            Self::Lagoon => "Still water at sunset",
            Self::Aurora => "Ice under the northern lights",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CubeMaterial {
    #[default]
    Lacquer,
    Glass,
    Metal,
}

impl CubeMaterial {
    pub const ALL: [Self; 3] = [Self::Lacquer, Self::Glass, Self::Metal];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lacquer => "lacquer",
            Self::Glass => "glass",
            Self::Metal => "metal",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Lacquer => "Bright paint under varnish",
            Self::Glass => "Cut glass, whose far edges show through",
            Self::Metal => "Coloured, satin metal",
        }
    }
}
