//! `gridrules test`: runs rule files against their samples, once or on each save.

mod json;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;

use crate::cli::bundle::Bundled;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::flags::{CompareFlag, Constants, RunFlags};
use crate::cli::judge::capped::MOST_EXCESS;
use crate::cli::judge::samples::{self, Found};
use crate::cli::judge::verdict::{Judged, judge};
use crate::cli::rule_file::RuleFile;
use crate::cli::saved::{INTERVAL, Stamps};
use crate::cli::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Rule files, folders of them, or names of bundled ones [default: rules/]
    #[arg(value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Take the samples from this folder and those in it, or from a problem's `.json` or `.prob` file
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::AnyPath)]
    samples: Option<PathBuf>,
    /// Test every bundled rule file
    #[arg(long, conflicts_with_all = ["paths", "samples", "watch"])]
    bundled: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Run again whenever a rule file or a sample is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    compare: CompareFlag,
    #[command(flatten)]
    constants: Constants,
    #[command(flatten)]
    flags: RunFlags,
}

/// How one rule file did. `samples` is never an empty list: having none is a failure.
struct FileResult {
    name: String,
    samples_from: Vec<PathBuf>,
    /// As in [`Found`].
    skipped: Vec<String>,
    samples: Result<Vec<Judged>, Failure>,
}

impl FileResult {
    fn judged(&self) -> &[Judged] {
        self.samples.as_deref().unwrap_or_default()
    }

    fn exit(&self) -> Exit {
        match &self.samples {
            Ok(samples) if samples.iter().all(Judged::passed) => Exit::Success,
            Ok(_) => Exit::Failed,
            Err(failure) => failure.exit(),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let files = args.rule_files()?;
    if args.watch {
        return watch(args);
    }
    // The exit status is the result, so it covers every sample even if the reader goes early.
    match test_all(args, &files) {
        (exit, Ok(()) | Err(Failure::OutputClosed)) => Ok(exit),
        (_, Err(failure)) => Err(failure),
    }
}

/// Gives the verdict, and whether it could be printed.
fn test_all(args: &Args, files: &[RuleFile]) -> (Exit, Result<(), Failure>) {
    let color = terminal::wants_color(terminal::Stream::Stdout);
    let mut printed = Ok(());
    let mut print = |text: String| {
        if printed.is_ok() {
            printed = writeln!(io::stdout(), "{text}");
        }
    };
    let mut results = Vec::new();
    for file in files {
        let samples_from = args.sample_places(file);
        let mut skipped = Vec::new();
        let samples = test_file(args, file, &samples_from, &mut skipped);
        let result = FileResult { name: file.name(), samples_from, skipped, samples };
        if !args.json {
            print(text::file(&result, args.compare.comparison(), color));
        }
        results.push(result);
    }
    print(if args.json { json::report(&results) } else { text::summary(&results, color) });
    (results.iter().map(FileResult::exit).max().unwrap_or(Exit::Failed), printed.map_err(Failure::from))
}

fn test_file(
    args: &Args,
    file: &RuleFile,
    places: &[PathBuf],
    skipped: &mut Vec<String>,
) -> Result<Vec<Judged>, Failure> {
    let rules = file.compile(&args.constants.pairs)?;
    let samples;
    Found { samples, skipped: *skipped } = match (places, file) {
        ([], RuleFile::Bundled(bundled)) => samples::of_bundled(*bundled, rules.reads_input())?,
        _ => samples::read(places, rules.reads_input())?,
    };
    if samples.is_empty() {
        let folder = places.iter().find(|place| place.is_dir()).cloned();
        let folder = folder.unwrap_or_else(|| Path::new(&file.name()).with_extension(""));
        let help = format!("put `1.in` and `1.out` in `{}`, or name a folder with `--samples`", folder.display());
        return Err(Failure::failed(format!("`{}` has no samples", file.name())).help(help));
    }
    let options = args.flags.options();
    // A wrong output is kept until the report, so the samples share a part of the memory limit.
    let excess = (args.flags.memory() / 8 / samples.len()).clamp(1 << 12, MOST_EXCESS);
    samples.iter().map(|sample| judge(&rules, sample, &options, args.compare.comparison(), excess)).collect()
}

fn watch(args: &Args) -> Outcome {
    loop {
        let tested = args.watched_state();
        if io::stdout().is_terminal() && !args.json {
            write!(io::stdout(), "\x1b[H\x1b[2J")?;
        }
        match args.rule_files() {
            Ok(files) => test_all(args, &files).1?,
            Err(failure) => _ = failure.report(),
        }
        terminal::note("Watching for changes. Press Ctrl-C to stop.");
        // An editor may save in several steps, so wait for a change and then for the files to settle.
        let mut previous = tested.clone();
        loop {
            thread::sleep(INTERVAL);
            let state = args.watched_state();
            if state != tested && state == previous {
                break;
            }
            previous = state;
        }
    }
}

impl Args {
    fn rule_files(&self) -> Result<Vec<RuleFile>, Failure> {
        if self.bundled {
            return Ok(Bundled::all().into_iter().map(RuleFile::Bundled).collect());
        }
        if self.paths.is_empty() {
            if !Path::new("rules").is_dir() {
                let help = "name a rule file or a folder, as in `gridrules test .`, or use `--bundled`";
                return Err(Failure::usage("there is no `rules` folder here to test").help(help));
            }
            return RuleFile::find_all(Path::new("rules"));
        }
        Ok(self.paths.iter().map(|path| RuleFile::find_all(path)).collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn sample_places(&self, file: &RuleFile) -> Vec<PathBuf> {
        match file {
            RuleFile::OnDisk(path) if self.samples.is_none() => samples::places_for(path),
            _ => Vec::from_iter(self.samples.clone()),
        }
    }

    /// Every file that a run reads.
    fn watched_state(&self) -> Stamps {
        let mut paths = Vec::new();
        for file in self.rule_files().unwrap_or_default() {
            paths.extend(self.sample_places(&file).iter().flat_map(|place| samples::sources(place)));
            if let RuleFile::OnDisk(path) = file {
                paths.push(path);
            }
        }
        Stamps::of(paths)
    }
}
