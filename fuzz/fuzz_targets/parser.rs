//! Any bytes as a rule file.
#![no_main]

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    gridrules_fuzz::mutate::compile(source);
});
