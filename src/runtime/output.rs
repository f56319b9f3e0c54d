//! Buffered output. Text can be captured from it, and a case that runs again does not repeat what has gone out.

use std::io::Write;

use super::{Stop, decimal};
use crate::ints::Element;
use crate::ir::Style;

const BUFFER_BYTES: usize = 1 << 16;
static SPACES: [u8; 1024] = [b' '; _];

pub(crate) struct Output<'o> {
    sink: &'o mut dyn Write,
    pending: Vec<u8>,
    /// Where in `pending` the captured text starts.
    captured_from: Option<usize>,
    /// Whether a watcher takes the output, and not the sink.
    is_held: bool,
    /// Counted from the start of the run: the bytes before `pending`, those that the sink has had, and the case's start.
    position: usize,
    sent: usize,
    case_start: usize,
}

impl<'o> Output<'o> {
    pub fn new(sink: &'o mut dyn Write) -> Self {
        Output { sink, pending: Vec::new(), captured_from: None, is_held: false, position: 0, sent: 0, case_start: 0 }
    }

    pub fn start_case(&mut self) {
        self.case_start = self.position + self.pending.len();
    }

    pub fn restart_case(&mut self) {
        self.pending.truncate(self.case_start.saturating_sub(self.position));
        self.position = self.position.min(self.case_start);
        self.captured_from = None;
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        self.send()?;
        self.sink.flush().map_err(Stop::Output)
    }

    fn send(&mut self) -> Result<(), Stop> {
        let repeated = (self.sent - self.position).min(self.pending.len());
        let result = self.sink.write_all(&self.pending[repeated..]);
        self.position += self.pending.len();
        self.sent = self.sent.max(self.position);
        self.pending.clear();
        result.map_err(Stop::Output)
    }

    /// Call after writing. Gives the bytes that have to stay in memory.
    #[inline]
    pub(super) fn drain(&mut self) -> Result<usize, Stop> {
        if self.pending.len() >= BUFFER_BYTES && self.captured_from.is_none() {
            // A frame keeps only the start of a flood of output.
            if self.is_held { self.pending.truncate(BUFFER_BYTES) } else { self.send()? }
        }
        Ok(self.pending.len())
    }

    pub(super) fn hold_back(&mut self) {
        self.is_held = true;
    }

    pub(super) fn take_held(&mut self) -> String {
        let end = self.captured_from.unwrap_or(self.pending.len());
        self.captured_from = self.captured_from.map(|_| 0);
        let held = self.pending.drain(..end);
        let (kept, mark) = if end < BUFFER_BYTES { (end, "") } else { (BUFFER_BYTES, "…") };
        String::from_utf8_lossy(&held.as_slice()[..kept]).into_owned() + mark
    }

    pub(super) fn capture(&mut self) {
        self.take_captured();
        self.captured_from = Some(self.pending.len());
    }

    pub(super) fn captured_bytes(&self) -> usize {
        self.captured_from.map_or(0, |start| self.pending.len() - start)
    }

    pub fn take_captured(&mut self) -> String {
        let start = self.captured_from.take().unwrap_or(self.pending.len());
        String::from_utf8_lossy(self.pending.drain(start..).as_slice()).into_owned()
    }

    pub(super) fn write_text(&mut self, text: &str) {
        self.pending.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub(super) fn write_char(&mut self, ch: char) {
        if ch.is_ascii() { self.pending.push(ch as u8) } else { self.write_text(ch.encode_utf8(&mut [0; 4])) }
    }

    #[inline]
    pub(super) fn write(&mut self, style: Style, value: i64) {
        match style {
            Style::Int if (0..10).contains(&value) => self.pending.push(b'0' + value as u8),
            Style::Int => self.write_text(itoa::Buffer::new().format(value)),
            Style::Bool => self.write_text(if value == 0 { "false" } else { "true" }),
            Style::Char => self.write_char(to_char(value)),
        }
    }

    /// Chars are joined, and each other value is followed by a space.
    pub(super) fn write_all<T: Element>(&mut self, style: Style, values: &[T]) {
        let is_ascii = || values.iter().fold(true, |all, value| all & (0..128).contains(&value.widen()));
        if style == Style::Char && is_ascii() {
            self.pending.extend(values.iter().map(|value| value.widen() as u8));
        } else if style == Style::Int {
            values.chunks(SPACES.len()).for_each(|numbers| self.write_each(numbers, &SPACES));
        } else {
            for value in values {
                self.write(style, value.widen());
                if style != Style::Char {
                    self.pending.push(b' ');
                }
            }
        }
    }

    pub(super) fn write_each<T: Element>(&mut self, numbers: &[T], ends: &[u8]) {
        decimal::spell_all(&mut self.pending, numbers, ends);
    }
}

pub(super) fn to_char(code: i64) -> char {
    u32::try_from(code).ok().and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}
