//! Parses runs of plain decimal numbers that `short_numbers` leaves, eight bytes at a time.
//!
//! Each block of text first becomes a bit mask of its white space, so that no number waits for the one before it and
//! no branch depends on a number's length.

const BLOCK: usize = 64;

/// A block, and room to load a word from anywhere in it.
pub(super) const REACH: usize = BLOCK + 16;

const ONES: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = 0x80 * ONES;

/// Fills the start of `numbers` from `text`, which starts with a value, and gives how many it read and where the last
/// ends. Stops at a gap that may have `line_ends` line ends, near the end of `text`, and at anything but an optional
/// minus and up to 16 digits.
pub(super) fn parse(text: &[u8], numbers: &mut [i64], line_ends: usize) -> (usize, usize) {
    let (mut count, mut done, mut base) = (0, 0, 0);
    while let Some(block) = text[base..].first_chunk::<REACH>() {
        let mut spaces = mask(block, |byte| (byte == b' ') | (byte == b'\t') | (byte == b'\n'));
        let has_break = block[..BLOCK].iter().fold(false, |found, &byte| found | (byte == b'\n'));
        let breaks = if has_break && line_ends <= 2 { mask(block, |byte| byte == b'\n') } else { 0 };
        // A blank line's end always comes right after white space.
        let stops = match line_ends {
            1 => breaks,
            2 => breaks & (spaces << 1 | 1),
            _ => 0,
        };
        spaces &= stops ^ stops.wrapping_sub(1);
        let mut start = 0;
        while spaces != 0 {
            let end = spaces.trailing_zeros() as usize;
            spaces &= spaces - 1;
            if end > start {
                let (Some(slot), Some(value)) = (numbers.get_mut(count), number(block, start % BLOCK, end)) else {
                    return (count, done);
                };
                *slot = value;
                (count, done) = (count + 1, base + end);
            }
            start = end + 1;
        }
        if stops != 0 || start == 0 {
            break;
        }
        base += start;
    }
    (count, done)
}

/// A part of a record such as `p=0,4`.
pub(super) enum Piece {
    /// Up to eight bytes: their value as a word, and their number.
    Literal(u64, usize),
    Number,
}

impl Piece {
    pub fn literal(text: &str) -> Option<Self> {
        let word = text.bytes().rev().fold(0, |word, byte| word << 8 | u64::from(byte));
        (1..=8).contains(&text.len()).then_some(Piece::Literal(word, text.len()))
    }
}

/// As [`parse`], for whole records whose pieces are at most one space apart and whose numbers have up to 15 digits.
pub(super) fn parse_records(text: &[u8], pieces: &[Piece], numbers: &mut [i64], line_ends: usize) -> (usize, usize) {
    let (mut count, mut done, mut start) = (0, 0, 0);
    while let Some((filled, end)) = record(text, start, pieces, &mut numbers[count..]) {
        (count, done, start) = (count + filled, end, end + 1);
        if line_ends == 1 && text[end] == b'\n' {
            break;
        }
    }
    (count, done)
}

#[inline(always)]
fn record(text: &[u8], mut at: usize, pieces: &[Piece], numbers: &mut [i64]) -> Option<(usize, usize)> {
    const POWERS: [i64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    let length = |word: u64| (not_digits(word ^ (0x30 * ONES)).trailing_zeros() / 8) as usize;
    let (mut count, mut after_number) = (0, false);
    for piece in pieces {
        let mut ahead: &[u8; 24] = text.get(at..)?.first_chunk()?;
        if ahead[0] == b' ' {
            (at, after_number) = (at + 1, false);
            ahead = text.get(at..)?.first_chunk()?;
        }
        match *piece {
            Piece::Literal(literal, length) if (word(ahead, 0) ^ literal) << (64 - 8 * length) == 0 => {
                (at, after_number) = (at + length, false);
            }
            Piece::Number if !after_number => {
                let sign = usize::from(ahead[0] == b'-');
                let (head, tail) = (word(ahead, sign), word(ahead, sign + 8));
                let (size, length) = match (length(head), length(tail)) {
                    (0, _) | (8, 8) => return None,
                    (8, rest @ 1..) => (digits(head, 8)? * POWERS[rest] + digits(tail, rest)?, 8 + rest),
                    (length, _) => (digits(head, length)?, length),
                };
                *numbers.get_mut(count)? = if sign == 1 { -size } else { size };
                (at, count, after_number) = (at + sign + length, count + 1, true);
            }
            _ => return None,
        }
    }
    matches!(text[at], b' ' | b'\n').then_some((count, at))
}

/// Sets the top bit of the first byte that is above 9, and of none before it.
#[inline(always)]
fn not_digits(values: u64) -> u64 {
    (values.wrapping_add(0x76 * ONES) | values) & TOPS
}

#[inline(always)]
fn word(block: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(*block[start..].first_chunk().expect("a block has room for a word after it"))
}

/// A bit for each byte of the block that is `wanted`.
#[inline(always)]
fn mask(block: &[u8; REACH], wanted: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; BLOCK] = std::array::from_fn(|index| u8::from(wanted(block[index])));
    (0..8)
        .fold(0, |mask, index| mask | word(&flags, 8 * index).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index))
}

#[inline(always)]
fn number(block: &[u8; REACH], start: usize, end: usize) -> Option<i64> {
    let negative = block[start] == b'-';
    let start = start + usize::from(negative);
    let size = match end - start {
        length @ 1..=8 => digits(word(block, start), length)?,
        length @ 9..=16 => digits(word(block, start), length - 8)? * 100_000_000 + digits(word(block, end - 8), 8)?,
        _ => return None,
    };
    Some(if negative { -size } else { size })
}

/// The number that the first `length` bytes of `word` spell, if they are all digits.
#[inline(always)]
fn digits(word: u64, length: usize) -> Option<i64> {
    let digits = (word ^ (0x30 * ONES)) << (64 - 8 * length);
    if not_digits(digits) != 0 {
        return None;
    }
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF_00FF_00FF;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_FFFF_0000_FFFF;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64)
}
