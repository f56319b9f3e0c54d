//! Turns files as people have them into plain UTF-8: no byte-order mark, `\n` line ends and ordinary spaces.
//!
//! Rule files, inputs and expected outputs all pass through here. Nothing here knows what the text means.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::diagnostic::Diagnostic;

const CHUNK: usize = 64 * 1024;

/// Decodes a whole file.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    text(bytes).map_err(|(line, fault)| Diagnostic::new(format!("line {line}: {fault}")).help(ADVICE))
}

/// Decodes a whole file, or gives the line at which that fails.
pub(crate) fn text(mut bytes: &[u8]) -> Result<String, (usize, Fault)> {
    let mut decoder = Decoder::new(&mut bytes);
    let mut text = Vec::new();
    while decoder.read_into(&mut text).map_err(|fault| (count_lines(&text) + 1, fault))? {}
    Ok(String::from_utf8(text).expect("the decoder writes UTF-8"))
}

/// Like [`text`], with U+FFFD for what is not UTF-8, for a format in which only ASCII has a meaning.
pub(crate) fn lossy_text(bytes: &[u8]) -> Result<String, (usize, Fault)> {
    let mut unified = Vec::new();
    without_mark(bytes).read_to_end(&mut unified).map_err(|error| (1, Fault::Io(error)))?;
    text((String::from_utf8_lossy(&unified) + "\n").as_bytes())
}

/// UTF-16 with a byte-order mark comes out as UTF-8, and anything else as it is.
fn without_mark<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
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
    CutShort,
    Nul,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Fault::Io(error) => write!(formatter, "cannot be read: {error}"),
            Fault::NotUtf8(byte) => write!(
                formatter,
                "the byte 0x{byte:02X} is not UTF-8; the text is cut short or in another encoding, such as \
                 Windows-1252, CP949 or UTF-16 with no byte-order mark"
            ),
            Fault::CutShort => formatter.write_str("the last character is damaged or cut short"),
            Fault::Nul => formatter.write_str(
                "found a zero byte; the file is UTF-16 with no byte-order mark, UTF-32, a mix of encodings, or not text",
            ),
        }
    }
}

/// Decodes a stream a chunk at a time.
pub(crate) struct Decoder<'a> {
    source: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    raw: Vec<u8>,
    /// How much of `raw` is still to be decoded: between calls, the start of a split character.
    held: usize,
    /// Carriage returns not yet written: before a `\n` they are part of it, and otherwise each ends a line.
    returns: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source: without_mark(source), raw: vec![0; CHUNK], held: 0, returns: 0 }
    }

    /// Appends some whole characters, maybe none, to `text`. Gives false once there are no more to come.
    pub fn read_into(&mut self, text: &mut Vec<u8>) -> Result<bool, Fault> {
        let count = match self.source.read(&mut self.raw[self.held..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            count => count.map_err(Fault::Io)?,
        };
        self.held += count;
        let tidied = tidy(&self.raw[..self.held], count == 0, &mut self.returns, text);
        if count == 0 || tidied.is_err() || self.returns > CHUNK {
            text.resize(text.len() + std::mem::take(&mut self.returns), b'\n');
        }
        let used = tidied?;
        self.raw.copy_within(used..self.held, 0);
        self.held -= used;
        Ok(count > 0)
    }
}

/// The ordinary line end or space for an unusual one, and nothing for what cannot be seen.
pub(crate) fn plain(character: char) -> Option<char> {
    match character {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        // The joiners U+200C and U+200D stay, since some scripts and emoji are spelt with them.
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    }
}

/// Evens out line ends and spaces. Gives the number of bytes used, which leaves out a character that is split.
fn tidy(raw: &[u8], ended: bool, returns: &mut usize, text: &mut Vec<u8>) -> Result<usize, Fault> {
    // Without an early exit, this test compiles to vector code.
    if *returns == 0 && raw.iter().fold(true, |plain, &byte| plain & (byte as i8 > 0) & (byte != b'\r')) {
        text.extend_from_slice(raw);
        return Ok(raw.len());
    }
    // Half a character at the end of UTF-16 comes out as U+FFFD, so a last one waits to see whether more follows.
    let whole = raw.strip_suffix("\u{fffd}".as_bytes()).unwrap_or(raw);
    let (valid, invalid) = whole.utf8_chunks().next().map_or(("", &[][..]), |chunk| (chunk.valid(), chunk.invalid()));
    for character in valid.chars() {
        let character = match character {
            '\0' => return Err(Fault::Nul),
            '\r' => {
                *returns += 1;
                continue;
            }
            '\n' => {
                *returns = 0;
                '\n'
            }
            other if let Some(plain) = plain(other) => plain,
            _ => continue,
        };
        if *returns > 0 {
            text.resize(text.len() + std::mem::take(returns), b'\n');
        }
        match character {
            '\0'..='\x7f' => text.push(character as u8),
            _ => text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    match invalid {
        [byte, ..] if ended || valid.len() + invalid.len() < raw.len() => Err(Fault::NotUtf8(*byte)),
        [] if ended && valid.len() < raw.len() => Err(Fault::CutShort),
        _ => Ok(valid.len()),
    }
}
