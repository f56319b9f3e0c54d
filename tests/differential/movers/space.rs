//! The boards that movers are tried on. Cells and directions are a layer, a row and a column, from 0.

use std::array::from_fn;

use crate::dice::Dice;

pub type Triple = [i64; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Closed,
    Wrapping,
    Endless,
}

/// What a rule file says of its board.
#[derive(Clone, Copy)]
pub struct Form {
    declaration: &'static str,
    pub ends: [Ends; 3],
    pub is_layered: bool,
}

const fn form(declaration: &'static str, ends: [Ends; 3], is_layered: bool) -> Form {
    Form { declaration, ends, is_layered }
}

use Ends::*;

pub const RECTANGLE: Form = form("R by C", [Closed; 3], false);
pub const TORUS: Form = form("R by C wrap", [Closed, Wrapping, Wrapping], false);
pub const OTHERS: [Form; 8] = [
    form("R by C wrap cols", [Closed, Closed, Wrapping], false),
    form("H by R by C", [Closed; 3], true),
    form("endless", [Closed, Endless, Endless], false),
    form("endless by C", [Closed, Endless, Closed], false),
    form("H by R by C wrap rows", [Closed, Wrapping, Closed], true),
    form("R by endless wrap rows", [Closed, Wrapping, Endless], false),
    form("H by R by C wrap", [Wrapping; 3], true),
    form("R by C wrap rows", [Closed, Wrapping, Closed], false),
];

pub fn plus(a: Triple, b: Triple) -> Triple {
    from_fn(|axis| a[axis] + b[axis])
}

pub fn minus(a: Triple, b: Triple) -> Triple {
    from_fn(|axis| a[axis] - b[axis])
}

pub fn line(parts: &[i64]) -> String {
    parts.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

impl Form {
    /// Without layers, the first part is left out.
    pub fn shown<T>(self, parts: &[T; 3]) -> &[T] {
        &parts[usize::from(!self.is_layered)..]
    }

    pub fn has(self, ends: Ends) -> bool {
        self.shown(&self.ends).contains(&ends)
    }

    /// The part of a rule file that reads what [`Space::input`] writes. The `input` block is left open.
    pub fn header(self) -> String {
        let walls = "grid map = '.'\nfor c in walls { map[c] = '#' }";
        format!("board {}\ncases many\n{walls}\ninput {{\nH R C W\nwalls: W of cell\n", self.declaration)
    }
}

#[derive(Clone)]
pub struct Space {
    pub form: Form,
    /// Along an endless axis, this is where things begin.
    pub lengths: Triple,
    walls: Vec<Triple>,
}

impl Space {
    pub fn random(dice: &mut Dice, form: Form, least_side: i64) -> Self {
        let (layers, most) = if form.is_layered { (dice.within(1..=3), 4) } else { (1, 7) };
        let lengths @ [_, rows, cols] = [layers, dice.within(least_side..=most), dice.within(least_side..=most)];
        let cells = (0..layers * rows * cols).map(|nth| [nth / cols / rows, nth / cols % rows, nth % cols]);
        Space { form, lengths, walls: cells.filter(|_| dice.percent(12)).collect() }
    }

    pub fn words(&self, parts: Triple) -> String {
        line(self.form.shown(&parts))
    }

    pub fn input(&self) -> String {
        let walls: String = self.walls.iter().map(|&wall| self.words(wall) + "\n").collect();
        format!("{} {}\n{walls}", line(&self.lengths), self.walls.len())
    }

    pub fn is_wall(&self, cell: Triple) -> bool {
        self.walls.contains(&cell)
    }

    fn brought_round(&self, cell: Triple, picks: impl Fn(Ends) -> bool) -> Triple {
        from_fn(|axis| if picks(self.form.ends[axis]) { cell[axis].rem_euclid(self.lengths[axis]) } else { cell[axis] })
    }

    /// What the rule file calls the cell, which may be past an edge.
    pub fn named(&self, cell: Triple) -> Triple {
        self.brought_round(cell, |ends| ends == Wrapping)
    }

    /// The cell, on the far side of any edge that it is past.
    pub fn wrapped(&self, cell: Triple) -> Triple {
        self.brought_round(cell, |ends| ends != Endless)
    }

    pub fn is_past_edge(&self, cell: Triple, axis: usize) -> bool {
        self.form.ends[axis] == Closed && !(0..self.lengths[axis]).contains(&cell[axis])
    }
}
