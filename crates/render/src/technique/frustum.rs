//! `frustum`: the CPU tests each chunk's box against the camera's frustum, and draws the chunks that may be seen.
//!
//! Chunks that follow each other in the buffer share a call. Nothing is uploaded while the objects stay still.

use super::common::chunks::Chunks;
use crate::frustum::Frustum;
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct FrustumCulling(Chunks);

impl Technique for FrustumCulling {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        Ok(Self(Chunks::new(renderer, batch)?))
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.0.update(batch);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        let chunks = &self.0;
        let frustum = Frustum::new(pass.camera());
        pass.bind(&chunks.program)?;
        let mut run = 0..0;
        for chunk in chunks.list.iter().filter(|chunk| frustum.may_see(chunk.bounds)) {
            if chunk.objects.start != run.end {
                chunks.draw(run.clone())?;
                run.start = chunk.objects.start;
            }
            run.end = chunk.objects.end;
        }
        chunks.draw(run)
    }
}
