//! Asking the system how much memory this process holds.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// 0 if the system does not say.
pub fn resident_bytes() -> u64 {
    let Ok(pid) = sysinfo::get_current_pid() else { return 0 };
    let mut system = System::new();
    let only_memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, only_memory);
    system.process(pid).map_or(0, Process::memory)
}
