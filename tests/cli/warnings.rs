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
