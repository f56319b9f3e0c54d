//! The server's life, and messages that are out of order or damaged. The error codes are the specification's.

use serde_json::{Value, json};

use super::client::{Client, URI, each, position, range};

#[test]
fn requests_are_served_only_between_initialize_and_shutdown() {
    let mut client = Client::start();
    assert_eq!(client.request("shutdown", Value::Null)["error"]["code"], -32002);
    let introduction = client.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(introduction["result"]["capabilities"]["positionEncoding"], "utf-16");
    assert_eq!(client.request("initialize", json!({ "capabilities": {} }))["error"]["code"], -32600);
    client.notify("$/cancelRequest", json!({ "id": 1 }));
    assert_eq!(client.request("workspace/symbol", json!({ "query": "" }))["error"]["code"], -32601);
    assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(client.try_ask("hover", json!({ "position": position(0, 0) }))["error"]["code"], -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_status(), Some(0));
}

#[test]
fn an_editor_that_leaves_without_a_shutdown_gets_status_1() {
    let (mut client, _) = Client::open("print 1");
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_status(), Some(1));

    let (mut client, _) = Client::open("print 1");
    client.write(b"Content-Length: 90\r\n\r\n{");
    client.hang_up();
    assert_eq!(client.exit_status(), Some(1));
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let (mut client, diagnostics) = Client::open("print a");
    assert_eq!(each(&diagnostics, "range"), [range(0, 6, 7)]);
    client.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(client.receive()["params"], json!({ "uri": URI, "diagnostics": [] }));
    assert_eq!(client.try_ask("hover", json!({ "position": position(0, 0) }))["error"]["code"], -32602);
}

#[test]
fn of_many_changes_the_last_counts() {
    let (mut client, _) = Client::open("");
    for spaces in 1..=30 {
        client.change(json!([{ "text": format!("print{:spaces$}a", "") }]));
    }
    assert_eq!(each(&client.diagnostics(), "range"), [range(0, 35, 36)]);
}

#[test]
fn changes_of_parts_apply_in_order() {
    let (mut client, _) = Client::open("print \"🦈\", 1\r\n");
    client.change(json!([{ "range": range(0, 12, 13), "text": "상어" }, { "range": range(0, 7, 9), "text": "" }]));
    assert_eq!(each(&client.diagnostics(), "range"), [range(0, 10, 12)]);
}

#[test]
fn a_damaged_message_costs_only_its_own_answer() {
    let (mut client, _) = Client::open("let a = 1\nprint a");
    for body in [&b"{"[..], b"[]", b"", b"\"\xff\""] {
        client.send(body);
        let response = client.receive();
        assert_eq!((response.get("id"), &response["error"]["code"]), (Some(&Value::Null), &json!(-32700)));
    }
    client.write(b"Content-Length: 99999999999\r\n\r\n");
    assert_eq!(client.receive()["error"]["code"], -32700);
    assert_eq!(client.try_ask("hover", json!({ "position": "here" }))["error"]["code"], -32602);
    assert_eq!(each(&client.ask_at("definition", 1, 6), "range"), [range(0, 4, 5)]);
}

#[test]
fn after_a_lost_change_no_edit_is_made_to_the_old_text() {
    // An editor that holds half of a surrogate pair sends it like this.
    let params = r#"{"textDocument": {"uri": "URI", "version": 9}, "contentChanges": [{"text": "\ud83e"}]}"#;
    for params in [&params.replace("URI", URI), "{}"] {
        let (mut client, _) = Client::open("print  1");
        client.send(
            format!(r#"{{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": {params}}}"#).as_bytes(),
        );
        client.receive();
        assert_eq!(client.try_ask("formatting", json!({}))["error"]["code"], -32803);
        client.retype("print  2");
        assert_eq!(each(&client.ask("formatting", json!({})), "newText"), ["print 2\n"]);
    }
}
