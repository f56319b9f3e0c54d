//! Collects an output, and refuses more once it is far too long to be the answer.

use std::io::{self, Write};

pub struct Capped {
    bytes: Vec<u8>,
    capacity: usize,
    pub overflowed: bool,
}

impl Capped {
    pub fn for_answer_of(length: usize) -> Self {
        Self { bytes: Vec::new(), capacity: 2 * length + (8 << 20), overflowed: false }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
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
