//! The benchmark through its public API. No time is ever asserted, but that a sleep lasts.
// Elsewhere, an off-screen context needs the main thread.
#![cfg(target_os = "linux")]

mod batches;
#[path = "../../examples/own_strategy.rs"]
mod example;
mod faults;
mod method;
mod strategies;

use twinwell_bench::Plan;

fn quick_plan() -> Plan {
    let mut plan = Plan::default();
    plan.size = [480, 270];
    plan.frames = Some(2);
    plan.repeats = 2;
    plan.most_laps = 1;
    plan
}
