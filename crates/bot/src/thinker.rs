//! A mind that thinks when it is asked, or on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::mind::{Advice, Mind};
use crate::sight::Sight;

pub(crate) enum Thinker {
    Here(Box<dyn Mind>, Option<Advice>),
    /// Questions and answers are numbered, so that a late answer is not taken for a newer question's.
    Away {
        questions: Sender<(u64, Sight)>,
        answers: Receiver<(u64, Advice)>,
        asked: u64,
    },
}

impl Thinker {
    pub fn new(mind: impl Mind + 'static) -> Self {
        Self::Here(Box::new(mind), None)
    }

    /// The thread ends when the thinker is dropped.
    pub fn on_a_thread(self) -> Self {
        let Self::Here(mut mind, _) = self else { return self };
        let ((questions, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            // A software driver draws on every core, and must come first. On Linux this touches only this thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            while let Ok(first) = inbox.recv() {
                let (number, sight) = inbox.try_iter().last().unwrap_or(first);
                let _ = outbox.send((number, mind.advise(&sight)));
            }
        });
        Self::Away {
            questions,
            answers,
            asked: 0,
        }
    }

    pub fn ask(&mut self, sight: Sight) {
        match self {
            Self::Here(mind, answer) => *answer = Some(mind.advise(&sight)),
            Self::Away { questions, asked, .. } => {
                *asked += 1;
                let _ = questions.send((*asked, sight));
            }
        }
    }

    /// The answer to the latest question, once. A forfeit stands whatever it was in answer to.
    pub fn answer(&mut self) -> Option<Advice> {
        match self {
            Self::Here(_, answer) => answer.take(),
            Self::Away { answers, asked, .. } => answers
                .try_iter()
                .find(|(number, advice)| number == asked || advice.is_err())
                .map(|(_, advice)| advice),
        }
    }
}
