//! A client that shares no code with the server, and has one file open.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::sandbox::BINARY;

pub const URI: &str = "file:///%EC%83%81%EC%96%B4%20pond.rules";

pub struct Client {
    server: Child,
    output: BufReader<ChildStdout>,
    /// Of the last request or version.
    number: i32,
}

pub fn position(line: usize, character: usize) -> Value {
    json!({ "line": line, "character": character })
}

/// On one line.
pub fn range(line: usize, start: usize, end: usize) -> Value {
    json!({ "start": position(line, start), "end": position(line, end) })
}

/// One member of each object in an array.
#[track_caller]
pub fn each(array: &Value, key: &str) -> Vec<Value> {
    array.as_array().expect("an array").iter().map(|item| item[key].clone()).collect()
}

impl Client {
    pub fn start() -> Self {
        let mut command = Command::new(BINARY);
        let mut server = command.args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Client { output: BufReader::new(server.stdout.take().unwrap()), server, number: 0 }
    }

    /// Gives the file's diagnostics too.
    pub fn open(text: &str) -> (Self, Value) {
        Self::open_with(json!({}), text)
    }

    pub fn open_with(capabilities: Value, text: &str) -> (Self, Value) {
        let mut client = Self::start();
        client.request("initialize", json!({ "processId": null, "rootUri": null, "capabilities": capabilities }));
        client.notify("initialized", json!({}));
        let file = json!({ "uri": URI, "languageId": "gridrules", "version": client.number, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": file }));
        let diagnostics = client.diagnostics();
        (client, diagnostics)
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn receive(&mut self) -> Value {
        let header: Vec<_> = (&mut self.output).lines().map(Result::unwrap).take_while(|it| !it.is_empty()).collect();
        let length = header.iter().find_map(|line| line.strip_prefix("Content-Length: ")).expect("a message");
        serde_json::from_reader((&mut self.output).take(length.parse().unwrap())).unwrap()
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string().as_bytes());
    }

    /// Gives the whole response.
    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.number += 1;
        let request = json!({ "jsonrpc": "2.0", "id": self.number, "method": method, "params": params });
        self.send(request.to_string().as_bytes());
        let response = self.receive();
        assert_eq!(response["id"], self.number, "{response}");
        response
    }

    /// Gives the whole response to a request about the file.
    #[track_caller]
    pub fn try_ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": URI });
        self.request(&format!("textDocument/{method}"), params)
    }

    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let response = self.try_ask(method, params);
        response.get("result").unwrap_or_else(|| panic!("{method} gave {response}")).clone()
    }

    #[track_caller]
    pub fn ask_at(&mut self, method: &str, line: usize, character: usize) -> Value {
        self.ask(method, json!({ "position": position(line, character) }))
    }

    pub fn change(&mut self, changes: Value) {
        self.number += 1;
        let file = json!({ "uri": URI, "version": self.number });
        self.notify("textDocument/didChange", json!({ "textDocument": file, "contentChanges": changes }));
    }

    /// Gives the new diagnostics.
    #[track_caller]
    pub fn retype(&mut self, text: &str) -> Value {
        self.change(json!([{ "text": text }]));
        self.diagnostics()
    }

    /// Waits for those of the last version. No other kind of message may come first.
    #[track_caller]
    pub fn diagnostics(&mut self) -> Value {
        loop {
            let message = self.receive();
            assert_eq!(message["method"], "textDocument/publishDiagnostics", "{message}");
            assert_eq!(message["params"]["uri"], URI);
            if message["params"]["version"] == self.number {
                return message["params"]["diagnostics"].clone();
            }
        }
    }

    pub fn hang_up(&mut self) {
        self.server.stdin.take();
    }

    /// Waits with the server's input still open, unless it was hung up on.
    pub fn exit_status(mut self) -> Option<i32> {
        let _input = self.server.stdin.take();
        self.server.wait().unwrap().code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
