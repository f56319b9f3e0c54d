// The language's own cases on the page's engine, where `usize` has 32 bits. tests/language/case.rs gives their format.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";

const ROOT = join(import.meta.dirname, "../..");
const [, packed] = /<script id="engine"[^>]*>([^<]*)/.exec(readFileSync(join(ROOT, "target/playground.html"), "utf8"));
const engine = await WebAssembly.compile(brotliDecompressSync(Buffer.from(packed, "base64")));

function run(rules, input) {
  const request = Buffer.from(JSON.stringify({ call: "run", rules, input, expected: null, seconds: 600 }));
  let notice;
  const host = {
    now: () => performance.now(),
    receive: (address) => request.copy(Buffer.from(exports.memory.buffer), address >>> 0),
    send: (address, length) => (notice = JSON.parse(Buffer.from(exports.memory.buffer, address >>> 0, length))),
  };
  const { exports } = new WebAssembly.Instance(engine, { host });
  try {
    exports.serve(request.length);
  } catch (trap) {
    return { output: "", error: `${trap}: ${notice?.crash}` };
  }
  const error = notice.reply.reports.find((report) => !report.isWarning);
  return { output: notice.reply.output, error: error && `${error.message}\n${error.help ?? ""}` };
}

function casesIn(text) {
  return `\n${text}`
    .split("\n=== ")
    .slice(1)
    .map((whole) => {
      const [first, ...rest] = whole.split("\n--- ").map((section) => /^(.*)\n?([^]*)/.exec(section).slice(1));
      return {
        name: first[0],
        rules: first[1],
        ...Object.fromEntries(rest.map(([title, body]) => [title, body.trimEnd()])),
      };
    });
}

const folder = join(ROOT, "tests/language");
for (const file of readdirSync(folder).filter((name) => name.endsWith(".cases"))) {
  test(file, () => {
    // The page cannot set constants.
    const cases = casesIn(readFileSync(join(folder, file), "utf8")).filter((each) => !each.set);
    assert.ok(cases.length > 0);
    const failures = cases.flatMap(({ name, rules, input = "", output, error }) => {
      const got = run(rules, input);
      const failsAsMeant = error ? error.split("\n").every((part) => got.error?.includes(part)) : !got.error;
      const printsAsMeant = output === undefined || output === got.output.trimEnd();
      return failsAsMeant && printsAsMeant ? [] : `${name}: ${JSON.stringify(got)}`;
    });
    assert.deepEqual(failures, []);
  });
}
