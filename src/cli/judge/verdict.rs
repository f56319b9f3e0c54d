//! Runs a rule file on one sample and gives the judge's verdict.

use std::time::{Duration, Instant};

use gridrules::{ErrorKind, Options, Rules};

use super::capped::Capped;
use super::compare::agree;
use super::samples::Sample;
use crate::cli::failure::Failure;

/// For a sample whose judge states no limit, so that an endless loop is a verdict and not a hang.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

pub enum Verdict {
    Accepted,
    WrongAnswer {
        expected: String,
        output: String,
    },
    RuntimeError(Failure),
    TimeLimit(Failure),
    /// There is no usable answer to compare with, for this reason.
    Unjudged(String),
}

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer { .. } => "WA",
            Self::RuntimeError(_) => "RE",
            Self::TimeLimit(_) => "TLE",
            Self::Unjudged(_) => "??",
        }
    }
}

pub struct Judged {
    pub name: String,
    pub verdict: Verdict,
    pub time: Duration,
}

impl Judged {
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted)
    }
}

pub fn judge(rules: &Rules, sample: &Sample, options: &Options) -> Judged {
    let mut options = options.clone();
    options.time = options.time.or(sample.time_limit).or(Some(DEFAULT_TIME_LIMIT));
    let mut output = Capped::for_answer_of(sample.answer.as_ref().map_or(0, Vec::len));
    let start = Instant::now();
    let ran = rules.run(sample.input.as_deref().unwrap_or_default(), &mut output, &options);
    let time = start.elapsed();

    let verdict = match (ran, sample.answer.as_deref().map(gridrules::decode)) {
        (Err(error), _) if error.kind() == ErrorKind::Time => Verdict::TimeLimit(error.into()),
        (Err(error), _) if !output.overflowed => Verdict::RuntimeError(error.into()),
        (_, None) => Verdict::Unjudged(format!("there is no answer: write it in `{}.out`", sample.name)),
        (_, Some(Err(why))) => Verdict::Unjudged(format!("cannot read the answer: {why}")),
        (Ok(()), Some(Ok(expected))) if matches_answer_file(&expected, &output.text()) => Verdict::Accepted,
        (_, Some(Ok(expected))) => Verdict::WrongAnswer { expected, output: output.text() },
    };
    Judged { name: sample.name.clone(), verdict, time }
}

/// Pasting an answer into a file may put blank lines before it and tabs for its spaces. An output gets no such leave.
fn matches_answer_file(expected: &str, output: &str) -> bool {
    let blank_start = &expected[..expected.len() - expected.trim_ascii_start().len()];
    let first_line = blank_start.rfind('\n').map_or(0, |end| end + 1);
    agree(expected, output) || agree(&expected[first_line..].replace('\t', " "), output)
}
