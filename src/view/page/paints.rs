//! The page's table of paints, each for a dark page and for a light one.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::view::colour::{BACKGROUND, FAINT, Rgb};
use crate::view::look::Paint;

const WHITE: Rgb = Rgb([255; 3]);

#[derive(Serialize)]
pub(super) struct PaintData {
    dark: Shade,
    light: Shade,
    labelled: bool,
}

/// A paint in one theme.
#[derive(Serialize)]
struct Shade {
    /// The fill and the ink.
    plain: [[u8; 3]; 2],
    /// Those of a cell that a search has not reached.
    unreached: [[u8; 3]; 2],
    /// An outline for a colour that would be lost on the floor, such as black on a dark page.
    rim: Option<[u8; 3]>,
}

impl Shade {
    fn new(paint: Paint, in_theme: fn(Paint) -> Paint, is_lost: fn(Rgb) -> bool) -> Self {
        let [plain, unreached] = [paint, paint.unreached()].map(in_theme).map(|it| [it.fill.0, it.ink.0]);
        Self { plain, unreached, rim: (is_solid(paint) && is_lost(paint.fill)).then_some(FAINT.0) }
    }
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
            self.unsent.push(PaintData {
                dark: Shade::new(paint, |paint| paint, Rgb::is_dark),
                light: Shade::new(paint, on_light, is_pale),
                labelled: paint.labelled,
            });
            next
        })
    }

    /// The paints added since the last call.
    pub fn take_unsent(&mut self) -> Vec<PaintData> {
        std::mem::take(&mut self.unsent)
    }
}

fn is_solid(paint: Paint) -> bool {
    paint == Paint::solid(paint.fill)
}

fn is_pale(Rgb(channels): Rgb) -> bool {
    channels.iter().all(|&channel| channel > 190)
}

/// A solid colour stays what it is. Floors, walls and shades keep their hues, and swap dark for light.
fn on_light(paint: Paint) -> Paint {
    if is_solid(paint) {
        return paint;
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
