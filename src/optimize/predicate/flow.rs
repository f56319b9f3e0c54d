//! Follows each way through the body, and joins what the ways have written.

use super::{Content, NO, Place, Straightener, Way, YES};
use crate::ir::{self, Expr, Label, Op, Stmt, Val};

impl Straightener<'_> {
    /// The way out at the end, if any lanes get there.
    pub(super) fn body(&mut self, body: &[Stmt], mut way: Way) -> Option<Way> {
        let (first_guard, first_doubt) = (way.guard, self.lanes.doubt);
        let is_costly = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, Expr::Load(..)));
        let is_rare = matches!(body.last(), Some(Stmt::Break(label)) if self.program.second_tries.contains(label))
            && ir::any(body, &is_costly);
        for (at, stmt) in body.iter().enumerate() {
            let is_in_lanes = match stmt {
                _ if is_rare => false,
                Stmt::If(original, then, otherwise) if let Some(test) = self.test(*original) => {
                    if self.leading_tests.get(self.gates.len()) == Some(original) {
                        let enters = self.logic(Op::And, way.guard, test);
                        self.used_doubt = self.lanes.doubt;
                        let gate = self.logic(Op::Or, self.used_doubt, enters);
                        self.gates.push((gate, self.lanes.steps.len()));
                    }
                    way = self.branch(test, [then, otherwise], way)?;
                    true
                }
                Stmt::Block(label, body) => {
                    way = self.block(*label, body, way)?;
                    true
                }
                Stmt::Break(label) if self.open_blocks.contains(label) => {
                    self.leaving.push((*label, way));
                    return None;
                }
                _ => self.simple(stmt, &mut way).is_some(),
            };
            if !is_in_lanes {
                if way.guard == first_guard {
                    // This doubt takes in those that the body has had so far.
                    self.lanes.doubt = first_doubt;
                }
                self.doubt(way.guard);
                if !self.ends_loop(&body[at..]) {
                    self.shallowest_doubt = Some(self.shallowest_doubt.map_or(way.tests, |tests| tests.min(way.tests)));
                }
                return None;
            }
        }
        Some(way)
    }

    pub(super) fn doubt(&mut self, lanes: Val) {
        self.lanes.doubt = self.logic(Op::Or, self.lanes.doubt, lanes);
    }

    fn ends_loop(&self, rest: &[Stmt]) -> bool {
        let stays = ir::any(rest, &|stmt| matches!(stmt, Stmt::Break(label) if self.open_blocks.contains(label)));
        !stays && matches!(rest.last(), Some(Stmt::Fail(..) | Stmt::Break(_)))
    }

    fn branch(&mut self, test: Val, [then, otherwise]: [&[Stmt]; 2], way: Way) -> Option<Way> {
        let (left_before, fails) = (self.leaving.len(), self.logic(Op::Eq, test, NO));
        let [then, otherwise] = [(then, test), (otherwise, fails)].map(|(arm, test)| {
            let guard = self.logic(Op::And, way.guard, test);
            self.body(arm, Way { guard, tests: way.tests + 1, written: way.written.clone() })
        });
        let joined = self.join(test, then, otherwise)?;
        Some(self.continuing(&way, joined, left_before))
    }

    fn block(&mut self, label: Label, body: &[Stmt], way: Way) -> Option<Way> {
        let left_before = self.leaving.len();
        self.open_blocks.push(label);
        let mut joined = self.body(body, way.clone());
        self.open_blocks.pop();
        for (_, leaver) in self.leaving.extract_if(.., |(target, _)| *target == label).collect::<Vec<_>>() {
            joined = self.join(leaver.guard, Some(leaver), joined);
        }
        Some(self.continuing(&way, joined?, left_before))
    }

    /// Lanes in doubt may as well go on, so the guard is as it was unless some have left for an outer block.
    fn continuing(&self, before: &Way, after: Way, left_before: usize) -> Way {
        if self.leaving.len() == left_before { Way { written: after.written, ..*before } } else { after }
    }

    /// `test` tells the lanes of the first way from those of the second.
    fn join(&mut self, test: Val, first: Option<Way>, second: Option<Way>) -> Option<Way> {
        let (Some(first), Some(second)) = (&first, &second) else { return first.or(second) };
        let guard = self.logic(Op::Or, first.guard, second.guard);
        let mut joined = Way { guard, tests: first.tests.min(second.tests), written: Vec::new() };
        for &(place, _) in first.written.iter().chain(&second.written) {
            if joined.content(place).is_none() {
                let [a, b] = [first, second].map(|way| way.content(place).unwrap_or_else(|| self.unwritten(place)));
                joined.write(place, self.select(test, a, b));
            }
        }
        Some(joined)
    }

    fn unwritten(&mut self, place: Place) -> Content {
        match place {
            Place::Var(var) => Content::Tally(var, NO),
            Place::Element(buf, index) => self.load(buf, index, NO).map_or(Content::Unknown, Content::Value),
        }
    }

    /// Whether every lane is sure to be among these.
    pub(super) fn is_everyone(&self, guard: Val) -> bool {
        guard == YES && self.lanes.doubt == NO
    }
}
