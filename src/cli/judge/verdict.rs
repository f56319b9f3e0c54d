//! Runs a rule file on one sample and gives the judge's verdict.

use std::io;
use std::time::{Duration, Instant};

use gridrules::{ErrorKind, Options, Rules};

use super::capped::Capped;
use super::compare::Comparison;
use super::samples::{Content, Sample};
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

/// `excess` is as for [`Capped::for_answer_of`]. Fails only if a file of the sample cannot be read.
pub fn judge(
    rules: &Rules,
    sample: &Sample,
    options: &Options,
    comparison: Comparison,
    excess: usize,
) -> Result<Judged, Failure> {
    let mut options = options.clone();
    options.time = options.time.or(sample.time_limit).or(Some(DEFAULT_TIME_LIMIT));
    let answer =
        sample.answer.as_ref().map(|answer| answer.read().map(|bytes| gridrules::decode(&bytes))).transpose()?;
    let input = sample.input.as_ref().map_or(Ok(Box::new(io::empty()) as _), Content::open)?;
    let mut output = Capped::for_answer_of(answer.iter().flatten().map(String::len).sum(), excess);
    let start = Instant::now();
    let ran = rules.run(input, &mut output, &options);
    let (time, overflowed, output) = (start.elapsed(), output.overflowed, output.text());

    let verdict = match (ran, answer) {
        (Err(error), _) if error.kind() == ErrorKind::Time => Verdict::TimeLimit(error.into()),
        (Err(error), _) if !overflowed => Verdict::RuntimeError(error.into()),
        (_, None) => Verdict::Unjudged(match &sample.answer_name {
            Some(name) => format!("there is no answer: write it in `{name}`"),
            None => "there is no answer to go with this input".to_owned(),
        }),
        (_, Some(Err(why))) => Verdict::Unjudged(format!("cannot read the answer: {why}")),
        (Ok(()), Some(Ok(expected))) if comparison.matches_answer_file(&expected, &output) => Verdict::Accepted,
        (_, Some(Ok(expected))) => Verdict::WrongAnswer { expected, output },
    };
    Ok(Judged { name: sample.name.clone(), verdict, time })
}
