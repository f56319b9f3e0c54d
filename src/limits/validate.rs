//! Checks one case against every limit but `require`, and finds the value that breaks one.

use rustc_hash::FxHashMap;

use super::Limiter;
use super::data::{Data, Sample, coordinates};
use super::domain::{Domain, show};
use super::pieces;
use super::scope::Scope;
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::error::{ErrorKind, Fault};
use crate::input::{Allowed, BoardSize, Distinct, Leaf, NodeId, Shape, Tally, quoted};

pub(super) struct Violation {
    /// A node, and which of its instances in the case is at fault. Without one, the case as a whole is.
    pub place: Option<(NodeId, usize)>,
    pub failure: Fault,
}

impl From<Fault> for Violation {
    fn from(failure: Fault) -> Self {
        Self { place: None, failure }
    }
}

pub(super) fn broken(span: Span, message: String) -> Fault {
    (ErrorKind::Input, Diagnostic::new(message).label(span, "this limit"))
}

fn violation(node: NodeId, index: usize, span: Span, message: String) -> Result<(), Violation> {
    Err(Violation { place: Some((node, index)), failure: broken(span, message) })
}

/// Checks a number that is no node's value, such as the number of cases.
pub(super) fn check_number(scope: &Scope<'_>, what: &str, number: usize, limit: &Option<Allowed>) -> Result<(), Fault> {
    let Some(allowed) = limit else { return Ok(()) };
    let domain = scope.allowed(allowed, &[])?;
    if domain.contains(number as i64) {
        return Ok(());
    }
    Err(broken(allowed.span, outside(what, &Leaf::Int, number as i64, &domain)))
}

fn outside(what: &str, leaf: &Leaf, value: i64, domain: &Domain) -> String {
    let relation = if domain.merged().size() == 1 { "" } else { "in " };
    format!("{what} is {}, but must be {relation}{}", show(leaf, value), domain.describe(leaf))
}

pub(super) fn check(limiter: &Limiter<'_>, sample: &Sample) -> Result<(), Violation> {
    let format = limiter.format;
    let mut checker = Checker {
        scope: Scope::of(limiter, sample),
        sample,
        seen: vec![0; format.nodes.len()],
        widths: vec![None; format.nodes.len()],
    };
    format.top.iter().zip(&sample.items).try_for_each(|(&node, data)| checker.node(node, data, &[]))
}

struct Checker<'a> {
    scope: Scope<'a>,
    sample: &'a Sample,
    /// How many instances of each node have been checked.
    seen: Vec<usize>,
    /// For a list of `equal` lengths, the first in the list around it.
    widths: Vec<Option<i64>>,
}

impl Checker<'_> {
    fn node(&mut self, id: NodeId, data: &Data, fields: &[Data]) -> Result<(), Violation> {
        let node = &self.scope.format.nodes[id];
        let is_listed_word = node.words.iter().any(|word| Data::text(word) == *data);
        match (&node.shape, data) {
            (Shape::Leaf(leaf), _) => self.number(id, leaf, data.value(), fields, || format!("`{}`", node.name))?,
            (Shape::Record(parts), _) => {
                parts.iter().zip(data.parts()).try_for_each(|(&part, value)| self.node(part, value, data.parts()))?;
            }
            (Shape::List(_, element, _), _) if is_listed_word => self.seen[*element] += data.size(),
            (Shape::List(_, element, _), _) => {
                let length = data.parts().len() as i64;
                self.number(id, &Leaf::Int, length, fields, || format!("the length of `{}`", node.name))?;
                if let Some(span) = node.even
                    && let first = *self.widths[id].get_or_insert(length)
                    && first != length
                {
                    let message = format!("the length of `{}` is {length} here, but {first} in the first", node.name);
                    return violation(id, self.seen[id], span, message);
                }
                for tally in &node.tallies {
                    let (leaf, mut values) = (self.scope.format.first_leaf(id), Vec::new());
                    data.gather(self.scope.format, id, leaf, &mut values);
                    self.tally(leaf, &values, tally, 0..values.len(), &mut vec![false; values.len()])?;
                }
                self.scope.format.even_lists(id).for_each(|list| self.widths[list] = None);
                let mut checked = data.parts().iter().try_for_each(|part| self.node(*element, part, fields));
                if let (Err(violation), [_, ..]) = (&mut checked, &node.words[..]) {
                    let words: Vec<_> = node.words.iter().map(|word| quoted(word)).collect();
                    violation.failure.1.help = Some(format!("as a whole, it may also be {}", words.join(" or ")));
                }
                checked?;
            }
            (Shape::Grid(cell), Data::Cells(cells)) => self.grid(id, *cell, cells)?,
            _ => {}
        }
        if !is_listed_word {
            node.distinct.iter().try_for_each(|distinct| self.distinct(id, data, distinct))?;
        }
        self.seen[id] += 1;
        Ok(())
    }

    fn number(
        &mut self,
        id: NodeId,
        leaf: &Leaf,
        value: i64,
        fields: &[Data],
        what: impl Fn() -> String,
    ) -> Result<(), Violation> {
        match (&self.scope.format.nodes[id].allowed, self.scope.domain(id, fields)?) {
            (Some(allowed), Some(domain)) if !domain.contains(value) && !self.scope.is_tallied(id, value) => {
                violation(id, self.seen[id], allowed.span, outside(&what(), leaf, value, &domain))
            }
            _ => Ok(()),
        }
    }

    fn distinct(&self, holder: NodeId, data: &Data, distinct: &Distinct) -> Result<(), Violation> {
        let format = self.scope.format;
        let gather = |&leaf: &NodeId| {
            let mut values = Vec::new();
            data.gather(format, holder, leaf, &mut values);
            values
        };
        let columns: Vec<Vec<i64>> = distinct.leaves.iter().map(gather).collect();
        let key = |index: usize| columns.iter().map(move |column| column[index]);
        let mut order: Vec<usize> = (0..columns[0].len()).collect();
        if !distinct.increasing {
            order.sort_by(|&a, &b| key(a).cmp(key(b)));
        }
        let wrong = order.windows(2).filter(|pair| key(pair[0]).ge(key(pair[1])));
        let Some(&[before, index]) = wrong.min_by_key(|pair| pair[1]) else { return Ok(()) };
        let shown = |index| {
            let leaves = distinct.leaves.iter().filter_map(|&leaf| format.leaf(leaf));
            leaves.zip(key(index)).map(|(leaf, value)| show(leaf, value)).collect::<Vec<_>>().join(" ")
        };
        let first = distinct.leaves[0];
        let name = &format.nodes[if columns.len() == 1 { first } else { holder }].name;
        let message = match distinct.increasing {
            true => format!("`{name}` must increase, but {} comes after {}", shown(index), shown(before)),
            false => format!("`{name}` has {} a second time", shown(index)),
        };
        violation(first, self.seen[first] - order.len() + index, distinct.span, message)
    }

    fn grid(&mut self, grid: NodeId, cell: NodeId, cells: &[i64]) -> Result<(), Violation> {
        let format = self.scope.format;
        let (node, leaf) = (&format.nodes[grid], format.leaf(cell).expect("a grid holds single values"));
        for (axis, what) in ["the number of rows", "the number of columns"].into_iter().enumerate() {
            let checked = check_number(&self.scope, what, self.scope.board[axis], &format.sides[axis]);
            checked.map_err(|failure| Violation { place: Some((cell, 0)), failure })?;
        }
        let mut tallied = vec![false; cells.len()];
        for tally in &node.tallies {
            self.tally(cell, cells, tally, self.scope.cells(&tally.area, self.sample)?, &mut tallied)?;
        }
        let rules = self.scope.cell_rules(grid, cell, self.sample)?;
        for (index, &value) in cells.iter().enumerate() {
            let allowed = match rules.zones[index] {
                0 if tallied[index] => None,
                0 => format.nodes[cell].allowed.as_ref(),
                zone => Some(&node.areas[rules.sources[zone]].1),
            };
            if let (Some(allowed), Some(domain)) = (allowed, rules.domain(index))
                && !domain.contains(value)
            {
                let plan = self.scope.limiter.plan;
                let [row, col, layer] = coordinates(self.scope.board, index).map(|at| at as i64 + plan.origin);
                let layer = if matches!(plan.board, BoardSize::Layered(..)) {
                    format!("layer {layer}, ")
                } else {
                    String::new()
                };
                let what = format!("`{}` at {layer}row {row}, column {col}", node.name);
                return violation(cell, index, allowed.span, outside(&what, leaf, value, domain));
            }
        }
        self.seen[cell] += cells.len();
        Ok(())
    }

    /// Also marks the cells that hold one of the tally's values.
    fn tally(
        &self,
        cell: NodeId,
        cells: &[i64],
        tally: &Tally,
        area: impl IntoIterator<Item = usize>,
        tallied: &mut [bool],
    ) -> Result<(), Violation> {
        let (values, [least, most]) = (self.scope.allowed(&tally.values, &[])?, self.scope.ends(&tally.times, &[])?);
        let mut places: FxHashMap<i64, Vec<usize>> = FxHashMap::default();
        let mut held: Vec<usize> = area.into_iter().filter(|&index| values.contains(cells[index])).collect();
        held.iter().for_each(|&index| tallied[index] = true);
        let node = &self.scope.format.nodes[cell];
        let shown = |value| show(self.scope.format.leaf(cell).expect("single values are counted"), value);
        let fail = |index, message| violation(cell, self.seen[cell] + index, tally.values.span, message);
        if !tally.pieces.is_empty() {
            let found = pieces::find(self.scope.board, cells, held);
            let is_misshapen = |piece: &&Vec<usize>| !tally.pieces.contains(&pieces::outline(self.scope.board, piece));
            if let Some(piece) = found.iter().find(is_misshapen) {
                let (value, size) = (shown(cells[piece[0]]), counted(piece.len(), "cell"));
                return fail(piece[0], format!("the piece {value} of {size} has none of the shapes that it may have"));
            }
            held = found.iter().map(|piece| piece[0]).collect();
        }
        held.into_iter().for_each(|index| places.entry(cells[index]).or_default().push(index));
        let count = |value: &i64| places.get(value).map_or(0, Vec::len) as i64;
        let too_many = || places.keys().copied().filter(|value| count(value) > most).min();
        let too_few = || values.values().take(places.len() + 1).find(|value| count(value) < least);
        let has = |value| format!("{} {}", shown(value), counted(count(&value) as usize, "time"));
        if let Some(value) = too_many().or_else(too_few) {
            let index = places.get(&value).and_then(|places| places.get(most as usize)).copied().unwrap_or(0);
            let times = if least == most { counted(least as usize, "time") } else { format!("{least}..{most} times") };
            return fail(index, format!("`{}` has {}, but must have it {times}", node.name, has(value)));
        }
        let Some(&some) = places.keys().min().filter(|_| tally.is_equal) else { return Ok(()) };
        let Some(other) = values.values().find(|value| count(value) != count(&some)) else { return Ok(()) };
        fail(0, format!("`{}` has {} and {}, but must have as many of each", node.name, has(some), has(other)))
    }
}
