//! What happened in a well, for pictures and sounds to react to. Events never feed back into the rules.

use crate::{Action, Arrival, Cube, Item, Kind, Loss, Piece, Spin};

/// One thing that happened in a well.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new piece appeared over the rim.
    Spawned,
    /// The piece moved sideways.
    Moved,
    /// The piece turned.
    #[non_exhaustive]
    Turned {
        /// The turn that was made, which under one-way rules may not be the one asked for.
        turn: Action,
        /// The piece before the turn.
        from: Piece,
        /// The piece after the turn and its kick.
        to: Piece,
    },
    /// A turn found no room. This is where the piece would have been without a kick.
    TurnRefused(Piece),
    /// The piece went into the hold.
    Held,
    /// A hard drop ended.
    #[non_exhaustive]
    Dropped {
        /// The piece where it landed.
        piece: Piece,
        /// How far it fell.
        rows: u32,
    },
    /// The piece became part of the stack.
    Locked(Piece),
    /// These cubes left the stack, from these positions.
    Removed(Vec<([i32; 3], Cube)>),
    /// A lock cleared lines, or was a spin.
    #[non_exhaustive]
    Scored {
        /// Lines cleared.
        lines: u32,
        /// The piece that locked.
        kind: Kind,
        /// The kind of spin, if it was one.
        spin: Option<Spin>,
        /// Its place in a run of clears, from 0. Always 0 under rules without combos.
        combo: u32,
        /// Whether it earned the back-to-back bonus.
        back_to_back: bool,
        /// Its place in a run of clears that earned that bonus, from 1; 0 if it did not.
        chain: u32,
        /// Whether it earned the bonus for emptying the well.
        emptied: bool,
    },
    /// This many rows survived cancelling and went to the rival.
    Attacked(u32),
    /// This many garbage rows rose.
    GarbageRose(u32),
    /// An item went into the bank.
    ItemBanked(Item),
    /// The player used an item.
    ItemUsed(Item),
    /// An item took effect on this well.
    ItemStruck(Item),
    /// The player lost.
    Lost(Loss),
    /// A blitz ran out of time.
    TimeUp,
}

impl Event {
    /// What this sends to the rival. In a round without exchange, delivering it is up to the caller.
    pub fn arrival(&self) -> Option<Arrival> {
        match *self {
            Self::Attacked(rows) => Some(Arrival::Garbage {
                rows: rows.min(Arrival::MOST_ROWS),
                gap: None,
            }),
            Self::ItemUsed(item) if item.is_hostile() => Some(Arrival::Item(item)),
            _ => None,
        }
    }
}
