//! The thread that runs the client. It plays each event at the moment of its stamp, however late it gets to it.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use twinwell_game::Seat;
use twinwell_game::input::pads::Pads;
use winit::event_loop::EventLoopProxy;

use super::Launch;
use super::audio::Audio;
use super::file_thread::{FileJob, FileThread};
use super::gif_export::GifExport;
use super::mail::{Mail, Mailbox, OnDrop, WindowRequest};
use super::network::Network;
use super::pacer::Pacer;
use super::render_thread::RenderThread;
use super::review_thread::ReviewThread;
use super::state_log::StateLog;
use crate::client::{Client, Effect, InputEvent, UserEvent};
use crate::platform::files::Folders;
use twinwell_gl::PendingWindow;

/// How often the network is looked at, and how often time passes while frames come slowly or not at all.
const NETWORK_TICK: Duration = Duration::from_millis(4);
const GAME_TICK: Duration = Duration::from_millis(16);

pub struct ClientThread {
    /// `None` once it has been joined.
    thread: Option<JoinHandle<Result<()>>>,
    saver: Saver,
}

/// Lets any thread have the round and the settings saved, and wait for that.
#[derive(Clone)]
pub struct Saver {
    mailbox: Mailbox,
    has_saved: Arc<OnceLock<()>>,
}

impl Saver {
    /// The game ends with this.
    pub fn save_all(&self) {
        self.mailbox.send(Mail::Quit);
        self.has_saved.wait();
    }
}

impl ClientThread {
    pub fn start(
        launch: Launch,
        pending: PendingWindow,
        mailbox: Mailbox,
        inbox: Receiver<(Instant, Mail)>,
        proxy: EventLoopProxy<WindowRequest>,
    ) -> Result<Self> {
        let Launch {
            started,
            options,
            client,
            network,
            folders,
            config,
            listener,
        } = launch;
        let runner = Runner {
            client,
            network,
            proxy: proxy.clone(),
            renderer: RenderThread::start(pending, options.assets, mailbox.clone(), started)?,
            files: FileThread::start(folders.clone(), config, listener, mailbox.clone())?,
            reviews: ReviewThread::start(mailbox.clone())?,
            export: None,
            folders,
            mailbox: mailbox.clone(),
            audio: Audio::start(),
            pads: Pads::default(),
            pacer: Pacer::new(),
            now: Instant::now(),
            unseen_press: None,
            state_log: StateLog::default(),
            is_quitting: false,
        };
        let saver = Saver {
            mailbox,
            has_saved: Arc::default(),
        };
        let has_saved = saver.has_saved.clone();
        let thread = thread::Builder::new().name("client".into()).spawn(move || {
            let _exit = OnDrop(|| {
                let _ = proxy.send_event(WindowRequest::Exit);
            });
            let saved = OnDrop(|| {
                let _ = has_saved.set(());
            });
            let renderer = runner.run(&inbox);
            // The render thread may itself be waiting for the save, if it is the one that found the display gone.
            drop(saved);
            renderer.finish()
        })?;
        Ok(Self {
            thread: Some(thread),
            saver,
        })
    }

    #[cfg(target_os = "linux")]
    pub fn saver(&self) -> Saver {
        self.saver.clone()
    }

    /// Waits for the thread to end, and returns the error that ended the game, if one did.
    pub fn join(mut self) -> Result<()> {
        self.saver.save_all();
        match self.thread.take() {
            Some(thread) => thread.join().map_err(|_| anyhow!("the game stopped unexpectedly"))?,
            None => Ok(()),
        }
    }
}

/// However the window's thread ends, even by a panic, the round is saved first.
impl Drop for ClientThread {
    fn drop(&mut self) {
        self.saver.save_all();
    }
}

/// The client, and all that carries out its effects.
struct Runner {
    client: Client,
    network: Network,
    proxy: EventLoopProxy<WindowRequest>,
    renderer: RenderThread,
    files: FileThread,
    reviews: ReviewThread,
    /// The latest, which may have ended.
    export: Option<GifExport>,
    folders: Folders,
    mailbox: Mailbox,
    audio: Audio,
    pads: Pads,
    pacer: Pacer,
    /// The moment that the client has been brought up to.
    now: Instant,
    /// The stamp of the oldest press that no frame shows yet.
    unseen_press: Option<Instant>,
    /// What the log last said is on show.
    state_log: StateLog,
    is_quitting: bool,
}

impl Runner {
    /// Returns, once all is saved, the thread that has yet to end.
    fn run(mut self, inbox: &Receiver<(Instant, Mail)>) -> RenderThread {
        while !self.is_quitting {
            let mut next = match self.next_tick() {
                Some(tick) => inbox.recv_timeout(tick.saturating_duration_since(Instant::now())).ok(),
                None => inbox.recv().ok(),
            };
            while let Some((stamp, mail)) = next {
                self.advance_to(stamp);
                self.deliver(mail, stamp);
                self.carry_out_effects();
                next = inbox.try_recv().ok();
            }
            self.advance_to(Instant::now());
            while let Some(event) = self.network.poll() {
                self.client.handle_report(event);
                self.carry_out_effects();
            }
            self.draw_or_ask_to();
        }
        self.client.close();
        self.carry_out_effects();
        drop(self.files);
        // A save that fails now has no window to be shown in, but the client still logs it.
        for (_, mail) in inbox.try_iter() {
            if let Mail::Event(warning @ UserEvent::Warning(_)) = mail {
                self.client.handle_report(warning);
            }
        }
        self.network.finish();
        self.renderer
    }

    /// `None` if nothing can change until mail comes.
    fn next_tick(&self) -> Option<Instant> {
        let network = self.network.is_active().then(|| self.now + NETWORK_TICK);
        let game = self.client.is_animating().then(|| self.now + GAME_TICK);
        let frame = self.pacer.next_request().filter(|_| self.client.wants_frame());
        [network, game, frame].into_iter().flatten().min()
    }

    fn advance_to(&mut self, moment: Instant) {
        if moment > self.now {
            self.client.advance(moment - self.now);
            self.now = moment;
            self.carry_out_effects();
        }
    }

    fn deliver(&mut self, mail: Mail, stamp: Instant) {
        match mail {
            Mail::Input(event) => self.deliver_input(event, stamp),
            Mail::Pad(device, report) => {
                let (place, events) = self.pads.translate(device, report);
                for event in events {
                    self.deliver_input(InputEvent::Pad(place, event), stamp);
                }
            }
            Mail::Event(event) => {
                if matches!(event, UserEvent::GraphicsReady { .. } | UserEvent::Drawn(_)) {
                    self.pacer.renderer_is_ready();
                }
                self.client.handle_report(event);
            }
            Mail::Hosting(lobby) => {
                let open = self.network.wait_in(lobby, Seat::Human);
                self.client.handle_report(UserEvent::Hosting(open));
            }
            Mail::Redraw => self.pacer.window_is_ready(),
            Mail::RefreshRate(millihertz) => {
                self.pacer.follow_monitor(millihertz);
                self.client.handle_report(UserEvent::FramePeriod(self.pacer.period()));
            }
            Mail::Screenshot(picture) => self.files.send(FileJob::SaveScreenshot(picture)),
            Mail::Quit => self.is_quitting = true,
        }
    }

    fn deliver_input(&mut self, event: InputEvent, stamp: Instant) {
        if event.is_press() {
            self.pacer.hurry();
            self.unseen_press.get_or_insert(stamp);
        }
        self.client.handle_input(event);
    }

    /// A frame is made only when it can be drawn at once, so it is never older than it need be.
    fn draw_or_ask_to(&mut self) {
        if self.pacer.take_frame() {
            if self.client.has_pixels() {
                let request = self.state_log.frame(&mut self.client);
                self.renderer.draw(request, self.unseen_press.take());
                self.carry_out_effects();
            } else {
                self.pacer.renderer_is_ready();
            }
        } else if self.client.wants_frame() && self.pacer.take_request() {
            self.ask_window(WindowRequest::Redraw);
        }
    }

    /// This thread never calls the window itself, since on a Mac that would wait for the window's thread.
    fn ask_window(&self, request: WindowRequest) {
        // It fails only once the loop has ended, and then there is no window.
        let _ = self.proxy.send_event(request);
    }

    fn carry_out_effects(&mut self) {
        self.client.language().use_on_other_threads();
        for effect in self.client.take_effects() {
            match effect {
                Effect::File(effect) => self.files.send(FileJob::Effect(effect)),
                Effect::Net(effect) => self.network.carry_out(effect),
                Effect::Window(effect) => self.ask_window(WindowRequest::Effect(effect)),
                Effect::Browser(_) => {}
                Effect::PlaySound(sound) => self.audio.play(sound),
                Effect::SetMusic(music) => self.audio.set_music(music),
                Effect::ExportGif(order) => {
                    let program = std::env::current_exe();
                    self.export = Some(GifExport::start(
                        program,
                        order,
                        self.folders.clone(),
                        self.mailbox.clone(),
                    ));
                }
                Effect::CancelExport => {
                    if let Some(export) = &self.export {
                        export.cancel();
                    }
                }
                Effect::Review(order) => self.reviews.order(Some(*order)),
                Effect::CancelReview => self.reviews.order(None),
                Effect::Quit => self.is_quitting = true,
            }
        }
        self.state_log.follow(&self.client);
    }
}
