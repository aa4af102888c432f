//! Drawing what the client has asked for, and measuring it for the inspector.

use anyhow::Result;
use twinwell_gl::Target;
use web_time::Instant;

use super::Compositor;
use crate::client::{DrawRequest, FrameReport, Measurements};

impl Compositor {
    pub fn fulfil(&mut self, target: &Target, request: &mut DrawRequest) -> Result<FrameReport> {
        self.settings = request.settings.clone();
        let mut measurements = None;
        if let Some(probe) = request.probe {
            // The driver works behind the program, so a frame's time lies between two waits for it.
            target.finish();
            let started = Instant::now();
            let stats = self.draw(target, &mut request.frame)?;
            target.finish();
            measurements = Some(Measurements {
                time: started.elapsed(),
                passes: stats.passes,
                instance_bytes: probe.well.and_then(|well| self.read_back(well)).unwrap_or_default(),
            });
        } else {
            self.draw(target, &mut request.frame)?;
        }
        Ok(FrameReport {
            error: self.error().map(String::from),
            measurements,
            ..FrameReport::default()
        })
    }
}
