//! The target for [`twinwell_fuzz::results`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::results::read(bytes);
});
