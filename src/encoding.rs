//! Turns files as people have them into plain UTF-8: no byte-order mark, `\n` line ends and ordinary spaces.
//!
//! Rule files, inputs and expected outputs all pass through here. Nothing here knows what the text means.

use std::io::{self, Read};

use crate::diagnostic::Diagnostic;

const CHUNK: usize = 64 * 1024;

/// How many bytes are looked at to tell the encoding.
const SNIFFED: usize = 256;

/// Decodes a whole file.
pub(crate) fn decode(mut bytes: &[u8]) -> Result<String, Diagnostic> {
    let mut decoder = Decoder::new(&mut bytes);
    let mut text = Vec::new();
    loop {
        match decoder.read_into(&mut text) {
            Ok(true) => {}
            Ok(false) => return Ok(String::from_utf8(text).expect("the decoder writes UTF-8")),
            Err(fault) => {
                let line = count_lines(&text) + 1;
                return Err(Diagnostic::new(format!("line {line}: {fault}")).help(ADVICE));
            }
        }
    }
}

pub(crate) const ADVICE: &str = "save the file as UTF-8 text";

pub(crate) fn count_lines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// Why decoding stopped. All the text before it has been handed out.
#[derive(Debug)]
pub(crate) enum Fault {
    Io(io::Error),
    NotUtf8(u8),
    BrokenUtf16,
    Utf32,
    Nul,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Fault::Io(error) => write!(formatter, "cannot be read: {error}"),
            Fault::NotUtf8(byte) => write!(
                formatter,
                "the byte 0x{byte:02X} is not UTF-8; the text is cut short or in another encoding, such as \
                 Windows-1252 or CP949"
            ),
            Fault::BrokenUtf16 => formatter.write_str("the UTF-16 text is damaged or cut short"),
            Fault::Utf32 => formatter.write_str("the encoding is UTF-32, not UTF-8 or UTF-16"),
            Fault::Nul => formatter.write_str("found a zero byte; the file is not text, or mixes two encodings"),
        }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Decodes a stream a chunk at a time.
pub(crate) struct Decoder<'a> {
    source: &'a mut dyn Read,
    raw: Vec<u8>,
    /// How much of `raw` is still to be decoded: between calls, the start of a split character.
    held: usize,
    ended: bool,
    encoding: Option<Encoding>,
    tidier: Tidier,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, raw: vec![0; CHUNK], held: 0, ended: false, encoding: None, tidier: Tidier::default() }
    }

    /// Appends some whole characters, maybe none, to `text`. Gives false once there are no more to come.
    pub fn read_into(&mut self, text: &mut Vec<u8>) -> Result<bool, Fault> {
        self.fetch()?;
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if self.held < SNIFFED && !self.ended => return Ok(true),
            None => *self.encoding.insert(sniff(&self.raw[..self.held.min(SNIFFED)])?),
        };
        let raw = &self.raw[..self.held];
        let decoded = match encoding {
            Encoding::Utf8 => self.tidier.utf8(raw, self.ended, text),
            Encoding::Utf16(unit) => self.tidier.utf16(raw, unit, self.ended, text),
        };
        if self.ended || decoded.is_err() {
            self.tidier.end_lines(text);
        }
        let used = decoded?;
        self.raw.copy_within(used..self.held, 0);
        self.held -= used;
        Ok(!self.ended)
    }

    fn fetch(&mut self) -> Result<(), Fault> {
        match self.source.read(&mut self.raw[self.held..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.held += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Fault::Io(error)),
        }
        Ok(())
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
fn sniff(start: &[u8]) -> Result<Encoding, Fault> {
    let zeros = |offset: usize| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |offset: usize| zeros(offset) * 8 >= start.len() && zeros(offset) > 4 * zeros(1 - offset);
    match start {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, ..] => {
            Err(Fault::Utf32)
        }
        [0xFF, 0xFE, ..] => Ok(Encoding::Utf16(u16::from_le_bytes)),
        [0xFE, 0xFF, ..] => Ok(Encoding::Utf16(u16::from_be_bytes)),
        _ if mostly(1) => Ok(Encoding::Utf16(u16::from_le_bytes)),
        _ if mostly(0) => Ok(Encoding::Utf16(u16::from_be_bytes)),
        _ => Ok(Encoding::Utf8),
    }
}

/// Evens out line ends and spaces.
#[derive(Default)]
struct Tidier {
    /// Carriage returns not yet written: before a `\n` they are part of it, and otherwise each ends a line.
    returns: usize,
}

impl Tidier {
    /// Gives the number of bytes used, which leaves out a character that the chunk's end splits.
    fn utf8(&mut self, raw: &[u8], ended: bool, text: &mut Vec<u8>) -> Result<usize, Fault> {
        // Without an early exit, this test compiles to vector code.
        if self.returns == 0 && raw.iter().fold(true, |plain, &byte| plain & (byte as i8 > 0) & (byte != b'\r')) {
            text.extend_from_slice(raw);
            return Ok(raw.len());
        }
        let Some(chunk) = raw.utf8_chunks().next() else { return Ok(0) };
        chunk.valid().chars().try_for_each(|character| self.push(character, text))?;
        let used = chunk.valid().len();
        match chunk.invalid() {
            [byte, ..] if ended || used + chunk.invalid().len() < raw.len() => Err(Fault::NotUtf8(*byte)),
            _ => Ok(used),
        }
    }

    fn utf16(&mut self, raw: &[u8], unit: fn([u8; 2]) -> u16, ended: bool, text: &mut Vec<u8>) -> Result<usize, Fault> {
        let mut used = 0;
        for character in char::decode_utf16(raw.as_chunks().0.iter().map(|&pair| unit(pair))) {
            let Ok(character) = character else { break };
            self.push(character, text)?;
            used += 2 * character.len_utf16();
        }
        let longest_split = if ended { 0 } else { 3 };
        if raw.len() - used > longest_split { Err(Fault::BrokenUtf16) } else { Ok(used) }
    }

    #[inline]
    fn push(&mut self, character: char, text: &mut Vec<u8>) -> Result<(), Fault> {
        let character = match character {
            '\0' => return Err(Fault::Nul),
            '\r' => {
                self.returns += 1;
                return Ok(());
            }
            '\n' => {
                self.returns = 0;
                '\n'
            }
            '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
            // The joiners U+200C and U+200D stay, since some scripts and emoji are spelt with them.
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => return Ok(()),
            other => other,
        };
        self.end_lines(text);
        match character {
            '\0'..='\x7f' => text.push(character as u8),
            _ => text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
        Ok(())
    }

    #[inline]
    fn end_lines(&mut self, text: &mut Vec<u8>) {
        if self.returns > 0 {
            text.resize(text.len() + std::mem::take(&mut self.returns), b'\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "# 상어 🦈\nprint 1\n";

    fn message(bytes: &[u8]) -> String {
        decode(bytes).unwrap_err().message
    }

    #[test]
    fn utf16_is_read_in_both_orders_with_or_without_a_mark() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes).unwrap(), TEXT);
            }
        }
    }

    #[test]
    fn line_ends_and_spaces_are_evened_out() {
        let text = "\u{feff}a\u{a0}b\r\nc\u{200b}d\r\r\ne\r\rf\tg\r";
        assert_eq!(decode(text.as_bytes()).unwrap(), "a b\ncd\ne\n\nf\tg\n");
    }

    #[test]
    fn characters_and_line_ends_may_straddle_chunks() {
        let (windows, plain) = (TEXT.replace('\n', "\r\n").repeat(70_000), TEXT.repeat(70_000));
        assert!(decode(windows.as_bytes()).unwrap() == plain);
        let bytes: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).take(36 * 20_000).collect();
        assert!(plain.starts_with(&decode(&bytes).unwrap()));
    }

    #[test]
    fn other_encodings_are_named_with_their_line() {
        assert!(message(b"a\r\nb\r\ncaf\xe9 x\n").starts_with("line 3: the byte 0xE9 is not UTF-8"));
        assert!(message(b"a\n\xec\x83").starts_with("line 2: the byte 0xEC is not UTF-8"));
        assert!(message(b"\xff\xfe\0\0a\0\0\0").contains("UTF-32"));
        assert!(message(b"\xff\xfea\0\n\0b").starts_with("line 2: the UTF-16 text is damaged"));
        assert!(message(b"one two\nthree\0four\n").starts_with("line 2: found a zero byte"));
    }
}
