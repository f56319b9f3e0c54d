//! Finds a rule file's samples, reads them, and saves new ones.

mod layout;
mod places;
mod problem;
mod saving;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use layout::{Part, Role};
use places::files;
pub use places::{place_for, places_for};
pub use saving::{Saved, save, write_new};

use crate::cli::bundle::Bundled;
use crate::cli::failure::Failure;

pub struct Sample {
    pub name: String,
    /// `None` for an answer with no input beside it, which suits only rules that read nothing.
    pub input: Option<Content>,
    pub answer: Option<Content>,
    /// The file to suggest for a missing answer.
    pub answer_name: Option<String>,
    /// The judge's limit, where the sample says it.
    pub time_limit: Option<Duration>,
}

/// A file is read only when its sample is run, so that the samples are never all in memory.
#[derive(Clone)]
pub enum Content {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Content {
    pub fn open(&self) -> Result<Box<dyn Read + '_>, Failure> {
        match self {
            Self::File(path) => Ok(Box::new(File::open(path).map_err(|error| Failure::file("read", path, &error))?)),
            Self::Bytes(bytes) => Ok(Box::new(&bytes[..])),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        match self {
            Self::File(path) => fs::read(path).map_err(|error| Failure::file("read", path, &error)),
            Self::Bytes(bytes) => Ok(bytes.clone()),
        }
    }
}

/// What some places hold.
#[derive(Default)]
pub struct Found {
    /// In order of name.
    pub samples: Vec<Sample>,
    /// For each file that is named like a part of a sample but is in none, its name and why.
    pub skipped: Vec<String>,
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Each place is a folder or a problem's file. An answer alone is a sample only if not `needs_input`.
pub fn read(places: &[PathBuf], needs_input: bool) -> Result<Found, Failure> {
    let mut found = Found::default();
    for place in places {
        if place.is_file() && !problem::may_be_in(place) {
            let help = "name a folder, a `.json` file or a `.prob` file; unpack an archive first";
            return Err(Failure::usage(format!("cannot read samples from `{}`", place.display())).help(help));
        }
        let paths = files(place).map_err(|error| Failure::file("read samples from", place, &error))?;
        let files = paths.into_iter().map(|path| (within(place, &path).to_owned(), Content::File(path)));
        found.add(files, needs_input)?;
    }
    Ok(found)
}

pub fn of_bundled(bundled: Bundled, needs_input: bool) -> Result<Found, Failure> {
    let file = |(path, bytes): (&Path, &[u8])| {
        (within(Path::new(bundled.name), path).to_owned(), Content::Bytes(bytes.to_vec()))
    };
    let mut found = Found::default();
    found.add(bundled.sample_files().into_iter().map(file), needs_input)?;
    Ok(found)
}

/// The files of `place` on which its samples depend.
pub fn sources(place: &Path) -> Vec<PathBuf> {
    let mut paths = files(place).unwrap_or_default();
    paths.retain(|path| problem::may_be_in(path) || Part::of(within(place, path)).is_some());
    paths
}

fn within<'a>(place: &Path, file: &'a Path) -> &'a Path {
    file.strip_prefix(place)
        .ok()
        .filter(|rest| rest.file_name().is_some())
        .or(file.file_name().map(Path::new))
        .unwrap_or(file)
}

impl Found {
    /// Pairs up the files of one place, each given by its path within it.
    fn add(&mut self, files: impl Iterator<Item = (PathBuf, Content)>, needs_input: bool) -> Result<(), Failure> {
        let mut groups: BTreeMap<_, Vec<(Part, Content)>> = BTreeMap::new();
        for (path, content) in files {
            if problem::may_be_in(&path) {
                self.samples.extend(problem::samples(&path, &content)?);
            } else if let Some(part) = Part::of(&path) {
                groups.entry(part.key.clone()).or_default().push((part, content));
            }
        }
        let has_usual_inputs = groups.values().flatten().any(|(part, _)| part.is_usual && part.role == Role::Input);
        for group in groups.into_values() {
            let (inputs, mut answers): (Vec<_>, Vec<_>) = group.into_iter().partition(|it| it.0.role == Role::Input);
            let folder = inputs.first().map(|(part, _)| part.path.parent());
            answers.sort_by_key(|(part, _)| (part.role, Some(part.path.parent()) != folder, !part.is_usual));
            let answer = answers.first();
            if let Some((best, content)) = answer {
                for (rival, _) in answers[1..].iter().filter(|(part, _)| part.role == best.role) {
                    self.skip(rival, &format!("the answer is taken from `{}`", best.path.display()));
                }
                match (inputs.is_empty(), needs_input) {
                    (true, true) => self.skip(best, "no input goes with it"),
                    (true, false) => self.take(best, None, Some(content.clone())),
                    (false, _) => {}
                }
            }
            let is_answer_taken = inputs.iter().any(|(part, _)| part.is_usual);
            for (part, content) in inputs {
                // Beside `1.in` and `1.out`, an `input.txt` or a `1.txt` is someone's scratch file.
                if has_usual_inputs && !part.is_usual && (answer.is_none() || is_answer_taken) {
                    self.skip(&part, "no answer goes with it");
                } else {
                    self.take(&part, Some(content), answer.map(|(_, answer)| answer.clone()));
                }
            }
        }
        self.samples.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        Ok(())
    }

    fn take(&mut self, part: &Part, input: Option<Content>, answer: Option<Content>) {
        let name = if part.is_usual { part.path.with_extension("") } else { part.path.clone() };
        let name = name.display().to_string();
        let answer_name = part.is_usual.then(|| format!("{name}.out"));
        self.samples.push(Sample { name, input, answer, answer_name, time_limit: None });
    }

    fn skip(&mut self, part: &Part, why: &str) {
        self.skipped.push(format!("`{}`: {why}", part.path.display()));
    }
}
