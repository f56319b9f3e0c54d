//! Each feature in the protocol's terms. In a column, a Korean syllable counts as one and an emoji as two.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::client::{Client, URI, each, position, range};
use crate::sandbox::PROJECT;

/// The second `상어` is at columns 14 to 16.
const SHARKS: &str = "let 상어 = 3 # 🦈의 수\nprint \"🦈🦈\", 상어\n";

#[test]
fn diagnostics_follow_the_text() {
    let (mut client, diagnostics) = Client::open("print \"🦈\", 고래\nlet a = 1 2\nprint \"한글\", b\n");
    assert_eq!(each(&diagnostics, "range"), [range(0, 12, 14), range(1, 10, 11), range(2, 12, 13)]);
    assert_eq!(each(&diagnostics, "severity"), [1, 1, 1]);
    assert!(diagnostics[0]["message"].as_str().unwrap().contains("`고래`"));
    assert_eq!(each(&client.retype("input { N }\nprint N == 1 and N == 2"), "severity"), [2]);
    assert_eq!(client.retype(SHARKS), json!([]));
}

#[test]
fn lines_end_as_the_protocol_says() {
    // The protocol ends no line at U+2028, and counts a byte-order mark that is sent.
    let (_, diagnostics) = Client::open("\u{feff}print a\r\nprint b\rprint 1\u{2028}print c\n\r\nprint d");
    assert_eq!(each(&diagnostics, "range"), [range(0, 7, 8), range(1, 6, 7), range(2, 14, 15), range(4, 6, 7)]);
}

#[test]
fn a_position_past_the_end_stands_for_the_end() {
    let (mut client, _) = Client::open(SHARKS.trim_end());
    for (line, character) in [(1, 16), (1, 999), (999, 0)] {
        assert_eq!(client.ask_at("hover", line, character)["range"], range(1, 14, 16));
    }
    // The middle of an emoji.
    assert_eq!(client.ask_at("hover", 1, 8), Value::Null);
}

#[test]
fn fixes_are_code_actions() {
    let (mut client, diagnostics) = Client::open("let 상어들 = 3\nprint \"🦈\", 상어\nprint len([1])\n");
    let actions = client.ask("codeAction", json!({ "range": range(1, 0, 0), "context": { "diagnostics": [] } }));
    assert_eq!(each(&actions, "title"), ["Replace `상어` with `상어들`"]);
    assert_eq!(actions[0]["kind"], "quickfix");
    assert_eq!(actions[0]["diagnostics"], json!([diagnostics[0]]));
    assert_eq!(actions[0]["edit"]["changes"][URI], json!([{ "range": range(1, 12, 14), "newText": "상어들" }]));

    let whole = json!({ "start": position(0, 0), "end": position(3, 0) });
    for (kind, count) in [("quickfix", 2), ("source.organizeImports", 0), ("source.custom", 0)] {
        let actions = client.ask("codeAction", json!({ "range": whole, "context": { "only": [kind] } }));
        assert_eq!(each(&actions, "title").len(), count, "{kind}");
    }
}

#[test]
fn a_hover_is_plain_text_unless_the_editor_takes_markdown() {
    let (mut client, _) = Client::open(SHARKS);
    let contents = json!({ "kind": "plaintext", "value": "상어: a number\n\n🦈의 수" });
    assert_eq!(client.ask_at("hover", 1, 14), json!({ "contents": contents, "range": range(1, 14, 16) }));

    let capabilities = json!({ "textDocument": { "hover": { "contentFormat": ["markdown", "plaintext"] } } });
    let (mut client, _) = Client::open_with(capabilities, "let a = 1 # `a*2` ![x](y) <b> `\nprint abs(a)");
    let expected = "```gridrules\na: a number\n```\n\n`a*2` !\\[x\\](y) \\<b\\> \\`";
    assert_eq!(client.ask_at("hover", 1, 10)["contents"], json!({ "kind": "markdown", "value": expected }));
    let expected = "```gridrules\nfn abs(n)\n```\n\nThe size of a number, without its sign.\n\nIt gives a number.\n\n\
                    ```gridrules\nprint abs(-7), abs(2)\n# 7 2\n```";
    assert_eq!(client.ask_at("hover", 1, 6)["contents"]["value"], expected);
}

#[test]
fn a_name_leads_to_its_other_places() {
    let (mut client, _) = Client::open(SHARKS);
    let (declared, used) = (range(0, 4, 6), range(1, 14, 16));
    assert_eq!(client.ask_at("definition", 1, 15), json!([{ "uri": URI, "range": declared }]));
    assert_eq!(each(&client.ask_at("documentHighlight", 1, 15), "range"), [declared, used.clone()]);
    let params = json!({ "position": position(0, 4), "context": { "includeDeclaration": false } });
    assert_eq!(each(&client.ask("references", params), "range"), [used]);
}

#[test]
fn completion_replaces_what_has_been_typed() {
    let (mut client, _) = Client::open("let 상어 = 3\nprint \"🦈\", max(상");
    let items = client.ask_at("completion", 1, 17);
    assert_eq!(items[0]["textEdit"], json!({ "range": range(1, 16, 17), "newText": "상어" }));
    assert_eq!(items[0]["detail"], "상어: a number");
    assert!(each(&items, "label").contains(&json!("abs")));
}

#[test]
fn a_dot_opens_a_list_of_fields_but_a_range_opens_none() {
    let (mut client, _) = Client::open("let c = cell(1, 2)\nprint c.\nfor i in 1..");
    let mut after_dot = |line, character| {
        let context = json!({ "triggerKind": 2, "triggerCharacter": "." });
        each(&client.ask("completion", json!({ "position": position(line, character), "context": context })), "label")
    };
    assert!(after_dot(1, 8).contains(&json!("row")));
    assert_eq!(after_dot(2, 12), [] as [Value; 0]);
}

#[test]
fn a_rename_edits_every_place_or_gives_its_reason() {
    let (mut client, _) = Client::open(SHARKS);
    assert_eq!(client.ask_at("prepareRename", 1, 14), range(1, 14, 16));
    let renamed = client.ask("rename", json!({ "position": position(1, 14), "newName": "고래" }));
    let edits = [range(0, 4, 6), range(1, 14, 16)].map(|range| json!({ "range": range, "newText": "고래" }));
    assert_eq!(renamed["changes"], json!({ URI: edits }));
    let refused = client.try_ask("rename", json!({ "position": position(1, 14), "newName": "abs" }));
    assert_eq!(refused["error"], json!({ "code": -32803, "message": "`abs` is built in; choose another name" }));
}

#[test]
fn formatting_leaves_a_tidy_or_broken_file_alone() {
    let (mut client, _) = Client::open("print  1+2\r\nprint \"🦈\"");
    let whole = json!({ "start": position(0, 0), "end": position(1, 10) });
    let edit = json!({ "range": whole, "newText": "print 1 + 2\r\nprint \"🦈\"\r\n" });
    assert_eq!(client.ask("formatting", json!({})), json!([edit]));
    client.retype("print 1 + 2\n");
    assert_eq!(client.ask("formatting", json!({})), json!([]));
    client.retype("print  (1+");
    assert_eq!(client.ask("formatting", json!({})), Value::Null);
}

#[test]
fn each_token_is_placed_from_the_last() {
    let legend = Client::start().request("initialize", json!({}));
    let legend = &legend["result"]["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
    let data = Client::open(SHARKS).0.ask("semanticTokens/full", json!({}))["data"].take();
    let data: Vec<usize> = serde_json::from_value(data).unwrap();
    let tokens: Vec<_> = data.chunks(5).map(|it| (it[0], it[1], it[2], legend[it[3]].as_str().unwrap())).collect();
    let first = [(0, 0, 3, "keyword"), (0, 4, 2, "variable"), (0, 5, 1, "number"), (0, 2, 7, "comment")];
    let second = [(1, 0, 5, "keyword"), (0, 6, 6, "string"), (0, 8, 2, "variable")];
    assert_eq!(tokens, [&first[..], &second].concat());
}

/// The client fails on an error or a logged message, which is what a panic in the server becomes.
#[test]
fn the_prefixes_of_a_file_get_answers() {
    let (mut client, _) = Client::open("");
    let bundled = |name| fs::read_to_string(Path::new(PROJECT).join(format!("rules/{name}.rules"))).unwrap();
    let stride = if std::env::var_os("THOROUGH").is_some() { 1 } else { 23 };
    for (text, stride) in [(SHARKS.into(), 1), (bundled("islands"), stride), (bundled("shark-fishing"), stride)] {
        for (end, _) in text.char_indices().step_by(stride) {
            let diagnostics = client.retype(&text[..end]);
            let line = text[..end].matches('\n').count();
            let character = text[..end].rsplit('\n').next().unwrap().encode_utf16().count();
            for place in each(&diagnostics, "range") {
                let last = |key: &str| place["end"][key].as_u64().unwrap() as usize;
                assert!((last("line"), last("character")) <= (line, character), "{place} in\n{}", &text[..end]);
            }
            let params = json!({ "position": position(line, character), "range": range(line, 0, character) });
            for method in ["hover", "definition", "completion", "codeAction", "formatting", "semanticTokens/full"] {
                let response = client.try_ask(method, params.clone());
                assert!(response.get("result").is_some(), "{method} gave {response} for\n{}", &text[..end]);
            }
        }
        assert_eq!(client.retype(&text), json!([]));
    }
}
