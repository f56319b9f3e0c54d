//! Says how alike two levels are, setting aside what a player would not see as a difference.

use super::data::{Data, Sample};
use super::scope::Scope;
use super::{Limiter, pieces};
use crate::input::{Leaf, NodeId, Shape};

/// The values of a level, with pieces known by their shapes and not their letters, and things that have places in order.
#[derive(Clone, Debug)]
pub(crate) struct Likeness {
    board: [usize; 3],
    grids: Vec<Vec<i64>>,
    others: Vec<Vec<i64>>,
}

impl Limiter<'_> {
    pub(crate) fn likeness(&self, level: &Sample) -> Likeness {
        let (format, mut likeness) = (self.format, Likeness { board: level.board, grids: vec![], others: vec![] });
        for (&node, data) in format.top.iter().zip(&level.items) {
            let is_place =
                |leaf| format.is_within(leaf, node) && matches!(format.leaf(leaf), Some(Leaf::Coordinate(_)));
            match (&format.nodes[node].shape, data) {
                (_, Data::Cells(cells)) => likeness.grids.push(self.without_letters(node, cells, level)),
                (Shape::List(..), Data::Parts(elements)) if (node..format.nodes.len()).any(is_place) => {
                    let mut elements: Vec<_> = elements.iter().map(flattened).collect();
                    elements.sort();
                    likeness.others.push(elements.concat());
                }
                _ => likeness.others.push(flattened(data)),
            }
        }
        likeness
    }

    fn without_letters(&self, grid: NodeId, cells: &[i64], level: &Sample) -> Vec<i64> {
        let (scope, mut plain) = (Scope::of(self, level), cells.to_vec());
        for (tally, number) in self.format.nodes[grid].tallies.iter().zip(0..).filter(|it| !it.0.pieces.is_empty()) {
            let Ok(values) = scope.allowed(&tally.values, &[]) else { continue };
            for piece in pieces::find(level.board, cells, (0..cells.len()).filter(|&at| values.contains(cells[at]))) {
                let shape = tally.pieces.iter().position(|it| *it == pieces::outline(level.board, &piece)).unwrap_or(0);
                piece.into_iter().for_each(|index| plain[index] = i64::MIN + (number << 32) + shape as i64);
            }
        }
        plain
    }
}

fn flattened(data: &Data) -> Vec<i64> {
    match data {
        Data::Value(value) => vec![*value],
        Data::Cells(cells) => cells.clone(),
        Data::Parts(parts) => parts.iter().flat_map(flattened).collect(),
    }
}

impl Likeness {
    pub fn size(&self) -> usize {
        self.grids.iter().chain(&self.others).map(Vec::len).sum()
    }

    /// How many of their values differ.
    pub fn distance(&self, other: &Likeness) -> usize {
        if self.board != other.board {
            return self.size().max(other.size());
        }
        let pairs = self.grids.iter().chain(&self.others).zip(other.grids.iter().chain(&other.others));
        pairs.map(|(a, b)| a.iter().zip(b).filter(|(a, b)| a != b).count() + a.len().abs_diff(b.len())).sum()
    }

    /// Whether they are the same, once the grids of one are turned or mirrored.
    pub fn mirrors(&self, other: &Likeness) -> bool {
        let [rows, cols, layers] = self.board;
        let is_image = |[is_transposed, flips_rows, flips_cols]: [bool; 3]| {
            let image = |index: usize| {
                let (row, col, layer) = (index / cols % rows, index % cols, index / cols / rows);
                let (row, col) =
                    (if flips_rows { rows - 1 - row } else { row }, if flips_cols { cols - 1 - col } else { col });
                layer * rows * cols + if is_transposed { col * rows + row } else { row * cols + col }
            };
            let matches = |(own, theirs): (&Vec<i64>, &Vec<i64>)| (0..own.len()).all(|at| own[at] == theirs[image(at)]);
            other.board == if is_transposed { [cols, rows, layers] } else { self.board }
                && self.grids.iter().zip(&other.grids).all(matches)
        };
        self.others == other.others && (0..8).any(|bits| is_image([1, 2, 4].map(|bit| bits & bit != 0)))
    }
}
