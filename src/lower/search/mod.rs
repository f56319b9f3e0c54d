//! `reach`, `distance` and `regions`.
//!
//! It may use the rooms up to `trace`, and the `Lowerer` for a search's clauses.

mod bit_flood;
mod breadth_first;
mod cost_queue;
mod distance;
mod door_counts;
mod key_slots;
mod keys;
mod layers;
mod links;
mod reach;
mod region_size;
mod regions;
mod results;
mod walker;
mod walls;

use std::rc::Rc;

use crate::hir::{Expr, Search, SearchKind};
use crate::lower::Lowerer;
use crate::lower::trace::{Picture, Word};
use crate::lower::values::{Found, Value};

impl Lowerer<'_> {
    pub fn search(&self, expr: &Expr, search: &Search) -> Value {
        let steps = self.new_search_picture();
        let (name, value) = match search.kind {
            SearchKind::Reach => ("reach", Value::Found(Rc::new(self.reach(expr, search, steps)))),
            SearchKind::Distance => ("distance", Value::Found(Rc::new(self.distance(expr, search, steps)))),
            SearchKind::Regions => ("regions", self.regions(expr, search, steps)),
        };
        self.search_frame(name, expr, search, &value, steps);
        if let (Value::Found(found), Some(_)) = (&value, &search.goal) {
            self.miss_if(self.lt(found.goal_cost, 0), expr, "no goal can be reached", &[]);
        }
        value
    }

    /// Says what a search came to, and ends its frame.
    fn search_frame(&self, title: &str, expr: &Expr, search: &Search, result: &Value, picture: Picture) {
        let say = |at, words: &[Word]| self.event(expr.span, at, words);
        match result {
            _ if !self.shows_frames() => return,
            Value::Found(found) if search.goal.is_some() => {
                let Found { goal, goal_cost, .. } = **found;
                self.when(self.lt(goal_cost, 0), || say(None, &[Word::Text("no goal can be reached")]));
                self.when(self.le(0, goal_cost), || {
                    let cost = [Word::Text(", at cost "), Word::Number(goal_cost)];
                    say(Some(goal), &[[Word::Text("the nearest goal is "), Word::Cell(goal)], cost].concat());
                });
            }
            Value::Found(found) => say(None, &[Word::Text("reached "), Word::Count(found.count(self), " cell")]),
            Value::List(regions) => say(None, &[Word::Text("found "), Word::Count(regions.len, " region")]),
            _ => {}
        }
        self.frame(title, expr.span, picture);
    }
}
