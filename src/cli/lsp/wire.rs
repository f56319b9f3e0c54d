//! Reads and writes messages with `lsp_server`, and finds the next one after a bad one, where its own loop would end.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// Far above the largest rule file, however it is escaped.
const MAX_MESSAGE_BYTES: usize = 64 << 20;
const MAX_HEADER_BYTES: u64 = 1 << 16;

/// Each is a message or what is wrong with one. They end with the input.
pub fn incoming() -> io::Result<Receiver<Result<Message, String>>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    std::thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| read(&mut input)).try_for_each(|message| sender.send(message).ok())
    })?;
    Ok(receiver)
}

fn read(input: &mut impl BufRead) -> Option<Result<Message, String>> {
    let length = match next_length(input)?.parse() {
        Ok(length @ 0..=MAX_MESSAGE_BYTES) => length,
        _ => return Some(Err(format!("`Content-Length` must be a number of at most {MAX_MESSAGE_BYTES}"))),
    };
    let header = format!("Content-Length: {length}\r\n");
    match Message::read(&mut header.as_bytes().chain(input)) {
        Ok(message) => message.map(Ok),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Some(Err(format!("{:.200}", error.to_string()))),
        Err(_) => None,
    }
}

/// Passes over everything up to the next `Content-Length`, and gives its value.
fn next_length(input: &mut impl BufRead) -> Option<String> {
    loop {
        let mut line = Vec::new();
        input.take(MAX_HEADER_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        if let Some((_, value)) = String::from_utf8_lossy(&line).to_ascii_lowercase().rsplit_once("content-length:") {
            return Some(value.trim().to_owned());
        }
    }
}

pub fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

/// The answer to what is not a message has a null id, which `lsp_server` cannot express.
pub fn reject(reason: &str) -> io::Result<()> {
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": reason });
    let text = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
    output.flush()
}
