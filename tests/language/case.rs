//! A small program with its expected result, run on both back ends, with its calls shared, and as a trace.
//!
//! In a `.cases` file each starts with `=== name`. The program follows, then any of `--- set` (a `NAME=VALUE` on each
//! line), `--- input`, `--- output`, and `--- error` with a fragment of the message on each line.

use gridrules::internals::Shortcut;
use gridrules::{Backend, Error, Options, Rules, Want};
use miette::{GraphicalReportHandler, GraphicalTheme};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

#[derive(Default)]
pub struct Case {
    pub name: String,
    pub program: String,
    pub constants: String,
    pub input: String,
    pub output: Option<String>,
    pub error: Option<String>,
}

pub fn parse(file: &str, text: &str) -> Vec<Case> {
    let text = format!("\n{text}");
    let parse_one = |whole: &str| {
        let (name, rest) = whole.split_once('\n').unwrap();
        let mut sections = rest.split("\n--- ");
        let mut case =
            Case { name: format!("{file}: {name}"), program: sections.next().unwrap().into(), ..Case::default() };
        for section in sections {
            let (title, body) = section.split_once('\n').unwrap_or((section, ""));
            let body = body.trim_end().to_string();
            match title {
                "set" => case.constants = body,
                "input" => case.input = body,
                "output" => case.output = Some(body),
                "error" if !body.is_empty() => case.error = Some(body),
                _ => panic!("{}: bad section `{title}`", case.name),
            }
        }
        assert!(case.output.is_some() || case.error.is_some(), "{} expects nothing", case.name);
        case
    };
    text.split("\n=== ").skip(1).map(parse_one).collect()
}

pub fn run_all(cases: Vec<Case>) {
    assert!(!cases.is_empty());
    let failures = cases.iter().filter_map(|case| {
        let ways = [
            (Backend::Portable, false, None, "portable"),
            (Backend::Native, false, None, "native"),
            (Backend::Native, false, Some(Shortcut::WrittenOutCall), "with shared calls"),
            (Backend::Native, true, None, "traced"),
        ];
        ways.into_iter().find_map(|(backend, is_traced, without, name)| {
            let verdict = catch_unwind(AssertUnwindSafe(|| case.check(backend, is_traced, without)))
                .unwrap_or(Err("it panicked".into()));
            verdict.err().map(|failure| format!("{} ({name}): {failure}", case.name))
        })
    });
    super::expect_none(failures);
}

pub fn render(error: &Error) -> String {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    let mut rendered = String::new();
    handler.with_wrap_lines(false).without_primary_span_start().render_report(&mut rendered, error).unwrap();
    rendered
}

/// The message and the help of an error, without the source, which may hold the same words.
fn wording(error: &Error) -> String {
    format!("{error}\n{}", miette::Diagnostic::help(error).map(|help| help.to_string()).unwrap_or_default())
}

impl Case {
    fn check(&self, backend: Backend, is_traced: bool, without: Option<Shortcut>) -> Result<(), String> {
        let pairs = self.constants.lines().filter_map(|line| line.split_once('='));
        let constants: Vec<(String, String)> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        let mut options = Options::default();
        options.backend = backend;
        options.trial.without.extend(without);
        // Only so that a case that would never end is reported by name.
        options.time = Some(Duration::from_secs(30));
        let mut output = Vec::new();
        let rules = Rules::compile_with("case.rules", &self.program, &constants);
        let result = rules.and_then(|rules| match is_traced {
            true => rules.trace(
                self.input.as_bytes(),
                &options,
                |_, _| Want::Show,
                |frame| output.extend(frame.output.bytes()),
            ),
            false => rules.run(self.input.as_bytes(), &mut output, &options),
        });
        let output = String::from_utf8(output).unwrap();
        match (&result, &self.error) {
            (Ok(()), None) => {}
            (Err(error), Some(fragments)) if fragments.lines().all(|fragment| wording(error).contains(fragment)) => {}
            (Err(error), wanted) => return Err(format!("wanted the error {wanted:?}, but got\n{}", render(error))),
            (Ok(()), Some(fragments)) => {
                return Err(format!("wanted the error `{fragments}`, but it printed\n{output}"));
            }
        }
        match &self.output {
            Some(wanted) if wanted.trim_end() != output.trim_end() => {
                Err(format!("wanted\n{wanted}\nbut it printed\n{output}"))
            }
            _ => Ok(()),
        }
    }
}
