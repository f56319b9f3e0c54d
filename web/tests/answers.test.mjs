// The page gives the command line's answers. GRIDRULES names the binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import * as the from "./browser.mjs";

const { ROOT, PAGE, visit, open, openRules, pick, press, sees } = the;
const BINARY = process.env.GRIDRULES ?? join(ROOT, "target/debug/gridrules");
const command = (...words) => execFileSync(BINARY, words, { encoding: "utf8", stdio: "pipe" });

test("the page is at most 3 MB, and has the notices of the code in it", () => {
  assert.ok(statSync(PAGE).size <= 3_000_000);
  const [, notices] = /<script id="licences"[^>]*>(.*?)<\/script>/s.exec(readFileSync(PAGE, "utf8"));
  for (const name of ["@codemirror/view", "Marijn Haverbeke", "Oniguruma", "vscode-textmate", "serde_json", "pest"])
    assert.ok(notices.includes(name), name);
});

visit("every bundled sample gives the command line's answer", async (page) => {
  await open(page);
  const names = command("list").match(/^\S+/gm);
  assert.deepEqual((await page.locator("#files option").allTextContents()).sort(), names.sort());
  for (const name of names) {
    await pick(page, `bundled:${name}`);
    const folder = join(ROOT, "examples", name);
    const samples = readdirSync(folder).flatMap((file) => /^(.*)\.in$/.exec(file)?.[1] ?? []);
    assert.ok(samples.length > 0, name);
    await page.selectOption("#seconds", "600");
    await press(page, "Test");
    assert.match(await page.textContent("#status"), new RegExp(`^${samples.length} of ${samples.length} `), name);
    await press(page, "Run");
    for (const sample of samples) {
      await page.locator("#sample-tabs").getByRole("button", { name: sample, exact: true }).dispatchEvent("click");
      await the.settled(page);
      const output = (await page.locator("#output").allTextContents()).join("");
      assert.equal(output, command("run", name, join(folder, `${sample}.in`)), `${name} ${sample}`);
    }
  }
});

visit("hints win in as few moves as `solve` does", async (page) => {
  await open(page);
  await page.selectOption("#seconds", "600");
  for (const name of ["sokoban", "fifteen", "rush-hour"]) {
    await pick(page, `bundled:${name}`);
    await press(page, "1");
    const fewest = parseInt(command("solve", name, "1"));
    await press(page, "Hint");
    await sees(page, ".news", `(${fewest} moves to win)`);
    for (let move = 0; move < fewest; move++) await page.keyboard.press("Enter");
    await sees(page, ".news", `You won in ${fewest} moves`);
  }
});

visit("Test gives each sample its verdict", async (page) => {
  const samples = [
    ["4", "3  \n\n"],
    ["3", "5"],
    ["0", "0"],
    ["6", null],
  ];
  await openRules(page, "input { n }\nprint 12 / n", ...samples.map(([input, expected]) => ({ input, expected })));
  await press(page, "Test");
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["Passed", "Wrong answer", "Error"]);
  assert.match(await page.textContent("#result"), /Not tested.*: 4$/);
  assert.equal(await page.textContent("#status"), "1 of 3 samples passed");
  assert.match(await page.textContent(".difference"), /expected {2}5\n\+ got +4/);
});

visit("an error in a run keeps what was printed, and leads to its place", async (page) => {
  await openRules(page, 'input { n }\nprint "상어🦈"\nprint "🦈", 12 / n', "0");
  assert.match(await page.textContent("#output"), /^상어🦈\n/);
  await page.click(".report .excerpt");
  assert.equal(await page.evaluate(() => String(getSelection())), await page.textContent(".excerpt mark"));
  assert.match(await page.textContent(".excerpt"), /^line 3print "🦈", 12 \/ n/);
});

visit("a replay is the page that `trace` writes", async (page) => {
  await open(page);
  await pick(page, "bundled:shark-fishing");
  await press(page, "Replay");
  const replay = page.frameLocator("iframe");
  await replay.getByRole("button", { name: "Step forward" }).click();
  await replay.getByText("move shark").first().waitFor();
  const saved = await the.downloaded(page, () => the.button(page, "Save").click());
  // The compressor's choices depend on the processor, but these columns are too short to be compressed.
  assert.equal(readFileSync(saved, "utf8"), command("trace", "shark-fishing", "1", "--format", "html"));
});

visit(
  "it works from a static host",
  async (page) => {
    const server = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(readFileSync(PAGE)));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    try {
      const address = `http://127.0.0.1:${server.address().port}/any/where.html`;
      await page.goto(address + the.fragmentOf(the.workOf("print 6 * 7")));
      await sees(page, "#output", "42");
      await the.button(page, "Share").click();
      await the.button(page, "Copy").click();
      await the.button(page, "Copied").waitFor();
      assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#share=`));
    } finally {
      server.close();
    }
  },
  { offline: false, permissions: ["clipboard-read", "clipboard-write"] },
);
