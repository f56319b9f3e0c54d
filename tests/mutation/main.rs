//! Seeded mutations of the bundled rule files and inputs: none may panic, and every error must have its place.
//!
//! `MUTANTS=100000 cargo test --test mutation` tries more of them. `fuzz/` searches the same space by coverage.

mod mutate;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use mutate::Original;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Tries the mutants that `make` gives as a source and an input. Checks that some ran to an answer and some did not.
fn try_mutants(make: impl Fn(&[Original], &mut ChaCha8Rng) -> (Vec<u8>, Vec<u8>)) {
    let originals = mutate::originals(Path::new(env!("CARGO_MANIFEST_DIR")));
    let count = std::env::var("MUTANTS").map_or(1000, |count| count.parse().unwrap());
    let (mut answered, mut faults) = (0, Vec::new());
    for seed in 0..count {
        let (source, input) = make(&originals, &mut ChaCha8Rng::seed_from_u64(seed));
        let attempt = || mutate::compile(&source).is_some_and(|rules| mutate::run(&rules, &input));
        match catch_unwind(AssertUnwindSafe(attempt)) {
            Ok(has_answer) => answered += u64::from(has_answer),
            Err(_) => {
                eprintln!("seed {seed}:\n{}\n--- input\n{}", String::from_utf8_lossy(&source), input.escape_ascii());
                faults.push(seed);
            }
        }
    }
    assert!(faults.is_empty(), "these seeds panic: {faults:?}");
    assert!(answered > 0 && answered < count, "{answered} of {count} mutants gave an answer");
}

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// Cuts, repeats or replaces a few short runs of bytes.
fn garbled(text: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    const ODD: [&str; 16] = [
        "{",
        "}",
        "(",
        "[",
        "\"",
        "'",
        "\"\"\"",
        "\\",
        "\n",
        "\r",
        "\0",
        "-",
        "가",
        "\u{200b}",
        "1000000000",
        "99999999999999999999",
    ];
    let mut bytes = text.to_vec();
    for _ in 0..=below(rng, 3) {
        let start = below(rng, bytes.len() + 1);
        let end = bytes.len().min(start + below(rng, 6));
        match below(rng, 8) {
            0 => bytes.truncate(start),
            1 => bytes.insert(start, rng.next_u32() as u8),
            2 | 3 => _ = bytes.drain(start..end),
            4 => _ = bytes.splice(start..end, bytes[start..end].repeat(below(rng, 400))),
            _ => _ = bytes.splice(start..end, ODD[below(rng, ODD.len())].bytes()),
        }
    }
    bytes
}

#[test]
fn garbled_rule_files() {
    try_mutants(|originals, rng| {
        let original = &originals[below(rng, originals.len())];
        (garbled(original.source.as_bytes(), rng), original.input.clone())
    });
}

#[test]
fn rule_files_with_parts_exchanged() {
    try_mutants(|originals, rng| {
        let mut choices = vec![0; 6 + 5 * below(rng, 2)];
        rng.fill_bytes(&mut choices);
        let (source, original) = mutate::edited(originals, &choices);
        (source.into_bytes(), original.input.clone())
    });
}

#[test]
fn garbled_inputs() {
    try_mutants(|originals, rng| {
        let original = &originals[below(rng, originals.len())];
        (original.source.clone().into_bytes(), garbled(&original.input, rng))
    });
}
