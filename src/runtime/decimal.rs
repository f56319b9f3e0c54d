//! Spells many numbers at once, in loops that are written to be vectorised.

use fearless_simd::{Level, dispatch};

use crate::ints::{Element, extremes};

/// How many numbers go through each stage together.
const GROUP: usize = 64;

/// Below this many numbers, setting vectors up costs more than it saves.
const FEW: usize = 8;

/// Appends each number and then its end.
pub(super) fn spell_all<T: Element>(text: &mut Vec<u8>, numbers: &[T], ends: &[u8]) {
    if numbers.len() < FEW {
        return spell_singly(text, numbers, ends);
    }
    dispatch!(Level::new(), _ => spell_together(text, numbers, ends));
}

#[inline(never)]
fn spell_singly<T: Element>(text: &mut Vec<u8>, numbers: &[T], ends: &[u8]) {
    for (number, &end) in numbers.iter().zip(ends) {
        text.extend_from_slice(itoa::Buffer::new().format(number.widen()).as_bytes());
        text.push(end);
    }
}

#[inline(always)]
fn spell_together<T: Element>(text: &mut Vec<u8>, numbers: &[T], ends: &[u8]) {
    let (least, greatest) = extremes(numbers);
    match (least.widen(), greatest.widen()) {
        (0.., ..10) => {
            let start = text.len();
            text.resize(start + 2 * numbers.len(), 0);
            for ((pair, number), &end) in text[start..].as_chunks_mut().0.iter_mut().zip(numbers).zip(ends) {
                *pair = [b'0' + number.widen() as u8, end];
            }
        }
        (0.., ..100_000_000) => {
            let mut spelt = [0; 9 * GROUP];
            for (numbers, ends) in numbers.chunks(GROUP).zip(ends.chunks(GROUP)) {
                let length = spell_group(&mut spelt, numbers, ends);
                text.extend_from_slice(&spelt[..length]);
            }
        }
        _ => spell_singly(text, numbers, ends),
    }
}

/// For numbers of up to eight digits. Gives the length of their text.
#[inline(always)]
fn spell_group<T: Element>(text: &mut [u8; 9 * GROUP], numbers: &[T], ends: &[u8]) -> usize {
    let mut fours = [[0_u16; 2]; GROUP];
    for (halves, number) in fours.iter_mut().zip(numbers) {
        let number = number.widen() as u32;
        *halves = [(number / 10_000) as u16, (number % 10_000) as u16];
    }
    let mut pairs = [[0_u16; 2]; 2 * GROUP];
    for (halves, &four) in pairs.iter_mut().zip(fours.as_flattened()) {
        *halves = [four / 100, four % 100];
    }
    let mut digits = [[0_u8; 2]; 4 * GROUP];
    for (halves, &pair) in digits.iter_mut().zip(pairs.as_flattened()) {
        *halves = ((pair / 10) | (pair % 10) << 8).to_le_bytes();
    }
    let mut length = 0;
    for (&digits, &end) in digits.as_flattened().as_chunks().0.iter().zip(ends).take(numbers.len()) {
        let digits = u64::from_le_bytes(digits);
        let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
        let room = &mut text[length..][..9];
        room[..8].copy_from_slice(&((digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros)).to_le_bytes());
        room[8 - zeros] = end;
        length += 9 - zeros;
    }
    length
}

#[cfg(test)]
mod tests {
    use super::spell_all;

    #[test]
    fn numbers_are_spelt_as_format_spells_them() {
        let edges = (0..19).flat_map(|power| [10_i64.pow(power) - 1, 10_i64.pow(power)]);
        for greatest in edges {
            for (count, least) in [(3, 0), (8, 0), (64, 0), (333, 0), (70, -1)] {
                let mut numbers: Vec<_> = (2..count).map(|nth| greatest / (nth * nth * nth - 7)).collect();
                numbers.extend([greatest, least]);
                let ends: Vec<_> = b" \n,".iter().copied().cycle().take(500).collect();
                let expected: String =
                    numbers.iter().zip(&ends).map(|(n, &end)| format!("{n}{}", end as char)).collect();
                let mut text = b"x".to_vec();
                spell_all(&mut text, &numbers, &ends);
                assert_eq!(text[1..], *expected.as_bytes());
            }
        }
    }
}
