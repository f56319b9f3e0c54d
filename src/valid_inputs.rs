//! What a rule file's `limits` make possible: generating, validating and shrinking its inputs.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::error::{Error, ErrorKind, Fault};
use crate::limits::{self, Evaluator, Limiter, Size};
use crate::lower::Purpose;
use crate::options::{Backend, Options};
use crate::rules::{Rules, on_large_stack};
use crate::runner::{Formulas, Runner};
use crate::runtime::Limits;

/// A `require` is interpreted for about as long as compiling it would take. Both back ends give the same result.
const INTERPRETER_TRIAL: Duration = Duration::from_millis(5);

/// Passing this is an error, never a reason to draw another input, so a seed means the same on a slow machine.
const REQUIRE_TIME_LIMIT: Duration = Duration::from_secs(10);

impl Rules {
    /// A random input that keeps the file's `limits`. A seed and a size give the same input on every machine.
    ///
    /// Limits that are absent or cannot be met are an error of kind [`ErrorKind::Rules`].
    pub fn generate(&self, seed: u64, size: Size) -> Result<String, Error> {
        self.with_limiter(|limiter| limiter.generate(seed, size))
    }

    /// Checks an input, or each level of a pack, against the file's `limits`. The error names the input's line, and points at the limit.
    pub fn validate(&self, input: &[u8]) -> Result<(), Error> {
        self.levels(input)?.iter().try_for_each(|level| {
            let text = self.level_text(level)?;
            self.about(level).with_limiter(|limiter| limiter.validate(text.as_bytes(), level.line))
        })
    }

    /// The smallest valid input that can be found, starting from `input`, for which `still_fails` gives true.
    ///
    /// `still_fails` sees only valid inputs, each once. If it gives `Break`, the smallest so far is returned.
    pub fn shrink(&self, input: &str, mut still_fails: impl FnMut(&str) -> ControlFlow<(), bool>) -> String {
        self.with_limiter(|limiter| Ok(limiter.shrink(input, &mut still_fails))).unwrap_or_else(|_| input.to_owned())
    }

    pub(crate) fn with_limiter<T>(&self, work: impl FnOnce(&Limiter<'_>) -> Result<T, Fault>) -> Result<T, Error> {
        let options = [(Backend::Portable, INTERPRETER_TRIAL), (Backend::Native, REQUIRE_TIME_LIMIT)]
            .map(|(backend, time)| Options { backend, time: Some(time), ..Options::default() });
        on_large_stack(|| {
            let program = &*self.program;
            let requirements = program.limits.iter().flat_map(|limits| &limits.requirements);
            let programs: Vec<_> = requirements.map(|requirement| limits::program_for(program, requirement)).collect();
            let untimed = Limits::starting_now(&Options::default())?;
            let runners = |program| {
                options.each_ref().map(|options| Runner::within(untimed.clone(), program, Purpose::Run, options))
            };
            let evaluator = Evaluations {
                options: &options,
                formulas: Formulas::new(program, &options[1]).into(),
                runners: RefCell::new(programs.iter().map(runners).collect()),
            };
            work(&Limiter::new(program, &evaluator, options[0].memory_limit())?)
        })
        .map_err(|fault| self.error(fault))
    }
}

/// Keeps values and compiled code from one attempt to the next.
struct Evaluations<'a> {
    options: &'a [Options; 2],
    formulas: RefCell<Formulas<'a>>,
    /// For each requirement, one for each of `options`.
    runners: RefCell<Vec<[Runner<'a>; 2]>>,
}

impl Evaluator for Evaluations<'_> {
    fn formula(&self, index: usize, scalars: &[i64]) -> Result<i64, Fault> {
        self.formulas.borrow_mut().value(index, scalars, || Limits::starting_now(&self.options[1]))
    }

    fn requirement(&self, index: usize, input: &str) -> Result<String, Fault> {
        let run = |tier: usize| {
            let (runner, mut output) = (&mut self.runners.borrow_mut()[index][tier], Vec::new());
            runner.limits = Limits::starting_now(&self.options[tier])?;
            runner.run_all(&mut input.as_bytes(), &mut output, None)?;
            Ok(String::from_utf8_lossy(&output).into_owned())
        };
        match run(0) {
            Err((ErrorKind::Time, _)) => run(1),
            settled => settled,
        }
    }
}
