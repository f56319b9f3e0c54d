//! `gridrules list`: names the bundled rule files, or those that some words describe.

use std::io::{self, Write};

use crate::cli::bundle::Bundled;
use crate::cli::failure::{Exit, Failure, Outcome};
use crate::cli::rule_file::bundled_hint;

#[derive(clap::Args)]
pub struct Args {
    /// List only the files that have each of these in their name, their judge's number or their description
    #[arg(value_name = "WORD")]
    words: Vec<String>,
}

pub fn run(args: &Args) -> Outcome {
    let wanted = args.words.join(" ").to_lowercase();
    let mut found = Bundled::all();
    found.retain(|&bundled| mentions(bundled, &wanted));
    let Some(width) = found.iter().map(|bundled| bundled.name.len()).max() else {
        return Err(Failure::failed(format!("no bundled rule file mentions `{wanted}`")).help(bundled_hint(&wanted)));
    };
    let mut stdout = io::stdout().lock();
    for bundled in found {
        let group = if bundled.group.is_empty() { String::new() } else { format!("[{}] ", bundled.group) };
        writeln!(stdout, "{:width$}  {group}{}", bundled.name, bundled.summary())?;
    }
    Ok(Exit::Success)
}

fn mentions(bundled: Bundled, words: &str) -> bool {
    let number = bundled.judges_number().unwrap_or_default();
    let text = [bundled.name, bundled.group, &number, &bundled.description()].join(" ").to_lowercase();
    // `1520` is not a part of `15200`, nor `aoc/2024/1` of `aoc/2024/16`.
    let is_whole = |(at, word): (usize, &str)| {
        let splits_number =
            |at: usize| at > 0 && text.get(at - 1..=at).is_some_and(|pair| pair.bytes().all(|it| it.is_ascii_digit()));
        !splits_number(at) && !splits_number(at + word.len())
    };
    words.split_whitespace().all(|word| text.match_indices(word).any(is_whole))
}
