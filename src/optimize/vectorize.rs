//! Picks the loops that gain from vector lanes, and the narrowest lanes that hold their values.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Facts;
use super::predicate::{Straight, straighten};
use super::ranges::Ranges;
use super::simplify::Simplifier;
use crate::internals::Shortcut;
use crate::ints::Width;
use crate::ir::{self, Builder, Expr, Failure, For, Lanes, MAX_ELEMENTS, Op, Program, Spread, Stmt, Val};

/// The fewest passes that make up for compiling a body in lanes, and for one that is no longer than `SHORT_BODY`.
const LEAST_SPANS: [i64; 2] = [64, 16];
const SHORT_BODY: usize = 12;
/// Joining the ways through a body takes time that grows with the square of its length.
const LONGEST_BODY: usize = 3000;
/// A load from scattered places or a doubt that may be frequent takes this many steps in lanes to pay for.
const STEPS_PER_HINDRANCE: usize = 16;

pub(super) fn vectorize(program: &mut Program, ranges: &Ranges, facts: &Facts) {
    program.settle_functions();
    let (reads, mut simplifier) = (ir::reads_in(program.bodies()), Simplifier::default());
    let mut sums = FxHashMap::default();
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Let(reg, Expr::Binary(Op::Add, term, Val::Const(constant))) = stmt {
            sums.insert(Val::Reg(reg), (term, constant));
        }
        if let Stmt::For(each) = &mut stmt
            && is_long(each, ranges)
        {
            let carried = ir::carried(&each.body, &reads);
            let mut best: Option<Straight> = None;
            let can_fill = |width: &Width| passes(each, &sums).is_none_or(|passes| passes >= Lanes::count(*width));
            for width in [Width::One, Width::Two, Width::Four].into_iter().filter(can_fill) {
                let Some(mut straight) = straighten(program, ranges, facts, (each, &carried), width) else { continue };
                tidy(program, &mut simplifier, &mut straight.lanes);
                let is_doubtless = straight.shallowest_doubt.is_none();
                if pays(program, each, &straight) && (is_doubtless || best.is_none()) {
                    best = Some(straight);
                }
                if is_doubtless {
                    break;
                }
            }
            each.lanes = best.map(|Straight { lanes, has_steady, .. }| Lanes {
                is_sieve: !has_steady && is_sieve(program, each, &lanes),
                ..lanes
            });
            each.lanes.iter().for_each(|lanes| count_uses(program, lanes));
        }
        out.push(stmt);
    });
}

fn count_uses(program: &Program, lanes: &Lanes) {
    let has = |test: fn(Expr) -> bool| lanes.steps.iter().any(|&(_, expr)| test(expr));
    let uses = [
        (Shortcut::VectorLoop, true),
        (Shortcut::VectorDoubt, lanes.doubt != Val::Const(0)),
        (Shortcut::VectorGate, lanes.gate != Val::Const(1) && !lanes.is_sieve),
        (Shortcut::VectorSieve, lanes.is_sieve),
        (Shortcut::VectorTally, !lanes.tallies.is_empty()),
        (Shortcut::VectorDivision, has(|expr| matches!(expr, Expr::Binary(op, ..) if op.divides()))),
    ];
    uses.into_iter().filter(|(_, is_used)| *is_used).for_each(|(rewrite, _)| program.count(rewrite));
}

/// Vector code takes time to compile, which a loop over a tiny board would not win back.
fn is_long(each: &For, ranges: &Ranges) -> bool {
    let (counter, length) = (ranges.of(Val::Reg(each.counter)), ir::length(&each.body));
    counter.low >= -MAX_ELEMENTS
        && counter.high <= MAX_ELEMENTS
        && counter.high - counter.low >= LEAST_SPANS[usize::from(length <= SHORT_BODY)]
        && length <= LONGEST_BODY
}

/// How many there are, if that is a constant. `sums` has the values that are another plus a constant.
fn passes(each: &For, sums: &FxHashMap<Val, (Val, i64)>) -> Option<i64> {
    let [(first, from), (last, to)] = [each.from, each.to].map(|end| match end {
        Val::Const(constant) => (Val::Const(0), constant),
        _ => sums.get(&end).copied().unwrap_or((end, 0)),
    });
    to.checked_sub(from).filter(|_| first == last)
}

fn is_sieve(program: &Program, each: &For, lanes: &Lanes) -> bool {
    let written = program.written_by(&each.body).bufs;
    let may_change = |(_, expr): &(_, Expr)| matches!(expr, Expr::Load(buf, _) if written.contains(buf));
    lanes.stores.is_empty() && lanes.tallies.is_empty() && !lanes.steps.iter().any(may_change)
}

fn pays(program: &Program, each: &For, straight: &Straight) -> bool {
    let Lanes { steps, stores, tallies, .. } = &straight.lanes;
    let mut spreads = FxHashMap::from_iter([(Val::Reg(each.counter), Spread::Rising)]);
    let (mut gathers, mut reads_cells, mut reads_lists, mut reads_flags) = (0, false, false, false);
    for &(reg, expr) in steps {
        let spread = |value| spreads.get(&value).copied().unwrap_or(Spread::Fixed);
        match expr {
            Expr::Load(_, Val::Const(0)) => {}
            Expr::Load(_, index) if spread(index) != Spread::Rising => gathers += 1,
            Expr::Load(buf, _) if program.buffers[buf.0].covers_board() => reads_cells = true,
            Expr::Load(buf, _) => {
                reads_lists = true;
                reads_flags |= program.buffers[buf.0].width == Width::One;
            }
            _ => {}
        }
        spreads.insert(Val::Reg(reg), Spread::of(expr, spread));
    }
    if gathers > 0 {
        program.count(Shortcut::VectorGather);
    }
    let pays_for = |hindrances: usize| hindrances * STEPS_PER_HINDRANCE <= steps.len();
    match straight.shallowest_doubt {
        doubt if !stores.is_empty() || !tallies.is_empty() => pays_for(gathers + usize::from(doubt.is_some())),
        None if straight.has_steady => gathers == 0,
        // One test of flags, such as whether movers are alive, passes too often for skipping to pay.
        doubt if reads_lists => gathers == 0 && doubt.is_some_and(|depth| depth > 1 || !reads_flags || reads_cells),
        _ => gathers == 0 && reads_cells,
    }
}

/// Simplifies the steps as a body of their own, which fails with all that is needed of them.
fn tidy(program: &mut Program, simplifier: &mut Simplifier, lanes: &mut Lanes) {
    let mut body: Vec<_> = lanes.steps.drain(..).map(|(reg, expr)| Stmt::Let(reg, expr)).collect();
    let stored = lanes.stores.iter_mut().flat_map(|(_, index, value)| [index, value]);
    let added = lanes.tallies.iter_mut().map(|(_, added)| added);
    let mut results: Vec<_> = stored.chain(added).chain([&mut lanes.gate, &mut lanes.doubt]).collect();
    body.push(Stmt::Fail(Failure::Site(0), results.iter().map(|result| **result).collect()));
    let builder = Builder::new(std::mem::take(program));
    let (body, mut needed) = (simplifier.whole(&builder, body), FxHashSet::default());
    *program = builder.finish();
    for stmt in body.into_iter().rev() {
        match &stmt {
            Stmt::Let(reg, expr) if needed.contains(&Val::Reg(*reg)) => lanes.steps.push((*reg, *expr)),
            Stmt::Fail(_, values) => results.iter_mut().zip(values).for_each(|(result, value)| **result = *value),
            _ => continue,
        }
        stmt.operands(|operand| _ = needed.insert(operand));
    }
    lanes.steps.reverse();
}
