//! Runs one program in ways that must agree, each a step away from one before it, so that a difference names its cause.

use std::mem::discriminant;
use std::time::Duration;

use gridrules::internals::Shortcut;

use crate::dice::Dice;
use crate::worker::{End, Job, On, Outcome, Program, Setup, Worker, shortcuts};

/// Far longer than any generated program takes, on a busy machine in a debug build.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Two runs that should be alike, and what is at fault if they are not.
#[derive(Clone)]
pub struct Check {
    pub blame: String,
    trusted: Setup,
    tried: Setup,
}

/// How a check failed.
pub struct Difference {
    /// The same for failures that are likely to have one cause.
    pub symptom: String,
    pub details: String,
}

/// Gives how the program ends, or the first check that it fails.
pub fn compare(worker: &mut Worker, seed: u64, program: &Program) -> Result<End, Box<(Check, Difference)>> {
    let mut dice = Dice::new(!seed);
    let fast_paths: Vec<_> =
        shortcuts().filter(|path| path.is_fast_path()).map(|path| path.name().to_owned()).collect();
    // Such a move can do without its closed form, or without skipping laps, but not without both.
    let is_very_fast = ["speed: 1000000000000000000", "speed: abs("].iter().any(|speed| program.source.contains(speed));
    let mut dispensable = fast_paths.clone();
    dispensable.retain(|name| !is_very_fast || name != Shortcut::SkippedLaps.name());
    let plain = Setup { is_timed: dice.percent(12), ..Setup::default() };
    let mut verify = |blame: &str, (trusted, expected): (&Setup, Option<&Outcome>), tried: Setup| {
        let outcome = worker.run(program, &tried, PATIENCE);
        let check = Check { blame: blame.to_owned(), trusted: trusted.clone(), tried };
        match check.difference(expected.unwrap_or(&outcome), &outcome) {
            Some(difference) => Err(Box::new((check, difference))),
            None => Ok(outcome),
        }
    };
    let mut ends = Vec::new();
    let solves = program.source.contains("\ngame ") && dice.percent(50);
    for job in [Job::Run].into_iter().chain(solves.then_some(Job::Solve)) {
        let plain = Setup { job, ..plain.clone() };
        let expected = verify("the checker or the lowering", (&plain, None), plain.clone())?;
        let on = |on| Setup { on, ..plain.clone() };
        let without = |names: &[String]| Setup { without: names.to_vec(), ..plain.clone() };
        let reference = (&plain, Some(&expected));
        let all_off = verify("the fast paths together", reference, without(&dispensable));
        let suspects = if all_off.is_err() { fast_paths.clone() } else { vec![dice.pick(&fast_paths)] };
        for path in suspects {
            verify(&format!("the fast path `{path}`, or the general way beside it"), reference, without(&[path]))?;
        }
        all_off?;
        verify("a pass of the optimiser", reference, on(On::Optimised))?;
        verify("the code generator", (&on(On::Optimised), Some(&expected)), on(On::Native))?;
        if job == Job::Run && dice.percent(12) {
            verify("the binary", reference, on(On::Binary))?;
        }
        ends.push(expected.end);
    }
    if dice.percent(5) {
        let trace = |on| Setup { job: Job::Trace, on, ..plain.clone() };
        let portable = trace(On::PortableBinary);
        let expected = verify("tracing", (&portable, None), portable.clone())?;
        verify("the optimiser or the code generator, in a trace", (&portable, Some(&expected)), trace(On::Binary))?;
        if ends[0] == End::Finished {
            verify("tracing", (&plain, Some(&Outcome { end: End::Finished, ..expected })), portable)?;
        }
    }
    Ok(ends.swap_remove(0))
}

impl Check {
    pub fn repeat(&self, worker: &mut Worker, program: &Program, patience: Duration) -> Option<Difference> {
        let expected = worker.run(program, &self.trusted, patience);
        self.difference(&expected, &worker.run(program, &self.tried, patience))
    }

    fn difference(&self, expected: &Outcome, got: &Outcome) -> Option<Difference> {
        // The binary words its errors in its own way, and a trace prints other things than a run.
        let is_binary = |setup: &Setup| matches!(setup.on, On::Binary | On::PortableBinary);
        let has_same_end = match is_binary(&self.trusted) == is_binary(&self.tried) {
            true => expected.end == got.end,
            false => discriminant(&expected.end) == discriminant(&got.end),
        };
        let has_same_output = expected.output == got.output || self.trusted.job != self.tried.job;
        let is_unfused = self.tried.without.iter().any(|name| name == Shortcut::FusedQuery.name());
        let without_digits = |text: &str| text.replace(|ch: char| ch.is_ascii_digit(), "");
        let symptom = match (&expected.end, &got.end) {
            (End::Refused(why), _) => format!("it is refused: {}", without_digits(why)),
            (_, End::Broke(how)) | (End::Broke(how), _) => without_digits(how),
            // The reference allows it: a query that ends early may never meet the errors of an inner one.
            (_, End::Failed(_)) if is_unfused && expected.output.starts_with(&got.output) => return None,
            _ if !has_same_end => "it ends differently".to_owned(),
            _ if !has_same_output => "the output differs".to_owned(),
            _ => return None,
        };
        let alike = expected.output.lines().zip(got.output.lines()).take_while(|(a, b)| a == b).count();
        let describe = |setup: &Setup, outcome: &Outcome| {
            let Setup { job, on, without, is_timed, .. } = setup;
            let without = if without.len() > 1 { "all".to_owned() } else { format!("{without:?}") };
            let line = outcome.output.lines().nth(alike).map(|line| line.chars().take(400).collect::<String>());
            format!(
                "{job:?} on {on:?}, without {without}, timed {is_timed}: {:?}\n  line {}: {line:?}\n",
                outcome.end,
                alike + 1
            )
        };
        Some(Difference { symptom, details: describe(&self.trusted, expected) + &describe(&self.tried, got) })
    }
}
