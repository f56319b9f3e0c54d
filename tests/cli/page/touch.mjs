// The page on a phone.
import assert from "node:assert/strict";
import { PHONE, colourAt, drag, drawn, isInView, onPage, pointOf, reads, zoom } from "./browser.mjs";

const BALLS = { command: "trace balls", device: PHONE, hash: "#frame=1" };

const scrolled = (page) => page.evaluate(() => scrollY);

onPage("a swipe over the whole board scrolls the page", BALLS, async (page) => {
  const [x, y] = await pointOf(page, [2, 2]);
  await drag(page, [
    [x, y],
    [x, y - 150],
  ]);
  await page.waitForFunction(() => scrollY > 50);
  assert.ok(await page.isHidden("#card"));
});

onPage("a pinch zooms the board, and then a swipe pans it", BALLS, async (page) => {
  const [x, y] = await pointOf(page, [1.5, 2]);
  await drag(
    page,
    [
      [x, y - 30],
      [x, y - 90],
    ],
    [
      [x, y + 30],
      [x, y + 30],
    ],
  );
  assert.ok(Math.abs((await zoom(page)) - 2) < 0.1);
  assert.deepEqual([await scrolled(page), await page.evaluate(() => visualViewport.scale)], [0, 1]);
  const [, before] = await pointOf(page, [1, 2]);
  await drag(page, [
    [x, y],
    [x, y - 60],
  ]);
  assert.ok(Math.abs((await pointOf(page, [1, 2]))[1] - (before - 60)) < 3);
  assert.equal(await scrolled(page), 0);
  await page.tap("#fit");
  await page.waitForSelector("#fit[aria-disabled=true]");
});

onPage("what is tapped stays when the finger lifts", BALLS, async (page) => {
  await page.touchscreen.tap(...(await pointOf(page, [2, 2])));
  await reads(page, "#values", "(2, 2)  floor 0  marks x\nball 2 →  weight 5");
  await page.tap("#close");
  await page.waitForSelector("#card", { state: "hidden" });
  const rim = await colourAt(page, [1, 3.48]);
  await page.tap("text=ball 1 bounced");
  await reads(page, "#values", "(1, 3)  floor 0  marks x");
  assert.notEqual(await colourAt(page, [1, 3.48]), rim);
  assert.ok(await isInView(page.locator("#values")));
});

const LONG = "a_name_that_goes_on_and_on_".repeat(2);
const WORDY = `cases T
board 3 by 3
input { N }
mover ${LONG}(${LONG}1 = 1, ${LONG}2 = 2)
grid ${LONG}3 = 0
grid other = 0
spawn ${LONG} at cell(0, 0)
move ${LONG}
let d = distance { from: cell(0, 0) }
`;

onPage(
  "long text wraps, and controls suit a finger",
  { ...BALLS, command: "trace a", rules: WORDY, input: "2 1 1" },
  async (page) => {
    await page.touchscreen.tap(...(await pointOf(page, [0, 0])));
    await page.waitForSelector("#card");
    await drawn(page);
    for (const part of ["#heading", "#values"]) assert.ok(await isInView(page.locator(part)), part);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    for (const control of await page.locator(":is(header, footer) :is(button, select, input)").all()) {
      const { width, height } = await control.boundingBox();
      assert.ok(Math.min(width, height) >= 44, await control.evaluate((it) => it.outerHTML));
    }
  },
);
