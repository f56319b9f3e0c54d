//! Room for the runtime to work in, for elements of any width.

use super::{Budget, Stop};
use crate::ints::Element;

#[derive(Default)]
pub(super) struct Spare(Vec<i64>);

impl Spare {
    pub fn room<T: Element>(&mut self, length: usize, budget: &mut Budget) -> Result<&mut [T], Stop> {
        let words = (length * size_of::<T>()).div_ceil(size_of::<i64>());
        if words > self.0.len() {
            budget.make_room(&mut self.0, words)?;
            self.0.resize(words, 0);
        }
        Ok(&mut bytemuck::cast_slice_mut(&mut self.0)[..length])
    }
}
