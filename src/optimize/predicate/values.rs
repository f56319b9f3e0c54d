//! Puts values, loads and stores in lanes, where they fit and are safe.

use super::{Content, NO, Place, Straightener, Way, YES};
use crate::ints::Width;
use crate::ir::{Buf, Buffer, Expr, InputColumn, Op, Spread, Start, Stmt, Val, fold};
use crate::optimize::division;
use crate::optimize::interval::Interval;

/// Lanes divide as 32-bit floats, which round to the right quotient for operands up to this size.
const EXACT_IN_FLOATS: i64 = 1 << 22;
/// An index is followed back through this many steps.
const DEPTH: usize = 5;

impl Straightener<'_> {
    /// A statement that holds no others. None if it cannot be put in lanes.
    pub(super) fn simple(&mut self, stmt: &Stmt, way: &mut Way) -> Option<()> {
        match *stmt {
            Stmt::Let(reg, expr) => {
                let expr = self.with_modest_operands(reg, expr, way.guard);
                let first_new = self.program.regs;
                let content = self.expr(expr, way)?;
                if let Content::Value(value @ Val::Reg(new)) = content
                    && new.0 >= first_new
                    && let Some((_, range)) = self.known.get_mut(&value)
                {
                    let found = self.ranges.of(Val::Reg(reg));
                    *range = range.between(found.low, found.high).unwrap_or(*range);
                }
                self.contents.insert(Val::Reg(reg), content);
            }
            Stmt::Set(var, value) if self.steady.contains(&var) => {
                self.assume_unchanged(var, self.fitting(value)?, way.guard);
            }
            Stmt::Set(var, value) => way.write(Place::Var(var), self.content(value)),
            Stmt::Store(buf, index, value) => {
                let (index, value) = (self.value(index)?, self.fitting(value)?);
                (self.spread(index) == Spread::Rising && self.holds(buf)).then_some(())?;
                self.touched.push((buf, index));
                way.write(Place::Element(buf, index), Content::Value(value));
            }
            _ => return None,
        }
        Some(())
    }

    fn content(&self, operand: Val) -> Content {
        self.contents.get(&operand).copied().unwrap_or(Content::Value(operand))
    }

    pub(super) fn value(&self, operand: Val) -> Option<Val> {
        if let Content::Value(value) = self.content(operand) { Some(value) } else { None }
    }

    /// An operand's value, if lanes hold it exactly.
    fn fitting(&self, operand: Val) -> Option<Val> {
        self.value(operand).filter(|&value| self.fits(self.range(value)))
    }

    pub(super) fn fits(&self, range: Interval) -> bool {
        Width::holding(range.low, range.high) <= self.lanes.width
    }

    pub(super) fn test(&mut self, operand: Val) -> Option<Val> {
        Some(self.logic(Op::Ne, self.value(operand)?, NO))
    }

    fn holds(&self, buf: Buf) -> bool {
        self.program.buffers[buf.0].width <= self.lanes.width
    }

    pub(super) fn spread(&self, value: Val) -> Spread {
        self.known.get(&value).map_or(Spread::Fixed, |(spread, _)| *spread)
    }

    pub(super) fn range(&self, value: Val) -> Interval {
        self.known.get(&value).map_or_else(|| self.ranges.of(value), |(_, range)| *range)
    }

    pub(super) fn step(&mut self, expr: Expr, range: Interval) -> Val {
        fold(expr).unwrap_or_else(|| {
            let reg = self.program.new_reg();
            self.known.insert(Val::Reg(reg), (Spread::of(expr, |operand| self.spread(operand)), range));
            self.lanes.steps.push((reg, expr));
            Val::Reg(reg)
        })
    }

    /// An operation that gives 0 or 1.
    pub(super) fn logic(&mut self, op: Op, a: Val, b: Val) -> Val {
        if (op, a) == (Op::And, YES) { b } else { self.step(Expr::Binary(op, a, b), Interval::BOOL) }
    }

    pub(super) fn arithmetic(&mut self, op: Op, a: Val, b: Val) -> Val {
        // A load from the frame is outside its buffer's range, so a comparison is never taken as decided.
        let range = if op.compares() { Interval::BOOL } else { Interval::apply(op, self.range(a), self.range(b)) };
        self.step(Expr::Binary(op, a, b), range)
    }

    pub(super) fn select(&mut self, test: Val, a: Content, b: Content) -> Content {
        let mut choose = |a, b| self.step(Expr::Select(test, a, b), self.range(a).join(self.range(b)));
        match (a, b) {
            (Content::Value(a), Content::Value(b)) => Content::Value(choose(a, b)),
            (Content::Tally(var, a), Content::Tally(same, b)) if var == same => Content::Tally(var, choose(a, b)),
            _ => Content::Unknown,
        }
    }

    fn expr(&mut self, expr: Expr, way: &mut Way) -> Option<Content> {
        Some(Content::Value(match expr {
            Expr::Get(var) if self.steady.contains(&var) => self.steady_value(var, way.guard),
            Expr::Get(var) if self.written.vars.contains(&var) => {
                return Some(way.content(Place::Var(var)).unwrap_or(Content::Tally(var, NO)));
            }
            Expr::Get(_) => self.step(expr, Interval::ALL),
            Expr::Select(test, a, b) => {
                let test = self.test(test)?;
                return Some(self.select(test, self.content(a), self.content(b)));
            }
            Expr::Load(buf, index) => {
                let index = self.value(index)?;
                match way.content(Place::Element(buf, index)) {
                    Some(content) => return Some(content),
                    None if self.spread(index) == Spread::Rising => (self.load(buf, index, way.guard))
                        .or_else(|| self.shifted_load(buf, index, way.guard))
                        .or_else(|| self.gather(buf, index, way.guard))?,
                    None => self.gather(buf, index, way.guard)?,
                }
            }
            Expr::Binary(Op::Add, tally, added) if let Content::Tally(var, earlier) = self.content(tally) => {
                let added = self.fitting(added)?;
                let total = if earlier == NO { added } else { self.arithmetic(Op::Add, earlier, added) };
                return self.fits(self.range(total)).then_some(Content::Tally(var, total));
            }
            Expr::Binary(op, a, b) if op.divides() => return self.divide(op, a, b, way),
            Expr::Binary(op, a, b) => self.binary(op, a, b)?,
            Expr::Within(..) => return None,
        }))
    }

    fn binary(&mut self, op: Op, a: Val, b: Val) -> Option<Val> {
        let (x, y, width) = (self.value(a)?, self.value(b)?, self.lanes.width);
        if op.tests_overflow() && Interval::apply(op, self.range(x), self.range(y)) == Interval::exactly(0) {
            return Some(NO);
        }
        let fits = self.fitting(a).and(self.fitting(b)).is_some();
        let is_supported = match op {
            _ if [x, y].map(|value| self.spread(value)) == [Spread::Fixed; 2] => true,
            Op::Add | Op::WrappingAdd | Op::Sub => true,
            Op::Mul => width > Width::One,
            Op::MulFraction => fits && width == Width::Two,
            Op::Shr => fits && matches!(b, Val::Const(bits) if (0..8 * width.bytes() as i64).contains(&bits)),
            _ => fits && (op.compares() || matches!(op, Op::And | Op::Or | Op::Xor | Op::Min | Op::Max)),
        };
        is_supported.then(|| self.arithmetic(op, x, y))
    }

    fn divide(&mut self, op: Op, a: Val, b: Val, way: &mut Way) -> Option<Content> {
        let (dividend, divisor, mut steps) = (self.fitting(a)?, self.fitting(b)?, Vec::new());
        let known = (a, self.range(dividend));
        // What is fixed is worked out once, in whole registers.
        let width = if self.spread(dividend) == Spread::Fixed { Width::Eight } else { self.lanes.width };
        if let Val::Const(divisor) = b
            && let Some(last) = division::by_constant(self.program, &mut steps, op, known, divisor, width)
        {
            steps.iter().try_for_each(|step| self.simple(step, way))?;
            return self.expr(last, way);
        }
        if self.lanes.width != Width::Four {
            return None;
        }
        let [least, greatest] = [-EXACT_IN_FLOATS, EXACT_IN_FLOATS].map(Val::Const);
        for (low, high) in [(least, dividend), (dividend, greatest), (least, divisor), (divisor, greatest)] {
            if self.range(low).high > self.range(high).low {
                let is_outside = self.logic(Op::Lt, high, low);
                let is_inexact = self.logic(Op::And, way.guard, is_outside);
                self.doubt(is_inexact);
            }
        }
        let range = Interval::apply(op, self.range(dividend), self.range(divisor));
        if matches!(op, Op::Div | Op::UnsignedDiv) {
            return Some(Content::Value(self.step(Expr::Binary(Op::Div, dividend, divisor), range)));
        }
        let quotient = self.arithmetic(Op::Div, dividend, divisor);
        let multiple = self.arithmetic(Op::Mul, quotient, divisor);
        Some(Content::Value(self.step(Expr::Binary(Op::Sub, dividend, multiple), range)))
    }

    /// Loads consecutive elements, if they exist in the lanes that do not ask for them too.
    pub(super) fn load(&mut self, buf: Buf, index: Val, guard: Val) -> Option<Val> {
        if self.is_everyone(guard) {
            self.certain.push((buf, index));
        }
        let range = self.ranges.buffers[buf.0].filter(|_| self.holds(buf) && self.exists(buf, index))?;
        self.touched.push((buf, index));
        Some(self.step(Expr::Load(buf, index), range))
    }

    /// Loads consecutive cells at an offset that only the run knows. One that leads off the board is a doubt.
    fn shifted_load(&mut self, buf: Buf, index: Val, guard: Val) -> Option<Val> {
        let is_possible =
            self.program.buffers[buf.0].covers_board() && self.holds(buf) && !self.written.bufs.contains(&buf);
        let (range, [from, to]) = (self.ranges.buffers[buf.0].filter(|_| is_possible)?, self.bounds);
        let is_own_cell = |&(buf, at): &(Buf, Val)| at == self.counter && self.program.buffers[buf.0].covers_board();
        let size = match self.facts.least_board() {
            least if self.range(to).high <= least => Val::Const(least),
            _ if self.certain.iter().any(is_own_cell) => self.board_size()?,
            _ => return None,
        };
        let offset = self.offset_of(index)?;
        let (least, most) = (self.arithmetic(Op::Sub, NO, from), self.arithmetic(Op::Sub, size, to));
        let raised = self.arithmetic(Op::Max, offset, least);
        let safe = self.arithmetic(Op::Min, raised, most);
        self.doubt_if_different(safe, offset, guard);
        let index = self.arithmetic(Op::Add, self.counter, safe);
        Some(self.step(Expr::Load(buf, index), range))
    }

    /// The cells of the framed board, as the case at hand has it.
    fn board_size(&mut self) -> Option<Val> {
        let mut size = YES;
        for side in [InputColumn::Rows, InputColumn::Cols] {
            let is_given = |buffer: &Buffer| matches!(buffer.start, Start::Input { column, .. } if column == side);
            let buf = Buf(self.program.buffers.iter().position(is_given)?);
            let length = self.step(Expr::Load(buf, NO), self.facts.range(side));
            let framed = self.arithmetic(Op::Add, length, Val::Const(2));
            size = self.arithmetic(Op::Mul, size, framed);
        }
        Some(size)
    }

    /// What a rising value adds to the counter.
    fn offset_of(&mut self, value: Val) -> Option<Val> {
        match self.lanes.steps.iter().rfind(|(reg, _)| Val::Reg(*reg) == value) {
            _ if value == self.counter => Some(NO),
            _ if self.spread(value) == Spread::Fixed => Some(value),
            Some(&(_, Expr::Binary(op, a, b))) => {
                let (a, b) = (self.offset_of(a)?, self.offset_of(b)?);
                Some(self.step(Expr::Binary(op, a, b), Interval::ALL))
            }
            _ => None,
        }
    }

    fn exists(&self, buf: Buf, index: Val) -> bool {
        let covers_board = self.program.buffers[buf.0].covers_board();
        let is_no_longer = |other: Buf| {
            let start = &self.program.buffers[other.0].start;
            other == buf
                || (covers_board && matches!(start, Start::Boards(1) | Start::Input { framed: true, .. }))
                || self.program.tables.iter().any(|table| table.contains(&buf) && table.contains(&other))
        };
        let is_on_board =
            || Interval { low: 0, high: self.facts.least_board() - 1 }.contains(self.in_any_lane(index, DEPTH));
        self.certain.iter().any(|&(other, at)| at == index && is_no_longer(other))
            || self.awaited.iter().any(|&(other, at)| self.value(at) == Some(index) && is_no_longer(other))
            || (covers_board && is_on_board())
    }

    /// The range of a value in all the lanes, whether or not they would have worked it out.
    fn in_any_lane(&self, value: Val, depth: usize) -> Interval {
        match self.lanes.steps.iter().rfind(|(reg, _)| Val::Reg(*reg) == value) {
            None => self.ranges.of(value),
            Some(&(_, Expr::Binary(op @ (Op::Add | Op::Sub | Op::Mul), a, b))) if depth > 0 => {
                let [a, b] = [a, b].map(|operand| self.in_any_lane(operand, depth - 1));
                let Interval { low, high } = a.join(b);
                if Width::holding(low, high) <= Width::Four { Interval::apply(op, a, b) } else { Interval::ALL }
            }
            Some(_) => Interval::ALL,
        }
    }

    /// Loads from anywhere in a buffer that the loop leaves alone. The lanes that do not ask get its first element.
    fn gather(&mut self, buf: Buf, index: Val, guard: Val) -> Option<Val> {
        let buffer = &self.program.buffers[buf.0];
        let has_first = buffer.covers_board() || matches!(&buffer.start, Start::Data(values) if !values.is_empty());
        let Interval { low, high } = self.range(index);
        let is_possible = self.lanes.width == Width::Four
            && self.holds(buf)
            && Width::holding(low, high) <= Width::Four
            && !self.written.bufs.contains(&buf);
        let range = self.ranges.buffers[buf.0].filter(|_| has_first && is_possible)?;
        self.used_doubt = self.lanes.doubt;
        let is_sure = self.logic(Op::Eq, self.used_doubt, NO);
        let asks = self.logic(Op::And, guard, is_sure);
        let index = self.step(Expr::Select(asks, index, NO), Interval { low: 0, high });
        Some(self.step(Expr::Load(buf, index), range))
    }
}
