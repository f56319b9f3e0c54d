//! What some statements can write.

use rustc_hash::FxHashSet;

use super::{Buf, Stmt, Var, walk};

#[derive(Default)]
pub(crate) struct Written {
    pub vars: FxHashSet<Var>,
    pub bufs: FxHashSet<Buf>,
    /// The buffers that the runtime writes, many elements at a time.
    pub in_bulk: FxHashSet<Buf>,
}

impl Written {
    pub fn by(body: &[Stmt]) -> Self {
        let mut written = Written::default();
        walk(body, &mut |stmt| match stmt {
            Stmt::Set(var, _) => _ = written.vars.insert(*var),
            Stmt::Store(buf, ..) => _ = written.bufs.insert(*buf),
            Stmt::Call(_, host, _) => {
                written.bufs.extend(host.writes());
                written.in_bulk.extend(host.writes());
            }
            _ => {}
        });
        written
    }
}
