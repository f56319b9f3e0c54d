// No program freezes the page or leaves it broken.
import assert from "node:assert/strict";

import {
  ADDRESS,
  button,
  fragmentOf,
  open,
  openRules,
  paste,
  press,
  sees,
  settled,
  visit,
  workOf,
} from "./browser.mjs";

const ENDLESS = 'print "begun"\nvar n = 0\nwhile n >= 0 { n = (n + 1) % 7 }\nprint n';

async function stillWorks(page) {
  await paste(page, "Rules", "print 6 * 7");
  await press(page, "Run");
  assert.equal(await page.textContent("#output"), "42\n");
}

async function runs(page, rules, seconds) {
  await open(page, fragmentOf(workOf("print 1")));
  await page.selectOption("#seconds", seconds);
  await paste(page, "Rules", rules);
  await button(page, "Run").click();
}

visit("the editor helps during a loop without end, and Stop ends it", async (page) => {
  await runs(page, ENDLESS, "600");
  await paste(page, "Rules", "print nothing");
  await sees(page, "#problems", "1 error");
  assert.equal(await page.textContent("#status"), "Running…");
  await press(page, "Stop");
  assert.equal(await page.textContent("#status"), "Stopped");
  assert.ok(await button(page, "Stop").isDisabled());
  await stillWorks(page);
});

visit("the time limit names the loop, and keeps what was printed", async (page) => {
  await runs(page, ENDLESS, "2");
  await settled(page);
  assert.equal(await page.textContent(".badge"), "Time limit");
  assert.equal(await page.textContent("#output"), "begun\n");
  assert.match(await page.textContent(".excerpt"), /^line 3while/);
});

visit("memory and output have limits", async (page) => {
  await runs(page, "board 16000 by 16000\ngrid a = 1 << 40\na[cell(1, 1)] += 1\nprint sum(c in board: a[c])", "600");
  await sees(page, ".report", /limit of 1 GiB of memory$/);
  await paste(page, "Rules", `loop { print "${"x".repeat(1000)}" }`);
  await press(page, "Run");
  await sees(page, ".report", "at most 16 MiB");
  await stillWorks(page);
});

visit("sizes that 32 bits would wrap are refused", async (page) => {
  for (const size of ["65534 65534", "4294967297 1"]) {
    await openRules(page, "board R by C\ninput { R C }\nprint count(board)", size);
    await sees(page, ".report", "past the limit");
  }
  await openRules(page, "input { n }\nlet xs = [1, 2]\nprint xs[n] else -1, [1, 2][4294967297] else -1", "4294967297");
  assert.equal(await page.textContent("#output"), "-1 -1\n");
});

visit("nesting within the language's limits runs or says that it cannot", async (page) => {
  await openRules(page, `print ${"(1 + ".repeat(90)}1${")".repeat(90)}`);
  assert.equal(await page.textContent("#output"), "91\n");
  await openRules(page, `input { n }\nprint n${" + n".repeat(990)}`, "1");
  assert.match(await page.textContent("#result"), /^991\n$|nested too deeply for this browser/);
  await stillWorks(page);
});

visit("a trap gives a message and a fresh worker", async (page) => {
  // An engine that is given this input has no room for it and cannot grow, as when a phone has none left.
  await page.addInitScript(() => {
    const starve = `{
      const instantiate = WebAssembly.instantiate;
      let made;
      WebAssembly.instantiate = async (...given) => (made = await instantiate(...given));
      addEventListener("message", ({ data }) => {
        if (data.input !== "starve") return;
        const { memory } = made.instance.exports;
        data.input = "x".repeat(memory.buffer.byteLength);
        memory.grow(65536 - memory.buffer.byteLength / 65536);
      });
    }`;
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [starve, ...parts] : parts, options);
      }
    };
  });
  await page.goto(ADDRESS + fragmentOf(workOf("input { w: word }\nprint 1", "starve")));
  await sees(page, ".report", "the browser has no more memory");
  await paste(page, "Input", "plenty");
  await stillWorks(page);
});
