//! A copy of a source text that is fit to quote: the same lines, with no control codes and none too long to read.

use std::collections::BTreeMap;

use crate::cli::terminal::harmless_char;

/// A line of up to this many bytes is kept whole.
const LONGEST_LINE: usize = 240;
/// Of a longer one, the bytes this near to its start or to a mark are kept.
const NEAR: usize = 40;

pub struct Excerpt {
    pub text: String,
    moved_marks: BTreeMap<usize, usize>,
}

impl Excerpt {
    /// `marks` are the byte offsets in `source` that must stay in view.
    pub fn new(source: &str, marks: &[usize]) -> Self {
        let mut excerpt = Self { text: String::with_capacity(source.len()), moved_marks: BTreeMap::new() };
        let mut line_start = 0;
        for line in source.split_inclusive('\n') {
            let mut eliding = false;
            for (column, character) in line.char_indices() {
                let offset = line_start + column;
                for &mark in marks.iter().filter(|&&mark| (offset..offset + character.len_utf8()).contains(&mark)) {
                    excerpt.moved_marks.insert(mark, excerpt.text.len());
                }
                let is_near = column < NEAR || marks.iter().any(|mark| mark.abs_diff(offset) < NEAR);
                let keep = line.len() <= LONGEST_LINE || is_near || character == '\n';
                match character {
                    '\n' | '\t' if keep => excerpt.text.push(character),
                    _ if keep => excerpt.text.push(harmless_char(character)),
                    _ if eliding => {}
                    _ => excerpt.text.push('…'),
                }
                eliding = !keep;
            }
            line_start += line.len();
        }
        // miette draws no caret after a final line end, so a mark at the end of the file needs something to stand on.
        if marks.iter().any(|&mark| mark >= source.len()) && excerpt.text.ends_with('\n') {
            excerpt.text.pop();
        }
        excerpt
    }

    /// Where a mark now stands in `text`.
    pub fn offset_of(&self, mark: usize) -> usize {
        self.moved_marks.get(&mark).map_or(self.text.len(), |&offset| offset.min(self.text.len()))
    }
}
