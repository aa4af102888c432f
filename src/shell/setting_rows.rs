//! Settings as menu rows, and the notes under them.

use twinwell_game::input::{Bindings, Control, Trigger};
use twinwell_game::rule_file;
use twinwell_game::settings::{Field, Group, SeatChoice, Slot};

use super::Shell;
use super::commands::Command;
use super::happenings::Entry;
use super::pages::{Line, Page, button, heading, line};
use crate::client::hud::menu::{Cap, Value};

const OWN_KEYS: [(&str, &[&str]); 10] = [
    ("Pause", &["Esc", "F2", "Start"]),
    ("Orbit the camera", &["Drag", "Right stick"]),
    ("Zoom, and reset the view", &["Wheel", "Home"]),
    ("Help", &["F1"]),
    ("Change the keys", &["F3"]),
    ("New game", &["F4"]),
    ("Inspect the graphics", &["F5"]),
    ("A camera for each player", &["F6"]),
    ("Full screen", &["F11"]),
    ("Screenshot", &["F12"]),
];

const ITEMS: [(&str, &str); 5] = [
    ("Orange chevrons", "add that many rows to the rival"),
    ("Orange bolt", "speeds the rival up for ten seconds"),
    ("Green bars", "remove that many of your rows"),
    ("Green hourglass", "slows you down for ten seconds"),
    ("Green arrow", "settles your stack into its holes"),
];

impl Shell {
    pub(super) fn setting_lines(&self, groups: &[Group]) -> Vec<Line> {
        let mut settings = self.settings().clone();
        let fields = settings
            .fields()
            .into_iter()
            .filter(|field| groups.contains(&field.group));
        fields
            .map(|field| {
                line(
                    field.label,
                    self.value_of(&field),
                    Command::Change(field.group, field.key),
                )
            })
            .collect()
    }

    /// One player's handling or keys for one kind of well, under rows that choose which.
    pub(super) fn player_lines(&self, player: usize, flat: bool, group: Group) -> Vec<Line> {
        let page = |player, flat| {
            if matches!(group, Group::Keys { .. }) {
                Page::Keys { player, flat }
            } else {
                Page::Handling { player, flat }
            }
        };
        let choices = vec![
            line(
                "Player",
                Value::Choice(self.settings().players[player].name.clone()),
                Command::TurnTo(page(1 - player, flat)),
            ),
            line(
                "Wells",
                Value::Choice(if flat { "flat" } else { "volumetric" }.into()),
                Command::TurnTo(page(player, !flat)),
            ),
        ];
        [
            choices,
            self.setting_lines(&[group]),
            Vec::from_iter(
                matches!(group, Group::Keys { .. }).then(|| button("Test keys and buttons", Command::TestKeys)),
            ),
            vec![button("Reset these to the defaults", Command::Reset(group))],
        ]
        .concat()
    }

    pub(super) fn help_lines(&self, flat: bool) -> Vec<Line> {
        let sets = self.settings().bindings(flat);
        let names = self
            .settings()
            .players
            .iter()
            .map(|player| player.name.clone())
            .collect();
        let mut lines = vec![line(
            if flat { "In a flat well" } else { "In a volumetric well" },
            Value::Heading(names),
            Command::Nothing,
        )];
        for (index, (control, _)) in sets[0].0.iter().enumerate() {
            let columns = (0..2)
                .map(|player| self.caps(player, flat, &sets[player].0[index].1))
                .collect();
            lines.push(line(control.names(flat).1, Value::Caps(columns), Command::Nothing));
        }
        lines.push(heading("Anywhere"));
        let cap = |label: &&str| Cap {
            label: label.to_string(),
            clashes: false,
            held: false,
        };
        lines.extend(OWN_KEYS.map(|(what, keys)| {
            line(
                what,
                Value::Caps(vec![keys.iter().map(cap).collect()]),
                Command::Nothing,
            )
        }));
        lines.push(heading("Items: clear a marked cube to bank one"));
        lines.extend(ITEMS.map(|(mark, what)| line(mark, Value::Text(what.into()), Command::Nothing)));
        lines
    }

    /// Without the rows that the seats make pointless.
    pub(super) fn setup_lines(&self) -> Vec<Line> {
        let seats = &self.settings().game.seats;
        let people = (0..2)
            .filter(|&player| seats[player] == SeatChoice::Human)
            .map(Group::Player);
        let mut lines = self.setting_lines(&[Group::Game].into_iter().chain(people).collect::<Vec<_>>());
        lines
            .retain(|(_, command)| seats[1] != SeatChoice::Empty || *command != Command::Change(Group::Game, "rounds"));
        lines
    }

    fn value_of(&self, field: &Field) -> Value {
        match (&field.slot, field.group, &self.hands.entry) {
            (Slot::Name(_), Group::Player(own), Some(Entry::Name { player, text })) if own == *player => {
                Value::Entry(format!("{text}|"))
            }
            (Slot::Name(name), ..) => Value::Text(name.to_string()),
            (Slot::Triggers(..), _, Some(Entry::Trigger { control, flat, .. }))
                if control.names(*flat).0 == field.key =>
            {
                Value::Entry("Press a key or a button".into())
            }
            (Slot::Triggers(_, triggers), Group::Keys { player, flat }, _) => {
                Value::Caps(vec![self.caps(player, flat, triggers)])
            }
            (Slot::Triggers(..), ..) => Value::None,
            (slot, ..) => Value::Choice(slot.in_words()),
        }
    }

    fn caps(&self, player: usize, flat: bool, triggers: &[Trigger]) -> Vec<Cap> {
        let cap = |&trigger: &Trigger| Cap {
            label: if trigger.is_key() {
                trigger.label()
            } else {
                format!("Pad {}", trigger.label())
            },
            clashes: Bindings::uses(self.settings().bindings(flat), player, trigger).len() > 1,
            held: self
                .hands
                .held
                .iter()
                .any(|held| held.trigger == trigger && (trigger.is_key() || held.pad == player)),
        };
        triggers.iter().map(cap).collect()
    }

    /// The line under a page's rows, and whether it is a warning.
    pub(super) fn note(&self) -> (String, bool) {
        let note = match self.page() {
            Some(&Page::Keys { player, flat }) => return self.key_note(player, flat),
            Some(Page::Setup) => match self.next_match() {
                Ok(setup) => format!(
                    "{}. {}",
                    rule_file::outline(&setup.rules),
                    crate::client::hud::words::goal(setup.mode)
                ),
                Err(error) => return (format!("{error:#}"), true),
            },
            Some(Page::Network) => "A direct connection, with no account: for a LAN, a VPN or a forwarded port.".into(),
            Some(Page::Hosting) => "Send this line to your friend. It is good for this one sitting.".into(),
            Some(Page::Handling { .. }) => "A change takes effect with the next round.".into(),
            Some(Page::Help) => "Alone, you can use either player's keys. Moves and turns follow the camera.".into(),
            Some(Page::Replays(list)) if list.is_empty() => "Every round that you play is saved here.".into(),
            Some(Page::Records(list)) if list.is_empty() => "Finish a round to set your first.".into(),
            Some(Page::Records(_)) => "Choose one to watch its replay.".into(),
            _ => String::new(),
        };
        (note, false)
    }

    /// The key tester, or outside it, the first conflict.
    fn key_note(&self, player: usize, flat: bool) -> (String, bool) {
        let (settings, sets) = (self.settings(), self.settings().bindings(flat));
        let meaning = |player, trigger: Trigger| {
            let words = |(player, control): (usize, Control)| {
                format!(
                    "{} for {}",
                    control.names(flat).1.to_lowercase(),
                    settings.players[player].name
                )
            };
            let uses: Vec<String> = Bindings::uses(sets, player, trigger).into_iter().map(words).collect();
            format!(
                "{} is {}",
                trigger.label(),
                if uses.is_empty() {
                    "not bound".into()
                } else {
                    uses.join(" and ")
                }
            )
        };
        let clash = sets[player]
            .0
            .iter()
            .flat_map(|(_, triggers)| triggers)
            .find(|&&trigger| Bindings::uses(sets, player, trigger).len() > 1);
        match (
            matches!(self.hands.entry, Some(Entry::Test)),
            &self.hands.held[..],
            clash,
        ) {
            (false, _, None) => (String::new(), false),
            (false, _, Some(&trigger)) => (format!("Conflict: {}", meaning(player, trigger)), true),
            (true, [], _) => (
                "Hold keys together to see which of them your keyboard reports.".into(),
                false,
            ),
            (true, [only], _) => (meaning(only.pad, only.trigger), false),
            (true, held, _) => (
                format!(
                    "Held: {}",
                    held.iter()
                        .map(|source| source.trigger.label())
                        .collect::<Vec<_>>()
                        .join("  ")
                ),
                false,
            ),
        }
    }

    pub(super) fn describe_next_match(&self) -> String {
        self.settings().game.in_words()
    }
}
