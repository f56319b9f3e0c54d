//! Does before an innermost counting loop what its passes would each do: work out fixed values, check indexes, ask for room.
//!
//! A check of values that change evenly with the counter holds in every pass if it holds in the first and the last. If
//! it does not, a copy of the loop as it was runs instead, and so fails where it should.

use rustc_hash::{FxHashMap, FxHashSet};

use super::duplicate::{can_duplicate, duplicate};
use super::interval::Interval;
use super::ranges::Ranges;
use super::running_sums::{RunningSum, running_sums};
use crate::internals::Shortcut;
use crate::ir::{self, Buf, Expr, Failure, For, Guessed, Label, Op, Program, Reg, Stmt, Val, Var, Written};

const LONGEST_BODY: usize = 150;
/// A loop of no more passes than this would not win back the checks of two.
const FEW_PASSES: i64 = 4;
/// A loop that may yet fail asks for no more room than this in advance, lest a lack of memory hide its failure.
const MODEST_ROOM: i64 = 1 << 24;

const WELL_WITHIN: Interval = Interval { low: -(1 << 61), high: 1 << 61 };

/// How a value goes from pass to pass.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    Fixed,
    Even,
    /// A test, with whether the passes in which it holds are all in a row, and whether those in which it does not are.
    Test {
        holds_in_a_row: bool,
        fails_in_a_row: bool,
    },
}

/// A value that can be worked out before the loop.
#[derive(Clone, Copy)]
struct Foreseen {
    course: Course,
    /// Whichever way a pass goes.
    range: Interval,
    /// In the first pass and in the last.
    ends: [Val; 2],
    /// If it is the counter plus a fixed value and a constant, those two.
    shift: Option<(Val, i64)>,
}

/// Which passes come to a statement.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reached {
    /// All, and nothing before it can fail.
    Surely,
    /// All, unless one fails.
    Barring,
    /// All or none.
    Alike,
    Unknown,
}

struct Seer<'s> {
    program: &'s mut Program,
    ranges: &'s mut Ranges,
    written: Written,
    counter: Val,
    own: FxHashSet<Val>,
    foreseen: FxHashMap<Val, Foreseen>,
    /// What goes before the loop, and at the start of each pass.
    before: Vec<Stmt>,
    opening: Vec<Stmt>,
    /// Leads to the loop as it was.
    slowly: Label,
    has_checks: bool,
    ends_early: bool,
}

/// Gives whether it may have changed anything.
pub(super) fn look_ahead(program: &mut Program, ranges: &mut Ranges) -> bool {
    let (reads, regs) = (ir::reads_in(program.bodies()), program.regs);
    program.rewrite(|program, stmt, out| match stmt {
        Stmt::For(each) if is_worth_it(&each, ranges) => foresee(program, ranges, &reads, *each, out),
        other => out.push(other),
    });
    program.regs > regs
}

fn is_worth_it(each: &For, ranges: &Ranges) -> bool {
    fn is_tight(body: &[Stmt]) -> bool {
        let is_light = |stmt: &Stmt| !matches!(stmt, Stmt::Loop(_) | Stmt::For(_) | Stmt::Call(..));
        ir::ends_in_failure(body)
            || body.iter().all(|stmt| is_light(stmt) && stmt.bodies().all(|inner| is_tight(inner)))
    }
    let counter = ranges.of(Val::Reg(each.counter));
    counter.high.saturating_sub(counter.low) >= FEW_PASSES
        && is_tight(&each.body)
        && can_duplicate(&each.body, LONGEST_BODY)
}

fn foresee(
    program: &mut Program,
    ranges: &mut Ranges,
    reads: &FxHashMap<Var, usize>,
    mut each: For,
    out: &mut Vec<Stmt>,
) {
    let carried = ir::carried(&each.body, reads);
    let (original, counter) = (Stmt::For(Box::new(each.clone())), Val::Reg(each.counter));
    let (ends_early, mut old_ranges) = (ir::leaves(&each.body), FxHashMap::default());
    ir::walk(std::slice::from_ref(&original), &mut |stmt| {
        old_ranges.extend(stmt.assigned().map(|reg| (reg, ranges.of(Val::Reg(reg)))));
    });
    let own = old_ranges.keys().map(|&reg| Val::Reg(reg)).collect();
    let (written, slowly) = (program.written_by(&each.body), program.new_label());
    let (foreseen, before, opening, has_checks) = Default::default();
    let mut seer =
        Seer { program, ranges, written, counter, own, foreseen, before, opening, slowly, has_checks, ends_early };
    let ends = [each.from, seer.bind(Expr::Binary(Op::Add, each.to, Val::Const(-1)))];
    let (range, shift) = (seer.ranges.of(counter), Some((Val::Const(0), 0)));
    seer.foreseen.insert(counter, Foreseen { course: Course::Even, range, ends, shift });
    seer.bound_sums(&mut each.body);
    seer.body(&mut each.body, Reached::Surely);
    let has_reserved = seer.reserve_once(&mut each.body);
    let Seer { mut before, opening, has_checks, .. } = seer;
    each.body.splice(0..0, opening);
    let has_moved = before.iter().any(|stmt| stmt.assigned().is_some_and(|reg| old_ranges.contains_key(&reg)));
    let has_pass = Expr::Binary(Op::Lt, each.from, each.to);
    before.push(Stmt::For(Box::new(each)));
    if has_checks {
        program.count(Shortcut::ForeseenCheck);
        let done = program.new_label();
        before.push(Stmt::Break(done));
        let mut copy = duplicate(program, &[original], |old, new| ranges.replace(new, old_ranges[&old]));
        keep_apart(program, &mut copy, &carried);
        copy.insert(0, Stmt::Block(slowly, before));
        before = vec![Stmt::Block(done, copy)];
    }
    if has_checks || has_reserved || has_moved {
        let has_pass = program.bind(out, has_pass);
        out.push(Stmt::If(has_pass, before, Vec::new()));
    } else {
        out.extend(before);
    }
}

/// Gives a copy its own variables for what is used up within a pass, or the loop would seem to carry them.
fn keep_apart(program: &mut Program, copy: &mut Vec<Stmt>, carried: &FxHashSet<Var>) {
    let mut own = FxHashMap::default();
    ir::rewrite(copy, &mut |mut stmt, out| {
        if let Stmt::Let(_, Expr::Get(var)) | Stmt::Set(var, _) = &mut stmt
            && !carried.contains(var)
        {
            *var = *own.entry(*var).or_insert_with(|| program.new_var());
        }
        out.push(stmt);
    });
}

impl Seer<'_> {
    fn bind(&mut self, expr: Expr) -> Val {
        ir::fold(expr).unwrap_or_else(|| {
            let value = self.program.bind(&mut self.before, expr);
            if let (Val::Reg(reg), Expr::Binary(op, a, b)) = (value, expr) {
                self.ranges.replace(reg, Interval::unguarded(op, self.ranges.of(a), self.ranges.of(b)));
            }
            value
        })
    }

    fn of(&self, value: Val) -> Option<Foreseen> {
        let outer = || Foreseen { course: Course::Fixed, range: self.ranges.of(value), ends: [value; 2], shift: None };
        self.foreseen.get(&value).copied().or_else(|| (!self.own.contains(&value)).then(outer))
    }

    fn is_fixed(&self, value: Val) -> bool {
        self.of(value).is_some_and(|it| it.course == Course::Fixed)
    }

    /// Gives which passes come to the end.
    fn body(&mut self, body: &mut Vec<Stmt>, mut reached: Reached) -> Reached {
        let at_most = |reached: Reached, other: Reached| if other > reached { other } else { reached };
        for mut stmt in std::mem::take(body) {
            match &mut stmt {
                Stmt::Let(reg, expr) if self.takes_fixed(*reg, *expr, reached) => continue,
                Stmt::Let(reg, expr) => {
                    self.follow(*reg, *expr, reached);
                    if self.takes_shifted(*reg, expr, reached) {
                        continue;
                    }
                }
                Stmt::If(test, then, otherwise) if ir::ends_in_failure(then) && otherwise.is_empty() => {
                    let is_check = |it: &Failure| matches!(it, Failure::Site(_) | Failure::WrongGuess(Guessed::Window));
                    if matches!(then.last(), Some(Stmt::Fail(it, _)) if is_check(it))
                        && self.takes_check(*test, reached)
                    {
                        continue;
                    }
                    reached = at_most(reached, Reached::Barring);
                }
                Stmt::If(test, ..) => {
                    let inside = at_most(reached, if self.is_fixed(*test) { Reached::Alike } else { Reached::Unknown });
                    stmt.bodies_mut().for_each(|arm| _ = self.body(arm, inside));
                    let holds = |test: fn(&Stmt) -> bool| ir::any(std::slice::from_ref(&stmt), &test);
                    if holds(|inner| matches!(inner, Stmt::Break(_))) {
                        reached = Reached::Unknown;
                    } else if holds(|inner| matches!(inner, Stmt::Fail(..))) {
                        reached = at_most(reached, Reached::Barring);
                    }
                }
                Stmt::Block(_, inner) => reached = self.body(inner, reached),
                Stmt::Break(_) | Stmt::Fail(..) => reached = Reached::Unknown,
                _ => {}
            }
            body.push(stmt);
        }
        reached
    }

    /// Moves a step that is the same in every pass to before the loop.
    fn takes_fixed(&mut self, reg: Reg, expr: Expr, reached: Reached) -> bool {
        let mut is_fixed = reached < Reached::Unknown;
        Stmt::Let(reg, expr).operands(|operand| is_fixed &= self.is_fixed(operand));
        let range = match expr {
            _ if !is_fixed => return false,
            Expr::Get(var) if self.written.vars.contains(&var) => return false,
            Expr::Load(buf, _) if self.written.bufs.contains(&buf) || self.written.moved.contains(&buf) => {
                return false;
            }
            _ if reached == Reached::Surely => self.ranges.of(Val::Reg(reg)),
            Expr::Binary(op, a, b) if !op.divides() => Interval::unguarded(op, self.ranges.of(a), self.ranges.of(b)),
            _ => return false,
        };
        // Vector lanes need what the tests before it have shown.
        if range != self.ranges.of(Val::Reg(reg)) && range == Interval::ALL {
            return false;
        }
        self.ranges.replace(reg, range);
        self.before.push(Stmt::Let(reg, expr));
        self.own.remove(&Val::Reg(reg));
        true
    }

    /// Works out the ends of a step that changes in a known way.
    fn follow(&mut self, reg: Reg, expr: Expr, reached: Reached) -> Option<()> {
        use Course::{Even, Fixed, Test};
        let (Expr::Binary(op, a, b), true) = (expr, reached < Reached::Unknown) else { return None };
        let (x, y) = (self.of(a)?, self.of(b)?);
        let range = Interval::unguarded(op, x.range, y.range);
        let course = match (op, x.course, y.course) {
            (Op::Add | Op::Sub, Even | Fixed, Even | Fixed) | (Op::Mul, Even, Fixed) | (Op::Mul, Fixed, Even) => {
                (range != Interval::ALL).then_some(Even)?
            }
            (Op::Lt | Op::Le, Even | Fixed, Even | Fixed) => Test { holds_in_a_row: true, fails_in_a_row: true },
            (Op::Below, Even, Fixed) => Test { holds_in_a_row: true, fails_in_a_row: false },
            (Op::Eq, Test { holds_in_a_row, fails_in_a_row }, _) if b == Val::Const(0) => {
                Test { holds_in_a_row: fails_in_a_row, fails_in_a_row: holds_in_a_row }
            }
            (Op::And, ..)
                if x.course.in_a_row(true) && y.course.in_a_row(true) && range.high <= 1 && range.low >= 0 =>
            {
                Test { holds_in_a_row: true, fails_in_a_row: false }
            }
            (Op::Or, ..)
                if x.course.in_a_row(false) && y.course.in_a_row(false) && range.high <= 1 && range.low >= 0 =>
            {
                Test { holds_in_a_row: false, fails_in_a_row: true }
            }
            _ => return None,
        };
        let ends = [0, 1].map(|end| self.bind(Expr::Binary(op, x.ends[end], y.ends[end])));
        let shift = match (op, x.shift, y.shift) {
            (Op::Add | Op::Sub, Some(shift), _) if y.course == Fixed => self.shifted(shift, op, b),
            (Op::Add, _, Some(shift)) if x.course == Fixed => self.shifted(shift, op, a),
            _ => None,
        };
        self.foreseen.insert(Val::Reg(reg), Foreseen { course, range, ends, shift });
        Some(())
    }

    fn shifted(&mut self, (fixed, constant): (Val, i64), op: Op, more: Val) -> Option<(Val, i64)> {
        let is_modest = |value| Interval::SUMMABLE.contains(self.ranges.of(value));
        [self.counter, fixed, Val::Const(constant), more].into_iter().all(is_modest).then_some(())?;
        Some(match more {
            Val::Const(more) => (fixed, op.apply(constant, more)),
            _ => (self.bind(Expr::Binary(op, fixed, more)), constant),
        })
    }

    /// Adds up the fixed terms of an index beforehand. One that every pass needs opens the pass, for any branch to use.
    fn takes_shifted(&mut self, reg: Reg, expr: &mut Expr, reached: Reached) -> bool {
        let Some(Foreseen { shift: Some((fixed @ Val::Reg(_), constant)), .. }) = self.of(Val::Reg(reg)) else {
            return false;
        };
        let sum = self.program.new_reg();
        self.ranges.replace(sum, Interval::unguarded(Op::Add, self.ranges.of(self.counter), self.ranges.of(fixed)));
        let (moved, last) = (Expr::Binary(Op::Add, self.counter, fixed), Val::Const(constant));
        if reached != Reached::Surely && constant == 0 {
            *expr = moved;
            return false;
        }
        self.opening.push(Stmt::Let(sum, moved));
        *expr = Expr::Binary(Op::Add, Val::Reg(sum), last);
        if reached == Reached::Surely {
            self.opening.push(Stmt::Let(reg, *expr));
        }
        reached == Reached::Surely
    }

    fn takes_check(&mut self, fails: Val, reached: Reached) -> bool {
        let is_foreseen = |it: &Foreseen| it.course.in_a_row(false) && !self.ends_early;
        let Some(Foreseen { ends, .. }) = self.of(fails).filter(is_foreseen).filter(|_| reached < Reached::Unknown)
        else {
            return false;
        };
        self.before.extend(ends.map(|fails| Stmt::If(fails, vec![Stmt::Break(self.slowly)], Vec::new())));
        self.has_checks = true;
        true
    }

    /// A sum that starts well within the numbers stays there, if its terms are too few and too small to take it out.
    fn bound_sums(&mut self, body: &mut Vec<Stmt>) {
        let counter = self.ranges.of(self.counter);
        let passes = Interval { low: 0, high: counter.high.saturating_sub(counter.low).saturating_add(1) };
        let mut sums = running_sums(body, self.ranges);
        sums.retain(|sum| WELL_WITHIN.contains(Interval::unguarded(Op::Mul, passes, sum.gain)));
        for &RunningSum { var, .. } in &sums {
            let first = self.bind(Expr::Get(var));
            for (low, high) in [(first, Val::Const(WELL_WITHIN.low)), (Val::Const(WELL_WITHIN.high), first)] {
                let is_beyond = self.bind(Expr::Binary(Op::Lt, low, high));
                self.before.push(Stmt::If(is_beyond, vec![Stmt::Break(self.slowly)], Vec::new()));
            }
            self.has_checks = true;
        }
        let is_dropped = |reg: Reg| sums.iter().any(|sum| sum.tests.contains(&reg));
        ir::rewrite(body, &mut |stmt, out| match stmt {
            Stmt::Let(test, _) | Stmt::If(Val::Reg(test), ..) if is_dropped(test) => {}
            other => out.push(other),
        });
    }

    /// Asks once for the room that the last pass would. Gives whether there was any to ask for.
    fn reserve_once(&mut self, body: &mut Vec<Stmt>) -> bool {
        let may_fail = ir::any(body, &|stmt| matches!(stmt, Stmt::Fail(..)));
        let mut rooms: Vec<(Buf, Val)> = Vec::new();
        body.retain(|stmt| {
            let Stmt::Reserve(buf, length) = *stmt else { return true };
            let room = self.of(length).filter(|it| !self.ends_early && it.shift.is_some());
            let room = room.filter(|it| !may_fail || self.has_checks || it.range.high <= MODEST_ROOM);
            rooms.extend(room.map(|it| (buf, it.ends[1])));
            room.is_none()
        });
        for &(_, room) in rooms.iter().filter(|_| may_fail) {
            let is_great = self.bind(Expr::Binary(Op::Lt, Val::Const(MODEST_ROOM), room));
            let leaves = Stmt::If(is_great, vec![Stmt::Break(self.slowly)], Vec::new());
            self.before.extend(self.has_checks.then_some(leaves));
        }
        self.before.extend(rooms.iter().map(|&(buf, room)| Stmt::Reserve(buf, room)));
        rooms.iter().for_each(|_| self.program.count(Shortcut::ForeseenRoom));
        !rooms.is_empty()
    }
}

impl Course {
    /// Whether the passes in which a test has this outcome are all in a row.
    fn in_a_row(self, outcome: bool) -> bool {
        match self {
            Course::Fixed => true,
            Course::Even => false,
            Course::Test { holds_in_a_row, fails_in_a_row } => {
                if outcome {
                    holds_in_a_row
                } else {
                    fails_in_a_row
                }
            }
        }
    }
}
