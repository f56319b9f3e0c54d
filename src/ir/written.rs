//! What some statements can write.

use rustc_hash::FxHashSet;

use super::{Buf, Program, Stmt, Var, walk};

#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub vars: FxHashSet<Var>,
    pub bufs: FxHashSet<Buf>,
    /// The buffers that may move in memory.
    pub moved: FxHashSet<Buf>,
}

impl Program {
    /// The functions that the statements call are included.
    pub fn written_by(&self, body: &[Stmt]) -> Written {
        let mut written = Written::default();
        walk(body, &mut |stmt| match stmt {
            Stmt::Set(var, _) => _ = written.vars.insert(*var),
            Stmt::Store(buf, ..) => _ = written.bufs.insert(*buf),
            Stmt::Reserve(buf, _) => _ = written.moved.insert(*buf),
            Stmt::Call(_, host, _) => {
                let signature = host.signature();
                written.bufs.extend(signature.writes());
                written.moved.extend(signature.writes().filter(|_| signature.moves_buffers));
            }
            Stmt::Invoke(func) => {
                let callee = &self.functions[func.0].written;
                written.vars.extend(&callee.vars);
                written.bufs.extend(&callee.bufs);
                written.moved.extend(&callee.moved);
            }
            Stmt::Let(..) | Stmt::If(..) | Stmt::Block(..) | Stmt::Break(_) => {}
            Stmt::Loop(_) | Stmt::For(_) | Stmt::Fail(..) => {}
        });
        written
    }
}
