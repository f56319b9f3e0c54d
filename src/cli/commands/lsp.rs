//! `gridrules lsp`: serves an editor on the standard streams.

use std::io::{self, IsTerminal};

use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::{lsp, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Some editors pass this to every server; there is no other transport
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run() -> Outcome {
    if io::stdin().is_terminal() {
        terminal::note("Waiting for an editor to speak the Language Server Protocol; Ctrl-C quits.");
    }
    match lsp::serve() {
        Ok(true) => Ok(Exit::Success),
        // The protocol asks for this status if the editor leaves without a `shutdown`.
        Ok(false) => Ok(Exit::Failed),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Failure::OutputClosed),
        Err(error) => Err(Failure::failed(format!("cannot talk to the editor: {error}"))),
    }
}
