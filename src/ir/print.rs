//! The IR as text, for people who work on the compiler.

use std::fmt::{Display, Formatter, Result};

use super::{Expr, Lanes, Program, Stmt, Val};

impl Display for Val {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Val::Const(value) => write!(out, "{value}"),
            Val::Reg(reg) => write!(out, "r{}", reg.0),
        }
    }
}

impl Display for Program {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        self.print(&self.body, 0, out)?;
        let mut functions = self.functions.iter().enumerate().filter(|(_, function)| !function.body.is_empty());
        functions
            .try_for_each(|(func, function)| writeln!(out, "function f{func}").and(self.print(&function.body, 2, out)))
    }
}

impl Program {
    fn print(&self, body: &[Stmt], depth: usize, out: &mut Formatter<'_>) -> Result {
        let element = |buf: super::Buf, index| format!("b{}:{}[{index}]", buf.0, self.buffers[buf.0].width.bytes());
        let list = |values: &[Val]| values.iter().map(Val::to_string).collect::<Vec<_>>().join(", ");
        for stmt in body {
            let line = match stmt {
                Stmt::Let(reg, expr) => {
                    let value = match *expr {
                        Expr::Get(var) => format!("v{}", var.0),
                        Expr::Binary(op, a, b) => format!("{op:?} {a}, {b}"),
                        Expr::Select(test, a, b) => format!("{test} ? {a} : {b}"),
                        Expr::Load(buf, index) => element(buf, index),
                        Expr::Within(value, low, high) => format!("{value} in {low}..{high}"),
                    };
                    format!("r{} = {value}", reg.0)
                }
                Stmt::Set(var, value) => format!("v{} = {value}", var.0),
                Stmt::Store(buf, index, value) => format!("{} = {value}", element(*buf, *index)),
                Stmt::Reserve(buf, length) => format!("reserve {}", element(*buf, *length)),
                Stmt::Call(Some(reg), host, values) => format!("r{} = {host:?}({})", reg.0, list(values)),
                Stmt::Call(None, host, values) => format!("{host:?}({})", list(values)),
                Stmt::Invoke(func) => format!("f{}()", func.0),
                Stmt::If(test, ..) => format!("if {test}"),
                Stmt::Block(label, _) => format!("block L{}", label.0),
                Stmt::Break(label) => format!("break L{}", label.0),
                Stmt::Loop(_) => "loop".to_owned(),
                Stmt::For(each) => format!("for r{} in {}..{}", each.counter.0, each.from, each.to),
                Stmt::Fail(failure, values) => format!("fail {failure:?}({})", list(values)),
            };
            writeln!(out, "{:depth$}{line}", "")?;
            if let Stmt::For(each) = stmt
                && let Some(lanes) = &each.lanes
            {
                let (bytes, Lanes { gate, doubt, .. }) = (lanes.width.bytes(), lanes);
                writeln!(out, "{:depth$}  in lanes of {bytes} if {gate} unless {doubt}", "")?;
                let steps = lanes.steps.iter().map(|&(reg, expr)| Stmt::Let(reg, expr));
                let stores = lanes.stores.iter().map(|&(buf, index, value)| Stmt::Store(buf, index, value));
                self.print(&steps.chain(stores).collect::<Vec<_>>(), depth + 4, out)?;
            }
            for (index, inner) in stmt.bodies().enumerate().filter(|(_, inner)| !inner.is_empty()) {
                if index > 0 {
                    writeln!(out, "{:depth$}else", "")?;
                }
                self.print(inner, depth + 2, out)?;
            }
        }
        Ok(())
    }
}
