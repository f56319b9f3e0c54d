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
pub(crate) const ROOM_FOR_LATER_CASES: usize = 1 << 22;
/// An allocator maps a block of this many bytes beside the other large ones, and not on its distant heap.
pub(crate) const MAPPED_BYTES: usize = 33 << 20;
/// A buffer below this size is cheap to move off the heap.
const SMALL_BYTES: usize = 1 << 19;
/// A buffer of this many bytes is worth huge pages.
const LARGE_BYTES: usize = 1 << 20;
/// The elements that a buffer which grows starts with when there are several cases, so that a small one need not ask for more.
const FIRST_ROOM: usize = 64;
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
        (self.rows, self.cols, self.buffers) = (given.case.rows, given.case.cols, spare);
        self.buffers.resize_with(program.buffers.len(), Ints::default);
        let mut reservations = 0..MOST_RESERVATIONS;
        for (index, (buffer, ints)) in program.buffers.iter().zip(&mut self.buffers).enumerate() {
            let grows = setup.grows.get(index).copied();
            let starts_empty = matches!(buffer.start, Start::Empty);
            let contents = match grows {
                // Most buffers have been optimised away.
                Some(false) if starts_empty && ints.len() == 0 && ints.width() == buffer.width => continue,
                Some(true) if starts_empty && setup.has_cases => Contents::Zeros(FIRST_ROOM),
                _ => first_contents(buffer, given, || setup.kept.contains(&Buf(index))),
            };
            let length = contents.len();
            self.budget.charge(length.saturating_mul(buffer.width.bytes()))?;
            if ints.width() == buffer.width && capacity(ints) >= length {
                refill(ints, &contents, buffer.reads_zeros || starts_empty);
            } else {
                *ints = Ints::default();
                *ints = fresh(buffer, contents, setup.has_cases && !starts_empty)?;
            }
            let is_small = || (1..SMALL_BYTES).contains(&(capacity(ints) * buffer.width.bytes()));
            if grows == Some(false) && is_small() && reservations.next().is_some() {
                make_room_for(ints, MAPPED_BYTES / buffer.width.bytes());
            }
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
        (self.limits.memory.min(self.share.unwrap_or(usize::MAX)) >> ints.width().bytes().ilog2())
            .min(MAX_ELEMENTS as usize)
    }

    /// Whether a buffer will stay where it is for the whole case.
    pub fn is_anchored(&self, setup: &Setup, buf: Buf) -> bool {
        let ints = &self.buffers[buf.0];
        !setup.swapped.contains(&buf) && (!setup.grows[buf.0] || capacity(ints) >= self.longest(ints))
    }

    /// Gives back the columns that `load` took, for the case to run again.
    pub fn unload(&mut self, program: &Program, given: &mut Given) {
        for (buffer, values) in program.buffers.iter().zip(&mut self.buffers) {
            if let Start::Input { column, .. } = &buffer.start
                && let Some(taken) = given.item_mut(*column).filter(|taken| taken.len() == 0)
            {
                *taken = std::mem::take(values);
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

/// What a buffer starts with.
enum Contents<'c> {
    Zeros(usize),
    Single(i64),
    Numbers(&'c [i64]),
    Copied(&'c Ints),
    Taken(Ints),
}

impl Contents<'_> {
    fn len(&self) -> usize {
        match self {
            Contents::Zeros(length) => *length,
            Contents::Single(_) => 1,
            Contents::Numbers(numbers) => numbers.len(),
            Contents::Copied(ints) => ints.len(),
            Contents::Taken(ints) => ints.len(),
        }
    }
}

fn first_contents<'c>(buffer: &'c Buffer, given: &'c mut Given, is_kept: impl FnOnce() -> bool) -> Contents<'c> {
    let none = Contents::Zeros(0);
    match buffer.start {
        Start::Empty => none,
        Start::Sized(length) => Contents::Zeros(length),
        Start::Boards(count) => Contents::Zeros(count * Framed(given.case.rows, given.case.cols).size()),
        Start::Data(ref values) => Contents::Numbers(values),
        Start::Input { column: InputColumn::Moves, .. } => Contents::Numbers(&given.moves),
        Start::Input { column, .. } => match given.setting(column) {
            Some(value) => Contents::Single(value),
            None if is_kept() => given.item(column).map_or(none, Contents::Copied),
            None => given.item_mut(column).map(std::mem::take).map_or(none, Contents::Taken),
        },
    }
}

/// A new buffer, with room for the cases to come if there may be any.
fn fresh(buffer: &Buffer, contents: Contents, has_cases: bool) -> Result<Ints, Stop> {
    let length = contents.len();
    let has_more_room = has_cases && length > 1 && is_address_space_free();
    match contents {
        Contents::Taken(ints) if ints.width() == buffer.width && !has_more_room => Ok(ints),
        _ => {
            let room = if has_more_room { (2 * length).max(ROOM_FOR_LATER_CASES) } else { length };
            let mut ints = Ints::zeros(buffer.width, room)?;
            refill(&mut ints, &contents, false);
            Ok(ints)
        }
    }
}

/// Gives a buffer that has the room its first length and elements. Old elements stay unless they must be zeros.
fn refill(ints: &mut Ints, contents: &Contents, needs_zeros: bool) {
    with_vec!(ints, vec => {
        if needs_zeros || !matches!(contents, Contents::Zeros(_)) {
            vec.clear();
        }
        match contents {
            Contents::Zeros(length) => vec.resize(*length, 0),
            Contents::Single(value) => vec.push(Element::truncate(*value)),
            Contents::Numbers(numbers) => append(vec, numbers),
            Contents::Copied(ints) => with_vec!(ints, from => append(vec, from)),
            Contents::Taken(ints) => with_vec!(ints, from => append(vec, from)),
        }
    });
}

fn append<T: Element, U: Element>(to: &mut Vec<T>, from: &[U]) {
    to.extend(from.iter().map(|value| T::truncate(value.widen())));
}
