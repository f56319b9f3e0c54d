//! Checks the `limits` block, and attaches each limit to the part of the input that it is about.

use super::Checker;
use super::globals::Meaning;
use super::limit_targets::{earlier_field, leaves, leaves_alike, select};
use super::scope::Frame;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, Kind, Limits, Requirement, Source, Type, VarId};
use crate::input::{Allowed, Area, BoardSize, Cases, Count, Distinct, Form, Format, Item, Key, Leaf, NodeId};
use crate::input::{Part, Plan, Shape};
use crate::syntax::ast::{self, Choice, ExprKind as Ast, LimitKind, Operator};

pub(super) type Checked<T = ()> = Result<T, Diagnostic>;

const DISTINCT_HELP: &str =
    "write a test such as `require A != B`, `require distinct(words)` or `require distinct(xs + ys)`";

/// The limits so far, and the place of the line being checked.
pub(super) struct Draft<'p> {
    plan: &'p Plan,
    pub format: Format,
    pub span: Span,
}

impl<'a> Checker<'a> {
    pub(super) fn limits(&mut self, plan: &Plan, kinds: &[Kind]) -> Option<Limits> {
        let (limits, whole) = self.file.limits.as_ref()?;
        let (mut draft, mut requirements) = (Draft { plan, format: Format::new(plan), span: *whole }, Vec::new());
        for limit in limits {
            draft.span = limit.span;
            let frame = Frame { limit: Some(limit.span), ..Frame::default() };
            let checked = self.in_frame(frame, |this| this.limit(&mut draft, limit, &mut requirements));
            checked.unwrap_or_else(|mistake| self.report(mistake));
        }
        let span = Span { end: whole.start + "limits".len(), ..*whole };
        // Only spawning a shape shows whether it fits where the input puts it, and any requirement does that.
        let is_read = |kind: &Kind| plan.items.iter().any(|item| item.name == kind.name);
        if requirements.is_empty() && kinds.iter().any(|kind| kind.shape().is_some() && is_read(kind)) {
            requirements.push(Requirement {
                span,
                body: self.node(ExprKind::Literal(1), Type::Bool, span),
                grids: None,
            });
        }
        Some(Limits { span, format: draft.format, requirements })
    }

    fn limit(&mut self, draft: &mut Draft, limit: &'a ast::Limit, requirements: &mut Vec<Requirement>) -> Checked {
        let span = limit.span;
        match &limit.kind {
            LimitKind::Require(test) => requirements.push(Requirement { span, body: self.test(test), grids: None }),
            LimitKind::RequireStable(_) if matches!(draft.plan.board, BoardSize::Open(..)) => {
                let mistake = Diagnostic::at(span, "`require stable` needs grids that keep the size they are read at");
                return Err(mistake.help("write `require TEST`"));
            }
            LimitKind::RequireStable(block) => {
                let grids = Some(self.plain_grids(draft.plan));
                requirements.push(Requirement { span, body: self.body(block), grids });
            }
            LimitKind::Tally(tally) => self.tally(draft, tally)?,
            LimitKind::Bounds { ordering, targets, choices } => {
                for target in targets {
                    if !choices.is_empty() {
                        self.bound(draft, target, choices)?;
                    }
                    ordering.iter().try_for_each(|word| match word.text.as_str() {
                        "equal" => draft.make_even(target),
                        word => draft.order(target, word == "increasing", &|item| self.is_read_by_rows(item)),
                    })?;
                }
            }
        }
        draft.check_distinct()
    }

    fn plain_grids(&self, plan: &Plan) -> Vec<(usize, VarId)> {
        let plain_grid = |(index, item): (usize, &Item)| match (&item.form, self.visible_global(&item.name)?) {
            (Form::Grid(cell), Meaning::Variable(grid)) if !matches!(**cell, Form::Code(_)) => Some((index, grid)),
            _ => None,
        };
        plan.items.iter().enumerate().filter_map(plain_grid).collect()
    }

    fn bound(&mut self, draft: &mut Draft, target: &'a ast::Expr, choices: &'a [Choice]) -> Checked {
        let counts_cases = |name: &str| match &draft.plan.cases {
            Cases::Counted(own, _) => own == name,
            cases => matches!(cases, Cases::Many | Cases::Until(_)) && name == "cases",
        };
        match &target.kind {
            Ast::Name(name) if counts_cases(name) => {
                let allowed = self.allowed(draft, None, choices)?;
                require_earlier(draft, &allowed, 0)?;
                set_once(&mut draft.format.cases, allowed)
            }
            Ast::Name(name) if ["rows", "cols"].contains(&name.as_str()) && !self.is_users_name(name) => {
                let has_grid = draft.plan.items.iter().any(|item| matches!(item.form, Form::Grid(_)));
                if !has_grid || draft.plan.board.counts()[usize::from(name == "cols")].is_some() {
                    let message = format!("`{name}` takes a limit only if a grid gives the board its size");
                    return Err(Diagnostic::at(target.span, message).help("limit the numbers that `board` names"));
                }
                let allowed = self.allowed(draft, None, choices)?;
                let axis = usize::from(name == "cols");
                require_earlier(draft, &allowed, draft.plan.items.len() + axis)?;
                set_once(&mut draft.format.sides[axis], allowed)
            }
            Ast::Call(name, lists) if name.text == "count" && lists.len() == 1 => {
                select(&draft.format, &lists[0])?.into_iter().try_for_each(|list| {
                    if !matches!(draft.format.nodes[list].shape, Shape::List(Count::Many, ..)) {
                        let mistake =
                            Diagnostic::at(lists[0].span, "only a `many`, a word or a line has a length of its own");
                        return Err(mistake.help("limit the number that counts it"));
                    }
                    let allowed = self.allowed(draft, Some(list), choices)?;
                    set_once(&mut draft.format.nodes[list].allowed, allowed)
                })
            }
            Ast::Index(_, index) if index.as_name() != Some("_") => {
                let (grid, cell, area) = self.grid_area(draft, target)?;
                let allowed = self.allowed(draft, Some(cell), choices)?;
                draft.format.nodes[grid].areas.push((area, allowed));
                Ok(())
            }
            _ => leaves_alike(&draft.format, target)?.into_iter().try_for_each(|leaf| {
                let allowed = self.allowed(draft, Some(leaf), choices)?;
                if draft.format.is_scalar(leaf) {
                    require_earlier(draft, &allowed, draft.format.nodes[leaf].item)?;
                }
                set_once(&mut draft.format.nodes[leaf].allowed, allowed)
            }),
        }
    }

    /// The grid's node, that of its cells, and the area that `GRID` or `GRID[AREA]` names.
    pub(super) fn grid_area(&mut self, draft: &Draft, target: &'a ast::Expr) -> Checked<(NodeId, NodeId, Area)> {
        let (name, area) =
            if let Ast::Index(name, area) = &target.kind { (&**name, Some(&**area)) } else { (target, None) };
        let (format, grid) = (&draft.format, select(&draft.format, name)?[0]);
        let Shape::Grid(cell) = format.nodes[grid].shape else {
            return Err(Diagnostic::at(
                name.span,
                if area.is_some() { "this is not a grid" } else { "this is not a grid, or a list of single values" },
            )
            .help(match area {
                Some(_) => "without an index, the limit is on every element; for one, write `require xs[0] in 1..9`",
                None => "for anything else, write a test such as `require count(x in xs where x.size == 0) == 1`",
            }));
        };
        let Some(area) = area else { return Ok((grid, cell, Area::Board)) };
        let axes = if matches!(draft.plan.board, BoardSize::Layered(..)) { 3 } else { 2 };
        let area = match &area.kind {
            Ast::Name(name) if name == "border" && !self.is_users_name(name) => Area::Border,
            Ast::Call(name, parts) if name.text == "cell" && parts.len() == axes => {
                let axis = |axis: &'a ast::Expr| {
                    let (first, last) =
                        if let Ast::Binary(Operator::Range, a, b) = &axis.kind { (&**a, &**b) } else { (axis, axis) };
                    Ok([self.end(draft, None, first, &Type::Int)?, self.end(draft, None, last, &Type::Int)?])
                };
                let mut ends = parts.iter().map(axis).collect::<Checked<Vec<_>>>()?;
                ends.rotate_left(axes - 2);
                Area::Block(ends, draft.span)
            }
            _ => {
                let mut given = leaves(format, &select(format, area).unwrap_or_default());
                let axis = |&leaf: &NodeId| {
                    if let Some(Leaf::Coordinate(axis)) = format.leaf(leaf) { Some(*axis) } else { None }
                };
                given.sort_by_key(axis);
                if !given.iter().map(axis).eq((0..axes).map(Some)) {
                    let help = "write `border`, cells from the input such as `robot.pos`, or `cell(1, 1..N)`";
                    return Err(Diagnostic::at(area.span, "a limit cannot be put on these cells").help(help));
                }
                Area::At(given)
            }
        };
        Ok((grid, cell, area))
    }

    /// The values of a leaf or the lengths of a list; without a node, numbers. Whole words go straight to their node.
    pub(super) fn allowed(
        &mut self,
        draft: &mut Draft,
        node: Option<NodeId>,
        choices: &'a [Choice],
    ) -> Checked<Allowed> {
        let ty = match node.and_then(|node| draft.format.leaf(node)) {
            Some(Leaf::Code(keys)) if matches!(keys[0], Key::Word(_)) => {
                let mistake = Diagnostic::at(draft.span, "codes that are words take no limit");
                return Err(mistake.help("write `require TEST`"));
            }
            Some(leaf) if leaf.is_character() => Type::Char,
            _ => Type::Int,
        };
        let is_word = |&list: &NodeId| draft.format.is_word(list);
        let word = node.filter(|_| ty == Type::Char).and_then(|node| draft.format.nodes[node].parent).filter(is_word);
        let mut parts = Vec::new();
        for Choice { first, last, weight } in choices {
            let mut add = |ends: [Count; 2]| parts.push(Part { ends, weight: *weight });
            if last.is_some() || node.is_some_and(|node| earlier_field(&draft.format, node, first).is_some()) {
                add([self.end(draft, node, first, &ty)?, self.end(draft, node, last.as_ref().unwrap_or(first), &ty)?]);
                continue;
            }
            let value = self.value(first);
            let elements = match self.resolve(&value).kind.clone() {
                ExprKind::Text(text) if ty == Type::Char => {
                    text.chars().for_each(|letter| add([Count::Fixed(letter as i64), Count::Fixed(letter as i64)]));
                    continue;
                }
                ExprKind::Source(Source::Range, ends) => {
                    add([self.number(draft, ends[0].clone(), &ty)?, self.number(draft, ends[1].clone(), &ty)?]);
                    continue;
                }
                ExprKind::List(elements) => elements,
                _ => vec![value],
            };
            for element in elements {
                match (&self.resolve(&element).kind, word) {
                    (ExprKind::Text(text), Some(word)) => draft.format.nodes[word].words.push(text.clone()),
                    _ => self.number(draft, element, &ty).map(|end| add([end.clone(), end]))?,
                }
            }
        }
        Ok(Allowed { span: draft.span, parts })
    }

    /// One end of a range of `node`'s values.
    pub(super) fn end(&mut self, draft: &Draft, node: Option<NodeId>, end: &'a ast::Expr, ty: &Type) -> Checked<Count> {
        if let Some(field) = node.and_then(|node| earlier_field(&draft.format, node, end)) {
            return Ok(Count::Field(field));
        }
        let value = self.value(end);
        self.number(draft, value, ty)
    }

    fn number(&mut self, draft: &Draft, value: Expr, ty: &Type) -> Checked<Count> {
        let (value, items) = (self.fit(value, ty, "a value in this limit"), &draft.plan.items);
        let span = value.span;
        match self.resolve(&value).kind {
            ExprKind::Literal(fixed) => Ok(Count::Fixed(fixed)),
            ExprKind::Input { item, .. } if draft.format.is_scalar(draft.format.top[item]) => Ok(Count::Item(item)),
            _ => self.formula(value, items).map_err(|_| {
                Diagnostic::at(
                    span,
                    "a limit's values can use only constants, `rows`, `cols` and single numbers from the input",
                )
                .help("give a wider range here, and state the rest with `require TEST`")
            }),
        }
    }
}

impl Draft<'_> {
    fn order(&mut self, target: &ast::Expr, increasing: bool, is_read_by_rows: &dyn Fn(&Item) -> bool) -> Checked {
        let format = &mut self.format;
        if let Ast::Member(kind, field) = &target.kind
            && let (Some(kind), "cells", Err(_)) = (kind.as_name(), field.text.as_str(), select(format, target))
        {
            let mistake = Diagnostic::at(target.span, "a mover's `cells` are not a part of the input");
            return Err(mistake.help(format!("write `require distinct(m in {kind}, c in m.cells: c)`")));
        }
        let leaves = leaves(format, &select(format, target)?);
        let is_listed_word = |&holder: &NodeId| format.is_word(holder) && format.holder(holder).is_some();
        let shared = |holder: &NodeId| leaves.iter().all(|&leaf| format.holder(leaf) == Some(*holder));
        let holder =
            leaves.first().and_then(|&leaf| format.holder(leaf)).filter(|it| shared(it) && !is_listed_word(it));
        let Some(holder) = holder else {
            let message = "only the numbers, characters or cells of one list or grid can be compared";
            return Err(Diagnostic::at(target.span, message).help(DISTINCT_HELP));
        };
        let item = format.nodes[holder].item;
        let is_row = format.nodes[holder].parent == Some(format.top[item]) && is_read_by_rows(&self.plan.items[item]);
        let holder = if is_row { format.top[item] } else { holder };
        format.nodes[holder].distinct.push(Distinct { span: self.span, leaves, increasing });
        Ok(())
    }

    /// `equal count(ROWS[_])`.
    fn make_even(&mut self, target: &ast::Expr) -> Checked {
        let mistake =
            Diagnostic::at(target.span, "`equal` is for the lengths of the `many`s, words or lines in a list")
                .help("write `equal count(tile[_]) in 1..9`; for anything else, write `require TEST`");
        let lists = match &target.kind {
            Ast::Call(name, lists) if name.text == "count" && lists.len() == 1 => select(&self.format, &lists[0])?,
            _ => return Err(mistake),
        };
        for list in lists {
            if !matches!(self.format.nodes[list].shape, Shape::List(Count::Many, ..))
                || self.format.holder(list).is_none()
            {
                return Err(mistake);
            }
            self.format.nodes[list].even = Some(self.span);
        }
        Ok(())
    }

    /// Distinct values are drawn for a whole list at once, before any of its fields is known.
    fn check_distinct(&self) -> Checked {
        let nodes = &self.format.nodes;
        for distinct in nodes.iter().flat_map(|node| &node.distinct) {
            let mut limits = distinct.leaves.iter().filter_map(|&leaf| nodes[leaf].allowed.as_ref());
            if let Some(allowed) = limits.find(|it| it.uses_fields() && [it.span, distinct.span].contains(&self.span)) {
                let mistake =
                    Diagnostic::at(distinct.span, "these values cannot also have a range that depends on a field");
                return Err(mistake.label(allowed.span, "this range does").help("state one of the two with `require`"));
            }
        }
        Ok(())
    }
}

fn set_once(slot: &mut Option<Allowed>, allowed: Allowed) -> Checked {
    if let Some(earlier) = slot {
        let mistake = Diagnostic::at(allowed.span, "these values already have a limit");
        return Err(mistake.label(earlier.span, "it is here").help("keep one, or join them with `min` and `max`"));
    }
    *slot = Some(allowed);
    Ok(())
}

/// Numbers are generated in the order they are read, so each may depend only on those before item `own`.
fn require_earlier(draft: &Draft, allowed: &Allowed, own: usize) -> Checked {
    let Some(&later) = allowed.ends().flat_map(Count::items).find(|&&item| item >= own) else { return Ok(()) };
    let Some(later) = draft.plan.items.get(later) else {
        let mistake = Diagnostic::at(allowed.span, "this limit uses a side of the board that is not chosen yet");
        return Err(mistake.help("numbers come first, then `rows`, then `cols`: write `rows == N` or `cols == rows`"));
    };
    let mistake = Diagnostic::at(allowed.span, format!("this limit uses `{}`, which is not read yet", later.name));
    Err(mistake.label(later.span, "it is read here").help("let the later number's limit depend on the earlier one"))
}
