//! The blank lines in the cursor's last gap. Most forms skip them, but to `line` one that holds spaces may be a value.

use std::collections::VecDeque;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub line: usize,
    /// How many spaces and tabs it has.
    pub width: usize,
}

/// Lines are known by how many of the gap's line ends come before them.
#[derive(Default)]
pub(super) struct Blanks {
    /// Those that no form has taken.
    left: Range<usize>,
    /// Those of them that are not empty, with their widths.
    spaces: VecDeque<(usize, usize)>,
    line_ends: usize,
    /// How many lines of spaces one gap remembers, so that white space alone cannot fill the memory.
    most: usize,
    pub overflowed: bool,
}

impl Blanks {
    pub fn within(memory_limit: usize) -> Self {
        Self { most: (memory_limit / size_of::<(usize, usize)>()).clamp(1, 1 << 20), ..Self::default() }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.spaces.clear();
        self.overflowed = false;
    }

    #[cold]
    pub fn note_spaces(&mut self, index: usize, width: usize) {
        self.overflowed |= self.spaces.len() == self.most || self.spaces.try_reserve(1).is_err();
        if !self.overflowed {
            self.spaces.push_back((index, width));
        }
    }

    /// The input's last line may be blank without having a line end.
    #[inline]
    pub fn end(&mut self, line_ends: usize, last_is_blank: bool) {
        (self.line_ends, self.left) = (line_ends, 1..line_ends + usize::from(last_is_blank));
    }

    /// Takes the next one, given the line on which the gap ends.
    pub fn take(&mut self, last_line: usize) -> Option<Blank> {
        let index = self.left.next()?;
        let width = self.spaces.pop_front_if(|spaces| spaces.0 == index).map_or(0, |(_, width)| width);
        Some(Blank { line: last_line + index - self.line_ends, width })
    }

    pub fn is_next_empty(&self) -> bool {
        self.spaces.front().is_none_or(|&(index, _)| index > self.left.start)
    }

    /// How many lines of spaces are left.
    pub fn count(&self) -> usize {
        self.spaces.len()
    }
}
