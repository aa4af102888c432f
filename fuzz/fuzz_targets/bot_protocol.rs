//! The target for [`twinwell_fuzz::bot_protocol`].

#![no_main]

libfuzzer_sys::fuzz_target!(
    // A Rust program survives writing to a bot that has gone, but libFuzzer's `main` is not Rust's.
    init: {
        signal_hook::flag::register(signal_hook::consts::SIGPIPE, Default::default()).unwrap();
    },
    |bytes: &[u8]| {
        twinwell_fuzz::bot_protocol::read(bytes);
    }
);
