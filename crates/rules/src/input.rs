//! What reaches a game from outside: its player's keys, and arrivals.

use crate::Item;

/// Something that a player can do, in the well's own axes. Clockwise is as seen from the positive end of the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Move toward -x.
    Left,
    /// Move toward +x.
    Right,
    /// Move toward -z.
    Back,
    /// Move toward +z.
    Front,
    /// Fall faster while held.
    SoftDrop,
    /// Fall to rest and lock.
    HardDrop,
    /// Swap the falling piece with the held one.
    Hold,
    /// Use the oldest banked item.
    Item,
    /// Turn clockwise about z.
    Cw,
    /// Turn counter-clockwise about z.
    Ccw,
    /// Make a half turn about z.
    Flip,
    /// Turn clockwise about x.
    XCw,
    /// Turn counter-clockwise about x.
    XCcw,
    /// Turn clockwise about y.
    YCw,
    /// Turn counter-clockwise about y.
    YCcw,
    /// Fall one row, or layer, however fast the player's soft drop is. It never repeats.
    RowDrop,
}

impl Action {
    /// Every action. A new one goes last, since the network protocol names an action by its index here.
    pub const ALL: &[Action] = {
        use Action::*;
        &[
            Left, Right, Back, Front, SoftDrop, HardDrop, Hold, Item, Cw, Ccw, Flip, XCw, XCcw, YCw, YCcw, RowDrop,
        ]
    };

    /// The action's name in a replay.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Back => "back",
            Self::Front => "front",
            Self::SoftDrop => "soft_drop",
            Self::HardDrop => "hard_drop",
            Self::Hold => "hold",
            Self::Item => "item",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Flip => "flip",
            Self::XCw => "x_cw",
            Self::XCcw => "x_ccw",
            Self::YCw => "y_cw",
            Self::YCcw => "y_ccw",
            Self::RowDrop => "row_drop",
        }
    }

    /// The step that a direction takes; `None` for any other action.
    pub fn step(self) -> Option<[i32; 3]> {
        match self {
            Self::Left => Some([-1, 0, 0]),
            Self::Right => Some([1, 0, 0]),
            Self::Back => Some([0, 0, -1]),
            Self::Front => Some([0, 0, 1]),
            _ => None,
        }
    }
}

/// A key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The key for this action went down.
    Press(Action),
    /// The key for this action went up.
    Release(Action),
}

/// Something that comes to a well from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    /// An attack.
    Garbage {
        /// How many rows, or layers.
        rows: u32,
        /// The `[x, z]` of the one gap in all its rows. With `None`, the gaps are drawn from the seed.
        gap: Option<[u32; 2]>,
    },
    /// An item that a rival used.
    Item(Item),
    /// The end of the game, for a player who gives up or cannot go on.
    Forfeit,
}

impl Arrival {
    /// Rows in one arrival, at most: far more than any well holds.
    pub(crate) const MOST_ROWS: u32 = 1000;
}
