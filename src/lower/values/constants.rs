//! Lists and tables that are known while lowering, as data that the program starts with.

use std::rc::Rc;

use super::Storage;
use super::layout::{Layout, Leaf, ListHome};
use super::value::{Value, View};
use crate::internals::Shortcut;
use crate::ir::{Buf, Op, Start, Val};
use crate::lower::board::Cell;

/// The most keys, counting those that a table lacks, that are given an element each.
const MOST_CODES: i64 = 1 << 12;

/// The numbers of a flat value, if it has them without any work.
fn numbers(value: &Value) -> Option<Vec<Val>> {
    match value {
        Value::Scalar(number) => Some(vec![*number]),
        Value::Tuple(parts) => Some(parts.iter().map(numbers).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

/// Constant keys whose numbers lie so close that they can index a buffer.
pub(super) struct CloseKeys {
    /// For each number of a key, the least and how many there are from there to the greatest.
    ranges: Vec<(i64, i64)>,
    keys: Vec<Vec<i64>>,
}

/// One of several lists that are written out, chosen as the program runs.
pub(super) struct WrittenRow {
    rows: Vec<Value>,
    number: Val,
    start: Val,
}

impl CloseKeys {
    pub fn of(keys: &Value) -> Option<CloseKeys> {
        let Value::Items(keys) = keys else { return None };
        let known = |key| numbers(key)?.into_iter().map(|own| Value::from(own).constant()).collect::<Option<Vec<_>>>();
        let keys: Vec<_> = keys.iter().map(known).collect::<Option<_>>()?;
        let range = |nth: usize| {
            let (least, most) = (keys.iter().map(|key| key[nth]).min()?, keys.iter().map(|key| key[nth]).max()?);
            Some((least, most.checked_sub(least)?.checked_add(1)?))
        };
        let ranges: Vec<_> = (0..keys.first()?.len()).map(range).collect::<Option<_>>()?;
        let codes = ranges.iter().try_fold(1_i64, |codes, &(_, count)| codes.checked_mul(count))?;
        let are_distinct = keys.iter().collect::<rustc_hash::FxHashSet<_>>().len() == keys.len();
        (codes <= MOST_CODES.max(keys.len() as i64) && are_distinct).then_some(CloseKeys { ranges, keys })
    }
}

impl Storage<'_> {
    fn data(&self, numbers: Vec<i64>) -> Buf {
        self.buffer(Start::Data(numbers), false)
    }

    /// The index of a key among them, or -1.
    pub(super) fn index_among(&self, CloseKeys { ranges, keys }: &CloseKeys, key: &Value) -> Option<Val> {
        let wanted = numbers(key)?;
        if let Some(known) = wanted.iter().map(|&own| Value::from(own).constant()).collect::<Option<Vec<_>>>() {
            return Some(Val::Const(keys.iter().position(|own| *own == known).map_or(-1, |index| index as i64)));
        }
        self.takes(Shortcut::CloseKeys).then_some(())?;
        let codes: i64 = ranges.iter().map(|&(_, count)| count).product();
        // One more element stands for every key that is out of range.
        let mut indexes = vec![-1; codes as usize + 1];
        for (index, own) in (0..).zip(keys) {
            indexes[own.iter().zip(ranges).fold(0, |code, (number, (least, count))| code * count + (number - least))
                as usize] = index;
        }
        let offsets = wanted
            .iter()
            .zip(ranges)
            .map(|(&number, range)| self.binary(Op::WrappingAdd, number, range.0.wrapping_neg()));
        let offsets: Vec<_> = offsets.zip(ranges).map(|(offset, range)| (offset, range.1)).collect();
        let is_near = self.all(offsets.iter().map(|&(offset, count)| self.below(offset, count)));
        // No product waits for another.
        let join = |(code, stride): (Val, i64), &(offset, count): &(Val, i64)| {
            (self.binary(Op::WrappingAdd, self.binary(Op::WrappingMul, offset, stride), code), stride * count)
        };
        let (code, _) = offsets.iter().rfold((Val::Const(0), 1), join);
        Some(match (0..codes).all(|code| indexes[code as usize] == code) {
            true => self.within(self.select(is_near, code, -1), -1, codes - 1),
            false => self.load(self.data(indexes), self.within(self.select(is_near, code, codes), 0, codes)),
        })
    }

    /// Remembers that `row` is the element of `list` with this number, if both are lists that are written out.
    pub(super) fn note_row(&self, list: &Value, number: Val, row: &Value) {
        if let (Value::Items(rows), &Value::List(View { start, len: len @ Val::Reg(_), .. })) = (list, row)
            && rows.iter().all(|row| matches!(row, Value::Items(_)))
        {
            self.written_rows.borrow_mut().insert(len, WrittenRow { rows: rows.clone(), number, start });
        }
    }

    /// The index of an item in such a row, or -1. It is found by the row's number and the item, as by one key.
    pub(super) fn index_in_row(&self, row: &Value, wanted: &Value) -> Option<Val> {
        let (Value::List(view), known) = (row, self.written_rows.borrow()) else { return None };
        let WrittenRow { rows, number, start } = known.get(&view.len).filter(|row| row.start == view.start)?;
        let mut keys = Vec::new();
        for (nth, row) in (0..).zip(rows) {
            let Value::Items(items) = row else { return None };
            keys.extend(items.iter().map(|item| Value::Tuple(vec![Val::Const(nth).into(), item.clone()])));
        }
        let wanted = Value::Tuple(vec![(*number).into(), wanted.clone()]);
        let among_all = self.index_among(&CloseKeys::of(&Value::Items(keys))?, &wanted)?;
        Some(self.max(self.sub(among_all, *start), -1))
    }

    /// A column that only ever holds these values.
    pub(super) fn constant_column(&self, items: &[Value]) -> Option<Layout> {
        let column = |number: &dyn Fn(&Value) -> Option<i64>| {
            Some(Leaf::Buf(self.data(items.iter().map(number).collect::<Option<_>>()?)))
        };
        match items.first() {
            Some(Value::Scalar(_)) => {
                column(&|item| if let Value::Scalar(_) = item { item.constant() } else { None }).map(Layout::Scalar)
            }
            Some(Value::Cell(_)) => {
                let axis = |item: &Value, nth: usize| match *item {
                    Value::Cell(Cell::Loose(Val::Const(row), Val::Const(col))) => Some([row, col][nth]),
                    _ => None,
                };
                Some(Layout::RowCol(column(&|item| axis(item, 0))?, column(&|item| axis(item, 1))?))
            }
            // A table that is stored has other parts than one that is written out.
            Some(Value::Tuple(parts))
                if items.iter().all(|item| matches!(item, Value::Tuple(own) if own.len() == parts.len())) =>
            {
                let part = |index| self.constant_column(&items.iter().map(|item| item.part(index)).collect::<Vec<_>>());
                (0..parts.len()).map(part).collect::<Option<_>>().map(Layout::Tuple)
            }
            Some(Value::Items(_)) => {
                let lists = items.iter().map(|item| if let Value::Items(own) = item { Some(&own[..]) } else { None });
                let lists: Vec<_> = lists.collect::<Option<_>>()?;
                let (items, lengths) =
                    (self.constant_column(&lists.concat())?, lists.iter().map(|own| own.len() as i64));
                let starts = lengths.clone().scan(0, |end, length| Some(std::mem::replace(end, *end + length)));
                let runs = Some((self.data(starts.collect()), self.data(lengths.collect())));
                Some(Layout::List(Rc::new(ListHome { items, first: self.new_var(), used: self.new_var(), runs })))
            }
            _ => None,
        }
    }
}
