use gridrules::editor::{Analysis, Class};

use super::{bundled, marked, with_cursor};
use crate::expect_none;

#[test]
fn a_hover_has_the_type_and_the_comment() {
    let cases = [
        ("var xs = []\nappend($xs, cell(1, 2))", "xs: a list of cells", ""),
        ("var x$s = [] # the way so far\nappend(xs, 'a')", "xs: a list of characters", "the way so far"),
        ("# One.\n\n# Two\n# lines.\nlet n = 1\nprint n$", "n: a number", "Two lines."),
        ("fn same($x) { x }\nprint same(1), same('a')", "x: a number, or a character", ""),
        ("# Doubles.\nfn twice(n) { n * 2 }\nprint $twice(1)", "fn twice(n)", "Doubles.\n\nIt gives a number."),
        ("# Doubles.\nfn twice($n) { n * 2 }\nprint twice(1)", "n: a number", ""),
        ("cached fn $f(a) { a > 1 }\nprint f(1)", "cached fn f(a)", "It gives a truth value."),
        ("fn unused(a) {\n  let word = \"x\"\n  let b = a +\n  print $word\n}", "word: text", ""),
        ("board 2 by 2\nmover m(tag = 'a')\nprint first(m).$tag", "tag: a character", ""),
        ("board 2 by 2\nmover m(tag = max(1, 2)) { }\nmove $m", "mover m(tag = max(1, 2))", ""),
        (
            "board 2 by 2\nmover m { when $next == pos: stop }",
            "next: a cell",
            "The cell, or other value, that the step leads to.",
        ),
        ("input { xs: 2 of ($low high:char) }\nprint xs", "low: a number", ""),
        ("let n = 1\nprint nowhere(2, $n", "n: a number", ""),
        ("loop { $break }", "break", "Leaves the loop."),
    ];
    expect_none(cases.into_iter().filter_map(|(text, code, about)| {
        let (analysis, at) = with_cursor(text);
        let found = analysis.hover(at).map(|hover| (hover.code, hover.about));
        (found != Some((code.into(), about.into()))).then(|| format!("{text}\ngave {found:?}"))
    }));
}

#[test]
fn a_function_of_the_prelude_has_its_documentation() {
    let (analysis, at) = with_cursor("print $abs(-1)");
    let hover = analysis.hover(at).unwrap();
    assert_eq!(hover.code, "fn abs(n)");
    assert_eq!(hover.about, "The size of a number, without its sign.\n\nIt gives a number.");
    assert_eq!(hover.example.unwrap(), "print abs(-7), abs(2)\n# 7 2");
}

#[test]
fn a_name_leads_to_its_declaration() {
    let cases = [
        "let x = 1\nif true { let «x» = 2\nprint $x }",
        "let «x» = 1\nif true { let x = $x + 1\nprint x }",
        "fn f(a) { a }\nfn «f»(a, b) { b }\nprint $f(1, 2)",
        "fn unused(«a») { for x in $a { print x } }",
        "board 2 by 2\nmover a(«size») { when $size > 1: stop }\nmover b(size)",
        "board 2 by 2\nmover a(size)\nmover b(«size»)\nspawn b($size: 1) at cell(0, 0)",
        "board 2 by 2\nmover a(«n» = 1)\nmover b(«n» = 1)\nfn f(m) { m.$n }\nprint f(first(a)), f(first(b))",
        "input { «N» }\nlimits { $N in 1..2 }",
        "game «g» { action go { }; win: true }\nprint fewest($g)",
        "\u{feff}let\u{a0}«상어» = \"🦈\"\r\nprint 상$어 +\r\n",
        "print $abs(1)",
    ];
    expect_none(cases.into_iter().filter_map(|case| {
        let (analysis, at) = with_cursor(&case.replace(['«', '»'], ""));
        let found = marked(&analysis, analysis.definitions(at));
        (found != case.replace('$', "")).then(|| format!("{case}\ngave\n{found}"))
    }));
}

#[test]
fn tokens_are_classed_by_what_they_mean() {
    use Class::*;
    let text = "mover m(edge) { edge: bounce } # c\nboard 2 by 2\nprint \"a{abs(first(m).edge)}\", up, 'x' +";
    let tokens: Vec<_> = Analysis::new(text).tokens().into_iter().map(|(range, class)| (&text[range], class)).collect();
    let mover =
        [("mover", Keyword), ("m", Kind), ("edge", Field), ("edge", Clause), ("bounce", Action), ("# c", Comment)];
    let board = [("board", Keyword), ("2", Number), ("by", Keyword), ("2", Number)];
    let value = [("\"a{", Text), ("abs", Function), ("first", Function), ("m", Kind), ("edge", Field), ("}\"", Text)];
    assert_eq!(tokens, [&mover[..], &board, &[("print", Keyword)], &value, &[("up", BuiltIn), ("'x'", Text)]].concat());
}

#[test]
fn every_word_of_the_bundled_files_has_a_hover() {
    expect_none(bundled().into_iter().flat_map(|(path, text)| {
        let analysis = Analysis::new(&text);
        let is_word = |class| !matches!(class, Class::Comment | Class::Number | Class::Text);
        let words =
            analysis.tokens().into_iter().filter(|(range, class)| is_word(*class) && &text[range.clone()] != "_");
        let bare = words.filter(|(range, _)| analysis.hover(range.start).is_none_or(|hover| hover.code.is_empty()));
        bare.map(|(range, _)| format!("{}: `{}` at {}", path.display(), &text[range.clone()], range.start))
            .collect::<Vec<_>>()
    }));
}
