//! What can be said of the machine in a browser, which tells little.

/// Half of what a WebAssembly module can address.
pub(crate) fn available_bytes() -> Option<u64> {
    Some(2 << 30)
}

pub(crate) fn processor() -> String {
    "an unknown processor".into()
}
