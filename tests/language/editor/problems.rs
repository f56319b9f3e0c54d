use gridrules::Rules;
use gridrules::editor::Analysis;

use super::{bundled, marked, sampled};
use crate::expect_none;

#[test]
fn each_mistake_is_marked_and_nothing_that_follows_from_it() {
    let cases = [
        "",
        "# nothing yet\n",
        "print «a»\nprint «b»\nprint «a»",
        "let a = 1 «2»\nfn f(x) «{» x + ) }\nprint «missing»",
        "let a = «*» 2\nprint a\nlet b = 1 «1»\nprint b + «nope»",
        "fn f(x) «{»\n  if x > 1 {\n    return 2\n  }\n  3\n\nprint f(2)\nprint «g»(1)\nprint 1 «&&» 2",
        "print max«(»1, 2\nprint 3 «4»\n",
        "«def» f(x):\n  return x\nprint f(1), «y»",
        "board 3 «x» 3\nmover m { edge: stop }\nspawn m at cell(0, 0)",
        "input { N grid g«=» }\nprint N, g",
        "var xs = []\nfor i in 1..3 { append(xs, \"a\" «\"»b\") }\nprint xs[0] + \"c\"",
        "board 2 by 2\n«board» 3 by 3\nprint «what»",
        "fn unused(n) { n + «other_name» }\nprint 1",
        "«/*» it's (\n a comment */\nprint «z»",
        "print «2 ^ 3»",
        "\u{feff}let\u{a0}상어 = \"🦈\"\r\nprint\u{200b} 상어,\u{3000}«고래»\r\nprint «x»\r\r\nprint «y»\rprint «z»",
        "print 1«\0»\n",
    ];
    expect_none(cases.into_iter().filter_map(|case| {
        let analysis = Analysis::new(&case.replace(['«', '»'], ""));
        let found = marked(&analysis, analysis.problems().iter().map(|problem| problem.range.clone()));
        (found != case).then(|| format!("wanted\n{case}\nbut got\n{found}\n{:#?}", analysis.problems()))
    }));
}

#[test]
fn a_compile_reports_every_item_that_does_not_parse() {
    let error = Rules::compile("a.rules", "let a = 1 2\nprint a\nfn f( {\n  1\n}\nprint 3 +* 4\n").unwrap_err();
    let others: Vec<_> = miette::Diagnostic::related(&error).unwrap().map(|other| other.to_string()).collect();
    assert_eq!(error.line(), Some(1));
    assert_eq!(others, ["this `(` is never closed", "expected a value, but found `*`"]);
}

/// `«OLD→NEW»` is what the first fix of the first problem changes.
#[test]
fn fixes_leave_a_file_with_no_problem() {
    let walls = "board\ninput { grid g: char }\n";
    let cases = [
        "var total = 1\nprint «totl→total»",
        "print «len→count»([1]), 2",
        "let xs = [1]\nprint «xs.length→count(xs)»",
        "print «True→true»",
        "«let→var» n = 1\nn += 1\nprint n",
        "«→var »n = 1\nprint 2",
        "var n = 1\nn «==→=» 2\nprint n",
        "let n = 1\nif n «=→==» 2 { print 1 }",
        "let n =«=→» 1\nprint n",
        "let n = 1\nif «n→n != 0» { print 1 }",
        "let ch = 'a'\nprint ch == «\"a\"→'a'»",
        "let ch = 'a'\nprint «1→'1'» == ch",
        "print true«&&→ and »false",
        "print «!→not »true",
        "print 7 «//→/» 2",
        "«//→#» a remark\nprint 1",
        "var n = 1\nn«++→ += 1»\nprint n",
        "var n = 1\nn«--→ -= 1»\nprint n",
        "print «'ab'→\"ab\"»",
        "print «“ab”→\"ab\"»",
        "«let mut→var» n = 1\nprint n",
        "«int→var» n = 1\nprint n",
        "«def→fn» f(x) { x }\nprint f(1)",
        "let n = 1\nif n > 1 { print 1 } «elif→else if» n > 0 { print 2 }",
        "«pirnt→print» 1",
        "print abs« →»(1)",
        "print list(x in 1..3 «if→where» x > 1)",
        "print max(1, 2«→)»\nprint 3",
        "if max(1, 2) > abs(1«→)» {\n  print 3\n}",
        "print \"open«→\"»\nprint 2",
        "fn f(n) {\n  n + 1«→\n}»\n\nprint f(1)",
        "fn f(n) {\r\n  if n > 1 {\r\n    print 1«→\r\n  }»\r\n  print 2\r\n}\r\nf(1)",
        "print 1«)→»",
        "print «2 ^ 3→pow(2, 3)»",
        "print «10^9→pow(10, 9)» + 7",
        "print 5 * «10 ^ 4→pow(10, 4)» * 2 - 1",
        "input { N }\nprint 1 + «2^(N - 1)→pow(2, (N - 1))» * 3",
        "input { N }\nprint N == 0 or «1→N == 1»",
        "let c = 'x'\nprint c != 'a' and «'b'→c != 'b'»",
        "input { N M }\nprint «N == 1 and N == 2→(N == 1 or N == 2)» and M > 0",
        "input { N M }\nprint M > 0 and «N == 1 and N == 2→(N == 1 or N == 2)»",
        "input { N }\nprint N == 1 «and→or» N == 2",
        "input { N }\nfor i in «N..1→reversed(1..N)» { print i }",
        "var n = 1\nif true { «let →»n = 2 }\nprint n",
        "board 2 by 2\nmover m { «egde→edge»: stop }\nspawn m(dir: up) at cell(0, 0)\nmove m",
        "board 2 by 2\nmover m { edge: «left→turn left» }\nspawn m(dir: up) at cell(0, 0)\nmove m",
        "board 2 by 2\nmover m(size)\nprint (spawn m(size« =→:» 1) at cell(0, 0)).size",
        "input { xs: 2 of (size n) }\nlimits { xs.«sise→size» in 1..2 }\nprint xs",
        &format!("{walls}print count(reach {{ from: cell(0, 0); when g[«here→next»] == '#': stop }})"),
        "\u{feff}let\u{a0}상어들 = \"🦈\"\r\nprint \"🦈\",\u{a0}«상어→상어들»\r\n",
    ];
    expect_none(cases.into_iter().filter_map(|case| {
        let [before, old, new, after] = case.split(['«', '→', '»']).collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let analysis = Analysis::new(&[before, old, after].concat());
        let fix = analysis.problems().first().and_then(|problem| analysis.fixes(problem).into_iter().next());
        let fixed = fix.map(|fix| analysis.edited(&fix.edits));
        let is_right = |fixed: &Analysis| fixed.text() == [before, new, after].concat() && fixed.problems().is_empty();
        (!fixed.as_ref().is_some_and(is_right))
            .then(|| format!("{case}\ngave {:?}\n{:#?}", fixed.as_ref().map(Analysis::text), analysis.problems()))
    }));
}

#[test]
fn a_fix_that_would_bring_another_mistake_is_not_offered() {
    for text in ["let total = \"a\"\nprint totl * 2", "print len(1)", "n += 1"] {
        let analysis = Analysis::new(text);
        assert_eq!(analysis.fixes(&analysis.problems()[0]), [], "{text}");
    }
}

#[test]
fn bundled_files_have_no_problem() {
    expect_none(bundled().into_iter().flat_map(|(path, text)| {
        let analysis = Analysis::new(&text);
        analysis.problems().iter().map(|problem| format!("{}: {problem:?}", path.display())).collect::<Vec<_>>()
    }));
}

/// A line is cut short after each of its tokens, as it is while being typed.
#[test]
fn half_typed_files_get_answers_and_agree_with_the_compiler() {
    let cuts = bundled().into_iter().flat_map(|(_, text)| {
        let tokens = Analysis::new(&text).tokens().into_iter();
        let ends: Vec<_> = tokens.flat_map(|(range, _)| [range.start, range.end]).collect();
        ends.into_iter().map(move |end| (text[..end].to_owned() + text[end..].trim_start_matches(|it| it != '\n'), end))
    });
    expect_none(sampled(97, cuts).filter_map(|(text, at)| {
        let analysis = Analysis::new(&text);
        let first_error = analysis.problems().iter().find(|problem| !problem.is_warning);
        let mut ranges: Vec<_> = analysis.problems().iter().map(|problem| problem.range.clone()).collect();
        ranges.extend(
            first_error.into_iter().flat_map(|error| analysis.fixes(error)).map(|fix| fix.edits[0].range.clone()),
        );
        ranges.extend(analysis.hover(at).map(|hover| hover.range).into_iter().chain([analysis.completions(at).range]));
        let is_sound = ranges.into_iter().all(|range| text.get(range).is_some())
            && first_error.is_some() == Rules::compile("cut.rules", &text).is_err();
        (!is_sound).then(|| format!("{text}\n{:#?}", analysis.problems()))
    }));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let analysis = Analysis::new(&"print 1\n".repeat(600_000));
    assert_eq!(
        analysis.problems().iter().map(|it| &it.message).collect::<Vec<_>>(),
        ["the rule file is larger than 4 MiB"]
    );
    assert_eq!((analysis.tokens(), analysis.completions(8).items), (vec![], vec![]));
}
