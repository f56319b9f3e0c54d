//! Warnings, and errors whose help is followed: the `*.txt` files in `advice/`.
//!
//! Each case starts with `=== name` and a program, which may be followed by `--- input`. `--- warns` or `--- fails` has
//! a fragment of the message on each line. `--- follow` takes its advice, with `OLD => NEW` on each line. The program
//! must then run without a word, and print the `--- output`.

use std::path::Path;
use std::sync::mpsc;

use gridrules::{Backend, Error, ErrorKind, Options, Rules, Size};

/// The output, then each warning and the error if there is one.
fn run(program: &str, input: &str) -> (String, Vec<Error>) {
    let (sender, said) = mpsc::channel();
    let (mut options, mut output) = (Options::default(), Vec::new());
    options.backend = Backend::Portable;
    let result = Rules::compile("advice.rules", program).and_then(|rules| {
        let rules = rules.on_warning(move |warning| sender.send(warning).unwrap());
        rules.run(input.as_bytes(), &mut output, &options)?;
        match program.contains("limits {") {
            true => rules.validate(rules.generate(1, Size::Small)?.as_bytes()),
            false => Ok(()),
        }
    });
    (String::from_utf8(output).unwrap(), said.try_iter().chain(result.err()).collect())
}

fn check(case: &str) -> Result<(), String> {
    let mut sections = case.split_once('\n').unwrap().1.split("\n--- ");
    let mut program = sections.next().unwrap().to_owned();
    let sections: Vec<_> = sections.map(|section| section.split_once('\n').unwrap_or((section, ""))).collect();
    let section = |title| sections.iter().find(|(own, _)| *own == title).map(|(_, body)| body.trim_end());
    let input = section("input").unwrap_or_default();
    let shown = |said: &[Error]| said.iter().map(super::case::render).collect::<String>();
    if let Some(fragments) = section("warns").or(section("fails")) {
        let (_, said) = run(&program, input);
        let fits = |first: &Error| {
            let wording =
                format!("{first}\n{}", miette::Diagnostic::help(first).map_or(String::new(), |it| it.to_string()));
            (first.kind() == ErrorKind::Warning) == section("warns").is_some()
                && fragments.lines().all(|fragment| wording.contains(fragment))
        };
        if !said.first().is_some_and(fits) {
            return Err(format!("wanted\n{fragments}\nbut got\n{}", shown(&said)));
        }
        for (old, new) in section("follow").unwrap().lines().map(|line| line.split_once(" =>").unwrap()) {
            assert!(program.contains(old), "no `{old}` in {program}");
            program = program.replace(old, new.trim_start());
        }
    }
    let (output, said) = run(&program, input);
    if said.is_empty() && output.trim_end() == section("output").unwrap() {
        return Ok(());
    }
    Err(format!("{program}\nprinted\n{output}{}", shown(&said)))
}

#[test]
fn following_the_advice_gives_the_right_answer() {
    let files = super::files("tests/language/advice", "txt");
    let cases: Vec<_> = files.iter().flat_map(|(_, text)| text.split("=== ").skip(1)).collect();
    assert!(!cases.is_empty());
    let failure = |case: &&str| check(case).err().map(|why| format!("{}: {why}", case.lines().next().unwrap()));
    super::expect_none(cases.iter().filter_map(failure));
}

/// Running is cut short, since an input has had its warning by then.
fn warnings(name: &str, program: &str, inputs: &[String]) -> Vec<String> {
    let (sender, said) = mpsc::channel();
    let Ok(rules) = Rules::compile(name, program) else { return Vec::new() };
    let rules = rules.on_warning(move |warning| sender.send(super::case::render(&warning)).unwrap());
    let mut options = Options::default();
    (options.backend, options.time) = (Backend::Portable, Some(std::time::Duration::from_millis(1)));
    inputs.iter().for_each(|input| _ = rules.run(input.as_bytes(), std::io::sink(), &options));
    said.try_iter().collect()
}

/// Each is also tried without its `limits`, which would vouch for the characters of its inputs.
#[test]
fn real_solutions_get_no_warning() {
    let inputs = |folder: &Path| super::files(folder.to_str().unwrap(), "in").into_iter().map(|(_, text)| text);
    let bundled = [super::files("rules", "rules"), super::files("rules/puzzles", "rules")].concat();
    let mut solutions: Vec<(_, _, Vec<_>)> = Vec::new();
    for (path, program) in bundled {
        let samples = inputs(&Path::new("examples").join(path.file_stem().unwrap())).collect();
        solutions.push((path, program, samples));
    }
    for folder in super::project_path("../shared/problems").read_dir().into_iter().flatten().flatten() {
        for (path, program) in super::files(folder.path().to_str().unwrap(), "rules") {
            solutions.push((path, program, inputs(&folder.path().join("samples")).collect()));
        }
    }
    super::expect_none(solutions.iter().flat_map(|(path, program, samples)| {
        Rules::compile("solution.rules", program).unwrap();
        let without_limits = program.split("\nlimits {").next().unwrap();
        [program, without_limits].map(|program| warnings(&path.to_string_lossy(), program, samples)).concat()
    }));
}

#[test]
fn the_manuals_examples_get_no_warning() {
    for (path, page) in [super::files(".", "md"), super::files("docs", "md")].concat() {
        let blocks = super::manual::fenced_blocks(&page);
        for (index, (_, line, program)) in blocks.iter().enumerate().filter(|(_, block)| block.0 == "rules") {
            let input = blocks.get(index + 1).filter(|block| block.0 == "input").map(|block| block.2.clone());
            super::expect_none(warnings(&format!("{}:{line}", path.display()), program, input.as_slice()));
        }
    }
}

#[test]
fn one_strange_cell_in_a_large_grid_is_found_and_one_wall_is_not_missed() {
    let program =
        "board\ninput { grid g: char }\nprint count(cells(g, '#')), count(cells(g, '!')), count(cells(g, '.'))";
    let grid = |rare: &str| format!("{}{rare:.<500}\n", format!("{}\n", ".".repeat(500)).repeat(499));
    assert_eq!(run(program, &grid("!.O")).1.len(), 1);
    for wall in ["!O#", "!O.#"] {
        assert_eq!(run(program, &grid(wall)).1.len(), 0);
    }
}
