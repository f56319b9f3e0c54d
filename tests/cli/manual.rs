//! Runs the `console` blocks of the README and of the pages on commands.
//!
//! In a block, `$ ` starts a command, and the lines up to the next are what it prints. A line of `...` stands for any
//! lines, and times may differ. A page's blocks run in order, in one folder that holds `rules/` and `examples/`.

use std::fs;
use std::path::Path;

use crate::sandbox::{PROJECT, Sandbox};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(PROJECT).join(name)).unwrap()
}

#[cfg(unix)]
#[test]
fn the_commands_print_what_the_pages_say() {
    let pages = ["cli", "tracing", "puzzles", "playing", "levels", "solving", "stress", "diff"]
        .map(|name| format!("docs/{name}.md"));
    for name in pages.iter().map(String::as_str).chain(["README.md"]) {
        let sandbox = Sandbox::new();
        sandbox.shell(&format!("cp -R '{PROJECT}/rules' '{PROJECT}/examples' .")).exits(0);
        let text = page(name);
        assert!(text.contains("```console\n$ "), "{name}");
        for block in text.split("\n```").skip(1).step_by(2) {
            // A rule file whose first line is a comment with its name is there for the commands that follow.
            if let Some(source) = block.strip_prefix("rules\n# ")
                && let Some(file) = source.lines().next().filter(|line| line.ends_with(".rules"))
            {
                sandbox.write(file, format!("# {source}\n"));
            }
            for example in block.strip_prefix("console").unwrap_or("").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let ran = sandbox.shell(&format!("exec 2>&1; {command}"));
                assert!(fits(&lines(shown), &lines(&ran.stdout)), "{name}: `{command}` printed\n{}", ran.stdout);
            }
        }
    }
}

#[cfg(unix)]
fn lines(text: &str) -> Vec<&str> {
    let is_part_of_time = |character: char| character.is_ascii_digit() || " .".contains(character);
    let lines = text.trim_end().lines().map(str::trim_end);
    lines.map(|line| line.strip_suffix(" ms").map_or(line, |rest| rest.trim_end_matches(is_part_of_time))).collect()
}

#[cfg(unix)]
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [first, rest @ ..] if first.trim() == "..." => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        [first, rest @ ..] => printed.first() == Some(first) && fits(rest, &printed[1..]),
    }
}

#[test]
fn the_readme_shows_the_real_shark_fishing() {
    let source = page("rules/shark-fishing.rules");
    let code: Vec<_> = source.lines().skip_while(|line| line.is_empty() || line.starts_with('#')).collect();
    let without_limits = code.split(|line| line.is_empty()).filter(|part| !part.concat().starts_with("limits"));
    for part in without_limits {
        assert!(page("README.md").contains(&part.join("\n")), "the README lacks {part:#?}");
    }
}

#[test]
fn the_manual_names_every_command_and_flag() {
    let (sandbox, manual) = (Sandbox::new(), page("docs/cli.md"));
    let help = sandbox.run("--help").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> =
        listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(commands.contains(&"run"));
    for command in commands {
        assert!(manual.contains(&format!("`gridrules {command}")), "{command}");
        let help = sandbox.run(&format!("{command} --help")).stdout;
        let words = help.split(|character: char| !character.is_alphanumeric() && character != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(&format!("`{flag}")), "{command} {flag}");
        }
    }
}

#[test]
fn the_table_of_problems_links_every_bundled_file() {
    let table = page("docs/problems.md");
    for line in Sandbox::new().run("list").exits(0).stdout.lines() {
        let name = line.split(' ').next().unwrap();
        assert!(table.contains(&format!("/{name}.rules)")), "{name}");
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = fs::read_dir(Path::new(PROJECT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for path in pages.chain([Path::new(PROJECT).join("README.md")]).filter(|path| path.extension().unwrap() == "md") {
        let text = fs::read_to_string(&path).unwrap();
        let prose: String = text.split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{} links to {target}", path.display());
        }
    }
}
