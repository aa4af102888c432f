//! The target for [`twinwell_fuzz::progress`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::progress::read(bytes);
});
