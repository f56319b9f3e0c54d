//! `gridrules gen`: writes a random input that keeps a rule file's limits, or a pack of levels for its game.

mod levels;
mod summary;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::output_file::{OutputFile, is_among};
use crate::cli::rule_file::RuleArgs;
use crate::cli::terminal::{self, harmless};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// The same seed gives the same input, or the same levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How large the input is
    #[arg(long, value_enum, default_value_t = Size::Small, conflicts_with = "pack")]
    size: Size,
    /// Write to a file; what it held is kept as FILE.1.bak
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Making levels")]
    levels: levels::Args,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    /// Small enough to work through by hand
    Small,
    /// As large as the limits allow
    Max,
}

pub fn run(args: &Args) -> Outcome {
    if args.levels.is_given() {
        return levels::run(args);
    }
    let size = match args.size {
        Size::Small => gridrules::Size::Small,
        Size::Max => gridrules::Size::Max,
    };
    let rules = args.rules.load()?;
    args.destination()?.write(&rules.generate(args.seed, size)?)?;
    Ok(Exit::Success)
}

/// The file of `-o`, or else standard output.
struct Destination<'a>(Option<(&'a Path, OutputFile)>);

impl Args {
    /// A file that cannot be written is refused now, and not after a long search.
    fn destination(&self) -> Result<Destination<'_>, Failure> {
        let Some(path) = self.output.as_deref().filter(|path| *path != "-") else { return Ok(Destination(None)) };
        let rule_files = [self.rules.file.clone(), self.rules.file.with_added_extension("rules")];
        let design = self.levels.from.as_deref().map(|path| (path != "-").then_some(path));
        let sources: Vec<_> = rule_files.iter().map(|path| Some(path.as_path())).chain(design).collect();
        if is_among(path, &sources) {
            return Err(Failure::usage(format!("`{}` is being read, so it cannot be the output", path.display())));
        }
        let mut file = OutputFile::new(path);
        file.write(&[]).map_err(|error| Failure::file("write", path, &error))?;
        Ok(Destination(Some((path, file))))
    }
}

impl Destination<'_> {
    fn write(self, text: &str) -> Result<(), Failure> {
        let Some((path, mut file)) = self.0 else { return Ok(io::stdout().write_all(text.as_bytes())?) };
        let failure = |error| Failure::file("write", path, &error);
        file.write_all(text.as_bytes()).map_err(failure)?;
        if file.replaces() && fs::read(path).map_or(true, |old| !old.is_empty() && old != text.as_bytes()) {
            // A search may have been long, so its levels are not lost either.
            let copy = back_up(path).inspect_err(|_| _ = io::stdout().write_all(text.as_bytes()))?;
            terminal::note(&harmless(&format!("The earlier {} is kept as {}.", path.display(), copy.display())));
        }
        file.finish().map_err(failure)
    }
}

/// Copies a file, which may hold levels that someone wrote, to the first `FILE.N.bak` that is free.
fn back_up(path: &Path) -> Result<PathBuf, Failure> {
    let mut names = (1_u64..).map(|number| path.with_added_extension(format!("{number}.bak")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).expect("a folder holds finitely many files");
    fs::copy(path, &copy).map_err(|error| Failure::file("keep a copy of", path, &error))?;
    Ok(copy)
}
