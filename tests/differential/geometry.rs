//! The board of the plain models. Cells and directions are rows and columns from 0.

use crate::dice::Dice;

pub type Pair = (i64, i64);

pub const SIDES: [Pair; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const COMPASS: [Pair; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

pub fn plus(cell: Pair, dir: Pair) -> Pair {
    (cell.0 + dir.0, cell.1 + dir.1)
}

pub fn words((row, col): Pair) -> String {
    format!("{row} {col}")
}

#[derive(Clone)]
pub struct Board {
    pub rows: i64,
    pub cols: i64,
    pub wraps: bool,
    marks: Vec<u8>,
}

impl Board {
    /// The part of a rule file that reads what [`Board::input`] writes. The `input` block is left open.
    pub fn declaration(wraps: bool) -> String {
        format!("board R by C{}\ncases many\ninput {{\nR C\ngrid map: char\n", if wraps { " wrap" } else { "" })
    }

    pub fn random(dice: &mut Dice, wraps: bool, sides: std::ops::RangeInclusive<i64>, marks: &[u8]) -> Self {
        let (rows, cols) = (dice.within(sides.clone()), dice.within(sides));
        Board { rows, cols, wraps, marks: (0..rows * cols).map(|_| dice.pick(marks)).collect() }
    }

    pub fn input(&self) -> String {
        let rows = self.marks.chunks(self.cols as usize).map(|row| String::from_utf8_lossy(row) + "\n");
        format!("{} {}\n{}", self.rows, self.cols, rows.collect::<String>())
    }

    pub fn cells(&self) -> Vec<Pair> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col))).collect()
    }

    pub fn mark(&self, (row, col): Pair) -> u8 {
        self.marks[(row * self.cols + col) as usize]
    }

    pub fn wrapped(&self, (row, col): Pair) -> Pair {
        (row.rem_euclid(self.rows), col.rem_euclid(self.cols))
    }

    /// The cell on the board that this one is, if any.
    pub fn place(&self, cell: Pair) -> Option<Pair> {
        Some(self.wrapped(cell)).filter(|&wrapped| self.wraps || wrapped == cell)
    }
}
