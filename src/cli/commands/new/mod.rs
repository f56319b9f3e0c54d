//! `gridrules new`: starts a rule file with a sample, or a puzzle with a pack, and overwrites nothing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::bundle::Bundled;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::judge::samples::{has_extension, write_new};
use crate::cli::rule_file::{PACK_NAME, bundled_hint};
use crate::cli::terminal::{harmless, shell_word};

const STARTER: &str = include_str!("starter.rules");
/// The first two balls meet after one second, and the third stays in its own row.
const STARTER_SAMPLE: [(&str, &str); 2] = [("1.in", "3 3 3 4\n1 1 R\n1 3 L\n3 2 R\n"), ("1.out", "1\n")];

const GAME: &str = include_str!("game.rules");
/// The hero goes two steps left, and then four right.
const GAME_SAMPLES: [(&str, &str); 3] = [
    ("1.in", "#######\n#*.@.*#\n#.....#\n#O...O#\n#######\n"),
    ("1.out", "6\n"),
    (PACK_NAME, include_str!("levels.txt")),
];

#[derive(clap::Args)]
pub struct Args {
    /// Makes NAME.rules, and a folder NAME for its samples
    #[arg(value_hint = clap::ValueHint::FilePath)]
    name: PathBuf,
    /// Start from a copy of this bundled rule file and its samples
    #[arg(long, value_name = "BUNDLED")]
    from: Option<String>,
    /// Start a puzzle that can be played, with limits and a pack of levels
    #[arg(long, conflicts_with = "from")]
    game: bool,
}

pub fn run(args: &Args) -> Outcome {
    if args.name.file_name().is_none() {
        return Err(Failure::usage(format!("`{}` is not a name for a rule file", args.name.display())));
    }
    let name: PathBuf = args.name.components().collect();
    let folder = if has_extension(&name, "rules") { name.with_extension("") } else { name };
    let rule_file = folder.with_added_extension("rules");
    let files = contents(args, &rule_file, &folder)?;

    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::usage(format!("`{}` already exists", taken.display())).help("choose another name"));
    }
    fs::create_dir_all(&folder).map_err(|error| Failure::file("create", &folder, &error))?;
    for (path, bytes) in &files {
        write_new(path, bytes).map_err(|error| Failure::file("create", path, &error))?;
    }

    let pack = folder.join(PACK_NAME);
    let (made, next) = match files.iter().any(|(path, _)| *path == pack) {
        true => (format!("its levels in {}", pack.display()), format!("play {}", shell_word(&rule_file))),
        false => (format!("its samples in {}/", folder.display()), format!("test {} --watch", shell_word(&rule_file))),
    };
    writeln!(
        io::stdout(),
        "{}\nNext: gridrules {next}",
        harmless(&format!("Created {} and {made}", rule_file.display()))
    )?;
    Ok(Exit::Success)
}

fn contents(args: &Args, rule_file: &Path, folder: &Path) -> Result<Vec<(PathBuf, &'static [u8])>, Failure> {
    let file = |(name, text): (&'static str, &'static str)| (Path::new(name), text.as_bytes());
    let (source, samples) = match &args.from {
        None if args.game => (GAME, GAME_SAMPLES.map(file).to_vec()),
        None => (STARTER, STARTER_SAMPLE.map(file).to_vec()),
        Some(name) => {
            let unknown = || Failure::usage(format!("no bundled rule file is named `{name}`")).help(bundled_hint(name));
            let bundled = Bundled::named(name).ok_or_else(unknown)?;
            (bundled.source, bundled.sample_files())
        }
    };
    let samples = samples.into_iter().filter_map(|(path, bytes)| Some((folder.join(path.file_name()?), bytes)));
    Ok([(rule_file.to_owned(), source.as_bytes())].into_iter().chain(samples).collect())
}
