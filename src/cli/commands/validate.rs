//! `gridrules validate`: says whether an input keeps a rule file's limits, and if not, where it breaks which.

use std::io::{self, Write};

use crate::cli::failure::{Exit, Outcome};
use crate::cli::flags::DEFAULT_MEMORY;
use crate::cli::rule_file::RulesAndInput;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
}

pub fn run(args: &Args) -> Outcome {
    let rules = args.target.load()?;
    rules.validate(&args.target.read_input(&rules, DEFAULT_MEMORY)?)?;
    writeln!(io::stdout(), "The input is valid.")?;
    Ok(Exit::Success)
}
