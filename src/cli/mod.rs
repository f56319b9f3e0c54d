//! All that only the binary needs. It uses the library through its public API alone.

mod bundle;
mod commands;
mod failure;
mod flags;
mod judge;
mod lsp;
mod moves;
mod output_file;
mod profile;
mod replay;
mod rule_file;
mod saved;
mod stopping;
mod terminal;
mod view;

pub use commands::main;
