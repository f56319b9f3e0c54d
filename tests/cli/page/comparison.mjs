// The replay of `diff`.
import assert from "node:assert/strict";
import { PHONE, colourAt, isInView, onPage, press, reads, zoom } from "./browser.mjs";

/** In each of three turns, the rules add 1 to the cell (1, 2). The command prints these values there. */
function comparison(rows, cols, values) {
  const board = (value) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => (row === 1 && col === 2 ? value : 0)).join(" "),
    ).join("\n");
  return {
    rules: `board ${rows} by ${cols}\ngrid g = 0\nrepeat 3 { g[cell(1, 2)] += 1 }\n`,
    files: { "boards.txt": values.map((value) => `${board(value)}\n\n`).join("") },
    command: "diff a -- cat boards.txt",
  };
}

const corners = (page) => Promise.all(["#board", "#other-board"].map((id) => page.locator(id).boundingBox()));

onPage("a comparison opens at the difference, which both boards outline", comparison(4, 4, [1, 2, 7]), async (page) => {
  const isOutlined = async (canvas) => (await colourAt(page, [1, 2.485], canvas)) === "255,92,92,255";
  assert.match(await page.textContent("#verdict"), /frame 3/);
  await reads(page, "#differences", "(1, 2) 3 ≠ 7");
  assert.deepEqual([await isOutlined("#board"), await isOutlined("#other-board")], [true, true]);
  const [left, right] = await corners(page);
  assert.ok(left.y === right.y && left.x < right.x);
  await press(page, "ArrowLeft");
  await reads(page, "#differences", "");
  assert.deepEqual([await isOutlined("#board"), await isOutlined("#other-board")], [false, false]);
});

onPage(
  "on a phone, wide boards are stacked, and a difference is a tap away",
  { ...comparison(20, 60, [1, 5, 6]), device: PHONE },
  async (page) => {
    const [upper, lower] = await corners(page);
    assert.ok(upper.x === lower.x && upper.y < lower.y);
    await page.tap("#differences button");
    assert.match(await page.textContent("#values"), /^\(1, 2\) {2}the rules 2 {2}the command 5/);
    assert.ok((await zoom(page)) > 1 && (await isInView(page.locator("#values"))));
  },
);
