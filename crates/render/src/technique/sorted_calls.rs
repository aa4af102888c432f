//! `sorted-calls`: the draws of `calls`, sorted once by mesh and then by material, so that state seldom changes.

use super::calls::Calls;
use crate::{Batch, Error, Pass, Renderer, Technique};

pub(super) struct SortedCalls {
    calls: Calls,
    /// The objects' indices in the batch.
    order: Vec<usize>,
}

impl Technique for SortedCalls {
    fn new(renderer: &Renderer, batch: &Batch) -> Result<Self, Error> {
        let mut order: Vec<usize> = (0..batch.objects().len()).collect();
        order.sort_by_cached_key(|&index| {
            let object = batch.object(index);
            (object.mesh, object.material.tile_index(), object.material.colour)
        });
        Ok(Self {
            calls: Calls::new(renderer, batch)?,
            order,
        })
    }

    fn update(&mut self, batch: &Batch) -> Result<(), Error> {
        self.calls
            .set_objects(self.order.iter().map(|&index| batch.object(index)));
        Ok(())
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), Error> {
        self.calls.draw(pass)
    }
}
