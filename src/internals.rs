//! What the project's own tests and benchmarks can ask of a run. It is no part of the API, and may change at any time.
#![allow(missing_docs)]

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use crate::shortcut::Shortcut;
use crate::{Error, Rules, input::Reader};

/// Spells out the cases of an input as they are stored, read in bulk or one value at a time. No count may be a formula.
pub fn read_cases(rules: &Rules, input: &mut dyn Read, is_singly: bool) -> Result<String, Error> {
    let reader = Reader::new(&rules.program.plan, input, 1 << 20);
    let mut reader = if is_singly { reader.keeping_lines() } else { reader };
    let cases = std::iter::from_fn(|| reader.next_case(&mut |_, _| unreachable!("a formula")).transpose());
    cases.map(|case| Ok(format!("{:?}", case.map_err(|fault| rules.error(fault))?))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The evaluator, on the IR as it was lowered.
    Plain,
    /// The evaluator, on the optimised IR.
    Optimised,
    Native,
}

#[derive(Clone, Debug)]
pub struct Trial {
    /// Takes the place of the back end.
    pub engine: Option<Engine>,
    /// The fast paths that are switched off. By default, those that `GRIDRULES_WITHOUT` names.
    pub without: Vec<Shortcut>,
    /// Counts rewrites as they are made, and fast paths as they run. Counting changes the code.
    pub tally: Option<Tally>,
}

impl Default for Trial {
    fn default() -> Self {
        let names = std::env::var("GRIDRULES_WITHOUT").unwrap_or_default();
        let is_named = |shortcut: &Shortcut| names.split(',').any(|name| name == shortcut.name());
        Trial { engine: None, without: Shortcut::all().iter().copied().filter(is_named).collect(), tally: None }
    }
}

impl Trial {
    pub(crate) fn allows(&self, shortcut: Shortcut) -> bool {
        !self.without.contains(&shortcut)
    }
}

/// Its clones share their counts.
#[derive(Clone, Debug)]
pub struct Tally(Arc<[AtomicUsize]>);

impl Default for Tally {
    fn default() -> Self {
        Tally(Shortcut::all().iter().map(|_| AtomicUsize::new(0)).collect())
    }
}

impl Tally {
    pub fn count(&self, shortcut: Shortcut) -> usize {
        self.0[shortcut as usize].load(Relaxed)
    }

    pub(crate) fn add(&self, shortcut: Shortcut) {
        self.0[shortcut as usize].fetch_add(1, Relaxed);
    }
}
