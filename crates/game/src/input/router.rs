//! Sends each key to its player, and remembers what it meant until it is released.

use twinwell_rules::Input;

use super::{Bindings, Control, DeviceTrigger, Facing, KeyLabels};

/// What a key going down or up comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Game(Input),
    /// A control that is no key of the game itself, and whether it is now down.
    View(Control, bool),
}

/// The keys, or the buttons, to show beside a player's well.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    bindings: &'a Bindings,
    labels: &'a KeyLabels,
    on_pad: bool,
}

impl Prompts<'_> {
    pub fn label(self, control: Control) -> Option<String> {
        let trigger = self.bindings.first_trigger(control, self.on_pad)?;
        Some(self.labels.label(trigger))
    }
}

/// A trigger that is down.
struct Held {
    trigger: DeviceTrigger,
    player: usize,
    /// What its release will say.
    release: Signal,
}

/// What a player last pressed something on.
#[derive(Clone, Copy)]
struct LastUsed {
    set: usize,
    on_pad: bool,
}

pub struct Router {
    pub labels: KeyLabels,
    /// Both sets of bindings, with no trigger bound twice.
    sets: [Bindings; 2],
    /// The player that each set belongs to; `None` if nobody is playing.
    owners: Option<[usize; 2]>,
    /// For each player.
    last_used: [LastUsed; 2],
    held: Vec<Held>,
}

impl Router {
    /// Someone playing alone gets both sets. With nobody, the keys still work the view.
    pub fn new(sets: [&Bindings; 2], humans: &[usize]) -> Self {
        let owners = match *humans {
            [] => None,
            [only] => Some([only, only]),
            [first, .., last] => Some([first, last]),
        };
        Self {
            labels: KeyLabels::default(),
            sets: Bindings::in_force(sets),
            owners,
            last_used: [0, 1].map(|set| LastUsed { set, on_pad: false }),
            held: Vec::new(),
        }
    }

    pub fn rebind(&mut self, sets: [&Bindings; 2]) {
        self.sets = Bindings::in_force(sets);
    }

    /// In a volumetric well a pad has no button to spare, so Best fit borrows the item's in a mode that has no items.
    /// This lasts until the next [`rebind`](Self::rebind).
    pub fn lend_item_buttons(&mut self) {
        for set in &mut self.sets {
            set.lend_item_buttons();
        }
    }

    /// Shows a pad's buttons until something is pressed, for a player who came here by that pad.
    pub fn prompt_for_pad(&mut self, set: usize) {
        self.last_used[self.owner_of(set)] = LastUsed { set, on_pad: true };
    }

    pub fn owner_of(&self, set: usize) -> usize {
        self.owners.map_or(set, |owners| owners[set])
    }

    /// The meaning is fixed here, so orbiting cannot strand the release. What is already down is ignored.
    pub fn press(&mut self, pressed: DeviceTrigger, facing_of: impl Fn(usize) -> Facing) -> Option<(usize, Signal)> {
        if self.held.iter().any(|held| held.trigger == pressed) {
            return None;
        }
        let &(set, control) = Bindings::uses(self.sets.each_ref(), pressed.pad, pressed.trigger).first()?;
        let player = self.owner_of(set);
        let (press, release) = match facing_of(player).action(control) {
            Some(_) if self.owners.is_none() => return None,
            Some(action) => (Signal::Game(Input::Press(action)), Signal::Game(Input::Release(action))),
            None => (Signal::View(control, true), Signal::View(control, false)),
        };
        let on_pad = !pressed.trigger.is_key();
        self.last_used[player] = LastUsed { set, on_pad };
        self.held.push(Held {
            trigger: pressed,
            player,
            release,
        });
        Some((player, press))
    }

    /// An action that two keys hold ends with the second of them.
    pub fn release(&mut self, released: DeviceTrigger) -> Option<(usize, Signal)> {
        let index = self.held.iter().position(|held| held.trigger == released)?;
        let Held { player, release, .. } = self.held.remove(index);
        let is_still_held = self
            .held
            .iter()
            .any(|other| other.player == player && other.release == release);
        if is_still_held { None } else { Some((player, release)) }
    }

    pub fn release_all(&mut self) -> Vec<(usize, Signal)> {
        let triggers: Vec<DeviceTrigger> = self.held.iter().map(|held| held.trigger).collect();
        triggers
            .into_iter()
            .filter_map(|trigger| self.release(trigger))
            .collect()
    }

    /// `None` for a bot.
    pub fn prompts_for(&self, player: usize) -> Option<Prompts<'_>> {
        if !self.owners?.contains(&player) {
            return None;
        }
        let LastUsed { set, on_pad } = self.last_used[player];
        let bindings = &self.sets[set];
        Some(Prompts {
            bindings,
            labels: &self.labels,
            on_pad,
        })
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::Action;

    use super::*;
    use crate::input::KeyCode;

    fn router(humans: &[usize]) -> Router {
        Router::new([0, 1].map(|player| Bindings::standard(player, true)).each_ref(), humans)
    }

    fn front(_: usize) -> Facing {
        Facing::default()
    }

    fn pressed(player: usize, action: Action) -> Option<(usize, Signal)> {
        Some((player, Signal::Game(Input::Press(action))))
    }

    #[test]
    fn two_people_have_a_set_each_and_one_has_both() {
        for (humans, owners) in [(&[0, 1][..], [0, 1]), (&[0], [0, 0]), (&[1], [1, 1])] {
            let mut router = router(humans);
            assert_eq!(
                router.press(KeyCode::Space.into(), front),
                pressed(owners[0], Action::HardDrop)
            );
            assert_eq!(
                router.press(KeyCode::ArrowUp.into(), front),
                pressed(owners[1], Action::Cw)
            );
        }
        assert_eq!(router(&[]).press(KeyCode::Space.into(), front), None);
    }

    #[test]
    fn a_key_keeps_its_meaning_while_the_camera_goes_round_and_never_repeats() {
        let mut router = router(&[0, 1]);
        let behind = |_| Facing::default().follow(180.0, true);
        assert_eq!(router.press(KeyCode::KeyA.into(), front), pressed(0, Action::Left));
        assert_eq!(router.press(KeyCode::KeyA.into(), behind), None);
        assert_eq!(
            router.release(KeyCode::KeyA.into()),
            Some((0, Signal::Game(Input::Release(Action::Left))))
        );
        assert_eq!(router.press(KeyCode::KeyA.into(), behind), pressed(0, Action::Right));
    }

    #[test]
    fn an_action_held_by_two_keys_is_released_once() {
        let mut router = router(&[0]);
        router.press(KeyCode::KeyA.into(), front);
        router.press(KeyCode::ArrowLeft.into(), front);
        assert_eq!(router.release_all(), [(0, Signal::Game(Input::Release(Action::Left)))]);
        assert_eq!(router.release(KeyCode::KeyA.into()), None);
    }
}
