//! A position in decoded input, with a small window of the text ahead of it.
//!
//! A stream that breaks looks as if it had ended, and leaves the reason in [`Cursor::broken`].

use std::io::{self, Read};
use std::time::Instant;

use super::blank_lines::{Blank, Blanks};
use crate::encoding::{self, Decoder};

/// The white space before a value.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    /// The input's start counts as one line end, and its end as any number.
    pub line_ends: usize,
    /// The blanks after the last line end.
    pub indent: usize,
}

impl Gap {
    pub fn ends_input(self) -> bool {
        self.line_ends == usize::MAX
    }
}

pub(super) struct Cursor<'a> {
    decoder: Decoder<'a>,
    text: Vec<u8>,
    position: usize,
    /// How many bytes came before `text`.
    dropped: u64,
    ended: bool,
    /// The line on which `text[counted]` stands.
    line: usize,
    counted: usize,
    /// The last gap, and the offset at which it ended.
    gap: (Gap, Option<u64>),
    blanks: Blanks,
    /// The line ends in the gap that ended the input.
    trailing: usize,
    /// Why the stream broke, and on which line.
    pub broken: Option<(encoding::Fault, usize)>,
    /// When the stream breaks, with a time-out.
    pub deadline: Option<Instant>,
}

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t')
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a mut dyn Read, memory_limit: usize) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: Vec::new(),
            position: 0,
            dropped: 0,
            ended: false,
            line: 1,
            counted: 0,
            gap: (Gap::default(), None),
            blanks: Blanks::within(memory_limit),
            trailing: 0,
            broken: None,
            deadline: None,
        }
    }

    /// Before anything is read, says which line of its file the stream starts on.
    pub fn start_on(&mut self, line: usize) {
        self.line = line;
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    /// The current line; at the end of the input, the last that is not blank.
    pub fn line(&mut self) -> usize {
        self.count_lines() - self.trailing
    }

    /// The line on which the gap before the next value began.
    pub fn line_before_gap(&mut self) -> usize {
        let gap = self.gap();
        self.line() - if gap.ends_input() { 0 } else { gap.line_ends }
    }

    fn count_lines(&mut self) -> usize {
        self.line += encoding::count_lines(&self.text[self.counted..self.position]);
        self.counted = self.position;
        self.line
    }

    /// The text ahead: whole characters, and at least `wanted` bytes unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.text.len() - self.position < wanted {
            self.refill(wanted);
        }
        &self.text[self.position..]
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        self.count_lines();
        self.text.drain(..self.position);
        self.dropped = self.offset();
        (self.position, self.counted) = (0, 0);
        while !self.ended && self.text.len() < wanted {
            let late = || Err(encoding::Fault::Io(io::ErrorKind::TimedOut.into()));
            match if self.is_late() { late() } else { self.decoder.read_into(&mut self.text) } {
                Ok(more) => self.ended = !more,
                Err(fault) => {
                    self.ended = true;
                    self.broken = Some((fault, self.line + encoding::count_lines(&self.text)));
                }
            }
        }
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.position += bytes;
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    #[inline]
    pub fn peek_char(&mut self) -> Option<char> {
        match self.ahead(1) {
            [byte @ 0..0x80, ..] => Some(*byte as char),
            ahead => ahead[..ahead.len().min(4)].utf8_chunks().next()?.valid().chars().next(),
        }
    }

    #[inline]
    pub fn sees(&mut self, literal: &str) -> bool {
        let ahead = self.ahead(literal.len());
        // Literals are too short to repay a call of `memcmp`.
        ahead.len() >= literal.len() && literal.bytes().zip(ahead).all(|(wanted, &found)| wanted == found)
    }

    /// Skips to the next value. Until that is read, asking again gives the same gap.
    #[inline]
    pub fn gap(&mut self) -> Gap {
        if self.gap.1 == Some(self.offset()) {
            return self.gap.0;
        }
        let first = usize::from(self.offset() == 0);
        let mut gap = Gap { line_ends: first, indent: 0 };
        self.blanks.clear();
        loop {
            let next = self.peek();
            if matches!(next, Some(b'\n') | None) && gap.line_ends > 0 && gap.indent > 0 {
                self.blanks.note_spaces(gap.line_ends, gap.indent);
            }
            match next {
                Some(b'\n') => gap = Gap { line_ends: gap.line_ends + 1, indent: 0 },
                Some(b' ' | b'\t') => gap.indent += 1,
                Some(_) => break self.blanks.end(gap.line_ends, false),
                None => {
                    self.blanks.end(gap.line_ends, gap.indent > 0);
                    self.trailing = gap.line_ends - first;
                    gap.line_ends = usize::MAX;
                    break;
                }
            }
            self.position += 1;
        }
        self.gap = (gap, Some(self.offset()));
        gap
    }

    /// The blank lines before the next value.
    pub fn blanks(&mut self) -> &mut Blanks {
        self.gap();
        &mut self.blanks
    }

    pub fn take_blank(&mut self) -> Option<Blank> {
        self.gap();
        let line = self.count_lines();
        self.blanks.take(line)
    }

    /// Takes the next line of spaces, and the empty lines before it.
    pub fn take_spaces(&mut self) -> Option<Blank> {
        self.skip_empty_lines();
        self.take_blank()
    }

    /// Takes the empty lines that come before any line of spaces, and gives the last.
    pub fn skip_empty_lines(&mut self) -> Option<usize> {
        std::iter::from_fn(|| self.blanks().is_next_empty().then(|| self.take_blank())?).last().map(|blank| blank.line)
    }

    /// The start of the text up to the next white space: enough to quote.
    pub fn token(&mut self) -> String {
        const LONGEST: usize = 160;
        let token: Vec<u8> = self.ahead(LONGEST).iter().copied().take(LONGEST).take_while(|&b| !is_space(b)).collect();
        String::from_utf8_lossy(&token).into_owned()
    }
}
