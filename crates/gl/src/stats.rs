//! Counting the work that is given to the driver: in all, and pass by pass.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use crate::tally::Tally;
use crate::{Error, Gl};

/// Running totals since the context was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Calls that drew something. A multi-draw is one call.
    pub draw_calls: u64,
    /// Triangles sent, whether or not they were seen.
    pub triangles: u64,
    /// Bytes copied to buffers and textures.
    pub upload_bytes: u64,
    /// Bytes in live buffers and textures.
    pub held_bytes: u64,
    /// Live GL objects.
    pub objects: u64,
}

/// The work of one named part of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassStats {
    /// The name given to [`Gl::begin_pass`].
    pub name: &'static str,
    /// Calls that drew something.
    pub draw_calls: u64,
    /// Triangles sent.
    pub triangles: u64,
    /// Bytes copied to buffers and textures.
    pub upload_bytes: u64,
}

#[derive(Default)]
pub(crate) struct Stats {
    counters: Cell<Counters>,
    /// The name of each pass and the totals at its start, while someone is watching.
    pass_starts: RefCell<Option<Vec<(&'static str, Counters)>>>,
    /// The label of each object uploaded to, likewise.
    uploads: RefCell<Option<Vec<String>>>,
    tallies: RefCell<Vec<Weak<Tally>>>,
}

impl Stats {
    pub(crate) fn add_tally(&self, tally: &Rc<Tally>) {
        let mut tallies = self.tallies.borrow_mut();
        tallies.retain(|earlier| earlier.strong_count() > 0);
        tallies.push(Rc::downgrade(tally));
    }
}

impl Gl {
    /// The totals so far. After an [`IndirectBuffer::draw_counted`](crate::IndirectBuffer::draw_counted), this waits
    /// for the GPU, which alone knows how many triangles that drew.
    pub fn counters(&self) -> Counters {
        for tally in self.stats().tallies.borrow().iter().filter_map(Weak::upgrade) {
            tally.settle();
        }
        self.stats().counters.get()
    }

    /// Changes the totals. Code that calls the driver by itself reports its work here.
    pub fn update_counters(&self, change: impl FnOnce(&mut Counters)) {
        let mut counters = self.stats().counters.get();
        change(&mut counters);
        self.stats().counters.set(counters);
    }

    /// The work from here to the next call belongs to this pass. Outside [`Gl::passes_during`] it does nothing.
    pub fn begin_pass(&self, name: &'static str) {
        if let Some(starts) = self.stats().pass_starts.borrow_mut().as_mut() {
            starts.push((name, self.counters()));
        }
    }

    /// Runs `work`, and gives the cost of each pass that it begins, in order. Passes with one name are added up.
    pub fn passes_during<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<PassStats>) {
        let outer = self.stats().pass_starts.replace(Some(Vec::new()));
        let result = work();
        let starts = self.stats().pass_starts.replace(outer).unwrap_or_default();

        let mut passes: Vec<PassStats> = Vec::new();
        for (index, &(name, before)) in starts.iter().enumerate() {
            let after = starts.get(index + 1).map_or(self.counters(), |&(_, counters)| counters);
            let place = passes.iter().position(|pass| pass.name == name).unwrap_or(passes.len());
            if place == passes.len() {
                passes.push(PassStats {
                    name,
                    ..PassStats::default()
                });
            }
            passes[place].draw_calls += after.draw_calls - before.draw_calls;
            passes[place].triangles += after.triangles - before.triangles;
            passes[place].upload_bytes += after.upload_bytes - before.upload_bytes;
        }
        (result, passes)
    }

    /// Runs `work`, and gives the label of the buffer or texture for each upload that it makes.
    pub fn uploads_during(&self, work: impl FnOnce()) -> Vec<String> {
        let outer = self.stats().uploads.replace(Some(Vec::new()));
        work();
        self.stats().uploads.replace(outer).unwrap_or_default()
    }

    pub(crate) fn count_draw(&self, triangles: u64) {
        self.update_counters(|counters| {
            counters.draw_calls += 1;
            counters.triangles += triangles;
        });
    }

    pub(crate) fn count_upload(&self, label: &str, bytes: usize) {
        self.update_counters(|counters| counters.upload_bytes += bytes as u64);
        if let Some(uploads) = self.stats().uploads.borrow_mut().as_mut() {
            uploads.push(label.into());
        }
    }

    /// An object's storage has changed from one size to another.
    pub(crate) fn count_held(&self, old_bytes: usize, new_bytes: usize) {
        self.update_counters(|counters| {
            counters.held_bytes = counters.held_bytes.saturating_sub(old_bytes as u64) + new_bytes as u64;
        });
    }

    /// Counts an object that the driver has just been asked to make.
    pub(crate) fn created<T>(&self, what: &str, object: Result<T, String>) -> Result<T, Error> {
        let object = object.map_err(|cause| Error::Refused(format!("to make {what}: {cause}")))?;
        self.update_counters(|counters| counters.objects += 1);
        Ok(object)
    }

    pub(crate) fn deleted(&self, held_bytes: usize) {
        self.update_counters(|counters| counters.objects = counters.objects.saturating_sub(1));
        self.count_held(held_bytes, 0);
    }
}
