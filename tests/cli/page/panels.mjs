// The events, the rules and the messages beside the board.
import assert from "node:assert/strict";
import { colourAt, gridrules, isInView, onPage, press, reads, zoom } from "./browser.mjs";

const SHARKS = { input: () => gridrules("gen shark-fishing --size max").stdout, hash: "#frame=1" };

const marked = (page) => page.locator("#source .fired").allTextContents();

onPage("a frame lists its events and marks their lines", { command: "trace balls", hash: "#frame=1" }, async (page) => {
  const rules = ["  edge: bounce", "  collide: keep max by weight"];
  assert.equal(await page.textContent("#source .current"), "repeat 3 { turns += 1; move ball }");
  assert.deepEqual(await marked(page), rules);
  await page.click("text=ball 1 bounced at the edge");
  assert.deepEqual([await marked(page), await page.textContent("#source .chosen")], [rules, rules[0]]);
  assert.equal(await page.locator("#source .current").count(), 1);
});

onPage(
  "pointing at a bounce marks the edge",
  {
    rules: "board 1 by 6\nmover b(speed = 7) { edge: bounce }\nspawn b(dir: right) at cell(0, 0)\nmove b",
    hash: "#frame=1",
  },
  async (page) => {
    const rims = async () => [await colourAt(page, [0, 0.48]), await colourAt(page, [0, 5.48])];
    const [start, edge] = await rims();
    await page.hover("text=bounced at the edge");
    assert.deepEqual(
      (await rims()).map((rim, nth) => rim === [start, edge][nth]),
      [true, false],
    );
  },
);

onPage(
  "a flood of events shows some of each rule's",
  { ...SHARKS, command: "trace shark-fishing --frames ..1" },
  async (page) => {
    assert.deepEqual(await marked(page).then((lines) => lines.slice(0, 2)), [
      "  edge: bounce",
      "  collide: keep max by size",
    ]);
    const ate = page.locator("#events button", { hasText: " ate " });
    assert.ok(await isInView(ate.first()));
    const few = await ate.count();
    await page.locator("#events .more button").last().click();
    assert.ok((await ate.count()) > 10 * few);
    await ate.last().click();
    const [cell] = /\(\d+, \d+\)$/.exec(await ate.last().textContent());
    assert.ok((await page.textContent("#values")).startsWith(cell));
    assert.ok((await zoom(page)) > 1);
  },
);

onPage(
  "a followed mover is counted with the rest of its kind",
  { ...SHARKS, command: "trace shark-fishing --frames ..1 --mover shark:1", hash: "" },
  async (page) => {
    assert.match(await page.textContent("#variables"), /count\(shark\) = 10,000/);
    assert.match(await page.textContent("#notes"), /following shark 1/);
  },
);

const FAR_APART = `board 20 by 2
mover ball {
  edge: bounce
${"  # A long comment.\n".repeat(60)}  collide: remove all
}
${"# Another.\n".repeat(60)}spawn ball(dir: right) at list(c in board where c.col == 1)
move ball
spawn ball(dir: left) at cell(0, 1)
spawn ball(dir: left) at list(c in board where c.col == 1 and c.row > 0)
for b in ball where b.id < 21 { b.pos = cell(b.row, 1); b.dir = right }
move ball
`;

onPage("a new frame has its marked lines in view, and its events from the top", { rules: FAR_APART }, async (page) => {
  await press(page, "ArrowRight");
  await page.$$eval("#happenings, #source", (panels) => panels.forEach((panel) => (panel.scrollTop = 1000)));
  await press(page, "ArrowRight");
  const lines = await page.locator("#source :is(.fired, .current)").all();
  assert.ok(lines.length >= 3);
  for (const line of [...lines, page.locator("#events li").first()])
    assert.ok(await isInView(line), await line.textContent());
});

onPage("bad input is the error of its own case", { command: "trace shuttle", input: "3\n1 1\nx\n" }, async (page) => {
  await press(page, "End");
  await reads(page, "#heading", "case 2, frame 0: error");
  assert.match(await page.textContent("#error"), /`x`/);
  await press(page, "ArrowLeft");
  await reads(page, "#heading", "case 1, frame 2: end");
  await reads(page, "#error", "");
});

const SOLUTION = { command: "solve sokoban", input: "######\n#@$ .#\n######\n" };

onPage("a solution ends by saying so", SOLUTION, async (page) => {
  await press(page, "End");
  await reads(page, "#verdict", "solved in 2 moves");
  assert.ok(await isInView(page.locator("#verdict")));
  await press(page, "ArrowLeft");
  await reads(page, "#verdict", "");
});

onPage("markup in the rules and the input stays text", { command: "trace unruly unruly.in" }, async (page) => {
  await press(page, "End");
  assert.match(await page.textContent("#source li"), /^# <\/script><img src=x/);
  for (const panel of ["#variables", "#output", "#error"]) assert.match(await page.textContent(panel), /<\/script><b>/);
  assert.equal(await page.textContent("#source .current"), "assert false, note");
  await page.fill("#query", "<b>x");
  await press(page, "Enter");
  assert.equal(await page.locator("img, b").count(), 0);
  assert.equal(await page.title(), "unruly");
});
