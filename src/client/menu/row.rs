//! A menu's row, as data.

/// `A` is what the rows of its screen can do.
#[derive(Clone, Debug)]
pub struct Row<A> {
    pub label: String,
    /// A second line under the label, for a page with tall rows.
    pub detail: String,
    pub value: Value,
    /// These stand at its right end. Left and right move between them.
    pub buttons: Vec<RowButton<A>>,
    pub(super) action: RowAction<A>,
}

#[derive(Clone, Debug)]
pub(super) enum RowAction<A> {
    /// It cannot be selected.
    Fact,
    /// Nor can this, and it is drawn faintly.
    Disabled,
    /// It can be selected, and does nothing.
    Nothing,
    /// Only its buttons do anything.
    Buttons,
    Back,
    Do(A),
}

/// What stands at a row's right.
#[derive(Clone, Debug)]
pub enum Value {
    None,
    Text(String),
    /// Text that is meant to catch the eye.
    Highlight(String),
    /// One of several, with an arrow on each side.
    Choice(String),
    Field(Field),
    /// From 0 to 1.
    Progress(f32),
    /// One list of key caps for each column.
    KeyCaps(Vec<Vec<KeyCap>>),
    /// The row is a heading, with these over its columns of key caps.
    Heading(Vec<String>),
    /// The row is a heading, with these over its columns of buttons.
    ButtonHeading(Vec<String>),
    /// The row is only this, which is what is wrong with the field above it.
    Problem(String),
}

/// Text that Enter or a click opens for editing.
#[derive(Clone, Debug, Default)]
pub struct Field {
    pub text: String,
    /// It shows while the text is empty.
    pub hint: String,
    /// Whether the hint is the value in force, which typing replaces, and so is not faint until the field is opened.
    pub hint_is_value: bool,
    pub longest: usize,
    /// Whether it takes all of the row that the label leaves.
    pub is_wide: bool,
    pub is_wrong: bool,
}

/// A drawn key.
#[derive(Clone, Debug)]
pub struct KeyCap {
    pub label: String,
    pub clashes: bool,
    pub is_held: bool,
}

#[derive(Clone, Debug)]
pub struct RowButton<A> {
    pub name: String,
    pub face: Face,
    pub action: A,
}

/// What a row's button shows.
#[derive(Clone, Debug)]
pub enum Face {
    Name,
    /// A place for a binding, which may be empty.
    Key(Option<KeyCap>),
    /// Such a place, while it waits for a press.
    Prompt(String),
}

impl<A> Row<A> {
    pub fn new(label: impl Into<String>, value: Value, action: A) -> Self {
        Self::with_action(label, value, RowAction::Do(action))
    }

    fn with_action(label: impl Into<String>, value: Value, action: RowAction<A>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            value,
            buttons: Vec::new(),
            action,
        }
    }

    pub fn button(label: impl Into<String>, action: A) -> Self {
        Self::new(label, Value::None, action)
    }

    /// A row that can be selected, so that a list scrolls to it, but that does nothing.
    pub fn inert(label: impl Into<String>, value: Value) -> Self {
        let is_heading = matches!(value, Value::Heading(_));
        Self::with_action(
            label,
            value,
            if is_heading {
                RowAction::Fact
            } else {
                RowAction::Nothing
            },
        )
    }

    /// A row that is only read, and that the selection passes over.
    pub fn fact(label: impl Into<String>, value: Value) -> Self {
        Self::with_action(label, value, RowAction::Fact)
    }

    pub fn heading(label: impl Into<String>) -> Self {
        Self::fact(label, Value::Heading(Vec::new()))
    }

    /// A row that closes its screen.
    pub fn back(label: impl Into<String>) -> Self {
        Self::with_action(label, Value::None, RowAction::Back)
    }

    /// There must be at least one.
    pub fn of_buttons(label: impl Into<String>, buttons: Vec<RowButton<A>>) -> Self {
        Self {
            buttons,
            ..Self::with_action(label, Value::None, RowAction::Buttons)
        }
    }

    pub fn with_button(mut self, name: String, action: A) -> Self {
        self.buttons.push(RowButton {
            name,
            face: Face::Name,
            action,
        });
        self
    }

    pub fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    /// A row that has no use for now keeps its place, so that no other row moves.
    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        if !is_enabled {
            self.action = RowAction::Disabled;
        }
        self
    }

    pub fn action(&self) -> Option<&A> {
        match &self.action {
            RowAction::Do(action) => Some(action),
            _ => None,
        }
    }

    pub(super) fn is_selectable(&self) -> bool {
        !matches!(self.action, RowAction::Fact | RowAction::Disabled)
    }

    /// Whether Enter or a click does anything.
    pub(super) fn acts(&self) -> bool {
        self.is_selectable() && !matches!(self.action, RowAction::Nothing)
    }

    /// The places that left and right move between: the row itself if it has an action, and then each button.
    pub(super) fn columns(&self) -> Vec<Option<usize>> {
        let mut columns = Vec::new();
        if !matches!(self.action, RowAction::Buttons) {
            columns.push(None);
        }
        columns.extend((0..self.buttons.len()).map(Some));
        columns
    }

    /// Its value, as a screen reader would say it.
    pub(super) fn value_in_words(&self) -> String {
        let mut parts: Vec<String> = match &self.value {
            Value::None | Value::Heading(_) | Value::ButtonHeading(_) => Vec::new(),
            Value::Text(text) | Value::Highlight(text) | Value::Choice(text) | Value::Problem(text) => {
                vec![text.clone()]
            }
            Value::Field(field) => vec![field.text.clone()],
            Value::Progress(share) => vec![percent(*share)],
            Value::KeyCaps(columns) => columns.iter().flatten().map(|cap| cap.label.clone()).collect(),
        };
        if !self.detail.is_empty() {
            parts.push(self.detail.clone());
        }
        for button in &self.buttons {
            if let Face::Key(Some(cap)) = &button.face {
                parts.push(cap.label.clone());
            }
        }
        parts.join(", ")
    }
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}
