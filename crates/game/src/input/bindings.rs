//! Which key or button is which control. Each player has a set for flat wells and one for volumetric wells.

use super::{Button, Control, KeyCode, Trigger};

/// Every control that one kind of well has, with its triggers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Vec<(Control, Vec<Trigger>)>);

impl Bindings {
    /// No Shift is bound: tapping it five times calls up Sticky Keys.
    pub fn standard(player: usize, flat: bool) -> Self {
        use Control::*;
        use KeyCode::*;
        // A control, each player's key, and the button.
        let in_flat = [
            (Left, [KeyA, ArrowLeft], Some(Button::Left)),
            (Right, [KeyD, ArrowRight], Some(Button::Right)),
            (SoftDrop, [KeyS, ArrowDown], Some(Button::Down)),
            (HardDrop, [Space, Enter], Some(Button::Up)),
            (RowDrop, [KeyX, Semicolon], Some(Button::R1)),
            (Cw, [KeyW, ArrowUp], Some(Button::East)),
            (Ccw, [KeyQ, Period], Some(Button::South)),
            (Flip, [KeyE, Comma], Some(Button::North)),
            (Hold, [KeyC, Slash], Some(Button::L1)),
            (Item, [KeyF, Quote], Some(Button::R2)),
            (BestFit, [Tab, KeyU], Some(Button::L2)),
            (Hint, [KeyV, KeyM], Some(Button::West)),
        ];
        // Each turn's inverse is the key above it.
        let in_volumetric = [
            (Left, [KeyA, ArrowLeft], Some(Button::Left)),
            (Right, [KeyD, ArrowRight], Some(Button::Right)),
            (Away, [KeyW, ArrowUp], Some(Button::Up)),
            (Toward, [KeyS, ArrowDown], Some(Button::Down)),
            (SoftDrop, [KeyZ, Period], Some(Button::R1)),
            (HardDrop, [Space, Enter], Some(Button::South)),
            (RowDrop, [KeyB, KeyJ], None),
            (Spin, [KeyQ, KeyK], Some(Button::West)),
            (Tip, [KeyE, KeyL], Some(Button::North)),
            (Cw, [KeyR, Semicolon], Some(Button::East)),
            (SpinBack, [Digit1, KeyI], None),
            (TipBack, [Digit3, KeyO], None),
            (Ccw, [Digit4, KeyP], None),
            (Hold, [KeyC, Slash], Some(Button::L1)),
            (Item, [KeyF, Quote], Some(Button::R2)),
            (BestFit, [Tab, KeyU], None),
            (Hint, [KeyV, KeyM], None),
            (XRay, [KeyX, Comma], Some(Button::L2)),
            (OrbitLeft, [KeyT, BracketLeft], Some(Button::L3)),
            (OrbitRight, [KeyY, BracketRight], Some(Button::R3)),
            (TopView, [KeyG, Backslash], Some(Button::Select)),
        ];
        let table = if flat { &in_flat[..] } else { &in_volumetric[..] };
        let mut bindings = Vec::new();
        for &(control, keys, button) in table {
            let mut triggers = vec![Trigger::Key(keys[player])];
            if let Some(button) = button {
                triggers.push(Trigger::Pad(button));
            }
            bindings.push((control, triggers));
        }
        Self(bindings)
    }

    pub(super) fn is_for_flat_wells(&self) -> bool {
        self.0.iter().all(|&(control, _)| control != Control::Away)
    }

    /// Empty for a control that this kind of well does not have.
    pub fn triggers(&self, control: Control) -> &[Trigger] {
        match self.0.iter().find(|(own, _)| *own == control) {
            Some((_, triggers)) => triggers,
            None => &[],
        }
    }

    /// `None` for a control that this kind of well does not have.
    pub fn triggers_mut(&mut self, control: Control) -> Option<&mut Vec<Trigger>> {
        let (_, triggers) = self.0.iter_mut().find(|(own, _)| *own == control)?;
        Some(triggers)
    }

    /// Each trigger, after its control.
    pub fn pairs(&self) -> impl Iterator<Item = (Control, Trigger)> + '_ {
        self.0
            .iter()
            .flat_map(|(control, triggers)| triggers.iter().map(|&trigger| (*control, trigger)))
    }

    pub fn controls_of(&self, trigger: Trigger) -> impl Iterator<Item = Control> + '_ {
        self.0
            .iter()
            .filter(move |(_, triggers)| triggers.contains(&trigger))
            .map(|&(control, _)| control)
    }

    /// A control's first key, or its first button.
    pub fn first_trigger(&self, control: Control, on_pad: bool) -> Option<Trigger> {
        let mut triggers = self.triggers(control).iter().copied();
        triggers.find(|trigger| trigger.is_key() != on_pad)
    }

    pub fn keys(&self, control: Control) -> Vec<Trigger> {
        let triggers = self.triggers(control).iter().copied();
        triggers.filter(|trigger| trigger.is_key()).collect()
    }

    pub fn buttons(&self, control: Control) -> Vec<Trigger> {
        let triggers = self.triggers(control).iter().copied();
        triggers.filter(|trigger| !trigger.is_key()).collect()
    }

    /// Gives each control these keys in place of its own, and leaves it its buttons.
    pub fn replace_keys(&mut self, keys_of: impl Fn(Control) -> Vec<Trigger>) {
        for (control, triggers) in &mut self.0 {
            triggers.retain(|trigger| !trigger.is_key());
            triggers.splice(..0, keys_of(*control));
        }
    }

    /// A key replaces the control's first key, and a button its first button.
    pub fn rebind(&mut self, control: Control, trigger: Trigger) {
        let old = self.first_trigger(control, !trigger.is_key());
        self.bind(control, old, trigger);
    }

    /// Puts `new` in the place of `old`, or with no `old`, after the control's others of its kind.
    pub fn bind(&mut self, control: Control, old: Option<Trigger>, new: Trigger) {
        let Some(triggers) = self.triggers_mut(control) else {
            return;
        };
        let place_of = |wanted: Trigger| triggers.iter().position(|&trigger| trigger == wanted);
        match (old.and_then(place_of), place_of(new)) {
            (Some(old_place), Some(new_place)) => triggers.swap(old_place, new_place),
            (Some(old_place), None) => triggers[old_place] = new,
            (None, Some(_)) => {}
            (None, None) => triggers.push(new),
        }
        // Keys come before buttons.
        triggers.sort_by_key(|trigger| !trigger.is_key());
    }

    pub fn unbind(&mut self, control: Control, trigger: Trigger) {
        if let Some(triggers) = self.triggers_mut(control) {
            triggers.retain(|&bound| bound != trigger);
        }
    }

    /// For a mode with no items: gives the item's buttons to Best fit, unless that has one of its own.
    pub(super) fn lend_item_buttons(&mut self) {
        if self.first_trigger(Control::BestFit, true).is_some() {
            return;
        }
        let Some(item_triggers) = self.triggers_mut(Control::Item) else {
            return;
        };
        let buttons: Vec<Trigger> = item_triggers.extract_if(.., |trigger| !trigger.is_key()).collect();
        if let Some(triggers) = self.triggers_mut(Control::BestFit) {
            triggers.extend(buttons);
        }
    }

    /// Whether a binding of `player`'s is a default that gives way, with no warning, to any other use of its trigger.
    /// The one-row drop's and Best fit's are, since a settings file from the first release may use them otherwise.
    pub(super) fn is_spare(&self, player: usize, control: Control, trigger: Trigger) -> bool {
        matches!(control, Control::RowDrop | Control::BestFit)
            && Self::standard(player, self.is_for_flat_wells())
                .triggers(control)
                .contains(&trigger)
    }

    /// Every control that a trigger of `player`'s works, and whose it is. The keyboard is shared, and pads are not.
    /// A spare default is left out once the trigger has another use.
    pub fn uses(sets: [&Self; 2], player: usize, trigger: Trigger) -> Vec<(usize, Control)> {
        let mut uses = Vec::new();
        for (owner, set) in sets.iter().enumerate() {
            if trigger.is_key() || owner == player {
                uses.extend(set.controls_of(trigger).map(|control| (owner, control)));
            }
        }
        if uses.len() > 1 {
            uses.retain(|&(owner, control)| !sets[owner].is_spare(owner, control, trigger));
        }
        uses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_players_fit_on_one_keyboard_and_each_on_a_pad() {
        for flat in [true, false] {
            let sets = [0, 1].map(|player| Bindings::standard(player, flat));
            for (player, set) in sets.iter().enumerate() {
                for (control, trigger) in set.pairs() {
                    assert_eq!(Bindings::uses(sets.each_ref(), player, trigger), [(player, control)]);
                    assert!(Trigger::bindable().contains(&trigger));
                }
            }
        }
    }

    #[test]
    fn a_rebound_key_keeps_the_button_and_shows_its_conflict() {
        let mut first = Bindings::standard(0, true);
        let second = Bindings::standard(1, true);
        first.rebind(Control::Hold, Trigger::Key(KeyCode::Enter));
        assert_eq!(
            first.first_trigger(Control::Hold, false),
            Some(Trigger::Key(KeyCode::Enter))
        );
        assert_eq!(first.first_trigger(Control::Hold, true), Some(Trigger::Pad(Button::L1)));
        assert_eq!(
            Bindings::uses([&first, &second], 0, Trigger::Key(KeyCode::Enter)),
            [(0, Control::Hold), (1, Control::HardDrop)]
        );
    }
}
