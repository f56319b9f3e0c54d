//! Expands run lengths as the SOK format writes them, in boards and in moves: `3r` is `rrr`, and `2(ul)` is `ulul`.

/// The most characters that run lengths may add to a file.
pub(crate) const MOST_REPEATED: usize = 1 << 22;

/// Why a line cannot be expanded.
#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    Foreign(char),
    Unbalanced,
    IdleCount,
    TooLong,
}

/// `symbol` gives what a character stands for, if it is allowed. What the runs add is taken from `allowance`.
pub(crate) fn expand(line: &str, symbol: fn(char) -> Option<char>, allowance: &mut usize) -> Result<String, Flaw> {
    if let Some(foreign) = line.chars().find(|&it| symbol(it).is_none() && !matches!(it, '0'..='9' | '(' | ')')) {
        return Err(Flaw::Foreign(foreign));
    }
    if line.ends_with(|last: char| last.is_ascii_digit()) {
        return Err(Flaw::IdleCount);
    }
    let (mut text, mut count, mut groups) = (String::new(), None::<usize>, Vec::new());
    for character in line.chars() {
        if let Some(digit) = character.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let mut run = (text.len(), count.take());
        match character {
            '(' => {
                groups.push(run);
                continue;
            }
            ')' if run.1.is_some() => return Err(Flaw::IdleCount),
            ')' => run = groups.pop().ok_or(Flaw::Unbalanced)?,
            _ => text.extend(symbol(character)),
        }
        if let (start, Some(times @ (0 | 2..))) = run {
            let more = times.checked_sub(1).ok_or(Flaw::IdleCount)?;
            *allowance = allowance.checked_sub((text.len() - start).saturating_mul(more)).ok_or(Flaw::TooLong)?;
            text += &text[start..].repeat(more);
        }
    }
    if groups.is_empty() { Ok(text) } else { Err(Flaw::Unbalanced) }
}
