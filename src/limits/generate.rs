//! Generates a valid input: draws each case until it passes, easing the aim when attempts keep failing.

use std::time::{Duration, Instant};

use super::Limiter;
use super::data::Sample;
use super::dice::Dice;
use super::domain::Domain;
use super::draw::{self, Aim, Role, unlimited};
use super::room::Room;
use super::scope::Scope;
use super::validate::{self, broken};
use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};
use crate::input::Cases;

/// How large a generated input may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Small enough to work through by hand, and leaning toward edges, ties and crowding.
    Small,
    /// As large as the limits allow.
    Max,
    /// From 0, which is tiny, to 100, which is `Max`. Sizes grow geometrically in between.
    Level(u8),
}

const SMALL: u8 = 25;

/// Once the cases so far have this many values, the rest are small.
const ENOUGH_VALUES: usize = 2_000_000;

/// For each value: its digits, in a text that doubles as it grows and is copied once.
const BYTES_TO_WRITE: usize = 64;

/// Effort is counted in attempts, and a large attempt counts as one for each this many values.
const VALUES_PER_ATTEMPT: usize = 20_000;

/// After this much effort numbers may fall a little short; after the next, lists get shorter; then any size will do; and
/// after the last, it is an error.
const SLACKEN_AFTER: usize = 3;
const THIN_AFTER: usize = 8;
const RESIZE_AFTER: usize = 200;
const GIVE_UP_AFTER: usize = 3000;
const CAREFUL_ATTEMPTS: usize = 200;

/// The clock only ever ends the search with an error, so it never changes which input a seed gives.
const PATIENCE: Duration = Duration::from_secs(30);

impl Limiter<'_> {
    pub(crate) fn generate(&self, seed: u64, size: Size) -> Result<String, Fault> {
        let mut dice = Dice::new(seed);
        if let (Cases::Until(closing), None) = (&self.plan.cases, self.closing_line()) {
            let mistake = Diagnostic::at(closing.span, "found no numbers that pass this test, to end the input with");
            return Err((
                ErrorKind::Rules,
                mistake.help("compare with the closing numbers themselves, as in `N == 0`"),
            ));
        }
        let level = match size {
            Size::Small => dice.index(usize::from(SMALL) + 1) as u8,
            Size::Max => 100,
            Size::Level(level) => level.min(100),
        };
        let (mut samples, mut values, mut room) = (Vec::new(), 0, Room::default());
        // Each case is another chance to find a fault, but a reader wants only a few.
        for _ in 0..self.case_count(&mut dice, if size == Size::Small { level / 6 } else { level })? {
            let sample = self.valid_case(&mut dice, if values < ENOUGH_VALUES { level } else { level.min(SMALL) })?;
            values += sample.size();
            room.expect((sample.size() + 1) * BYTES_TO_WRITE)?;
            samples.push(sample);
        }
        Ok(self.write(&samples))
    }

    fn case_count(&self, dice: &mut Dice, level: u8) -> Result<i64, Fault> {
        const MOST: i64 = 1_000_000;
        let allowed = match (&self.plan.cases, &self.format.cases) {
            (Cases::One, _) => return Ok(1),
            (_, Some(allowed)) => allowed,
            (Cases::Counted(name, span), None) => return Err(unlimited(*span, name, "1..10")),
            (Cases::Many | Cases::Until(_), None) => return Err(unlimited(self.limits.span, "cases", "1..10")),
        };
        let least = i64::from(matches!(self.plan.cases, Cases::Many));
        let counts = Scope::new(self).allowed(allowed, &[])?.within(&Domain::between(least, MOST));
        let message = format!("this limit allows no number of cases in {least}..{MOST}");
        let chosen = Aim::at(level).choose(dice, &counts, Role::Cases);
        chosen.ok_or_else(|| (ErrorKind::Rules, Diagnostic::at(allowed.span, message)))
    }

    fn valid_case(&self, dice: &mut Dice, level: u8) -> Result<Sample, Fault> {
        let (start, mut effort) = (Instant::now(), 0);
        let mut failures: Vec<(Diagnostic, usize)> = Vec::new();
        while effort < GIVE_UP_AFTER && start.elapsed() < PATIENCE {
            let thinning = dice.index(1 + (effort / THIN_AFTER).min(20)) as u32;
            let level = if effort < RESIZE_AFTER { level } else { dice.index(usize::from(level.max(60))) as u8 };
            // A requirement such as `M < N` fails at the greatest numbers, but holds just below them.
            let slack = if effort < SLACKEN_AFTER { 0 } else { effort as u128 };
            let attempt = draw::draw(self, dice, Aim { thinning, slack, ..Aim::at(level) }).and_then(|sample| {
                effort += sample.size() / VALUES_PER_ATTEMPT;
                self.approve(sample)
            });
            effort += 1;
            match attempt {
                Ok(sample) => return Ok(sample),
                Err((ErrorKind::Input | ErrorKind::Run, failure)) => {
                    match failures.iter_mut().find(|(known, _)| place(known) == place(&failure)) {
                        Some((_, count)) => *count += 1,
                        None => failures.push((failure, 1)),
                    }
                }
                Err(fatal) => return Err(fatal),
            }
        }
        let tried: usize = failures.iter().map(|(_, count)| count).sum();
        // Where the cases were all small, they can be drawn as levels are, with more care.
        for _ in (0..CAREFUL_ATTEMPTS).take_while(|_| effort == tried && start.elapsed() < PATIENCE) {
            if let Ok(Some(sample)) = self.draw_level(dice)
                && self.passes_searches(&sample)?
            {
                return Ok(sample);
            }
        }
        let (mut failure, count) = failures.into_iter().max_by_key(|(_, count)| *count).expect("an attempt was made");
        failure.help = Some(format!("{count} of {tried} attempts failed here; in the first, {}", failure.message));
        failure.message = "found no input that keeps this limit along with the others".into();
        Err((ErrorKind::Rules, failure))
    }

    /// How many times a drawn case is written out to see that it reads back: twice shows whether it swallows the next.
    pub(super) fn trial_copies(&self) -> usize {
        if matches!(self.plan.cases, Cases::One) { 1 } else { 2 }
    }

    /// Settles a drawn case and checks it as `validate` would.
    fn approve(&self, sample: Sample) -> Result<Sample, Fault> {
        let sample = self.conform(sample)?;
        self.require(&sample).map(|()| sample)
    }

    /// All of `approve` but the requirements.
    pub(super) fn conform(&self, sample: Sample) -> Result<Sample, Fault> {
        let sample = self.settle(sample)?;
        validate::check(self, &sample).map_err(|violation| violation.failure)?;
        // An empty `many` or a word with a space in it would read back as something else.
        let copies = vec![sample; self.trial_copies()];
        match self.read(&self.write(&copies)) {
            Ok(read) if read == copies => {}
            Ok(_) => return Err(broken(self.limits.span, "the input would not read back as it was meant".into())),
            Err(fault @ (ErrorKind::Memory, _)) => return Err(fault),
            Err((_, fault)) => {
                return Err(broken(self.limits.span, format!("it could not be read: {}", fault.message)));
            }
        }
        Ok(copies.into_iter().next().expect("there is a copy"))
    }
}

fn place(diagnostic: &Diagnostic) -> Option<Span> {
    diagnostic.labels.first().map(|(span, _)| *span)
}
