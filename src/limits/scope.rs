//! Turns limits into sets of values and cells, given the numbers of one case.

use std::rc::Rc;

use super::Limiter;
use super::data::{Data, Sample, coordinates};
use super::domain::{Domain, Range};
use super::validate::broken;
use crate::error::Fault;
use crate::input::{Allowed, Area, BoardSize, Count, Format, LAYERS, Leaf, NodeId};

pub(super) struct Scope<'a> {
    pub limiter: &'a Limiter<'a>,
    pub format: &'a Format,
    /// The value of each top-level item that is a number, and 0 for the others.
    pub scalars: Vec<i64>,
    /// The length of each top-level item that is a list.
    pub lengths: Vec<usize>,
    pub board: [usize; 3],
    /// The domains worked out so far, of the nodes whose limits use no fields.
    known: Vec<Option<Rc<Domain>>>,
}

/// What the cells of a grid may hold.
pub(super) struct CellRules {
    /// What the area limits that cover a cell allow, for each set of them that occurs; the first is for none.
    pub domains: Vec<Option<Rc<Domain>>>,
    /// For each of `domains`, the last of its area limits.
    pub sources: Vec<usize>,
    /// For each cell, an index into `domains`.
    pub zones: Vec<usize>,
}

impl CellRules {
    pub fn domain(&self, cell: usize) -> Option<&Rc<Domain>> {
        self.domains[self.zones[cell]].as_ref()
    }
}

impl<'a> Scope<'a> {
    /// A scope whose scalars and board are still to be filled in, each before anything that depends on it.
    pub fn new(limiter: &'a Limiter<'a>) -> Self {
        let format = limiter.format;
        let (scalars, known) = (vec![0; format.top.len()], vec![None; format.nodes.len()]);
        Self { limiter, format, lengths: vec![0; format.top.len()], scalars, board: [0, 0, 1], known }
    }

    pub fn of(limiter: &'a Limiter<'a>, sample: &Sample) -> Self {
        let lengths = sample.items.iter().map(|item| item.parts().len()).collect();
        Self {
            scalars: sample.items.iter().map(Data::value).collect(),
            lengths,
            board: sample.board,
            ..Self::new(limiter)
        }
    }

    /// `fields` are the parts so far of the nearest record.
    pub fn count(&self, count: &Count, fields: &[Data]) -> Result<i64, Fault> {
        match count {
            Count::Fixed(value) => Ok(*value),
            Count::Item(item) => Ok(self.scalars[*item]),
            Count::Length(item) => Ok(self.lengths[*item] as i64),
            Count::Field(field) => Ok(fields[*field].value()),
            Count::Formula(index, _) if count.items_needed() > self.scalars.len() => {
                let sides = [self.board[0] as i64, self.board[1] as i64];
                self.limiter.evaluator.formula(*index, &[&self.scalars[..], &sides].concat())
            }
            Count::Formula(index, _) => self.limiter.evaluator.formula(*index, &self.scalars),
            Count::Combined(combined) => {
                let [a, b] = self.ends(&combined.operands, fields)?;
                // No list has this length, so the case is drawn again.
                Ok(combined.operation.apply(a, b).unwrap_or(-1))
            }
            Count::Many => unreachable!("`many` is not a number"),
        }
    }

    pub fn ends(&self, [low, high]: &[Count; 2], fields: &[Data]) -> Result<[i64; 2], Fault> {
        Ok([self.count(low, fields)?, self.count(high, fields)?])
    }

    /// The board's rows, columns and layers, as far as the scalars settle them.
    pub fn stated_board(&self) -> Result<[Option<i64>; 3], Fault> {
        let [rows, cols, layers] =
            self.limiter.plan.board.counts().map(|count| count.map(|it| self.count(it, &[])).transpose());
        Ok([rows?, cols?, layers?])
    }

    pub fn allowed(&self, allowed: &Allowed, fields: &[Data]) -> Result<Domain, Fault> {
        let ranges = allowed.parts.iter().map(|part| {
            let [low, high] = self.ends(&part.ends, fields)?;
            Ok(Range { low, high, weight: part.weight })
        });
        Ok(Domain::new(ranges.collect::<Result<Vec<_>, Fault>>()?))
    }

    /// The values of a leaf or the lengths of a list; none if nothing bounds them.
    pub fn domain(&mut self, id: NodeId, fields: &[Data]) -> Result<Option<Rc<Domain>>, Fault> {
        if let Some(known) = &self.known[id] {
            return Ok(Some(Rc::clone(known)));
        }
        let allowed = self.format.nodes[id].allowed.as_ref();
        let stated = allowed.map(|allowed| self.allowed(allowed, fields)).transpose()?;
        let domain = match (stated, self.readable(id)) {
            (Some(stated), Some(readable)) => Some(stated.within(&readable)),
            (stated, readable) => stated.or(readable),
        };
        let domain = domain.map(Rc::new);
        if !allowed.is_some_and(Allowed::uses_fields) {
            self.known[id].clone_from(&domain);
        }
        Ok(domain)
    }

    /// Whether the node is a leaf, and a list around it counts this value, which allows it there.
    pub fn is_tallied(&self, node: NodeId, value: i64) -> bool {
        let leaf = self.format.leaf(node).map(|_| node);
        let mut tallies = self.format.ancestors_of(leaf).flat_map(|outer| &self.format.nodes[outer].tallies);
        tallies.any(|tally| self.allowed(&tally.values, &[]).is_ok_and(|values| values.contains(value)))
    }

    /// What the input's form alone allows.
    fn readable(&self, node: NodeId) -> Option<Domain> {
        let origin = self.limiter.plan.origin;
        match self.format.leaf(node)? {
            Leaf::Int | Leaf::Char => None,
            Leaf::Coordinate(axis) if !self.limiter.plan.board.bounds(*axis) => None,
            Leaf::Digit => Some(Domain::between(0, 9)),
            Leaf::Coordinate(axis) => Some(Domain::between(origin, origin + self.board[*axis] as i64 - 1)),
            leaf @ Leaf::Code(keys) => {
                let values = (0..keys.len() as i64).map(|index| leaf.value(index));
                Some(Domain::new(values.map(|value| Range { low: value, high: value, weight: 1 })))
            }
        }
    }

    /// The axes whose ends make up `border`. A board with no edge has the rim of the grid as it is written.
    pub fn bordered_axes(&self) -> Vec<usize> {
        let axes = 0..if matches!(self.limiter.plan.board, BoardSize::Layered(..)) { 3 } else { 2 };
        let has_edges = axes.clone().any(|axis| !self.limiter.wraps[axis]);
        axes.filter(|&axis| !(has_edges && self.limiter.wraps[axis])).collect()
    }

    /// The area's cells on the board, as increasing indexes into a grid.
    pub fn cells(&self, area: &Area, sample: &Sample) -> Result<Vec<usize>, Fault> {
        let ([rows, cols, _], origin) = (self.board, self.limiter.plan.origin);
        let on_board = |axis: usize, [low, high]: [i64; 2]| {
            let (side, first) = (self.board[axis] as i64, low.saturating_sub(origin));
            let end = high.saturating_sub(origin).saturating_add(1);
            let offsets = match self.limiter.wraps[axis] {
                true => first..end.min(first.saturating_add(side)),
                false => first.max(0)..end.min(side),
            };
            offsets.map(move |offset| offset.rem_euclid(side) as usize)
        };
        let block = |ends: &[[i64; 2]], cells: &mut Vec<usize>| {
            for layer in on_board(LAYERS, ends.get(LAYERS).copied().unwrap_or([origin; 2])) {
                for row in on_board(0, ends[0]) {
                    cells.extend(on_board(1, ends[1]).map(|col| (layer * rows + row) * cols + col));
                }
            }
        };
        let mut cells = Vec::new();
        match area {
            Area::Board => cells.extend(0..sample.cells()),
            Area::Border => {
                let axes = self.bordered_axes();
                let is_outer =
                    |at: [usize; 3]| axes.iter().any(|&axis| at[axis] == 0 || at[axis] + 1 == self.board[axis]);
                cells.extend((0..sample.cells()).filter(|&index| is_outer(coordinates(self.board, index))));
            }
            Area::Block(axes, span) => {
                let ends = axes.iter().map(|ends| self.ends(ends, &[])).collect::<Result<Vec<_>, _>>()?;
                block(&ends, &mut cells);
                if cells.is_empty() && ends.iter().all(|[low, high]| low <= high) {
                    return Err(broken(*span, "all the cells that this limit names are outside the grid".into()));
                }
            }
            Area::Cells(listed) => cells.extend(listed),
            Area::At(leaves) => {
                let axes: Vec<_> = leaves.iter().map(|&leaf| sample.values_of(self.format, leaf)).collect();
                for index in 0..axes[0].len() {
                    block(&axes.iter().map(|values| [values[index]; 2]).collect::<Vec<_>>(), &mut cells);
                }
            }
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }

    pub fn cell_rules(&mut self, grid: NodeId, cell: NodeId, sample: &Sample) -> Result<CellRules, Fault> {
        let zones = vec![0; sample.cells()];
        let mut rules = CellRules { domains: vec![self.domain(cell, &[])?], sources: vec![0], zones };
        for (source, (area, allowed)) in self.format.nodes[grid].areas.iter().enumerate() {
            let own = self.allowed(allowed, &[])?;
            let mut narrowed = vec![None; rules.domains.len()];
            for index in self.cells(area, sample)? {
                let zone = rules.zones[index];
                rules.zones[index] = *narrowed[zone].get_or_insert_with(|| {
                    let earlier = rules.domains[zone].as_ref().filter(|_| zone > 0);
                    let domain = earlier.map_or_else(|| own.clone(), |earlier| own.within(earlier));
                    rules.domains.push(Some(Rc::new(domain)));
                    rules.sources.push(source);
                    rules.domains.len() - 1
                });
            }
        }
        Ok(rules)
    }
}
