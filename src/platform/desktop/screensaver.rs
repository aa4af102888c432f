//! Holding off the screensaver, which takes a player with a pad, or someone who is watching, for nobody at all.

use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;

const APPLICATION: &str = "twinwell";
const REASON: &str = "A round is being played";

/// The desktop may be slow to answer, so it is asked on a thread of its own. That also suits Windows, where a hold
/// belongs to the thread that made it. Every system lifts a hold when its program ends.
pub struct Screensaver {
    wishes: Sender<bool>,
}

impl Screensaver {
    pub fn start() -> Result<Self> {
        let (wishes, inbox) = mpsc::channel::<bool>();
        thread::Builder::new().name("screensaver".into()).spawn(move || {
            let mut hold = None;
            while let Ok(wish) = inbox.recv() {
                let is_wanted = inbox.try_iter().last().unwrap_or(wish);
                if !is_wanted {
                    hold = None;
                } else if hold.is_none() {
                    match hold_off() {
                        Ok(new_hold) => hold = Some(new_hold),
                        Err(error) => log::debug!("the screensaver cannot be held off: {error:#}"),
                    }
                }
            }
        })?;
        Ok(Self { wishes })
    }

    pub fn keep_awake(&self, is_wanted: bool) {
        // The thread lasts as long as this sender.
        let _ = self.wishes.send(is_wanted);
    }
}

/// The screensaver is held off until the result is dropped.
#[cfg(not(target_os = "linux"))]
fn hold_off() -> Result<keepawake::KeepAwake> {
    let mut builder = keepawake::Builder::default();
    Ok(builder.display(true).app_name(APPLICATION).reason(REASON).create()?)
}

/// The screensaver is held off until the result is dropped. The keepawake crate is not used on Linux, where it panics
/// if the desktop's service has gone by then.
#[cfg(target_os = "linux")]
fn hold_off() -> Result<bus::Inhibition> {
    bus::Inhibition::new()
}

#[cfg(target_os = "linux")]
mod bus {
    use std::time::Duration;

    use anyhow::{Result, bail};
    use rustbus::connection::Timeout;
    use rustbus::connection::ll_conn::force_finish_on_error;
    use rustbus::message_builder::MarshalledMessage;
    use rustbus::{MessageBuilder, RpcConn};

    use super::{APPLICATION, REASON};

    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    const PATIENCE: Timeout = Timeout::Duration(Duration::from_secs(25));

    /// A hold that is made through the session's D-Bus.
    pub struct Inhibition {
        bus: RpcConn,
        /// The service's number for it.
        cookie: u32,
    }

    impl Inhibition {
        pub fn new() -> Result<Self> {
            let mut bus = RpcConn::session_conn(PATIENCE)?;
            let mut message = method("Inhibit");
            message.body.push_param2(APPLICATION, REASON)?;
            let cookie = call(&mut bus, message)?.body.parser().get()?;
            Ok(Self { bus, cookie })
        }

        fn lift(&mut self) -> Result<()> {
            let mut message = method("UnInhibit");
            message.body.push_param(self.cookie)?;
            call(&mut self.bus, message)?;
            Ok(())
        }
    }

    impl Drop for Inhibition {
        fn drop(&mut self) {
            if let Err(error) = self.lift() {
                log::debug!("the hold on the screensaver cannot be lifted: {error:#}");
            }
        }
    }

    fn method(name: &str) -> MarshalledMessage {
        MessageBuilder::new()
            .call(name)
            .at(SERVICE)
            .on("/org/freedesktop/ScreenSaver")
            .with_interface(SERVICE)
            .build()
    }

    fn call(bus: &mut RpcConn, mut message: MarshalledMessage) -> Result<MarshalledMessage> {
        let serial = bus
            .send_message(&mut message)?
            .write(PATIENCE)
            .map_err(force_finish_on_error)?;
        let reply = bus.wait_response(serial, PATIENCE)?;
        if let Some(error) = &reply.dynheader.error_name {
            bail!("{error}");
        }
        Ok(reply)
    }
}
