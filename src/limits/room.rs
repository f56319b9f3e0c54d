//! Asks ahead for the memory that a case will take. Its tree of values is built from ordinary vectors, which would abort
//! the process if the system refused them.

use crate::error::{self, Fault};
use crate::input::{Case, Format, NodeId, Shape};

/// Generous bounds on the bytes that one `Data` and one cell of a grid take while a case is drawn, written and checked.
const PART: usize = 160;
const CELL: usize = 64;

/// Less than this is not worth asking for.
const SMALL: usize = 1 << 20;

/// A running total of bytes, which the system is asked for again each time it has grown by a quarter.
#[derive(Default)]
pub(super) struct Room {
    expected: usize,
    granted: usize,
}

impl Room {
    pub fn expect(&mut self, bytes: usize) -> Result<(), Fault> {
        self.expected = self.expected.saturating_add(bytes);
        if self.expected > self.granted.max(SMALL) {
            self.granted = self.expected.saturating_add(self.expected / 4);
            error::ensure_memory(self.granted)?;
        }
        Ok(())
    }
}

/// The bytes for each element of a list or cell of a grid, apart from the elements of the lists inside it.
pub(super) fn per_element(format: &Format, holder: NodeId) -> usize {
    fn parts(format: &Format, node: NodeId) -> usize {
        match &format.nodes[node].shape {
            Shape::Record(fields) => 1 + fields.iter().map(|&field| parts(format, field)).sum::<usize>(),
            _ => 1,
        }
    }
    match format.nodes[holder].shape {
        Shape::List(_, element, _) => PART * parts(format, element),
        _ if format.nodes[holder].distinct.is_empty() => CELL,
        _ => PART,
    }
}

/// The bytes for a case that has been read. With nothing to draw, it takes half as many.
pub(super) fn for_case(format: &Format, case: &Case) -> usize {
    let bytes = format.nodes.iter().enumerate().map(|(id, node)| {
        let elements = match node.shape {
            Shape::Grid(_) => case.rows * case.cols,
            Shape::List(..) => {
                let lengths = &case.items[node.item][node.column].values;
                (0..lengths.len()).filter_map(|index| lengths.get(index)).sum::<i64>() as usize
            }
            _ => 0,
        };
        elements.saturating_mul(per_element(format, id) / 2)
    });
    bytes.fold(0, usize::saturating_add)
}
