//! Gives a word of the table to each value that passes from one function to another.

use rustc_hash::{FxHashMap, FxHashSet};

use super::BUFFERS;
use crate::ir::{self, Buf, Expr, Program, Reg, Start, Stmt, Val};

pub(super) struct Layout {
    /// The first word that is not a buffer's.
    pub first_value: usize,
    pub words: usize,
    /// Each is stored whenever it is set, and loaded when a function starts or a call may have changed it.
    pub vars: Vec<Option<usize>>,
    /// The word of each register that another body reads, and the number of the body that assigns it.
    pub regs: FxHashMap<Reg, (usize, usize)>,
    /// For each register, whether a buffer is indexed by it.
    pub is_index: Vec<bool>,
    /// For each buffer, the first of those that always have the same length as it.
    pub twins: Vec<Buf>,
}

impl Layout {
    pub fn of(program: &Program) -> Self {
        let first_value = BUFFERS + 2 * program.buffers.len();
        let mut words = first_value..;
        let vars = program.lasting_vars().into_iter().map(|lasts| lasts.then(|| words.next()).flatten()).collect();
        let (mut owners, mut is_index, mut regs) =
            (vec![None; program.regs], vec![false; program.regs], FxHashMap::default());
        for (number, body) in program.bodies().enumerate() {
            ir::walk(body, &mut |stmt| {
                stmt.assigned().into_iter().for_each(|reg| owners[reg.0] = Some(number));
                if let Stmt::Let(_, Expr::Load(_, Val::Reg(index))) | Stmt::Store(_, Val::Reg(index), _) = stmt {
                    is_index[index.0] = true;
                }
            });
        }
        for (number, body) in program.bodies().enumerate() {
            let mut read = |value| match value {
                Val::Reg(reg) if let Some(owner) = owners[reg.0].filter(|&owner| owner != number) => {
                    regs.entry(reg).or_insert_with(|| (words.next().unwrap_or_default(), owner));
                }
                _ => {}
            };
            ir::walk(body, &mut |stmt| stmt.operands(&mut read));
        }
        Layout { first_value, words: words.start, vars, regs, is_index, twins: twins(program) }
    }
}

/// Buffers that start empty and are always asked for the same room together grow alike.
fn twins(program: &Program) -> Vec<Buf> {
    let (mut lists, mut histories) = (Vec::from_iter(program.bodies()), vec![Vec::new(); program.buffers.len()]);
    let mut loners = FxHashSet::default();
    program.walk(|stmt| match stmt {
        Stmt::Call(_, host, _) if host.signature().moves_buffers => loners.extend(host.signature().writes()),
        _ => lists.extend(stmt.bodies()),
    });
    let are_together =
        |a: &Stmt, b: &Stmt| matches!((a, b), (Stmt::Reserve(_, room), Stmt::Reserve(_, same)) if room == same);
    for (number, together) in lists.iter().flat_map(|list| list.chunk_by(are_together)).enumerate() {
        for stmt in together {
            if let Stmt::Reserve(buf, _) = stmt {
                histories[buf.0].push(number);
            }
        }
    }
    let mut firsts = FxHashMap::default();
    let twin = |(index, history)| match Buf(index) {
        buf if program.buffers[index].start != Start::Empty || loners.contains(&buf) => buf,
        buf => *firsts.entry(history).or_insert(buf),
    };
    histories.into_iter().enumerate().map(twin).collect()
}
