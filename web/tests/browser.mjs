// What the tests of target/playground.html share. PATIENCE is the most seconds that one step may take.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { browser } from "../../.ci/chromium.mjs";

export const ROOT = join(import.meta.dirname, "../..");
export const PAGE = join(ROOT, "target/playground.html");
export const ADDRESS = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const downloads = mkdtempSync(join(tmpdir(), "playground-"));
after(() => rmSync(downloads, { recursive: true }));

/** A test in a browser with no history. Its pages must raise no error, and ask for nothing but themselves. */
export function visit(title, body, options = {}) {
  test(title, async () => {
    const context = await browser.newContext({ offline: true, viewport: { width: 1280, height: 760 }, ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isItself = request.isNavigationRequest() && /^(file:|http:\/\/127\.0\.0\.1:)/.test(request.url());
      if (!isItself && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const fragmentOf = (data) => `#share=${deflateSync(JSON.stringify(data)).toString("base64url")}`;

export function workOf(rules, ...inputs) {
  const samples = (inputs.length > 0 ? inputs : [""]).map((input, index) => ({
    name: String(index + 1),
    expected: null,
    ...(typeof input === "string" ? { input } : input),
  }));
  return { name: "trial", rules, samples, chosen: 0 };
}

/** Waits until the result is no longer being worked on. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("#result[aria-busy=false]:not(:has([aria-busy=true]))"));
}

export async function open(page, fragment = "") {
  await page.goto("about:blank");
  await page.goto(ADDRESS + fragment);
  await settled(page);
}

export const openRules = (page, ...texts) => open(page, fragmentOf(workOf(...texts)));

export async function pick(page, id) {
  await page.selectOption("#files", id);
  await settled(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function fromMenu(page, name) {
  await page.click("#menu-button");
  await page.locator("#menu").getByRole("button", { name }).click();
}

/** Replaces the text of the editor with this label, as pasting does. */
export async function paste(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Only for short texts, since the editor leaves out the lines that are far from view. */
export async function textOf(page, id) {
  return (await page.locator(`#${id} .cm-line`).allTextContents()).join("\n");
}

export const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** The path of the file that `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(mkdtempSync(join(downloads, "file-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
