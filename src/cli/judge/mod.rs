//! Judging answers: a rule file against its samples, and someone's program against a rule file.
//!
//! Nothing here knows about arguments or prints anything; `cli` words the results.

pub mod capped;
mod children;
pub mod clock;
pub mod compare;
pub mod hunt;
pub mod program;
pub mod samples;
pub mod tally;
pub mod verdict;
