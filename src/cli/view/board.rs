//! Lays a scene out as rows of characters, for text traces and for `play`.

use gridrules::Position;
use unicode_width::UnicodeWidthStr;

use crate::view::colour::{BRIGHT, FLOOR};
use crate::view::look::{Layer, Paint, Piece, Scene, Tile, heading_of};
use crate::view::safe::shortened;
use crate::view::window::{Window, title};

/// Enough for any int.
const LONGEST_LABEL: usize = 20;

/// One cell. Its text is safe to print.
#[derive(Clone)]
pub(super) struct Square {
    pub text: String,
    pub paint: Paint,
}

/// The cells of a window, row by row.
pub(super) struct Squares {
    squares: Vec<Square>,
    cols: usize,
}

impl Squares {
    /// One grid or search. Where a search did not reach, it has the walls of `ground`.
    pub fn of_layer<'a>(layer: Option<Layer<'a>>, ground: Option<Layer<'a>>, window: &Window) -> Self {
        let square = |index: Option<usize>| {
            let Some(index) = index else { return Square { text: String::new(), paint: Paint::GAP } };
            let wall = || ground?.tile(index).filter(|tile| tile.paint == Paint::WALL);
            let tile = layer.and_then(|layer| layer.tile(index)).or_else(wall).unwrap_or(Tile::EMPTY);
            Square { text: shortened(&tile.label.to_string(), LONGEST_LABEL), paint: tile.paint }
        };
        Self { squares: window.indexes().map(square).collect(), cols: window.cols.len() }
    }

    /// A grid under the movers.
    pub fn of_scene<'a>(scene: &Scene<'a>, layer: Option<Layer<'a>>, window: &Window) -> Self {
        let mut board = Self::of_layer(layer, None, window);
        let place = |cell: Position| window.locate(cell).map(|(row, col)| row * window.cols.len() + col);
        for piece in &scene.pieces {
            let text = piece.mover.look.as_deref().unwrap_or("o");
            let body =
                Square { text: shortened(text, LONGEST_LABEL), paint: Paint::solid(FLOOR.toward(piece.colour, 0.7)) };
            for index in piece.mover.cells.iter().copied().filter_map(place) {
                board.squares[index] = body.clone();
            }
        }
        let mut crowds = vec![0; board.squares.len()];
        for piece in &scene.pieces {
            let Some(index) = place(piece.mover.pos) else { continue };
            crowds[index] += 1;
            board.squares[index] = match crowds[index] {
                1 => Square { text: glyph(piece, scene.has_several_kinds), paint: Paint::solid(piece.colour) },
                crowd => Square { text: format!("×{crowd}"), paint: Paint::solid(BRIGHT) },
            };
        }
        board
    }

    /// The terminal columns that the widest cell takes.
    pub fn width(&self) -> usize {
        self.squares.iter().map(|square| square.text.width()).max().unwrap_or(0).max(1)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.cols.max(1))
    }
}

/// A row of the window that holds the titles of layers, with cells this wide; none for a row of cells.
pub(super) fn titles(window: &Window, row: usize, width: usize) -> Option<String> {
    let mut line = String::new();
    for (col, layer) in window.titles(row) {
        line = format!("{line:<start$}{}", title(layer, (window.sheet.cols + 1) * width - 1), start = col * width);
    }
    (!line.is_empty()).then_some(line)
}

/// A `look` as it is. Otherwise the kind's initial where one is needed, its label, and an arrow.
fn glyph(piece: &Piece<'_>, has_several_kinds: bool) -> String {
    if let Some(look) = &piece.mover.look {
        return shortened(look, LONGEST_LABEL);
    }
    let heading = heading_of(piece.mover);
    let initial = piece.mover.kind.chars().next().filter(|_| has_several_kinds || heading.is_none());
    let text: String = initial.into_iter().chain(piece.label.to_string().chars()).chain(heading).collect();
    shortened(&text, LONGEST_LABEL)
}
