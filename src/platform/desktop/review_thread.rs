//! The thread that reviews a round, a move at a time. A new order ends the one before.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use anyhow::Result;
use twinwell_game::review::Reviewer;

use super::mail::Mailbox;
use crate::client::{ReviewOrder, UserEvent};

/// The thread ends when this is dropped.
pub struct ReviewThread {
    orders: Sender<Option<ReviewOrder>>,
}

impl ReviewThread {
    pub fn start(mailbox: Mailbox) -> Result<Self> {
        let (orders, inbox) = mpsc::channel();
        thread::Builder::new()
            .name("review".into())
            .spawn(move || work(&inbox, &mailbox))?;
        Ok(Self { orders })
    }

    /// `None` only stops the review that is under way.
    pub fn order(&self, order: Option<ReviewOrder>) {
        // The thread outlives this handle, unless it has panicked and said so.
        let _ = self.orders.send(order);
    }
}

fn work(inbox: &Receiver<Option<ReviewOrder>>, mailbox: &Mailbox) {
    let mut reviewer: Option<Reviewer> = None;
    loop {
        let mail = if reviewer.is_some() {
            inbox.try_recv()
        } else {
            inbox.recv().map_err(TryRecvError::from)
        };
        match mail {
            Ok(order) => {
                reviewer = order.and_then(|order| {
                    let (reviewer, answer) = order.begin();
                    mailbox.report(answer);
                    reviewer
                });
            }
            Err(TryRecvError::Empty) => match reviewer.as_mut().and_then(Iterator::next) {
                Some(reviewed) => {
                    mailbox.report(UserEvent::Reviewed(Box::new(reviewed)));
                }
                None => reviewer = None,
            },
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
