//! Whether types fit, what they are called in messages, and what earlier walks have learnt about them.

use super::Checker;
use super::search::Reading;
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{Expr, ExprKind, KindId, MoverField, Source, Type, VarId};
use rustc_hash::FxHashMap;

/// Each walk settles at least one more link in a chain of lists or fields that take their types from each other.
const MAX_WALKS: usize = 50;

/// Names a declaration in the same way on every walk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Site {
    /// The calls that led to a variable, then its own place.
    Variable(Vec<usize>, Span),
    Field(KindId, usize),
}

#[derive(Default)]
pub(super) struct Learnt {
    types: FxHashMap<Site, Type>,
    /// How each search reads a list in its `from:`.
    pub readings: FxHashMap<Site, Reading>,
    /// Whether a reading has changed, so that the types learnt under the old one are void.
    pub starts_over: bool,
    changed: bool,
    walks: usize,
    /// Whether types that nothing decides have been taken to be ints.
    pub has_guessed: bool,
    /// Whether a function that nothing calls is being checked. A number assigned to its parameter may fill a grid.
    pub lacks_arguments: bool,
}

impl Learnt {
    pub fn get(&mut self, site: &Site) -> Type {
        self.types.entry(site.clone()).or_insert(Type::Unknown).clone()
    }

    /// Gives what is now known, or nothing if `ty` contradicts it.
    pub fn learn(&mut self, site: &Site, ty: &Type) -> Option<Type> {
        let known = self.get(site);
        let merged = unify(&known, ty)?;
        if merged != known {
            self.changed = true;
            self.types.insert(site.clone(), merged.clone());
        }
        Some(merged)
    }

    /// Once nothing more can be learnt about a correct program, whatever is still open becomes an int.
    pub fn is_worth_another_walk(&mut self, is_correct: bool) -> bool {
        self.walks += 1;
        if std::mem::take(&mut self.starts_over) {
            self.types.clear();
            return self.walks < MAX_WALKS;
        }
        if !self.changed && is_correct {
            for ty in self.types.values_mut().filter(|ty| is_open(ty)) {
                *ty = settled(ty);
                (self.changed, self.has_guessed) = (true, true);
            }
        }
        std::mem::take(&mut self.changed) && self.walks < MAX_WALKS
    }
}

pub(super) fn list_of(element: Type) -> Type {
    Type::List(Box::new(element))
}

/// The one type that both fit, with what either knows.
pub(super) fn unify(a: &Type, b: &Type) -> Option<Type> {
    let inner = |a: &Type, b: &Type| unify(a, b).map(Box::new);
    match (a, b) {
        (Type::Never, other) | (other, Type::Never) | (Type::Unknown, other) | (other, Type::Unknown) => {
            Some(other.clone())
        }
        (Type::List(a), Type::List(b)) => inner(a, b).map(Type::List),
        (Type::Text, Type::List(own)) | (Type::List(own), Type::Text)
            if matches!(**own, Type::Char | Type::Unknown) =>
        {
            Some(Type::Text)
        }
        (Type::Grid(a), Type::Grid(b)) => inner(a, b).map(Type::Grid),
        (Type::Table(a, x), Type::Table(b, y)) => Some(Type::Table(inner(a, b)?, inner(x, y)?)),
        (Type::Tuple(a), Type::Tuple(b)) if a.len() == b.len() => {
            let parts = a.iter().zip(b).map(|(a, b)| Some((a.0.clone().or_else(|| b.0.clone()), unify(&a.1, &b.1)?)));
            parts.collect::<Option<_>>().map(Type::Tuple)
        }
        _ => (a == b).then(|| a.clone()),
    }
}

/// Whether the type, or one inside it, passes the test.
pub(super) fn contains(ty: &Type, test: &dyn Fn(&Type) -> bool) -> bool {
    test(ty)
        || match ty {
            Type::List(inner) | Type::Grid(inner) => contains(inner, test),
            Type::Table(key, value) => contains(key, test) || contains(value, test),
            Type::Tuple(parts) => parts.iter().any(|(_, part)| contains(part, test)),
            _ => false,
        }
}

pub(super) fn is_open(ty: &Type) -> bool {
    contains(ty, &|ty| *ty == Type::Unknown)
}

pub(super) fn settled(ty: &Type) -> Type {
    match ty {
        Type::Unknown => Type::Int,
        Type::List(inner) => list_of(settled(inner)),
        Type::Grid(inner) => Type::Grid(settled(inner).into()),
        Type::Table(key, value) => Type::Table(settled(key).into(), settled(value).into()),
        Type::Tuple(parts) => Type::Tuple(parts.iter().map(|(name, part)| (name.clone(), settled(part))).collect()),
        other => other.clone(),
    }
}

pub(super) fn may_be_flat(ty: &Type) -> bool {
    settled(ty).is_flat()
}

pub(super) fn has_order(ty: &Type) -> bool {
    !contains(ty, &|ty| matches!(ty, Type::Table(..) | Type::Grid(_)) || is_search_result(ty))
}

pub(super) fn is_search_result(ty: &Type) -> bool {
    matches!(ty, Type::Reached | Type::Distances { .. })
}

/// Gives `[]`, and the literals around it, the type that their place calls for.
pub(super) fn refine(value: &mut Expr, ty: &Type) {
    if !is_open(&value.ty) || value.ty == Type::Unknown {
        return;
    }
    match (&mut value.kind, ty) {
        (ExprKind::List(elements), Type::List(inner)) => elements.iter_mut().for_each(|element| refine(element, inner)),
        (ExprKind::Tuple(parts), Type::Tuple(types)) => {
            parts.iter_mut().zip(types).for_each(|(part, ty)| refine(part, &ty.1))
        }
        (ExprKind::Tuple(lists), Type::Table(key, held)) => {
            lists.iter_mut().zip([key, held]).for_each(|(list, element)| refine(list, &Type::List(element.clone())))
        }
        (ExprKind::Fill(first), Type::Grid(held)) => refine(first, held),
        (ExprKind::Block(statements), _) => statements.last_mut().into_iter().for_each(|last| refine(last, ty)),
        _ => {}
    }
    value.ty = ty.clone();
}

impl Checker<'_> {
    /// Such as "a list of cells".
    pub(super) fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Text => "text".into(),
            Type::Nothing | Type::Never => "no value".into(),
            // No article would suit every name.
            Type::Mover(kind) => format!("a mover of kind `{}`", self.kind_name(*kind)),
            _ => format!("a {}", self.noun(ty, "")),
        }
    }

    pub(super) fn plural(&self, ty: &Type) -> String {
        self.noun(ty, "s")
    }

    fn noun(&self, ty: &Type, s: &str) -> String {
        match ty {
            Type::Int => format!("number{s}"),
            Type::Bool => format!("truth value{s}"),
            Type::Char => format!("character{s}"),
            Type::Cell => format!("cell{s}"),
            Type::Dir => format!("direction{s}"),
            Type::Text => format!("text{s}"),
            Type::Mover(kind) => format!("`{}` mover{s}", self.kind_name(*kind)),
            Type::Tuple(parts) => {
                let parts: Vec<String> = parts.iter().map(|(_, part)| self.noun(part, "")).collect();
                format!("tuple{s} ({})", parts.join(", "))
            }
            Type::List(inner) if **inner == Type::Unknown => format!("list{s}"),
            Type::List(inner) => format!("list{s} of {}", self.plural(inner)),
            Type::Grid(inner) => format!("grid{s} of {}", self.plural(inner)),
            Type::Table(key, _) if ty.is_set() => format!("set{s} of {}", self.plural(key)),
            Type::Table(key, _) if **key == Type::Unknown => format!("table{s}"),
            Type::Table(key, value) => format!("table{s} from {} to {}", self.plural(key), self.plural(value)),
            Type::Function(name) => format!("function{s} `{name}`"),
            Type::Reached => format!("set{s} of reached cells"),
            Type::Distances { .. } => format!("map{s} of distances"),
            Type::Nothing | Type::Never | Type::Unknown => format!("value{s}"),
        }
    }

    /// `what` names the place, as in "a cost".
    pub(super) fn mismatch(&self, value: &Expr, what: &str, wanted: &str) -> Diagnostic {
        let found = self.describe(&value.ty);
        Diagnostic::new(format!("{what} must be {wanted}, but this is {found}")).label(value.span, found)
    }

    /// Reports a mismatch, unless it follows from an earlier mistake.
    pub(super) fn reject(&mut self, value: &Expr, what: &str, wanted: &str) -> Expr {
        if value.ty != Type::Unknown {
            self.report(self.mismatch(value, what, wanted));
        }
        self.unknown(value.span)
    }

    pub(super) fn fit(&mut self, mut value: Expr, wanted: &Type, what: &str) -> Expr {
        if matches!(value.ty, Type::Grid(_)) && wanted.pixel().is_some() {
            value = self.as_picture(value);
        }
        if let Some(merged) = unify(wanted, &value.ty) {
            refine(&mut value, &merged);
            return value;
        }
        let mut mistake = self.mismatch(&value, what, &self.describe(wanted));
        mistake.help = conversion(&value, wanted);
        self.fail(self.with_conversion(mistake, &value, wanted))
    }

    /// Adds the edit that gives the value the wanted type, where only one is likely.
    pub(super) fn with_conversion(&self, mistake: Diagnostic, value: &Expr, wanted: &Type) -> Diagnostic {
        let written = value.span.text(self.source);
        let converted = match (&value.kind, &value.ty, wanted) {
            (ExprKind::Literal(digit @ 0..=9), Type::Int, Type::Char) => format!("'{digit}'"),
            (ExprKind::Literal(truth @ 0..=1), Type::Int, Type::Bool) => (*truth == 1).to_string(),
            (ExprKind::Text(text), _, Type::Char) if text.chars().count() == 1 => {
                format!("'{}'", written.trim_matches('"'))
            }
            (_, Type::Int, Type::Bool) => format!("{written} != 0"),
            (_, Type::Bool, Type::Int) => format!("int({written})"),
            (_, Type::Mover(_), Type::Cell) => format!("{written}.pos"),
            (ExprKind::Tuple(_), _, Type::Cell) => format!("cell{written}"),
            _ => return mistake,
        };
        mistake.fix(value.span, converted)
    }

    pub(super) fn flat(&mut self, value: Expr, what: &str) -> Expr {
        if may_be_flat(&value.ty) {
            return value;
        }
        let mistake = self.mismatch(&value, what, "a flat value");
        let flat = "flat values are numbers, truth values, characters, cells, directions, movers, and tuples of those";
        let letter = conversion(&value, &Type::Char).filter(|_| value.ty == Type::Text);
        self.fail(mistake.help(letter.unwrap_or(flat.into())))
    }

    /// Checks that a value can be an element of a list, a tuple or a table. A grid becomes a picture.
    pub(super) fn storable(&mut self, value: Expr) -> Expr {
        match value.ty {
            Type::Grid(_) => self.as_picture(value),
            Type::Function(_) => {
                let message = format!("{} cannot be part of a list, tuple or table", self.describe(&value.ty));
                self.fail(Diagnostic::at(value.span, message).help("a function can only be passed and called"))
            }
            _ => self.apart_from_search(value),
        }
    }

    /// The type of a value that comes from either of two places, which `what` names.
    pub(super) fn common(&mut self, first: (&Type, Span), second: &Expr, what: &str) -> Type {
        unify(first.0, &second.ty).unwrap_or_else(|| {
            let mut mistake = Diagnostic::new(format!("{what} must have one type"))
                .label(second.span, self.describe(&second.ty))
                .label(first.1, self.describe(first.0));
            mistake.help = match (first.0, &second.ty) {
                (Type::Int, Type::Text) | (Type::Text, Type::Int) => {
                    Some("make the number a text too, with `text(...)`".into())
                }
                _ => conversion(second, first.0),
            };
            self.report(mistake);
            Type::Unknown
        })
    }

    pub(super) fn site(&self, span: Span) -> Site {
        Site::Variable(self.calls.iter().map(|&(_, call)| call).collect(), span)
    }

    /// Declares a variable for this value. If that is `[]`, the elements' type is what later uses show.
    pub(super) fn variable_for(&mut self, name: &str, span: Span, value: &mut Expr, mutable: bool) -> VarId {
        let site = self.site(span);
        if !is_open(&value.ty) || value.ty == Type::Unknown {
            self.learnt.types.remove(&site);
            return self.variable(name, span, value.ty.clone(), mutable);
        }
        let ty = self.learnt.learn(&site, &value.ty).unwrap_or(Type::Unknown);
        refine(value, &ty);
        let variable = self.variable(name, span, ty, mutable);
        self.sites.insert(variable, site);
        variable
    }

    /// Notes that a value of this type is stored in the place.
    pub(super) fn learn(&mut self, place: &mut Expr, ty: &Type) {
        let learns = is_open(&place.ty) && !(self.learnt.lacks_arguments && place.ty == Type::Unknown);
        let Some(merged) = unify(&place.ty, ty).filter(|_| learns) else { return };
        match &mut place.kind {
            ExprKind::Var(variable) => {
                self.variables[variable.0].ty = merged.clone();
                if let Some(mut lender) = self.lenders.get(variable).cloned() {
                    self.learn(&mut lender, &merged);
                }
                if let Some(site) = self.sites.get(variable) {
                    self.learnt.learn(site, &merged);
                }
            }
            ExprKind::Field(mover, MoverField::Own(field)) if let Some(kind) = mover.mover_kind() => {
                self.learnt.learn(&Site::Field(kind, *field), &merged);
            }
            ExprKind::Index(whole, index) => {
                let held = Box::new(merged.clone());
                let outer = match whole.ty {
                    Type::Grid(_) => Type::Grid(held),
                    Type::List(_) if index.ty == Type::Int => Type::List(held),
                    Type::List(_) if whole.ty.voxel().is_some() && self.shape().is_layered => {
                        list_of(list_of(Type::List(held)))
                    }
                    Type::List(_) if whole.ty.pixel().is_some() => list_of(Type::List(held)),
                    Type::Table(..) => Type::Table(index.ty.clone().into(), held),
                    // An entry that is indexed before it is given a value can only be a table.
                    Type::Unknown if whole.is_in_table() => Type::Table(index.ty.clone().into(), held),
                    _ => return,
                };
                self.learn(whole, &outer);
            }
            ExprKind::Part(whole, nth) if let Type::Tuple(mut parts) = whole.ty.clone() => {
                parts[*nth].1 = merged.clone();
                self.learn(whole, &Type::Tuple(parts));
            }
            _ => return,
        }
        place.ty = merged;
    }
}

/// What to write to get the wanted type from this value.
pub(super) fn conversion(value: &Expr, wanted: &Type) -> Option<String> {
    Some(match (&value.kind, &value.ty, wanted) {
        (ExprKind::Literal(digit @ 0..=9), Type::Int, Type::Char) => {
            format!("write `'{digit}'`, or read the characters as numbers with the input form `digit`")
        }
        (ExprKind::Text(text), _, Type::Char) if text.chars().count() == 1 => {
            format!("write `{:?}`, in single quotes", text.chars().next()?)
        }
        (ExprKind::Literal(truth @ 0..=1), Type::Int, Type::Bool) => format!("write `{}`", *truth == 1),
        (ExprKind::Literal(_), Type::Char, Type::Int) => {
            "`int(ch)` is a digit's value; to read characters from the input, use the form `char`".into()
        }
        (ExprKind::Text(text), _, Type::Int) if text.parse::<i64>().is_err() => {
            "a number cannot stand for text; to read text from the input, use the form `word` or `char`".into()
        }
        (ExprKind::Source(Source::Kind(_), _), _, Type::Cell) => "for the cell of one, write `first(KIND).pos`".into(),
        (_, Type::Grid(held), _) if **held == *wanted => {
            "take one cell's value, `g[c]`, or test them all with `all(x in g: TEST)`".into()
        }
        (_, Type::List(element), _) if **element == *wanted => {
            "take one element, as in `first(xs)`, or test them all with `all(x in xs: TEST)`".into()
        }
        (_, Type::Cell, Type::Char) => "for what is on a cell, look it up in a grid: `map[c]`".into(),
        (_, Type::Cell, Type::Bool) => "compare it, as in `here == c`".into(),
        (_, Type::Distances { has_goal: true, .. }, Type::Bool) => {
            "for whether a goal is reached, write `if let _ = distance { ... }`".into()
        }
        (_, Type::Char, Type::Text) => "write text in double quotes, or convert with `text(...)`".into(),
        (_, Type::Char, Type::Int) => "`int(ch)` is a digit's value, and `code(ch)` a character's code".into(),
        (_, Type::Text, Type::Int) => "`int(...)` gives the number that a text spells".into(),
        (_, Type::Bool, Type::Int) => "`int(TEST)` is 1 or 0".into(),
        (_, Type::Int, Type::Bool) => "compare it, as in `x != 0`".into(),
        (_, Type::List(_) | Type::Text, Type::Bool) => "to test that it has elements, write `count(...) > 0`".into(),
        (ExprKind::Var(_), Type::Mover(_), Type::Bool) => "`m in KIND` is whether a mover is still there".into(),
        (_, Type::Mover(_), Type::Bool) => "write `if let m = ...` to test for a miss, or `any(KIND at c)`".into(),
        (_, Type::Mover(_), Type::Cell) => "add `.pos`".into(),
        (_, Type::Int | Type::List(_), Type::Text) => "convert it with `text(...)`".into(),
        (_, Type::Tuple(_) | Type::Int, Type::Cell) => "write `cell(row, col)`".into(),
        (_, Type::Tuple(_), Type::Dir) => "write `dir(rows, cols)`".into(),
        (_, Type::Dir, Type::Cell) => "add it to a cell, as in `pos + dir`".into(),
        (_, Type::Cell, Type::Dir) => "the direction from cell `a` to cell `b` is `b - a`".into(),
        (_, Type::Int | Type::Char, Type::Dir) => {
            "look the code up in a table such as `let heading = {1: up, 2: down}`".into()
        }
        (_, Type::Reached | Type::Text, Type::List(element)) if value.ty.element().as_ref() == Some(element) => {
            "convert it with `list(...)`".into()
        }
        _ => return None,
    })
}
