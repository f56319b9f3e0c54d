//! Runs a checked program: reads each case, compiles for what the case is like, runs it, and words its errors.

mod formulas;

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Write};

use crate::diagnostic::{Diagnostic, Span};
use crate::error::{ErrorKind, Fault};
use crate::input::{Case, Cases, Framed, MAX_CELLS, Reader};
use crate::internals::Engine;
use crate::ints::Ints;
use crate::ir::{Failure, Guessed};
use crate::lower::{Purpose, Settings, likely_solitary, lower};
use crate::marks::{Origins, mark_lines};
use crate::optimize::{Facts, Guess, as_lowered, optimize};
use crate::options::{Backend, Options};
use crate::profile::{Activity, Probe};
use crate::runtime::{
    Advice, Given, Limits, Machine, Output, ROOM_FOR_LATER_CASES, Setup, Stop, Watcher, is_address_space_free,
};
use crate::window::{Appetite, Window};
use crate::{eval, hir, ir, native};
pub(crate) use formulas::Formulas;

/// A column of the input with this many elements can be set aside, in case a guess is wrong, at little cost.
const CHEAP_TO_COPY: usize = 1 << 20;
/// A window of up to this many cells takes over the buffers of the last. Beside a larger one they would count for too much.
/// The second is for an input with cases, whose buffers have that room from the start.
const CELLS_IN_OLD_BUFFERS: [usize; 2] = [1 << 20, ROOM_FOR_LATER_CASES];

pub(crate) struct Runner<'a> {
    program: &'a hir::Program,
    purpose: Purpose,
    options: &'a Options,
    engine: Engine,
    pub limits: Limits,
    /// The moves made so far in a game.
    pub moves: &'a [usize],
    /// The line of its file on which the input starts.
    pub first_line: usize,
    /// Is shown each case before it runs.
    pub on_case: Box<dyn FnMut(&Case) + 'a>,
    pub probe: Option<&'a Probe>,
    lowered: Option<ir::Program>,
    /// Those of `lowered`, in a profile.
    origins: RefCell<Origins>,
    compiled: Option<Compiled>,
    guess: Guess,
    solitary: Vec<hir::KindId>,
    keeps_close: bool,
    /// Whether it has taken over from another, and so is likely to have more cases come after.
    is_resumed: bool,
    spare: Vec<Ints>,
    /// Runs the part of the program that works out the board's size.
    sizer: Option<Box<Runner<'a>>>,
    appetite: Option<Appetite>,
}

/// Optimised code, which serves every case that its facts cover.
struct Compiled {
    facts: Facts,
    program: ir::Program,
    setup: Setup,
    code: native::Native,
}

/// What one runner leaves for another of the same program, purpose and options.
pub(crate) struct Prepared {
    lowered: Option<ir::Program>,
    compiled: Option<Compiled>,
    spare: Vec<Ints>,
}

/// Also gives whether more follows it.
pub(crate) fn first_case(
    program: &hir::Program,
    input: &mut dyn Read,
    line: usize,
    options: &Options,
) -> Result<(Case, bool), Fault> {
    let mut reader = Reader::new(&program.plan, input, options.memory_limit()).starting_on(line).within(options.time);
    let (limits, mut formulas) = (Limits::starting_now(options)?, Formulas::new(program, options));
    let mut next = || reader.next_case(&mut |index, scalars| formulas.value(index, scalars, || Ok(limits.clone())));
    let case = next()?.ok_or_else(|| (ErrorKind::Input, Diagnostic::new("the input has no case to play")))?;
    Ok((case, !matches!(next(), Ok(None))))
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a hir::Program, purpose: Purpose, options: &'a Options) -> Result<Self, Fault> {
        Ok(Self::within(Limits::starting_now(options)?, program, purpose, options))
    }

    pub fn within(limits: Limits, program: &'a hir::Program, purpose: Purpose, options: &'a Options) -> Self {
        let engine = match (purpose, options.backend) {
            // These are over sooner than compiling would be.
            (Purpose::Play | Purpose::Formula(_), _) => Engine::Plain,
            _ if let Some(engine) = options.trial.engine => engine,
            (_, Backend::Native) if cfg!(feature = "native") => Engine::Native,
            _ => Engine::Plain,
        };
        // A wrong guess runs the case again, and a watcher would see that.
        let may_guess = purpose == Purpose::Run && engine != Engine::Plain;
        Runner {
            program,
            purpose,
            options,
            engine,
            limits,
            moves: &[],
            first_line: 1,
            on_case: Box::new(|_| {}),
            probe: None,
            lowered: None,
            origins: RefCell::default(),
            compiled: None,
            guess: if may_guess { Guess::Small } else { Guess::None },
            solitary: if may_guess { likely_solitary(program) } else { Vec::new() },
            keeps_close: may_guess,
            is_resumed: false,
            spare: Vec::new(),
            sizer: None,
            appetite: None,
        }
    }

    pub fn into_prepared(self) -> Prepared {
        Prepared { lowered: self.lowered, compiled: self.compiled, spare: self.spare }
    }

    pub fn resume(&mut self, prepared: Prepared) {
        Prepared { lowered: self.lowered, compiled: self.compiled, spare: self.spare } = prepared;
        self.is_resumed = true;
    }

    pub fn run_all(
        &mut self,
        input: &mut dyn Read,
        output: &mut dyn Write,
        mut watcher: Option<&mut Watcher>,
    ) -> Result<(), Fault> {
        let (program, options, limits) = (self.program, self.options, self.limits.clone());
        let mut reader = Reader::new(&program.plan, input, options.memory_limit())
            .starting_on(self.first_line)
            .within(options.time)
            .advising(advice());
        let (mut output, mut formulas) = (Output::new(output), Formulas::new(program, options));
        let mut evaluate = |index, scalars: &[i64]| formulas.value(index, scalars, || Ok(limits.clone()));
        let mut run = || {
            for number in 1.. {
                self.note(Activity::Reading);
                let ran = reader.next_case(&mut evaluate).and_then(|case| {
                    case.map(|case| self.run_case(case, number, &mut output, watcher.as_deref_mut())).transpose()
                });
                let ran = ran.inspect_err(|_| watcher.iter_mut().for_each(|watcher| watcher.fail_case(number)))?;
                if ran.is_none() || watcher.as_ref().is_some_and(|watcher| watcher.has_stopped) {
                    break;
                }
            }
            Ok(())
        };
        let result = run();
        self.note(Activity::Other);
        result.and(output.flush().map_err(|stop| stop.explain(&[], "", &self.limits)))
    }

    /// Gives the results that the program reports.
    pub fn run_case(
        &mut self,
        mut case: Case,
        number: usize,
        output: &mut Output,
        mut watcher: Option<&mut Watcher>,
    ) -> Result<Vec<i64>, Fault> {
        (self.on_case)(&case);
        self.note(Activity::Other);
        let is_whole = !matches!(self.purpose, Purpose::Formula(_) | Purpose::Size);
        if let Some(sizing) = self.program.sizing.as_ref().filter(|_| is_whole) {
            self.find_size(sizing, &mut case, number)?;
        }
        let layers = self.program.shape.is_layered.then_some(case.layers);
        let is_compiled_for =
            self.engine == Engine::Native && self.purpose == Purpose::Run && !self.has_cases() && !self.is_resumed;
        let mut window = None;
        if self.program.shape.is_endless() && is_whole {
            let new = || Appetite::of(self.program, self.limits.memory, is_compiled_for);
            case = window.insert(Window::new(self.program, case, *self.appetite.get_or_insert_with(new))).case()?;
        }
        let mut given = self.given(case, number, window.as_ref());
        if let Some(watcher) = watcher.as_deref_mut() {
            let first = window.as_ref().map_or([self.program.origin; 2], Window::start);
            watcher.start_case(number, [given.case.rows, given.case.cols], layers, first);
        }
        output.start_case();
        loop {
            self.prepare(&given).map_err(|stop| stop.explain(&[], "", &self.limits))?;
            self.note(Activity::Other);
            let portable = Setup::default();
            let (program, setup, code) = match (&mut self.compiled, &self.lowered) {
                (Some(compiled), _) => (&compiled.program, &compiled.setup, Some(&mut compiled.code)),
                (None, lowered) => (lowered.as_ref().expect("`prepare` lowers the program"), &portable, None),
            };
            let mut machine = Machine::new(&self.limits, output, watcher.as_deref_mut());
            machine.advice = advice();
            let outcome = machine.load(program, &mut given, setup, std::mem::take(&mut self.spare)).and_then(|()| {
                // The program's first statement ends this.
                self.probe.inspect(|probe| probe.note(Activity::Compiling));
                match code.filter(|_| self.engine == Engine::Native).map(|code| code.run(program, setup, &mut machine))
                {
                    Some(Ok(outcome)) => return outcome,
                    Some(Err(refusal)) => {
                        self.limits.check_time()?;
                        self.engine = Engine::Optimised;
                        mention_fallback(&refusal.to_string());
                    }
                    None => {}
                }
                eval::run(program, &mut machine)
            });
            self.probe.inspect(|probe| probe.note(Activity::Other));
            // A window gives the case anew.
            if matches!(outcome, Err(Stop::Failed(Failure::WrongGuess(guessed), _)) if guessed != Guessed::Window) {
                machine.unload(program, &mut given);
            }
            let (outcome, results, spare) = machine.finish(outcome);
            self.spare = spare;
            let resized = match (outcome, &mut window) {
                (Ok(()) | Err(Stop::Halted), window) => {
                    // What a watcher is shown of a case does not depend on the cases before it.
                    if let (Some(appetite), Some(window), None) = (&mut self.appetite, window, watcher) {
                        appetite.learn_from(window);
                    }
                    return Ok(results);
                }
                (Err(Stop::Failed(Failure::WrongGuess(Guessed::Window), missed)), Some(window)) => {
                    window.grow([missed[0], missed[1]], Span::unpacked(missed[2])).and_then(|()| window.case())
                }
                (Err(Stop::Failed(Failure::WrongGuess(guessed), _)), _) => {
                    self.give_up_guess(guessed);
                    output.restart_case();
                    continue;
                }
                // A watcher has been shown the failure already.
                (Err(Stop::OverMemoryLimit), Some(window)) if watcher.is_none() && window.can_economise() => {
                    window.economise()
                }
                (Err(stop), _) => Err(stop.explain(&program.sites, &output.take_captured(), &self.limits)),
            };
            let blamed = |fault| self.in_case(window.iter().fold(fault, |fault, window| window.blame(fault)), number);
            given = self.given(resized.map_err(blamed)?, number, window.as_ref());
            if let Some((watcher, window)) = watcher.as_deref_mut().zip(window.as_ref()) {
                watcher.restart_case([given.case.rows, given.case.cols], window.start());
            }
            // Code that knows the window's size is faster, which is worth compiling for if that seldom changes.
            if is_compiled_for && window.as_ref().is_some_and(Window::is_ample) {
                self.compiled = None;
            }
            if given.case.rows * given.case.cols > CELLS_IN_OLD_BUFFERS[usize::from(self.has_cases())] {
                self.spare.clear();
            }
            output.restart_case();
        }
    }

    fn note(&self, activity: Activity) {
        self.probe.inspect(|probe| probe.note(activity));
    }

    fn marked(&self, program: ir::Program) -> ir::Program {
        let Some(probe) = self.probe else { return program };
        mark_lines(program, &self.origins.borrow(), &probe.gauge)
    }

    fn in_case(&self, (kind, mut diagnostic): Fault, number: usize) -> Fault {
        if self.has_cases() && !matches!(kind, ErrorKind::Io | ErrorKind::OutputClosed) {
            diagnostic.message += &format!(" (case {number})");
        }
        (kind, diagnostic)
    }

    /// Gives the case the size that the rules work out for it.
    fn find_size(&mut self, sizing: &hir::Sizing, case: &mut Case, number: usize) -> Result<(), Fault> {
        let new = || Box::new(Runner::within(self.limits.clone(), self.program, Purpose::Size, self.options));
        let mut sizer = self.sizer.take().unwrap_or_else(new);
        sizer.probe = self.probe;
        let unsized_case = Case { rows: 1, cols: 1, ..case.clone() };
        let mut found = sizer.run_case(unsized_case, number, &mut Output::new(&mut io::sink()), None)?.into_iter();
        self.sizer = Some(sizer);
        // A case that exits before its size is known has no use for one.
        let shape = self.program.shape;
        let is_stated = |axis| shape.axes().contains(&axis) && shape.ends[axis] != hir::Ends::Endless;
        let sides = [0, 1, 2].map(|axis| is_stated(axis).then(|| found.next()).flatten());
        let [layers, rows, cols] = sides.map(|side| side.map_or(1, |side| usize::try_from(side).unwrap_or(0)));
        let fault = match [layers.saturating_mul(rows), cols] {
            [0, _] | [_, 0] => "each side must be at least 1",
            [rows, cols] if rows.max(cols) > MAX_CELLS || Framed(rows, cols).size() > MAX_CELLS => "that is too large",
            [rows, cols] => {
                (case.layers, case.rows, case.cols) = (layers, rows, cols);
                return Ok(());
            }
        };
        let sides: Vec<_> = sides.iter().flatten().map(i64::to_string).collect();
        let message = format!("the board's size comes out as {}, but {fault}", sides.join(" by "));
        Err(self.in_case((ErrorKind::Run, Diagnostic::at(sizing.span, message)), number))
    }

    fn give_up_guess(&mut self, guessed: Guessed) {
        self.compiled = None;
        match guessed {
            Guessed::Range => self.guess = self.guess.wider(),
            Guessed::Solitude(number) => {
                self.solitary.retain(|kind| kind.0 != number);
                self.lowered = None;
            }
            Guessed::Room => self.keeps_close = false,
            Guessed::Window => unreachable!("only an endless board has a window"),
        }
    }

    fn has_cases(&self) -> bool {
        !matches!(self.program.plan.cases, Cases::One)
            && matches!(self.purpose, Purpose::Run | Purpose::Trace | Purpose::Size)
    }

    fn given(&self, case: Case, number: usize, window: Option<&Window>) -> Given {
        let (start, map) = window.map_or(([0; 2], [0; 2]), |window| (window.start(), window.map()));
        let moves = [self.moves.len()].into_iter().chain(self.moves.iter().copied());
        let moves = moves.map(|action| action.try_into().unwrap_or(i64::MAX)).collect();
        Given { case, number, seed: self.options.seed, start, map, moves }
    }

    fn prepare(&mut self, given: &Given) -> Result<(), Stop> {
        let has_cases = self.has_cases() || self.is_resumed;
        let (is_timed, is_plain, trial) = (self.limits.is_timed(), self.engine == Engine::Plain, &self.options.trial);
        if self.lowered.is_none() {
            self.note(Activity::Compiling);
            let size = Cell::new(0);
            let allows = |so_far| (size.set(so_far), self.limits.check_size(so_far).is_ok()).1;
            let profile = self.probe.map(|probe| (probe, &self.origins));
            let settings =
                Settings { purpose: self.purpose, is_timed, solitary: &self.solitary, trial, profile, allows: &allows };
            let lowered = lower(self.program, settings);
            self.limits.check_size(size.get())?;
            self.lowered = Some(if is_plain { self.marked(as_lowered(lowered, is_timed)) } else { lowered });
        }
        let Some(lowered) = self.lowered.as_ref().filter(|_| !is_plain) else { return Ok(()) };
        if self.compiled.as_ref().is_some_and(|compiled| compiled.facts.cover(given.ranges())) {
            return Ok(());
        }
        self.note(Activity::Compiling);
        let (mut facts, is_size_fixed) = (Facts::of(given.ranges()), self.program.plan.board.is_fixed());
        match self.compiled.take() {
            Some(compiled) => facts = facts.loosened(is_size_fixed).joined(&compiled.facts),
            None if has_cases => facts = facts.loosened(is_size_fixed),
            None => {}
        }
        let is_up = || self.limits.check_time().is_err();
        let program = optimize(lowered.clone(), &facts, self.guess, is_timed.then_some(&is_up), trial)
            .ok_or(Stop::OUT_OF_TIME)?;
        let program = self.marked(program);
        let mut setup = Setup::anchored(&program, has_cases);
        let (written, relies_on_guess) = (lowered.written_by(&lowered.body).bufs, program.relies_on_guess());
        let is_long = |buf: &ir::Buf| match &lowered.buffers[buf.0].start {
            ir::Start::Input { column, .. } => given.item(*column).is_some_and(|values| values.len() > CHEAP_TO_COPY),
            _ => false,
        };
        let is_worth_guessing = self.keeps_close && (relies_on_guess || !written.iter().any(is_long));
        if (is_worth_guessing && setup.keep_close(&program)) || relies_on_guess {
            setup.kept = written;
        }
        if std::env::var_os("GRIDRULES_PRINT_IR").is_some() {
            eprintln!("{program}");
        }
        self.compiled = Some(Compiled { facts, code: native::Native::new(&program), program, setup });
        Ok(())
    }
}

fn advice() -> Advice {
    is_address_space_free().then_some(native::advise_huge_room)
}

fn mention_fallback(cause: &str) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    let line = cause.lines().next().unwrap_or_default();
    ONCE.call_once(|| {
        _ = writeln!(io::stderr(), "note: cannot compile to machine code ({line}), so the rules are interpreted")
    });
}
