//! What `gridrules::editor` says about files, whole and half-typed. In a text, `$` marks the cursor.

mod completion;
mod hover;
mod problems;
mod renaming;

use std::ops::Range;

use gridrules::editor::Analysis;

fn with_cursor(marked: &str) -> (Analysis, usize) {
    (Analysis::new(&marked.replace('$', "")), marked.find('$').expect("a cursor"))
}

/// The text with `«` and `»` around each range.
fn marked(
    analysis: &Analysis,
    ranges: impl IntoIterator<Item = Range<usize>, IntoIter: DoubleEndedIterator>,
) -> String {
    let mut text = analysis.text().to_owned();
    for range in ranges.into_iter().rev() {
        text.insert(range.end, '»');
        text.insert(range.start, '«');
    }
    text
}

fn bundled() -> Vec<(std::path::PathBuf, String)> {
    [super::files("rules", "rules"), super::files("rules/puzzles", "rules")].concat()
}

/// One case in `STRIDE`, or all with `THOROUGH=1`.
fn sampled<T>(stride: usize, cases: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    cases.step_by(if std::env::var_os("THOROUGH").is_some() { 1 } else { stride })
}
