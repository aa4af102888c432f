//! The work given to the driver, pass by pass. Nothing is kept unless someone asks.

use super::Gl;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PassStats {
    pub name: &'static str,
    pub draw_calls: u64,
    pub triangles: u64,
    pub upload_bytes: u64,
}

impl Gl {
    /// The work from here to the next call belongs to this pass.
    pub fn begin_pass(&self, name: &'static str) {
        if let Some(ledger) = self.0.ledger.borrow_mut().as_mut() {
            ledger.push((name, self.counters()));
        }
    }

    /// The cost of each pass that `work` begins, in order. Passes with one name are added up.
    pub fn passes_during<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<PassStats>) {
        self.0.ledger.replace(Some(Vec::new()));
        let result = work();
        self.begin_pass("");
        let mut costs: Vec<PassStats> = Vec::new();
        for pair in self.0.ledger.take().unwrap_or_default().windows(2) {
            let ((name, before), (_, after)) = (pair[0], pair[1]);
            let index = costs.iter().position(|cost| cost.name == name).unwrap_or(costs.len());
            costs.extend((index == costs.len()).then_some(PassStats {
                name,
                ..PassStats::default()
            }));
            costs[index].draw_calls += after.draw_calls - before.draw_calls;
            costs[index].triangles += after.triangles - before.triangles;
            costs[index].upload_bytes += after.upload_bytes - before.upload_bytes;
        }
        (result, costs)
    }
}
