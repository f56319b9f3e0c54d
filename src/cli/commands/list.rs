//! `gridrules list`: names the bundled rule files.

use std::io::{self, Write};

use crate::cli::bundle::Bundled;
use crate::cli::failure::{Exit, Outcome};

pub fn run() -> Outcome {
    let all = Bundled::all();
    let width = all.iter().map(|bundled| bundled.name.len()).max().unwrap_or(0);
    let mut stdout = io::stdout().lock();
    for bundled in all {
        let group = if bundled.group.is_empty() { String::new() } else { format!("[{}] ", bundled.group) };
        writeln!(stdout, "{:width$}  {group}{}", bundled.name, bundled.summary())?;
    }
    Ok(Exit::Success)
}
