// The visitor's work: in storage, in files and in links.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

import * as the from "./browser.mjs";

const { visit, open, openRules, paste, pick, press, sees, settled, textOf, button, fragmentOf, workOf, fromMenu } = the;
const ownFiles = (page) => page.locator('#files [label="Your files"] option').allTextContents();
const upload = (page, name, buffer) => page.setInputFiles("#upload", { name, mimeType: "text/plain", buffer });

async function reload(page) {
  // The browser hears a little later than the page that the address has changed.
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
  await settled(page);
}

async function linkOf(page) {
  await button(page, "Share").click();
  await page.locator("#share").waitFor();
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  return link.slice(link.indexOf("#"));
}

visit("an edit makes a copy, which survives a reload", async (page) => {
  await open(page);
  await pick(page, "bundled:life");
  assert.deepEqual(await ownFiles(page), []);
  await paste(page, "Rules", "input { n }\nprint n + 1");
  await button(page, "Add an input").click();
  await paste(page, "Input", "41");
  await paste(page, "Expected output", "42");
  await reload(page);
  assert.equal(await page.textContent(".badge"), "Passed");
  assert.equal(await page.textContent("#output"), "42\n");
  await pick(page, "bundled:life");
  assert.match(await textOf(page, "rules"), /board/);
  await paste(page, "Input", "1");
  assert.deepEqual(await ownFiles(page), ["life", "life 2"]);
});

visit("files are made, renamed, downloaded and deleted", async (page) => {
  await open(page);
  await fromMenu(page, "New");
  await sees(page, ".badge", "Passed");
  await fromMenu(page, "Rename");
  await page.fill("#name", "maze");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.title.startsWith("maze"));
  const path = await the.downloaded(page, () => fromMenu(page, "Download the rules"));
  assert.match(path, /maze\.rules$/);
  assert.equal(readFileSync(path, "utf8"), await textOf(page, "rules"));
  const input = await the.downloaded(page, () => fromMenu(page, "Download this input"));
  assert.match(input, /\b1\.in$/);
  assert.equal(readFileSync(input, "utf8"), await textOf(page, "input"));
  page.once("dialog", (dialog) => dialog.dismiss());
  await fromMenu(page, "Delete");
  assert.deepEqual(await ownFiles(page), ["maze"]);
  page.once("dialog", (dialog) => dialog.accept());
  await fromMenu(page, "Delete");
  await reload(page);
  assert.deepEqual(await ownFiles(page), []);
});

visit("files open however they were saved", async (page) => {
  await open(page);
  await upload(page, "sum.rules", Buffer.from("\ufeffinput { a b }\r\nprint a + b", "utf16le"));
  await sees(page, "#rules", "print a + b");
  await upload(page, "first.in", Buffer.from("\ufeff2\u00a03 \r\n"));
  await sees(page, "#output", "5");
  await upload(page, "old.in", Buffer.from([0x31, 0x0a, 0xe9, 0x0a]));
  await sees(page, "#notice", /old\.in cannot be opened.*line 2/);
  await pick(page, "bundled:sokoban");
  await upload(page, "old.sok", Buffer.from("#####\r\n#@$.#\r\n#####\r\nAuthor: Ren\xe9\r\n", "latin1"));
  await sees(page, "#input", "Author");
  await press(page, "right");
  await sees(page, ".news", "You won in 1 move");
});

visit("rules open with their samples, and no expected output is replaced", async (page) => {
  const uploadAll = (texts) =>
    page.setInputFiles(
      "#upload",
      Object.entries(texts).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await open(page);
  await uploadAll({ "10.in": "5", "2.out": "6", "twice.rules.txt": "input { n }\nprint 2 * n", "2.in.txt": "3" });
  await sees(page, ".badge", "Passed");
  assert.deepEqual(await ownFiles(page), ["twice"]);
  assert.deepEqual(await page.locator("#sample-tabs button").allTextContents(), ["2", "10"]);
  await uploadAll({ "10.ans": "11" });
  await sees(page, ".badge", "Wrong answer");
  await uploadAll({ "10.out": "10" });
  await sees(page, "#notice", "has an expected output already");
  await uploadAll({ "3.in": "1", "4.out": "10" });
  await sees(page, "#notice", "no input “4”");
  await press(page, "Test");
  assert.equal(await page.textContent("#status"), "1 of 2 samples passed");
});

visit("two tabs on one file keep each other's edits", async (page) => {
  await openRules(page, "print 1");
  await paste(page, "Rules", "input { n }\nprint n");
  const other = await page.context().newPage();
  await open(other);
  await paste(other, "Input", "77");
  await sees(page, "#input", "77");
  await paste(page, "Rules", "input { n }\nprint -n");
  await reload(other);
  assert.equal(await other.textContent("#output"), "-77\n");
});

visit("storage that is damaged is passed over, and storage that is full is reported", async (page) => {
  await open(page);
  await page.evaluate(() => {
    Object.assign(localStorage, { "gridrules:open": '"file:a"', "gridrules:file:a": "{", "gridrules:file:b": "7" });
    sessionStorage.clear();
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        for (;;) localStorage[localStorage.length] = "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
  await reload(page);
  await paste(page, "Rules", "print 5");
  await sees(page, "#notice", "will not survive a reload");
  const id = await page.inputValue("#files");
  await pick(page, "bundled:life");
  await pick(page, id);
  assert.equal(await textOf(page, "rules"), "print 5");
});

visit("a link holds the rules and the input, and overwrites nothing", async (page) => {
  await openRules(page, "print 1");
  await paste(page, "Rules", 'input { w: word }\nprint "🦈", w');
  await paste(page, "Input", "상어");
  const [link, own] = [await linkOf(page), await page.inputValue("#files")];
  await paste(page, "Input", "mine");
  // First in the page that is open, and then in a new one.
  await page.goto(the.ADDRESS + link);
  await sees(page, "#output", "🦈 상어");
  await reload(page);
  assert.equal(await page.textContent("#output"), "🦈 상어\n");
  await paste(page, "Input", "theirs");
  await reload(page);
  assert.equal(await page.textContent("#output"), "🦈 theirs\n");
  assert.deepEqual(await ownFiles(page), ["trial", "trial 2"]);
  await pick(page, own);
  assert.equal(await page.textContent("#output"), "🦈 mine\n");
});

visit("text from a link stays text", async (page) => {
  const markup = "</script><img src=x onerror=alert(1)><!--";
  page.on("dialog", (dialog) => assert.fail(dialog.message()));
  const rules = `board 1 by 1\ninput { w: line } # ${markup}\nprint w\nassert false, "${markup}"`;
  await open(page, fragmentOf({ ...workOf(rules, { name: markup, input: markup, expected: markup }), name: markup }));
  for (const selector of ["#files", "#rules", "#input", "#sample-tabs", "#output", ".report", "#status"])
    assert.ok((await page.textContent(selector)).includes(markup), selector);
  await press(page, "Test");
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await press(page, "Replay");
  await page.frameLocator("iframe").getByText(markup).first().waitFor({ state: "attached" });
  assert.equal(await page.frameLocator("iframe").locator("img").count(), 0);
});

visit("a damaged or huge link gets a message, and the visitor's own work", async (page) => {
  await openRules(page, "print 1");
  await paste(page, "Rules", "print 99");
  const [work, good] = [workOf("print 1"), fragmentOf(workOf("print 1"))];
  const misshapen = [null, [], { ...work, rules: 1 }, { ...work, samples: [] }, { ...work, samples: [null] }];
  const damaged = [
    ...[
      "#share=",
      "#share=%%%",
      good.slice(0, -3),
      good.slice(0, 30) + (good[30] === "A" ? "B" : "A") + good.slice(31),
    ],
    `#share=${deflateSync("not JSON").toString("base64url")}`,
    ...[...misshapen, { ...work, chosen: "length" }].map(fragmentOf),
  ];
  const huge = [fragmentOf(workOf(" ".repeat(200 << 20))), `#share=${"A".repeat(600_000)}`];
  for (const fragment of [...damaged, ...huge]) {
    // The first is opened in a new page, and the others in that one.
    await (fragment === damaged[0] ? open(page, fragment) : page.goto(the.ADDRESS + fragment));
    await page.locator("#notice").waitFor();
    assert.match(
      await page.innerText("#notice"),
      huge.includes(fragment) ? /too large/ : /damaged/,
      fragment.slice(0, 80),
    );
    assert.equal(await page.textContent("#output"), "99\n");
    await button(page, "Dismiss").click();
  }
});

visit("Share makes no link that could not be opened", async (page) => {
  await openRules(page, "input { w: line }\nprint count(w)", "small", "");
  await upload(page, "noise.in", Buffer.from(randomBytes(500_000).toString("base64")));
  await sees(page, "#output", "666668");
  await button(page, "Share").click();
  await sees(page, "#notice", "too large for a link");
  await press(page, "1");
  await open(page, await linkOf(page));
  assert.deepEqual(await page.locator("#sample-tabs button").allTextContents(), ["1"]);
  assert.equal(await page.textContent("#output"), "5\n");
});

visit("the manual's example of a link works", async (page) => {
  const [, json] = /```json\n(.*)\n```/.exec(readFileSync(`${the.ROOT}/docs/playground.md`, "utf8"));
  await open(page, fragmentOf(JSON.parse(json)));
  assert.equal(await page.textContent(".badge"), "Passed");
});
