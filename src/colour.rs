//! The colours that a `look` can name.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Chosen to be told apart on a dark board.
const NAMED: [(&str, u32); 12] = [
    ("red", 0xff5f5f),
    ("orange", 0xff9f43),
    ("yellow", 0xffdd55),
    ("green", 0x5fd77f),
    ("cyan", 0x4fe0df),
    ("blue", 0x5c9dff),
    ("purple", 0xb78cff),
    ("pink", 0xff8ac2),
    ("brown", 0xb07a4a),
    ("white", 0xf2f4f8),
    ("grey", 0x8a919e),
    ("black", 0x000000),
];

pub(crate) struct Unknown;

/// The empty text leaves the colour as it would have been.
pub(crate) fn parse(text: &str) -> Result<Option<Colour>, Unknown> {
    let text = text.to_ascii_lowercase().replace("gray", "grey");
    let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let value = match digits.map(|digits| (digits, digits.len())) {
        _ if text.is_empty() => return Ok(None),
        Some((digits, 3)) => u32::from_str_radix(&String::from_iter(digits.chars().flat_map(|it| [it, it])), 16).ok(),
        Some((digits, 6)) => u32::from_str_radix(digits, 16).ok(),
        _ => NAMED.iter().find(|(name, _)| *name == text).map(|&(_, value)| value),
    };
    let [_, red, green, blue] = value.ok_or(Unknown)?.to_be_bytes();
    Ok(Some([red, green, blue]))
}

pub(crate) fn advice() -> String {
    format!("write \"#rrggbb\", \"\" for the usual one, or one of {}", NAMED.map(|(name, _)| name).join(", "))
}
