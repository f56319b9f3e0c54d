//! `gridrules run`: prints a rule file's answer to one input, and nothing else.

use std::io::{self, Write};

use gridrules::Profiler;

use crate::cli::failure::{Exit, Failure, Outcome, reason};
use crate::cli::flags::RunFlags;
use crate::cli::profile;
use crate::cli::rule_file::RulesAndInput;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    flags: RunFlags,
    /// Afterwards, list on standard error the lines where the time went
    #[arg(long)]
    profile: bool,
}

pub fn run(args: &Args) -> Outcome {
    let watchdog = args.flags.watchdog();
    let profiler = args.profile.then(Profiler::start).transpose();
    let profiler = profiler.map_err(|error| Failure::failed(format!("cannot profile: {}", reason(&error))))?;
    let rules = args.target.load()?;
    super::play::suggest_for(&rules);
    let (input, output, options) = (args.target.open_input(&rules)?, unbuffered_stdout()?, args.flags.options());
    let Some(profiler) = profiler else {
        rules.run(input, output, &options)?;
        return Ok(Exit::Success);
    };
    if let Some(watchdog) = &watchdog {
        let (profiler, rules) = (profiler.clone(), rules.clone());
        watchdog.before_ending(move || profile::report(&profiler, &rules));
    }
    let result = rules.profile(input, output, &options, &profiler);
    drop(watchdog);
    let exit = result.map_or_else(|error| Failure::from(error).report(), |()| Exit::Success);
    profile::report(&profiler, &rules);
    Ok(exit)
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
