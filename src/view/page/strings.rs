//! The page's table of strings, which grows with each frame and holds each column once.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::ZlibEncoder};
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_128;

/// Setting up the compressor costs more than a shorter column's bytes do.
const SHORTEST_COMPRESSED: usize = 256;
/// Past this many, the strings so far are forgotten, so that a long trace takes no more memory than a short one.
const MOST_REMEMBERED: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Strings {
    /// By the hash of each string.
    indexes: FxHashMap<u128, usize>,
    sent: usize,
    unsent: Vec<String>,
}

impl Strings {
    pub fn column(&mut self, values: impl Iterator<Item: Serialize>) -> usize {
        let mut json = Vec::new();
        serde_json::Serializer::new(&mut json).collect_seq(values).expect("a column holds numbers and texts");
        *self.indexes.entry(xxh3_128(&json)).or_insert_with(|| {
            self.unsent.push(packed(&json));
            self.sent + self.unsent.len() - 1
        })
    }

    /// The strings added since the last call.
    pub fn take_unsent(&mut self) -> Vec<String> {
        if self.indexes.len() > MOST_REMEMBERED {
            self.indexes.clear();
        }
        self.sent += self.unsent.len();
        std::mem::take(&mut self.unsent)
    }
}

/// A JSON list or, if that is long, its zlib stream in base64.
fn packed(json: &[u8]) -> String {
    if json.len() < SHORTEST_COMPRESSED {
        return String::from_utf8_lossy(json).into();
    }
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(2));
    BASE64_STANDARD.encode(zlib.write_all(json).and_then(|()| zlib.finish()).expect("a `Vec` takes any write"))
}
