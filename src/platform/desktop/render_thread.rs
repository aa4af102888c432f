//! The thread that owns the GL context, and draws. It reads no file and takes no key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::AssetOverrides;
use super::frame_log::FrameLog;
use super::mail::{Mail, Mailbox, OnDrop};
use crate::client::{DrawRequest, FrameReport, UserEvent};
use crate::compositor::{Assets, Compositor};
use twinwell_gl::{GlWindow, PendingWindow};

enum Job {
    /// With the stamp of the oldest press that this frame is the first to show.
    Draw(Box<DrawRequest>, Option<Instant>),
    /// A student's files, or why they cannot be read.
    Assets(Result<Assets>),
    Stop,
}

pub struct RenderThread {
    jobs: Sender<Job>,
    thread: JoinHandle<Result<()>>,
}

impl RenderThread {
    /// `started` is the program's start, for the log.
    pub fn start(
        pending: PendingWindow,
        overrides: AssetOverrides,
        mailbox: Mailbox,
        started: Instant,
    ) -> Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        if overrides.shaders.is_some() || overrides.textures.is_some() {
            let jobs = jobs.clone();
            let mailbox = mailbox.clone();
            let files = overrides.clone();
            let reload =
                move || jobs.send(Job::Assets(files.load())).is_ok() && mailbox.report(UserEvent::AssetsChanged);
            reload();
            overrides.watch(reload);
        }
        let thread = thread::Builder::new().name("render".into()).spawn(move || {
            // With no picture, there is no game.
            let _quit = OnDrop(|| {
                mailbox.send(Mail::Quit);
            });
            let window = pending.make_current()?;
            Painter {
                compositor: None,
                window,
                offered: None,
                log: FrameLog::new(started),
                mailbox: &mailbox,
            }
            .run(&inbox)
        })?;
        Ok(Self { jobs, thread })
    }

    pub fn draw(&self, request: DrawRequest, press: Option<Instant>) {
        // If the thread has ended, it has also asked the game to quit, and `finish` says why.
        let _ = self.jobs.send(Job::Draw(Box::new(request), press));
    }

    pub fn finish(self) -> Result<()> {
        let _ = self.jobs.send(Job::Stop);
        self.thread
            .join()
            .map_err(|_| anyhow!("drawing stopped unexpectedly"))?
    }
}

struct Painter<'a> {
    /// Made for the first frame, which says with what settings.
    compositor: Option<Compositor>,
    window: GlWindow,
    /// Assets that the next frame is to try.
    offered: Option<Result<Assets>>,
    log: FrameLog,
    mailbox: &'a Mailbox,
}

impl Painter<'_> {
    fn run(mut self, inbox: &Receiver<Job>) -> Result<()> {
        self.mailbox.report(crate::platform::graphics_ready(self.window.gl()));
        for job in inbox {
            match job {
                Job::Draw(request, press) => {
                    let started = Instant::now();
                    let report = self.draw(*request)?;
                    let time = started.elapsed();
                    self.mailbox.report(UserEvent::Drawn(FrameReport { time, ..report }));
                    if let Some(press) = press {
                        self.log.add_press(press.elapsed());
                    }
                    self.log.add(time, self.window.gl());
                }
                Job::Assets(assets) => self.offered = Some(assets),
                Job::Stop => break,
            }
        }
        Ok(())
    }

    fn draw(&mut self, mut request: DrawRequest) -> Result<FrameReport> {
        if self.window.size() != request.size {
            self.window.resize(request.size);
        }
        let gl = self.window.gl();
        let Some(target) = self.window.back_buffer() else {
            return Ok(FrameReport::default());
        };
        let compositor = match &mut self.compositor {
            Some(compositor) => compositor,
            empty => empty.insert(Compositor::new(gl, request.settings.clone(), Assets::default())),
        };
        if let Some(assets) = self.offered.take() {
            compositor.offer(assets);
        }

        let report = compositor.fulfil(&target, &mut request)?;
        if request.screenshot {
            self.mailbox.send(Mail::Screenshot(target.read()?));
        }
        self.window.swap()?;
        Ok(report)
    }
}
