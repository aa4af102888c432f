//! Thinking in a browser's workers, which share no memory with the page, so questions and answers go as text.
//!
//! The page takes the questions, has a [`Thinker`] answer each in a worker, and delivers the answers. Only one build
//! understands its own messages.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Profile;
use crate::observation::Observation;
use crate::planner::{Plan, Planner};
use crate::search::Search;

thread_local! {
    static POST: RefCell<Post> = RefCell::default();
}

/// Questions and answers on their way, by the number of their planner.
#[derive(Default)]
struct Post {
    planners_made: u32,
    /// Only a planner's newest question is worth answering.
    questions: BTreeMap<u32, Question>,
    /// Each living planner has an entry.
    answers: BTreeMap<u32, Option<Answer>>,
}

#[derive(Serialize, Deserialize)]
enum Question {
    Plan(Box<Order>),
    /// The planner is gone.
    Forget,
}

/// Orders and answers are numbered, so that a late answer is not taken for a newer order's.
#[derive(Serialize, Deserialize)]
struct Order {
    number: u64,
    profile: Profile,
    seed: u64,
    observation: Observation,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    number: u64,
    plan: Plan,
}

/// The page's end of a search that runs in a worker.
pub(crate) struct RemotePlanner {
    id: u32,
    profile: Profile,
    seed: u64,
    latest_order: u64,
}

impl RemotePlanner {
    pub fn new(profile: Profile, seed: u64) -> Self {
        let id = POST.with_borrow_mut(|post| {
            post.planners_made += 1;
            post.answers.insert(post.planners_made, None);
            post.planners_made
        });
        Self {
            id,
            profile,
            seed,
            latest_order: 0,
        }
    }

    pub fn ask(&mut self, observation: Observation) {
        self.latest_order += 1;
        let order = Order {
            number: self.latest_order,
            profile: self.profile.clone(),
            seed: self.seed,
            observation,
        };
        POST.with_borrow_mut(|post| post.questions.insert(self.id, Question::Plan(Box::new(order))));
    }

    pub fn answer(&mut self) -> Option<Plan> {
        let answer = POST.with_borrow_mut(|post| post.answers.get_mut(&self.id)?.take())?;
        (answer.number == self.latest_order).then_some(answer.plan)
    }
}

impl Drop for RemotePlanner {
    fn drop(&mut self) {
        POST.with_borrow_mut(|post| {
            post.answers.remove(&self.id);
            post.questions.insert(self.id, Question::Forget);
        });
    }
}

/// Each comes with its planner's number. All the questions of one planner must go to one [`Thinker`].
pub fn take_questions() -> serde_json::Result<Vec<(u32, String)>> {
    let mut texts = Vec::new();
    for (planner, question) in POST.with_borrow_mut(|post| std::mem::take(&mut post.questions)) {
        texts.push((planner, serde_json::to_string(&question)?));
    }
    Ok(texts)
}

/// Hands a [`Thinker`]'s answer to its planner, if that still lives.
pub fn deliver(planner: u32, answer: &str) -> serde_json::Result<()> {
    let answer = serde_json::from_str(answer)?;
    POST.with_borrow_mut(|post| {
        if let Some(place) = post.answers.get_mut(&planner) {
            *place = answer;
        }
    });
    Ok(())
}

/// A worker's searches.
#[derive(Default)]
pub struct Thinker {
    searches: BTreeMap<u32, Search>,
}

impl Thinker {
    /// The text for [`deliver`].
    pub fn answer(&mut self, planner: u32, question: &str) -> serde_json::Result<String> {
        let answer = match serde_json::from_str(question)? {
            Question::Plan(order) => {
                let search = self.searches.entry(planner);
                let search = search.or_insert_with(|| Search::new(order.profile.clone(), order.seed));
                Some(Answer {
                    number: order.number,
                    plan: search.plan(&order.observation),
                })
            }
            Question::Forget => {
                self.searches.remove(&planner);
                None
            }
        };
        serde_json::to_string(&answer)
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Input, Match, Mode, Rules, Start};

    use super::*;
    use crate::Bot;

    fn carry_the_post(thinker: &mut Thinker) {
        for (planner, question) in take_questions().unwrap() {
            deliver(planner, &thinker.answer(planner, &question).unwrap()).unwrap();
        }
    }

    fn checksum_after_twelve_pieces(rules: &Rules, mut bot: Bot, thinker: &mut Thinker) -> u64 {
        let mut round = Match::new(rules.clone(), Mode::Marathon, 3, vec![Start::new(rules)]).unwrap();
        while round.games()[0].pieces() < 12 && !round.is_over() {
            round.advance_to(bot.wakes_at_ms());
            if let Some(action) = bot.act(&round, 0).unwrap() {
                round.send(0, 0, Input::Press(action));
                round.send(0, 0, Input::Release(action));
            }
            carry_the_post(thinker);
        }
        round.checksum()
    }

    #[test]
    fn a_bot_in_a_worker_plays_as_it_does_inline_and_is_forgotten_when_it_is_dropped() {
        let bot = || Bot::new(&Profile::level("normal").unwrap(), 5);
        let mut thinker = Thinker::default();
        for rules in Rules::presets() {
            let inline = checksum_after_twelve_pieces(&rules, bot(), &mut thinker);
            assert!(thinker.searches.is_empty());
            let remote = checksum_after_twelve_pieces(&rules, bot().in_a_worker(), &mut thinker);
            assert_eq!((remote, thinker.searches.len()), (inline, 1), "{}", rules.name());
            carry_the_post(&mut thinker);
        }
    }
}
