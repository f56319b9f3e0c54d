//! Finds and places the pieces of a grid: groups of equal cells that are joined by their sides.

use super::data::coordinates;
use crate::input::Outline;

/// The cells beside one, in its own layer.
pub(super) fn neighbours(board: [usize; 3], index: usize) -> impl Iterator<Item = usize> {
    let ([row, col, _], [rows, cols, _]) = (coordinates(board, index), board);
    let sides = [(row > 0, index.wrapping_sub(cols)), (col > 0, index.wrapping_sub(1))];
    let sides = sides.into_iter().chain([(col + 1 < cols, index + 1), (row + 1 < rows, index + cols)]);
    sides.filter_map(|(exists, side)| exists.then_some(side))
}

/// The pieces that have a cell among `starts`, each beginning with the first such cell.
pub(super) fn find(board: [usize; 3], cells: &[i64], starts: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
    let (mut pieces, mut seen) = (Vec::new(), vec![false; cells.len()]);
    for start in starts {
        let (mut piece, mut waiting) = (Vec::new(), vec![start]);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                piece.push(index);
                waiting.extend(neighbours(board, index).filter(|&side| cells[side] == cells[start]));
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces
}

pub(super) fn outline(board: [usize; 3], piece: &[usize]) -> Outline {
    Outline::of(piece.iter().map(|&index| coordinates(board, index)).map(|[row, col, _]| [row, col]))
}

/// The cells that an outline covers with its first cell on `first`, unless it would leave the board.
pub(super) fn laid(board: [usize; 3], outline: &Outline, first: usize) -> Option<Vec<usize>> {
    let ([top, col, layer], [rows, cols, _]) = (coordinates(board, first), board);
    let left = col.checked_sub(outline.cells().first()?[1])?;
    let cells = outline.cells().iter().map(|[row, col]| [top + row, left + col]);
    cells.map(|[row, col]| (row < rows && col < cols).then_some((layer * rows + row) * cols + col)).collect()
}
