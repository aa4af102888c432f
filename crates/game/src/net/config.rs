//! What is agreed before a round: the host's match, and each player's name and handling.

use anyhow::{Result, bail, ensure};
use twinwell_rules::{Handling, Mode, Revision, Rules, Start};

use super::Message;
use super::extras::Extras;
use crate::names::LONGEST_NAME;
use crate::names::{named, plain_name};
use crate::settings::MOST_WINS;
use crate::{Replay, Track, rule_file};

/// The match that a host offers.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    /// The rules of every round.
    pub rules: Rules,
    /// What each round is played for.
    pub mode: Mode,
    /// The first round's seed. Each later round takes the next.
    pub seed: u64,
    /// The rounds that a player must win to take the match.
    pub wins_needed: u32,
}

/// What a player brings to a round.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerInfo {
    /// As the player gave it. It is made plain before it is shown.
    pub name: String,
    /// The player's key timing.
    pub handling: Handling,
}

impl MatchConfig {
    /// The host's first message.
    pub fn to_message(&self) -> Message {
        Message::MatchConfig {
            rules: rule_file::to_bare_toml(&self.rules),
            mode: self.mode.name().into(),
            seed: self.seed,
            wins_needed: self.wins_needed,
        }
    }

    /// Reads the host's first message, and checks its rules as a rule file's are checked.
    pub fn from_message(message: Message) -> Result<Self> {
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
        Ok(Self {
            rules: rule_file::parse(&rules, "the host's rules", "")?,
            mode: named("the host's mode", &mode, Mode::ALL, Mode::name)?,
            seed,
            wins_needed,
        })
    }

    /// A round, counted from 0, before anyone has pressed a key.
    pub(crate) fn blank_replay(&self, round: u64, players: [&PlayerInfo; 2]) -> Replay {
        let mut tracks = Vec::new();
        for (player, name) in players.into_iter().zip(distinct_names(players)) {
            let mut start = Start::new(&self.rules);
            start.handling = player.handling;
            tracks.push(Track::new(name, start));
        }
        Replay {
            revision: Revision::LATEST,
            rules: self.rules.clone(),
            mode: self.mode,
            seed: self.seed.wrapping_add(round),
            end_ms: 0,
            exchange: false,
            players: tracks,
        }
    }
}

/// Namesakes are numbered.
fn distinct_names(players: [&PlayerInfo; 2]) -> [String; 2] {
    let names = players.map(|player| plain_name(&player.name).unwrap_or_else(|| "Player".into()));
    if names[0] != names[1] {
        return names;
    }
    let stem: String = names[0].trim_end_matches(" 1").chars().take(LONGEST_NAME - 2).collect();
    [format!("{stem} 1"), format!("{stem} 2")]
}

impl PlayerInfo {
    /// The message with which this player asks for a round.
    pub fn to_message(&self) -> Message {
        Message::Ready {
            name: plain_name(&self.name).unwrap_or_default(),
            timing: self.timing(),
            act_on_spawn: self.handling.act_on_spawn,
        }
    }

    fn timing(&self) -> [u32; 5] {
        [
            self.handling.das_ms,
            self.handling.arr_ms,
            self.handling.soft_drop_factor,
            self.handling.drop_guard_ms,
            self.handling.spawn_pause_ms,
        ]
    }

    /// This player as the other end knows them. Both ends must play the same game, so any handling that neither a
    /// `Ready` nor an offer carries is the rules' own.
    pub(super) fn as_received(&self, rules: &Rules) -> Self {
        let mut received = Self::from_parts(rules, self.name.clone(), self.timing(), self.handling.act_on_spawn);
        Extras::used_with(&self.handling).apply_to(&mut received.handling);
        received
    }

    /// This player without the handling that is not among `extras`.
    pub(super) fn limited_to(&self, extras: Extras) -> Self {
        let mut limited = self.clone();
        Extras::used_with(&self.handling)
            .shared_with(extras)
            .apply_to(&mut limited.handling);
        limited
    }

    /// From the fields of a `Ready`. The handling is checked when the round begins.
    pub(super) fn from_parts(rules: &Rules, name: String, timing: [u32; 5], act_on_spawn: bool) -> Self {
        let [das_ms, arr_ms, soft_drop_factor, drop_guard_ms, spawn_pause_ms] = timing;
        let mut handling = rules.handling();
        handling.das_ms = das_ms;
        handling.arr_ms = arr_ms;
        handling.soft_drop_factor = soft_drop_factor;
        handling.drop_guard_ms = drop_guard_ms;
        handling.spawn_pause_ms = spawn_pause_ms;
        handling.act_on_spawn = act_on_spawn;
        Self { name, handling }
    }
}
