//! Runs each `require` as a program of its own, and reads what that prints.

use super::data::{Data, Sample};
use super::validate::broken;
use super::{Limiter, layout};
use crate::error::{ErrorKind, Fault};
use crate::hir::{Expr, ExprKind, Program, Requirement, Type, VarId};
use crate::input::{Cases, Leaf, Plan};

/// The program that prints a requirement's test, or the grids as its block leaves them.
pub(crate) fn program_for(program: &Program, requirement: &Requirement) -> Program {
    let node = |kind, ty| Expr { id: Default::default(), kind, ty, span: requirement.span, on_miss: None };
    let print = |value| node(ExprKind::Print(vec![value]), Type::Nothing);
    let print_grid =
        |&(_, grid): &(usize, VarId)| print(node(ExprKind::Var(grid), program.variables[grid.0].ty.clone()));
    let body = match &requirement.grids {
        None => {
            let setup = requirement.setup(program).iter().filter(|own| !matches!(own.kind, ExprKind::Print(_)));
            setup.cloned().chain([print(requirement.body.clone())]).collect()
        }
        Some(grids) => [requirement.body.clone()].into_iter().chain(grids.iter().map(print_grid)).collect(),
    };
    let plan = Plan { cases: Cases::One, ..program.plan.clone() };
    Program { plan, body, limits: None, ..program.clone() }
}

impl Limiter<'_> {
    pub(super) fn require(&self, sample: &Sample) -> Result<(), Fault> {
        self.require_where(sample, |_| true)
    }

    pub(super) fn require_where(&self, sample: &Sample, is_wanted: impl Fn(&Requirement) -> bool) -> Result<(), Fault> {
        for (index, requirement) in self.limits.requirements.iter().enumerate().filter(|(_, it)| is_wanted(it)) {
            let (holds, message) = match &requirement.grids {
                None => (self.output(index, sample)? == "true\n", "this requirement does not hold"),
                Some(grids) => {
                    (self.after(index, grids, sample)? == *sample, "this block changes a grid, but must not")
                }
            };
            if !holds {
                return Err(broken(requirement.span, message.into()));
            }
        }
        Ok(())
    }

    /// Runs the blocks of `require stable` on a case until they leave it alone, or for long enough.
    pub(super) fn settle(&self, mut sample: Sample) -> Result<Sample, Fault> {
        const PASSES: usize = 100;
        for (index, requirement) in self.limits.requirements.iter().enumerate() {
            let Some(grids) = &requirement.grids else { continue };
            for _ in 0..PASSES {
                let after = self.after(index, grids, &sample)?;
                if std::mem::replace(&mut sample, after) == sample {
                    break;
                }
            }
        }
        Ok(sample)
    }

    fn output(&self, index: usize, sample: &Sample) -> Result<String, Fault> {
        let input = layout::write(self.plan, self.format, std::slice::from_ref(sample));
        self.evaluator.requirement(index, &input).map_err(|(kind, mut diagnostic)| {
            if matches!(kind, ErrorKind::Time | ErrorKind::Memory) {
                diagnostic.labels.push((self.limits.requirements[index].span, "while testing this".into()));
                diagnostic.help = Some("check that the test ends, or make it cheaper".into());
            }
            (kind, diagnostic)
        })
    }

    fn after(&self, index: usize, grids: &[(usize, VarId)], sample: &Sample) -> Result<Sample, Fault> {
        let output = self.output(index, sample)?;
        let (mut lines, mut after) = (output.split('\n').filter(|line| !line.is_empty()), sample.clone());
        for &(item, _) in grids {
            let rows = lines.by_ref().take(sample.board[0] * sample.board[2]);
            let cells: Vec<i64> = match self.format.leaf(self.format.top[item] + 1) {
                Some(Leaf::Char) => rows.flat_map(str::chars).map(|cell| cell as i64).collect(),
                _ => rows.flat_map(str::split_whitespace).filter_map(|cell| cell.parse().ok()).collect(),
            };
            if cells.len() != sample.cells() {
                let span = self.limits.requirements[index].span;
                return Err(broken(span, "this block puts a line end in a grid".into()));
            }
            after.items[item] = Data::Cells(cells);
        }
        Ok(after)
    }
}
