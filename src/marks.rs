//! Has a finished program say which line of the rule file it is running, for a profile.
//!
//! `lower` notes the line that made each register, and `optimize` keeps their numbers. So the marks can go in last, and
//! the code between them is that of a plain run.

use rustc_hash::FxHashMap;

use crate::ir::{Expr, Host, Label, Program, Stmt, Val, edit_bodies, walk};
use crate::profile::{Activity, Gauge};

/// Whom the time of some code is charged to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Line(usize),
    /// Whichever line has called the function.
    Caller,
}

/// The first of each run of registers, and the run's origin. Code with none is charged with the code before it.
#[derive(Debug, Default)]
pub(crate) struct Origins(Vec<(usize, Option<Origin>)>);

impl Origins {
    pub fn present(&self) -> Option<Origin> {
        self.0.last()?.1
    }

    /// Gives the registers from this one on an origin, and gives back the one before.
    pub fn switch(&mut self, first: usize, origin: Option<Origin>) -> Option<Origin> {
        let before = self.present();
        if origin != before {
            self.0.pop_if(|(start, _)| *start == first);
            self.0.push((first, origin));
        }
        before
    }

    fn of(&self, stmt: &Stmt) -> Option<Origin> {
        // Reading a variable takes no time.
        let reg = stmt.assigned().filter(|_| !matches!(stmt, Stmt::Let(_, Expr::Get(_))))?;
        self.0[..self.0.partition_point(|&(first, _)| first <= reg.0)].last()?.1
    }
}

pub(crate) fn mark_lines(program: Program, origins: &Origins, gauge: &Gauge) -> Program {
    let in_pieces: Vec<_> = program.functions.iter().map(|function| function.pieces.is_some()).collect();
    edit_bodies(program, |builder, body, func| {
        let mut marker = Marker { origins, gauge, caller: None, left_with: FxHashMap::default() };
        if func.is_some_and(|func| in_pieces[func.0]) {
            // A piece can be come to from any other.
            return body.iter_mut().flat_map(Stmt::bodies_mut).for_each(|piece| _ = marker.body(piece, Shown::Unknown));
        }
        let (start, ()) = builder.capture(|| match func {
            None => builder.call(Host::Mark(gauge.clone()), &[Val::Const(Activity::Other.code().into())]),
            Some(_) => marker.caller = Some(builder.ask(Host::Marked(gauge.clone()), &[])),
        });
        marker.body(body, marker.caller.map_or(Shown::Unknown, Shown::Code));
        body.splice(0..0, start.stmts);
    })
}

/// What the gauge holds at a point in the code.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Code(Val),
    Unknown,
    /// Control never comes there.
    Unreached,
}

impl Shown {
    fn or(self, other: Shown) -> Shown {
        match (self, other) {
            (Shown::Unreached, only) | (only, Shown::Unreached) => only,
            _ if self == other => self,
            _ => Shown::Unknown,
        }
    }
}

struct Marker<'m> {
    origins: &'m Origins,
    gauge: &'m Gauge,
    /// What the gauge held when the function was called.
    caller: Option<Val>,
    left_with: FxHashMap<Label, Shown>,
}

impl Marker<'_> {
    fn code_of(&self, stmt: &Stmt) -> Option<Val> {
        match self.origins.of(stmt)? {
            Origin::Line(number) => Some(Val::Const(Activity::Line(number).code().into())),
            Origin::Caller => self.caller,
        }
    }

    fn show(&self, code: Option<Val>, shown: Shown, out: &mut Vec<Stmt>) -> Shown {
        let Some(code) = code.filter(|&code| shown != Shown::Code(code) && shown != Shown::Unreached) else {
            return shown;
        };
        out.push(Stmt::Call(None, Host::Mark(self.gauge.clone()), vec![code]));
        Shown::Code(code)
    }

    fn body(&mut self, body: &mut Vec<Stmt>, mut shown: Shown) -> Shown {
        for mut stmt in std::mem::take(body) {
            if !matches!(stmt, Stmt::Loop(_) | Stmt::For(_)) {
                shown = self.show(self.code_of(&stmt), shown, body);
            }
            shown = match &mut stmt {
                // It has stood in for the call after it, which has no register.
                Stmt::Call(_, Host::Marked(_), _) => continue,
                Stmt::If(_, then, otherwise) => self.body(then, shown).or(self.body(otherwise, shown)),
                Stmt::Block(label, inner) => {
                    self.body(inner, shown).or(self.left_with.remove(label).unwrap_or(Shown::Unreached))
                }
                Stmt::Break(label) => {
                    let left_with = self.left_with.entry(*label).or_insert(shown);
                    *left_with = left_with.or(shown);
                    Shown::Unreached
                }
                Stmt::Loop(_) | Stmt::For(_) => self.repeated(&mut stmt, shown, body),
                Stmt::Invoke(_) => Shown::Unknown,
                Stmt::Fail(..) => Shown::Unreached,
                Stmt::Let(..) | Stmt::Set(..) | Stmt::Store(..) | Stmt::Reserve(..) | Stmt::Call(..) => shown,
            };
            body.push(stmt);
        }
        shown
    }

    /// A loop whose body is all of one line is marked once, before it starts.
    fn repeated(&mut self, stmt: &mut Stmt, shown: Shown, before: &mut Vec<Stmt>) -> Shown {
        let (own, mut first, mut is_mixed) = (self.code_of(stmt), None, false);
        for inner in stmt.bodies() {
            walk(inner, &mut |stmt| {
                let code = self.code_of(stmt);
                first = first.or(code);
                is_mixed |= code.is_some() && code != first || matches!(stmt, Stmt::Invoke(_));
            });
        }
        let code = if is_mixed { own.or(first) } else { first.or(own) };
        let shown = self.show(code, shown, before);
        let at_head = if is_mixed { Shown::Unknown } else { shown };
        match stmt {
            // Lanes have no marks, so a pass that runs on its own gives the gauge back to them.
            Stmt::For(each) if each.lanes.is_some() => {
                let after = self.body(&mut each.body, at_head);
                shown.or(self.show(code, after, &mut each.body))
            }
            Stmt::For(each) => shown.or(self.body(&mut each.body, at_head)),
            _ => {
                stmt.bodies_mut().for_each(|inner| _ = self.body(inner, at_head));
                Shown::Unreached
            }
        }
    }
}
