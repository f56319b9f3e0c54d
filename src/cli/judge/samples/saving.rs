//! Saves a new sample, and overwrites nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Content, read};
use crate::cli::judge::compare::Comparison;

/// The file that holds an input which was to be saved.
pub enum Saved {
    Now(PathBuf),
    /// A sample had it already, with this answer.
    Before(PathBuf, Option<String>),
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(contents)
}

/// Saves a sample in `folder` as `PREFIX-N`, with the first N that no file there has, unless its input is there.
pub fn save(folder: &Path, prefix: &str, input: &str, answer: Option<&str>) -> io::Result<Saved> {
    if let Some(saved) = find(folder, input) {
        return Ok(saved);
    }
    fs::create_dir_all(folder)?;
    let is_free = |path: &PathBuf| {
        ["in", "ans", "out"].iter().all(|extension| path.with_extension(extension).symlink_metadata().is_err())
    };
    let path = (1_u64..).map(|number| folder.join(format!("{prefix}-{number}.in"))).find(is_free);
    let path = path.expect("a folder holds finitely many files");
    write_new(&path, input.as_bytes())?;
    if let Some(answer) = answer {
        write_new(&path.with_extension("out"), answer.as_bytes())?;
    }
    Ok(Saved::Now(path))
}

fn find(folder: &Path, input: &str) -> Option<Saved> {
    let text = |content: &Content| gridrules::decode(&content.read().ok()?).ok();
    // UTF-16 with CRLF and trailing blanks is still shorter than this, so a judge's large tests need not be read.
    let most_bytes = 8 * input.len() as u64 + 1024;
    read(&[folder.to_owned()], true).ok()?.samples.into_iter().find_map(|sample| {
        let Some(content @ Content::File(path)) = &sample.input else { return None };
        let is_same = path.metadata().ok()?.len() <= most_bytes && Comparison::default().agree(&text(content)?, input);
        is_same.then(|| Saved::Before(path.clone(), sample.answer.as_ref().and_then(text)))
    })
}
