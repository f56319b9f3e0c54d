//! Builds the declarations of a file from pest's pairs.

use super::ast::{Board, Clause, ClauseKind, Expr, ExprKind, File, Function, Game, Mover};
use super::ast::{Parameter, Pattern};
use super::{Builder, Built, Pair, Parts, Rule, first_word, literal, name, span};
use crate::diagnostic::{Diagnostic, Span};

impl Builder<'_> {
    pub(super) fn file(&mut self, parts: Parts) -> Built<File> {
        let mut file = File::default();
        let mut declared: Vec<(Rule, Span)> = Vec::new();
        for pair in parts.0 {
            let (rule, whole) = (pair.as_rule(), span(&pair));
            if matches!(rule, Rule::board | Rule::cases | Rule::input | Rule::limits) {
                let word = first_word(&pair);
                if let Some(&(_, earlier)) = declared.iter().find(|(other, _)| *other == rule) {
                    let mistake = Diagnostic::at(word.span, format!("a file has only one `{}`", word.text));
                    return Err(mistake.label(earlier, "the first is here"));
                }
                declared.push((rule, word.span));
            }
            match rule {
                Rule::board => file.board = Some(self.board(pair)?),
                Rule::cases => {
                    let mut parts = Parts::of(pair);
                    file.cases = Some((parts.name(), whole));
                    file.closing_test = parts.optional().map(|test| self.expr(test)).transpose()?;
                }
                Rule::input => {
                    file.notation = Parts::of(pair.clone()).take(Rule::notation).map(|word| name(&word));
                    file.input = Some((self.items(pair)?, whole));
                }
                Rule::limits => file.limits = Some((self.limits(pair)?, whole)),
                Rule::mover => file.movers.push(self.mover(pair)?),
                Rule::function => file.functions.push(self.function(pair)?),
                Rule::game => {
                    let mut parts = Parts::of(pair);
                    file.games.push(Game { name: parts.name(), clauses: self.clauses(parts.next())? });
                }
                Rule::EOI => {}
                _ => push_top_level(self.expr(pair)?, &mut file.statements),
            }
        }
        Ok(file)
    }

    fn board(&mut self, pair: Pair) -> Built<Board> {
        let mut board = Board { span: span(&pair), sides: Vec::new(), origin: 0, wraps: [false; 2] };
        let mut parts = Parts::of(pair);
        if let Some(sides) = parts.take(Rule::sides) {
            board.sides = self.exprs(sides)?;
        }
        for option in parts.0 {
            if option.as_rule() == Rule::wrap {
                let axis = Parts::of(option).optional().map(|axis| axis.as_str());
                board.wraps = [board.wraps[0] || axis != Some("cols"), board.wraps[1] || axis != Some("rows")];
                continue;
            }
            let number = Parts::of(option).next();
            board.origin = literal::number(&number)?;
            if board.origin > 1 {
                return Err(Diagnostic::at(span(&number), "rows and columns are numbered from 0 or from 1"));
            }
        }
        Ok(board)
    }

    fn mover(&mut self, pair: Pair) -> Built<Mover> {
        let mut parts = Parts::of(pair);
        let mut mover = Mover { name: parts.name(), fields: Vec::new(), clauses: Vec::new() };
        while let Some(field) = parts.take(Rule::field) {
            let mut field = Parts::of(field);
            mover.fields.push((field.name(), field.optional().map(|default| self.expr(default)).transpose()?));
        }
        if let Some(clauses) = parts.optional() {
            mover.clauses = self.clauses(clauses)?;
        }
        Ok(mover)
    }

    fn function(&mut self, pair: Pair) -> Built<Function> {
        let mut parts = Parts::of(pair);
        let (is_cached, name) = (parts.take(Rule::cached).is_some(), parts.name());
        let mut parameters = Vec::new();
        while let Some(parameter) = parts.take(Rule::parameter) {
            let mut parameter = Parts::of(parameter);
            let by_reference = parameter.take(Rule::var).is_some();
            parameters.push(Parameter { name: parameter.name(), by_reference });
        }
        Ok(Function { name, is_cached, parameters, body: self.expr(parts.next())? })
    }

    pub(super) fn clauses(&mut self, pair: Pair) -> Built<Vec<Clause>> {
        pair.into_inner().map(|clause| self.clause(clause)).collect()
    }

    fn clause(&mut self, pair: Pair) -> Built<Clause> {
        let (rule, word, whole) = (pair.as_rule(), first_word(&pair), span(&pair));
        let mut parts = Parts::of(pair);
        let kind = match rule {
            Rule::when => ClauseKind::When(self.expr(parts.next())?, self.expr(parts.next())?),
            Rule::meets => ClauseKind::Meets(parts.name(), self.expr(parts.next())?),
            Rule::game_action => match parts.take(Rule::each) {
                Some(each) => ClauseKind::ActionEach(self.each(each)?, self.expr(parts.next())?),
                None => ClauseKind::Action(parts.name(), self.expr(parts.next())?),
            },
            Rule::carry => {
                let mut carried = Vec::new();
                while parts.peek().is_some() {
                    carried.push((parts.name(), self.expr(parts.next())?));
                }
                ClauseKind::Carry(carried)
            }
            Rule::keep => ClauseKind::Keep {
                greatest: parts.next().as_str() == "max",
                keys: self.exprs(parts.next())?,
                summing: parts.0.map(|field| name(&field)).collect(),
            },
            Rule::remove_all => ClauseKind::RemoveAll,
            _ => {
                parts.next();
                ClauseKind::Setting(self.expr(parts.next())?)
            }
        };
        Ok(Clause { name: word, span: whole, kind })
    }
}

/// Makes `let a, b = 1, 2` two statements, so that either can be a constant.
fn push_top_level(statement: Expr, statements: &mut Vec<Expr>) {
    let span = statement.span;
    match statement.kind {
        ExprKind::Let { pattern: Pattern::Tuple(patterns, _), mutable: false, value } if matches!(&value.kind, ExprKind::Tuple(values) if values.len() == patterns.len()) =>
        {
            let ExprKind::Tuple(values) = value.kind else { unreachable!("the guard has matched a tuple") };
            for (pattern, value) in patterns.into_iter().zip(values) {
                let kind = ExprKind::Let { pattern, mutable: false, value: value.into() };
                push_top_level(Expr { kind, span }, statements);
            }
        }
        _ => statements.push(statement),
    }
}
