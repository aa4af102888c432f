//! Where a planner runs: in the call that asks it, on a thread of its own, or in a browser's worker.

use crate::observation::Observation;
use crate::planner::{Plan, Planner};

pub(crate) enum Worker {
    Inline {
        planner: Box<dyn Planner>,
        answer: Option<Plan>,
    },
    #[cfg(feature = "threads")]
    Threaded(thread::PlannerThread),
    #[cfg(feature = "internal-workers")]
    Remote(Box<crate::workers::RemotePlanner>),
}

impl Worker {
    pub fn new(planner: impl Planner + 'static) -> Self {
        Self::Inline {
            planner: Box::new(planner),
            answer: None,
        }
    }

    /// The thread ends when the worker is dropped.
    #[cfg(feature = "threads")]
    pub fn on_a_thread(self) -> Self {
        match self {
            Self::Inline { planner, .. } => Self::Threaded(thread::PlannerThread::spawn(planner)),
            Self::Threaded(_) => self,
            #[cfg(feature = "internal-workers")]
            Self::Remote(_) => self,
        }
    }

    /// Only a search can move, and only before it has been asked anything.
    #[cfg(feature = "internal-workers")]
    pub fn in_a_worker(self) -> Self {
        if let Self::Inline { planner, .. } = &self
            && let Some((profile, seed)) = planner.recipe()
        {
            return Self::Remote(Box::new(crate::workers::RemotePlanner::new(profile, seed)));
        }
        self
    }

    pub fn ask(&mut self, observation: Observation) {
        match self {
            Self::Inline { planner, answer } => *answer = Some(planner.plan(&observation)),
            #[cfg(feature = "threads")]
            Self::Threaded(thread) => thread.ask(observation),
            #[cfg(feature = "internal-workers")]
            Self::Remote(remote) => remote.ask(observation),
        }
    }

    /// The answer to the latest question, once. A forfeit stands whatever it was in answer to.
    pub fn answer(&mut self) -> Option<Plan> {
        match self {
            Self::Inline { answer, .. } => answer.take(),
            #[cfg(feature = "threads")]
            Self::Threaded(thread) => thread.answer(),
            #[cfg(feature = "internal-workers")]
            Self::Remote(remote) => remote.answer(),
        }
    }
}

#[cfg(feature = "threads")]
mod thread {
    use std::sync::mpsc::{self, Receiver, Sender};

    use super::{Observation, Plan, Planner};

    /// Questions and answers are numbered, so that a late answer is not taken for a newer question's.
    pub(crate) struct PlannerThread {
        questions: Sender<(u64, Observation)>,
        answers: Receiver<(u64, Plan)>,
        latest_question: u64,
    }

    impl PlannerThread {
        pub fn spawn(mut planner: Box<dyn Planner>) -> Self {
            let (questions, inbox) = mpsc::channel();
            let (outbox, answers) = mpsc::channel();
            std::thread::spawn(move || {
                // A software driver draws on every core, and must come first. On Linux this touches only this thread.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                while let Ok(oldest) = inbox.recv() {
                    // Only the newest question is worth answering.
                    let (number, observation) = inbox.try_iter().last().unwrap_or(oldest);
                    let plan = planner.plan(&observation);
                    if outbox.send((number, plan)).is_err() {
                        break;
                    }
                }
            });
            Self {
                questions,
                answers,
                latest_question: 0,
            }
        }

        pub fn ask(&mut self, observation: Observation) {
            self.latest_question += 1;
            // This fails only if the thread has panicked, which it has then reported.
            let _ = self.questions.send((self.latest_question, observation));
        }

        pub fn answer(&mut self) -> Option<Plan> {
            for (number, plan) in self.answers.try_iter() {
                if number == self.latest_question || plan.is_err() {
                    return Some(plan);
                }
            }
            None
        }
    }
}
