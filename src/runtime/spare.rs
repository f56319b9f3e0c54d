//! Room for the runtime to work in, for elements of any width.

use super::Stop;
use crate::ints::Element;

#[derive(Default)]
pub(super) struct Spare(Vec<i64>);

impl Spare {
    pub fn room<T: Element>(&mut self, length: usize) -> Result<&mut [T], Stop> {
        let words = (length * size_of::<T>()).div_ceil(size_of::<i64>());
        if let Some(more @ 1..) = words.checked_sub(self.0.len()) {
            self.0.try_reserve_exact(more).map_err(|_| Stop::NoMemory)?;
            self.0.resize(words, 0);
        }
        Ok(&mut bytemuck::cast_slice_mut(&mut self.0)[..length])
    }
}
