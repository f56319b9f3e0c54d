//! Writes an input as a judge would: a line for each line of the `input` block, each grid row and each record.

use super::data::{Data, Sample};
use crate::input::{Count, Format, Leaf, NodeId, Plan, Separator, Shape, Spelling};

/// The cases alone, without their number.
pub(super) fn write(plan: &Plan, format: &Format, samples: &[Sample]) -> String {
    let mut writer = Writer {
        format,
        text: String::new(),
        line_ends: 0,
        space: false,
        last: None,
        is_separated: false,
        is_spaced: None,
    };
    for sample in samples {
        writer.end_line(1);
        let mut sized = plan.board.counts()[0].is_some();
        for (&node, data) in format.top.iter().zip(&sample.items) {
            if let (Shape::Grid(cell), Data::Cells(cells)) = (&format.nodes[node].shape, data) {
                writer.grid(node, *cell, cells, sample.board[1]);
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
    /// What the rule file says about that space.
    is_spaced: Option<bool>,
    /// Whether the value just written was a character.
    last: Option<bool>,
    /// Whether this is inside a list with a text between its elements.
    is_separated: bool,
}

fn is_packed(leaf: &Leaf) -> bool {
    leaf.is_character() || matches!(leaf, Leaf::Digit)
}

impl Writer<'_> {
    fn end_line(&mut self, count: usize) {
        self.line_ends = self.line_ends.max(count.min(2));
    }

    fn separate(&mut self, spaced: bool) {
        let is_spaced = self.is_spaced.take().unwrap_or(spaced && self.space);
        self.last = None;
        match std::mem::take(&mut self.line_ends) {
            _ if self.text.is_empty() => {}
            0 if is_spaced => self.text.push(' '),
            count => self.text.extend(std::iter::repeat_n('\n', count)),
        }
    }

    fn value(&mut self, leaf: &Leaf, value: i64, spaced: bool) {
        // Between separators a letter touches its number, as in `R8,U5`.
        let touches = self.is_separated && self.last == Some(!leaf.is_character()) && !leaf.is_word();
        self.separate(spaced && !touches);
        leaf.write(value, &mut self.text);
        (self.space, self.last) = (true, (!leaf.is_word()).then(|| leaf.is_character()));
    }

    /// Punctuation touches its neighbours, as in `p=0,4 v=3,-3`.
    fn literal(&mut self, literal: &str) {
        if literal.is_empty() {
            return;
        }
        let opens = |character: char| character.is_alphanumeric() || "([{".contains(character);
        self.separate(literal.starts_with(opens));
        self.text.push_str(literal);
        self.space = literal.ends_with(|character: char| character.is_alphanumeric() || ")]}".contains(character));
    }

    fn separator(&mut self, separator: &Separator) {
        match separator {
            Separator::Unstated => {}
            Separator::Nothing | Separator::Space => self.is_spaced = Some(*separator == Separator::Space),
            Separator::LineEnd => self.end_line(1),
            Separator::Text { text, .. } => {
                let has_line = self.line_ends > 0;
                self.literal(text);
                self.end_line(has_line.into());
            }
        }
    }

    /// Unless the rule file says otherwise, numbers stand apart, and characters together.
    fn row(&mut self, leaf: &Leaf, separator: &Separator, values: impl Iterator<Item = i64>) {
        for (index, value) in values.enumerate() {
            if index > 0 {
                self.separator(separator);
            }
            self.value(leaf, value, index == 0 || !is_packed(leaf) || *separator != Separator::Unstated);
        }
    }

    fn grid(&mut self, grid: NodeId, cell: NodeId, cells: &[i64], cols: usize) {
        let leaf = self.format.leaf(cell).expect("a grid holds single values");
        for row in cells.chunks(cols) {
            self.end_line(1);
            self.row(leaf, &self.format.nodes[grid].separator, row.iter().copied());
        }
    }

    fn node(&mut self, id: NodeId, data: &Data, opens_line: bool) {
        let (format, node) = (self.format, &self.format.nodes[id]);
        if opens_line {
            self.end_line(1);
        }
        self.is_spaced = node.is_spaced.or(self.is_spaced);
        self.literal(&node.wrapping[0]);
        match &node.shape {
            Shape::Leaf(leaf) => self.value(leaf, data.value(), true),
            Shape::Skip(literal) => self.literal(literal),
            Shape::Record(parts) => {
                for (&part, data) in parts.iter().zip(data.parts()) {
                    self.node(part, data, format.nodes[part].starts_line);
                }
            }
            Shape::List(_, element, spelling) => self.list(id, *element, *spelling, data.parts(), opens_line),
            Shape::Grid(_) => unreachable!("grids are top-level items"),
        }
        self.literal(&node.wrapping[1]);
    }

    fn list(&mut self, list: NodeId, element: NodeId, spelling: Spelling, elements: &[Data], opens_line: bool) {
        let (format, was_separated) = (self.format, self.is_separated);
        let (separator, inner) = (&format.nodes[list].separator, &format.nodes[element]);
        let is_bare = |node: NodeId| format.nodes[node].wrapping.iter().all(String::is_empty);
        match format.leaf(element).filter(|_| is_bare(element)) {
            Some(leaf) => {
                // The letters of a word are not a letter before a number.
                (self.is_separated, self.last) = (false, None);
                self.row(leaf, separator, elements.iter().map(Data::value));
                self.last = None;
            }
            None => {
                let is_row =
                    |count: &Count, spelling| !matches!((count, spelling), (Count::Fixed(_), _) | (_, Spelling::Word));
                let is_picture = is_bare(element)
                    && matches!(&inner.shape, Shape::List(count, _, spelling) if is_row(count, *spelling));
                let is_in_line = spelling == Spelling::Until(1) || was_separated && spelling != Spelling::Until(2);
                let is_free = *separator == Separator::Unstated && !is_in_line;
                let line_each = is_free && (opens_line || is_picture || was_separated);
                self.is_separated |= matches!(separator, Separator::Text { .. });
                for (index, data) in elements.iter().enumerate() {
                    if index > 0 {
                        self.separator(separator);
                    }
                    self.node(element, data, line_each);
                }
                self.end_line((is_free && is_picture).into());
            }
        }
        self.is_separated = was_separated;
        let is_ended = !format.nodes[list].wrapping[1].is_empty() || self.ends_at_literal(list);
        match spelling {
            Spelling::Until(2) if was_separated => self.end_line(1),
            Spelling::Until(_) | Spelling::Line if was_separated => {}
            Spelling::Until(_) if is_ended => {}
            Spelling::Until(_) if matches!(separator, Separator::Text { .. }) => self.end_line(1),
            Spelling::Until(line_ends) => self.end_line(line_ends),
            Spelling::Line => self.end_line(1),
            _ => {}
        }
    }

    fn ends_at_literal(&self, list: NodeId) -> bool {
        let format = self.format;
        let next = (list + 1..format.nodes.len()).find(|&node| !format.is_within(node, list));
        next.is_some_and(|next| matches!(format.nodes[next].shape, Shape::Skip(_)))
    }
}
