//! The edits that shrinking tries on a case, and the mending that makes the rest of the case fit each one.

use std::ops::Range;

use super::Limiter;
use super::data::{Data, Sample, coordinates};
use super::scope::Scope;
use crate::error::Fault;
use crate::input::{Count, Format, Leaf, NodeId, Shape, Spelling};

/// Calls `visit` on each instance of the node `wanted` in a case, with the parts of the nearest record before it.
pub(super) fn each(
    format: &Format,
    sample: &mut Sample,
    wanted: NodeId,
    visit: &mut dyn FnMut(&mut Data, &mut [Data]),
) {
    fn inside(
        format: &Format,
        node: NodeId,
        data: &mut Data,
        fields: &mut [Data],
        wanted: NodeId,
        visit: &mut dyn FnMut(&mut Data, &mut [Data]),
    ) {
        match (&format.nodes[node].shape, data) {
            (_, data) if node == wanted => visit(data, fields),
            (Shape::List(_, element, _), Data::Parts(parts)) => {
                parts.iter_mut().for_each(|part| inside(format, *element, part, fields, wanted, visit));
            }
            (Shape::Record(nodes), Data::Parts(parts)) => {
                let index = nodes.partition_point(|&part| part <= wanted) - 1;
                let (fields, rest) = parts.split_at_mut(index);
                inside(format, nodes[index], &mut rest[0], fields, wanted, visit);
            }
            (Shape::Grid(_), Data::Cells(cells)) => {
                for cell in cells {
                    let mut data = Data::Value(*cell);
                    visit(&mut data, &mut []);
                    *cell = data.value();
                }
            }
            _ => {}
        }
    }
    let item = format.nodes[wanted].item;
    inside(format, format.top[item], &mut sample.items[item], &mut [], wanted, visit);
}

/// Replaces each value of a leaf, given its number among them.
pub(super) fn change(format: &Format, sample: &mut Sample, leaf: NodeId, mut to: impl FnMut(usize, i64) -> i64) {
    let mut indexes = 0..;
    each(format, sample, leaf, &mut |data, _| *data = Data::Value(to(indexes.next().unwrap_or(0), data.value())));
}

/// Takes elements out of one instance of a list, and out of every list that shares its count.
pub(super) fn drop_elements(format: &Format, sample: &mut Sample, list: NodeId, instance: usize, range: Range<usize>) {
    let Shape::List(count, ..) = &format.nodes[list].shape else { return };
    let drop = |data: &mut Data| {
        if let Data::Parts(parts) = data {
            parts.drain(range.start.min(parts.len())..range.end.min(parts.len()));
        }
    };
    if let Count::Item(item) = count {
        sample.items[*item] = Data::Value(sample.items[*item].value() - range.len() as i64);
        let shares = |node: &NodeId| matches!(&format.nodes[*node].shape, Shape::List(other, ..) if other == count);
        (0..format.nodes.len()).filter(shares).for_each(|node| each(format, sample, node, &mut |data, _| drop(data)));
        return;
    }
    let (instances, mut indexes) = (sharing_length(format, sample, list, instance), 0..);
    each(format, sample, list, &mut |data, fields| {
        if indexes.next().is_some_and(|index| instances.contains(&index)) {
            drop(data);
            if let Count::Field(field) = count {
                fields[*field] = Data::Value(data.parts().len() as i64);
            }
        }
    });
}

/// The instances of a list that must stay as long as this one: all the rows of its picture.
fn sharing_length(format: &Format, sample: &mut Sample, list: NodeId, instance: usize) -> Range<usize> {
    let node = &format.nodes[list];
    let is_row = |&holder: &NodeId| {
        node.even.is_some() || node.parent == Some(holder) && matches!(node.shape, Shape::List(Count::Field(_), ..))
    };
    let (mut shared, mut start) = (instance..instance + 1, 0);
    if let Some(holder) = format.holder(list).filter(is_row) {
        each(format, sample, holder, &mut |rows, _| {
            let own = start..start + rows.parts().len();
            start = own.end;
            if own.contains(&instance) {
                shared = own;
            }
        });
    }
    shared
}

/// Takes rows, columns and layers out of the board. What stood beyond them moves up, and what stood in them moves along.
pub(super) fn drop_lines(limiter: &Limiter<'_>, sample: &mut Sample, lines: &[Range<usize>; 3]) {
    let (format, origin) = (limiter.format, limiter.plan.origin);
    crop(sample, lines);
    for (axis, count) in limiter.plan.board.counts().into_iter().enumerate() {
        if let Some(Count::Item(item)) = count.filter(|_| !lines[axis].is_empty()) {
            sample.items[*item] = Data::Value(sample.board[axis] as i64);
        }
    }
    for node in 0..format.nodes.len() {
        if let Some(Leaf::Coordinate(axis)) = format.leaf(node) {
            let (start, length) = (lines[*axis].start as i64 + origin, lines[*axis].len() as i64);
            change(format, sample, node, |_, value| value - (value - start).clamp(0, length));
        }
    }
}

fn crop(sample: &mut Sample, lines: &[Range<usize>; 3]) {
    let board = sample.board;
    let is_kept = |index| coordinates(board, index).iter().zip(lines).all(|(at, cut)| !cut.contains(at));
    for item in &mut sample.items {
        if let Data::Cells(cells) = item {
            let mut indexes = 0..;
            cells.retain(|_| indexes.next().is_some_and(is_kept));
        }
    }
    sample.board = [0, 1, 2].map(|axis| board[axis] - lines[axis].len());
}

/// Cuts lists and grids down to what the case's numbers now say, and moves values back inside their limits. What it
/// cannot mend is left for validation to refuse.
pub(super) fn mend(limiter: &Limiter<'_>, sample: &mut Sample) -> Result<(), Fault> {
    let format = limiter.format;
    let mut scope = Scope::of(limiter, sample);
    for (item, &node) in format.top.iter().enumerate().filter(|(_, node)| format.is_scalar(**node)) {
        mend_leaf(&mut scope, sample, node);
        scope.scalars[item] = sample.items[item].value();
    }
    let (size, old) = (scope.stated_board()?, sample.board);
    crop(
        sample,
        &[0, 1, 2].map(|axis| size[axis].map_or(0..0, |side| side.clamp(1, old[axis] as i64) as usize..old[axis])),
    );
    scope.board = sample.board;
    for (id, node) in format.nodes.iter().enumerate() {
        match &node.shape {
            Shape::List(count, _, Spelling::Counted) => each(format, sample, id, &mut |data, fields| {
                if let (Data::Parts(parts), Ok(length)) = (data, scope.count(count, fields)) {
                    parts.truncate(length as usize);
                }
            }),
            Shape::Leaf(_) => match format.holder(id).map(|holder| &format.nodes[holder]) {
                Some(holder) if holder.distinct.iter().any(|distinct| distinct.leaves == [id]) => {
                    if let Some(domain) = scope.domain(id, &[])?
                        && !sample.values_of(format, id).iter().all(|&value| domain.contains(value))
                    {
                        renumber(format, sample, id, domain.values());
                    }
                }
                Some(holder) if !holder.words.is_empty() || matches!(holder.shape, Shape::Grid(_)) => {}
                _ => mend_leaf(&mut scope, sample, id),
            },
            _ => {}
        }
        scope.lengths[node.item] = sample.items[node.item].parts().len();
    }
    // A grid's areas may hang on cells that are read after it.
    for (id, node) in format.nodes.iter().enumerate().filter(|(_, node)| node.distinct.is_empty()) {
        if let Shape::Grid(cell) = node.shape {
            mend_grid(&mut scope, sample, id, cell)?;
        }
    }
    Ok(())
}

fn mend_leaf(scope: &mut Scope<'_>, sample: &mut Sample, leaf: NodeId) {
    each(scope.format, sample, leaf, &mut |data, fields| {
        let value = data.value();
        if let Ok(Some(domain)) = scope.domain(leaf, fields)
            && !domain.contains(value)
            && !scope.is_tallied(leaf, value)
        {
            let nearest = domain.ranges.iter().map(|range| value.clamp(range.low, range.high));
            *data = Data::Value(nearest.min_by_key(|near| near.abs_diff(value)).unwrap_or(value));
        }
    });
}

fn mend_grid(scope: &mut Scope<'_>, sample: &mut Sample, grid: NodeId, cell: NodeId) -> Result<(), Fault> {
    let (format, rules) = (scope.format, scope.cell_rules(grid, cell, sample)?);
    let tallied = format.nodes[grid].tallies.iter().map(|tally| scope.allowed(&tally.values, &[]));
    let tallied = tallied.collect::<Result<Vec<_>, _>>()?;
    change(format, sample, cell, |index, value| match rules.domain(index) {
        Some(domain) if !domain.contains(value) && !tallied.iter().any(|values| values.contains(value)) => {
            domain.simplest().unwrap_or(value)
        }
        _ => value,
    });
    Ok(())
}

/// Replaces a leaf's values by the first of `increasing`, keeping their order and their ties.
pub(super) fn renumber(format: &Format, sample: &mut Sample, leaf: NodeId, increasing: impl Iterator<Item = i64>) {
    let mut old = sample.values_of(format, leaf);
    old.sort_unstable();
    old.dedup();
    let new: Vec<i64> = increasing.take(old.len()).collect();
    change(format, sample, leaf, |_, value| {
        old.binary_search(&value).ok().and_then(|at| new.get(at)).map_or(value, |new| *new)
    });
}
