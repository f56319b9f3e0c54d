// Playing, in the playground and in an exported file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import * as the from "./browser.mjs";

const { PHONE, visit, open, openRules, paste, press, sees, button } = the;
const MAZE = `board
input { grid map: char }
mover hero { when map[next] == '#': stop }
spawn hero at lift(map, '@', '.')
game maze {
  action d in sides { move hero toward d }
  win: any(h in hero: map[h.pos] == '$')
  lose: any(h in hero: map[h.pos] == 'x')
}`;
const PACK = "=== First\n; Mind the x.\n@..\nx#$\n\n=== Second\n$@\n\n=== Walled\n@#$\n";
const LAMPS = `board 1 by 3
grid lit = false
game lamps {
  action c in board { lit[c] = not lit[c] }
  win: all(c in board: lit[c] == (c.col != 1))
}`;
const PEGS = `board 1 by 3
mover peg { edge: stop; meets peg: stop }
spawn peg at cell(0, 1)
game pegs {
  action p in peg, d in [left, right] { move p toward d }
  win: any(p in peg: p.col == 2)
}`;

const idle = (page) => page.locator(".player[aria-busy=false]").waitFor();
const tally = async (page) => (await idle(page), page.textContent(".tally"));
const news = (page, text) => sees(page, ".news", text);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
  await idle(page);
}

/** The middle of a cell of a board of one row and three columns. */
async function middleOf(page, col) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return [x + width / 2 + (col - 1) * 84, y + height / 2];
}

async function swipe(page, [x, y], [across, down]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.3, 0.6, 1]) await touch("touchMove", { x: x + across * part, y: y + down * part });
  await touch("touchEnd");
}

visit("a link opens with its game running, and keys play a pack", async (page) => {
  await openRules(page, MAZE, PACK);
  assert.equal(await page.textContent(".player .comment"), "Mind the x.");
  await keys(page, "ArrowDown", "ArrowRight");
  await news(page, "You lost after 1 move");
  await keys(page, "u", "d", "r", "ArrowRight", "d", "s");
  await news(page, "You won in 3 moves");
  await keys(page, "Enter", "a");
  await news(page, "You won in 1 move");
  assert.deepEqual(await page.locator(".player option").allTextContents(), ["1. First ✓", "2. Second ✓", "3. Walled"]);
  await keys(page, "n", "h");
  await news(page, "No solution from here");
});

visit("the mouse plays by buttons, with undo and hints", async (page) => {
  await openRules(page, MAZE, PACK);
  await press(page, "right");
  await press(page, "Undo");
  assert.equal(await tally(page), "0 moves");
  await press(page, "Hint");
  for (const hint of ["right (3 moves", "right (2 moves", "down (1 move"]) {
    await news(page, `Hint: ${hint} to win)`);
    await press(page, "Play it");
  }
  await news(page, "You won in 3 moves");
  await page.locator(".news").getByText("Next level").click();
  await idle(page);
  assert.equal(await page.inputValue(".player select"), "2. Second");
});

visit("cells and movers are chosen by the mouse or by a cursor", async (page) => {
  await openRules(page, LAMPS);
  for (const col of [0, 2]) await page.mouse.click(...(await middleOf(page, col)));
  await news(page, "You won in 2 moves");
  await keys(page, "r", "ArrowLeft", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Space");
  await news(page, "You won in 2 moves");
  await openRules(page, PEGS);
  for (const col of [1, 2]) await page.mouse.click(...(await middleOf(page, col)));
  await news(page, "You won in 1 move");
});

visit(
  "a finger plays by swipes and taps",
  async (page) => {
    await openRules(page, MAZE, PACK);
    for (const way of [
      [80, 0],
      [80, 0],
      [0, 80],
    ])
      await swipe(page, await middleOf(page, 1), way);
    await news(page, "You won in 3 moves");
    await button(page, "Undo").tap();
    await sees(page, ".tally", "2 moves");
    await openRules(page, LAMPS);
    for (const col of [0, 2]) await page.touchscreen.tap(...(await middleOf(page, col)));
    await news(page, "You won in 2 moves");
    await openRules(page, PEGS);
    await swipe(page, await middleOf(page, 1), [80, 0]);
    await news(page, "You won in 1 move");
  },
  PHONE,
);

visit("an edit keeps the moves, through an error too", async (page) => {
  await openRules(page, MAZE, PACK);
  await keys(page, "ArrowRight", "ArrowRight");
  await paste(page, "Rules", `${MAZE}\nprint (`);
  await page.locator("#result .report").waitFor();
  await paste(
    page,
    "Rules",
    MAZE.replace("in sides", "in [right, down]").replace("win:", "score: sum(h in hero: h.col)\nwin:"),
  );
  await sees(page, ".tally", "2 moves · score 2");
});

visit("a move without end is stopped, and the game goes on", async (page) => {
  await openRules(
    page,
    "var n = 0\ngame g {\n action add { n += 1 }\n action spin { while n > 0 { n = n % 2 + 1 } }\n win: n == 2 }",
  );
  await page.selectOption("#seconds", "600");
  await page.focus(".player");
  await keys(page, "1");
  await page.keyboard.press("2");
  await press(page, "Stop");
  assert.equal(await tally(page), "1 move");
  await page.locator(".named").getByText("add").click();
  await news(page, "You won in 2 moves");
});

visit("every bundled game starts on each of its levels", async (page) => {
  await open(page);
  const names = await page.locator('#files [label="Bundled puzzles"] option').allTextContents();
  assert.ok(names.includes("sokoban"));
  for (const name of names) {
    await the.pick(page, `bundled:${name}`);
    for (let level = 0; level < (await page.locator(".player option").count()); level++) {
      await page.selectOption(".player select", { index: level });
      await idle(page);
      assert.equal(await page.locator(".report").count(), 0, `${name} ${level}`);
    }
    assert.ok(await page.locator("canvas").isVisible(), name);
  }
});

visit("an exported game plays its pack offline, with no editor", async (page) => {
  const markup = "</script><!--<img src=x>$&";
  await open(
    page,
    the.fragmentOf({
      ...the.workOf(
        `# Mind the ${markup}\n${MAZE}`,
        PACK.replace("First", () => markup),
      ),
      name: markup,
    }),
  );
  const path = await the.downloaded(page, () => button(page, "Export game").click());
  assert.doesNotMatch(readFileSync(path, "utf8"), /cm-editor/);
  await page.goto(pathToFileURL(path).href);
  await idle(page);
  assert.equal(await page.title(), markup);
  assert.equal(await page.textContent("#aim"), `Mind the ${markup}`);
  assert.equal(await page.inputValue("select"), `1. ${markup}`);
  await keys(page, "ArrowRight", "h");
  await news(page, "Hint: right (2 moves to win)");
  await keys(page, "Enter", "Enter");
  await news(page, "You won in 3 moves");
  await keys(page, "Enter");
  await page.reload();
  await idle(page);
  assert.equal(await page.inputValue("select"), "2. Second");
  assert.match(await page.textContent("option"), /✓$/);
});

visit("what cannot be played is not exported", async (page) => {
  await openRules(page, "print 1");
  await button(page, "Export game").click();
  await sees(page, "#notice", "has no game");
  await openRules(page, `${MAZE}\nassert count(hero) == 1, "one hero"`, `${PACK}\n=== Twins\n@@$\n`);
  await button(page, "Export game").click();
  await sees(page, "#notice", /one hero.*level 4/);
});
