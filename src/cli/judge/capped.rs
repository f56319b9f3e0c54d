//! Collects an output, and refuses more once it is far too long to be the answer.

use std::io::{self, Write};

/// How far an output may pass twice the answer's length.
pub const MOST_EXCESS: usize = 8 << 20;

pub struct Capped {
    bytes: Vec<u8>,
    capacity: usize,
    pub overflowed: bool,
}

impl Capped {
    pub fn for_answer_of(length: usize, excess: usize) -> Self {
        Self { bytes: Vec::new(), capacity: 2 * length + excess, overflowed: false }
    }

    pub fn text(self) -> String {
        String::from_utf8(self.bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = self.capacity - self.bytes.len();
        if room == 0 && !bytes.is_empty() {
            self.overflowed = true;
            return Err(io::Error::other("the output is too long"));
        }
        self.bytes.write(&bytes[..bytes.len().min(room)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
