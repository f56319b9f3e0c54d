//! `gridrules new`: starts a rule file with a sample, and overwrites nothing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::bundle::Bundled;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::judge::samples::{has_extension, write_new};
use crate::cli::rule_file::bundled_hint;
use crate::cli::terminal::{harmless, shell_word};

const STARTER: &str = include_str!("starter.rules");
/// The first two balls meet after one second, and the third stays in its own row.
const STARTER_SAMPLE: [(&str, &str); 2] = [("1.in", "3 3 3 4\n1 1 R\n1 3 L\n3 2 R\n"), ("1.out", "1\n")];

#[derive(clap::Args)]
pub struct Args {
    /// Makes NAME.rules, and a folder NAME for its samples
    #[arg(value_hint = clap::ValueHint::FilePath)]
    name: PathBuf,
    /// Start from a copy of this bundled rule file and its samples
    #[arg(long, value_name = "BUNDLED")]
    from: Option<String>,
}

pub fn run(args: &Args) -> Outcome {
    if args.name.file_name().is_none() {
        return Err(Failure::usage(format!("`{}` is not a name for a rule file", args.name.display())));
    }
    let name: PathBuf = args.name.components().collect();
    let folder = if has_extension(&name, "rules") { name.with_extension("") } else { name };
    let rule_file = folder.with_added_extension("rules");
    let files = contents(args.from.as_deref(), &rule_file, &folder)?;

    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::usage(format!("`{}` already exists", taken.display())).help("choose another name"));
    }
    fs::create_dir_all(&folder).map_err(|error| Failure::file("create", &folder, &error))?;
    for (path, bytes) in &files {
        write_new(path, bytes).map_err(|error| Failure::file("create", path, &error))?;
    }

    let made = format!("Created {} and its samples in {}/", rule_file.display(), folder.display());
    writeln!(io::stdout(), "{}\nNext: gridrules test {} --watch", harmless(&made), shell_word(&rule_file))?;
    Ok(Exit::Success)
}

fn contents(from: Option<&str>, rule_file: &Path, folder: &Path) -> Result<Vec<(PathBuf, &'static [u8])>, Failure> {
    let (source, samples) = match from {
        None => (STARTER, STARTER_SAMPLE.map(|(name, text)| (Path::new(name), text.as_bytes())).to_vec()),
        Some(name) => {
            let unknown = || Failure::usage(format!("no bundled rule file is named `{name}`")).help(bundled_hint(name));
            let bundled = Bundled::named(name).ok_or_else(unknown)?;
            (bundled.source, bundled.sample_files())
        }
    };
    let samples = samples.into_iter().filter_map(|(path, bytes)| Some((folder.join(path.file_name()?), bytes)));
    Ok([(rule_file.to_owned(), source.as_bytes())].into_iter().chain(samples).collect())
}
