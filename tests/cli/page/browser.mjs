// Opens replays in Chromium. GRIDRULES names the binary.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser } from "../../../.ci/chromium.mjs";

/* global board */

export const LAPTOP = { viewport: { width: 1200, height: 700 }, colorScheme: "dark" };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const gridrules = (command, input = "") =>
  spawnSync(process.env.GRIDRULES, command.split(" "), { input, encoding: "utf8" });

/**
 * A test on the replay that a command writes, which must raise no error and ask for nothing but itself.
 * `rules` are saved as a.rules, and traced unless there is another command.
 */
export function onPage(title, { rules, files = {}, command = "trace a", input, hash = "", device = LAPTOP }, body) {
  test(title, async () => {
    if (rules) writeFileSync("a.rules", rules);
    for (const [name, text] of Object.entries(files)) writeFileSync(name, text);
    rmSync("replay.html", { force: true });
    const { stderr } = gridrules(command.replace(/ -- |$/, " -o replay.html$&"), input?.call ? input() : input);
    assert.ok(existsSync("replay.html"), stderr);
    const page = await browser.newPage({ offline: true, ...device });
    const [address, faults] = [pathToFileURL("replay.html").href, []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("willReadFrequently") || faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    try {
      await page.goto(address + hash);
      await page.waitForSelector("#heading:not(:empty)");
      await drawn(page);
      await body(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Waits until an element has just this text. */
export async function reads(page, selector, text) {
  const has = ([selector, text]) => document.querySelector(selector).textContent === text;
  await page.waitForFunction(has, [selector, text]).catch(() => {});
  assert.equal(await page.textContent(selector), text);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await drawn(page);
  }
}

/** Where on the screen a position of the board is. */
export const pointOf = (page, pos) =>
  page.evaluate((pos) => {
    const [[x, y], { left, top }] = [board.camera.pointOf(pos), board.canvas.getBoundingClientRect()];
    return [left + x, top + y];
  }, pos);

/** The colour at a position, which may lie between the centres of cells. */
export async function colourAt(page, pos, canvas = "#board") {
  await drawn(page);
  return page.$eval(
    canvas,
    (canvas, pos) => {
      const point = board.camera.pointOf(pos).map((length) => length * devicePixelRatio);
      return String(canvas.getContext("2d").getImageData(...point, 1, 1).data);
    },
    pos,
  );
}

export async function tipAt(page, pos) {
  await page.mouse.move(...(await pointOf(page, pos)));
  return page.textContent("#tip");
}

export const zoom = (page) => page.evaluate(() => board.camera.zoom);

/** Whether all of an element can be seen: it is not scrolled away, covered or cut off. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOnTop = (x, y) => element.contains(document.elementFromPoint(x, y));
    return isOnTop(left + 4, top + 4) && isOnTop(right - 4, bottom - 4) && element.scrollWidth <= element.clientWidth;
  });

/** Moves real touches, each from its first point to its second. */
export async function drag(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (share) => fingers.map(([[x, y], [toX, toY]]) => ({ x: x + (toX - x) * share, y: y + (toY - y) * share }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await drawn(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
