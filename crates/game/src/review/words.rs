//! Why a move lost, in a player's words.

use twinwell_bot::Reason;

use super::ReviewedMove;
use crate::tr;

impl ReviewedMove {
    /// Such as "buried two holes". `None` if the move lost nothing.
    pub fn reason_in_words(&self, is_flat: bool) -> Option<String> {
        let (better, reason) = self.better?;
        Some(match reason {
            Reason::ToppedOut => tr!("why-topped-out"),
            Reason::MissedAllClear => tr!("why-missed-all-clear"),
            Reason::MissedWayToAllClear => tr!("why-missed-way-to-all-clear"),
            Reason::MissedSpin { lines } => {
                tr!(
                    "why-missed-spin",
                    piece = better.piece.kind().letter().to_string(),
                    count = lines
                )
            }
            Reason::MissedClear { lines } if is_flat => tr!("why-missed-lines", count = lines),
            Reason::MissedClear { lines } => tr!("why-missed-layers", count = lines),
            Reason::BuriedHoles { holes } => tr!("why-buried-holes", count = holes),
            Reason::SpoiltSlot => tr!("why-spoilt-slot"),
            Reason::MissedSlot => tr!("why-missed-slot"),
            Reason::BrokeBackToBack => tr!("why-broke-back-to-back"),
            Reason::CoveredHole => tr!("why-covered-hole"),
            Reason::ClearedEarly => tr!("why-cleared-early"),
            Reason::StackedHigh => tr!("why-stacked-high"),
            Reason::RoughSurface => tr!("why-rough-surface"),
            _ => tr!("why-worse-for-the-queue"),
        })
    }
}
