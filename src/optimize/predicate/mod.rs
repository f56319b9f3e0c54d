//! Rewrites the body of a loop without branches, so that its passes can run side by side.
//!
//! Both arms of a branch are worked out, and selects keep the right one. What cannot be put in lanes, such as a
//! failure, is a *doubt*: if any lane comes to it, the original body runs instead. Stores wait until that is known.

mod assumptions;
mod flow;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use super::ranges::Ranges;
use super::{Facts, under_one_test};
use crate::ints::Width;
use crate::ir::{self, Buf, Expr, For, Label, Lanes, Program, Spread, Stmt, Val, Var, Written};

const NO: Val = Val::Const(0);
const YES: Val = Val::Const(1);
/// Skipping fewer steps than this would not make up for the times that the processor guesses wrongly.
const LEAST_GATED: usize = 64;

pub(super) struct Straight {
    pub lanes: Lanes,
    /// How many tests lead to the most exposed doubt that does not end the loop, and so may be frequent.
    pub shallowest_doubt: Option<usize>,
    /// Whether it rests on a variable that a pass in doubt may change.
    pub has_steady: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Var(Var),
    Element(Buf, Val),
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Value(Val),
    /// What the variable held before this pass, plus a value.
    Tally(Var, Val),
    /// A mixture of the two.
    Unknown,
}

/// The lanes that come one way through the body, and what they have written.
#[derive(Clone)]
struct Way {
    guard: Val,
    tests: usize,
    written: Vec<(Place, Content)>,
}

struct Straightener<'s> {
    program: &'s mut Program,
    ranges: &'s Ranges,
    facts: &'s Facts,
    counter: Val,
    /// Where the counter starts and stops.
    bounds: [Val; 2],
    written: Written,
    /// The variables that are taken to keep their values.
    steady: FxHashSet<Var>,
    lanes: Lanes,
    shallowest_doubt: Option<usize>,
    /// The doubt as it was when a step last needed it.
    used_doubt: Val,
    /// What stands for each register of the body.
    contents: FxHashMap<Val, Content>,
    /// The spread of each new register, and its range in the lanes that would have worked it out.
    known: FxHashMap<Val, (Spread, Interval)>,
    touched: Vec<(Buf, Val)>,
    /// The elements that every pass loads.
    certain: Vec<(Buf, Val)>,
    /// The same for those that it goes on to use, by the indexes of the original body.
    awaited: Vec<(Buf, Val)>,
    open_blocks: Vec<Label>,
    leaving: Vec<(Label, Way)>,
    /// The tests under which a pass does all that it does, outermost first.
    leading_tests: Vec<Val>,
    /// For each, the lanes that pass it or are in doubt, and the number of steps so far.
    gates: Vec<(Val, usize)>,
}

/// `carried` are the variables whose values outlast a pass.
pub(super) fn straighten(
    program: &mut Program,
    ranges: &Ranges,
    facts: &Facts,
    (each, carried): (&For, &FxHashSet<Var>),
    width: Width,
) -> Option<Straight> {
    let counter = Val::Reg(each.counter);
    let written = program.written_by(&each.body);
    let mut straightener = Straightener {
        awaited: sure_accesses(&each.body, &written),
        written,
        steady: assumptions::steady_vars(&each.body, carried),
        program,
        ranges,
        facts,
        counter,
        bounds: [each.from, each.to],
        lanes: Lanes {
            width,
            steps: vec![],
            gate: YES,
            doubt: NO,
            stores: vec![],
            tallies: vec![],
            is_repeatable: false,
            is_sieve: false,
        },
        shallowest_doubt: None,
        used_doubt: NO,
        contents: FxHashMap::default(),
        known: FxHashMap::from_iter([(counter, (Spread::Rising, ranges.of(counter)))]),
        touched: Vec::new(),
        certain: Vec::new(),
        open_blocks: Vec::new(),
        leaving: Vec::new(),
        leading_tests: leading_tests(&each.body),
        gates: Vec::new(),
    };
    let body = assumptions::without_records(straightener.program, &each.body, &straightener.steady);
    let end = straightener.body(&body, Way { guard: YES, tests: 0, written: Vec::new() })?;
    straightener.gather_fixed_doubts();
    let Straightener { mut lanes, shallowest_doubt, touched, steady, gates, .. } = straightener;
    let pays = |(_, before): &(Val, usize)| lanes.steps.len() >= 2 * before + LEAST_GATED;
    lanes.gate = gates.into_iter().rfind(pays).map_or(YES, |(gate, _)| gate);
    let has_steady = lanes.steps.iter().any(|(_, expr)| matches!(expr, Expr::Get(var) if steady.contains(var)));
    for (place, content) in end.written {
        match (place, content) {
            (Place::Var(var), _) if !carried.contains(&var) => {}
            (Place::Var(var), Content::Tally(own, added)) if own == var => lanes.tallies.push((var, added)),
            (Place::Element(buf, index), Content::Value(value)) => lanes.stores.push((buf, index, value)),
            _ => return None,
        }
    }
    let is_loaded = |&(stored, ..): &(Buf, Val, Val)| {
        lanes.steps.iter().any(|(_, expr)| matches!(expr, Expr::Load(buf, _) if *buf == stored))
    };
    lanes.is_repeatable =
        shallowest_doubt.is_none() && !has_steady && lanes.tallies.is_empty() && !lanes.stores.iter().any(is_loaded);
    let keeps_to_its_lane = |&(stored, index, _): &_| touched.iter().all(|&(buf, at)| buf != stored || at == index);
    lanes.stores.iter().all(keeps_to_its_lane).then_some(Straight { lanes, shallowest_doubt, has_steady })
}

fn leading_tests(mut body: &[Stmt]) -> Vec<Val> {
    let mut tests = Vec::new();
    while let Some((_, test, then)) = under_one_test(body) {
        tests.push(test);
        body = then;
    }
    tests
}

fn sure_accesses(body: &[Stmt], written: &Written) -> Vec<(Buf, Val)> {
    // In a lane that is in doubt these are not what its pass would have, and so may index anything.
    let mut unsure = FxHashSet::default();
    ir::walk(body, &mut |stmt| {
        let Stmt::Let(reg, expr) = stmt else { return };
        let mut is_unsure = match expr {
            Expr::Get(var) => written.vars.contains(var),
            Expr::Load(buf, _) => written.bufs.contains(buf),
            _ => false,
        };
        stmt.operands(|operand| is_unsure |= unsure.contains(&operand));
        unsure.extend(is_unsure.then_some(Val::Reg(*reg)));
    });
    let may_stop = |stmt: &Stmt| {
        matches!(
            stmt,
            Stmt::Break(_) | Stmt::Fail(..) | Stmt::Reserve(..) | Stmt::Call(..) | Stmt::Invoke(_) | Stmt::Loop(_)
        )
    };
    let access = |stmt: &Stmt| match *stmt {
        Stmt::Let(_, Expr::Load(buf, index)) | Stmt::Store(buf, index, _) if !unsure.contains(&index) => {
            Some((buf, index))
        }
        _ => None,
    };
    body.iter().take_while(|&stmt| !ir::any(std::slice::from_ref(stmt), &may_stop)).filter_map(access).collect()
}

impl Way {
    fn content(&self, place: Place) -> Option<Content> {
        self.written.iter().find(|(own, _)| *own == place).map(|(_, content)| *content)
    }

    fn write(&mut self, place: Place, content: Content) {
        self.written.retain(|(own, _)| *own != place);
        self.written.push((place, content));
    }
}
