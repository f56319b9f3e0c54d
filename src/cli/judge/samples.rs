//! Finds a rule file's samples, reads them, and saves new ones.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use crate::cli::bundle::Bundled;
use crate::cli::failure::Failure;

/// The extensions of an answer. Where both exist, `.out` is usually a program's own output, so `.ans` comes first.
const ANSWERS: [&str; 2] = ["ans", "out"];

pub struct Sample {
    pub name: String,
    /// `None` for an answer with no input beside it, which suits only rules that read nothing.
    pub input: Option<Content>,
    pub answer: Option<Content>,
    /// The judge's limit, where the sample says it.
    pub time_limit: Option<Duration>,
}

/// A file is read only when its sample is run, so that the samples are never all in memory.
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

/// The first place that holds samples for this rule file.
pub fn place_for(rule_file: &Path) -> Option<PathBuf> {
    let folder = rule_file.parent()?;
    let name = rule_file.file_stem()?;
    // `rules/NAME.rules` and `rules/GROUP/NAME.rules` keep theirs in the `examples/` beside `rules/`.
    let project = [folder.to_owned(), parent(folder)].into_iter().find(|folder| is_named(folder, "rules"));
    let places = [
        Some(folder.join(name)),
        Some(folder.join("examples").join(name)),
        project.map(|rules| parent(&rules).join("examples").join(name)),
        Some(Path::new("examples").join(name)),
        Some(rule_file.with_extension("json")),
        Some(folder.join("test")),
        Some(PathBuf::from("test")),
    ];
    // A place whose samples are broken is still the place, so that the fault is reported.
    let holds_samples = |place: &PathBuf| {
        let is_candidate = place.is_dir() || place.is_file() && has_extension(place, "json");
        is_candidate && !read(place).is_ok_and(|samples| samples.is_empty())
    };
    places.into_iter().flatten().find(holds_samples)
}

fn parent(folder: &Path) -> PathBuf {
    match folder.file_name().and(folder.parent()) {
        Some(parent) => parent.to_owned(),
        None => folder.join(".."),
    }
}

fn is_named(folder: &Path, name: &str) -> bool {
    folder.ends_with(name) || Path::new(".").join(folder).canonicalize().is_ok_and(|whole| whole.ends_with(name))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// The files that hold the samples of `place`, which is a folder or a JSON file.
pub fn files(place: &Path) -> io::Result<Vec<PathBuf>> {
    if place.is_file() && has_extension(place, "json") {
        return Ok(vec![place.to_owned()]);
    }
    let mut paths = fs::read_dir(place)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !path.is_dir() && ["in", "json"].iter().chain(&ANSWERS).any(|each| has_extension(path, each)));
    paths.sort();
    Ok(paths)
}

/// The samples of `place`, in order of name.
pub fn read(place: &Path) -> Result<Vec<Sample>, Failure> {
    let paths = files(place).map_err(|error| Failure::file("read samples from", place, &error))?;
    assemble(paths.into_iter().map(|path| (path.clone(), Content::File(path))).collect())
}

pub fn of_bundled(bundled: Bundled) -> Result<Vec<Sample>, Failure> {
    let files = bundled.sample_files().into_iter();
    assemble(files.map(|(path, bytes)| (path.to_owned(), Content::Bytes(bytes.to_vec()))).collect())
}

fn assemble(mut files: BTreeMap<PathBuf, Content>) -> Result<Vec<Sample>, Failure> {
    let mut samples = Vec::new();
    while let Some(path) = files.keys().next().cloned() {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut take = |extension| files.remove(&path.with_extension(extension));
        let (input, answer) = (take("in"), ANSWERS.map(&mut take).into_iter().flatten().next());
        if let Some(json) = take("json") {
            let problem = companion_samples(&name, &json.read()?).map_err(|why| {
                Failure::usage(format!("`{}` is not Competitive Companion's JSON: {why}", path.display()))
            });
            samples.extend(problem?);
        }
        if input.is_some() || answer.is_some() {
            samples.push(Sample { name, input, answer, time_limit: None });
        }
        files.remove(&path);
    }
    samples.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(samples)
}

/// What the Competitive Companion browser extension sends for a problem.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CompanionProblem {
    tests: Vec<CompanionTest>,
    /// In milliseconds.
    time_limit: Option<f64>,
}

#[derive(Deserialize)]
struct CompanionTest {
    input: String,
    output: Option<String>,
}

/// JSON that has nothing to do with samples, such as a trace, gives none.
fn companion_samples(name: &str, json: &[u8]) -> Result<Vec<Sample>, String> {
    let text = gridrules::decode(json)?;
    if !text.contains("\"tests\"") {
        return Ok(Vec::new());
    }
    let problem: CompanionProblem = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let time_limit = problem.time_limit.filter(|&limit| limit >= 1.0);
    let samples = problem.tests.into_iter().zip(1..).map(|(test, number)| Sample {
        name: format!("{name}-{number}"),
        input: Some(Content::Bytes(test.input.into_bytes())),
        answer: test.output.map(|output| Content::Bytes(output.into_bytes())),
        time_limit: time_limit.map(|limit| Duration::from_millis(u64::from(limit as u32))),
    });
    Ok(samples.collect())
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(contents)
}

/// Saves a sample in `folder` as `PREFIX-N`, with the first N that no file there has. Gives the input's path.
pub fn save(folder: &Path, prefix: &str, input: &str, answer: Option<&str>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let is_free = |path: &PathBuf| {
        ["in"].iter().chain(&ANSWERS).all(|extension| path.with_extension(extension).symlink_metadata().is_err())
    };
    let path = (1_u64..).map(|number| folder.join(format!("{prefix}-{number}.in"))).find(is_free);
    let path = path.expect("a folder holds finitely many files");
    write_new(&path, input.as_bytes())?;
    if let Some(answer) = answer {
        write_new(&path.with_extension("out"), answer.as_bytes())?;
    }
    Ok(path)
}
