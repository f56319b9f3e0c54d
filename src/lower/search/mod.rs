//! `reach`, `distance` and `regions`.
//!
//! It may use the rooms up to `trace`, and the `Lowerer` for a search's clauses.

mod attempt;
mod bit_flood;
mod breadth_first;
mod cost_queue;
mod distance;
mod doors;
mod graph;
mod key_slots;
mod keys;
mod landmarks;
mod layers;
mod links;
mod luggage;
mod numbered;
mod off_board;
mod reach;
mod region_size;
mod regions;
mod results;
mod sweep;
mod uses;
mod walker;
mod walls;
mod ways;

use std::rc::Rc;

use crate::hir::{Expr, Search, SearchKind};
use crate::lower::Lowerer;
use crate::lower::trace::{Picture, Word};
use crate::lower::values::{Found, Value};
pub(super) use attempt::keeps_to_itself;
use numbered::out_of_memory;

impl Lowerer<'_> {
    pub fn search(&self, expr: &Expr, search: &Search) -> Value {
        let steps = search.is_on_board.then(|| self.new_search_picture()).flatten();
        let lower = || match search.kind {
            SearchKind::Distance => Value::Found(Rc::new(self.distance(expr, search, steps))),
            SearchKind::Reach if search.is_on_board => Value::Found(Rc::new(self.reach(expr, search, steps))),
            SearchKind::Reach => self.reach_off_board(expr, search),
            SearchKind::Regions if search.is_on_board => self.regions(expr, search, steps),
            SearchKind::Regions => self.regions_off_board(expr, search),
        };
        let has_no_bound = !search.is_on_board || !search.carry.is_empty();
        let lower = || if has_no_bound { self.blaming_memory(out_of_memory(expr.span), lower) } else { lower() };
        let has_events = search.is_on_board && (self.shows_searches() || !self.shows_frames());
        let value = self.pinning(&[&expr.ty], || if has_events { lower() } else { self.muted(lower) });
        self.search_frame(expr, search, &value, steps);
        if let (Value::Found(found), Some(_)) = (&value, &search.goal) {
            self.miss_if(self.lt(found.goal_cost, 0), expr, "no goal can be reached", &[]);
        }
        value
    }

    /// Says what a search came to, and ends its frame.
    fn search_frame(&self, expr: &Expr, search: &Search, result: &Value, picture: Picture) {
        let say = |at, words: &[Word]| self.event(expr.span, at, words);
        let reached =
            |table: &Value| say(None, &[Word::Text("reached "), Word::Count(self.entry_count(table), " state")]);
        match result {
            _ if !self.shows_searches() => return,
            Value::Found(found) if search.goal.is_some() => {
                let Found { goal, goal_cost, .. } = **found;
                self.when(self.lt(goal_cost, 0), || say(None, &[Word::Text("no goal can be reached")]));
                self.when(self.le(0, goal_cost), || {
                    let cost = [Word::Text(", at cost "), Word::Number(goal_cost)];
                    match search.is_on_board {
                        true => {
                            say(Some(goal), &[[Word::Text("the nearest goal is "), Word::Cell(goal)], cost].concat())
                        }
                        false => say(None, &[&[Word::Text("a goal is reached")], &cost[..]].concat()),
                    }
                });
            }
            Value::Found(found) if let Some(table) = &found.table => reached(&self.fetch(table)),
            Value::Found(found) => say(None, &[Word::Text("reached "), Word::Count(found.count(self), " cell")]),
            Value::List(regions) => say(None, &[Word::Text("found "), Word::Count(regions.len, " region")]),
            set => reached(set),
        }
        let title = match search.kind {
            SearchKind::Reach => "reach",
            SearchKind::Distance => "distance",
            SearchKind::Regions => "regions",
        };
        self.frame(title, expr, picture);
    }
}
