//! Decides how each buffer is stored: how wide, how long, or not at all.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ranges::Ranges;
use crate::internals::Shortcut;
use crate::ints::Width;
use crate::ir::{self, Buf, Expr, Host, Op, Program, Start, Stmt, Val};

/// A buffer that is never asked for more room than this gets it all at the start.
const SMALL_BUFFER: i64 = 4096;

/// Replaces the elements of buffers that are only indexed by constants, such as a lone mover's, with variables.
pub(super) fn keep_in_variables(program: &mut Program) {
    let mut eligible: Vec<_> =
        program.buffers.iter().map(|buffer| matches!(buffer.start, Start::Empty | Start::Sized(_))).collect();
    program.walk(|stmt| match stmt {
        Stmt::Let(_, Expr::Load(buf, Val::Reg(_))) | Stmt::Store(buf, Val::Reg(_), _) => eligible[buf.0] = false,
        Stmt::Reserve(buf, Val::Reg(_) | Val::Const(SMALL_BUFFER..)) => eligible[buf.0] = false,
        Stmt::Call(_, host, _) => host.signature().uses().for_each(|buf| eligible[buf.0] = false),
        _ => {}
    });
    let mut vars = FxHashMap::default();
    program.rewrite(|program, stmt, out| {
        let mut var_for = |buf: Buf, index: Val| {
            *vars.entry((buf, index)).or_insert_with(|| {
                program.count(Shortcut::BufferInVariables);
                program.new_var()
            })
        };
        out.extend(match stmt {
            Stmt::Let(reg, Expr::Load(buf, index)) if eligible[buf.0] => {
                Some(Stmt::Let(reg, Expr::Get(var_for(buf, index))))
            }
            Stmt::Store(buf, index, value) if eligible[buf.0] => Some(Stmt::Set(var_for(buf, index), value)),
            Stmt::Reserve(buf, _) if eligible[buf.0] => None,
            other => Some(other),
        });
    });
}

pub(super) fn narrow(program: &mut Program, ranges: &Ranges) {
    for ((buffer, range), &reserved) in program.buffers.iter_mut().zip(&ranges.buffers).zip(&ranges.reserved) {
        buffer.width = range.map_or(Width::One, |range| Width::holding(range.low, range.high));
        if buffer.start == Start::Empty && (1..=SMALL_BUFFER).contains(&reserved) {
            buffer.start = Start::Sized(reserved as usize);
        }
    }
    match_key_widths(program);
    if program.buffers.iter().zip(&ranges.buffers).any(|(buffer, range)| range.is_some() && buffer.width < Width::Eight)
    {
        program.count(Shortcut::NarrowedBuffer);
    }
    program.rewrite(|program, stmt, out| {
        let has_room = |buf: Buf| matches!(program.buffers[buf.0].start, Start::Sized(room) if ranges.reserved[buf.0] <= room as i64);
        match stmt {
            Stmt::Reserve(buf, _) if has_room(buf) => program.count(Shortcut::PresizedBuffer),
            _ => out.push(stmt),
        }
    });
}

/// A set of the runtime knows a key by its bytes, so all the buffers that it is given keys in must be as wide.
fn match_key_widths(program: &mut Program) {
    let (mut keys, mut widest) = (Vec::new(), FxHashMap::default());
    program.walk(|stmt| {
        if let Stmt::Call(_, Host::Intern { set, key } | Host::Recall { set, key }, _) = stmt {
            keys.push((*set, *key));
        }
    });
    // One buffer may serve several sets.
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &(set, key) in &keys {
            let (own, shared) = (&mut program.buffers[key.0].width, widest.entry(set).or_insert(Width::One));
            has_grown |= own != shared;
            *shared = (*own).max(*shared);
            *own = *shared;
        }
    }
}

/// Marks the frame in a grid that is read at the same cells, with a value that no cell has, so that one load tests edge and terrain.
/// Gives whether there is such a grid.
pub(super) fn merge_frame_mask(program: &mut Program, ranges: &Ranges) -> bool {
    let Some(mask) = program.frame_mask else { return false };
    let (mut loads, mut bulk) = (vec![0; program.buffers.len()], FxHashSet::default());
    let mut tested = FxHashSet::default();
    program.walk(|stmt| match stmt {
        Stmt::Let(_, Expr::Load(buf, index)) if *buf == mask => _ = tested.insert(*index),
        Stmt::Let(_, Expr::Load(buf, index)) => loads[buf.0] += usize::from(tested.contains(index)),
        Stmt::Call(_, host, _) => bulk.extend(host.signature().writes()),
        _ => {}
    });
    let is_input = |buffer: &ir::Buffer| matches!(buffer.start, Start::Input { framed: true, .. });
    let can_mark = |&(index, buffer): &(usize, &ir::Buffer)| {
        let has_spare_value = ranges.buffers[index].is_some_and(|range| range.low > buffer.width.least());
        (is_input(buffer) || (buffer.reads_zeros && program.unframed.contains(&Buf(index))))
            && loads[index] > 0
            && !bulk.contains(&Buf(index))
            && has_spare_value
    };
    let chosen = program
        .buffers
        .iter()
        .enumerate()
        .filter(can_mark)
        .max_by_key(|(index, buffer)| (is_input(buffer), loads[*index]));
    let Some((grid, mark)) = chosen.map(|(index, buffer)| (Buf(index), Val::Const(buffer.width.least()))) else {
        return false;
    };
    program.count(Shortcut::MergedFrameMask);
    program.rewrite(|program, stmt, out| {
        let stmt = match stmt {
            Stmt::Let(reg, Expr::Load(buf, index)) if buf == mask => {
                Stmt::Let(reg, Expr::Binary(Op::Eq, program.bind(out, Expr::Load(grid, index)), mark))
            }
            Stmt::Store(buf, index, _) if buf == mask => Stmt::Store(grid, index, mark),
            Stmt::Call(None, Host::Fill(buf), run) if buf == mask => {
                Stmt::Call(None, Host::Fill(grid), vec![run[0], run[1], mark])
            }
            other => other,
        };
        out.push(stmt);
    });
    true
}

/// Of buffers that grow together and hold nothing that is read, one is kept, to limit their length.
pub(super) fn release_unused(program: &mut Program) {
    let mut used = vec![false; program.buffers.len()];
    program.walk(|stmt| stmt.buffers(|buf| used[buf.0] = true));
    program.rewrite(|program, stmt, out| {
        if let (Some(Stmt::Reserve(earlier, room)), Stmt::Reserve(buf, length)) = (out.last(), &stmt)
            && room == length
        {
            if !used[buf.0] {
                return program.count(Shortcut::ReleasedBuffer);
            }
            if !used[earlier.0] {
                out.pop();
            }
        }
        out.push(stmt);
    });
    for (buffer, _) in program.buffers.iter_mut().zip(used).filter(|(_, used)| !used) {
        (buffer.start, buffer.width) = (Start::Empty, Width::One);
    }
}
