//! `gridrules gen`: prints a random input that keeps a rule file's limits.

use std::io::{self, Write};

use crate::cli::failure::{Exit, Outcome};
use crate::cli::rule_file::RuleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How large the input is
    #[arg(long, value_enum, default_value_t = Size::Small)]
    size: Size,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    /// Small enough to work through by hand
    Small,
    /// As large as the limits allow
    Max,
}

pub fn run(args: &Args) -> Outcome {
    let size = match args.size {
        Size::Small => gridrules::Size::Small,
        Size::Max => gridrules::Size::Max,
    };
    io::stdout().write_all(args.rules.load()?.generate(args.seed, size)?.as_bytes())?;
    Ok(Exit::Success)
}
