//! Asking the system about the machine.

use sysinfo::{CpuRefreshKind, System};

/// The memory that could still be had without swapping, within any container's limit; `None` if the system does not say.
pub(crate) fn available_bytes() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    let mut bytes = system.available_memory();
    if let Some(limits) = system.cgroup_limits() {
        bytes = bytes.min(limits.total_memory.saturating_sub(limits.rss));
    }
    if bytes > 0 { Some(bytes) } else { None }
}

pub(crate) fn processor() -> String {
    let mut system = System::new();
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    match system.cpus().first() {
        Some(cpu) => cpu.brand().trim().into(),
        None => "an unknown processor".into(),
    }
}
