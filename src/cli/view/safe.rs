//! Fits text from rule files and inputs on one line, where it cannot act on a terminal.

use crate::cli::terminal::harmless_char;

/// At most `most` characters, with symbols such as `␛` for control codes, ending in `…` if the text was longer.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let is_long = text.chars().nth(most).is_some();
    let kept = if is_long { most.saturating_sub(1) } else { most };
    text.chars().take(kept).map(harmless_char).chain(is_long.then_some('…')).collect()
}
