//! Draws a grid: each cell from what its area allows, and then the values that must occur a number of times. A list gets
//! those in the same way.

use rustc_hash::FxHashMap;

use super::data::{Data, Sample};
use super::domain::Domain;
use super::draw::{Drawer, Role};
use super::scope::CellRules;
use super::validate::broken;
use crate::error::Fault;
use crate::input::{Allowed, NodeId, Tally};

struct Canvas {
    cells: Vec<i64>,
    rules: CellRules,
    /// The cells that a tally relies on.
    kept: Vec<bool>,
}

impl Drawer<'_> {
    pub(super) fn grid(&mut self, grid: NodeId, cell: NodeId, sample: &Sample) -> Result<Vec<i64>, Fault> {
        let (node, size) = (&self.scope.format.nodes[grid], sample.cells());
        self.grow(grid, size)?;
        let rules = self.scope.cell_rules(grid, cell, sample)?;
        if rules.zones.contains(&0) {
            self.domain(cell, &[])?;
        }
        node.distinct.iter().try_for_each(|distinct| self.draw_distinct(distinct, size))?;
        let nothing = Domain::new([]);
        let flavours: Vec<_> = rules.domains.iter().map(|it| self.flavour(it.as_deref().unwrap_or(&nothing))).collect();
        let mut cells = Vec::with_capacity(size);
        for &zone in &rules.zones {
            let value = self.ready[cell].pop().filter(|_| zone == 0).or_else(|| self.dice.value(&flavours[zone]));
            cells.push(value.ok_or_else(|| {
                let span =
                    node.areas.get(rules.sources[zone]).filter(|_| zone > 0).map_or(node.span, |area| area.1.span);
                broken(span, format!("no value is left for a cell of `{}`", node.name))
            })?);
        }
        let mut canvas = Canvas { cells, rules, kept: vec![false; size] };
        for tally in &node.tallies {
            self.tally(&mut canvas, tally, self.scope.cells(&tally.area, sample)?)?;
        }
        Ok(canvas.cells)
    }

    /// Changes the values of a list that has been drawn until they keep its tallies.
    pub(super) fn tally_list(&mut self, list: NodeId, data: &mut Data) -> Result<(), Fault> {
        let (format, mut cells) = (self.scope.format, Vec::new());
        let leaf = format.first_leaf(list);
        data.gather(format, list, leaf, &mut cells);
        let size = cells.len();
        let is_fixed = !format.nodes[leaf].allowed.as_ref().is_some_and(Allowed::uses_fields);
        let domain = if is_fixed { self.scope.domain(leaf, &[])? } else { None };
        let rules = CellRules { domains: vec![domain], sources: vec![0], zones: vec![0; size] };
        let mut canvas = Canvas { cells, rules, kept: vec![false; size] };
        for tally in &format.nodes[list].tallies {
            self.tally(&mut canvas, tally, (0..size).collect())?;
        }
        data.refill(&mut canvas.cells.into_iter());
        Ok(())
    }

    fn tally(&mut self, canvas: &mut Canvas, tally: &Tally, mut area: Vec<usize>) -> Result<(), Fault> {
        const REDRAWS: usize = 64;
        let (values, [least, most]) = (self.scope.allowed(&tally.values, &[])?, self.scope.ends(&tally.times, &[])?);
        let no_room = || broken(tally.values.span, "there is no room for these values".into());
        self.dice.shuffle(&mut area);
        let mut counts: FxHashMap<i64, i64> = FxHashMap::default();
        for &index in &area {
            for _ in 0..REDRAWS {
                let value = canvas.cells[index];
                if !values.contains(value) {
                    break;
                }
                let count = counts.entry(value).or_default();
                if *count < most || canvas.kept[index] {
                    *count += 1;
                    canvas.kept[index] |= *count <= least;
                    break;
                }
                canvas.cells[index] = canvas.rules.domain(index).and_then(|it| self.dice.value(it)).unwrap_or(value);
            }
        }
        // Only a value that does not occur by chance needs its number chosen; a crowd of it would leave nothing else.
        let spare = Domain::between(least, most.min(least.saturating_add(area.len().isqrt() as i64)));
        let drawn = canvas.rules.domains[0].clone();
        let mut start = 0;
        for value in values.values().take(area.len() + 1) {
            let by_chance = drawn.as_ref().is_some_and(|drawn| drawn.contains(value));
            let wanted = if by_chance || self.dice.one_in(2) {
                Some(least)
            } else {
                self.aim.choose(self.dice, &spare, Role::Length)
            };
            for count in counts.get(&value).copied().unwrap_or(0)..wanted.ok_or_else(no_room)? {
                let fits = |&at: &usize| {
                    let index = area[at % area.len()];
                    let open = canvas.rules.zones[index] == 0
                        || canvas.rules.domain(index).is_some_and(|it| it.contains(value));
                    open && !canvas.kept[index] && canvas.cells[index] != value
                };
                match (start..start + area.len()).find(fits) {
                    Some(at) => start = at % area.len(),
                    None if count < least => return Err(no_room()),
                    None => break,
                }
                (canvas.cells[area[start]], canvas.kept[area[start]]) = (value, count < least);
                start += 1;
            }
        }
        Ok(())
    }
}
