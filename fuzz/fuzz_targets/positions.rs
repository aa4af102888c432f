//! The target for [`twinwell_fuzz::positions`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::positions::read(bytes);
});
