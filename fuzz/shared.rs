//! What the fuzz targets share with the seeded tests.

use std::path::Path;
use std::sync::LazyLock;

#[path = "../tests/mutation/mutate.rs"]
pub mod mutate;

pub static ORIGINALS: LazyLock<Vec<mutate::Original>> =
    LazyLock::new(|| mutate::originals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")));
