//! Allocates a program's buffers, and keeps them at the same addresses where it can.
//!
//! Native code is quickest when buffers stay put within 2 GiB of each other, since an instruction can then hold the
//! whole distance to one. So each gets address space to grow into, which costs nothing until it is touched, and the
//! next case takes over the buffers of the last.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::{Advice, Given, Machine, Stop};
use crate::input::Framed;
use crate::ints::{Element, Ints, with_vec};
use crate::ir::{Buf, Buffer, Failure, Guessed, Host, InputColumn, MAX_ELEMENTS, Program, Start, Stmt};

/// Address space is not endless either.
const MOST_RESERVATIONS: usize = 256;
/// The elements that a buffer has room for when there may be a larger case to come.
const ROOM_FOR_LATER_CASES: usize = 1 << 22;
/// An allocator maps a block of this many bytes beside the other large ones, and not on its distant heap.
pub(crate) const MAPPED_BYTES: usize = 33 << 20;
/// A buffer below this size is cheap to move off the heap.
const SMALL_BYTES: usize = 1 << 19;
/// A buffer of this many bytes is worth huge pages.
const LARGE_BYTES: usize = 1 << 20;
/// A buffer doubles up to this many elements.
const STEP: usize = 1 << 16;
/// The address space that the buffers of a program share when they are kept close.
const CLOSE_BYTES: usize = 7 << 28;

/// How a program's buffers are to be set up.
#[derive(Default)]
pub(crate) struct Setup {
    /// Columns of the input that are copied and not taken, because the case may have to run again.
    pub kept: FxHashSet<Buf>,
    grows: Vec<bool>,
    swapped: Vec<Buf>,
    has_cases: bool,
    /// The bytes of address space for each buffer that grows, if it is guessed to need no more.
    share: Option<usize>,
}

impl Setup {
    /// For a program that will run as native code.
    pub fn anchored(program: &Program, has_cases: bool) -> Self {
        let mut setup = Setup { grows: vec![false; program.buffers.len()], has_cases, ..Setup::default() };
        program.walk(|stmt| match stmt {
            Stmt::Reserve(buf, _) => setup.grows[buf.0] = true,
            Stmt::Call(_, Host::Swap(a, b), _) => setup.swapped.extend([a, b]),
            Stmt::Call(_, host, _) if host.signature().moves_buffers => {
                host.signature().writes().for_each(|buf| setup.grows[buf.0] = true)
            }
            _ => {}
        });
        setup
    }

    /// Guesses that no buffer outgrows its share of a small address space. Gives whether that guess has a use.
    pub fn keep_close(&mut self, program: &Program) -> bool {
        let growing = self.grows.iter().filter(|&&grows| grows).count();
        let used = program.buffers.iter().filter(|buffer| buffer.start != Start::Empty).count();
        let share = CLOSE_BYTES.saturating_sub(used * MAPPED_BYTES).checked_div(growing);
        self.share = share.filter(|_| is_address_space_free()).map(|share| share.max(MAPPED_BYTES));
        self.share.is_some()
    }
}

/// Whether memory that is never touched counts against nothing.
pub(crate) fn is_address_space_free() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Resource, getrlimit};
            let overcommits = std::fs::read("/proc/sys/vm/overcommit_memory").is_ok_and(|mode| !mode.starts_with(b"2"));
            overcommits
                && [Resource::As, Resource::Data].into_iter().all(|resource| getrlimit(resource).current.is_none())
        }
        #[cfg(not(target_os = "linux"))]
        false
    })
}

fn capacity(ints: &Ints) -> usize {
    with_vec!(ints, vec => vec.capacity())
}

/// A buffer that is refused the room is simply not anchored, or not close.
fn make_room_for(ints: &mut Ints, length: usize) {
    if is_address_space_free() {
        let _ = with_vec!(ints, vec => vec.try_reserve_exact(length.saturating_sub(vec.len())));
    }
}

impl Machine<'_, '_, '_> {
    /// Sets the program's buffers up, in those of the last case where they fit.
    pub fn load(&mut self, program: &Program, given: &mut Given, setup: &Setup, spare: Vec<Ints>) -> Result<(), Stop> {
        (self.rows, self.cols) = (given.rows, given.cols);
        let (mut spare, mut reservations) = (spare.into_iter(), 0..MOST_RESERVATIONS);
        for (index, buffer) in program.buffers.iter().enumerate() {
            let (length, contents) = first_contents(buffer, given, setup.kept.contains(&Buf(index)))?;
            self.budget.charge(length.saturating_mul(buffer.width.bytes()))?;
            let spare = spare.next().filter(|spare| spare.width() == buffer.width && capacity(spare) >= length);
            let mut ints = match (spare, contents) {
                (Some(mut spare), contents) => {
                    refill(&mut spare, length, contents.as_ref(), buffer.reads_zeros);
                    spare
                }
                (None, contents) if setup.has_cases && length > 1 && is_address_space_free() => {
                    let mut fresh = Ints::zeros(buffer.width, (2 * length).max(ROOM_FOR_LATER_CASES))?;
                    refill(&mut fresh, length, contents.as_ref(), false);
                    fresh
                }
                (None, Some(contents)) if contents.width() == buffer.width => contents,
                (None, Some(contents)) => contents.with_width(buffer.width)?,
                (None, None) => Ints::zeros(buffer.width, length)?,
            };
            let is_small = (1..SMALL_BYTES).contains(&(capacity(&ints) * buffer.width.bytes()));
            if setup.grows.get(index) == Some(&false) && is_small && reservations.next().is_some() {
                make_room_for(&mut ints, MAPPED_BYTES / buffer.width.bytes());
            }
            self.buffers.push(ints);
        }
        // These come last, because what comes after one may be far from the rest.
        self.share = setup.share;
        for (index, _) in setup.grows.iter().enumerate().filter(|(_, grows)| **grows).take(reservations.len()) {
            let longest = self.longest(&self.buffers[index]);
            make_room_for(&mut self.buffers[index], longest);
        }
        Ok(())
    }

    /// The most elements that `grow` will ever give a buffer.
    fn longest(&self, ints: &Ints) -> usize {
        (self.limits.memory.min(self.share.unwrap_or(usize::MAX)) / ints.width().bytes()).min(MAX_ELEMENTS as usize)
    }

    /// For each buffer, whether it will stay where it is for the whole case.
    pub fn anchored(&self, setup: &Setup) -> Vec<bool> {
        let stays = |(index, (ints, &grows)): (usize, (&Ints, &bool))| {
            !setup.swapped.contains(&Buf(index)) && (!grows || capacity(ints) >= self.longest(ints))
        };
        self.buffers.iter().zip(&setup.grows).enumerate().map(stays).collect()
    }

    /// Gives back the columns that `load` took, for the case to run again.
    pub fn unload(&mut self, program: &Program, given: &mut Given) {
        for (buffer, values) in program.buffers.iter().zip(&mut self.buffers) {
            if let Start::Input { column, .. } = &buffer.start
                && let Some(taken) = given.columns.get_mut(column).filter(|column| column.values.len() == 0)
            {
                taken.values = std::mem::take(values);
            }
        }
    }

    /// Makes a buffer at least this long, with zeros. It moves only if it has no room where it is.
    #[cold]
    pub fn grow(&mut self, buf: Buf, wanted: i64) -> Result<(), Stop> {
        if wanted > MAX_ELEMENTS {
            return Err(Stop::TooLong);
        }
        let (old, width) = (self.buffers[buf.0].len(), self.buffers[buf.0].width());
        // Large buffers grow by remapping, so small steps cost little and waste little; in their own room, less still.
        let has_room = capacity(&self.buffers[buf.0]) >= old + old / 8;
        let spare = match old {
            ..STEP => old + 16,
            _ if has_room => (old / 8).min(STEP),
            _ => old / 8,
        };
        let new = (old + spare).clamp(wanted as usize, MAX_ELEMENTS as usize);
        self.limits.check_time()?;
        self.budget.charge((new - old).saturating_mul(width.bytes()))?;
        if new > self.longest(&self.buffers[buf.0]) {
            return Err(Stop::Failed(Failure::WrongGuess(Guessed::Room), Vec::new()));
        }
        lengthen(&mut self.buffers[buf.0], new, self.advice)
    }
}

/// Adds zeros up to a greater length.
pub(super) fn lengthen(ints: &mut Ints, length: usize, advice: Advice) -> Result<(), Stop> {
    with_vec!(&mut *ints, vec => vec.try_reserve_exact(length - vec.len())).map_err(|_| Stop::NoMemory)?;
    if let Some(advise) = advice.filter(|_| length * ints.width().bytes() >= LARGE_BYTES) {
        advise(ints);
    }
    with_vec!(ints, vec => vec.resize(length, 0));
    Ok(())
}

/// A buffer's first length, and its elements unless they are zeros.
fn first_contents(buffer: &Buffer, given: &mut Given, is_kept: bool) -> Result<(usize, Option<Ints>), Stop> {
    let contents = match &buffer.start {
        Start::Empty => return Ok((0, None)),
        Start::Sized(length) => return Ok((*length, None)),
        Start::Boards(count) => return Ok((count * Framed(given.rows, given.cols).size(), None)),
        Start::Data(values) => Ints::Eight(values.clone()),
        Start::Input { column: name, .. } => match given.columns.get_mut(name) {
            // The settings are small, and more than one buffer may want each.
            Some(column) if is_kept || !matches!(name, InputColumn::Item(..)) => {
                column.values.with_width(buffer.width)?
            }
            Some(column) => std::mem::take(&mut column.values),
            None => Ints::default(),
        },
    };
    Ok((contents.len(), Some(contents)))
}

/// Gives a buffer that has the room its first length and elements. Old elements stay unless they must be zeros.
fn refill(ints: &mut Ints, length: usize, contents: Option<&Ints>, needs_zeros: bool) {
    with_vec!(ints, vec => {
        if needs_zeros || contents.is_some() {
            vec.clear();
        }
        if let Some(contents) = contents {
            with_vec!(contents, from => append(vec, from));
        }
        vec.resize(length, 0);
    });
}

fn append<T: Element, U: Element>(to: &mut Vec<T>, from: &[U]) {
    to.extend(from.iter().map(|value| T::truncate(value.widen())));
}
