//! The formatter: its style, and that it keeps the meaning of every program in the project.

use std::fs;
use std::path::{Path, PathBuf};

use gridrules::{ErrorKind, format};

use super::case::{self, Case};
use super::manual::fenced_blocks;

/// Also checks that formatting it again changes nothing.
#[track_caller]
fn formatted(source: &str) -> String {
    let once = format("a.rules", source).unwrap_or_else(|error| panic!("{}\n{source}", case::render(&error)));
    assert_eq!(format("a.rules", &once).unwrap(), once, "from\n{source}");
    once
}

fn rule_files(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(super::project_path("").join(folder)).into_iter().flatten().map(|it| it.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        Some(extension) if extension == "rules" => {
            vec![(path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))]
        }
        _ => rule_files(&path),
    };
    paths.flat_map(read).collect()
}

#[test]
fn spaces_follow_the_part_that_a_sign_plays() {
    for (typed, wanted) in [
        ("let a,b=-1,2- -x*(y+1)", "let a, b = -1, 2 - -x * (y + 1)"),
        ("print( a ),f( x ,y )[ 1 ].row,[ ],{ },not(a)", "print (a), f(x, y)[1].row, [], {}, not (a)"),
        (
            "for(a,b)in[( 1,2 )]where a not  in 1 .. N-1{x+=1}",
            "for (a, b) in [(1, 2)] where a not in 1..N - 1 { x += 1 }",
        ),
        ("let t={ 'a' :1,'#':' ' }", "let t = {'a': 1, '#': ' '}"),
        ("fn f ( var a,b ){ }", "fn f(var a, b) {}"),
        ("mover m (a=1){;edge :bounce;;when x:turn  -dir;}", "mover m(a = 1) { edge: bounce; when x: turn -dir }"),
        ("turn-x", "turn - x"),
        ("spawn m (dir:up)at cell(0,0)", "spawn m(dir: up) at cell(0, 0)"),
        ("input{M of m( row dir: way )}", "input { M of m(row dir:way) }"),
        ("input{N at_first: cell;xs:N of int;w:word}", "input { N at_first:cell; xs: N of int; w: word }"),
        ("limits{g in'.':8,'a' .. 'z';g[border]=='#'}", "limits { g in '.': 8, 'a'..'z'; g[border] == '#' }"),
        ("print\t\"a  {b+1} # ;\"\t#  가 😀\t", "print \"a  {b+1} # ;\"  #  가 😀"),
        ("let 가나=e\u{301}+1", "let 가나 = e\u{301} + 1"),
    ] {
        assert_eq!(formatted(typed), format!("{wanted}\n"));
    }
}

#[test]
fn lines_are_indented_by_what_they_are_in() {
    for (typed, wanted) in [
        ("", ""),
        (" \n;\n", ""),
        ("\n\n  # a\n\n\n# b", "# a\n\n# b\n"),
        ("if a { b\nc }\n\nelse if d { e }", "if a {\n  b\n  c\n} else if d { e }\n"),
        ("if a { b }\n  else { c }", "if a { b }\nelse { c }\n"),
        ("if a {\nb\n} # no\n  else {\nc\n}", "if a {\n  b\n}  # no\nelse {\n  c\n}\n"),
        ("loop {#1\n\n#2\n\n\na;\n\n#3\n\n}#4\n\n#5\n\n", "loop {  #1\n  #2\n\n  a\n\n  #3\n}  #4\n\n#5\n"),
        ("let a = 1 +\n# two\n2 +\n3\nb", "let a = 1 +\n  # two\n  2 +\n  3\nb\n"),
        ("let t = {\n1:\n2\n3: [\n4, # c\n]\n}", "let t = {\n  1:\n    2\n  3: [\n    4,  # c\n  ]\n}\n"),
        (
            "while f(a,\nb) {\nprint int(imagine {\nc\n})\n}",
            "while f(a,\n  b) {\n  print int(imagine {\n    c\n  })\n}\n",
        ),
        (
            "loop {\ngrid g = \"\"\" \n\t# 가  \n\n\t ;\n\t\"\"\"\n}",
            "loop {\n  grid g = \"\"\"\n    # 가\n\n     ;\n    \"\"\"\n}\n",
        ),
        ("a\r\n\r\n\r\ngrid g = \"\"\"\n.\r\n\"\"\"", "a\r\n\r\ngrid g = \"\"\"\r\n  .\r\n  \"\"\"\r\n"),
    ] {
        assert_eq!(formatted(typed), wanted);
    }
}

#[test]
fn a_syntax_error_is_refused_with_its_line() {
    for source in ["a\nprint (1", "a\nlet = 2", "a\nprint 99999999999999999999"] {
        let error = format("a.rules", source).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Rules, Some(2)));
    }
}

#[test]
fn a_result_that_would_not_parse_is_refused() {
    let deep = format!("{}{}{}", "loop {\n".repeat(90), "a\n".repeat(25_000), "}\n".repeat(90));
    assert!(format("a.rules", deep).unwrap_err().to_string().contains("cannot be formatted"));
}

#[test]
fn the_bundled_files_are_formatted_and_come_back_from_a_mess() {
    let files = [rule_files("rules".as_ref()), rule_files("src".as_ref())].concat();
    assert!(files.len() > 60);
    for (path, source) in files {
        assert!(formatted(&source) == source, "run `gridrules fmt {}`", path.display());
        let mess = |line: &str| match line.trim() {
            "" => "\n \n\t\n".to_owned(),
            line if line.contains(['#', '"', '\'']) => format!("\t{line} \n"),
            line => line.replace(", ", ",").replace(" = ", "=").replace('(', "( ").replace(' ', " \t ") + "\n",
        };
        // The indentation of a picture's rows is part of the picture.
        if !source.lines().any(|line| line.trim().starts_with("\"\"\"")) {
            assert_eq!(formatted(&source.lines().map(mess).collect::<String>()), source);
        }
    }
}

#[test]
fn examples_and_newcomers_files_lose_nothing_but_blanks() {
    let pages = [super::files(".", "md"), super::files("docs", "md")].concat();
    let blocks = pages.iter().flat_map(|(_, page)| fenced_blocks(page));
    let examples = blocks.filter(|(language, ..)| *language == "rules").map(|(.., text)| text);
    let ink = |text: &str| text.replace(|letter: char| letter.is_whitespace() || letter == ';', "");
    for source in examples.chain(rule_files("benches".as_ref()).into_iter().map(|(_, source)| source)) {
        let compiles = |source: &str| gridrules::Rules::compile("a.rules", source).is_ok();
        if compiles(&source) {
            let formatted = formatted(&source);
            assert!(compiles(&formatted) && ink(&formatted) == ink(&source), "{source}\n---\n{formatted}");
        }
    }
}

#[test]
fn the_cases_that_formatting_changes_still_give_their_output() {
    let files = super::files("tests/language", "cases");
    let cases = files.iter().flat_map(|(path, text)| case::parse(&path.to_string_lossy(), text));
    let changed = cases.filter(|case| case.error.is_none()).filter_map(|case| {
        let program = formatted(&case.program);
        (program.trim() != case.program.trim()).then_some(Case { program, ..case })
    });
    case::run_all(changed.collect());
}
