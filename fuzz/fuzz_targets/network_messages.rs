//! The target for [`twinwell_fuzz::network_messages`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::network_messages::read(bytes);
});
