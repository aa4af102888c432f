//! The bots' searches and a review, which run in workers, and the way back for what they find.

use twinwell_game::Replay;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::throwing;
use crate::client::UserEvent;

#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(twinwell_bot::workers::Thinker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, planner: u32, question: &str) -> Result<String, JsError> {
        Ok(self.0.answer(planner, question)?)
    }
}

#[wasm_bindgen]
pub struct Reviewer(twinwell_game::review::Reviewer);

#[wasm_bindgen]
impl Reviewer {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str, player: usize) -> Result<Reviewer, JsError> {
        throwing(|| twinwell_game::review::Reviewer::new(&Replay::from_json(replay)?, player).map(Self))
    }

    /// Nothing after the last.
    #[wasm_bindgen(js_name = nextMove)]
    pub fn next_move(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.next().as_ref().map(serde_json::to_string).transpose()?)
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = hearThought)]
    pub fn hear_thought(&self, planner: u32, answer: &str) -> Result<(), JsError> {
        Ok(twinwell_bot::workers::deliver(planner, answer)?)
    }

    #[wasm_bindgen(js_name = hearReviewed)]
    pub fn hear_reviewed(&mut self, reviewed: &str) -> Result<(), JsError> {
        self.report(UserEvent::Reviewed(serde_json::from_str(reviewed)?));
        Ok(())
    }
}
