//! Every sort of value comes back whole from every place that can hold one.

use super::case::{Case, run_all};

const START: &str = "board 2 by 2
mover m(size) {}
grid g = 0
g[cell(1, 1)] = 7
let own = spawn m(size: 4) at cell(0, 1)
";

/// A value, what to print of it as `@`, and what that is.
const VALUES: [(&str, &str, &str); 12] = [
    ("cell(-9, 70)", "@", "-9 70"),
    ("(own, dir(2, -3), \"ab\")", "@.0.size, @.1, @.2", "4 2 -3 ab"),
    ("[[5], [], [2, 4]]", "list(e in @: sum(e))", "5 0 6"),
    ("set(0..20) - {3}", "sum(@), 3 in @, 20 in @", "207 false true"),
    ("{\"a\": {8, 1}, \"b\": {2}}", "first(@[\"a\"]), count(@[\"b\"])", "8 1"),
    ("g", "@[cell(1, 1)]", "7"),
    ("2..4", "sum(@)", "9"),
    ("m", "list(e in @: e.size)", "4"),
    ("reach { from: cell(1, 0); moves: [right] }", "count(@), first(@), cell(0, 0) in @", "2 1 0 false"),
    ("distance { from: cell(0, 0) }", "@[cell(1, 1)], count(@)", "2 4"),
    ("distance { from: 1; to: [here * 2]; when next > 8: stop }", "@[8], count(@)", "3 4"),
    ("regions { when g[next] != g[here]: stop }", "list(e in @: count(e))", "3 1"),
];

/// Statements that put `$` somewhere, and then take it out as `x`.
const HOLDERS: [&str; 13] = [
    "var x = $\nx = $",
    "fn f() { $ }\nlet x = f()",
    "cached fn f(v) { v }\nlet earlier = f($)\nlet x = f($)",
    "cached fn f(k) { $ }\nlet earlier = f(0)\nlet x = f(0)",
    "let x = ([$, $], 1).0[1]",
    "let x = first({$: 1})",
    "var t = {}\nt[1] = $\nlet x = t[1]",
    "var t = {}\nfn put(var into, v) { into[1][2] = v }\nput(t, $)\nlet x = t[1][2]",
    "var xs = []\nappend(xs, $)\nlet x = pop(xs)",
    "mover n(f) {}\nlet it = spawn n(f: $) at cell(0, 0)\nit.f = $\nlet x = it.f",
    "grid piles = []\npiles[cell(0, 0)] = [$]\nlet x = piles[cell(0, 0)][0]",
    "let x = distance { from: cell(0, 0); carry: v = $; goal: here.col == 1 }.v",
    "let x = max(i in 0..1 by i: $)",
];

#[test]
fn a_value_comes_back_from_wherever_it_is_put() {
    let case = |(value, look, output): (&str, &str, &str), holder: &str| Case {
        name: format!("`{value}` in `{holder}`"),
        program: format!("{START}{}\nprint {}", holder.replace('$', &format!("({value})")), look.replace('@', "x")),
        output: Some(output.into()),
        ..Case::default()
    };
    run_all(VALUES.into_iter().flat_map(|value| HOLDERS.map(|holder| case(value, holder))).collect());
}
