//! A bitmap with the few shapes and the text that an animation needs.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};

use crate::view::colour::{BACKGROUND, Rgb};

/// The side of a letter at scale 1.
pub(super) const LETTER: usize = 8;

#[derive(Clone)]
pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![BACKGROUND; width * height] }
    }

    pub fn rectangle(&mut self, (left, top): (usize, usize), (width, height): (usize, usize), colour: Rgb) {
        let (left, right) = (left.min(self.width), (left + width).min(self.width));
        for y in top..(top + height).min(self.height) {
            self.pixels[y * self.width + left..y * self.width + right].fill(colour);
        }
    }

    /// A square whose corners are rounded off if it is large enough to show that.
    pub fn tile(&mut self, (left, top): (usize, usize), side: usize, colour: Rgb) {
        let corner = (side / 12).min(2);
        for inset in 0..=corner {
            let rest = corner - inset;
            self.rectangle((left + inset, top + rest), (side - 2 * inset, side - 2 * rest), colour);
        }
    }

    /// Fills the points within `reach` of a centre whose `distance` from a shape's outline is negative, with smooth edges.
    pub fn shape(&mut self, (x, y): (f32, f32), reach: f32, colour: Rgb, distance: impl Fn(f32, f32) -> f32) {
        let span = |centre: f32, end: usize| (centre - reach) as usize..((centre + reach + 1.0) as usize).min(end);
        for row in span(y, self.height) {
            for col in span(x, self.width) {
                let covered = (0.5 - distance(col as f32 + 0.5 - x, row as f32 + 0.5 - y)).clamp(0.0, 1.0);
                // Few levels, so that the palette holds them.
                let pixel = &mut self.pixels[row * self.width + col];
                *pixel = pixel.toward(colour, (covered * 3.0).round() / 3.0);
            }
        }
    }

    pub fn text(&mut self, (left, top): (usize, usize), scale: usize, colour: Rgb, text: &str) {
        for (place, character) in text.chars().enumerate() {
            for (row, bits) in glyph(character).into_iter().enumerate() {
                for col in (0..LETTER).filter(|col| bits >> col & 1 == 1) {
                    self.rectangle((left + (place * LETTER + col) * scale, top + row * scale), (scale, scale), colour);
                }
            }
        }
    }

    /// Text centred on a point, as large as fits in `room`. Left out if it cannot fit.
    pub fn label(&mut self, (x, y): (f32, f32), room: f32, colour: Rgb, text: &str) {
        let length = text.chars().count().max(1);
        let scale = (room as usize / (length * LETTER)).min(2);
        let corner =
            |centre: f32, letters: usize| (centre - ((letters * LETTER - 1) * scale) as f32 / 2.0).round() as usize;
        if scale > 0 {
            self.text((corner(x, length), corner(y, 1)), scale, colour, text);
        }
    }
}

fn glyph(character: char) -> [u8; LETTER] {
    const ELLIPSIS: [u8; LETTER] = [0, 0, 0, 0, 0, 0, 0x49, 0];
    const UNKNOWN: [u8; LETTER] = [0, 0x3e, 0x22, 0x22, 0x22, 0x22, 0x3e, 0];
    (BASIC_FONTS.get(character).or_else(|| LATIN_FONTS.get(character)))
        .or_else(|| GREEK_FONTS.get(character).or_else(|| HIRAGANA_FONTS.get(character)))
        .or_else(|| BOX_FONTS.get(character).or_else(|| BLOCK_FONTS.get(character)))
        .unwrap_or(if character == '…' { ELLIPSIS } else { UNKNOWN })
}
