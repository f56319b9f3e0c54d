//! A generated program does the same once it is formatted, and formatting it again changes nothing.

use gridrules::{Backend, Rules, format};

use crate::{programs, run, seeds};

#[test]
fn formatting_keeps_the_meaning_of_generated_programs() {
    let mut ran = 0;
    for seed in seeds(60) {
        let (source, input) = programs::generate(seed);
        let Ok(rules) = Rules::compile("typed.rules", &source) else { continue };
        let formatted = format("typed.rules", &source).unwrap();
        assert_eq!(format("typed.rules", &formatted).unwrap(), formatted);
        let outcome = |rules: &Rules| {
            let (output, error) = run(rules, &input, Backend::Portable);
            (output, error.map(|error| error.kind()))
        };
        assert_eq!(outcome(&crate::compile(seed, &formatted)), outcome(&rules), "seed {seed}:\n{formatted}");
        ran += usize::from(formatted != source);
    }
    assert!(ran > 0, "formatting changed no program");
}
