//! `gridrules run`: prints a rule file's answer to one input, and nothing else.

use std::io::{self, Write};

use crate::cli::failure::{Exit, Outcome};
use crate::cli::flags::RunFlags;
use crate::cli::rule_file::RulesAndInput;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    flags: RunFlags,
}

pub fn run(args: &Args) -> Outcome {
    let _watchdog = args.flags.watchdog();
    let rules = args.target.rules.load()?;
    super::play::suggest_for(&rules);
    rules.run(args.target.open_input(&rules)?, unbuffered_stdout()?, &args.flags.options())?;
    Ok(Exit::Success)
}

/// The library buffers its output, and `Stdout` would split each block at its last line end.
#[cfg(unix)]
fn unbuffered_stdout() -> io::Result<impl Write + Send> {
    use std::os::fd::AsFd;
    Ok(std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

/// Only `Stdout` converts text for a Windows console.
#[cfg(not(unix))]
fn unbuffered_stdout() -> io::Result<impl Write + Send> {
    Ok(io::stdout())
}
