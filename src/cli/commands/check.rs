//! `gridrules check`: reports the mistakes in rule files without running them.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::failure::{Exit, Outcome};
use crate::cli::flags::Constants;
use crate::cli::rule_file::RuleFile;
use crate::cli::terminal::harmless;

#[derive(clap::Args)]
pub struct Args {
    /// Rule files, folders of them, or names of bundled ones
    #[arg(required = true, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    constants: Constants,
}

pub fn run(args: &Args) -> Outcome {
    let mut exit = Exit::Success;
    for path in &args.paths {
        let files = RuleFile::find_all(path).unwrap_or_else(|failure| {
            exit = failure.report();
            Vec::new()
        });
        for file in files {
            match file.compile(&args.constants.pairs) {
                // The exit status is the result, so it covers every file even if nobody reads this.
                Ok(_) => _ = writeln!(io::stdout(), "ok  {}", harmless(&file.name())),
                Err(failure) => exit = exit.max(failure.report()),
            }
        }
    }
    Ok(exit)
}
