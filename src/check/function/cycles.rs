//! Finds the cycles of calls while functions are being checked, and makes the calls that close them.
//!
//! The result of such a call has the type that the last walk found for the function.

use std::ptr::from_ref;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Checker;
use crate::check::types::{Site, is_open, refine, unify};
use crate::diagnostic::{Diagnostic, Span};
use crate::hir::{self, Expr, ExprKind, Label, Recursion, Root, Type, VarId};
use crate::syntax::ast::Function;

/// How many lists of types one function may be under way with.
const MOST_TYPINGS: usize = 6;
/// A result that holds itself gets deeper with each walk.
const MOST_NESTED: usize = 8;

/// A function of the prelude may have the same span as another.
type Identity = *const Function;

#[derive(Default)]
pub(super) struct Cycles {
    /// Outermost first.
    under_way: Vec<UnderWay>,
    /// Checked functions whose cycle is not yet closed, each with its `earliest`.
    members: Vec<(Shape, usize, Arc<hir::Function>)>,
    /// The functions that have been found in a cycle.
    recursive: FxHashSet<Identity>,
    /// What each `var` parameter is a part of.
    roots: FxHashMap<VarId, Root>,
    numbered: usize,
    /// The functions whose types have no end.
    runaways: FxHashSet<Identity>,
    /// The functions of the cycle that was closed last.
    closed: Vec<Identity>,
}

struct UnderWay {
    shape: Shape,
    number: usize,
    /// The least number of a function under way that it leads back to.
    earliest: Option<usize>,
    parameters: Vec<VarId>,
    first_variable: usize,
    result: Site,
    /// While the cycle that it starts is checked again: a call of the first copy, and the cycle's functions.
    first_copy: Option<(Expr, Vec<Identity>)>,
}

/// What calls must agree in to run the same checked function.
#[derive(Clone)]
pub(super) struct Shape {
    function: Identity,
    types: Vec<Type>,
    /// For each `var` parameter, what it is a part of; none if that is a variable of the recursion itself.
    lenders: Vec<Option<Root>>,
    is_caught: bool,
    in_together: bool,
}

/// What a function turned out to be.
pub(super) enum Part {
    Alone,
    /// In a cycle that an earlier function starts.
    Member(Shape, usize),
    First,
}

impl Shape {
    fn fits(&self, other: &Shape) -> bool {
        (self.function, self.is_caught, self.in_together) == (other.function, other.is_caught, other.in_together)
            && self.lenders == other.lenders
            && self.types.iter().zip(&other.types).all(|(own, other)| unify(own, other).is_some())
    }
}

impl Cycles {
    fn lead_back_to(&mut self, number: usize) {
        if let Some(caller) = self.under_way.last_mut() {
            caller.earliest = Some(caller.earliest.map_or(number, |earliest| earliest.min(number)));
        }
    }

    /// The start of the cycle that is being checked again, if the function is in it.
    fn checked_again(&self, function: &Function) -> Option<&UnderWay> {
        let first = self.under_way.iter().rfind(|own| own.first_copy.is_some())?;
        first.first_copy.as_ref()?.1.contains(&from_ref(function)).then_some(first)
    }

    fn root(&self, place: &Expr) -> Option<Root> {
        match &place.whole().kind {
            ExprKind::Var(variable) => Some(self.roots.get(variable).copied().unwrap_or(Root::Variable(*variable))),
            ExprKind::Field(mover, field) => Some(Root::Field(mover.mover_kind()?, *field)),
            _ => None,
        }
    }

    pub fn is_recursive(&self, function: &Function) -> bool {
        self.recursive.contains(&from_ref(function))
    }

    pub fn lend(&mut self, parameter: VarId, place: &Expr) {
        self.roots.extend(self.root(place).map(|root| (parameter, root)));
    }
}

impl<'a> Checker<'a> {
    pub(super) fn shape_of_call(&self, function: &Function, arguments: &[Expr], miss: Option<Label>) -> Shape {
        let (cycles, name) = (&self.functions.cycles, from_ref(function));
        let outermost = cycles.under_way.iter().find(|own| own.shape.function == name);
        // A top-level variable is numbered at its first use, which may be inside the recursion.
        let is_own = |variable: VarId| {
            let is_inside = |function: &Function| function.body.span.holds_start_of(self.variables[variable.0].span);
            outermost.is_some_and(|own| variable.0 >= own.first_variable) && self.file.functions.iter().any(is_inside)
        };
        let lent = function.parameters.iter().zip(arguments).filter(|(parameter, _)| parameter.by_reference);
        let lender = |place| cycles.root(place).filter(|&root| !matches!(root, Root::Variable(it) if is_own(it)));
        Shape {
            function: name,
            types: arguments.iter().map(|argument| argument.ty.clone()).collect(),
            lenders: lent.map(|(_, place)| lender(place)).collect(),
            is_caught: miss.is_some(),
            in_together: self.in_together,
        }
    }

    /// What to call, if that is a part of a cycle that is being checked.
    pub(super) fn callee_in_cycle(
        &mut self,
        function: &Function,
        shape: &Shape,
        arguments: &mut [Expr],
    ) -> Option<Arc<hir::Function>> {
        let cycles = &mut self.functions.cycles;
        // A checked function has one lender for each `var` parameter.
        let is_same = |(own, ..): &&(Shape, _, _)| own.fits(shape) && !shape.lenders.contains(&None);
        if let Some((_, earliest, member)) = cycles.members.iter().find(is_same).cloned() {
            cycles.lead_back_to(earliest);
            self.share_types(&member.parameters, arguments);
            return Some(member);
        }
        let callee = cycles.under_way.iter().rfind(|own| own.shape.fits(shape))?;
        let (number, parameters, result) = (callee.number, callee.parameters.clone(), callee.result.clone());
        cycles.lead_back_to(number);
        self.share_types(&parameters, arguments);
        let ty = if self.learnt.lacks_arguments { Type::Unknown } else { self.learnt.get(&result) };
        Some(self.stand_in(function, number, (arguments, ty), shape.is_caught))
    }

    /// Whether a function under way has called itself, and nothing is known yet of what it gives.
    pub(in crate::check) fn awaits_own_result(&mut self) -> bool {
        let mut recursive = self.functions.cycles.under_way.iter().filter(|own| own.earliest.is_some());
        recursive.any(|own| self.learnt.get(&own.result) == Type::Unknown)
    }

    /// Lets an `[]` on either side learn its type from the other.
    fn share_types(&mut self, parameters: &[VarId], arguments: &mut [Expr]) {
        for (&parameter, argument) in parameters.iter().zip(arguments) {
            let mut own = self.read(parameter, argument.span);
            self.learn(&mut own, &argument.ty);
            if own.ty != Type::Unknown && argument.ty != Type::Unknown {
                self.learn(argument, &own.ty);
                refine(argument, &own.ty);
            }
        }
    }

    fn stand_in(
        &mut self,
        function: &Function,
        number: usize,
        (arguments, ty): (&[Expr], Type),
        is_caught: bool,
    ) -> Arc<hir::Function> {
        let (span, mut parameters, mut statements) = (function.name.span, Vec::new(), Vec::new());
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            let own = self.variable(&parameter.name.text, span, argument.ty.clone(), parameter.by_reference);
            parameters.push(own);
            // It may be read at any time, so it needs a copy if the cycle changes where it lies.
            statements.push(self.read(own, span));
            if parameter.by_reference {
                let (places, values) = (vec![self.read(own, span)], vec![self.opaque(argument.ty.clone(), span)]);
                statements.push(self.node(ExprKind::Assign { places, operator: None, values }, Type::Nothing, span));
            }
        }
        let first = self.functions.cycles.checked_again(function).filter(|first| first.number <= number);
        let recursion =
            first.map(|first| Recursion { cycle: first.number, number, is_stand_in: true, spares: Vec::new() });
        let call = first.and_then(|first| Some(first.first_copy.as_ref()?.0.clone()));
        // Until there is a first copy, an assertion says that the call is not for nothing.
        statements.push(call.unwrap_or_else(|| {
            let test = self.opaque(Type::Bool, span);
            self.node(ExprKind::Assert(test.into(), None), Type::Nothing, span)
        }));
        let again = self.node(ExprKind::Block(statements), Type::Nothing, span);
        let (body, miss) = (self.node(ExprKind::Loop(again.into()), ty, span), is_caught.then(|| self.label()));
        Arc::new(hir::Function { is_cached: false, recursion, ..super::checked(function, parameters, miss, body) })
    }

    /// A value of which an analysis can tell nothing, not even that it is ever had.
    fn opaque(&mut self, ty: Type, span: Span) -> Expr {
        let nothing = self.node(ExprKind::Block(Vec::new()), Type::Nothing, span);
        self.node(ExprKind::Loop(nothing.into()), ty, span)
    }

    /// A call that gives the parameters values of their own.
    pub(super) fn opaque_call(&mut self, callee: Arc<hir::Function>) -> Expr {
        let (span, mut bindings) = (callee.span, Vec::new());
        for &parameter in &callee.parameters {
            let value = self.opaque(self.variables[parameter.0].ty.clone(), span);
            bindings.push(self.node(ExprKind::Let(parameter, value.into()), Type::Nothing, span));
        }
        self.node(ExprKind::Call(callee, bindings), Type::Nothing, span)
    }

    /// Reports a function that would have to be checked for ever new types.
    pub(super) fn runs_away(&mut self, function: &Function, shape: &Shape, span: Span) -> bool {
        let cycles = &mut self.functions.cycles;
        let same = cycles.under_way.iter().filter(|own| own.shape.function == shape.function);
        let sizes: FxHashSet<usize> = same.clone().map(|own| own.shape.types.iter().map(Type::size).sum()).collect();
        let first = same.map(|own| own.shape.types.clone()).next();
        let Some(first) = first.filter(|_| sizes.len() >= MOST_TYPINGS || cycles.runaways.contains(&shape.function))
        else {
            return false;
        };
        cycles.runaways.insert(shape.function);
        let mut changes = function.parameters.iter().zip(first.iter().zip(&shape.types));
        let mut mistake = Diagnostic::at(span, format!("`{}` calls itself with ever larger types", function.name.text));
        if let Some((parameter, (first, _))) = changes.find(|(_, (first, last))| first != last) {
            mistake = mistake.label(parameter.name.span, format!("at first this is {}", self.describe(first)));
        }
        self.report(mistake.help("give each parameter one type in every call; a list grows by `xs + [x]`"));
        true
    }

    /// Notes that the body of a function is about to be checked.
    pub(super) fn set_out(&mut self, name: Span, mut shape: Shape, parameters: Vec<VarId>, first_copy: Option<Expr>) {
        shape.types = parameters.iter().map(|parameter| self.variables[parameter.0].ty.clone()).collect();
        let result = Site::Variable(self.calls.iter().map(|&(_, call)| call).collect(), name);
        let (cycles, first_variable) = (&mut self.functions.cycles, self.variables.len());
        cycles.numbered += 1;
        let (number, first_copy) = (cycles.numbered, first_copy.map(|call| (call, std::mem::take(&mut cycles.closed))));
        let own = UnderWay { shape, number, earliest: None, parameters, first_variable, result, first_copy };
        cycles.under_way.push(own);
    }

    /// Notes that the body is checked, and what it gives. That type may get to know more.
    pub(super) fn come_back(&mut self, function: &Function, ty: &mut Type) -> (Part, Option<Recursion>) {
        let cycle = self.functions.cycles.checked_again(function).map(|first| first.number);
        let own = self.functions.cycles.under_way.pop().expect("the function is under way");
        let Some(earliest) = own.earliest else { return (Part::Alone, None) };
        if nesting(ty) > MOST_NESTED {
            let message = format!("the result of `{}` would hold a value of its own type", function.name.text);
            let help = "join lists with `+`, as in `[x] + rest`, in place of putting one inside another";
            self.report(Diagnostic::at(function.name.span, message).help(help));
        } else if !self.learnt.lacks_arguments && *ty != Type::Never {
            match self.learnt.learn(&own.result, ty) {
                Some(known) => *ty = known,
                None => {
                    let earlier = self.learnt.get(&own.result);
                    let (name, earlier, ty) = (&function.name, self.describe(&earlier), self.describe(ty));
                    let message = format!("`{}` gives {ty} if its call of itself gives {earlier}", name.text);
                    self.report(Diagnostic::at(name.span, message).help("give a value of one type in every case"));
                }
            }
        }
        let spare = |this: &mut Self, parameter: &VarId| {
            this.variable("_", function.name.span, this.variables[parameter.0].ty.clone(), true)
        };
        let spares = own.parameters.iter().map(|parameter| spare(self, parameter)).collect();
        let cycle = if earliest < own.number { cycle } else { own.first_copy.map(|_| own.number) };
        let recursion = cycle.map(|cycle| Recursion { cycle, number: own.number, is_stand_in: false, spares });
        let cycles = &mut self.functions.cycles;
        cycles.recursive.insert(function);
        if earliest < own.number {
            cycles.lead_back_to(earliest);
            return (Part::Member(own.shape, earliest), recursion);
        }
        let members = cycles.members.extract_if(.., |(_, earliest, _)| *earliest >= own.number);
        cycles.closed = members.map(|(shape, ..)| shape.function).chain([own.shape.function]).collect();
        (Part::First, recursion)
    }

    pub(super) fn join_cycle(&mut self, shape: Shape, earliest: usize, member: Arc<hir::Function>) {
        self.functions.cycles.members.push((shape, earliest, member));
    }
}

/// How deep the part of a type lies that is not yet known.
fn nesting(ty: &Type) -> usize {
    match ty {
        _ if !is_open(ty) => 0,
        Type::List(inner) | Type::Grid(inner) => 1 + nesting(inner),
        Type::Table(key, value) => 1 + nesting(key).max(nesting(value)),
        Type::Tuple(parts) => 1 + parts.iter().map(|(_, part)| nesting(part)).max().unwrap_or(0),
        _ => 0,
    }
}
