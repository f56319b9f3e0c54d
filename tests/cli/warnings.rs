//! Warnings go to standard error, once, and change nothing else.

use crate::sandbox::Sandbox;

/// It has one warning of its own, and one for an input with `O` in place of `#`.
const RULES: &str = "board
input { grid map: char }
mover m { when map[next] == '#': { dir = -dir } }
let x = spawn m(dir: right) at cell(0, 0)
game g { action go { move x }; win: x.col == 1 }
print fewest(g)
limits { rows == 1; cols in 2..3; map in \".#\" }
";

#[test]
fn every_command_warns_once() {
    let samples = [("a/1.in", ".O\n"), ("a/1.out", "1\n"), ("a/2.in", ".O.\n"), ("a/2.out", "1\n")];
    let sandbox = Sandbox::with(&samples);
    sandbox.write("a.rules", RULES);
    for (command, about_input) in
        [("check a", 0), ("gen a", 0), ("run a a/1.in", 1), ("test a", 1), ("trace a a/1.in", 1), ("solve a a/1.in", 1)]
    {
        let ran = sandbox.run(command);
        ran.exits(0).complains("a.rules:3:36");
        let counts = ["warning: this turn", "warning: `map`"].map(|start| ran.stderr.matches(start).count());
        assert_eq!((counts, ran.stdout.contains("warning")), ([1, about_input], false), "{command}: {}", ran.stderr);
    }
    assert_eq!(sandbox.run("run a a/1.in").stdout, "1\n");
}

#[test]
fn a_ragged_picture_is_read_as_before_with_one_warning() {
    let sandbox = Sandbox::with(&[("a.rules", "cases many\ninput { p: 2 of 3 of char }\nprint p\n")]);
    let regular = ["ABC\nDEF\n", "A B C \nD E F", "ABCDEF\n", "ABC DEF\n", "A\nB\nC\nD\nE\nF\n", "AB\nC\nDE\nF\n"];
    let ragged = [("ABCD\nEF\n", "input line 1"), ("ABC\nDEF\n\nAB\nCDEF\n", "input line 4")];
    for (input, place) in regular.map(|input| (input, "")).into_iter().chain(ragged) {
        sandbox.write("in", format!("{input}\n{input}"));
        let ran = sandbox.run("run a in");
        ran.exits(0);
        assert!(
            ran.stdout.ends_with(&"A B C\nD E F\n".repeat(2)) && ran.stderr.contains(place),
            "{input:?}: {}",
            ran.stderr
        );
        assert_eq!(ran.stderr.matches("looks ragged").count(), usize::from(!place.is_empty()), "{input:?}");
    }
}
