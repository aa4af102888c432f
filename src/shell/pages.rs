//! The menus: what each page's rows say, and what each row does.

use twinwell_game::SavedReplay;
use twinwell_game::records::Record;
use twinwell_game::settings::Group;

use super::commands::Command;
use super::live::Live;
use super::{Shell, Show};
use crate::client::hud::menu::{Row, Value};
use crate::client::hud::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Setup,
    Settings,
    Handling {
        player: usize,
        flat: bool,
    },
    Keys {
        player: usize,
        flat: bool,
    },
    Help,
    Replays(Vec<SavedReplay>),
    Records(Vec<Record>),
    Network,
    Hosting,
    Joining,
    Pause,
    /// In place of the pause, over the network.
    Aside,
    Result,
}

impl Page {
    /// Its heading, and its name in the log.
    fn names(&self) -> (&'static str, &'static str) {
        match self {
            Self::Title => ("", "the title"),
            Self::Setup => ("Set up a match", "the set-up"),
            Self::Settings => ("Settings", "the settings"),
            Self::Handling { .. } => ("Handling", "the handling"),
            Self::Keys { .. } => ("Keys and buttons", "the keys"),
            Self::Help => ("Help", "the help"),
            Self::Replays(_) => ("Replays", "the replays"),
            Self::Records(_) => ("Personal bests", "the records"),
            Self::Network => ("Play over the network", "the network"),
            Self::Hosting => ("Waiting for a friend", "the invitation"),
            Self::Joining => ("Calling the host", "the call"),
            Self::Aside => ("The round goes on", "the menu"),
            Self::Pause => ("Paused", "the pause"),
            Self::Result => ("", "the result"),
        }
    }

    pub fn title(&self) -> &'static str {
        self.names().0
    }

    pub fn describe(&self) -> &'static str {
        self.names().1
    }
}

pub struct OpenPage {
    pub page: Page,
    pub selected: usize,
    /// The first row in view.
    pub first: usize,
    /// Whether the list follows the selection. Under the mouse it must hold still.
    pub scrolls: bool,
}

impl OpenPage {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            selected: 0,
            first: 0,
            scrolls: true,
        }
    }

    pub fn hover(&mut self, row: usize) {
        (self.selected, self.scrolls) = (row, false);
    }
}

pub type Line = (Row, Command);

pub fn line(label: impl Into<String>, value: Value, command: Command) -> Line {
    (
        Row {
            label: label.into(),
            value,
        },
        command,
    )
}

pub fn button(label: impl Into<String>, command: Command) -> Line {
    line(label, Value::None, command)
}

pub fn heading(label: &str) -> Line {
    line(label, Value::Heading(Vec::new()), Command::Nothing)
}

impl Shell {
    /// The rows of the page in front.
    pub(super) fn lines(&self) -> Vec<Line> {
        let (back, flat) = (button("Back", Command::Back), self.show.round().rules().is_flat());
        let mut lines = match self.page() {
            None => return Vec::new(),
            Some(Page::Title) => return self.title(),
            Some(Page::Pause | Page::Aside) => return self.pause(),
            Some(Page::Network) => self.network_lines(),
            Some(Page::Hosting | Page::Joining) => self.lobby_lines(),
            Some(Page::Result) => return self.result(),
            Some(Page::Setup) => [vec![button("Start", Command::Play)], self.setup_lines()].concat(),
            Some(Page::Settings) => [
                vec![
                    button("Keys and buttons", Command::Open(Page::Keys { player: 0, flat })),
                    button("Handling", Command::Open(Page::Handling { player: 0, flat })),
                ],
                self.setting_lines(&[Group::Pads]),
                vec![heading("Picture")],
                self.setting_lines(&[Group::Picture]),
                vec![heading("Sound")],
                self.setting_lines(&[Group::Sound]),
                vec![heading("Camera")],
                self.setting_lines(&[Group::Camera]),
            ]
            .concat(),
            Some(&Page::Handling { player, flat }) => self.player_lines(player, flat, Group::Handling { player, flat }),
            Some(&Page::Keys { player, flat }) => self.player_lines(player, flat, Group::Keys { player, flat }),
            Some(Page::Help) => return [vec![back], self.help_lines(flat)].concat(),
            Some(Page::Replays(replays)) => replays
                .iter()
                .map(|saved| {
                    line(
                        &saved.when,
                        Value::Text(saved.what.clone()),
                        Command::Watch(saved.path.clone()),
                    )
                })
                .collect(),
            Some(Page::Records(records)) => records.iter().map(|record| self.record_line(record)).collect(),
        };
        lines.push(back);
        lines
    }

    fn title(&self) -> Vec<Line> {
        vec![
            line("Play", Value::Text(self.describe_next_match()), Command::Play),
            button("Set up a match", Command::Open(Page::Setup)),
            button("Play over the network", Command::Open(Page::Network)),
            button("Replays", Command::ListReplays),
            button("Personal bests", Command::ListRecords),
            button("Settings", Command::Open(Page::Settings)),
            button("Help", Command::Open(Page::Help)),
            button("Quit", Command::Quit),
        ]
    }

    fn pause(&self) -> Vec<Line> {
        let middle = match &self.show {
            Show::Viewer(film, left) => {
                let label = if left.is_some() {
                    "End the match and take over"
                } else {
                    "Take over from here"
                };
                let can_play = |&(player, _): &(usize, String)| {
                    !film.state().is_over() && film.state().games()[player].active().is_some()
                };
                let players = film.replay().names().into_iter().enumerate().filter(can_play);
                let take_overs =
                    players.map(|(player, name)| line(label, Value::Text(name), Command::TakeOver(player)));
                take_overs
                    .chain([button("Leave the replay", Command::LeaveReplay)])
                    .collect()
            }
            _ if self.is_online() => {
                vec![
                    button("End my game", Command::GiveUp),
                    button("Leave the match", Command::ToTitle),
                ]
            }
            _ => vec![
                button("New game", Command::NewMatch),
                button("Quit to the title", Command::ToTitle),
            ],
        };
        let last = vec![
            button("Settings", Command::Open(Page::Settings)),
            button("Help", Command::Open(Page::Help)),
        ];
        [vec![button("Resume", Command::Back)], middle, last].concat()
    }

    fn result(&self) -> Vec<Line> {
        let Show::Live(Live { session, .. }) = &self.show else {
            return Vec::new();
        };
        let next = match session.wins().len() {
            1 => "Play again",
            _ if session.is_decided() => "Rematch",
            _ => "Next round",
        };
        let (watch, title) = (
            button("Watch replay", Command::WatchLastRound),
            button("Title", Command::ToTitle),
        );
        match session.readiness() {
            _ if session.net_error().is_some() => vec![button("Disconnected", Command::Nothing), watch, title],
            // The round could begin at any moment, so there is no time for a replay.
            [true, _] => vec![button("Waiting…", Command::Nothing), title],
            _ => vec![button(next, Command::NextRound), watch, title],
        }
    }

    fn record_line(&self, record: &Record) -> Line {
        let (feat, value) = words::record(record);
        // The book is a file that anyone may edit, so only a bare name is taken from it.
        let file = std::path::Path::new(&record.replay).file_name().unwrap_or_default();
        let level = record
            .settings
            .get("start_level")
            .map(|level| format!(" from level {level}"))
            .unwrap_or_default();
        let label = format!("{}{level} · {} · {feat}", record.rules, record.mode);
        line(
            label,
            Value::Text(format!("{value} · {}", record.player)),
            Command::Watch(self.folders.replays().join(file)),
        )
    }
}
