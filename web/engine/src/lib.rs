//! The library as the playground's worker calls it: a request in JSON comes in, and a reply in JSON goes out.
//!
//! `web/src/engine/protocol.ts` has the same types for the page. Each request is complete in itself, so that a new
//! worker can take over from one that was stopped.

mod assist;
#[allow(dead_code)]
#[path = "../../../src/cli/judge/compare.rs"]
mod compare;
mod controls;
mod host;
mod play;
mod report;
mod run;
#[allow(dead_code)]
#[path = "../../../src/view/mod.rs"]
mod view;

use std::time::Duration;

use gridrules::Options;
use serde::Deserialize;

use crate::host::Notice;
use crate::report::outcome;

/// Half of the largest block that 32-bit addresses allow, and about what a phone gives a page.
const MEMORY_BYTES: usize = 1 << 30;

#[derive(Deserialize)]
struct Request {
    seconds: u64,
    #[serde(flatten)]
    call: Call,
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Call {
    Decode { base64: String },
    Check { rules: String },
    Complete { rules: String, at: usize },
    Hover { rules: String, at: usize },
    Format { rules: String },
    Run { rules: String, input: String, expected: Option<String> },
    Replay { name: String, rules: String, input: String },
    IsGame { rules: String },
    Levels { rules: String, inputs: Vec<String>, chosen: usize },
    Position { place: play::Place, gesture: Option<controls::Gesture> },
    Hint { place: play::Place },
}

fn answer(request: &[u8]) {
    let Request { seconds, call } = serde_json::from_slice(request).expect("the page sends well-formed requests");
    let mut options = Options::default();
    options.clock = Some(host::clock);
    options.time = Some(Duration::from_secs(seconds));
    options.memory = Some(MEMORY_BYTES);
    match call {
        Call::Decode { base64 } => reply(assist::decode(&base64)),
        Call::Check { rules } => reply(assist::check(&rules)),
        Call::Complete { rules, at } => reply(assist::complete(&rules, at)),
        Call::Hover { rules, at } => reply(assist::hover(&rules, at)),
        Call::Format { rules } => reply(assist::format(&rules)),
        Call::Run { rules, input, expected } => reply(run::run(&rules, &input, expected.as_deref(), &options)),
        Call::Replay { name, rules, input } => reply(run::replay(name, &rules, &input, &options)),
        Call::IsGame { rules } => reply(run::compile(&rules).is_ok_and(|rules| rules.has_game())),
        Call::Levels { rules, inputs, chosen } => {
            reply(outcome(&rules, play::levels(&rules, &inputs, chosen, &options)))
        }
        Call::Position { place, gesture } => {
            reply(outcome(&place.level.rules, place.position(gesture.as_ref(), &options)))
        }
        Call::Hint { place } => reply(outcome(&place.level.rules, place.hint(&options))),
    }
}

fn reply(value: impl serde::Serialize) {
    host::tell(&Notice::Reply(serde_json::value::to_raw_value(&value).expect("a reply has only text for keys")));
}
