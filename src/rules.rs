//! A checked rule file, and the ways to run it.

use std::fmt;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use miette::NamedSource;

use crate::error::{self, Error, Fault};
use crate::frame::{Frame, Want};
use crate::input::Cases;
use crate::lookout::Lookout;
use crate::lower::Purpose;
use crate::options::Options;
use crate::profile::{Activity, Probe, Profiler};
use crate::runner::Runner;
use crate::runtime::Watcher;
use crate::{check, encoding, hir, suggest};

/// Enough for the deepest nesting that a rule file may have. Only the part that is used takes up memory.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 96 << 20 } else { 32 << 20 };

/// A rule file that has no mistakes that can be found without running it. Cloning is cheap.
#[derive(Clone)]
pub struct Rules {
    pub(crate) program: Arc<hir::Program>,
    /// The same with its `show`s, for traces and warnings.
    pub(crate) with_shows: Arc<hir::Program>,
    pub(crate) source: Arc<NamedSource<String>>,
    pub(crate) lookout: Option<Arc<Lookout>>,
    pub(crate) only_level: Option<usize>,
    /// What errors end with: the level that they are about.
    pub(crate) mention: Option<String>,
}

/// The compiler's passes recurse, and the caller's thread may have little stack.
pub(crate) fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    cfg_select! {
        target_family = "wasm" => work(),
        // Work inside other such work shares its stack, since mapping one takes as long as solving a small level.
        _ => stacker::maybe_grow(STACK_BYTES - STACK_BYTES / 32, STACK_BYTES, work),
    }
}

/// A file's text, once it is sure that there is room to parse it.
pub(crate) fn decoded(name: &str, bytes: &[u8]) -> Result<Arc<NamedSource<String>>, Error> {
    let named = |text| Arc::new(NamedSource::new(name, text));
    let text = encoding::decode(bytes).map_err(|fault| Error::in_rules(vec![fault], &named(String::new())))?;
    let source = named(text);
    error::ensure_memory(STACK_BYTES).map_err(|(kind, diagnostic)| Error::new(kind, diagnostic, &source))?;
    Ok(source)
}

impl Rules {
    /// Checks a rule file, given as text or as the bytes of a UTF-8 or UTF-16 file. `name` is shown in errors.
    pub fn compile(name: &str, source: impl AsRef<[u8]>) -> Result<Rules, Error> {
        Self::compile_with(name, source, &[])
    }

    /// Like [`Rules::compile`], with new values for some of the file's constants, such as `("N", "5")`.
    pub fn compile_with(name: &str, source: impl AsRef<[u8]>, constants: &[(String, String)]) -> Result<Rules, Error> {
        let source = decoded(name, source.as_ref())?;
        let check = || {
            let (with_shows, mut shows) = (Arc::new(check::check(source.inner(), constants)?), false);
            with_shows.walk(&mut |expr| shows |= matches!(expr.kind, hir::ExprKind::Show(_)));
            let plain = shows.then(|| check::check_without_shows(source.inner(), constants)).transpose()?;
            Ok((plain.map_or_else(|| Arc::clone(&with_shows), Arc::new), with_shows))
        };
        match on_large_stack(check) {
            Ok((program, with_shows)) => {
                Ok(Rules { program, with_shows, source, lookout: None, only_level: None, mention: None })
            }
            Err(mistakes) => Err(Error::in_rules(mistakes, &source)),
        }
    }

    /// The file's text, with `\n` line ends.
    pub fn source(&self) -> &str {
        self.source.inner()
    }

    /// Whether running the rules reads the input at all.
    pub fn reads_input(&self) -> bool {
        !self.program.plan.items.is_empty() || !matches!(self.program.plan.cases, Cases::One)
    }

    /// Whether the file has a `game`.
    pub fn has_game(&self) -> bool {
        !self.program.games.is_empty()
    }

    /// Whether the file has a `game` and no `print`, so that there is little point in running or tracing it.
    pub fn is_only_a_game(&self) -> bool {
        let prints = |expr: &hir::Expr| expr.any(&|inner| matches!(inner.kind, hir::ExprKind::Print(_)));
        self.has_game() && !self.program.body.iter().chain(self.program.clauses()).any(prints)
    }

    /// Runs the rules on each case of the input, or each level of a game's pack. Neither stream needs a buffer.
    pub fn run(&self, mut input: impl Read, mut output: impl Write, options: &Options) -> Result<(), Error> {
        self.run_levels(Purpose::Run, &mut input, options, |runner, level| runner.run_all(level, &mut output, None))
    }

    /// Like [`Rules::run`], and tells the profiler where the time goes.
    pub fn profile(
        &self,
        mut input: impl Read,
        mut output: impl Write,
        options: &Options,
        profiler: &Profiler,
    ) -> Result<(), Error> {
        let probe = Probe::new(profiler, self.source());
        // A game's input is read before there is a runner.
        probe.note(Activity::Reading);
        self.run_levels(Purpose::Run, &mut input, options, |runner, level| {
            runner.probe = Some(&probe);
            runner.run_all(level, &mut output, None)
        })
    }

    /// Runs the rules and shows the board after each turn, move, `together`, search and `show`.
    ///
    /// `wanted` is asked about each frame, by its case and number, before the frame is built. A case has a `start`
    /// frame, once its movers are placed, and an `end` frame. A run-time error has a frame titled `error`, wanted or not, and is then returned.
    pub fn trace(
        &self,
        input: impl Read,
        options: &Options,
        wanted: impl FnMut(usize, usize) -> Want,
        show: impl FnMut(Frame),
    ) -> Result<(), Error> {
        self.watch(None, input, options, wanted, show)
    }

    /// Like [`Rules::trace`], with only `start`, `end` and the frames whose [`Frame::turn`] is one of these. Each has
    /// the events of its whole turn. A loop skips no cycles while a later turn is wanted.
    pub fn trace_turns(
        &self,
        turns: RangeInclusive<usize>,
        input: impl Read,
        options: &Options,
        wanted: impl FnMut(usize, usize) -> Want,
        show: impl FnMut(Frame),
    ) -> Result<(), Error> {
        self.watch(Some(turns), input, options, wanted, show)
    }

    fn watch(
        &self,
        turns: Option<RangeInclusive<usize>>,
        mut input: impl Read,
        options: &Options,
        mut wanted: impl FnMut(usize, usize) -> Want,
        mut show: impl FnMut(Frame),
    ) -> Result<(), Error> {
        let mut watcher = Watcher::new(self.source(), self.program.origin);
        watcher.wanted = Some(&mut wanted);
        watcher.show = Some(&mut show);
        watcher.turns.only = turns;
        self.run_levels(Purpose::Trace, &mut input, options, |runner, level| {
            runner.run_all(level, &mut io::sink(), Some(&mut watcher))
        })
    }

    /// A plain run takes the levels of a pack in turn, within one time limit. Anything else takes one level.
    fn run_levels<'a>(
        &'a self,
        purpose: Purpose,
        input: &mut dyn Read,
        options: &'a Options,
        mut run: impl FnMut(&mut Runner<'a>, &mut dyn Read) -> Result<(), Fault>,
    ) -> Result<(), Error> {
        on_large_stack(|| {
            let mut runner = self.runner(purpose, options).map_err(|fault| self.error(fault))?;
            self.each_level(input, options, purpose == Purpose::Run, |level, line| {
                runner.first_line = line;
                run(&mut runner, level)
            })
        })
    }

    fn runner<'a>(&'a self, purpose: Purpose, options: &'a Options) -> Result<Runner<'a>, Fault> {
        let program = if purpose == Purpose::Trace { &self.with_shows } else { &self.program };
        let (mut runner, mut inspector) = (Runner::new(program, purpose, options)?, self.inspector());
        runner.on_case = Box::new(move |case| inspector.see(case));
        Ok(runner)
    }

    pub(crate) fn error(&self, (kind, mut diagnostic): Fault) -> Error {
        if diagnostic.help.as_deref() == Some(suggest::CATCH_HELP) {
            on_large_stack(|| check::misses::advise(&self.program, self.source(), &mut diagnostic));
        }
        diagnostic.message.extend(self.mention.as_deref());
        Error::new(kind, diagnostic, &self.source)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Rules").field("name", &self.source.name()).finish_non_exhaustive()
    }
}
