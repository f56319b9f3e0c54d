//! Writes an input as a judge would: a line for each line of the `input` block, each grid row and each record.

use super::data::{Data, Sample};
use crate::input::{BoardSize, Format, Leaf, NodeId, Plan, Shape, Spelling};

/// The cases alone, without their number.
pub(super) fn write(plan: &Plan, format: &Format, samples: &[Sample]) -> String {
    let mut writer = Writer { format, text: String::new(), line_ends: 0, space: false };
    for sample in samples {
        writer.end_line(1);
        let mut sized = !matches!(plan.board, BoardSize::OfFirstGrid);
        for (&node, data) in format.top.iter().zip(&sample.items) {
            if let (Shape::Grid(cell), Data::Cells(cells)) = (&format.nodes[node].shape, data) {
                writer.grid(*cell, cells, sample.board[1]);
                writer.end_line(if std::mem::replace(&mut sized, true) { 1 } else { 2 });
            } else {
                writer.node(node, data, format.nodes[node].starts_line);
            }
        }
    }
    if !writer.text.is_empty() {
        writer.text.push('\n');
    }
    writer.text
}

struct Writer<'a> {
    format: &'a Format,
    text: String,
    /// What is owed before the next value: line ends or, failing those, a space.
    line_ends: usize,
    space: bool,
}

fn is_packed(leaf: &Leaf) -> bool {
    leaf.is_character() || matches!(leaf, Leaf::Digit)
}

impl Writer<'_> {
    fn end_line(&mut self, count: usize) {
        self.line_ends = self.line_ends.max(count.min(2));
    }

    fn separate(&mut self, spaced: bool) {
        match std::mem::take(&mut self.line_ends) {
            _ if self.text.is_empty() => {}
            0 if spaced && self.space => self.text.push(' '),
            count => self.text.extend(std::iter::repeat_n('\n', count)),
        }
    }

    fn value(&mut self, leaf: &Leaf, value: i64, spaced: bool) {
        self.separate(spaced);
        leaf.write(value, &mut self.text);
        self.space = true;
    }

    /// Numbers stand apart, and characters together.
    fn row(&mut self, leaf: &Leaf, values: impl Iterator<Item = i64>) {
        values.enumerate().for_each(|(index, value)| self.value(leaf, value, index == 0 || !is_packed(leaf)));
    }

    fn grid(&mut self, cell: NodeId, cells: &[i64], cols: usize) {
        let leaf = self.format.leaf(cell).expect("a grid holds single values");
        for row in cells.chunks(cols) {
            self.end_line(1);
            self.row(leaf, row.iter().copied());
        }
    }

    fn node(&mut self, node: NodeId, data: &Data, opens_line: bool) {
        let format = self.format;
        if opens_line {
            self.end_line(1);
        }
        match &format.nodes[node].shape {
            Shape::Leaf(leaf) => self.value(leaf, data.value(), true),
            // Punctuation touches its neighbours, as in `p=0,4 v=3,-3`.
            Shape::Skip(literal) => {
                let opens = |character: char| character.is_alphanumeric() || "([{".contains(character);
                self.separate(literal.starts_with(opens));
                self.text.push_str(literal);
                self.space =
                    literal.ends_with(|character: char| character.is_alphanumeric() || ")]}".contains(character));
            }
            Shape::Record(parts) => {
                for (&part, data) in parts.iter().zip(data.parts()) {
                    self.node(part, data, format.nodes[part].starts_line);
                }
            }
            Shape::List(_, element, spelling) => {
                match format.leaf(*element) {
                    Some(leaf) => self.row(leaf, data.parts().iter().map(Data::value)),
                    None => {
                        let line_each = opens_line && *spelling != Spelling::Until(1);
                        data.parts().iter().for_each(|data| self.node(*element, data, line_each));
                    }
                }
                match spelling {
                    Spelling::Until(line_ends) if !self.ends_at_literal(node) => self.end_line(*line_ends),
                    Spelling::Line => self.end_line(1),
                    _ => {}
                }
            }
            Shape::Grid(_) => unreachable!("grids are top-level items"),
        }
    }

    fn ends_at_literal(&self, list: NodeId) -> bool {
        let format = self.format;
        let next = (list + 1..format.nodes.len()).find(|&node| !format.is_within(node, list));
        next.is_some_and(|next| matches!(format.nodes[next].shape, Shape::Skip(_)))
    }
}
