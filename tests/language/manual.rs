//! Runs the examples in the manual and in the prelude's comments, and keeps `docs/prelude.md` current.
//!
//! A `rules` block followed by an `output` or `error` block is run, on the `input` block between them if there is one.
//! Any other `rules` block must compile.

use super::case::{Case, render, run_all};
use std::fs;

/// The language, first line and text of each fenced block.
pub fn fenced_blocks(page: &str) -> Vec<(&str, usize, String)> {
    let mut blocks = Vec::new();
    let mut lines = page.lines().zip(1..);
    while let Some((line, number)) = lines.next() {
        if let Some(language) = line.strip_prefix("```") {
            let inside = lines.by_ref().take_while(|(line, _)| *line != "```");
            blocks.push((language, number, inside.map(|(line, _)| format!("{line}\n")).collect()));
        }
    }
    blocks
}

#[test]
fn the_manuals_examples_do_what_it_says() {
    let mut cases: Vec<Case> = Vec::new();
    for (path, page) in [super::files(".", "md"), super::files("docs", "md")].concat() {
        let mut follows_rules = false;
        for (language, line, text) in fenced_blocks(&page) {
            let name = format!("{}:{line}", path.display());
            match (language, cases.last_mut().filter(|_| follows_rules)) {
                ("rules", _) => cases.push(Case { name, program: text, ..Case::default() }),
                ("input", Some(case)) => case.input = text,
                ("output", Some(case)) => case.output = Some(text),
                ("error", Some(case)) => case.error = Some(text),
                ("input" | "output" | "error", None) => panic!("{name} follows no `rules` block"),
                _ => {}
            }
            follows_rules = matches!(language, "rules" | "input");
        }
    }
    let (complete, others): (Vec<Case>, Vec<Case>) =
        cases.into_iter().partition(|case| case.output.is_some() || case.error.is_some());
    super::expect_none(
        others
            .iter()
            .filter_map(|case| gridrules::Rules::compile(&case.name, &case.program).err().as_ref().map(render)),
    );
    run_all(complete);
}

#[test]
fn the_recipes_are_all_in_their_list() {
    let page = include_str!("../../docs/recipes.md");
    let headings: Vec<_> = page.lines().filter_map(|line| line.strip_prefix("### ")).collect();
    let listed: Vec<_> =
        page.lines().filter_map(|line| Some(line.strip_prefix("  - [")?.split_once("](#")?.0)).collect();
    assert!(!headings.is_empty());
    assert_eq!(listed, headings);
}

/// The page's examples are run with the rest of the manual's.
#[test]
fn the_prelude_reference_is_current() {
    let prelude = fs::read_to_string(super::project_path("src/prelude.rules")).unwrap().replace("\r\n", "\n");
    let mut page = String::from(
        "# The prelude\n\n\
         Functions that every rule file can call. A `var` parameter is changed by the call. A function of your own with \
         the same\nname takes their place. The [language reference](language.md#built-in-calls) lists the built-in \
         calls.\n\nThis page is generated from the comments in [`src/prelude.rules`](../src/prelude.rules).\n",
    );
    for paragraph in prelude.split("\n\n").skip(1) {
        if paragraph.starts_with("## ") {
            page += &format!("\n{paragraph}\n");
            continue;
        }
        let (comments, code) = paragraph.split_once("\nfn ").expect("a paragraph holds one function");
        let signature = code.split_inclusive(')').next().unwrap();
        let mut lines = comments.lines().map(|line| &line["# ".len()..]);
        let description = lines.next().unwrap();
        let (example, output): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with(">>> "));
        assert!(!example.is_empty() && !output.is_empty(), "`{signature}` has no example");
        let (example, output) = (example.join("\n").replace(">>> ", ""), output.join("\n"));
        page +=
            &format!("\n### `{signature}`\n\n{description}\n\n```rules\n{example}\n```\n```output\n{output}\n```\n");
    }
    super::expect_none(super::check_generated(&super::project_path("docs/prelude.md"), &page).err());
}
