//! What a free practice begins with.

use std::sync::Arc;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::{Position, Practice};
use twinwell_rules::Rules;

use super::Destination;
use crate::client::shared::Shared;

#[derive(Clone)]
pub struct SandboxStart {
    pub position: Position,
    pub options: Practice,
    /// The fumen whose first page the position is.
    pub fumen: Option<Arc<Fumen>>,
    /// The review that the position comes from.
    pub way_back: Option<Destination>,
}

impl SandboxStart {
    pub fn at(position: Position) -> Self {
        Self {
            position,
            options: Practice::default(),
            fumen: None,
            way_back: None,
        }
    }

    /// A fumen, or a link to one, under the default rules.
    pub fn pasted(text: &str, shared: &mut Shared) -> Result<Self> {
        let (position, fumen) = Fumen::open(text, &Rules::default(), shared.next_seed())?;
        Ok(Self {
            fumen: Some(fumen),
            ..Self::at(position)
        })
    }
}
