//! Both back ends share the lowering, so this checks it against itself: a generated program is rewritten to mean the same
//! by another path through the compiler, and must print the same.

use gridrules::{Backend, Rules};

use crate::{programs, run, seeds};

/// Each is the text to find, and what takes its place.
const REWRITES: [(&str, &str); 10] = [
    // Cycles are skipped only to save time.
    (" skipping cycles { if ", " { if "),
    // A trial whose value is not used leaves no trace.
    ("if rows > 0 { let trial", "if rows < 0 { let trial"),
    // A stencil becomes a log of writes, and a loop over cells one over a list.
    (" in board", " in reversed(reversed(list(board)))"),
    // A fixed list of directions is unrolled, and steering by it is tabulated.
    ("sides", "slice(sides, 0, count(sides) - 1)"),
    ("compass", "slice(compass, 0, count(compass) - 1)"),
    // A rule that never applies rules out closed forms, and one that sees the kind makes it move in phases.
    ("mover ant(size) {", "mover ant(size) {\nwhen rows < 0: stop"),
    ("mover box(size) {", "mover box(size) {\nwhen rows < 0 and count(box) < 0: stop"),
    ("mover ant(size) {", "mover ant(size) {\nwhen rows < 0 and count(ant) < 0: stop"),
    // While a handle may exist, the slots of removed movers are not reused.
    ("# spawned\n", "let ants, boxes = list(ant), list(box)\n"),
    // A list that can change is copied where a fixed one is only viewed.
    ("let view", "var view"),
];

/// The output, unless the run fails: which error comes first may depend on the path.
fn output(source: &str, input: &str) -> Option<String> {
    let (output, error) = run(&Rules::compile("rewritten.rules", source).ok()?, input, Backend::Portable);
    assert!(!error.as_ref().is_some_and(|error| error.to_string().contains("internal error")), "{error:?}\n{source}");
    error.is_none().then_some(output)
}

#[test]
fn programs_that_mean_the_same_print_the_same() {
    let (mut programs, mut compared) = (0, 0);
    for seed in seeds(130) {
        let (source, input) = programs::generate(seed);
        // Each rewrite is another run, and a long program matches them all.
        if source.lines().count() > 70 {
            continue;
        }
        programs += 1;
        let Some(expected) = output(&source, &input) else { continue };
        for (old, new) in REWRITES.into_iter().filter(|(old, _)| source.contains(old)) {
            let Some(rewritten) = output(&source.replace(old, new), &input) else { continue };
            assert_eq!(rewritten, expected, "seed {seed}, with `{new}` for `{old}` in\n{source}\n--- input\n{input}");
            compared += 1;
        }
    }
    println!("{compared} rewrites of {programs} programs were compared");
    assert!(programs < 50 || compared >= programs, "only {compared} rewrites were compared");
}
