// Moving through a replay: keys, buttons, the focus and the address.
import assert from "node:assert/strict";
import { colourAt, onPage, pointOf, press, reads } from "./browser.mjs";

const BALLS = { command: "trace balls" };
const THREE_CASES = { command: "trace shuttle", input: "3\n1 1\n4 2\n2 3\n" };

const frameIs = (page, number) => reads(page, "#count", `frame ${number} of 4`);
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

async function tabTo(page, wanted) {
  for (let tabs = 0; tabs < 30 && (await focused(page)) !== wanted; tabs++) await page.keyboard.press("Tab");
  assert.equal(await focused(page), wanted);
}

onPage("keys, buttons and the slider move between frames", BALLS, async (page) => {
  await reads(page, "#heading", "frame 0: start");
  for (const [key, number] of Object.entries({ ArrowRight: 1, End: 4, ArrowLeft: 3, Home: 0, PageDown: 4 })) {
    await press(page, key);
    await frameIs(page, number);
  }
  for (const [control, number] of Object.entries({ "#scrub": 2, "#forward": 3, "#back": 2 })) {
    await page.click(control);
    await frameIs(page, number);
  }
});

onPage("it plays to the end, and pauses", BALLS, async (page) => {
  await press(page, " ");
  await reads(page, "#output", "2");
  await page.waitForSelector("#play[aria-pressed=false]");
  const toggled = () => page.$eval("#play", (play) => [1, 2].map(() => (play.click(), play.ariaPressed)));
  assert.deepEqual(await toggled(), ["true", "false"]);
});

onPage("a frame has one number, which the address keeps", BALLS, async (page) => {
  await press(page, "ArrowRight", "g");
  await page.reload();
  await frameIs(page, 1);
  assert.match(await page.textContent("#heading"), /^frame 1: move ball/);
  assert.equal(new URL(page.url()).hash, "#frame=1&grid=marks");
  assert.equal(await page.textContent("#grids [aria-pressed=true]"), "marks");
  for (const [hash, number] of [
    ["frame=99", 4],
    ["2", 2],
    ["frame=x&case=", 0],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await frameIs(page, number);
  }
});

onPage("the address catches up with a key that is held down", { ...THREE_CASES, input: "1\n300 1\n" }, async (page) => {
  await page.evaluate(async () => {
    for (let presses = 0; presses < 250; presses++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await new Promise((done) => setTimeout(done));
    }
  });
  await page.waitForFunction(() => location.hash === "#frame=250");
});

const LONG_RUN = { command: "trace shuttle", input: "1\n5000 1\n" };

onPage("a run too long for a page keeps its end, and says how to see the rest", LONG_RUN, async (page) => {
  await press(page, "End");
  await reads(page, "#heading", "frame 5001: end");
  assert.match(await page.textContent("#notes"), /--frames 2000\.\./);
  await press(page, "ArrowLeft");
  await reads(page, "#count", "frame 1999 of 5001");
});

onPage("cases are counted, and can be gone to", THREE_CASES, async (page) => {
  await reads(page, "#heading", "case 1 of 3, frame 0: start");
  await page.selectOption("#case", "3");
  await reads(page, "#heading", "case 3 of 3, frame 0: start");
  await press(page, "ArrowLeft");
  await page.reload();
  await reads(page, "#heading", "case 2 of 3, frame 5: end");
  await reads(page, "#count", "frame 5 of 5");
  await press(page, "[");
  await reads(page, "#heading", "case 1 of 3, frame 0: start");
});

onPage(
  "a trace that is cut still counts every case",
  { ...THREE_CASES, command: "trace shuttle --max-frames 1" },
  (page) => reads(page, "#heading", "case 1 of 3, frame 0: start"),
);

onPage("Space presses the button that has the focus, which keeps it", BALLS, async (page) => {
  const floor = await colourAt(page, [1.3, 1.3]);
  await tabTo(page, "marks");
  await press(page, " ");
  assert.notEqual(await colourAt(page, [1.3, 1.3]), floor);
  await press(page, "g", "ArrowRight", "ArrowLeft");
  assert.deepEqual([await colourAt(page, [1.3, 1.3]), await focused(page)], [floor, "marks"]);
  await tabTo(page, "forward");
  await press(page, " ");
  await frameIs(page, 1);
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

onPage("the board and the events can be reached by keys", { ...BALLS, hash: "#frame=1" }, async (page) => {
  await tabTo(page, "board");
  await press(page, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await reads(page, "#values", "(2, 2)  floor 0  marks x\nball 2 →  weight 5");
  await press(page, "Escape");
  assert.ok(await page.isHidden("#card"));
  await tabTo(page, "ball 1 bounced at the edge");
  await press(page, "ArrowDown", "Enter");
  await reads(page, "#values", "(1, 2)  floor 0  marks x\nball 3 ↑  weight 6");
  await frameIs(page, 1);
});

onPage("after a click on the board, the arrows still step through frames", BALLS, async (page) => {
  await page.mouse.click(...(await pointOf(page, [2, 2])));
  await press(page, "ArrowRight");
  await frameIs(page, 1);
  await reads(page, "#values", "(2, 2)  floor 0  marks x\nball 2 →  weight 5");
});
