use std::path::Path;

use gridrules::editor::{Analysis, Class};
use gridrules::{Backend, Options, Rules, Size};

use super::{bundled, sampled, with_cursor};
use crate::expect_none;

/// `«OLD»` becomes `fresh`, and `«OLD→NEW»` becomes `NEW`. It must not matter in which place the rename starts.
#[test]
fn a_rename_changes_just_the_places_of_its_name() {
    let cases = [
        "let «x» = 1\nif true { let x = «x» + 1\nprint x }\nprint \"x {«x»}\", ( «x» ) # x",
        "fn f(«a») { «a» }\nfn g(a) { f(a) }\nprint g(1)",
        "fn «f»(a) { a }\nfn f(a, b) { «f»(a) + b }\nlet f = 1\nprint f(f, 2)",
        "fn «f»(a) { a }\nfn «f»(a, b) { b }\nfn both(g) { g(1) + g(1, 2) }\nprint both(«f»)",
        "fn f(a) { a }\nfn call(«g») { «g»(1) }\nprint call(f)",
        "fn «count»(a) { a }\nprint «count»(1), count(x in 1..2)",
        "let «left» = 1\nprint «left»",
        "print list(«i» in 1..3 while «i» < 3, j in 1..«i» where «i» > j by «i»: «i»)",
        "fn f(«a») { «a» }\nfn unused() { nowhere_else() }\nfn nowhere_else() { 1 }\nprint f(1)",
        "cases «T»\ninput { N }\nlimits { «T» in 1..2; N in 1..2 }\nprint N",
        "input { «N»; xs: («N» + 1) of int }\nlimits { «N» in 1..2; xs in 1..«N»; require «N» > 0 }\nprint «N»",
        "input { «xs»: many of int; ys: (count(«xs»)) of int }\nlimits { count(«xs») in 1..2; «xs»[_] in 1..2 }\nprint ys",
        "input { n; xs: n of («n» ys: «n» of int) }\nprint n",
        "input { xs: 2 of («n» ys: («n» * 2) of int) }\nlimits { xs.«n» in 1..2 }\nprint xs[0].«n»",
        "input { a: («x» y); b: (x z) }\nlimits { a.y in a.«x»..9; b.x in 1..2 }\nprint a.«x», b.x",
        "input { a: 2 of (inner: 2 of («x» y)) }\nlimits { a.inner.«x» in 1..2 }\nprint a[0].inner[0].«x»",
        "let «code» = {'a': 1}\ninput { n: «code» }\nprint n",
        "board 2 by 2\nmover «m» { meets «m»: stop }\ninput { 1 of «m»(pos) }\nlimits { distinct «m».pos }\n\
         spawn «m» at cell(0, 0)\nmove «m»\nprint «m»[cell(0, 0)].id, count(«m» at cell(0, 0))",
        "board 2 by 2\nmover a(«size») { collide: keep max by «size» summing «size» }\nmover b(size = 1)\n\
         input { 1 of a(pos «size») }\nlimits { a.«size» in 1..2 }\n\
         for size in 1..2 { spawn a(«size→fresh: size») at cell(0, 0) }\nprint first(a).«size», first(b).size",
        "board 2 by 2\nmover a(size)\nfor «size» in 1..2 { spawn a(«size→size: fresh») at cell(0, 0) }",
        "board 2 by 2\nmover a(«n» = 1)\nmover b(«n» = 1)\nfn f(m) { m.«n» }\nprint f(first(a)), f(first(b))",
        "board 2 by 2\nmover a(«n» = 1)\nfn nothing_calls(m) { m.«n» }",
        "board 2 by 2\nlet d = distance { from: cell(0, 0); carry: «t» = 0; enter: { «t» = 1 }; goal: «t» == 1 }\nprint d.«t»",
        "board 2 by 2\nlet «cost» = 2\nprint distance { from: cell(0, 0); cost: «cost»; goal: true }.cost",
        "game «g» { action go { }; win: true }\nprint fewest(«g»)",
        "let «n» = 1\nprint nowhere(«n»)\nprint «n» +",
        "\u{feff}let\u{a0}«상어» = \"🦈\"\r\nprint \"🦈\",\u{200b} «상어»\r\n",
    ];
    expect_none(cases.into_iter().flat_map(|case| {
        let (mut before, mut after, mut starts) = (String::new(), String::new(), Vec::new());
        for (index, part) in case.split(['«', '»']).enumerate() {
            let (old, new) =
                if index % 2 == 0 { (part, part) } else { part.split_once('→').unwrap_or((part, "fresh")) };
            starts.extend((new == "fresh").then_some(before.len()));
            (before, after) = (before + old, after + new);
        }
        let analysis = Analysis::new(&before);
        starts.into_iter().filter_map(move |at| {
            let renamed = analysis.rename(at, "fresh").map(|edits| analysis.edited(&edits).text().to_owned());
            (renamed != Ok(after.clone())).then(|| format!("{case}\nat {at} gave {renamed:?}"))
        })
    }));
}

#[test]
fn a_rename_that_could_change_the_meaning_is_refused() {
    let cases = [
        ("let $a = 1\nlet b = 2\nprint a, b", "b", "declared twice"),
        ("let a = 1\nfor $i in 1..2 { print a + i }", "a", "`a` on line 2 would mean something else"),
        ("let $a = 1\nfor i in 1..2 { print a + i }", "i", "would mean something else"),
        ("fn $f(a) { a }\nfn g(a) { 2 }\nprint f(1), g(1)", "g", "declared twice"),
        ("board 2 by 2\nvar $n = 1\nmover m(size = 1) { when size > n: stop }", "size", "two meanings"),
        ("input { $k; xs: 2 of (n ys: k of int) }\nprint xs", "n", "would mean something else"),
        ("let $a = 1\nprint a", "up", "built in"),
        ("fn $f(a) { a }\nprint f(1)", "gcd", "built in"),
        ("board 2 by 2\nmover m($n = 1)", "speed", "built in"),
        ("let $a = 1\nprint a", "for", "built in"),
        ("let $a = 1\nprint a", "_", "cannot be a name"),
        ("let $a = 1\nprint a", "b c", "cannot be a name"),
        ("let $a = 1\nprint a", "", "cannot be a name"),
        ("let $a = 1\nprint a", "🦈", "cannot be a name"),
        ("print $abs(1)", "b", "built in"),
        ("board 2 by 2\nmover m($speed = 2)", "pace", "built in"),
        ("$print 1", "b", "no name"),
        ("game g { action $go { }; win: true }", "run", "how solutions spell"),
        ("input { p: ($row y) }\nfn f(c) { c.row }\nprint f(p), f(cell(1, 1))", "r", "on line 2"),
        ("let $a = 1\nprint ) a ?", "b", "on line 2; mend that first"),
    ];
    expect_none(cases.into_iter().filter_map(|(text, new, reason)| {
        let (analysis, at) = with_cursor(text);
        let result = analysis.rename(at, new);
        (!result.as_ref().is_err_and(|refusal| refusal.contains(reason))).then(|| format!("{text}\ngave {result:?}"))
    }));
}

/// What the file prints for its first sample, and the input that its limits draw.
fn behaviour(text: &str, input: &str) -> (Vec<u8>, bool, Option<String>) {
    let rules = Rules::compile("renamed.rules", text).unwrap();
    let (mut options, mut output) = (Options::default(), Vec::new());
    options.backend = Backend::Portable;
    let is_ok = rules.run(input.as_bytes(), &mut output, &options).is_ok();
    (output, is_ok, rules.generate(1, Size::Small).ok())
}

/// Each name gets a new spelling, which must be allowed, and then that of the name before it, which may be refused.
#[test]
fn renaming_every_name_of_a_bundled_file_keeps_what_it_does() {
    expect_none(sampled(6, bundled().into_iter()).filter_map(|(path, text)| {
        let samples = Path::new("examples").join(path.file_stem().unwrap());
        let samples = crate::files(samples.to_str().unwrap(), "in").into_iter().map(|(_, input)| input);
        let input = samples.min_by_key(String::len).unwrap_or_default();
        let (mut analysis, mut renamed) = (Analysis::new(&text), 0);
        let is_own = |analysis: &Analysis, (range, class): &(std::ops::Range<usize>, Class)| {
            let word = &analysis.text()[range.clone()];
            *class != Class::Action
                && word != "speed"
                && !word.starts_with("name")
                && !analysis.definitions(range.start).is_empty()
        };
        while let Some((range, _)) = analysis.tokens().into_iter().find(|token| is_own(&analysis, token)) {
            renamed += 1;
            match analysis.rename(range.start, &format!("name{renamed}")) {
                Ok(edits) => analysis = analysis.edited(&edits),
                Err(refusal) => return Some(format!("{}: {refusal}", path.display())),
            }
            if let Ok(edits) = analysis.rename(range.start, &format!("name{}", renamed - 1)) {
                analysis = analysis.edited(&edits);
            }
        }
        let is_same = renamed > 0 && behaviour(analysis.text(), &input) == behaviour(&text, &input);
        (!is_same).then(|| format!("{} became\n{}", path.display(), analysis.text()))
    }));
}
