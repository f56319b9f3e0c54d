//! What an editor shows about a rule file while it is being written.
//!
//! ```
//! let text = "var total = 1\nprint totl";
//! let analysis = gridrules::editor::Analysis::new(text);
//! let problem = &analysis.problems()[0];
//! assert_eq!(&text[problem.range.clone()], "totl");
//! assert_eq!(analysis.fixes(problem)[0].edits[0].text, "total");
//! ```
//!
//! Offsets count the bytes of the text as it was given, with its byte-order mark and line ends. One past the end, or
//! inside a character, stands for the nearest before it. Nothing here knows an editor's protocol.

mod complete;
mod draft;
mod glossary;
mod hover;
mod mend;
mod names;
mod problems;
mod rename;

use std::ops::Range;
use std::sync::OnceLock;

pub use crate::check::notes::Class;
pub use complete::{Completion, Completions};
pub use hover::Hover;
pub use problems::{Fix, Problem};

/// One version of a rule file, which need not be right or even parse. Each answer is worked out when first asked for.
pub struct Analysis {
    text: String,
    problems: OnceLock<Vec<Problem>>,
    index: OnceLock<names::Index>,
}

/// A change of the text.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The bytes to replace.
    pub range: Range<usize>,
    /// What to put there.
    pub text: String,
}

impl Analysis {
    /// Takes a copy of the text.
    pub fn new(text: &str) -> Self {
        Analysis { text: text.into(), problems: OnceLock::new(), index: OnceLock::new() }
    }

    /// The text as it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text after edits that are in order and do not overlap, as those of a fix or a rename are.
    pub fn edited(&self, edits: &[Edit]) -> Analysis {
        let (mut text, mut copied) = (String::new(), 0);
        for edit in edits {
            text.extend([&self.text[copied..edit.range.start], &edit.text]);
            copied = edit.range.end;
        }
        Analysis::new(&(text + &self.text[copied..]))
    }

    /// The line of an offset, from 1.
    fn line_number(&self, at: usize) -> usize {
        crate::encoding::count_lines(&self.text.as_bytes()[..at]) + 1
    }
}
