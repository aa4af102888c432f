//! Which of the well's axes the camera is nearest to, and so what "left" and "clockwise" mean.

use glam::IVec3;
use twinwell_rules::Action;

use super::Control;

/// How far past a diagonal the camera must go before the axes change, so that they do not flicker there.
const HYSTERESIS_DEGREES: f32 = 6.0;

/// Quarter turns of the camera from the front of the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facing(u8);

impl Facing {
    /// The facing once the camera is at this yaw. A flat well has only a front and a back, and no hysteresis:
    /// its left changes sides on screen exactly when it is seen edge on.
    pub fn follow(self, yaw_degrees: f32, flat: bool) -> Self {
        if flat {
            let is_behind = yaw_degrees.to_radians().cos() < 0.0;
            return Self(if is_behind { 2 } else { 0 });
        }
        let off_axis_degrees = (yaw_degrees - 90.0 * f32::from(self.0) + 180.0).rem_euclid(360.0) - 180.0;
        if off_axis_degrees.abs() <= 45.0 + HYSTERESIS_DEGREES {
            return self;
        }
        Self((yaw_degrees / 90.0).round().rem_euclid(4.0) as u8)
    }

    /// The well axis that runs to the right on screen.
    pub fn right(self) -> IVec3 {
        [IVec3::X, IVec3::NEG_Z, IVec3::NEG_X, IVec3::Z][usize::from(self.0)]
    }

    /// The well axis that runs toward the camera.
    pub fn toward(self) -> IVec3 {
        self.right().cross(IVec3::Y)
    }

    /// What a control does in the well's own axes; `None` if it does nothing to the game.
    pub fn action(self, control: Control) -> Option<Action> {
        let step = |direction: IVec3| {
            Action::ALL
                .iter()
                .copied()
                .find(|action| action.step() == Some(direction.into()))
        };
        let clockwise_about = |axis: IVec3| match axis {
            IVec3::X => Action::XCw,
            IVec3::NEG_X => Action::XCcw,
            IVec3::Z => Action::Cw,
            _ => Action::Ccw,
        };
        Some(match control {
            Control::Left => step(-self.right())?,
            Control::Right => step(self.right())?,
            Control::Away => step(-self.toward())?,
            Control::Toward => step(self.toward())?,
            Control::Cw => clockwise_about(self.toward()),
            Control::Ccw => clockwise_about(-self.toward()),
            Control::Tip => clockwise_about(self.right()),
            Control::TipBack => clockwise_about(-self.right()),
            Control::Spin => Action::YCw,
            Control::SpinBack => Action::YCcw,
            Control::Flip => Action::Flip,
            Control::SoftDrop => Action::SoftDrop,
            Control::RowDrop => Action::RowDrop,
            Control::HardDrop => Action::HardDrop,
            Control::Hold => Action::Hold,
            Control::Item => Action::Item,
            Control::BestFit | Control::Hint => return None,
            Control::XRay | Control::OrbitLeft | Control::OrbitRight | Control::TopView => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_change_only_well_past_a_diagonal() {
        let mut facing = Facing::default();
        for (yaw, quarter_turns) in [
            (44.0, 0),
            (50.0, 0),
            (52.0, 1),
            (44.0, 1),
            (40.0, 1),
            (38.0, 0),
            (-50.0, 0),
            (-52.0, 3),
            (720.0, 0),
        ] {
            facing = facing.follow(yaw, false);
            assert_eq!(facing, Facing(quarter_turns), "at {yaw} degrees");
        }
    }
}
