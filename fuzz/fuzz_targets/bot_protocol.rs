//! The target for [`twinwell_fuzz::bot_protocol`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::bot_protocol::read(bytes);
});
