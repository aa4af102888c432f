//! The target for [`twinwell_fuzz::records`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::records::read(bytes);
});
