//! The cameras that a player can choose among.

use crate::tr;

/// How the wells are framed. A drag orbits in every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    /// Side by side at one size, each turning on its own spot.
    Table,
    /// The same, with one player's well large and the other's small.
    Focus,
    /// Straight down a volumetric well.
    Top,
    /// Straight on.
    Front,
    /// One camera that circles the whole stage.
    Arena,
}

impl CameraMode {
    pub const ALL: [Self; 5] = [Self::Table, Self::Focus, Self::Top, Self::Front, Self::Arena];

    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Focus => "focus",
            Self::Top => "top",
            Self::Front => "front",
            Self::Arena => "arena",
        }
    }

    pub fn description(self) -> String {
        tr!(&format!("camera-shows-{}", self.name()))
    }

    /// The camera for a match with this many people at this computer, unless they choose another.
    pub fn usual(is_flat: bool, people: usize) -> Self {
        if is_flat {
            Self::Front
        } else if people == 1 {
            Self::Focus
        } else {
            Self::Table
        }
    }

    /// Those that the menu and the camera key offer for this kind of well.
    pub fn offered(is_flat: bool) -> [Self; 4] {
        if is_flat {
            [Self::Front, Self::Table, Self::Focus, Self::Arena]
        } else {
            [Self::Focus, Self::Top, Self::Table, Self::Arena]
        }
    }

    /// The one that the camera key goes to from this.
    pub fn next(self, is_flat: bool) -> Self {
        let offered = Self::offered(is_flat);
        match offered.iter().position(|&mode| mode == self) {
            Some(index) => offered[(index + 1) % offered.len()],
            None => offered[0],
        }
    }

    /// Every value of the setting for this kind of well. `None` is the usual camera.
    pub(super) fn choices(is_flat: bool) -> Vec<Option<Self>> {
        let mut choices = vec![None];
        choices.extend(Self::offered(is_flat).map(Some));
        choices
    }

    /// As a menu shows it.
    pub fn choice_in_words(choice: Option<Self>) -> String {
        tr!(&format!("camera-name-{}", Self::name_of_choice(choice)))
    }

    pub(super) fn name_of_choice(choice: Option<Self>) -> &'static str {
        choice.map_or("auto", Self::name)
    }
}
