//! Checks `from:` and `to:`, which settle what the places of a search are.
//!
//! A list in `from:` may be the starts, or one start that is a list. The likelier reading is tried first. If the clauses
//! do not fit it, the whole file is walked again with the other.

use crate::check::Checker;
use crate::check::types::{conversion, list_of, may_be_flat, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Search, SearchKind, Type, VarId};
use crate::syntax::ast;

/// The number of mistakes in `to:`, and in all the clauses.
type Misfit = (usize, usize);

/// Of a search whose clauses do not fit the likelier reading.
#[derive(Clone, Copy)]
pub(in crate::check) enum Reading {
    TryingOther(Misfit),
    Settled { is_other: bool },
}

pub(super) struct Starts {
    /// None for `outside`.
    pub from: Option<Expr>,
    pub here: VarId,
    /// Whether there is another way to read `from`.
    pub is_in_doubt: bool,
    pub is_one_list: bool,
}

impl<'a> Checker<'a> {
    pub(super) fn starts(&mut self, kind: SearchKind, from: Option<&'a ast::Expr>, has_to: bool, span: Span) -> Starts {
        let cells = match from {
            None => Some(self.board(span)),
            Some(from) if from.as_name() == Some("outside") && !self.is_users_name("outside") => {
                self.require_board(span);
                self.require_edges("`outside`", from.span);
                if kind == SearchKind::Regions {
                    let mistake = Diagnostic::at(from.span, "`regions` groups cells of the board");
                    self.report(mistake.help("write `reach { from: outside ... }`"));
                }
                None
            }
            Some(from) if has_to => return self.any_starts(kind, from, span),
            Some(from) => {
                let cells = self.value(from);
                if matches!(cells.ty, Type::Text) || self.file.board.is_none() && is_no_cell(&cells.ty) {
                    let mistake = self.mismatch(&cells, "`from`", "a cell");
                    let from =
                        Some(self.fail(mistake.help("to search over other values, list those after `here` in `to:`")));
                    return Starts {
                        from,
                        here: self.variable("here", span, Type::Unknown, false),
                        is_in_doubt: false,
                        is_one_list: false,
                    };
                }
                self.require_board(span);
                if has_cell_and_more(&cells.ty) {
                    let help = "every start has cost 0 and the same first carry, so take the `min` of a search for each; \
                        or search over tuples, and list those after `here` in `to:`";
                    Some(self.fail(self.mismatch(&cells, "`from`", "a cell or a list of cells").help(help)))
                } else {
                    Some(self.cell_or_cells(cells, "`from`"))
                }
            }
        };
        Starts {
            from: cells,
            here: self.variable("here", span, Type::Cell, false),
            is_in_doubt: false,
            is_one_list: false,
        }
    }

    fn any_starts(&mut self, kind: SearchKind, from: &'a ast::Expr, span: Span) -> Starts {
        let value = match &from.kind {
            ast::ExprKind::Picture(_) => self.kept(from),
            // The grammar cannot tell a set of one from a block.
            ast::ExprKind::Block(only) if only.len() == 1 => self.set(only, from.span),
            _ => self.value(from),
        };
        let is_source = kind == SearchKind::Regions || matches!(value.kind, ExprKind::Source(..));
        let is_other = matches!(
            self.learnt.readings.get(&self.site(span)),
            Some(Reading::TryingOther(_) | Reading::Settled { is_other: true })
        );
        let (is_one, is_in_doubt) = match &value.ty {
            Type::List(element) | Type::Table(element, _) if !is_source => (may_be_flat(element) == is_other, true),
            Type::List(_) | Type::Table(..) | Type::Reached | Type::Distances { .. } => (false, false),
            Type::Text => (!is_source, false),
            _ => (true, false),
        };
        let (mut starts, place) = if is_one {
            let start = self.storable(value);
            let place = start.ty.clone();
            (self.node(ExprKind::List(vec![start]), list_of(place.clone()), from.span), place)
        } else {
            self.as_source(value)
        };
        // A start such as `([], 0)` leaves part of the type for `to:` to show.
        let mut sample = self.node(ExprKind::Literal(0), place, from.span);
        let here = self.variable_for("here", from.span, &mut sample, false);
        if is_one {
            refine(&mut starts, &list_of(sample.ty));
        }
        Starts { from: Some(starts), here, is_in_doubt, is_one_list: is_one && is_in_doubt }
    }

    /// Turns to the other reading if this one has mistakes, and then keeps the one that has fewer.
    pub(super) fn judge_reading(&mut self, span: Span, misfit: Misfit) {
        // The mistakes may follow from another search that is about to be read anew.
        if misfit.1 == 0 || self.learnt.starts_over {
            return;
        }
        let site = self.site(span);
        let reading = match self.learnt.readings.get(&site) {
            None => Reading::TryingOther(misfit),
            Some(Reading::TryingOther(first)) => Reading::Settled { is_other: misfit < *first },
            Some(Reading::Settled { .. }) => return,
        };
        self.learnt.readings.insert(site, reading);
        self.learnt.starts_over = true;
    }

    /// `to:` gives places, or pairs of a place and a cost. One may stand for a list of it, unless that would let a list
    /// of starts pass for one start.
    pub(super) fn successors(&mut self, search: &mut Search, to: &'a ast::Expr, needs_list: bool) {
        let place = self.variables[search.here.0].ty.clone();
        let priced = Type::Tuple(vec![(None, place.clone()), (None, Type::Int)]);
        let mut value = self.value(to);
        if let Type::Grid(_) = value.ty {
            value = self.as_picture(value);
        }
        let fits = |ty: &Type| unify(ty, &place).or_else(|| unify(ty, &priced));
        let element = match &value.ty {
            Type::Table(key, _) => Some((**key).clone()),
            Type::Distances { walker, .. } => Some(walker.place.clone()),
            other => other.element(),
        };
        let source = match (element.as_ref().and_then(fits), fits(&value.ty)) {
            _ if value.ty == Type::Unknown => value,
            (Some(element), _) => {
                if matches!(value.ty, Type::List(_)) {
                    refine(&mut value, &list_of(element));
                }
                self.as_source(value).0
            }
            (None, Some(single)) if !needs_list => {
                refine(&mut value, &single);
                self.node(ExprKind::List(vec![value]), list_of(single), to.span)
            }
            _ => {
                let mut mistake = self.mismatch(&value, "`to`", &format!("a list of {}", self.plural(&place)));
                if let Some(from) = search.from.as_ref().filter(|from| from.span != to.span) {
                    mistake = mistake.label(from.span, format!("this makes `here` {}", self.describe(&place)));
                }
                let sample = self.node(ExprKind::Literal(0), element.unwrap_or(value.ty), to.span);
                let help = match has_two_costs(&sample.ty, &place) {
                    true => Some(super::TWO_COSTS.into()),
                    false => conversion(&Expr { kind: value.kind, ..sample }, &place),
                };
                self.fail(mistake.help(help.unwrap_or("list the values that `here` can take after one step".into())))
            }
        };
        let element = source.ty.element().unwrap_or(Type::Unknown);
        search.has_prices = unify(&element, &place).is_none();
        let found = match element {
            Type::Tuple(mut parts) if search.has_prices => parts.swap_remove(0).1,
            element => element,
        };
        let mut here = self.read(search.here, to.span);
        self.learn(&mut here, &found);
        self.variables[search.next.0].ty = here.ty;
        search.to = Some(source);
    }
}

/// Whether it is a pair of a place and a tuple.
fn has_two_costs(step: &Type, place: &Type) -> bool {
    let Type::Tuple(parts) = step else { return false };
    matches!(&parts[..], [(_, own), (_, Type::Tuple(_))] if unify(own, place).is_some())
}

fn is_no_cell(ty: &Type) -> bool {
    !matches!(ty.element().as_ref().unwrap_or(ty), Type::Cell | Type::Unknown)
}

fn has_cell_and_more(ty: &Type) -> bool {
    let start = ty.element().unwrap_or_else(|| ty.clone());
    matches!(start, Type::Tuple(parts) if parts.iter().any(|(_, part)| *part == Type::Cell))
}
