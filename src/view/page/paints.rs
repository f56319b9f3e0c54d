//! The page's table of paints, each for a dark page and for a light one.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::view::colour::{BACKGROUND, Rgb};
use crate::view::look::Paint;

const WHITE: Rgb = Rgb([255; 3]);

#[derive(Serialize)]
pub(super) struct PaintData {
    /// The fill and the ink, and then those of a cell that a search has not reached.
    dark: [[u8; 3]; 4],
    light: [[u8; 3]; 4],
    labelled: bool,
}

pub(super) struct Paints {
    indexes: FxHashMap<Paint, i64>,
    unsent: Vec<PaintData>,
}

impl Paints {
    pub fn new() -> Self {
        let mut paints = Self { indexes: FxHashMap::default(), unsent: Vec::new() };
        // The page fills a board that has no grid with paint 0.
        paints.index(Paint::FLOOR);
        paints
    }

    pub fn index(&mut self, paint: Paint) -> i64 {
        let next = self.indexes.len() as i64;
        *self.indexes.entry(paint).or_insert_with(|| {
            let dark = [paint, paint.unreached()];
            let colours =
                |[plain, unreached]: [Paint; 2]| [plain.fill.0, plain.ink.0, unreached.fill.0, unreached.ink.0];
            let light = colours(dark.map(on_light));
            self.unsent.push(PaintData { dark: colours(dark), light, labelled: paint.labelled });
            next
        })
    }

    /// The paints added since the last call.
    pub fn take_unsent(&mut self) -> Vec<PaintData> {
        std::mem::take(&mut self.unsent)
    }
}

/// A solid colour stays what it is. Floors, walls and shades keep their hues, and swap dark for light.
fn on_light(paint: Paint) -> Paint {
    if paint.ink == BACKGROUND {
        return Paint { fill: paint.fill.toward(BACKGROUND, 0.08), ..paint };
    }
    // Walls are not paled, so that they stand well apart from the floor.
    let paling = if paint.labelled || paint == Paint::FLOOR { 0.45 } else { 0.0 };
    Paint {
        fill: inverted(paint.fill).toward(WHITE, paling),
        ink: inverted(paint.ink).toward(BACKGROUND, 0.2),
        ..paint
    }
}

/// The same hue and saturation, with the opposite lightness.
fn inverted(Rgb([red, green, blue]): Rgb) -> Rgb {
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    Rgb([red, green, blue].map(|channel| (channel - least) + (255 - most)))
}
