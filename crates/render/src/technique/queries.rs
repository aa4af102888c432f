//! `queries`: occlusion culling as OpenGL 3.3 allows it. Each chunk's box is drawn inside an occlusion query, and the
//! chunk is drawn if any pixel of the box passed the depth test.
//!
//! A whole wave of queries is sent before the first is read, so the CPU waits for the GPU once in each wave.

use twinwell_gl::{OcclusionQuery, Program};

use super::common::chunks::Chunks;
use super::common::waves::{TEST_STATE, Waves};
use crate::{Batch, Error, Pass, ProgramRole, Renderer, Technique};

pub(super) struct Queries {
    chunks: Chunks,
    waves: Waves,
    box_program: Program,
    /// As many as the longest wave has had chunks.
    queries: Vec<OcclusionQuery>,
}

impl Technique for Queries {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        Ok(Self {
            queries: vec![OcclusionQuery::new(renderer.gl())?],
            chunks: Chunks::new(renderer, batch)?,
            waves: Waves::new(renderer.gl())?,
            box_program: renderer.program(ProgramRole::Utility, "box.vert", "box.frag")?,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.chunks.update(batch);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        self.waves.plan(pass, &self.chunks.list);
        let waves = &self.waves;
        let draw_chunk = |place: usize| self.chunks.draw(self.chunks.list[waves.order[place]].objects.clone());
        pass.bind(&self.box_program)?;
        pass.bind(&self.chunks.program)?;
        for place in waves.untested.clone() {
            draw_chunk(place)?;
        }
        for wave in &waves.tested {
            while self.queries.len() < wave.len() {
                self.queries.push(OcclusionQuery::new(pass.gl())?);
            }
            pass.gl().set_state(TEST_STATE)?;
            for (place, query) in wave.clone().zip(&self.queries) {
                query.watch(|| {
                    waves
                        .boxes
                        .draw_instance_range(&self.box_program, Waves::BOX_CORNERS, place..place + 1)
                })?;
            }
            // Every answer is read before anything more is drawn, which a later answer might have to wait for.
            let answers: Vec<bool> = self.queries[..wave.len()]
                .iter()
                .map(OcclusionQuery::any_passed)
                .collect();
            pass.set_solid_state()?;
            for (place, is_visible) in wave.clone().zip(answers) {
                if is_visible {
                    draw_chunk(place)?;
                }
            }
        }
        Ok(())
    }
}
