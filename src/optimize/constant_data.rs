//! Looks a value up in one step where it took two, in buffers that hold constants.

use rustc_hash::FxHashMap;

use crate::internals::Shortcut;
use crate::ir::{Buf, Buffer, Expr, Program, Start, Stmt, Val};

/// Makes `outer[inner[i]]` a load of `i` from a buffer of its own.
pub(super) fn compose_loads(program: &mut Program) {
    let written = program.written_by(&program.body).bufs;
    let (mut loads, mut composed) = (FxHashMap::default(), FxHashMap::default());
    program.rewrite(|program, mut stmt, out| {
        if let Stmt::Let(reg, expr) = &mut stmt
            && let Expr::Load(outer, index) = *expr
            && !written.contains(&outer)
            && matches!(&program.buffers[outer.0].start, Start::Data(values) if !values.is_empty())
        {
            if let Some(&(inner, at)) = loads.get(&index) {
                program.count(Shortcut::ComposedLoad);
                *expr =
                    Expr::Load(*composed.entry((outer, inner)).or_insert_with(|| compose(program, outer, inner)), at);
            }
            if let Expr::Load(buf, at) = *expr {
                loads.insert(Val::Reg(*reg), (buf, at));
            }
        }
        out.push(stmt);
    });
}

fn compose(program: &mut Program, outer: Buf, inner: Buf) -> Buf {
    let [Start::Data(values), Start::Data(indexes)] = [outer, inner].map(|buf| &program.buffers[buf.0].start) else {
        unreachable!("both hold constants")
    };
    // An index that is out of bounds is never used.
    let value = |&index: &i64| usize::try_from(index).ok().and_then(|index| values.get(index)).unwrap_or(&values[0]);
    let start = Start::Data(indexes.iter().map(value).copied().collect());
    program.buffers.push(Buffer { start, ..program.buffers[outer.0] });
    Buf(program.buffers.len() - 1)
}
