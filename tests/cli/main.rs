//! Runs the real binary as a user would, and compares its output, its messages and its exit status.

mod boards;
mod bundled;
mod encodings;
mod estimates;
mod events;
mod fmt;
mod inputs;
mod layouts;
mod looks;
mod lsp;
mod manual;
mod moves;
mod packs;
mod profile;
mod run;
mod samples;
mod sandbox;
mod solve;
mod trace;
mod turns;
mod warnings;
mod xsb;

#[cfg(unix)]
mod diff;
#[cfg(target_os = "linux")]
mod levels;
mod limits;
#[cfg(unix)]
mod overwriting;
#[cfg(unix)]
mod planted;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pointing;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod terminal;
