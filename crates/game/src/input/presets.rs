//! Whole layouts of keys that a player can choose in one step. They leave a pad's buttons as they are.

use super::{Bindings, Control, KeyCode, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPreset {
    /// The first player's defaults.
    LeftSide,
    /// The second player's defaults.
    RightSide,
    /// The arrows move, and the left hand has Z, X, C and Shift.
    Arrows,
    /// W, A, S and D move, and the right hand has J, K and L.
    Wasd,
    /// It shares no key with `Arrows` or `Wasd`, so that a second player fits beside either.
    NumberPad,
}

type Table = &'static [(Control, &'static [KeyCode])];

impl KeyPreset {
    pub const ALL: [Self; 5] = [
        Self::LeftSide,
        Self::RightSide,
        Self::Arrows,
        Self::Wasd,
        Self::NumberPad,
    ];

    /// The preset whose keys these are, if there is one.
    pub fn of(bindings: &Bindings) -> Option<Self> {
        let has_every_key = |preset: &Self| {
            let mut controls = bindings.0.iter().map(|&(control, _)| control);
            controls.all(|control| bindings.keys(control) == preset.keys(control, bindings.is_for_flat_wells()))
        };
        Self::ALL.into_iter().find(has_every_key)
    }

    pub fn apply_to(self, bindings: &mut Bindings) {
        let flat = bindings.is_for_flat_wells();
        bindings.replace_keys(|control| self.keys(control, flat));
    }

    fn keys(self, control: Control, flat: bool) -> Vec<Trigger> {
        let table = match self {
            Self::LeftSide => return Bindings::standard(0, flat).keys(control),
            Self::RightSide => return Bindings::standard(1, flat).keys(control),
            Self::Arrows => arrows(flat),
            Self::Wasd => wasd(flat),
            Self::NumberPad => number_pad(flat),
        };
        match table.iter().find(|(listed, _)| *listed == control) {
            Some((_, keys)) => keys.iter().copied().map(Trigger::Key).collect(),
            None => Vec::new(),
        }
    }
}

#[rustfmt::skip]
fn arrows(flat: bool) -> Table {
    use {Control::*, KeyCode::*};
    if flat {
        &[
            (Left, &[ArrowLeft]), (Right, &[ArrowRight]),
            (SoftDrop, &[ArrowDown]), (HardDrop, &[Space]), (RowDrop, &[KeyS]),
            (Cw, &[KeyX, ArrowUp]), (Ccw, &[KeyZ]), (Flip, &[KeyA]),
            (Hold, &[KeyC, ShiftLeft]), (Item, &[KeyF]), (BestFit, &[Tab]), (Hint, &[KeyV]),
        ]
    } else {
        // Each turn's inverse is the key above it.
        &[
            (Left, &[ArrowLeft]), (Right, &[ArrowRight]), (Away, &[ArrowUp]), (Toward, &[ArrowDown]),
            (SoftDrop, &[KeyV]), (HardDrop, &[Space]), (RowDrop, &[KeyB]),
            (Spin, &[KeyZ]), (Tip, &[KeyX]), (Cw, &[KeyC]), (SpinBack, &[KeyA]), (TipBack, &[KeyS]), (Ccw, &[KeyD]),
            (Hold, &[ShiftLeft]), (Item, &[KeyF]), (BestFit, &[Tab]), (Hint, &[KeyG]),
            (XRay, &[KeyQ]), (OrbitLeft, &[KeyW]), (OrbitRight, &[KeyE]), (TopView, &[KeyR]),
        ]
    }
}

#[rustfmt::skip]
fn wasd(flat: bool) -> Table {
    use {Control::*, KeyCode::*};
    if flat {
        &[
            (Left, &[KeyA]), (Right, &[KeyD]),
            (SoftDrop, &[KeyS]), (HardDrop, &[Space, KeyW]), (RowDrop, &[KeyX]),
            (Cw, &[KeyK]), (Ccw, &[KeyJ]), (Flip, &[KeyL]),
            (Hold, &[KeyI, ShiftLeft]), (Item, &[KeyF]), (BestFit, &[Tab]), (Hint, &[KeyV]),
        ]
    } else {
        &[
            (Left, &[KeyA]), (Right, &[KeyD]), (Away, &[KeyW]), (Toward, &[KeyS]),
            (SoftDrop, &[KeyZ]), (HardDrop, &[Space]), (RowDrop, &[KeyB]),
            (Spin, &[KeyJ]), (Tip, &[KeyK]), (Cw, &[KeyL]), (SpinBack, &[KeyU]), (TipBack, &[KeyI]), (Ccw, &[KeyO]),
            (Hold, &[KeyC, ShiftLeft]), (Item, &[KeyF]), (BestFit, &[Tab]), (Hint, &[KeyV]),
            (XRay, &[KeyX]), (OrbitLeft, &[KeyQ]), (OrbitRight, &[KeyE]), (TopView, &[KeyG]),
        ]
    }
}

#[rustfmt::skip]
fn number_pad(flat: bool) -> Table {
    use {Control::*, KeyCode::*};
    if flat {
        &[
            (Left, &[Numpad4]), (Right, &[Numpad6]),
            (SoftDrop, &[Numpad5]), (HardDrop, &[Numpad0]), (RowDrop, &[Numpad2]),
            (Cw, &[Numpad8]), (Ccw, &[Numpad7]), (Flip, &[Numpad9]),
            (Hold, &[NumpadEnter]), (Item, &[NumpadAdd]), (BestFit, &[Numpad1]), (Hint, &[Numpad3]),
        ]
    } else {
        &[
            (Left, &[Numpad4]), (Right, &[Numpad6]), (Away, &[Numpad8]), (Toward, &[Numpad5]),
            (SoftDrop, &[Numpad2]), (HardDrop, &[Numpad0]), (RowDrop, &[NumpadDecimal]),
            (Spin, &[Numpad7]), (Tip, &[Numpad9]), (Cw, &[NumpadAdd]),
            (SpinBack, &[NumpadDivide]), (TipBack, &[NumpadMultiply]), (Ccw, &[NumpadSubtract]),
            (Hold, &[NumpadEnter]), (Item, &[Numpad3]), (BestFit, &[Numpad1]), (Hint, &[Insert]),
            (XRay, &[End]), (OrbitLeft, &[Delete]), (OrbitRight, &[PageDown]), (TopView, &[PageUp]),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(preset: KeyPreset, flat: bool) -> Bindings {
        let mut bindings = Bindings::standard(0, flat);
        preset.apply_to(&mut bindings);
        bindings
    }

    #[test]
    fn each_preset_gives_every_control_a_key_of_its_own_and_keeps_the_buttons() {
        for flat in [true, false] {
            let standard = Bindings::standard(0, flat);
            for preset in KeyPreset::ALL {
                let bindings = with(preset, flat);
                assert_eq!(KeyPreset::of(&bindings), Some(preset));
                for (control, trigger) in bindings.pairs() {
                    assert_eq!(Vec::from_iter(bindings.controls_of(trigger)), [control], "{preset:?}");
                }
                for &(control, _) in &bindings.0 {
                    assert!(!bindings.keys(control).is_empty(), "{preset:?} lacks {control:?}");
                    assert_eq!(bindings.buttons(control), standard.buttons(control));
                }
            }
        }
    }

    #[test]
    fn the_number_pad_fits_beside_each_preset_for_two_hands() {
        for flat in [true, false] {
            let number_pad = with(KeyPreset::NumberPad, flat);
            for preset in [KeyPreset::Arrows, KeyPreset::Wasd] {
                for (_, key) in with(preset, flat).pairs().filter(|(_, trigger)| trigger.is_key()) {
                    assert_eq!(number_pad.controls_of(key).next(), None, "{key:?}");
                }
            }
        }
    }
}
