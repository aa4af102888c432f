//! What a player can ask for, in terms of what they see.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Away,
    Toward,
    SoftDrop,
    HardDrop,
    Hold,
    Item,
    /// Clockwise on screen.
    Cw,
    Ccw,
    Flip,
    /// The top of the piece goes away from the camera.
    Tip,
    TipBack,
    /// Clockwise as seen from above.
    Spin,
    SpinBack,
    XRay,
    OrbitLeft,
    OrbitRight,
    TopView,
}
