//! Encodes pictures as a GIF, each as its difference from the one before.

use std::io::{self, Write};

use super::canvas::Canvas;
use crate::view::colour::Rgb;

pub(super) struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Option<Canvas>,
    /// Held back until the picture after it is known, since an equal one only adds to its time.
    pub next: Canvas,
    next_time: u16,
}

impl Film {
    pub fn new(blank: Canvas) -> io::Result<Self> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), blank.width as u16, blank.height as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: None, next: blank, next_time: 0 })
    }

    pub fn add(&mut self, picture: Canvas, time: u16, out: &mut dyn Write) -> io::Result<()> {
        if self.next_time > 0 && picture.pixels != self.next.pixels {
            self.write_next(out)?;
            self.shown = Some(std::mem::replace(&mut self.next, picture));
            self.next_time = time;
        } else {
            self.next = picture;
            self.next_time = self.next_time.saturating_add(time);
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.write_next(out)?;
        out.write_all(&self.encoder.into_inner().map_err(io::Error::other)?)
    }

    fn write_next(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let Canvas { width, height, pixels } = &self.next;
        let is_new = |index: usize| self.shown.as_ref().is_none_or(|shown| shown.pixels[index] != pixels[index]);
        let (mut left, mut right, mut top, mut bottom) = (width - 1, 0, height - 1, 0);
        for y in 0..*height {
            let is_new = |x: &usize| is_new(y * width + x);
            if let Some(first) = (0..*width).find(is_new) {
                (left, right) = (left.min(first), right.max((first..*width).rfind(is_new).unwrap_or(first)));
                (top, bottom) = (top.min(y), y);
            }
        }
        let (right, bottom) = (right.max(left), bottom.max(top));
        let mut palette = Palette::default();
        let indexes = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let buffer =
            indexes.map(|index| if is_new(index) { palette.index(pixels[index]) } else { TRANSPARENT }).collect();
        let frame = gif::Frame {
            delay: self.next_time,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            palette: Some([0; 3].into_iter().chain(palette.colours.iter().flat_map(|colour| colour.0)).collect()),
            buffer,
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        out.write_all(&std::mem::take(self.encoder.get_mut()))
    }
}

const TRANSPARENT: u8 = 0;

/// Exact while there is room. Re-quantising each picture instead would make unchanged colours flicker.
#[derive(Default)]
struct Palette {
    /// From index 1.
    colours: Vec<Rgb>,
    indexes: rustc_hash::FxHashMap<Rgb, u8>,
    latest: Option<(Rgb, u8)>,
}

impl Palette {
    fn index(&mut self, colour: Rgb) -> u8 {
        if let Some((_, index)) = self.latest.filter(|(latest, _)| *latest == colour) {
            return index;
        }
        let index = *self.indexes.entry(colour).or_insert_with(|| {
            let distance =
                |other: &Rgb| (0..3).map(|part| u32::from(colour.0[part].abs_diff(other.0[part]))).sum::<u32>();
            let nearest = (1..=u8::MAX).zip(&self.colours).min_by_key(|(_, other)| distance(other));
            // The fuller the palette, the more a colour must differ to earn a place.
            let tolerance = self.colours.len().saturating_sub(128) as u32 / 4;
            match nearest {
                Some((index, other)) if self.colours.len() == 255 || distance(other) <= tolerance => index,
                _ => {
                    self.colours.push(colour);
                    self.colours.len() as u8
                }
            }
        });
        self.latest = Some((colour, index));
        index
    }
}
