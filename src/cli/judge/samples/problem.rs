//! Reads the samples in a problem's JSON, as Competitive Companion sends it and as cph keeps it in a `.prob` file.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::{Content, Sample, has_extension};
use crate::cli::failure::Failure;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    tests: Vec<Test>,
    /// In milliseconds.
    time_limit: Option<f64>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

pub fn may_be_in(path: &Path) -> bool {
    has_extension(path, "json") || has_extension(path, "prob")
}

/// The `a.cpp` of `.a.cpp_HASH.prob`.
pub fn cph_solution(path: &Path) -> Option<&Path> {
    let name = path.file_name()?.to_str()?.strip_prefix('.')?.strip_suffix(".prob")?;
    Some(Path::new(name.rsplit_once('_')?.0))
}

/// JSON that is not a problem, such as a trace or a `package.json`, gives none.
pub fn samples(path: &Path, content: &Content) -> Result<Vec<Sample>, Failure> {
    let is_cph = has_extension(path, "prob");
    let problem = parse(&content.read()?, is_cph).map_err(|why| {
        let whole = if let Content::File(whole) = content { whole } else { path };
        let maker = if is_cph { "cph" } else { "Competitive Companion" };
        Failure::usage(format!("`{}` is not {maker}'s JSON: {why}", whole.display()))
    })?;
    let Some(Problem { tests, time_limit }) = problem else { return Ok(Vec::new()) };
    let name = cph_solution(path).map_or_else(|| path.with_extension(""), |solution| path.with_file_name(solution));
    let time_limit = time_limit.filter(|&limit| limit >= 1.0);
    // cph starts a problem of one's own with a test that is yet to be filled in.
    let is_blank = |test: &Test| is_cph && test.input.is_empty() && test.output.as_deref().is_none_or(str::is_empty);
    let samples = tests.into_iter().zip(1..).filter(|(test, _)| !is_blank(test)).map(|(test, number)| Sample {
        name: format!("{}-{number}", name.display()),
        input: Some(Content::Bytes(test.input.into_bytes())),
        answer: test.output.map(|output| Content::Bytes(output.into_bytes())),
        answer_name: None,
        time_limit: time_limit.map(|limit| Duration::from_millis(u64::from(limit as u32))),
    });
    Ok(samples.collect())
}

/// A damaged file is an error if it has the keys of a problem, or is known to be one.
fn parse(bytes: &[u8], is_problem: bool) -> Result<Option<Problem>, String> {
    let has_keys = |text: &str| is_problem || text.contains("\"tests\"") && text.contains("\"input\"");
    let text = match gridrules::decode(bytes) {
        Ok(text) if has_keys(&text) => text,
        // UTF-16 with no mark has a zero beside each letter.
        Err(why) if has_keys(&String::from_utf8_lossy(bytes).replace('\0', "")) => return Err(why),
        _ => return Ok(None),
    };
    let json: Value = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    if !is_problem && !json["tests"].as_array().into_iter().flatten().any(|test| test["input"].is_string()) {
        return Ok(None);
    }
    // Only from the text does an error have its line.
    serde_json::from_str(&text).map_err(|error| error.to_string())
}
