//! Draws a scene on a canvas: a heading, the board, and a caption below.

use gridrules::{Frame, Position};
use rustc_hash::FxHashSet;

use super::canvas::{Canvas, LETTER};
use crate::view::colour::{BACKGROUND, BRIGHT, FAINT, FLOOR, RED, Rgb};
use crate::view::look::{Layer, Paint, Piece, Scene};
use crate::view::recording::heading;
use crate::view::safe::shortened;
use crate::view::sheet::Sheet;
use crate::view::window::{self, Window};

const MARGIN: usize = 16;
const LINE: usize = 14;
pub(super) const CAPTION_LINES: usize = 3;
const TOP: usize = MARGIN + LINE + 8;
const BOTTOM: usize = 12 + CAPTION_LINES * LINE + 8;
const LARGEST_CELL: usize = 48;
/// The board is scaled to about this size, and grows to `LARGEST_SIDE` only at a pixel a cell.
const USUAL_SIZE: (usize, usize) = (800, 600);
const SMALLEST_SIZE: (usize, usize) = (448, 176);
const LARGEST_SIDE: usize = 1024;

/// A canvas that suits the frame's board. An endless one needs room to grow.
pub(super) fn canvas_for(frame: &Frame) -> Canvas {
    let (rows, cols) =
        if frame.is_endless { (USUAL_SIZE.1, USUAL_SIZE.0) } else { Sheet::new(frame, LARGEST_SIDE).size() };
    let cell = cell_size(USUAL_SIZE, rows, cols);
    let width = (cols * cell).clamp(SMALLEST_SIZE.0, LARGEST_SIDE);
    let height = (rows * cell).clamp(SMALLEST_SIZE.1, LARGEST_SIDE);
    Canvas::new(width + 2 * MARGIN, height + TOP + BOTTOM)
}

/// The width and height left for the board.
pub(super) fn room(canvas: &Canvas) -> (usize, usize) {
    (canvas.width - 2 * MARGIN, canvas.height - TOP - BOTTOM)
}

pub(super) fn half_room(canvas: &Canvas) -> (usize, usize) {
    let (width, height) = room(canvas);
    ((width - MARGIN) / 2, height - LINE)
}

fn cell_size((width, height): (usize, usize), rows: usize, cols: usize) -> usize {
    (width / cols.max(1)).min(height / rows.max(1)).clamp(1, LARGEST_CELL)
}

pub(super) fn caption(canvas: &mut Canvas, lines: &[(Rgb, String)]) {
    let top = canvas.height - BOTTOM + 12;
    canvas.rectangle((0, top), (canvas.width, BOTTOM), BACKGROUND);
    for (index, (colour, line)) in lines.iter().take(CAPTION_LINES).enumerate() {
        canvas.text((MARGIN, top + index * LINE), 1, *colour, &shortened(line, room(canvas).0 / LETTER));
    }
}

/// Where a window's cells are on a canvas.
pub(super) struct Layout<'a> {
    window: &'a Window,
    pub cell: usize,
    corner: (usize, usize),
}

impl<'a> Layout<'a> {
    pub fn new(canvas: &Canvas, window: &'a Window) -> Self {
        let ((width, height), rows, cols) = (room(canvas), window.rows.len(), window.cols.len());
        let cell = cell_size((width, height), rows, cols);
        Self { window, cell, corner: (MARGIN + (width - cols * cell) / 2, TOP + (height - rows * cell) / 2) }
    }

    /// In the left or the right half, under a line for a caption.
    pub fn in_half(canvas: &Canvas, window: &'a Window, half: usize) -> Self {
        let ((width, height), rows, cols) = (half_room(canvas), window.rows.len(), window.cols.len());
        let cell = cell_size((width, height), rows, cols);
        let left = MARGIN + half * (width + MARGIN) + (width - cols * cell) / 2;
        Self { window, cell, corner: (left, TOP + LINE + (height - rows * cell) / 2) }
    }

    fn gap(&self) -> usize {
        usize::from(self.cell >= 6) + usize::from(self.cell >= 24)
    }

    fn cell_corner(&self, (row, col): (usize, usize)) -> (usize, usize) {
        (self.corner.0 + col * self.cell, self.corner.1 + row * self.cell)
    }

    fn centre(&self, place: (usize, usize)) -> (f32, f32) {
        let ((left, top), half) = (self.cell_corner(place), (self.cell - self.gap()) as f32 / 2.0);
        (left as f32 + half, top as f32 + half)
    }

    /// Everything but the movers and the caption. A search is drawn as far as `steps`.
    pub fn ground<'s>(&self, canvas: &mut Canvas, scene: &Scene<'s>, layer: Option<Layer<'s>>, steps: i64) {
        canvas.rectangle((0, 0), (canvas.width, canvas.height - BOTTOM), BACKGROUND);
        let title = shortened(&heading(scene.frame), room(canvas).0 / LETTER);
        let values: Vec<_> = scene.frame.variables.iter().map(|(name, value)| format!("{name} {value}")).collect();
        let left_over = (room(canvas).0 / LETTER).saturating_sub(title.chars().count() + 2);
        let values = shortened(&values.join("  "), left_over.max(1));
        canvas.text((MARGIN, MARGIN), 1, BRIGHT, &title);
        canvas.text((canvas.width - MARGIN - values.chars().count() * LETTER, MARGIN), 1, FAINT, &values);
        self.tiles(canvas, scene, layer, steps);
    }

    /// The grid's name above it, and a red rim around each of these cells.
    pub fn marks(&self, canvas: &mut Canvas, name: &str, cells: &[Position]) {
        canvas.text((self.corner.0, self.corner.1 - LINE), 1, FAINT, name);
        let (side, rim) = (self.cell, (self.cell / 8).max(1));
        for (left, top) in cells.iter().filter_map(|&cell| self.window.locate(cell)).map(|at| self.cell_corner(at)) {
            for far in [0, side - rim] {
                canvas.rectangle((left + far, top), (rim, side), RED);
                canvas.rectangle((left, top + far), (side, rim), RED);
            }
        }
    }

    pub fn tiles<'s>(&self, canvas: &mut Canvas, scene: &Scene<'s>, layer: Option<Layer<'s>>, steps: i64) {
        let (cols, side) = (self.window.cols.len(), self.cell - self.gap());
        for (count, index) in self.window.indexes().enumerate() {
            let Some(index) = index else { continue };
            let (tile, place) = (scene.tile(layer, index, steps), (count / cols, count % cols));
            canvas.tile(self.cell_corner(place), side, tile.paint.fill);
            if tile.paint.labelled && side >= LETTER {
                canvas.label(self.centre(place), side as f32 * 0.85 + 1.5, tile.paint.ink, &tile.label.to_string());
            }
        }
        for row in (0..self.window.rows.len()).filter(|_| self.cell >= LETTER) {
            for (col, layer) in self.window.titles(row) {
                let (left, below) = self.cell_corner((row + 1, col));
                let title = window::title(layer, self.window.sheet.cols * self.cell / LETTER);
                canvas.text((left, below - self.cell.min(LINE)), 1, FAINT, &title);
            }
        }
    }

    /// The gaps between its own cells are filled, and a margin is left towards all else.
    pub fn body(&self, canvas: &mut Canvas, piece: &Piece<'_>) {
        let margin = self.cell / 12;
        let side = self.cell - self.gap() - 2 * margin;
        let corner =
            |cell| self.window.locate(cell).map(|place| self.cell_corner(place)).map(|(x, y)| (x + margin, y + margin));
        let colour = if piece.mover.has_trail { FLOOR.toward(piece.colour, 0.7) } else { piece.colour };
        piece.mover.cells.iter().filter_map(|&cell| corner(cell)).for_each(|corner| canvas.tile(corner, side, colour));
        let links: FxHashSet<_> = piece.links().into_iter().collect();
        for &(first, second) in &links {
            let (Some((left, top)), Some(next)) = (corner(first), corner(second)) else { continue };
            // Two rows that are joined twice close the hole between their four cells.
            let below = |(row, col): Position| (row + 1, col);
            let is_block = !piece.mover.has_trail
                && links.contains(&(below(first), below(second)))
                && corner(below(first)) == Some((left, top + self.cell));
            if next == (left + self.cell, top) {
                canvas.rectangle((left + side / 2, top), (self.cell, side + usize::from(is_block) * self.cell), colour);
            } else if next == (left, top + self.cell) {
                canvas.rectangle((left, top + side / 2), (side, self.cell), colour);
            }
        }
    }

    /// A disc that comes to a point in the direction of its heading, `share` of the way from the cell `from`.
    pub fn piece(&self, canvas: &mut Canvas, piece: &Piece<'_>, from: Position, share: f32) {
        let Some(place) = self.window.locate(piece.mover.pos) else { return };
        if self.cell < 6 {
            return canvas.rectangle(self.cell_corner(place), (self.cell, self.cell), piece.colour);
        }
        let (start, end) = (self.centre(self.window.locate(from).unwrap_or(place)), self.centre(place));
        let centre = (start.0 + (end.0 - start.0) * share, start.1 + (end.1 - start.1) * share);
        let (down, right) = (piece.mover.dir.0 as f32, piece.mover.dir.1 as f32);
        let (radius, length) = (self.cell as f32 * 0.36, down.hypot(right));
        canvas.shape(centre, radius * 1.5, piece.colour, |x, y| {
            let (ahead, aside) = ((x * right + y * down) / length, ((x * down - y * right) / length).abs());
            let is_in_point = length > 0.0 && ahead > aside;
            (if is_in_point { (ahead + aside) * std::f32::consts::FRAC_1_SQRT_2 } else { x.hypot(y) }) - radius
        });
        canvas.label(centre, radius * 1.9, Paint::solid(piece.colour).ink, &piece.label.to_string());
    }
}
