//! `gridrules completions`: prints the script that teaches a shell the commands and their flags.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::failure::{Exit, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args) -> Outcome {
    // The generator panics if a write fails, so it is not given the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Arguments::command(), "gridrules", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
