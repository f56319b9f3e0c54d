//! An input as a tree of plain values that mirrors its [`Format`], and how one is made from what the reader gives.

use super::room::{self, Room};
use crate::error::Fault;
use crate::input::{Case, Format, Framed, NodeId, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Data {
    Value(i64),
    /// The parts of a record, a literal's being none; or the elements of a list.
    Parts(Vec<Data>),
    /// A grid's cells, row by row.
    Cells(Vec<i64>),
}

/// One case of an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    /// The rows of one layer, the columns and the layers.
    pub board: [usize; 3],
    pub items: Vec<Data>,
}

impl Data {
    pub const NOTHING: Data = Data::Parts(Vec::new());

    /// 0 unless this is a single value.
    pub fn value(&self) -> i64 {
        if let Data::Value(value) = self { *value } else { 0 }
    }

    pub fn parts(&self) -> &[Data] {
        if let Data::Parts(parts) = self { parts } else { &[] }
    }

    pub fn text(text: &str) -> Self {
        Data::Parts(text.chars().map(|character| Data::Value(character as i64)).collect())
    }

    /// The number of values.
    pub fn size(&self) -> usize {
        match self {
            Data::Value(_) => 1,
            Data::Parts(parts) => parts.iter().map(Data::size).sum(),
            Data::Cells(cells) => cells.len(),
        }
    }

    /// Replaces the single values in turn.
    pub fn refill(&mut self, values: &mut impl Iterator<Item = i64>) {
        match self {
            Data::Value(value) => *value = values.next().unwrap_or(*value),
            Data::Parts(parts) => parts.iter_mut().for_each(|part| part.refill(values)),
            Data::Cells(_) => {}
        }
    }

    /// Appends the values of `leaf` in this data, which is that of `node`.
    pub fn gather(&self, format: &Format, node: NodeId, leaf: NodeId, values: &mut Vec<i64>) {
        match (self, &format.nodes[node].shape) {
            (Data::Value(value), _) => values.push(*value),
            (Data::Cells(cells), _) => values.extend(cells),
            (Data::Parts(parts), Shape::List(_, element, _)) => {
                parts.iter().for_each(|part| part.gather(format, *element, leaf, values));
            }
            (Data::Parts(parts), Shape::Record(nodes)) => {
                let index = nodes.partition_point(|&part| part <= leaf) - 1;
                parts[index].gather(format, nodes[index], leaf, values);
            }
            (Data::Parts(_), _) => {}
        }
    }
}

impl Sample {
    pub fn from_case(format: &Format, case: &Case) -> Result<Self, Fault> {
        Room::default().expect(room::for_case(format, case))?;
        let mut taken = vec![0; format.nodes.len()];
        let items = format.top.iter().map(|&node| take(format, case, node, &mut taken)).collect();
        Ok(Self { board: [case.rows / case.layers, case.cols, case.layers], items })
    }

    pub fn cells(&self) -> usize {
        self.board.iter().fold(1, |cells, &side| cells.saturating_mul(side))
    }

    pub fn size(&self) -> usize {
        self.items.iter().map(Data::size).sum()
    }

    pub fn values_of(&self, format: &Format, leaf: NodeId) -> Vec<i64> {
        let (item, mut values) = (format.nodes[leaf].item, Vec::new());
        self.items[item].gather(format, format.top[item], leaf, &mut values);
        values
    }
}

/// The row, column and layer, from 0, of a grid's cell.
pub(super) fn coordinates([rows, cols, _]: [usize; 3], index: usize) -> [usize; 3] {
    [index / cols % rows, index % cols, index / cols / rows]
}

/// Builds the next instance of a node; `taken` counts those so far.
fn take(format: &Format, case: &Case, id: NodeId, taken: &mut [usize]) -> Data {
    let node = &format.nodes[id];
    let entry = |index| case.items[node.item][node.column].values.get(index).expect("a case fits its plan");
    let index = taken[id];
    taken[id] += 1;
    match &node.shape {
        Shape::Leaf(leaf) => Data::Value(leaf.value(entry(index))),
        Shape::Skip(_) => Data::NOTHING,
        Shape::Record(parts) => Data::Parts(parts.iter().map(|&part| take(format, case, part, taken)).collect()),
        Shape::List(_, element, _) => {
            Data::Parts((0..entry(index)).map(|_| take(format, case, *element, taken)).collect())
        }
        Shape::Grid(cell) => {
            let leaf = format.leaf(*cell).expect("a grid holds single values");
            Data::Cells(Framed(case.rows, case.cols).indexes().map(|index| leaf.value(entry(index))).collect())
        }
    }
}
