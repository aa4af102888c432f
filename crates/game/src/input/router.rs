//! Sends each key to its player, and remembers what it meant until it is released.

use twinwell_rules::Input;

use super::{Bindings, Control, DeviceTrigger, Facing};

/// What a key going down or up comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Game(Input),
    /// A control that changes only what is seen, and whether it is now down.
    View(Control, bool),
}

/// The keys, or the buttons, to show beside a player's well.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    bindings: &'a Bindings,
    on_pad: bool,
}

impl Prompts<'_> {
    pub fn label(self, control: Control) -> Option<String> {
        self.bindings.label(control, self.on_pad)
    }
}

pub struct Router {
    sets: [Bindings; 2],
    /// The player that each set belongs to.
    owners: Option<[usize; 2]>,
    /// For each player, the set that they used last, and whether on a pad.
    latest: [(usize, bool); 2],
    /// Everything that is down, its player, and what its release will say.
    held: Vec<(DeviceTrigger, usize, Signal)>,
}

impl Router {
    /// Someone playing alone gets both sets. With nobody, the keys still work the view.
    pub fn new(sets: [&Bindings; 2], humans: &[usize]) -> Self {
        let owners = humans.first().zip(humans.last()).map(|(&first, &last)| [first, last]);
        Self {
            sets: sets.map(Clone::clone),
            owners,
            latest: [(0, false), (1, false)],
            held: Vec::new(),
        }
    }

    pub fn rebind(&mut self, sets: [&Bindings; 2]) {
        self.sets = sets.map(Clone::clone);
    }

    pub fn owner_of(&self, set: usize) -> usize {
        self.owners.map_or(set, |owners| owners[set])
    }

    /// The meaning is fixed here, so orbiting cannot strand the release. What is already down is ignored.
    pub fn press(&mut self, source: DeviceTrigger, facing_of: impl Fn(usize) -> Facing) -> Option<(usize, Signal)> {
        if self.held.iter().any(|&(held, ..)| held == source) {
            return None;
        }
        let mut sets = (0..2).filter(|&set| source.trigger.is_key() || set == source.pad);
        let (set, control) = sets.find_map(|set| Some((set, self.sets[set].controls_of(source.trigger).next()?)))?;
        let player = self.owner_of(set);
        let (down, up) = match facing_of(player).action(control) {
            Some(_) if self.owners.is_none() => return None,
            Some(action) => (Signal::Game(Input::Press(action)), Signal::Game(Input::Release(action))),
            None => (Signal::View(control, true), Signal::View(control, false)),
        };
        self.latest[player] = (set, !source.trigger.is_key());
        self.held.push((source, player, up));
        Some((player, down))
    }

    /// An action that two keys hold ends with the second of them.
    pub fn release(&mut self, source: DeviceTrigger) -> Option<(usize, Signal)> {
        let (_, player, up) = self
            .held
            .remove(self.held.iter().position(|&(held, ..)| held == source)?);
        (!self
            .held
            .iter()
            .any(|&(_, other, signal)| (other, signal) == (player, up)))
        .then_some((player, up))
    }

    pub fn release_all(&mut self) -> Vec<(usize, Signal)> {
        let sources: Vec<DeviceTrigger> = self.held.iter().map(|&(source, ..)| source).collect();
        sources.into_iter().filter_map(|source| self.release(source)).collect()
    }

    /// `None` for a bot.
    pub fn prompts_for(&self, player: usize) -> Option<Prompts<'_>> {
        let (set, on_pad) = self.latest[player];
        self.owners?.contains(&player).then_some(Prompts {
            bindings: &self.sets[set],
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
