//! Resolves calls, and checks a function for each list of types that it is given. The prelude's are written out at each call.

mod cycles;
mod refusals;

use super::control::{Returns, is_command, last};
use super::expr::{Usage, Want};
use super::scope::{Frame, declared_twice};
use super::types::is_open;
use super::{Checker, builtins, prelude};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::hir::{self, Builtin, Expr, ExprKind, Label, Type, VarId};
use crate::suggest;
use crate::syntax::ast::{self, Function, Name};

use cycles::{Cycles, Part, Shape};
pub(super) use refusals::refusals;

use std::sync::Arc;

/// What a call of a function in a cycle weighs, since it is never written out.
const CALL_IN_CYCLE: usize = 200;

#[derive(Default)]
pub(super) struct Checked {
    instances: rustc_hash::FxHashMap<Instance, Arc<hir::Function>>,
    cycles: Cycles,
}

/// A call whose function is about to be checked.
struct Call {
    arguments: Vec<Expr>,
    instance: Option<Instance>,
    shape: Shape,
    caught: Option<Label>,
    span: Span,
    /// A call of the first copy, if this starts the second check of a cycle.
    first_copy: Option<Expr>,
}

/// All that the checked body of a function depends on.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Instance {
    function: Span,
    /// Each one's type, and the variable that it lends.
    arguments: Vec<(Type, Option<VarId>)>,
    is_caught: bool,
    in_together: bool,
}

pub(super) fn wrong_count(name: &Name, counts: &[usize], given: usize, usage: &str) -> Diagnostic {
    let (most, fewer) = counts.split_last().expect("a function takes some number of arguments");
    let fewer: String = fewer.iter().map(|count| format!("{count} or ")).collect();
    let message = format!("`{}` takes {fewer}{}, but is given {given}", name.text, counted(*most, "argument"));
    let help = match (name.text.as_str(), given) {
        ("pop", 2) => "`pop` takes the last element; for another, write `let x = xs[i]` and then `remove xs[i]`".into(),
        ("sorted", 2) => "for another order, write `reversed(sorted(xs))` or `list(x in xs by KEY)`".into(),
        _ => format!("write `{usage}`"),
    };
    Diagnostic::at(name.span, message).help(help)
}

fn checked(function: &Function, parameters: Vec<VarId>, miss: Option<Label>, body: Expr) -> hir::Function {
    let (name, span, is_cached) = (function.name.text.clone(), function.name.span, function.is_cached);
    hir::Function { name, span, parameters, miss, weight: body.weight(), body, is_cached, recursion: None }
}

/// As in `insert(q[0], 0, pop(q[0]))`, where the `pop` could move an element that was found before it.
fn pops_beside_lent_element(function: &Function, arguments: &[Expr]) -> bool {
    let mut lent = function.parameters.iter().zip(arguments).enumerate().filter(|(_, (own, _))| own.by_reference);
    lent.any(|(nth, (_, place))| {
        let pops = |expr: &Expr| {
            matches!(&expr.kind, ExprKind::Builtin(Builtin::Pop, list) if list[0].whole().is_same(place.whole()))
        };
        place.whole().id != place.id && arguments[nth + 1..].iter().any(|later| later.any(&pops))
    })
}

fn signature(function: &Function) -> String {
    let parameters: Vec<&str> = function.parameters.iter().map(|parameter| parameter.name.text.as_str()).collect();
    format!("{}({})", function.name.text, parameters.join(", "))
}

impl<'a> Checker<'a> {
    pub(super) fn check_function_names(&mut self) {
        let mut seen = rustc_hash::FxHashMap::default();
        for function in &self.file.functions {
            if let Some(earlier) = seen.insert((&function.name.text, function.parameters.len()), function.name.span) {
                self.report(declared_twice(&function.name, earlier));
            }
            if let Some(lent) = function.parameters.iter().find(|own| own.by_reference && function.is_cached) {
                let mistake = Diagnostic::at(lent.name.span, "a cached function cannot have a `var` parameter");
                self.report(mistake.help("give the new value as its result, or remove `cached`"));
            }
        }
    }

    fn users_functions(&self, name: &str) -> Vec<&'a Function> {
        self.file.functions.iter().filter(|function| function.name.text == name && !self.frame.in_prelude).collect()
    }

    pub(super) fn is_users_function(&self, name: &str) -> bool {
        !self.users_functions(name).is_empty()
    }

    fn function_names(&self) -> Vec<&'a str> {
        let users = self.file.functions.iter().map(|function| function.name.text.as_str());
        users.chain(builtins::names().chain(prelude::names()).map(|name| -> &str { name })).collect()
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        self.function_names().contains(&name)
    }

    pub(super) fn call(&mut self, name: &'a Name, arguments: &'a [ast::Expr], want: Want, span: Span) -> Expr {
        let mut functions = match self.type_of_variable(&name.text) {
            Some(Type::Function(given)) => self.users_functions(&given),
            Some(Type::Unknown) if !self.is_function(&name.text) => return self.unknown(span),
            _ => self.users_functions(&name.text),
        };
        let in_prelude = functions.is_empty();
        if in_prelude {
            if let ("turn" | "jump" | "take" | "need", [value]) = (name.text.as_str(), arguments) {
                return self.verb_action(name, value, span);
            }
            if let Some(call) = self.built_in_call(name, arguments, want.miss, span) {
                return call;
            }
            functions.extend(prelude::named(&name.text, self.frame.in_prelude).map(|own| -> &Function { own }));
        }
        functions.sort_by_key(|function| function.parameters.len());
        let Some(&function) = functions.iter().find(|function| function.parameters.len() == arguments.len()) else {
            let counts: Vec<usize> = functions.iter().map(|function| function.parameters.len()).collect();
            return self.fail(match functions.last() {
                Some(own) if !in_prelude && builtins::names().chain(prelude::names()).any(|it| it == name.text) => {
                    let help = format!("write `{}`, or rename your function to call the built-in one", signature(own));
                    wrong_count(name, &counts, arguments.len(), "")
                        .label(own.name.span, "this hides the built-in")
                        .help(help)
                }
                Some(longest) => wrong_count(name, &counts, arguments.len(), &signature(longest)),
                None => self.unknown_function(name),
            });
        };
        let parameters = function.parameters.iter().zip(arguments);
        let mut arguments: Vec<Expr> = parameters
            .map(|(own, argument)| if own.by_reference { self.place(argument) } else { self.argument(argument) })
            .collect();
        if in_prelude && let Err(mistake) = self.tell_keys_from_positions(&name.text, &mut arguments, span) {
            return self.fail(mistake);
        }
        let mut values_first = Vec::new();
        // As with `append`, an entry is added only once the value is known.
        let may_add_entry = in_prelude && name.text == "insert" && arguments[0].is_in_table();
        if may_add_entry || pops_beside_lent_element(function, &arguments) {
            for (_, argument) in function.parameters.iter().zip(&mut arguments).filter(|(own, _)| !own.by_reference) {
                *argument = self.hold(argument.clone(), &mut values_first);
            }
        }
        let call =
            self.call_with((function, in_prelude), std::ptr::from_ref(name) as usize, arguments, want.miss, span);
        self.after(values_first, call)
    }

    /// A value, or the name of one of the user's functions.
    fn argument(&mut self, argument: &'a ast::Expr) -> Expr {
        let is_free = |name: &&str| !self.is_users_name(name) && !super::scope::is_built_in_value(name);
        match argument.as_name().filter(is_free).filter(|name| self.is_users_function(name)) {
            Some(name) => self.node(ExprKind::Tuple(Vec::new()), Type::Function(name.to_owned()), argument.span),
            None => self.value(argument),
        }
    }

    /// Calls a function of the prelude on behalf of an operator or a built-in call.
    pub(super) fn call_prelude(&mut self, name: &str, arguments: Vec<Expr>, miss: Option<Label>, span: Span) -> Expr {
        let function = prelude::named(name, true).find(|own| own.parameters.len() == arguments.len());
        let site = span.start.wrapping_mul(1 << 20).wrapping_add(span.end);
        self.call_with((function.expect("the prelude has it"), true), site, arguments, miss, span)
    }

    /// `site` tells this call from the others in its function.
    fn call_with(
        &mut self,
        (function, in_prelude): (&'a Function, bool),
        site: usize,
        mut arguments: Vec<Expr>,
        miss: Option<Label>,
        span: Span,
    ) -> Expr {
        let span = self.frame.borrowed_span.unwrap_or(span);
        self.called.extend((!in_prelude).then_some(function.name.span));
        let instance = self.instance(function, &arguments, miss).filter(|_| !in_prelude);
        let shape = self.shape_of_call(function, &arguments, miss);
        let known = instance.as_ref().and_then(|instance| self.functions.instances.get(instance)).cloned();
        if let Some(known) = known.or_else(|| self.callee_in_cycle(function, &shape, &mut arguments)) {
            let bind = |((parameter, &variable), argument): ((&ast::Parameter, &VarId), Expr)| {
                let bind = if parameter.by_reference { ExprKind::Borrow } else { ExprKind::Let };
                self.node(bind(variable, argument.into()), Type::Nothing, span)
            };
            let bindings = function.parameters.iter().zip(&known.parameters).zip(arguments).map(bind).collect();
            return self.call_node(known, bindings, miss, span);
        }
        if self.runs_away(function, &shape, span) {
            return self.unknown(span);
        }
        let out_of_sight = self.frame.local_names();
        let frame = Frame { borrowed_span: in_prelude.then_some(span), in_prelude, out_of_sight, ..Frame::default() };
        let (mistakes, call) =
            (self.mistakes.len(), Call { arguments, instance, shape, caught: miss, span, first_copy: None });
        self.calls.push((function, site));
        let expanded = self.in_frame(frame, |this| this.expand(function, call));
        self.calls.pop();
        if self.mistakes.len() == mistakes {
            return expanded;
        }
        self.blame_call(function, in_prelude, mistakes, span);
        self.unknown(span)
    }

    fn unknown_function(&self, name: &Name) -> Diagnostic {
        let word = name.text.as_str();
        let mut mistake = Diagnostic::at(name.span, format!("there is no function `{word}`"));
        let is_kind = self.file.movers.iter().any(|mover| mover.name.text == word);
        mistake.help = (is_kind.then(|| format!("to make a mover, write `spawn {word}(...) at CELL`")))
            .or_else(|| self.is_users_name(word).then(|| format!("to take an element, write `{word}[...]`")))
            .or_else(|| suggest::foreign_call(word).map(String::from))
            .or_else(|| suggest::near(word, self.function_names()));
        let advised = suggest::foreign_call(word).and_then(|help| help.strip_prefix("write `")?.split_once('('));
        match advised.filter(|(own, _)| self.is_function(own)) {
            Some((own, _)) => mistake.fix(name.span, own),
            None => mistake,
        }
    }

    /// Ties the mistakes from `first` on, which were found inside a function, to the user's call of it.
    fn blame_call(&mut self, function: &Function, in_prelude: bool, first: usize, call: Span) {
        if self.frame.in_prelude || self.nodes > super::MAX_NODES {
            return;
        }
        if in_prelude {
            self.mistakes.truncate(first + 1);
            let cause = &self.mistakes[first];
            let usage = format!("`{}`: {}", signature(function), prelude::description(function));
            let message = format!("`{}` cannot be used like this: {}", function.name.text, cause.message);
            if !cause.message.starts_with("this needs a board") {
                self.mistakes[first] = Diagnostic::at(call, message).help(usage);
            }
        } else if self.calls.is_empty() && !function.parameters.is_empty() {
            self.mistakes[first..].iter_mut().for_each(|mistake| mistake.labels.push((call, "in this call".into())));
        }
    }

    /// None while a type is still to be learnt, and for a `var` parameter that is not given a whole variable.
    fn instance(&self, function: &Function, arguments: &[Expr], miss: Option<Label>) -> Option<Instance> {
        let given = function.parameters.iter().zip(arguments).map(|(parameter, argument)| match argument.kind {
            _ if is_open(&argument.ty) => None,
            ExprKind::Var(lender) if parameter.by_reference => Some((argument.ty.clone(), Some(lender))),
            _ => (!parameter.by_reference).then(|| (argument.ty.clone(), None)),
        });
        let arguments = given.collect::<Option<_>>()?;
        let (function, is_caught) = (function.name.span, miss.is_some());
        Some(Instance { function, arguments, is_caught, in_together: self.in_together })
    }

    fn call_node(&mut self, callee: Arc<hir::Function>, bindings: Vec<Expr>, miss: Option<Label>, span: Span) -> Expr {
        let (ty, miss) = (callee.body.ty.clone(), callee.miss.and(miss));
        let call = self.node(ExprKind::Call(callee, bindings), ty, span);
        self.missing(call, miss)
    }

    fn expand(&mut self, function: &'a Function, call: Call) -> Expr {
        let Call { arguments, instance, shape, caught, span, first_copy } = call;
        let is_recursive = self.functions.cycles.is_recursive(function);
        let stays_whole = instance.is_some() || function.is_cached || is_recursive;
        let (mistakes, miss) = (self.mistakes.len(), if stays_whole { caught.map(|_| self.label()) } else { caught });
        let mut statements = Vec::new();
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            statements.push(match parameter.by_reference {
                true => self.borrow(&parameter.name, argument),
                // The copies of an `[]` take their type from the uses of the result, as those of a query would.
                false if self.frame.in_prelude && function.name.text == "repeated" && is_open(&argument.ty) => {
                    let own = self.variable(&parameter.name.text, parameter.name.span, argument.ty.clone(), false);
                    self.bind_variable(&parameter.name, own);
                    self.node(ExprKind::Let(own, argument.into()), Type::Nothing, span)
                }
                false => {
                    let (binding, name) = (self.let_name(&parameter.name, argument, false, span), &parameter.name.text);
                    let help = format!("copy it: `var own = {name}`; or, to change the caller's value too, make the parameter `var {name}`");
                    self.fixed_help.insert(VarId(self.variables.len() - 1), help);
                    binding
                }
            });
        }
        let bound = |binding: &Expr| {
            if let ExprKind::Let(own, _) | ExprKind::Borrow(own, _) = binding.kind { Some(own) } else { None }
        };
        let parameters: Vec<_> = statements.iter().filter_map(bound).collect();
        self.set_out(function.name.span, shape.clone(), parameters.clone(), first_copy);
        let label = self.label();
        self.frame.returns = Some(Returns { label, miss, seen: None });
        let mut body = self.expr(&function.body, Want { usage: Usage::Either, miss });
        if function.is_cached {
            body = self.apart_from_search(body);
        }
        let mut ty = match self.frame.returns.take().and_then(|returns| returns.seen) {
            None => body.ty.clone(),
            Some((Type::Nothing, _)) if is_command(&body) => {
                body = self.discard(body);
                Type::Nothing
            }
            Some((ty, first)) if body.ty == Type::Nothing && !matches!(ty, Type::Nothing | Type::Unknown) => {
                let end = Span { start: function.body.span.end - 1, end: function.body.span.end };
                let message = format!("`{}` can reach its end without a value", function.name.text);
                let mistake =
                    Diagnostic::at(end, message).label(first, format!("here it gives {}", self.describe(&ty)));
                self.fail(mistake.help("end it with a value")).ty
            }
            Some((ty, first)) => self.common((&ty, first), last(&body), "a function's results"),
        };
        let (part, recursion) = self.come_back(function, &mut ty);
        super::types::refine(&mut body, &ty);
        if !stays_whole && matches!(part, Part::Alone) {
            let body_type = body.ty.clone();
            statements.push(body);
            let block = self.node(ExprKind::Block(statements), body_type, span);
            return self.labeled(label, block, ty);
        }
        let is_sound = self.mistakes.len() == mistakes;
        let is_final = is_sound && !is_open(&ty);
        let (body, miss) = (self.labeled(label, body, ty), miss.filter(|miss| self.labels[miss.0]));
        let mut callee = checked(function, parameters, miss, body);
        if recursion.is_some() {
            (callee.weight, callee.recursion) = (callee.weight.max(CALL_IN_CYCLE), recursion);
        }
        let callee = Arc::new(callee);
        match part {
            Part::Member(shape, earliest) => self.join_cycle(shape, earliest, Arc::clone(&callee)),
            Part::First if callee.recursion.is_none() => {
                if is_sound && !self.learnt.lacks_arguments {
                    let arguments = statements.iter().map(|binding| binding.children()[0].clone()).collect();
                    let first_copy = Some(self.opaque_call(callee));
                    self.frame.locals.clear();
                    return self.expand(function, Call { arguments, instance, shape, caught, span, first_copy });
                }
            }
            _ => self.functions.instances.extend(instance.filter(|_| is_final).map(|it| (it, Arc::clone(&callee)))),
        }
        self.call_node(callee, statements, caught, span)
    }

    fn borrow(&mut self, name: &'a Name, place: Expr) -> Expr {
        let span = place.span;
        let variable = self.variable(&name.text, name.span, place.ty.clone(), true);
        self.lenders.insert(variable, place.clone());
        self.functions.cycles.lend(variable, &place);
        self.bind_variable(name, variable);
        self.node(ExprKind::Borrow(variable, place.into()), Type::Nothing, span)
    }

    /// Finds the mistakes that do not depend on the arguments, nor on a guess at a type that they would decide.
    pub(super) fn check_unused_functions(&mut self) {
        if self.learnt.has_guessed {
            return;
        }
        let variables = self.variables.len();
        self.learnt.lacks_arguments = true;
        for function in &self.file.functions {
            if self.called.insert(function.name.span) {
                let span = function.name.span;
                let arguments: Vec<_> = function.parameters.iter().map(|_| self.unknown(span)).collect();
                let shape = self.shape_of_call(function, &arguments, None);
                let call = Call { arguments, instance: None, shape, caught: None, span, first_copy: None };
                self.calls.push((function, std::ptr::from_ref(function) as usize));
                self.in_frame(Frame::default(), |this| this.expand(function, call));
                self.calls.pop();
            }
        }
        self.learnt.lacks_arguments = false;
        self.variables.truncate(variables);
    }
}
