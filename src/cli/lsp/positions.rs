//! Converts between byte offsets and the protocol's positions.
//!
//! A line ends at `\n`, `\r\n` or `\r`. A column counts UTF-16 code units, and one past the line's end means that end.

use std::ops::Range;

use lsp_types::Position;

pub struct Positions {
    /// Without their ends. There is at least one.
    lines: Vec<Range<usize>>,
    /// For the start, and after each character that is not ASCII, the bytes and the code units so far.
    marks: Vec<(usize, usize)>,
}

impl Positions {
    pub fn of(text: &str) -> Self {
        let (mut lines, mut marks, mut start, mut units) = (Vec::new(), vec![(0, 0)], 0, 0);
        for (at, letter) in text.char_indices() {
            units += letter.len_utf16();
            match letter {
                '\n' if text[..at].ends_with('\r') => start = at + 1,
                '\n' | '\r' => lines.push(std::mem::replace(&mut start, at + 1)..at),
                _ if letter.is_ascii() => {}
                _ => marks.push((at + letter.len_utf8(), units)),
            }
        }
        lines.push(start..text.len());
        Positions { lines, marks }
    }

    fn units_before(&self, at: usize) -> usize {
        let (bytes, units) = self.marks[self.marks.partition_point(|&(bytes, _)| bytes <= at) - 1];
        units + (at - bytes)
    }

    fn line_of(&self, at: usize) -> usize {
        self.lines.partition_point(|line| line.start <= at) - 1
    }

    pub fn position(&self, at: usize) -> Position {
        let number = self.line_of(at);
        let line = &self.lines[number];
        Position::new(number as u32, (self.units_before(at.min(line.end)) - self.units_before(line.start)) as u32)
    }

    pub fn range(&self, bytes: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    /// The part of the range that is on each of its lines.
    pub fn by_line(&self, bytes: &Range<usize>) -> impl Iterator<Item = lsp_types::Range> {
        let lines = &self.lines[self.line_of(bytes.start)..=self.line_of(bytes.end)];
        let parts = lines.iter().map(|line| line.start.max(bytes.start)..line.end.min(bytes.end));
        parts.filter(|part| !part.is_empty()).map(|part| self.range(&part))
    }

    /// A position inside a character stands for its start.
    pub fn offset(&self, text: &str, position: Position) -> usize {
        let Some(line) = self.lines.get(position.line as usize) else { return text.len() };
        let mut units = 0;
        let beyond = text[line.clone()].char_indices().find(|(_, letter)| {
            units += letter.len_utf16();
            units > position.character as usize
        });
        beyond.map_or(line.end, |(at, _)| line.start + at)
    }
}
