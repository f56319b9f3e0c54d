//! The columns of the case being read. Each is as narrow as its values allow, and grows only as they arrive.

use super::{Column, MAX_VALUES};
use crate::ints::{Element, Ints, NoMemory, Width, with_vec};

/// Why a column could not grow.
pub(super) enum Full {
    Values,
    Limit(usize),
    System,
}

impl From<NoMemory> for Full {
    fn from(_: NoMemory) -> Self {
        Full::System
    }
}

/// The least and greatest of no values.
const EMPTY: (i64, i64) = (i64::MAX, i64::MIN);

/// A column of this many bytes is likely to get much longer, and is given room for that in one step.
const LARGE_BYTES: usize = 1 << 19;
const LARGE_STEP_BYTES: usize = 1 << 25;
const FORESEEN_VALUES: usize = 1 << 12;

pub(super) struct Columns {
    /// Told of each large column that has just been given room.
    pub on_large: Option<fn(&mut Ints)>,
    columns: Vec<(Ints, (i64, i64))>,
    bytes: usize,
    pub limit: usize,
}

impl Columns {
    pub fn new(count: usize, limit: usize) -> Self {
        Self { on_large: None, columns: vec![(Ints::default(), EMPTY); count], bytes: 0, limit }
    }

    pub fn count(&self) -> usize {
        self.columns.len()
    }

    pub fn len(&self, column: usize) -> usize {
        self.columns[column].0.len()
    }

    pub fn last(&self, column: usize) -> i64 {
        self.len(column).checked_sub(1).and_then(|last| self.columns[column].0.get(last)).unwrap_or(0)
    }

    pub fn range(&self, column: usize) -> (i64, i64) {
        self.columns[column].1
    }

    /// Hands a column over and starts it afresh.
    pub fn take(&mut self, column: usize) -> Column {
        // The next case is likely to be as long.
        let next = Ints::One(Vec::with_capacity(self.len(column).min(FORESEEN_VALUES)));
        let (values, range) = std::mem::replace(&mut self.columns[column], (next, EMPTY));
        self.bytes -= values.len() * values.width().bytes();
        Column { values, range: (range != EMPTY).then_some(range) }
    }

    /// Makes room for `count` more values within `range`, which the caller then adds.
    #[inline(always)]
    fn room(&mut self, column: usize, count: usize, range: (i64, i64)) -> Result<&mut Ints, Full> {
        let known = self.columns[column].1;
        if range.0 < known.0 || range.1 > known.1 {
            self.widen(column, (range.0.min(known.0), range.1.max(known.1)))?;
        }
        self.charge(count * self.columns[column].0.width().bytes())?;
        let values = &mut self.columns[column].0;
        if values.len() + count >= MAX_VALUES {
            return Err(Full::Values);
        }
        if with_vec!(&*values, vec => vec.capacity() - vec.len()) < count {
            grow(values, count, self.on_large)?;
        }
        Ok(values)
    }

    /// Counts memory against the limit, whether a column takes it or the reader's notes.
    #[inline(always)]
    pub fn charge(&mut self, bytes: usize) -> Result<(), Full> {
        self.bytes += bytes;
        if self.bytes > self.limit { Err(Full::Limit(self.limit)) } else { Ok(()) }
    }

    pub fn refund(&mut self, bytes: usize) {
        self.bytes -= bytes;
    }

    #[cold]
    fn widen(&mut self, column: usize, range: (i64, i64)) -> Result<(), Full> {
        let (old, new) = (self.columns[column].0.width(), Width::holding(range.0, range.1));
        if new > old {
            self.charge(self.len(column) * (new.bytes() - old.bytes()))?;
            self.columns[column].0 = self.columns[column].0.with_width(new)?;
        }
        self.columns[column].1 = range;
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, column: usize, value: i64) -> Result<(), Full> {
        with_vec!(self.room(column, 1, (value, value))?, vec => vec.push(Element::truncate(value)));
        Ok(())
    }

    /// Adds values whose least and greatest are `range`.
    #[inline]
    pub fn extend(
        &mut self,
        column: usize,
        values: impl ExactSizeIterator<Item = i64>,
        range: (i64, i64),
    ) -> Result<(), Full> {
        fn extend<T: Element>(vec: &mut Vec<T>, values: impl Iterator<Item = i64>) {
            vec.extend(values.map(T::truncate));
        }
        with_vec!(self.room(column, values.len(), range)?, vec => extend(vec, values));
        Ok(())
    }

    /// Adds cells of a grid's frame, which do not count in its range.
    pub fn frame(&mut self, column: usize, count: usize) -> Result<(), Full> {
        self.extend(column, std::iter::repeat_n(0, count), EMPTY)
    }

    /// Puts cells of the frame before all the values.
    pub fn frame_before(&mut self, column: usize, count: usize) -> Result<(), Full> {
        self.frame(column, count)?;
        with_vec!(&mut self.columns[column].0, vec => vec.rotate_right(count));
        Ok(())
    }
}

#[cold]
fn grow(values: &mut Ints, count: usize, on_large: Option<fn(&mut Ints)>) -> Result<(), NoMemory> {
    let width = values.width().bytes();
    if let Some(on_large) = on_large.filter(|_| values.len() * width >= LARGE_BYTES)
        && with_vec!(&mut *values, vec => vec.try_reserve(count.max(LARGE_STEP_BYTES / width))).is_ok()
    {
        on_large(values);
    }
    Ok(with_vec!(values, vec => vec.try_reserve(count).or_else(|_| vec.try_reserve_exact(count)))?)
}
