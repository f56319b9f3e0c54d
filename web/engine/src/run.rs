//! Runs rules on one input: for a verdict, or for a replay.

use std::io::{self, Write};
use std::sync::mpsc;

use gridrules::{Error, ErrorKind, Options, Rules};
use serde::Serialize;

use crate::compare::Comparison;
use crate::host;
use crate::report::{Report, reports};
use crate::view::page::Page;
use crate::view::record::{Selection, record};
use crate::view::recording::{Recording, Setup};
use crate::view::window::Focus;

const MOST_OUTPUT_MIB: usize = 16;

#[derive(Default, Serialize)]
pub struct Ran {
    /// None if the rules could not be compiled.
    verdict: Option<Verdict>,
    output: String,
    /// For a wrong answer, as `gridrules test` shows it.
    difference: Option<String>,
    milliseconds: f64,
    reports: Vec<Report>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Accepted,
    Wrong,
    Failed,
    Late,
    Unjudged,
}

#[derive(Serialize)]
pub struct Replay {
    /// Empty if there was no frame.
    page: String,
    reports: Vec<Report>,
}

pub fn compile(source: &str) -> Result<Rules, Error> {
    Rules::compile("playground.rules", source)
}

pub fn run(source: &str, input: &str, expected: Option<&str>, options: &Options) -> Ran {
    let (warn, warnings) = mpsc::channel();
    let rules = match compile(source) {
        Ok(rules) => rules.on_warning(move |warning| _ = warn.send(warning)),
        Err(error) => return Ran { reports: reports(source, &[error]), ..Ran::default() },
    };
    let (mut printed, started) = (Bounded(Vec::new()), host::clock());
    let error = rules.run(input.as_bytes(), &mut printed, options).err();
    let milliseconds = (host::clock() - started).as_secs_f64() * 1000.0;
    let output = String::from_utf8_lossy(&printed.0).into_owned();
    let expected = expected.map(|text| gridrules::decode(text.as_bytes()).unwrap_or_else(|_| text.into()));
    let (verdict, difference) = match (&error, expected) {
        (Some(error), _) if error.kind() == ErrorKind::Time => (Verdict::Late, None),
        (Some(_), _) => (Verdict::Failed, None),
        (None, None) => (Verdict::Unjudged, None),
        (None, Some(expected)) if Comparison::default().matches_answer_file(&expected, &output) => {
            (Verdict::Accepted, None)
        }
        (None, Some(expected)) => (Verdict::Wrong, Some(Comparison::default().diff(&expected, &output))),
    };
    let reports = reports(source, &Vec::from_iter(error.into_iter().chain(warnings.try_iter())));
    Ran { verdict: Some(verdict), output, difference, milliseconds, reports }
}

pub fn replay(name: String, source: &str, input: &str, options: &Options) -> Replay {
    let mut page = Vec::new();
    let error = compile(source).map_or_else(Some, |rules| {
        let rules = if rules.has_game() { rules.only_level(1) } else { rules };
        let writer = Page::new(Setup { name, source: rules.source().into(), focus: Focus::default() });
        let all =
            Selection { case: None, frames: 0..=usize::MAX, turns: None, most_frames: None, focus: Focus::default() };
        let recording = Recording::new(Box::new(writer), Box::new(&mut page));
        let (ending, _) = record(&rules, input.as_bytes(), options, &all, recording).expect("a vector takes any bytes");
        ending.error
    });
    Replay { page: String::from_utf8_lossy(&page).into_owned(), reports: reports(source, error.as_slice()) }
}

struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = (MOST_OUTPUT_MIB << 20) - self.0.len();
        if room == 0 {
            return Err(io::Error::other(format!("the playground takes at most {MOST_OUTPUT_MIB} MiB")));
        }
        self.0.write(&bytes[..bytes.len().min(room)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
