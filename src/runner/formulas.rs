//! Works out the counts, sizes and tests that the form of an input depends on.

use std::io;

use rustc_hash::FxHashMap;

use super::Runner;
use crate::error::Fault;
use crate::hir;
use crate::input::{Case, Column};
use crate::lower::Purpose;
use crate::options::Options;
use crate::runtime::{Limits, Output};

/// The values that one formula remembers.
const MOST_VALUES: usize = 1 << 12;

/// One may be asked for in every case or every row, so each is lowered once.
pub(crate) struct Formulas<'a> {
    program: &'a hir::Program,
    options: &'a Options,
    by_index: FxHashMap<usize, Formula<'a>>,
}

#[derive(Default)]
struct Formula<'a> {
    runner: Option<Runner<'a>>,
    values: FxHashMap<Vec<i64>, i64>,
}

impl<'a> Formulas<'a> {
    pub fn new(program: &'a hir::Program, options: &'a Options) -> Self {
        Formulas { program, options, by_index: FxHashMap::default() }
    }

    /// `scalars` are the input's ints by item, and then the board's sides if they are known.
    pub fn value(
        &mut self,
        index: usize,
        scalars: &[i64],
        limits: impl FnOnce() -> Result<Limits, Fault>,
    ) -> Result<i64, Fault> {
        let Formulas { program, options, .. } = *self;
        let Formula { runner, values } = self.by_index.entry(index).or_default();
        if let Some(&value) = values.get(scalars) {
            return Ok(value);
        }
        let limits = limits()?;
        let runner =
            runner.get_or_insert_with(|| Runner::within(limits.clone(), program, Purpose::Formula(index), options));
        runner.limits = limits;
        let side = |axis| scalars.get(program.plan.items.len() + axis).map_or(0, |&side| side as usize);
        let items = scalars.iter().map(|&value| vec![Column::of(&[value])]).collect();
        let case = Case { rows: side(0), cols: side(1), layers: 1, items, doubt: None };
        let results = runner.run_case(case, 1, &mut Output::new(&mut io::sink()), None)?;
        let value = results.first().copied().unwrap_or_default();
        if values.len() == MOST_VALUES {
            values.clear();
        }
        values.insert(scalars.to_vec(), value);
        Ok(value)
    }
}
