//! Notices that files have been saved. Asking works on shared and network folders too, where no event would come.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// How often to ask.
pub const INTERVAL: Duration = Duration::from_millis(100);

/// Some files, each with its size and the time at which it was saved.
#[derive(Clone, PartialEq)]
pub struct Stamps(Vec<(Option<(u64, SystemTime)>, PathBuf)>);

impl Stamps {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        let stamp = |path: PathBuf| (path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok(), path);
        Self(paths.into_iter().map(stamp).collect())
    }
}
