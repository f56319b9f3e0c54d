//! The text that the compiler is given, and the way back to the text in the editor.
//!
//! The two differ in line ends and unusual spaces, as with `decode`, and in what `mend` has changed.

use std::ops::Range;

use crate::diagnostic::Span;
use crate::{encoding, syntax};

#[derive(Clone)]
pub(super) struct Draft {
    pub text: String,
    /// For each byte and for the end, the bytes of the editor's text that its character stands for. Those of inserted
    /// text are none.
    origins: Vec<Range<u32>>,
}

impl Draft {
    /// Of a text that is too large, keeps just enough for the parser to say so.
    pub fn of(original: &str) -> Self {
        let (mut text, mut origins, mut at) = (String::new(), Vec::new(), 0);
        while let Some(letter) = original[at..].chars().next().filter(|_| text.len() <= syntax::MAX_SOURCE_BYTES) {
            let returns = original[at..].bytes().take_while(|&byte| byte == b'\r').count();
            let (plain, length, times) = match letter {
                '\r' if original[at + returns..].starts_with('\n') => (Some('\n'), returns + 1, 1),
                '\r' => (Some('\n'), 1, returns),
                '\0' => (Some(' '), 1, 1),
                _ => (encoding::plain(letter), letter.len_utf8(), 1),
            };
            for _ in 0..times {
                text.extend(plain);
                origins.resize(text.len(), at as u32..(at + length) as u32);
                at += length;
            }
        }
        origins.push(at as u32..at as u32);
        Draft { text, origins }
    }

    pub fn is_too_large(&self) -> bool {
        self.text.len() > syntax::MAX_SOURCE_BYTES
    }

    pub fn range(&self, span: Span) -> Range<usize> {
        let origin = |at: usize| &self.origins[at.min(self.text.len())];
        let start = origin(span.start).start as usize;
        start..if span.end > span.start { origin(span.end - 1).end as usize } else { start }
    }

    /// Where the character at this offset of the editor's text now is, unless it has been erased.
    pub fn offset(&self, original: usize) -> Option<usize> {
        let at = self.origins.partition_point(|origin| origin.end as usize <= original);
        self.origins.get(at).filter(|origin| origin.start as usize <= original).map(|_| at)
    }

    /// Gives the text that was there.
    pub fn replace(&mut self, span: Span, text: &str) -> String {
        let (old, place) = (span.text(&self.text).to_owned(), self.origins[span.start].start);
        self.origins.splice(span.start..span.end, std::iter::repeat_n(place..place, text.len()));
        self.text.replace_range(span.start..span.end, text);
        old
    }
}
