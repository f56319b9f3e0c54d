//! What to write in place of a name that does not exist.

use crate::diagnostic::Diagnostic;

/// The help for a miss that ends a run, before `check::misses` fits it to its place.
pub(crate) const CATCH_HELP: &str = "if this can happen, give a fallback with `else`, or test it with `if let`";

/// Names that other languages have.
const FOREIGN_VALUES: &[(&[&str], &str)] = &[
    (&["True"], "write `true`"),
    (&["False"], "write `false`"),
    (
        &["None", "none", "null", "nil", "NULL", "nullptr"],
        "a value that may be absent is a miss: catch it with `else` or `if let`",
    ),
    (&["cout", "endl"], "write `print a, b`"),
    (&["cin"], "describe the input in a block, such as `input { N M }`"),
    (&["pass"], "an empty block is `{ }`"),
    (&["this"], "in a mover's clauses, write `self`"),
    (&["north"], "write `up`"),
    (&["south"], "write `down`"),
    (&["west"], "write `left`"),
    (&["east"], "write `right`"),
    (&["inf", "INF", "infinity"], "`min(...) else FALLBACK` needs no infinity; or use a large number"),
    (&["outside"], "`outside` is for the `from:` of a search; to test a cell, write `c not in board`"),
    (&["next"], "`next` exists in the `when`, `meets` and `edge` rules of movers and searches"),
    (&["here"], "`here` exists in searches, `collide:` blocks and a game's `look:`"),
    (&["other"], "`other` exists in a `meets` rule"),
    (&["steps"], "`steps` exists in a `distance` search"),
    (&["group"], "`group` exists in a `collide:` block"),
    (&["self"], "outside a mover's own clauses, keep what `spawn` gives, or write `for m in KIND { ... }`"),
    (&["stop", "bounce", "wrap", "push", "swap"], "an action can stand only in `edge`, `when` or `meets`"),
];

const FOREIGN_CALLS: &[(&[&str], &str)] = &[
    (&["len", "length", "size"], "write `count(xs)`"),
    (&["range"], "write `a..b`, which includes both ends: `range(n)` is `0..n - 1`"),
    (&["str", "string", "to_string"], "write `text(x)`, or put the value in a text: `\"{x}\"`"),
    (&["ord"], "write `code(ch)`"),
    (&["chr"], "write `char(n)`"),
    (&["push", "push_back", "add", "insert"], "write `append(xs, value)`"),
    (&["sort"], "write `xs = sorted(xs)`, or `list(x in xs by KEY)`"),
    (&["reverse"], "write `xs = reversed(xs)`"),
    (&["dict", "defaultdict"], "write `{}`; adding to an entry that is missing starts from 0 or `[]`"),
    (&["Counter", "counter"], "write `tally(xs)`"),
    (&["items"], "write `entries(t)`"),
    (&["del", "delete", "erase", "discard"], "write `remove t[key]`"),
    (&["popcount", "bit_count"], "write `ones(n)`"),
    (&["ceil"], "numbers are whole; to round a quotient up, write `(a + b - 1) / b`"),
    (&["transpose"], "write `transposed(p)`"),
    (&["map", "filter"], "write `list(x in xs where TEST: VALUE)`"),
    (&["enumerate"], "write `for (i, x) in indexed(xs)`"),
    (&["distance", "dist", "bfs"], "write `manhattan(a, b)`, or search with `distance { from: a; when TEST: stop }`"),
    (&["reach", "regions"], "a search takes clauses in braces: `reach { from: start; when TEST: stop }`"),
    (&["contains"], "write `x in xs`"),
    (&["swap"], "write `a, b = b, a`"),
    (&["copy", "deepcopy", "clone"], "assignment copies: write `var saved = g`"),
    (&["neighbors", "neighbours", "adjacent"], "write `around(c)`"),
    (&["combinations"], "write `subsets(xs, k)`"),
    (&["input", "read", "scanf"], "describe the input in a block, such as `input { N M }`"),
    (&["println", "printf", "puts"], "write `print VALUE`"),
];

pub(crate) fn foreign_value(name: &str) -> Option<&'static str> {
    look_up(FOREIGN_VALUES, name)
}

pub(crate) fn foreign_call(name: &str) -> Option<&'static str> {
    look_up(FOREIGN_CALLS, name)
}

fn look_up(habits: &[(&[&str], &'static str)], name: &str) -> Option<&'static str> {
    habits.iter().find(|(names, _)| names.contains(&name)).map(|&(_, help)| help)
}

/// Suggests the candidate that `name` is most likely a slip for, if any.
pub(crate) fn near<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let allowed = (name.chars().count() + 1) / 4 + usize::from(!name.is_ascii());
    let lower = name.to_lowercase();
    let scored =
        candidates.into_iter().map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate));
    let (_, nearest) = scored.filter(|&(distance, candidate)| distance <= allowed.min(3) && candidate != name).min()?;
    Some(format!("did you mean `{nearest}`?"))
}

/// The candidate in a help that `near` gave.
pub(crate) fn meant(help: &str) -> Option<&str> {
    help.strip_prefix("did you mean `")?.strip_suffix("`?")
}

/// Adds the near candidate as help, or else all of them.
pub(crate) fn one_of(mistake: Diagnostic, name: &str, candidates: &[&str]) -> Diagnostic {
    let quoted: Vec<String> = candidates.iter().map(|candidate| format!("`{candidate}`")).collect();
    match near(name, candidates.iter().copied()) {
        Some(help) => mistake.help(help),
        None if quoted.is_empty() => mistake,
        None => mistake.help(format!("choose from {}", quoted.join(", "))),
    }
}
