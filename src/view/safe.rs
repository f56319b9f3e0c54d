//! Fits text from rule files and inputs into messages and JSON, where it cannot act on a terminal or a page.

use std::io::{self, Write};

use serde::Serialize;

/// A visible stand-in for a character that a terminal would obey; any other character as it is.
pub(crate) fn harmless_char(character: char) -> char {
    match character {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f' => '␡',
        // The C1 controls, the line and paragraph separators, and the marks that reorder a line.
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// A count with its noun: `1 sample`, `2 samples`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// At most `most` characters, with symbols such as `␛` for control codes, ending in `…` if the text was longer.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let is_long = text.chars().nth(most).is_some();
    let kept = if is_long { most.saturating_sub(1) } else { most };
    text.chars().take(kept).map(harmless_char).chain(is_long.then_some('…')).collect()
}

/// Writes JSON that neither a terminal nor an HTML parser can take for commands.
pub(crate) fn write_inert(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(out, Inert)).map_err(io::Error::from)
}

struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        let is_live = |&(_, found): &(usize, char)| found == '<' || harmless_char(found) != found;
        while let Some((at, character)) = text.char_indices().find(is_live) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(character))?;
            text = &text[at + character.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
