//! The openers that come with the game as drills, which are the fumens of `drills/`.

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::tr;

#[derive(Clone, Copy, Debug)]
pub struct Opener {
    id: &'static str,
    text: &'static str,
}

impl Opener {
    /// The easiest first.
    pub const ALL: [Self; 3] = [
        Self {
            id: "tki",
            text: include_str!("../../../../drills/tki.txt"),
        },
        Self {
            id: "all-clear",
            text: include_str!("../../../../drills/all-clear.txt"),
        },
        Self {
            id: "dt-cannon",
            text: include_str!("../../../../drills/dt-cannon.txt"),
        },
    ];

    pub fn fumen(self) -> Result<Fumen> {
        Fumen::parse(self.text)
    }

    pub fn name(self) -> String {
        tr!(&format!("opener-name-{}", self.id))
    }

    /// What it earns.
    pub fn reward(self) -> String {
        tr!(&format!("opener-reward-{}", self.id))
    }

    pub fn advice(self) -> String {
        tr!(&format!("opener-advice-{}", self.id))
    }
}
