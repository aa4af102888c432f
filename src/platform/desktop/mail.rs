//! What passes between the client's thread and the others.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use image::RgbImage;
use twinwell_game::input::pads::Report;

use super::net::Lobby;
use crate::client::{InputEvent, UserEvent, WindowEffect};

pub enum Mail {
    Input(InputEvent),
    /// With the system's number for the device.
    Pad(usize, Report),
    Event(UserEvent),
    /// A port is open for a guest.
    Hosting(Lobby),
    /// The window system is ready for a frame.
    Redraw,
    /// Of the monitor that the window is on, in millihertz.
    RefreshRate(Option<u32>),
    Screenshot(RgbImage),
    /// The window is being closed, or a signal has come.
    Quit,
}

/// What the client's thread asks of the window's.
pub enum WindowRequest {
    Effect(WindowEffect),
    Redraw,
    /// Everything is saved, and the render thread has ended.
    Exit,
}

/// Stamps each mail with the moment at which it is sent.
#[derive(Clone)]
pub struct Mailbox(Sender<(Instant, Mail)>);

impl Mailbox {
    pub fn new() -> (Self, Receiver<(Instant, Mail)>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    /// Returns whether the client's thread is still there.
    pub fn send(&self, mail: Mail) -> bool {
        self.0.send((Instant::now(), mail)).is_ok()
    }

    pub fn report(&self, event: UserEvent) -> bool {
        self.send(Mail::Event(event))
    }
}

/// Runs a function when it is dropped, so that a thread which panics still tells the others.
pub struct OnDrop<F: FnMut()>(pub F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
