//! What a player can ask for, in terms of what they see.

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
    /// Its key in the settings file, and its name in a menu.
    pub fn names(self, flat: bool) -> (&'static str, &'static str) {
        match self {
            Self::Left => ("left", "Move left"),
            Self::Right => ("right", "Move right"),
            Self::Away => ("away", "Move away"),
            Self::Toward => ("toward", "Move nearer"),
            Self::SoftDrop => ("soft_drop", "Soft drop"),
            Self::RowDrop => ("row_drop", if flat { "Drop one row" } else { "Drop one layer" }),
            Self::HardDrop => ("hard_drop", "Hard drop"),
            Self::Cw => ("cw", if flat { "Turn clockwise" } else { "Roll clockwise" }),
            Self::Ccw => ("ccw", if flat { "Turn back" } else { "Roll back" }),
            Self::Flip => ("flip", "Flip"),
            Self::Spin => ("spin", "Spin on the floor"),
            Self::SpinBack => ("spin_back", "Spin back"),
            Self::Tip => ("tip", "Tip away"),
            Self::TipBack => ("tip_back", "Tip back"),
            Self::Hold => ("hold", "Hold"),
            Self::Item => ("item", "Use item"),
            Self::BestFit => ("best_fit", "Best fit"),
            Self::Hint => ("hint", "Hints on or off"),
            Self::XRay => ("x_ray", "X-ray, while held"),
            Self::OrbitLeft => ("orbit_left", "Orbit left"),
            Self::OrbitRight => ("orbit_right", "Orbit right"),
            Self::TopView => ("top_view", "Top view"),
        }
    }
}
