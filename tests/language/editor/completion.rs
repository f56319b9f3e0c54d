use gridrules::editor::Class;

use super::with_cursor;
use crate::expect_none;

const POND: &str = "board 3 by 3\nlet heading = {1: up}\nmover shark(size) { edge: bounce }\nmover crab(shell = 1)\n";

/// `wanted` lists words that must be offered, with `!` before those that must not. After `=`, it is the whole list.
fn check(text: &str, wanted: &str) -> Option<String> {
    let (analysis, at) = with_cursor(&format!("{POND}{text}"));
    let labels: Vec<_> = analysis.completions(at).items.into_iter().map(|item| item.label).collect();
    let has = |word: &str| labels.iter().any(|label| label == word);
    let is_right = match wanted.strip_prefix('=') {
        Some(all) => labels.join(" ") == all,
        None => wanted.split(' ').all(|word| word.strip_prefix('!').map_or_else(|| has(word), |word| !has(word))),
    };
    (!is_right).then(|| format!("{text}\nwanted {wanted}\nbut got {}", labels.join(" ")))
}

#[test]
fn after_a_dot_come_the_fields() {
    let shark = "=speed size pos row col dir id cells";
    let cases = [
        ("for s in shark { print s.$ }", shark),
        ("for s in shark {\n  print s.si$\n}", shark),
        ("for s in shark {\n  if s.$\n}", shark),
        ("for s in shark {\n  if max(1, s.$", shark),
        ("for s in shark {\n  print \"size {s.$\n}", shark),
        ("print sum(s in shark where s.$", shark),
        ("print first(shark).pos.$", "=row col"),
        ("fn f(m) {\n  m.$\n}\nprint f(first(shark))", shark),
        ("fn nothing_calls(m) {\n  let x = m.$\n}", "size shell pos !heading"),
        ("mover eel { meets shark: { if other.$ } }", shark),
        ("input { xs: 2 of (low high) }\nprint xs[0].$", "=low high"),
        ("input { xs: 2 of (low high) }\nlimits {\n  xs.$\n}", "=low high"),
        ("let d = distance { from: cell(0, 0); carry: fuel = 1; goal: true }\nprint d.$", "=goal cost fuel"),
        ("let broken = )\nprint (1, 2).$\nfn (", "=0 1"),
        ("print 3.$", "="),
    ];
    expect_none(cases.into_iter().filter_map(|(text, wanted)| check(text, wanted)));
}

#[test]
fn clauses_and_actions_are_those_of_their_place() {
    let cases = [
        ("mover eel {\n  $\n}", "steer edge when meets collide !from !print !shark"),
        ("mover eel {\n  edge: stop\n  when true: stop\n  st$", "steer when !edge"),
        ("mover eel { $ }", "steer !goal"),
        ("print reach {\n  $\n}", "from moves when !goal !steer"),
        ("let d = distance { from: cell(0, 0); $ }", "goal cost carry !from"),
        ("game g {\n  $\n}", "action win lose score look !edge"),
        ("mover eel {\n  edge: $\n}", "bounce wrap !push !take"),
        ("mover eel {\n  meets shark: $\n}", "push swap other !wrap"),
        ("mover eel {\n  meets $\n}", "=shark crab eel"),
        ("mover eel {\n  collide: $\n}", "=keep remove all stay"),
        ("print reach {\n  from: cell(0, 0)\n  when true: $\n}", "stop take need !bounce"),
        ("spawn $", "=shark crab"),
        ("spawn shark($", "=speed size dir"),
        ("spawn crab(speed: 1, $) at cell(0, 0)", "=speed shell dir"),
        ("input {\n  n: $\n}", "heading int word many !print !shark"),
        ("input { N M; N of shark(row col size) }\nlimits {\n  $\n}", "N M shark require distinct !crab !print"),
        ("for s in shark $", "where by !print !shark"),
    ];
    expect_none(cases.into_iter().filter_map(|(text, wanted)| check(text, wanted)));
}

#[test]
fn names_are_those_in_scope() {
    let cases = [
        ("$", "print fn mover limits shark heading gcd count !next !where"),
        ("var early = 1\nprint $\nvar late = early", "early sides abs distance !late !print !fn"),
        ("if true { let inner = 1 }\nfor i in 1..3 {\n  let own = i\n  $\n}", "i own break !inner !mover"),
        ("fn unused(a, var b) {\n  let c = a + $\n}", "a b unused shark !c"),
        ("fn unused(a) {\n  let c = 1 +* 2\n  for x in a {\n    print $", "a c x"),
        ("fn f(a) {\n  let c = 1\n  if a && c ? $\n}", "a c"),
        ("mover eel(length) {\n  when $\n}", "next self length pos !other !here !size"),
        ("print distance { from: cell(0, 0); when $ }", "here next steps !self"),
        ("print list(cell_ in board where ce$)", "cell_ cell cells"),
        ("print \"at {$}\"", "shark"),
        ("let 상어 = 1\r\nprint\u{a0}\"🦈\", 상$\r\n", "상어"),
        ("print \"sh$\"", "="),
        ("print 1 # sh$", "="),
        ("let sh$", "="),
        ("fn f(a, $) { a }", "="),
    ];
    expect_none(cases.into_iter().filter_map(|(text, wanted)| check(text, wanted)));
}

#[test]
fn the_nearest_name_comes_first_with_its_type_and_replaces_what_is_typed() {
    let (analysis, at) = with_cursor("let far = 1\nfor near in \"ab\" { print ne$ }");
    let completions = analysis.completions(at);
    assert_eq!(completions.range, at - 2..at);
    let first: Vec<_> = completions.items[..2].iter().map(|item| (item.class, item.detail.as_str())).collect();
    assert_eq!(first, [(Class::Variable, "near: a character"), (Class::Variable, "far: a number")]);
}

#[test]
fn every_word_of_the_language_is_described() {
    let places = [
        "board 2 by 2 by 2\nmover m { meets m: $ }",
        "board 2 by 2\nmover m { edge: $ }",
        "board 2 by 2\nmover m { $ }",
        "board 2 by 2\nprint distance { $ }",
        "board 2 by 2\nprint distance { from: $ }",
        "board 2 by 2\nprint distance { from: cell(0, 0); when true: $ }",
        "game g { $ }",
    ];
    expect_none(places.into_iter().flat_map(|place| {
        let (analysis, at) = with_cursor(place);
        let items = analysis.completions(at).items;
        assert!(!items.is_empty(), "{place}");
        let bare = items.into_iter().filter(|item| item.about.is_empty() && item.class != Class::Kind);
        bare.map(|item| format!("src/editor/glossary.txt lacks the {:?} `{}`", item.class, item.label))
    }));
}
