//! `gridrules lsp`, spoken to directly and by real editors. What the answers say is tested in `tests/language/editor`.

mod answers;
mod client;
#[cfg(unix)]
mod editors;
mod protocol;
