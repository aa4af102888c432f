//! A menu's row, as data.

/// `A` is what the rows of its screen can do.
#[derive(Clone, Debug)]
pub struct Row<A> {
    pub label: String,
    pub value: Value,
    pub(super) action: RowAction<A>,
}

#[derive(Clone, Debug)]
pub(super) enum RowAction<A> {
    Nothing,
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
    /// Text that Enter or a click opens for editing. `hint` shows while it is empty.
    Field {
        text: String,
        hint: &'static str,
        longest: usize,
    },
    /// One list of key caps for each column.
    KeyCaps(Vec<Vec<KeyCap>>),
    /// The row is a heading, with these over its columns, and cannot be chosen.
    Heading(Vec<String>),
}

impl Value {
    /// As a screen reader would say it.
    pub(super) fn in_words(&self) -> String {
        match self {
            Self::None | Self::Heading(_) => String::new(),
            Self::Text(text) | Self::Highlight(text) | Self::Choice(text) | Self::Field { text, .. } => text.clone(),
            Self::KeyCaps(columns) => {
                let labels: Vec<&str> = columns.iter().flatten().map(|cap| cap.label.as_str()).collect();
                labels.join(", ")
            }
        }
    }
}

/// A drawn key.
#[derive(Clone, Debug)]
pub struct KeyCap {
    pub label: String,
    pub clashes: bool,
    pub is_held: bool,
}

impl<A> Row<A> {
    pub fn new(label: impl Into<String>, value: Value, action: A) -> Self {
        Self {
            label: label.into(),
            value,
            action: RowAction::Do(action),
        }
    }

    pub fn button(label: impl Into<String>, action: A) -> Self {
        Self::new(label, Value::None, action)
    }

    /// A row that can be selected, so that a list scrolls to it, but that does nothing.
    pub fn inert(label: impl Into<String>, value: Value) -> Self {
        Self {
            label: label.into(),
            value,
            action: RowAction::Nothing,
        }
    }

    pub fn heading(label: impl Into<String>) -> Self {
        Self::inert(label, Value::Heading(Vec::new()))
    }

    /// A row that closes its screen.
    pub fn back(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: Value::None,
            action: RowAction::Back,
        }
    }

    pub(super) fn is_heading(&self) -> bool {
        matches!(self.value, Value::Heading(_))
    }
}
