import assert from "node:assert/strict";

import { PHONE, button, open, openRules, paste, pick, press, sees, textOf, visit } from "./browser.mjs";

visit("words are coloured by their place", async (page) => {
  await openRules(page, "board 1 by 1\nmover m { edge: bounce } # why\nlet edge = '#'\nprint edge");
  const coloured = async (kind) => page.locator(`#rules .token-${kind}`).allTextContents();
  await sees(page, ".token-keyword", "print");
  assert.deepEqual(await coloured("propertyName"), ["edge", "bounce"]);
  assert.deepEqual(await coloured("comment"), ["# why"]);
  assert.deepEqual(await coloured("string"), ["'#'"]);
});

visit("errors and warnings are marked as they are typed, and a fix mends one", async (page) => {
  await openRules(page, "print 1");
  await sees(page, "#problems", "No problems");
  await paste(page, "Rules", 'let 상어_크기 = 3\nprint "🦈\u00a0\u200b", 상어_크키 + 상어_크기');
  await sees(page, "#problems", "1 error");
  assert.equal(await page.textContent(".cm-lintRange-error"), "상어_크키");
  await page.click("#problems");
  await page.click(".cm-diagnosticAction");
  await sees(page, "#problems", "No problems");
  assert.match(await textOf(page, "rules"), /, 상어_크기 \+ 상어_크기$/);
  await paste(
    page,
    "Rules",
    "board\ninput { grid g: char }\nprint count(reach { from: cell(0, 0); when g[here] == '#': stop })",
  );
  await sees(page, "#problems", "1 warning");
  assert.match((await page.locator(".cm-lintRange-warning").allTextContents()).join(""), /^when g\[here\]/);
});

visit("names are completed, and explained under the pointer", async (page) => {
  await openRules(page, "print 1");
  await paste(page, "Rules", 'let treasure = abs(-2)\nprint "🦈", ');
  await page.keyboard.type("trea");
  await page.getByRole("option", { name: /^treasure/ }).click();
  assert.match(await textOf(page, "rules"), /"🦈", treasure$/);
  await page.locator("#rules").getByText("abs").hover();
  await sees(page, ".hover", "without its sign");
});

visit("blocks are indented as they are typed, and Ctrl-Enter runs", async (page) => {
  await openRules(page, "print 1");
  await paste(page, "Rules", "for i in 1..2 ");
  await page.keyboard.type("{\nprint 7\nprint 8");
  assert.equal(await textOf(page, "rules"), "for i in 1..2 {\n  print 7\n  print 8\n}");
  await page.keyboard.press("Control+Enter");
  await sees(page, "#output", /^7\n8\n7\n8\n$/);
});

visit("Format can be undone, and leaves a syntax error alone", async (page) => {
  await openRules(page, "print   1+2");
  await button(page, "Format").click();
  await sees(page, "#rules", "print 1 + 2");
  await page.click("#rules .cm-content");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await textOf(page, "rules"), "print   1+2");
  await paste(page, "Rules", "print   (1");
  await button(page, "Format").click();
  await sees(page, "#notice", "syntax error");
  assert.equal(await textOf(page, "rules"), "print   (1");
});

visit(
  "a phone shows one pane at a time, and nothing is beyond its edge",
  async (page) => {
    await open(page);
    await pick(page, "bundled:shark-fishing");
    for (const [pane, selector] of [
      ["Rules", "#rules"],
      ["Input", "#input"],
      ["Result", "#result"],
    ]) {
      await button(page, pane).tap();
      assert.equal(await page.locator("#rules, #input, #result").filter({ visible: true }).count(), 1);
      assert.ok((await page.locator(selector).boundingBox()).height > 200);
      assert.equal(await page.evaluate(() => document.body.scrollWidth), PHONE.viewport.width);
    }
    await button(page, "Rules").tap();
    await press(page, "Run");
    assert.equal(await page.locator("#output").innerText(), "18\n");
  },
  PHONE,
);
