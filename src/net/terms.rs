//! What is agreed before a round: the host's match, and each player's name and handling.

use anyhow::{Result, bail, ensure};
use twinwell_game::names::{named, plain_name};
use twinwell_game::settings::{LONGEST_NAME, MOST_WINS};
use twinwell_game::{Replay, Track, rule_file};
use twinwell_rules::{Handling, Mode, Rules, Start};

use super::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    pub rules: Rules,
    pub mode: Mode,
    /// The first round's. Each later round takes the next.
    pub seed: u64,
    pub wins_needed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerInfo {
    pub name: String,
    pub handling: Handling,
}

impl MatchConfig {
    pub(super) fn to_message(&self) -> Message {
        let rules = rule_file::to_bare_toml(&self.rules);
        Message::MatchConfig {
            rules,
            mode: self.mode.name().into(),
            seed: self.seed,
            wins_needed: self.wins_needed,
        }
    }

    pub(super) fn from_message(message: Message) -> Result<Self> {
        let Message::MatchConfig {
            rules,
            mode,
            seed,
            wins_needed,
        } = message
        else {
            bail!("the host did not say what is played")
        };
        ensure!(
            (1..=MOST_WINS).contains(&wins_needed),
            "the host asks for {wins_needed} wins; the most is {MOST_WINS}"
        );
        let (rules, mode) = (
            rule_file::parse(&rules, "the host's rules", "")?,
            named("the host's mode", &mode, Mode::ALL, Mode::name)?,
        );
        Ok(Self {
            rules,
            mode,
            seed,
            wins_needed,
        })
    }

    /// A round, counted from 0, before anyone has pressed a key. Namesakes are numbered.
    pub(super) fn blank_replay(&self, round: u64, entrants: [&PlayerInfo; 2]) -> Replay {
        let names = entrants.map(|entrant| plain_name(&entrant.name).unwrap_or_else(|| "Player".into()));
        let track = |player: usize| {
            let mut start = Start::new(&self.rules);
            start.handling = entrants[player].handling;
            let numbered = || {
                format!(
                    "{:.1$} {2}",
                    names[player].trim_end_matches(" 1"),
                    LONGEST_NAME - 2,
                    player + 1
                )
            };
            Track::new(
                if names[0] == names[1] {
                    numbered()
                } else {
                    names[player].clone()
                },
                start,
            )
        };
        let (rules, seed) = (self.rules.clone(), self.seed.wrapping_add(round));
        Replay {
            rules,
            mode: self.mode,
            seed,
            end_ms: 0,
            exchange: false,
            players: vec![track(0), track(1)],
        }
    }
}

impl PlayerInfo {
    pub(super) fn to_message(&self) -> Message {
        let Handling {
            das_ms,
            arr_ms,
            soft_drop_factor,
            drop_guard_ms,
            spawn_pause_ms,
            act_on_spawn,
            ..
        } = self.handling;
        let (name, timing) = (
            plain_name(&self.name).unwrap_or_default(),
            [das_ms, arr_ms, soft_drop_factor, drop_guard_ms, spawn_pause_ms],
        );
        Message::Ready {
            name,
            timing,
            act_on_spawn,
        }
    }

    /// The handling is checked when the round begins.
    pub(super) fn from_parts(rules: &Rules, name: String, timing: [u32; 5], act_on_spawn: bool) -> Self {
        let mut own = rules.handling();
        [
            own.das_ms,
            own.arr_ms,
            own.soft_drop_factor,
            own.drop_guard_ms,
            own.spawn_pause_ms,
        ] = timing;
        own.act_on_spawn = act_on_spawn;
        Self { name, handling: own }
    }
}
