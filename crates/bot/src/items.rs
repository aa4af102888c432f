//! When to use an item.

use twinwell_rules::{Game, Item};

use crate::greedy::Outline;

/// Whether to use the oldest item now. One that would do nothing is kept, unless it blocks another.
pub(crate) fn worth_using(game: &Game) -> bool {
    let well = game.well();
    match game.banked_items() {
        [] => false,
        [Item::RemoveRows(rows)] => well.filled().len() > usize::from(*rows) + 1,
        [Item::Settle] => Outline::of(well.filled(), well).holes > 0,
        _ => true,
    }
}
