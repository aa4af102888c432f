//! The target for [`twinwell_fuzz::rule_files`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    twinwell_fuzz::rule_files::read(bytes);
});
