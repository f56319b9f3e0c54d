//! A server of the Language Server Protocol. It keeps the open files, and asks `gridrules::editor` about them.
//!
//! Messages are dealt with one at a time. A bad one, or a panic, costs only its own answer.

mod document;
mod markup;
mod positions;
mod wire;

use std::collections::{HashMap, HashSet};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    CodeActionKind, CompletionItemKind, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, Position, PublishDiagnosticsParams, TextDocumentSyncKind, Uri,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use document::{CLASSES, Document};

const CHANGE: &str = "textDocument/didChange";

type Answer<T = Value> = Result<T, (ErrorCode, String)>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Starting,
    Serving,
    ShutDown,
}

#[derive(Default)]
struct Server {
    stage: Stage,
    takes_markdown: bool,
    documents: HashMap<Uri, Document>,
    /// The files whose diagnostics the editor has not yet been sent.
    changed: HashSet<Uri>,
}

/// Gives whether the editor asked for a shutdown before it left.
pub fn serve() -> io::Result<bool> {
    let (incoming, mut server) = (wire::incoming()?, Server::default());
    loop {
        // Of changes that come faster than they can be checked, only the last is.
        let waiting = incoming.try_recv().ok();
        if !matches!(&waiting, Some(Ok(Message::Notification(next))) if next.method == CHANGE) {
            server.publish()?;
        }
        match waiting.or_else(|| incoming.recv().ok()) {
            None => break,
            Some(Ok(Message::Notification(notification))) if notification.method == "exit" => break,
            Some(Ok(Message::Notification(notification))) => {
                if let Err((_, reason)) = guarded(|| server.hear(notification)) {
                    server.doubt_documents();
                    log(&reason)?;
                }
            }
            Some(Ok(Message::Request(request))) => wire::send(match guarded(|| server.answer(&request)) {
                Ok(result) => Response::new_ok(request.id, result),
                Err((code, reason)) => Response::new_err(request.id, code as i32, reason),
            })?,
            Some(Ok(Message::Response(_))) => {}
            Some(Err(reason)) => {
                server.doubt_documents();
                wire::reject(&reason)?;
            }
        }
    }
    Ok(server.stage == Stage::ShutDown)
}

fn guarded<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    let fault =
        || (ErrorCode::InternalError, "gridrules has a bug that this file shows; the server's log has more".into());
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(fault()))
}

fn log(error: &str) -> io::Result<()> {
    wire::send(Notification::new("window/logMessage".into(), json!({ "type": 1, "message": error })))
}

fn read<T: DeserializeOwned>(params: &Value) -> Answer<T> {
    T::deserialize(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))
}

fn not_open(uri: &Uri) -> (ErrorCode, String) {
    (ErrorCode::InvalidParams, format!("{uri} is not open"))
}

impl Server {
    fn hear(&mut self, Notification { method, params }: Notification) -> Answer<()> {
        let uri = match method.as_str() {
            _ if self.stage != Stage::Serving => return Ok(()),
            "textDocument/didOpen" => {
                let file = read::<DidOpenTextDocumentParams>(&params)?.text_document;
                self.documents.insert(file.uri.clone(), Document::new(file.uri.clone(), file.version, &file.text));
                file.uri
            }
            CHANGE => {
                let DidChangeTextDocumentParams { text_document: file, content_changes } = read(&params)?;
                let uri = file.text_document_identifier.uri;
                let document = self.documents.get_mut(&uri).ok_or_else(|| not_open(&uri))?;
                content_changes.into_iter().for_each(|change| document.apply(change, file.version));
                uri
            }
            "textDocument/didClose" => {
                let uri = read::<DidCloseTextDocumentParams>(&params)?.text_document.uri;
                self.documents.remove(&uri);
                uri
            }
            _ => return Ok(()),
        };
        self.changed.insert(uri);
        Ok(())
    }

    /// A message that was lost may have been a change, and an edit of the old text would spoil the new.
    fn doubt_documents(&mut self) {
        self.documents.values_mut().for_each(|document| document.may_be_outdated = true);
    }

    fn publish(&mut self) -> io::Result<()> {
        for uri in self.changed.drain() {
            let document = self.documents.get(&uri);
            let diagnostics = guarded(|| Ok(document.map(Document::diagnostics).unwrap_or_default()))
                .or_else(|(_, reason)| log(&reason).map(|()| Vec::new()))?;
            let params = PublishDiagnosticsParams { uri, version: document.map(|it| it.version), diagnostics };
            wire::send(Notification::new("textDocument/publishDiagnostics".into(), params))?;
        }
        Ok(())
    }

    fn answer(&mut self, Request { method, params, .. }: &Request) -> Answer {
        match (self.stage, method.as_str()) {
            (Stage::Starting, "initialize") => {
                let formats = params["capabilities"]["textDocument"]["hover"]["contentFormat"].as_array();
                self.takes_markdown = formats.is_some_and(|formats| formats.contains(&json!("markdown")));
                self.stage = Stage::Serving;
                Ok(introduction())
            }
            (Stage::Starting, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` comes first".into())),
            (Stage::Serving, "initialize") => Err((ErrorCode::InvalidRequest, "`initialize` comes only once".into())),
            (Stage::Serving, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Serving, _) => self.answer_about_file(method, params),
            (Stage::ShutDown, _) => Err((ErrorCode::InvalidRequest, "only `exit` can follow `shutdown`".into())),
        }
    }

    fn answer_about_file(&self, method: &str, params: &Value) -> Answer {
        let document = || {
            read(&params["textDocument"]["uri"]).and_then(|uri| self.documents.get(&uri).ok_or_else(|| not_open(&uri)))
        };
        let position = || read::<Position>(&params["position"]);
        let refused = |reason| (ErrorCode::RequestFailed, reason);
        let editable = || match document()? {
            document if document.may_be_outdated => {
                Err(refused("a message from the editor could not be read; change or reopen the file first".into()))
            }
            document => Ok(document),
        };
        Ok(match method {
            "textDocument/hover" => json!(document()?.hover(position()?, self.takes_markdown)),
            "textDocument/definition" => json!(document()?.definitions(position()?)),
            "textDocument/references" => {
                json!(document()?.references(position()?, params["context"]["includeDeclaration"] != false))
            }
            "textDocument/documentHighlight" => json!(document()?.highlights(position()?)),
            "textDocument/completion" => {
                let mut items = document()?.completions(position()?);
                // The dots of a range are no reason to open a list.
                let is_unasked = params["context"]["triggerCharacter"] == ".";
                items.retain(|item| !is_unasked || item.kind == Some(CompletionItemKind::Field));
                json!(items)
            }
            "textDocument/prepareRename" => json!(document()?.renamable(position()?).map_err(refused)?),
            "textDocument/rename" => {
                json!(editable()?.rename(position()?, &read::<String>(&params["newName"])?).map_err(refused)?)
            }
            "textDocument/codeAction" => {
                let only: Option<Vec<CodeActionKind>> = read(&params["context"]["only"])?;
                let is_wanted = only.is_none_or(|kinds| kinds.contains(&CodeActionKind::QuickFix));
                json!(if is_wanted { editable()?.fixes(read(&params["range"])?) } else { Vec::new() })
            }
            "textDocument/formatting" => json!(editable()?.formatting()),
            "textDocument/semanticTokens/full" => json!(document()?.tokens()),
            _ => return Err((ErrorCode::MethodNotFound, format!("there is no method `{method}`"))),
        })
    }
}

fn introduction() -> Value {
    let token_types: Vec<_> = CLASSES.iter().map(|&(_, name, _)| name).collect();
    json!({
        "serverInfo": { "name": "gridrules", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "positionEncoding": "utf-16",
            // Rule files are short, and with whole texts one lost change does not spoil the rest.
            "textDocumentSync": { "openClose": true, "change": TextDocumentSyncKind::Full },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "documentHighlightProvider": true,
            "completionProvider": { "triggerCharacters": ["."] },
            "renameProvider": { "prepareProvider": true },
            "codeActionProvider": { "codeActionKinds": [CodeActionKind::QuickFix] },
            "documentFormattingProvider": true,
            "semanticTokensProvider": { "legend": { "tokenTypes": token_types, "tokenModifiers": [] }, "full": true },
        },
    })
}
