//! What a lock is worth: its score and its attack.

use crate::ruleset::{ImmobileSpins, entry};
use crate::{Event, Kind, Rules, Spin};

const COMBO_SCORE: u32 = 50;
const COMBO_ATTACKS: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_WELL_SCORES: [u32; 4] = [800, 1200, 1800, 2000];
const EMPTY_WELL_ATTACK: u32 = 10;

/// What one lock did.
pub(crate) struct Clear {
    pub kind: Kind,
    pub lines: u32,
    pub spin: Option<Spin>,
    pub emptied: bool,
}

/// A player's totals, and the runs that the next clear may extend.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub score: u64,
    pub lines: u32,
    pub attack: u32,
    pub pieces: u32,
    /// These three are only reported. No rule reads them, so they are no part of the checksum.
    pub presses: u32,
    pub sent: u32,
    pub last_clear_ms: u32,
    /// How many locks in a row have cleared.
    pub clears_in_a_row: u32,
    /// Whether the latest clear was four lines or a spin.
    pub last_clear_was_hard: bool,
    /// How many clears in a row have earned the back-to-back bonus. It is only shown, so no checksum has it.
    pub chain: u32,
}

impl Rules {
    /// The rows that a lock attacks with, after this many clears in a row, and with or without a back-to-back chain.
    pub fn attack(&self, lines: u32, spin: Option<Spin>, emptied: bool, clears_in_a_row: u32, chained: bool) -> u32 {
        let mut tally = Tally {
            clears_in_a_row: clears_in_a_row.min(1000),
            last_clear_was_hard: chained,
            ..Tally::default()
        };
        let clear = Clear {
            kind: Kind::T,
            lines: lines.min(4),
            spin,
            emptied,
        };
        tally.count(self, clear, &mut Vec::new())
    }
}

impl Tally {
    pub fn level(&self, rules: &Rules) -> u32 {
        // With no lines per level, the level never rises.
        let levels_gained = self.lines.checked_div(rules.lines_per_level).unwrap_or(0);
        rules.start_level + levels_gained
    }

    /// Counts a lock, and returns the rows that it attacks with.
    pub fn count(&mut self, rules: &Rules, clear: Clear, events: &mut Vec<Event>) -> u32 {
        let Clear { lines, spin, .. } = clear;
        let (mut score, mut attack) = base_score_and_attack(rules, lines, spin);
        if rules.immobile_spins != ImmobileSpins::None {
            // A spin's table is made for a T, and a clear must not be worth less for being a spin.
            let (plain_score, plain_attack) = base_score_and_attack(rules, lines, None);
            score = score.max(plain_score);
            attack = attack.max(plain_attack);
        }
        let hard = lines >= 4 || spin.is_some();
        let back_to_back = rules.back_to_back && lines > 0 && hard && self.last_clear_was_hard;
        let combo = if rules.combos && lines > 0 {
            self.clears_in_a_row
        } else {
            0
        };
        let emptied = rules.empty_well_bonus && clear.emptied;
        if back_to_back {
            score = score * 3 / 2;
            attack += 1;
        }
        score += COMBO_SCORE * combo;
        attack += entry(&COMBO_ATTACKS, combo + 1);
        if emptied {
            score += entry(&EMPTY_WELL_SCORES, lines);
            attack = EMPTY_WELL_ATTACK;
        }
        if !rules.attacks {
            attack = 0;
        }

        let multiplier = if rules.score_by_level { self.level(rules) } else { 1 };
        self.score = self.score.saturating_add(u64::from(score) * u64::from(multiplier));
        self.attack = self.attack.saturating_add(attack);
        self.lines += lines;
        self.pieces += 1;
        if lines > 0 {
            self.clears_in_a_row += 1;
            self.last_clear_was_hard = hard;
            self.chain = if back_to_back { self.chain + 1 } else { 0 };
        } else {
            self.clears_in_a_row = 0;
        }
        if lines > 0 || spin.is_some() {
            events.push(Event::Scored {
                lines,
                kind: clear.kind,
                spin,
                combo,
                back_to_back,
                chain: if back_to_back { self.chain } else { 0 },
                emptied,
            });
        }
        attack
    }
}

/// The score and attack before any bonus.
fn base_score_and_attack(rules: &Rules, lines: u32, spin: Option<Spin>) -> (u32, u32) {
    match spin {
        None if lines == 0 => (0, 0),
        None => (entry(&rules.line_scores, lines), entry(&rules.line_attacks, lines)),
        Some(Spin::Mini) => entry(&[(100, 0), (200, 0), (400, 1)], lines + 1),
        Some(Spin::Full) => entry(&[(400, 0), (800, 2), (1200, 4), (1600, 6)], lines + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The score and attack of each lock in turn.
    fn worth(preset: &str, locks: &[(u32, Option<Spin>)]) -> Vec<(u64, u32)> {
        let rules = Rules::preset(preset).unwrap();
        let mut tally = Tally::default();
        let mut worths = Vec::new();
        for &(lines, spin) in locks {
            let score_before = tally.score;
            let clear = Clear {
                kind: Kind::T,
                lines,
                spin,
                emptied: false,
            };
            let attack = tally.count(&rules, clear, &mut Vec::new());
            worths.push((tally.score - score_before, attack));
        }
        worths
    }

    #[test]
    fn a_combo_adds_to_score_and_attack_at_the_level_before_the_clear() {
        let (scores, attacks): (Vec<u64>, Vec<u32>) = worth("modern", &[(1, None); 13]).into_iter().unzip();
        assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
        assert_eq!(
            scores,
            [100, 150, 200, 250, 300, 350, 400, 450, 500, 550, 1200, 1300, 1400]
        );
    }

    #[test]
    fn only_an_easy_clear_ends_back_to_back() {
        let none = (0, None);
        let full = Some(Spin::Full);
        let locks = [(4, None), (0, full), (1, full), none, (1, None), none, (2, full)];
        assert_eq!(
            worth("modern", &locks),
            [(800, 4), (400, 0), (1200, 3), (0, 0), (100, 0), (0, 0), (1200, 4)]
        );
    }

    #[test]
    fn the_other_presets_score_by_their_own_tables() {
        let locks = [(4, None), (4, None), (2, None), (1, None)];
        assert_eq!(worth("arcade", &locks), [(800, 4), (800, 4), (300, 1), (100, 0)]);
        assert_eq!(worth("duel", &locks), [(800, 4), (800, 4), (300, 1), (200, 0)]);
        assert_eq!(worth("wide", &locks), [(400, 4), (400, 4), (200, 1), (100, 0)]);
        assert_eq!(worth("deep", &locks), [(800, 6), (800, 6), (600, 2), (300, 1)]);
    }
}
