//! Parses runs of numbers of up to seven digits, several to a vector.
//!
//! Bit masks find where the numbers of a block end. The eight bytes before each end are gathered, and then converted
//! side by side.

use fearless_simd::{i16x16, i32x8, mask8x16, prelude::*, u8x16, u8x32, u16x16, u64x4};

const BLOCK: usize = 64;
const WORD: usize = 8;

/// A block, with a word before it and a byte after it.
type Window = [u8; WORD + BLOCK + 1];

/// The most blocks in one run.
const BLOCKS: usize = 128;

pub(super) struct ShortNumbers {
    /// The bytes that end with each number.
    words: Vec<u64>,
    /// The text of some records, with one zero in place of each number.
    skeleton: Vec<u8>,
    /// For each block, a bit where each of its words ends, or where each byte of its skeleton stood.
    marks: Vec<u64>,
}

impl ShortNumbers {
    pub fn new(most: usize) -> Self {
        Self { words: vec![0; most + BLOCK], skeleton: Vec::new(), marks: Vec::with_capacity(BLOCKS) }
    }

    /// Reads numbers with white space between them, in whole groups, and gives how many and where the last ends.
    /// Stops at a gap that may have `line_ends` line ends.
    #[inline(always)]
    pub fn parse<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        numbers: &mut [i32],
        group: usize,
        line_ends: usize,
    ) -> (usize, usize) {
        let Some(first) = first_window(text) else { return (0, 0) };
        let (mut count, mut earlier_digits, mut earlier_spaces) = (0, 0, u64::MAX);
        self.marks.clear();
        while let Some(window) = window(text, &first, self.marks.len()) {
            let block = &window[WORD..];
            let (digits, breaks) = (digit_bits(simd, block), bits_of(simd, block, b'\n'));
            let spaces = breaks | bits_of(simd, block, b' ') | bits_of(simd, block, b'\t');
            let after_space = spaces << 1 | earlier_spaces >> 63;
            let signs = bits_of(simd, block, b'-') & after_space & digit_bits(simd, &block[1..]);
            let gaps = match line_ends {
                1 => breaks,
                // A blank line's end always comes right after white space.
                2 => breaks & after_space,
                _ => 0,
            };
            let stops = !(digits | spaces | signs) | gaps | eighth_digits(digits, earlier_digits);
            let ends = spaces & (digits << 1 | earlier_digits >> 63) & (stops ^ stops.wrapping_sub(1));
            self.marks.push(ends);
            count += gather(window, ends, &mut self.words[count..]);
            if stops != 0 || count >= numbers.len() {
                break;
            }
            (earlier_digits, earlier_spaces) = (digits, spaces);
        }
        self.finish(simd, numbers, count.min(numbers.len()) / group * group, (1, 1))
    }

    /// Reads records of `group` numbers while they differ only in those from the first, which has been found sound and
    /// takes up `first_length` bytes with the white space after it. Its literals have no digit or minus.
    #[inline(always)]
    pub fn parse_records<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        numbers: &mut [i32],
        group: usize,
        first_length: usize,
    ) -> (usize, usize) {
        let Some(first) = first_window(text) else { return (0, 0) };
        let literals = text[..first_length].iter().filter(|&&byte| byte != b'-' && !byte.is_ascii_digit());
        let period = literals.count() + group;
        let (mut count, mut length, mut earlier_digits) = (0, 0, 0);
        self.marks.clear();
        self.skeleton.resize((BLOCKS + 1) * BLOCK, 0);
        while let Some(window) = window(text, &first, self.marks.len()) {
            let block = &window[WORD..];
            let (digits, before_digit) = (digit_bits(simd, block), digit_bits(simd, &block[1..]));
            if eighth_digits(digits, earlier_digits) != 0 {
                break;
            }
            let kept = !((digits | bits_of(simd, block, b'-')) & before_digit);
            self.marks.push(kept);
            for start in (0..BLOCK).step_by(16) {
                let (bytes, kept) = (u8x16::from_slice(simd, &block[start..][..16]), (kept >> start) as u16);
                let bytes = (bytes - b'0').simd_lt(10).select(u8x16::splat(simd, b'0'), bytes);
                bytes
                    .compress(mask8x16::from_bitmask(simd, kept.into()))
                    .store_slice(&mut self.skeleton[length..][..16]);
                length += kept.count_ones() as usize;
            }
            count += gather(window, !digits & (digits << 1 | earlier_digits >> 63), &mut self.words[count..]);
            if count >= numbers.len() {
                break;
            }
            earlier_digits = digits;
        }
        let Some(later) = self.skeleton.get(period..length) else { return (0, 0) };
        let alike = match self.skeleton.starts_with(later) {
            true => later.len(),
            false => later.iter().zip(&self.skeleton).take_while(|(own, earlier)| own == earlier).count(),
        };
        let records = (1 + alike / period).min(numbers.len() / group);
        self.finish(simd, numbers, records * group, (period, group))
    }

    /// Converts the first `count` words, and finds their end, given that there are so many marks for so many numbers.
    #[inline(always)]
    fn finish<S: Simd>(
        &self,
        simd: S,
        numbers: &mut [i32],
        count: usize,
        (marks, per): (usize, usize),
    ) -> (usize, usize) {
        let Some(mut skipped) = (count / per * marks).checked_sub(1) else { return (0, 0) };
        let (whole, rest) = numbers[..count].as_chunks_mut::<8>();
        let words = self.words.as_chunks::<8>().0;
        for (numbers, words) in whole.iter_mut().zip(words) {
            *numbers = convert(simd, words);
        }
        rest.copy_from_slice(&convert(simd, &words[count / 8])[..count % 8]);
        for (block, &marks) in self.marks.iter().enumerate() {
            let Some(later) = skipped.checked_sub(marks.count_ones() as usize) else {
                let marks = (0..skipped).fold(marks, |marks, _| marks & (marks - 1));
                return (count, block * BLOCK + marks.trailing_zeros() as usize);
            };
            skipped = later;
        }
        unreachable!("every number has its marks")
    }
}

#[inline(always)]
fn first_window(text: &[u8]) -> Option<Window> {
    let mut window: Window = [b' '; _];
    window[WORD..].copy_from_slice(text.get(..BLOCK + 1)?);
    Some(window)
}

#[inline(always)]
fn window<'t>(text: &'t [u8], first: &'t Window, block: usize) -> Option<&'t Window> {
    match block {
        0 => Some(first),
        1..BLOCKS => text.get(block * BLOCK - WORD..)?.first_chunk(),
        _ => None,
    }
}

#[inline(always)]
fn bits_of<S: Simd>(simd: S, block: &[u8], byte: u8) -> u64 {
    let (low, high) = (u8x32::from_slice(simd, &block[..32]), u8x32::from_slice(simd, &block[32..BLOCK]));
    low.simd_eq(byte).to_bitmask() | high.simd_eq(byte).to_bitmask() << 32
}

#[inline(always)]
fn digit_bits<S: Simd>(simd: S, block: &[u8]) -> u64 {
    let (low, high) = (u8x32::from_slice(simd, &block[..32]), u8x32::from_slice(simd, &block[32..BLOCK]));
    (low - b'0').simd_le(9).to_bitmask() | (high - b'0').simd_le(9).to_bitmask() << 32
}

/// The digits that come right after seven others.
#[inline(always)]
fn eighth_digits(digits: u64, earlier: u64) -> u64 {
    let both = u128::from(digits) << 64 | u128::from(earlier);
    ([1, 2, 4].into_iter().fold(both, |runs, length| runs & runs << length) >> 64) as u64
}

/// Stores the word before each end, and gives their number. Doing four at a time keeps the branch predictable.
#[inline(always)]
fn gather(window: &Window, mut ends: u64, words: &mut [u64]) -> usize {
    let count = ends.count_ones() as usize;
    for four in words[..BLOCK / 2].as_chunks_mut::<4>().0 {
        for word in four {
            let bytes =
                window[ends.trailing_zeros() as usize..].first_chunk().expect("a window has a word at each bit");
            (*word, ends) = (u64::from_le_bytes(*bytes), ends & ends.wrapping_sub(1));
        }
        if ends == 0 {
            break;
        }
    }
    count
}

#[inline(always)]
fn convert<S: Simd>(simd: S, words: &[u64; 8]) -> [i32; 8] {
    let halves = fours(simd, &words[..4]).saturating_narrow(fours(simd, &words[4..]));
    halves.pairwise_dot_product(weights(simd, 10_000)).to_array()
}

/// For each word, the signed values of the number's last four digits and of those before them.
#[inline(always)]
fn fours<S: Simd>(simd: S, words: &[u64]) -> i32x8<S> {
    let bytes: u8x32<S> = u64x4::from_slice(simd, words).bitcast();
    let mut before: u64x4<S> = (bytes - b'0').simd_gt(9).to_vector().bitcast();
    before |= before >> 8;
    before |= before >> 16;
    before |= before >> 32;
    let minus = bytes.simd_eq(b'-').to_vector().bitcast::<u64x4<S>>() & before & !(before >> 8);
    let sign: i16x16<S> = minus.simd_ne(0).to_vector().bitcast();
    let digits: u16x16<S> = ((bytes - b'0').bitcast::<u64x4<S>>() & !before).bitcast();
    let pairs: i16x16<S> = ((digits * (10 << 8 | 1)) >> 8).bitcast();
    ((pairs ^ sign) - sign).pairwise_dot_product(weights(simd, 100))
}

#[inline(always)]
fn weights<S: Simd>(simd: S, base: i32) -> i16x16<S> {
    i32x8::splat(simd, 1 << 16 | base).bitcast()
}
