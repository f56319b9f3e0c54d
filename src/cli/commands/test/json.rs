//! Test results as one line of JSON for programs. `docs/cli.md` describes the fields.

use serde::Serialize;

use super::FileResult;
use crate::cli::failure::Exit;
use crate::cli::judge::verdict::{Judged, Verdict};

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    passed: bool,
    files: Vec<FileReport<'a>>,
}

#[derive(Serialize)]
struct FileReport<'a> {
    file: &'a str,
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    samples: Vec<SampleReport<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    skipped: &'a [String],
}

#[derive(Default, Serialize)]
struct SampleReport<'a> {
    name: &'a str,
    verdict: &'a str,
    milliseconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn report(results: &[FileResult]) -> String {
    let files: Vec<_> = results.iter().map(file).collect();
    let report = Report { version: 1, passed: files.iter().all(|file| file.passed), files };
    serde_json::to_string(&report).expect("a report holds only text, numbers and lists")
}

fn file(result: &FileResult) -> FileReport<'_> {
    FileReport {
        file: &result.name,
        passed: result.exit() == Exit::Success,
        error: result.samples.as_ref().err().map(|failure| failure.render(false)),
        samples: result.judged().iter().map(sample).collect(),
        skipped: &result.skipped,
    }
}

fn sample(judged: &Judged) -> SampleReport<'_> {
    let milliseconds = judged.time.as_micros() as f64 / 1e3;
    let mut report =
        SampleReport { name: &judged.name, verdict: judged.verdict.code(), milliseconds, ..Default::default() };
    match &judged.verdict {
        Verdict::Accepted => {}
        Verdict::WrongAnswer { expected, output } => {
            (report.expected, report.output) = (Some(expected.as_str()), Some(output.as_str()))
        }
        Verdict::RuntimeError(failure) | Verdict::TimeLimit(failure) => report.error = Some(failure.render(false)),
        Verdict::Unjudged(why) => report.error = Some(why.clone()),
    }
    report
}
