//! Bundled rule files with parts exchanged, which mostly parse. Those that the checker accepts are run.
#![no_main]

use gridrules_fuzz::{ORIGINALS, mutate};

libfuzzer_sys::fuzz_target!(|choices: &[u8]| {
    let (source, original) = mutate::edited(&ORIGINALS, choices);
    if std::env::var_os("SHOW_SOURCE").is_some() {
        eprintln!("{source}");
    }
    if let Some(rules) = mutate::compile(source.as_bytes()) {
        mutate::run(&rules, &original.input);
    }
});
