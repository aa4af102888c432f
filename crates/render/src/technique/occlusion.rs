//! `occlusion`: occlusion culling that never leaves the GPU. One call draws a wave's boxes, and each pixel that passes
//! the depth test marks its chunk in a storage buffer. One multi-draw then draws the marked chunks.

use twinwell_gl::{Buffer, Capability, DrawCommand, IndirectBuffer, Program};

use super::common::chunks::Chunks;
use super::common::waves::{TEST_STATE, Waves};
use crate::{Batch, Error, Pass, ProgramRole, Renderer, Technique};

pub(super) struct Occlusion {
    chunks: Chunks,
    waves: Waves,
    box_program: Program,
    /// These two have an entry for each chunk in the waves' order.
    commands: IndirectBuffer,
    marks: Buffer,
}

impl Technique for Occlusion {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let gl = renderer.gl();
        gl.driver().require(Capability::Compute)?;
        let commands = IndirectBuffer::new(gl, "chunk commands")?;
        let marks = Buffer::streaming(gl, "chunk marks")?;
        let box_program = renderer.program(ProgramRole::Utility, "box.vert", "box_mark.frag")?;
        box_program.set_storage("marks", &marks)?;
        Ok(Self {
            chunks: Chunks::new(renderer, batch)?,
            waves: Waves::new(gl)?,
            box_program,
            commands,
            marks,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.chunks.update(batch);
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        self.waves.plan(pass, &self.chunks.list);
        let waves = &self.waves;
        let chunks = &self.chunks;
        let command = |&index: &usize| DrawCommand {
            corners: chunks.corners.clone(),
            instances: chunks.list[index].objects.clone(),
        };
        self.commands
            .upload(&waves.order.iter().map(command).collect::<Vec<_>>())?;
        self.marks.upload(&vec![0_u32; waves.order.len()]);

        pass.bind(&self.box_program)?;
        pass.bind(&chunks.program)?;
        self.commands
            .draw(&chunks.vertex_array, &chunks.program, waves.untested.clone())?;
        for wave in &waves.tested {
            pass.gl().set_state(TEST_STATE)?;
            self.box_program.set("u_first_box", wave.start as i32)?;
            waves
                .boxes
                .draw_instance_range(&self.box_program, Waves::BOX_CORNERS, wave.clone())?;
            pass.set_solid_state()?;
            self.commands
                .draw_counted(&chunks.vertex_array, &chunks.program, wave.clone(), &self.marks)?;
        }
        Ok(())
    }
}
