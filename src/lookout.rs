//! Hands warnings to whoever asked for them: those about the file at once, and those about an input as it is read.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::check::warnings::{self, Alphabet};
use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind};
use crate::input::{Case, Cases, Column};
use crate::ints::{Element, with_vec};
use crate::rules::{Rules, on_large_stack};

/// About this many cells of a grid are looked at, unless they give cause to look at all of them.
const SAMPLE: usize = 4096;

pub(crate) struct Lookout {
    report: Mutex<Box<dyn FnMut(Error) + Send>>,
    /// The input's grids of characters, each with its item and whether it has had its warning.
    grids: Vec<(usize, Alphabet, AtomicBool)>,
}

impl Rules {
    /// Reports what the file does that is probably not meant, as errors of kind [`ErrorKind::Warning`].
    ///
    /// Warnings about the file come before this returns. Those about an input come, once each, from the runs, traces
    /// and games of the result. None changes what a run does.
    pub fn on_warning(self, mut report: impl FnMut(Error) + Send + 'static) -> Rules {
        let (found, grids) = on_large_stack(|| warnings::find(&self.with_shows, self.source()));
        found.into_iter().for_each(|warning| report(self.error((ErrorKind::Warning, warning))));
        let grids = grids.into_iter().map(|(item, alphabet)| (item, alphabet, AtomicBool::new(false))).collect();
        Rules { lookout: Some(Arc::new(Lookout { report: Mutex::new(Box::new(report)), grids })), ..self }
    }

    pub(crate) fn warn(&self, warning: Diagnostic) {
        if let Some(Ok(mut report)) = self.lookout.as_ref().map(|lookout| lookout.report.lock()) {
            report(self.error((ErrorKind::Warning, warning)));
        }
    }

    /// Show it each case of one input.
    pub(crate) fn inspector(&self) -> Inspector<'_> {
        let grids = self.lookout.iter().flat_map(|lookout| &lookout.grids);
        Inspector { rules: self, held: grids.map(|_| BTreeSet::new()).collect() }
    }
}

/// Gathers the characters of each grid over all the cases, since one small case may lack any of them.
pub(crate) struct Inspector<'a> {
    rules: &'a Rules,
    held: Vec<BTreeSet<char>>,
}

impl Inspector<'_> {
    pub fn see(&mut self, case: &Case) {
        case.doubt.iter().for_each(|doubt| self.rules.warn((**doubt).clone()));
        let grids = self.rules.lookout.iter().flat_map(|lookout| &lookout.grids);
        for ((item, alphabet, _), held) in grids.zip(&mut self.held) {
            if alphabet.is_settled_by(held) {
                continue;
            }
            let (column, known) = (&case.items[*item][0], held.len());
            let stride = (column.values.len() / SAMPLE) | 1;
            gather(column, stride, held);
            if stride > 1 && held.len() > known && alphabet.judge(held, "", false).is_some() {
                gather(column, 1, held);
            }
        }
        // The run may be one that never ends.
        if matches!(self.rules.program.plan.cases, Cases::One) {
            self.conclude();
        }
    }

    fn conclude(&mut self) {
        let Some(lookout) = &self.rules.lookout else { return };
        for ((_, alphabet, is_reported), held) in lookout.grids.iter().zip(std::mem::take(&mut self.held)) {
            if let Some(warning) = alphabet.judge(&held, "the input", false)
                && !is_reported.swap(true, Ordering::Relaxed)
            {
                self.rules.warn(warning);
            }
        }
    }
}

impl Drop for Inspector<'_> {
    fn drop(&mut self) {
        self.conclude();
    }
}

fn gather(column: &Column, stride: usize, held: &mut BTreeSet<char>) {
    let (mut ascii, mut others) = ([false; 128], BTreeSet::new());
    let mut note = |code: i64| match ascii.get_mut(code as usize) {
        Some(seen) => *seen = true,
        None => _ = others.insert(code as u32),
    };
    // The reader knows the least and the greatest, which finds most rare characters too.
    column.range.into_iter().flat_map(<[i64; 2]>::from).for_each(&mut note);
    with_vec!(&column.values, values => values.iter().step_by(stride).for_each(|value| note(value.widen())));
    // The grid's frame is of zeros.
    held.extend((1..128).filter(|&code| ascii[code as usize]).chain(others).filter_map(char::from_u32));
}
