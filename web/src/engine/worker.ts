// Runs the engine off the page's thread. The first message is its code, and each later one a request.

import type { Notice } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  serve(requestLength: number): void;
}

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const BLOATED_BYTES = 256 << 20;

let request = new Uint8Array();
let engine: Exports;

function tell(notice: Notice): void {
  postMessage(notice);
}

const host = {
  now: () => performance.now(),
  receive: (address: number) => new Uint8Array(engine.memory.buffer).set(request, address >>> 0),
  send(address: number, length: number) {
    const notice = JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, address >>> 0, length)));
    tell({ ...notice, isBloated: engine.memory.buffer.byteLength > BLOATED_BYTES });
  },
};

/** A panic has sent its own notice by now, which leaves two causes. */
function explain(trap: unknown): string {
  const isStack = /call stack|recursion/i.test(String(trap));
  return isStack ? "these rules are nested too deeply for this browser" : "the browser has no more memory for this run";
}

function serve({ data }: MessageEvent<object>): void {
  // An unpaired surrogate would be an error in Rust.
  const wellFormed = (_: string, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value);
  request = new TextEncoder().encode(JSON.stringify(data, wellFormed));
  try {
    engine.serve(request.length);
  } catch (trap) {
    tell({ crash: explain(trap) });
  }
}

onmessage = async ({ data }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  try {
    engine = (await WebAssembly.instantiate(data, { host })).instance.exports as unknown as Exports;
    onmessage = serve;
    tell({ ready: true });
  } catch (error) {
    tell({ crash: `this browser cannot start the engine (${error})` });
  }
};
