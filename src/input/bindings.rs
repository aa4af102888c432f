//! Which key is which control. Flat and volumetric wells each have a set for each player.

use super::{Control, KeyCode};

/// One player's keys for one kind of well.
pub type KeySet = Vec<(Control, KeyCode)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    pub flat: [KeySet; 2],
    pub volumetric: [KeySet; 2],
}

impl Bindings {
    pub fn for_well(&self, flat: bool) -> &[KeySet; 2] {
        if flat { &self.flat } else { &self.volumetric }
    }
}

impl Default for Bindings {
    /// No Shift is bound: tapping it five times calls up Sticky Keys.
    fn default() -> Self {
        use Control::*;
        use KeyCode::*;
        let shared = [
            (Left, [KeyA, ArrowLeft]),
            (Right, [KeyD, ArrowRight]),
            (HardDrop, [Space, Enter]),
            (Hold, [KeyC, Slash]),
            (Item, [KeyF, Quote]),
        ];
        let flat = [(SoftDrop, [KeyS, ArrowDown]), (Cw, [KeyW, ArrowUp]), (Ccw, [KeyQ, Period]), (Flip, [KeyE, Comma])];
        // Each turn's inverse is the key above it.
        let volumetric = [
            (Away, [KeyW, ArrowUp]),
            (Toward, [KeyS, ArrowDown]),
            (SoftDrop, [KeyZ, Period]),
            (Spin, [KeyQ, KeyK]),
            (Tip, [KeyE, KeyL]),
            (Cw, [KeyR, Semicolon]),
            (SpinBack, [Digit1, KeyI]),
            (TipBack, [Digit3, KeyO]),
            (Ccw, [Digit4, KeyP]),
            (XRay, [KeyX, Comma]),
            (OrbitLeft, [KeyT, BracketLeft]),
            (OrbitRight, [KeyY, BracketRight]),
            (TopView, [KeyG, Backslash]),
        ];
        let sets = |own: &[(Control, [KeyCode; 2])]| {
            [0, 1].map(|set| shared.iter().chain(own).map(|&(control, keys)| (control, keys[set])).collect())
        };
        Self { flat: sets(&flat), volumetric: sets(&volumetric) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn both_players_fit_on_one_keyboard() {
        for flat in [true, false] {
            let keys = Bindings::default().for_well(flat).concat();
            assert_eq!(keys.iter().map(|(_, key)| key).collect::<HashSet<_>>().len(), keys.len());
        }
    }
}
