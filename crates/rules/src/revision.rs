//! Revisions of the rules, which keep old replays playable when an outcome changes.

use std::fmt;

use crate::{Error, REVISION};

/// A revision of the rules that this build can play. A later revision compares greater.
///
/// A change to any round's outcome is a new revision. A replay stores the [number](Self::number) that it was played
/// under and gives it back to [`Match::with_revision`](crate::Match::with_revision), and the rule that changed asks
/// [`Game::revision`](crate::Game::revision) which way to behave.
///
/// ```
/// use twinwell_rules::Revision;
///
/// assert_eq!(Revision::from_number(1)?, Revision::FIRST);
/// assert!(Revision::from_number(Revision::LATEST.number() + 1).is_err());
/// # Ok::<(), twinwell_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Revision(u32);

impl Revision {
    /// The revision of the first release, and of a replay that names none.
    pub const FIRST: Self = Self(1);

    /// The revision that new rounds are played under.
    pub const LATEST: Self = Self(REVISION);

    /// The revision with this number. Every one from the first to the latest is played.
    pub fn from_number(number: u32) -> Result<Self, Error> {
        if number < Self::FIRST.0 {
            let problem = format!("is {number}, but the first is {}; use that or a later one", Self::FIRST);
            return Err(Error::new("revision", problem));
        }
        if number > Self::LATEST.0 {
            let problem = format!("is {number}, but this Twinwell plays {}; update Twinwell", Self::LATEST);
            return Err(Error::new("revision", problem));
        }
        Ok(Self(number))
    }

    /// The number that stands for it in a replay and on the network.
    pub const fn number(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Match, Mode, Rules, Start};

    #[test]
    fn every_revision_up_to_the_latest_is_played() {
        for number in 1..=REVISION {
            assert_eq!(Revision::from_number(number).map(Revision::number), Ok(number));
        }
    }

    #[test]
    fn an_unknown_revision_is_refused_with_the_cure() {
        let refusal = |number| Revision::from_number(number).unwrap_err().to_string();
        assert_eq!(refusal(0), "revision is 0, but the first is 1; use that or a later one");
        assert_eq!(
            refusal(99),
            format!("revision is 99, but this Twinwell plays {REVISION}; update Twinwell")
        );
    }

    #[test]
    fn a_match_hands_its_revision_to_each_game() {
        let rules = Rules::default();
        let starts = vec![Start::new(&rules); 2];
        // It must differ from the latest, or a match that ignored it would pass.
        let other = Revision(REVISION + 1);
        let round = Match::with_revision(other, rules.clone(), Mode::Versus, 1, starts.clone()).unwrap();
        assert_eq!(round.revision(), other);
        for game in round.games() {
            assert_eq!(game.revision(), other);
        }

        let new_round = Match::new(rules, Mode::Versus, 1, starts).unwrap();
        assert_eq!(new_round.revision(), Revision::LATEST);
    }
}
