//! Tests of the rule language through the library: the `*.cases` files beside this one, the examples in the manual and
//! the prelude, and the snapshots of error messages in `tests/errors`.

mod advice;
mod case;
mod editor;
mod formatting;
mod generating;
mod manual;
mod reading;
mod recursion;
mod rooms;
mod size;
mod snapshots;
mod storing;

use std::fs;
use std::path::{Path, PathBuf};

fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The path and text of each file in a folder of the project that has this extension.
fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

/// Checks that a generated file is current, or rewrites it if `UPDATE` is set.
fn check_generated(path: &Path, current: &str) -> Result<(), String> {
    if std::env::var_os("UPDATE").is_some() {
        fs::write(path, current).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    if kept == current {
        return Ok(());
    }
    let diff = similar::TextDiff::from_lines(kept.as_str(), current).unified_diff().to_string();
    Err(format!("{} is out of date; UPDATE=1 cargo test --test language rewrites it\n{diff}", path.display()))
}

fn expect_none(failures: impl IntoIterator<Item = String>) {
    let failures: Vec<String> = failures.into_iter().collect();
    assert!(failures.is_empty(), "{}\n\n{} failed", failures.join("\n\n"), failures.len());
}

/// `CASE=word` runs only the cases whose file or name contains that word.
#[test]
fn cases() {
    let wanted = std::env::var("CASE").unwrap_or_default();
    let files = files("tests/language", "cases");
    let cases = files.iter().flat_map(|(path, text)| case::parse(&path.file_name().unwrap().to_string_lossy(), text));
    case::run_all(cases.filter(|case| case.name.contains(&wanted)).collect());
}
