// Drives the pages that trace.rs wrote into the current folder. CHROMIUM names the browser if it is not on the PATH.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

/* global board */

const { chromium } = createRequire(new URL("../../.ci/", import.meta.url))("playwright-core");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/** A test on one page, which must raise no error and ask for nothing but itself. */
function onPage(name, title, body) {
  test(title, async () => {
    const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 700 } });
    const [address, faults] = [pathToFileURL(`${name}.html`).href, []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() !== address && faults.push(request.url()));
    await page.goto(address);
    await body(page);
    assert.deepEqual(
      faults.filter((fault) => !fault.includes("willReadFrequently")),
      [],
    );
    await page.close();
  });
}

const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The colour at a point of the board, which may lie between cell centres. */
const colourAt = (page, pos, progress = 1) =>
  page.evaluate(
    ([pos, progress]) => {
      board.draw(progress);
      return String(board.pen.getImageData(...board.centre(pos), 1, 1).data);
    },
    [pos, progress],
  );

async function pointAt(page, pos) {
  await drawn(page);
  const [box, [x, y]] = [
    await page.locator("#board").boundingBox(),
    await page.evaluate((pos) => board.centre(pos), pos),
  ];
  await page.mouse.move(box.x + x, box.y + y);
  await drawn(page);
  return page.textContent("#tip");
}

onPage("balls", "keys, buttons and the slider move between frames", async (page) => {
  const shows = async (heading) => assert.equal(await page.textContent("#heading"), heading);
  await shows("frame 0: start");
  for (const [key, heading] of [
    ["ArrowRight", "1: move ball"],
    ["End", "4: end"],
    ["ArrowLeft", "3: move ball"],
    ["Home", "0: start"],
  ]) {
    await page.keyboard.press(key);
    await shows(`frame ${heading}`);
  }
  await page.click("#scrub");
  await shows("frame 2: move ball");
  await page.click("#forward");
  await shows("frame 3: move ball");
  await page.click("#back");
  await shows("frame 2: move ball");
});

onPage("balls", "it plays to the end, and pauses", async (page) => {
  await page.click("#play");
  await page.waitForSelector("#play[aria-pressed=false]");
  assert.equal(await page.textContent("#output"), "2");
  await page.keyboard.press(" ");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
  await page.keyboard.press(" ");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

onPage("balls", "a frame lists its events and marks their lines", async (page) => {
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#events"), /ball 1 bounced at the edge/);
  assert.equal(await page.textContent("#source .current"), "repeat 3 { turns += 1; move ball }");
  assert.deepEqual(await page.locator("#source .fired").allTextContents(), [
    "  edge: bounce",
    "  collide: keep max by weight",
  ]);
});

onPage("balls", "a mover points where it is heading, and shows its fields", async (page) => {
  assert.equal(await pointAt(page, [2, 1]), "(2, 1)  floor 0  marks x\nball 2 →  weight 5");
  const [body, floor] = [await colourAt(page, [2.28, 1]), await colourAt(page, [1, 1])];
  assert.notEqual(body, floor);
  assert.deepEqual([await colourAt(page, [2, 1.42]), await colourAt(page, [2, 0.58])], [body, floor]);
});

onPage("balls", "another grid can be chosen", async (page) => {
  const floor = await colourAt(page, [1.3, 1.3]);
  await page.click("#grids >> text=marks");
  assert.notEqual(await colourAt(page, [1.3, 1.3]), floor);
  await page.keyboard.press("g");
  assert.equal(await colourAt(page, [1.3, 1.3]), floor);
});

onPage("flood", "a search spreads from its start", async (page) => {
  const floor = await colourAt(page, [0.3, 0.3]);
  await page.keyboard.press("ArrowRight");
  const isFloor = async (col, progress) => (await colourAt(page, [0.3, col + 0.3], progress)) === floor;
  assert.deepEqual([await isFloor(3, 0.5), await isFloor(5, 0.5), await isFloor(8, 1)], [false, true, false]);
  assert.equal(await pointAt(page, [0, 7]), "(0, 7)  distance 7");
});

onPage("crowd", "ten thousand movers can be zoomed in on", async (page) => {
  await page.keyboard.press("End");
  await page.waitForSelector("#heading >> text=end");
  // Five moves to the left, for the ball spawned at (70, 55).
  assert.equal(await pointAt(page, [70, 50]).then((tip) => tip.trim()), "(70, 50)\nball 7056 ←");
  await page.mouse.wheel(0, -800);
  await page.waitForFunction(() => board.cell > 20);
  assert.match(await page.textContent("#tip"), /ball 7056/);
});

onPage("long", "long columns keep every digit and letter", async (page) => {
  await page.waitForSelector("#heading >> text=start");
  assert.equal(await pointAt(page, [3, 20]), "(3, 20)  big 9007199254740993  name 상");
});

onPage("unruly", "markup in the rules and the input stays text", async (page) => {
  await page.keyboard.press("End");
  assert.match(await page.textContent("#source li"), /^# <\/script><img src=x/);
  for (const panel of ["#variables", "#output", "#error"])
    assert.match(await page.textContent(panel), /<\/script><b>/);
  assert.equal(await page.textContent("#source .current"), "assert false, note");
  assert.equal(await page.locator("img, b").count(), 0);
  assert.equal(await page.title(), "unruly");
});
