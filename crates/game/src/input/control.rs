//! What a player can ask for, in terms of what they see.

use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Away,
    Toward,
    SoftDrop,
    RowDrop,
    HardDrop,
    /// Clockwise on screen.
    Cw,
    Ccw,
    Flip,
    /// Clockwise as seen from above.
    Spin,
    SpinBack,
    /// The top of the piece goes away from the camera.
    Tip,
    TipBack,
    Hold,
    Item,
    /// Steps through the poses that fit well where the piece is.
    BestFit,
    Hint,
    XRay,
    OrbitLeft,
    OrbitRight,
    TopView,
}

impl Control {
    /// Its key in the settings file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Away => "away",
            Self::Toward => "toward",
            Self::SoftDrop => "soft_drop",
            Self::RowDrop => "row_drop",
            Self::HardDrop => "hard_drop",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Flip => "flip",
            Self::Spin => "spin",
            Self::SpinBack => "spin_back",
            Self::Tip => "tip",
            Self::TipBack => "tip_back",
            Self::Hold => "hold",
            Self::Item => "item",
            Self::BestFit => "best_fit",
            Self::Hint => "hint",
            Self::XRay => "x_ray",
            Self::OrbitLeft => "orbit_left",
            Self::OrbitRight => "orbit_right",
            Self::TopView => "top_view",
        }
    }

    /// Its name in a menu.
    pub fn label(self, flat: bool) -> String {
        match self {
            Self::RowDrop if flat => tr!("control-flat-row-drop"),
            Self::Cw if flat => tr!("control-flat-cw"),
            Self::Ccw if flat => tr!("control-flat-ccw"),
            _ => tr!(&format!("control-{}", self.key().replace('_', "-"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::input::Bindings;

    #[test]
    fn every_control_has_a_label_of_its_own() {
        for flat in [true, false] {
            let controls = Bindings::standard(0, flat).0;
            let labels = controls.iter().map(|(control, _)| control.label(flat));
            assert_eq!(std::collections::BTreeSet::from_iter(labels).len(), controls.len());
        }
    }
}
