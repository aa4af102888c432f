//! What a menu says at one moment.

use std::sync::Arc;

use twinwell_game::tr;

use super::{Hint, Row};

pub struct Page<A> {
    pub title: String,
    /// Shared, so that a long list need not be copied for each frame. At least one can be selected.
    pub rows: Arc<[Row<A>]>,
    /// A line under the rows.
    pub note: String,
    pub note_is_warning: bool,
    pub hints: Vec<Hint>,
    /// Whether the rows lie side by side, so that left and right move between them.
    pub is_horizontal: bool,
    /// Whether each row has room for its detail.
    pub has_tall_rows: bool,
    /// Whether it asks before something is lost. The double click that opened it cannot answer it too.
    pub is_question: bool,
    /// The room above the rows for the screen's own drawing.
    pub figure_height: f32,
}

impl<A> Page<A> {
    pub fn new(title: impl Into<String>, rows: impl Into<Arc<[Row<A>]>>) -> Self {
        Self {
            title: title.into(),
            rows: rows.into(),
            note: String::new(),
            note_is_warning: false,
            hints: vec![Hint::choose(), Hint::enter(tr!("foot-go")), Hint::back()],
            is_horizontal: false,
            has_tall_rows: false,
            is_question: false,
            figure_height: 0.0,
        }
    }

    /// The same, with the hints for rows that have arrows.
    pub fn of_settings(title: String, rows: impl Into<Arc<[Row<A>]>>) -> Self {
        let hints = vec![
            Hint::choose(),
            Hint::sideways(tr!("foot-change")),
            Hint::enter(tr!("foot-go")),
            Hint::back(),
        ];
        Self::new(title, rows).with_hints(hints)
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn with_warning(self, warning: impl Into<String>) -> Self {
        Self {
            note_is_warning: true,
            ..self.with_note(warning)
        }
    }

    pub fn with_hints(self, hints: Vec<Hint>) -> Self {
        Self { hints, ..self }
    }
}
