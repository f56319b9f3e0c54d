//! All that only the binary needs. It uses the library through its public API alone.

mod bundle;
mod commands;
mod failure;
mod flags;
mod judge;
mod replay;
mod rule_file;
mod terminal;
mod view;

pub use commands::main;
