//! Seeded property tests: generated programs run the same on every engine, and moves and searches agree with plain
//! models. `SEEDS=1000..5000` runs other seeds, and `SEEDS=7..8` with `--nocapture` prints that seed's program.

mod boards;
mod compare;
mod crowds;
mod cycles;
mod dice;
mod division;
mod engines;
mod floods;
mod formatting;
mod games;
mod geometry;
mod movers;
mod programs;
mod reading;
mod rewrites;
mod searches;
mod shrink;
mod tables;
mod worker;

use std::ops::Range;

use gridrules::{Backend, Error, Options, Rules};

/// The seeds that `SEEDS` names, or else the first `usual` ones.
fn seed_range(usual: u64) -> Range<u64> {
    let parse = |text: &str| -> Option<Range<u64>> {
        let (from, to) = text.split_once("..")?;
        Some(from.parse().ok()?..to.parse().ok()?)
    };
    std::env::var("SEEDS").map_or(0..usual, |text| parse(&text).expect("SEEDS is written FROM..TO"))
}

fn seeds(usual: u64) -> impl Iterator<Item = u64> {
    seed_range(usual).inspect(|seed| println!("seed {seed}"))
}

/// What a run printed, and the error that ended it.
fn run(rules: &Rules, input: &str, backend: Backend) -> (String, Option<Error>) {
    let (mut options, mut output) = (Options::default(), Vec::new());
    options.backend = backend;
    let error = rules.run(input.as_bytes(), &mut output, &options).err();
    (String::from_utf8(output).unwrap(), error)
}

fn compile(seed: u64, source: &str) -> Rules {
    Rules::compile("model.rules", source)
        .unwrap_or_else(|error| panic!("seed {seed}, line {:?}: {error}\n{source}", error.line()))
}

/// Checks that both back ends print the expected words, and names the first line that differs.
fn expect(seed: u64, rules: &Rules, input: &str, expected: &str) {
    for backend in [Backend::Portable, Backend::Native] {
        let (output, error) = run(rules, input, backend);
        let differs = |(got, wanted): &(&str, &str)| got.split_whitespace().ne(wanted.split_whitespace());
        let first = output.lines().zip(expected.lines()).enumerate().find(|(_, lines)| differs(lines));
        assert!(
            error.is_none() && first.is_none() && output.lines().count() == expected.lines().count(),
            "seed {seed} on {backend:?}: (line from 0, (got, wanted)) = {first:?}, error {:?}\n{}\n--- input\n{input}",
            error.map(|error| error.to_string()),
            rules.source()
        );
    }
}
