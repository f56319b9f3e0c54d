//! Arguments go in, an exit status comes out. Each command has a file with its `Args` and `run`.

mod check;
mod completions;
mod diff;
mod fmt;
mod generate;
mod list;
mod lsp;
mod new;
mod play;
mod run;
mod solve;
mod stress;
mod test;
mod trace;
mod validate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Run, test, watch and solve grid puzzles written as short rule files.
#[derive(Parser)]
#[command(name = "gridrules", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a rule file on an input and print its answer
    Run(run::Args),
    /// Report the mistakes in rule files without running them
    Check(check::Args),
    /// Lay rule files out in the one style
    Fmt(fmt::Args),
    /// Run rule files against their samples
    Test(test::Args),
    /// Show the board after each move, with what happened and why
    Trace(trace::Args),
    /// Play a rule file's game in the terminal
    Play(play::Args),
    /// Print a shortest solution of a rule file's game
    Solve(solve::Args),
    /// Print a random input that keeps a rule file's limits, or make a pack of levels
    Gen(generate::Args),
    /// Check an input against a rule file's limits
    Validate(validate::Args),
    /// Find a small input on which a program disagrees with a rule file
    Stress(stress::Args),
    /// Find the first turn at which the boards that a program prints are wrong
    Diff(diff::Args),
    /// List the bundled rule files
    List(list::Args),
    /// Start a rule file with a sample, or a puzzle with levels
    New(new::Args),
    /// Serve an editor, by the Language Server Protocol
    Lsp(lsp::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(args) => run::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Fmt(args) => fmt::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::List(args) => list::run(&args),
        Command::New(args) => new::run(&args),
        Command::Lsp(_) => lsp::run(),
        Command::Completions(args) => completions::run(&args),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| failure.report()) as u8)
}
