//! The `gridrules` command. Its modules use only the library's public API.

mod bundle;
mod cli;
mod failure;
mod judge;
mod terminal;
mod view;

fn main() -> std::process::ExitCode {
    cli::main()
}
