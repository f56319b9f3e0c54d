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

/// One may be asked for in every case or every row, so each is lowered once.
pub(crate) struct Formulas<'a> {
    program: &'a hir::Program,
    options: &'a Options,
    by_index: FxHashMap<usize, Formula<'a>>,
}

struct Formula<'a> {
    runner: Runner<'a>,
    /// What it was last given, and what it gave.
    last: Option<(Vec<i64>, i64)>,
}

impl<'a> Formulas<'a> {
    pub fn new(program: &'a hir::Program, options: &'a Options) -> Self {
        Formulas { program, options, by_index: FxHashMap::default() }
    }

    /// `scalars` are the input's ints by item, and then the board's sides if they are known.
    pub fn value(&mut self, index: usize, scalars: &[i64], limits: &Limits) -> Result<i64, Fault> {
        let Formulas { program, options, .. } = *self;
        let runner = || Runner::within(limits.clone(), program, Purpose::Formula(index), options);
        let formula = self.by_index.entry(index).or_insert_with(|| Formula { runner: runner(), last: None });
        if let Some((_, value)) = formula.last.as_ref().filter(|(given, _)| given == scalars) {
            return Ok(*value);
        }
        let side = |axis| scalars.get(program.plan.items.len() + axis).map_or(0, |&side| side as usize);
        let items = scalars.iter().map(|&value| vec![Column::of(&[value])]).collect();
        let case = Case { rows: side(0), cols: side(1), layers: 1, items };
        formula.runner.limits = limits.clone();
        let results = formula.runner.run_case(case, 1, &mut Output::new(&mut io::sink()), None)?;
        let value = results.first().copied().unwrap_or_default();
        formula.last = Some((scalars.to_vec(), value));
        Ok(value)
    }
}
