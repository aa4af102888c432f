//! A ruleset as named settings. This one table is what rule files and replays read, write and check against.

use super::value::{Field, NotAllowed};
use super::{LONGEST_FLOOR, Rules, Value};
use crate::Error;

/// One named value of a ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name in a rule file.
    pub key: &'static str,
    /// What it does.
    pub about: &'static str,
    /// The values that it takes, in words.
    pub allowed: String,
    /// Its value in this ruleset.
    pub value: Value,
}

impl Rules {
    /// Every setting, in the order of a printed rule file.
    pub fn settings(&self) -> Vec<Setting> {
        // The table borrows its fields for writing, so it is read from a copy.
        let mut copy = self.clone();
        let mut settings = Vec::new();
        for (key, field, about) in copy.fields() {
            settings.push(Setting {
                key,
                about,
                allowed: field.allowed(),
                value: field.get(),
            });
        }
        settings
    }

    /// The value of one setting; `None` if there is no such key.
    pub fn value(&self, key: &str) -> Option<Value> {
        let mut copy = self.clone();
        let (_, field, _) = copy.fields().into_iter().find(|(name, ..)| *name == key)?;
        Some(field.get())
    }

    /// These rules with some settings changed. The result is checked as a whole, so their order does not matter.
    pub fn with<'a>(mut self, changes: impl IntoIterator<Item = (&'a str, Value)>) -> Result<Self, Error> {
        let mut fields = self.fields();
        for (key, value) in changes {
            let Some((_, field, _)) = fields.iter_mut().find(|(name, ..)| *name == key) else {
                return Err(Error::new(key, "is not a setting"));
            };
            match field.set(&value) {
                Ok(()) => {}
                Err(NotAllowed::Value) => return Err(Error::new(key, format!("is {value}; use {}", field.allowed()))),
                Err(NotAllowed::Part(problem)) => return Err(Error::new(key, problem)),
            }
        }
        self.check()?;
        Ok(self)
    }

    /// Each setting's key, its field with its limits, and what it does.
    #[rustfmt::skip]
    fn fields(&mut self) -> Vec<(&'static str, Field<'_>, &'static str)> {
        use Field::*;
        vec![
            ("name", Name(&mut self.name), "What the game calls these rules."),
            ("width", Number(&mut self.width, 3..=16), "Cells from left to right: at most 10 in a volumetric well."),
            ("depth", Number(&mut self.depth, 1..=LONGEST_FLOOR), "Cells from back to front: 1 is a flat well."),
            ("height", Number(&mut self.height, 4..=40), "Layers below the rim."),
            ("pieces", Pieces(&mut self.pieces), "The pieces dealt. A letter given twice comes twice as often."),
            ("deal", Word(&mut self.deal), "Shuffled bags, any piece at random, or any pose of any piece at random."),
            ("previews", Number(&mut self.previews, 0..=6), "Coming pieces shown."),
            ("hold", Switch(&mut self.hold), "Whether a piece can be set aside, once a piece."),
            ("turning", Word(&mut self.turning),
                "A piece turns in its SRS box, in a 4 x 4 box, in its tight box with the top left fixed, \
                 or (in a volumetric well) about its middle cube."),
            ("turn_directions", Word(&mut self.turn_directions), "With one direction, both turn keys make that turn."),
            ("flip", Switch(&mut self.flip), "Whether a key makes a half turn. Flat wells only."),
            ("kicks", Word(&mut self.kicks),
                "What a blocked turn tries: the SRS tables; those with mirrored kicks for the I; x by -1, +1, -2, +2; \
                 just inside the walls and then one cell more; or nothing."),
            ("kick_table", OwnKicks(&mut self.kick_table),
                "Kicks of your own. A turn takes the first entry that is for it, and with none, what `kicks` says."),
            ("upward_kicks", Number(&mut self.upward_kicks, 0..=100), "Kicks that may lift one piece: 0 is no limit."),
            ("fall_us", Table(&mut self.fall_us, 20, 1..=60_000_000),
                "Microseconds to fall a row at each level. The last serves every later level."),
            ("start_level", Number(&mut self.start_level, 1..=20), "The level at the start of a round."),
            ("lines_per_level", Number(&mut self.lines_per_level, 0..=1000), "Lines to each new level: with 0 it never rises."),
            ("sprint_lines", Number(&mut self.sprint_lines, 1..=1000), "Lines that finish a sprint."),
            ("dig_rows", Number(&mut self.dig_rows, 0..=1000), "Messy rows that finish a dig: 0 is half the height."),
            ("blitz_seconds", Number(&mut self.blitz_seconds, 1..=3600), "How long a blitz lasts."),
            ("lock", Word(&mut self.lock),
                "A piece locks after resting for the delay, when a fall fails, or also as soon as a fall lands it."),
            ("lock_delay_ms", Number(&mut self.lock_delay_ms, 0..=60_000), "How long a piece rests before the timer locks it."),
            ("lock_restarts", Number(&mut self.lock_restarts, 0..=100),
                "Moves and turns at rest that restart the timer. A new lowest row gives them back."),
            ("line_scores", Table(&mut self.line_scores, 4, 0..=1_000_000), "The score for 1 to 4 lines."),
            ("score_by_level", Switch(&mut self.score_by_level), "Whether a clear's score is multiplied by the level."),
            ("drop_points", Switch(&mut self.drop_points), "Whether soft drop scores 1 a row and hard drop 2."),
            ("spins", Switch(&mut self.spins), "Whether T-spins count. Flat wells only."),
            ("immobile_spins", Word(&mut self.immobile_spins),
                "The spin that any piece makes if it is turned into a place from which it cannot move."),
            ("combos", Switch(&mut self.combos), "Whether clears in a row earn more."),
            ("back_to_back", Switch(&mut self.back_to_back), "Whether four lines or a spin earn more after another."),
            ("empty_well_bonus", Switch(&mut self.empty_well_bonus), "Whether emptying the well earns a bonus and 10 rows."),
            ("attacks", Switch(&mut self.attacks), "Whether clears attack at all."),
            ("line_attacks", Table(&mut self.line_attacks, 4, 0..=40), "Garbage rows sent for 1 to 4 lines."),
            ("cancelling", Switch(&mut self.cancelling), "Whether an attack first cancels garbage coming the other way."),
            ("garbage_rises", Word(&mut self.garbage_rises), "After a lock that clears nothing, or the moment it arrives."),
            ("garbage_delay_ms", Number(&mut self.garbage_delay_ms, 0..=60_000), "How long garbage waits before a lock can raise it."),
            ("garbage_per_lock", Number(&mut self.garbage_per_lock, 1..=40), "Garbage rows that one lock raises, at most."),
            ("garbage_gaps", Number(&mut self.garbage_gaps, 1..=3), "Empty cells in a garbage row."),
            ("fresh_gaps", Switch(&mut self.fresh_gaps), "Whether each row has its own gaps, rather than each attack."),
        ]
    }
}
