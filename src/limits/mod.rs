//! Acts on a rule file's `limits`: validates inputs, generates valid ones, and shrinks or varies one within them.
//!
//! `validate` alone says what is valid. `draw`, `edit` and `vary` only try to comply, and all that they make is checked.
//! Expressions are evaluated through an [`Evaluator`], so nothing here knows about compiled code.

mod closing;
mod data;
mod dice;
mod domain;
mod draw;
mod draw_grid;
mod edit;
mod generate;
mod layout;
mod level;
mod likeness;
mod pieces;
mod require;
mod room;
mod scope;
mod shrink;
mod validate;
mod vary;
mod vary_grid;
mod waive;

pub(crate) use data::Sample;
pub(crate) use dice::Dice;
pub use generate::Size;
pub(crate) use likeness::Likeness;
pub(crate) use require::program_for;
pub(crate) use vary::Edit;

use std::cell::OnceCell;

use crate::diagnostic::Diagnostic;
use crate::error::{ErrorKind, Fault};
use crate::hir::{Ends, Limits, Program};
use crate::input::{Cases, Format, Plan, Reader, place};
use scope::Scope;

pub(crate) trait Evaluator {
    fn formula(&self, index: usize, scalars: &[i64]) -> Result<i64, Fault>;

    /// What [`program_for`] this requirement prints for one case, written without the number of cases.
    fn requirement(&self, index: usize, input: &str) -> Result<String, Fault>;
}

pub(crate) struct Limiter<'a> {
    plan: &'a Plan,
    /// Whether the board wraps along its rows, its columns and its layers.
    wraps: [bool; 3],
    limits: &'a Limits,
    format: &'a Format,
    evaluator: &'a dyn Evaluator,
    memory: usize,
    closing_line: OnceCell<Option<String>>,
}

impl<'a> Limiter<'a> {
    pub fn new(program: &'a Program, evaluator: &'a dyn Evaluator, memory: usize) -> Result<Self, Fault> {
        let Some(limits) = &program.limits else {
            let help = "add a block that says what is valid, such as `limits { N in 1..100; map in \".#\" }`";
            return Err((ErrorKind::Rules, Diagnostic::new("the rule file has no `limits`").help(help)));
        };
        Ok(Self {
            plan: &program.plan,
            wraps: [1, 2, 0].map(|axis| program.shape.ends[axis] == Ends::Wrapping),
            limits,
            format: &limits.format,
            evaluator,
            memory,
            closing_line: OnceCell::new(),
        })
    }

    pub fn validate(&self, mut input: &[u8], first_line: usize) -> Result<(), Fault> {
        let mut reader = Reader::new(self.plan, &mut input, self.memory).starting_on(first_line).keeping_lines();
        let mut count = 0;
        while let Some(case) = reader.next_case(&mut |index, scalars| self.evaluator.formula(index, scalars))? {
            count += 1;
            let sample = Sample::from_case(self.format, &case)?;
            let checked = validate::check(self, &sample).and_then(|()| Ok(self.require(&sample)?));
            if let Err(violation) = checked {
                // What is wrong with a whole case is put at the line of its first value.
                let first = (0..self.format.nodes.len()).find(|&node| self.format.leaf(node).is_some());
                let line = violation.place.or(first.map(|node| (node, 0))).map_or(first_line, |(node, index)| {
                    reader.line_of(self.format.nodes[node].item, self.format.nodes[node].column, index)
                });
                return Err(placed(violation.failure, line, (!matches!(self.plan.cases, Cases::One)).then_some(count)));
            }
        }
        self.check_case_count(count as usize).map_err(|failure| placed(failure, first_line, None))
    }

    fn check_case_count(&self, count: usize) -> Result<(), Fault> {
        validate::check_number(&Scope::new(self), "the number of cases", count, &self.format.cases)
    }

    fn keeps(&self, samples: &[Sample]) -> bool {
        let keeps = |sample| validate::check(self, sample).is_ok() && self.require(sample).is_ok();
        self.check_case_count(samples.len()).is_ok() && samples.iter().all(keeps)
    }

    fn read(&self, input: &str) -> Result<Vec<Sample>, Fault> {
        let mut bytes = input.as_bytes();
        let mut reader = Reader::new(self.plan, &mut bytes, self.memory);
        let mut formula = |index, scalars: &[i64]| self.evaluator.formula(index, scalars);
        let cases = std::iter::from_fn(|| reader.next_case(&mut formula).transpose());
        cases.map(|case| Sample::from_case(self.format, &case?)).collect()
    }

    fn write(&self, samples: &[Sample]) -> String {
        let cases = layout::write(self.plan, self.format, samples);
        match self.plan.cases {
            Cases::Counted(..) => format!("{}\n{cases}", samples.len()),
            _ => cases + self.closing_line().unwrap_or_default(),
        }
    }
}

fn placed((kind, mut diagnostic): Fault, line: usize, case: Option<u64>) -> Fault {
    diagnostic.message = format!("{}: {}", place(line, case), diagnostic.message);
    (kind, diagnostic)
}
