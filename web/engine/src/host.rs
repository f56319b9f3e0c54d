//! The boundary with `worker.ts`.
#![allow(unsafe_code)]

use std::time::Duration;

use serde::Serialize;
use serde_json::value::RawValue;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
    /// Copies the request to this address.
    fn receive(address: *mut u8);
    fn send(address: *const u8, length: usize);
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Notice {
    Reply(Box<RawValue>),
    /// The states that a search for a hint has seen.
    Progress(usize),
    Crash(String),
}

#[unsafe(no_mangle)]
extern "C" fn serve(request_length: usize) {
    std::panic::set_hook(Box::new(|panic| tell(&Notice::Crash(format!("this is a bug in gridrules: {panic}")))));
    let mut request = vec![0; request_length];
    // SAFETY: The worker writes as many bytes as it has announced.
    unsafe { receive(request.as_mut_ptr()) };
    crate::answer(&request);
}

pub fn tell(notice: &Notice) {
    let json = serde_json::to_vec(notice).expect("a notice has only text for keys");
    // SAFETY: The worker only reads these bytes, and is done with them when it returns.
    unsafe { send(json.as_ptr(), json.len()) };
}

pub fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}
