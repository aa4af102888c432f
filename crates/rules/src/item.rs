//! The items of the `items` mode.

/// A power that one cube carries. Clearing the cube banks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Item {
    /// Adds this many garbage rows at the rival's next lock.
    AddRows(u8),
    /// Triples the rival's gravity for ten seconds.
    SpeedUp,
    /// Removes this many of the user's bottom rows at their next lock.
    RemoveRows(u8),
    /// Cuts the user's gravity to a third for ten seconds.
    SlowDown,
    /// Lets every cube of the user's stack fall, closing its holes, at their next lock.
    Settle,
}

impl Item {
    /// Every item that is dealt.
    pub const ALL: &[Item] = {
        use Item::*;
        &[
            AddRows(1),
            AddRows(2),
            AddRows(3),
            SpeedUp,
            RemoveRows(1),
            RemoveRows(2),
            RemoveRows(3),
            SlowDown,
            Settle,
        ]
    };

    /// The item's name in a replay.
    pub fn name(self) -> String {
        match self {
            Self::AddRows(rows) => format!("add_{rows}"),
            Self::SpeedUp => "speed_up".into(),
            Self::RemoveRows(rows) => format!("remove_{rows}"),
            Self::SlowDown => "slow_down".into(),
            Self::Settle => "settle".into(),
        }
    }

    /// Whether it acts on the rival rather than on its user.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::AddRows(_) | Self::SpeedUp)
    }

    /// A number for checksums, never 0.
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::SpeedUp => 1,
            Self::SlowDown => 2,
            Self::Settle => 3,
            Self::AddRows(rows) => 0x100 + u32::from(rows),
            Self::RemoveRows(rows) => 0x200 + u32::from(rows),
        }
    }
}
