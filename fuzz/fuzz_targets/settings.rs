//! The target for [`twinwell_fuzz::settings`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::settings::read(bytes);
});
