//! A vector of signed integers stored 1, 2, 4 or 8 bytes wide.

use std::collections::TryReserveError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Width {
    One = 1,
    Two = 2,
    Four = 4,
    Eight = 8,
}

impl Width {
    /// The narrowest width that holds both bounds.
    pub fn holding(low: i64, high: i64) -> Self {
        let fits = |width: &Width| width.least() <= low && high <= width.greatest();
        [Width::One, Width::Two, Width::Four].into_iter().find(fits).unwrap_or(Width::Eight)
    }

    pub fn bytes(self) -> usize {
        self as usize
    }

    pub fn least(self) -> i64 {
        i64::MIN >> (64 - 8 * self as u32)
    }

    pub fn greatest(self) -> i64 {
        !self.least()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ints {
    One(Vec<i8>),
    Two(Vec<i16>),
    Four(Vec<i32>),
    Eight(Vec<i64>),
}

/// Runs the same code on the vector inside an [`Ints`], whatever its width.
macro_rules! with_vec {
    ($ints:expr, $vec:ident => $body:expr) => {
        match $ints {
            $crate::ints::Ints::One($vec) => $body,
            $crate::ints::Ints::Two($vec) => $body,
            $crate::ints::Ints::Four($vec) => $body,
            $crate::ints::Ints::Eight($vec) => $body,
        }
    };
}
pub(crate) use with_vec;

/// An element of an [`Ints`].
pub(crate) trait Element: bytemuck::Pod + Ord {
    fn widen(self) -> i64;
    fn truncate(value: i64) -> Self;
}

macro_rules! element {
    ($($int:ty),*) => {$(
        impl Element for $int {
            #[inline(always)]
            fn widen(self) -> i64 {
                self as i64
            }

            #[inline(always)]
            fn truncate(value: i64) -> Self {
                value as $int
            }
        }
    )*};
}
element!(i8, i16, i32, i64);

/// Copies between slices of one length. The new width must hold every value.
pub(crate) fn convert<T: Element, U: Element>(to: &mut [T], from: &[U]) {
    if size_of::<T>() == size_of::<U>() {
        return to.copy_from_slice(bytemuck::cast_slice(from));
    }
    to.iter_mut().zip(from).for_each(|(to, from)| *to = T::truncate(from.widen()));
}

/// The least and the greatest of one or more values. It is inlined to be vectorised as widely as its caller is.
#[inline(always)]
pub(crate) fn extremes<T: Ord + Copy>(values: &[T]) -> (T, T) {
    let (mut least, mut greatest) = (values[0], values[0]);
    for &value in values {
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    (least, greatest)
}

/// The system would not give the memory.
#[derive(Debug)]
pub(crate) struct NoMemory;

impl From<TryReserveError> for NoMemory {
    fn from(_: TryReserveError) -> Self {
        NoMemory
    }
}

impl Default for Ints {
    fn default() -> Self {
        Ints::One(Vec::new())
    }
}

impl Ints {
    /// Zeros whose pages the system supplies only once they are touched.
    pub fn zeros(width: Width, length: usize) -> Result<Self, NoMemory> {
        fn zeroed<T: Element>(length: usize) -> Result<Vec<T>, NoMemory> {
            bytemuck::allocation::try_zeroed_vec(length).map_err(|()| NoMemory)
        }
        Ok(match width {
            Width::One => Ints::One(zeroed(length)?),
            Width::Two => Ints::Two(zeroed(length)?),
            Width::Four => Ints::Four(zeroed(length)?),
            Width::Eight => Ints::Eight(zeroed(length)?),
        })
    }

    pub fn width(&self) -> Width {
        match self {
            Ints::One(_) => Width::One,
            Ints::Two(_) => Width::Two,
            Ints::Four(_) => Width::Four,
            Ints::Eight(_) => Width::Eight,
        }
    }

    pub fn len(&self) -> usize {
        with_vec!(self, vec => vec.len())
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<i64> {
        with_vec!(self, vec => vec.get(index).map(|element| element.widen()))
    }

    /// A copy at another width, which must hold every value.
    pub fn with_width(&self, width: Width) -> Result<Self, NoMemory> {
        let mut copy = Self::zeros(width, self.len())?;
        with_vec!(&mut copy, to => with_vec!(self, from => convert(to, from)));
        Ok(copy)
    }
}
