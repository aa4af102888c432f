//! The target for [`twinwell_fuzz::replays`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::replays::read(bytes);
});
