//! What the search values. Every weight is in hundredths of a row of attack.

use twinwell_rules::Mode;

/// Declares `Weights`, and a list of its fields by name, for a profile's file to set them by.
macro_rules! weights {
    ($($(#[$about:meta])* $name:ident)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "internal-workers", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) struct Weights {
            $($(#[$about])* pub $name: i32),+
        }

        impl Weights {
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name)),+]
            }
        }
    };
}

weights! {
    /// Each layer up to the highest cube. Here and in the next two, garbage on its way counts as risen.
    top
    /// Each layer of that in the well's upper half.
    top_half
    /// Each layer in its top quarter.
    top_quarter
    /// Each layer under each cube, which makes the lowest layer fill first. A hole counts as a cube.
    altitude
    /// Each empty cell under a cube.
    holes
    /// Each layer that has a hole.
    hole_layers
    /// Each cube that lies directly on a hole.
    lids
    /// Each cube up to four layers over a hole.
    cover
    /// Each layer of cubes over the highest hole, which is the next to be dug out.
    digging
    /// Each place where a cube has an empty cell beside it.
    breaks
    /// Neighbouring columns that differ in height by one.
    step_1
    /// By two.
    step_2
    /// By three or more.
    step_3
    /// Each layer of a difference beyond three.
    step_more
    /// Each layer, beyond the first, by which a column is lower than all of its neighbours. The shaft is left out.
    pits
    /// Each layer, up to four, that lacks only its cell in the shaft, which is the lowest column.
    shaft
    /// Each such layer beyond four, up to eight.
    shaft_more
    /// The shaft is against a wall. This and the next three are for flat wells.
    shaft_at_0
    /// It is one column from a wall.
    shaft_at_1
    /// Two columns.
    shaft_at_2
    /// Three columns.
    shaft_at_3
    /// A slot for a T-spin that would clear no line.
    slot_0
    /// One line.
    slot_1
    /// Two lines.
    slot_2
    /// Three lines.
    slot_3
    /// Each piece that must be placed before a T comes for the slot.
    slot_wait
    /// A slot that lacks only its overhang, over a row that the T would complete.
    notch
    /// The next spin or four lines would be back-to-back.
    chain
    /// A T is in hand.
    held_t
    /// An I is in hand.
    held_i
    /// Clearing one line with no spin, beyond what its attack is worth.
    clear_1
    /// Two lines.
    clear_2
    /// Three lines.
    clear_3
    /// Four lines.
    clear_4
    /// Clearing with a mini T-spin.
    mini
    /// A T-spin of one line.
    spin_1
    /// Of two.
    spin_2
    /// Of three.
    spin_3
    /// Each clear before this one in a combo.
    combo
    /// Emptying the well.
    emptied
    /// The same, for each piece that is placed before it.
    emptied_delay
    /// Each piece, of eight, that it would not take to empty a flat well.
    emptying
    /// Each layer of garbage that is cleared.
    dug
    /// A T that clears nothing by a spin.
    wasted_t
    /// A placement that needs a soft drop.
    tuck
    /// Each row of attack, beyond the hundred that it is always worth.
    attack
    /// Each row of attack, for each piece that is placed before it.
    delay
    /// Each row of garbage that rises.
    risen
    /// Each row sent, times how full the rival's well would then be, from 0 to 1.
    pressure
}

/// What a cleared layer of garbage is worth in a dig.
const DUG_IN_A_DIG: i32 = 300;

impl Weights {
    /// In a race only the shape of the stack counts, and in a dig the garbage that is cleared.
    pub fn in_mode(&self, mode: Mode) -> Self {
        if !mode.is_race() {
            return *self;
        }
        let shape = Self {
            top: -self.top.abs(),
            top_half: self.top_half,
            top_quarter: self.top_quarter,
            altitude: self.altitude,
            holes: self.holes,
            hole_layers: self.hole_layers,
            lids: self.lids,
            cover: self.cover,
            digging: self.digging,
            breaks: self.breaks,
            step_1: self.step_1,
            step_2: self.step_2,
            step_3: self.step_3,
            step_more: self.step_more,
            pits: self.pits,
            tuck: self.tuck,
            attack: -100,
            ..Self::default()
        };
        match mode {
            Mode::Dig => Self {
                dug: DUG_IN_A_DIG,
                digging: 4 * self.digging,
                cover: 4 * self.cover,
                ..shape
            },
            _ => shape,
        }
    }
}
