//! Which control gets a key or a button that is bound twice.

use super::{Bindings, Control, Trigger};

/// A control that does not get a trigger that is bound to it.
struct Loss {
    trigger: Trigger,
    loser: (usize, Control),
    winner: (usize, Control),
}

/// A loss that the player is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub trigger: Trigger,
    /// These two are each a player and a control.
    pub loser: (usize, Control),
    pub winner: (usize, Control),
    /// Whether the loser still has a key, or a button if that is what it lost.
    pub leaves_another: bool,
}

/// A binding that a player chose beats a default one. Between equals, the first player's and the first control's wins.
fn losses(sets: [&Bindings; 2]) -> Vec<Loss> {
    let defaults = [0, 1].map(|player| Bindings::standard(player, sets[player].is_for_flat_wells()));
    let mut losses = Vec::new();
    for (player, set) in sets.iter().enumerate() {
        for (control, trigger) in set.pairs() {
            let uses = Bindings::uses(sets, player, trigger);
            let is_chosen = |&&(owner, used): &&(usize, Control)| !defaults[owner].triggers(used).contains(&trigger);
            let winner = uses.iter().find(is_chosen).copied().unwrap_or(uses[0]);
            let loser = (player, control);
            if winner != loser {
                losses.push(Loss { trigger, loser, winner });
            }
        }
    }
    losses
}

impl Bindings {
    /// Both players' sets, with each trigger left only to the control that gets it.
    pub fn in_force(sets: [&Self; 2]) -> [Self; 2] {
        let mut in_force = sets.map(Self::clone);
        for loss in losses(sets) {
            let (player, control) = loss.loser;
            if let Some(triggers) = in_force[player].triggers_mut(control) {
                triggers.retain(|&trigger| trigger != loss.trigger);
            }
        }
        in_force
    }

    /// Each binding that another one overrides, and that someone would miss.
    pub fn clashes(sets: [&Self; 2], two_people: bool) -> Vec<Clash> {
        let in_force = Self::in_force(sets);
        let mut clashes = Vec::new();
        for Loss { trigger, loser, winner } in losses(sets) {
            let (losing_player, lost_control) = loser;
            let (winning_player, won_control) = winner;
            if in_force[losing_player].is_spare(losing_player, lost_control, trigger) {
                continue;
            }
            // Someone alone has both sets. They do not miss the second, nor a key that still does the same.
            let is_across_players = losing_player != winning_player;
            if !two_people && is_across_players && (losing_player == 1 || lost_control == won_control) {
                continue;
            }
            let remaining = in_force[losing_player].triggers(lost_control);
            clashes.push(Clash {
                trigger,
                loser,
                winner,
                leaves_another: remaining.iter().any(|other| other.is_key() == trigger.is_key()),
            });
        }
        clashes
    }
}
