// What the board draws, and how a mouse moves it.
import assert from "node:assert/strict";
import { LAPTOP, colourAt, drawn, onPage, pointOf, press, reads, tipAt, zoom } from "./browser.mjs";

/* global board */

const BALLS = { command: "trace balls" };
const CROWD = {
  rules: "board 100 by 100\nmover ball { edge: bounce }\nspawn ball(dir: left) at board\nrepeat 5 { move ball }\n",
};

onPage("a mover points where it is heading, and shows its fields", BALLS, async (page) => {
  assert.equal(await tipAt(page, [2, 1]), "(2, 1)  floor 0  marks x\nball 2 →  weight 5");
  const [body, floor] = [await colourAt(page, [2.28, 1]), await colourAt(page, [1, 1])];
  assert.notEqual(body, floor);
  assert.deepEqual([await colourAt(page, [2, 1.42]), await colourAt(page, [2, 0.58])], [body, floor]);
});

onPage("the board is light or dark with the system", BALLS, async (page) => {
  const red = async () => parseInt(await colourAt(page, [1, 1]));
  assert.ok((await red()) < 64);
  await page.emulateMedia({ colorScheme: "light" });
  await drawn(page);
  assert.ok((await red()) > 192);
});

onPage(
  "long columns keep every digit and letter",
  { rules: "board 9 by 30\ngrid big = 9007199254740993\ngrid name = '상'\n" },
  async (page) => assert.equal(await tipAt(page, [3, 20]), "(3, 20)  big 9007199254740993  name 상"),
);

onPage(
  "ten thousand movers can be zoomed in on, under rulers that stay",
  { ...CROWD, hash: "#frame=6" },
  async (page) => {
    // Five moves to the left, for the ball spawned at (70, 55).
    assert.equal(await tipAt(page, [70, 50]), "(70, 50)\nball 7056 ←");
    await page.mouse.wheel(0, -800);
    await page.waitForFunction(() => board.camera.cell > 20);
    assert.match(await page.textContent("#tip"), /ball 7056/);
    const written = await page.evaluate(async () => {
      const [pen, texts] = [board.canvas.getContext("2d"), []];
      pen.fillText = (text, x, y) =>
        x > 0 && y > 0 && (x < board.camera.box.left || y < board.camera.box.top) && texts.push(text);
      board.redraw();
      await new Promise(requestAnimationFrame);
      return texts;
    });
    assert.ok(written.includes("70") && written.includes("50"), String(written));
    await page.click("#fit");
    assert.equal(await zoom(page), 1);
  },
);

onPage("a drag goes on outside the board, and can bring a corner to the middle", CROWD, async (page) => {
  await press(page, "i", "i");
  const [x, y] = await pointOf(page, [50, 50]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 700, y + 300, { steps: 3 });
  await page.mouse.up();
  const [cornerX, cornerY] = await pointOf(page, [0, 50]);
  assert.ok(Math.abs((await pointOf(page, [0, 0]))[0] - x) < 20 && cornerX > 900 && cornerY < y);
  assert.ok(await page.isHidden("#card"));
});

onPage("a mover or a cell can be found, and a mover is followed", CROWD, async (page) => {
  const find = async (text) => {
    await page.fill("#query", text);
    await press(page, "Enter");
  };
  const sees = (pos) => page.evaluate((pos) => board.camera.sees(board.camera.pointOf(pos)), pos);
  await find("ball 7056");
  await reads(page, "#values", "(70, 55)\nball 7056 ←");
  assert.deepEqual([await sees([70, 55]), await sees([3, 99])], [true, false]);
  await press(page, "End");
  await reads(page, "#values", "(70, 50)\nball 7056 ←");
  await find("(3, 99)");
  assert.deepEqual([await page.textContent("#values"), await sees([3, 99])], ["(3, 99)", true]);
  assert.ok(await sees([12, 85]), "the board fills the view beside a corner");
  await find("cat:2");
  await reads(page, "#values", "this frame has no cat 2");
});

onPage(
  "layers have cells of three numbers",
  { rules: "board 3 by 2 by 2 from 1\ngrid g = 0\ng[cell(3, 2, 1)] = 7\n", hash: "#frame=1" },
  async (page) => {
    await page.fill("#query", "3 2 1");
    await press(page, "Enter");
    await reads(page, "#values", "(3, 2, 1)  g 7");
    assert.equal(await tipAt(page, [2, 6]), "(3, 2, 1)  g 7");
  },
);

const PIECES = `board 4 by 4
mover car { shape: [left, still]; look: 'A' }
mover snake { trail: 4 }
spawn car at [cell(0, 1), cell(0, 3)]
let s = spawn snake(dir: right) at cell(2, 0)
for way in [right, down, left] { s.dir = way; move s }
`;

onPage("a piece of several cells is drawn as one", { rules: PIECES, hash: "#frame=4" }, async (page) => {
  const car = await colourAt(page, [0.35, 0]);
  assert.notEqual(await colourAt(page, [1.35, 0]), car);
  assert.equal(await colourAt(page, [0.35, 0.5]), car);
  assert.notEqual(await colourAt(page, [0.35, 1.5]), car);
  // The snake's head lies beside its tail, and is not joined to it.
  const snake = await colourAt(page, [2, 0]);
  assert.deepEqual([await colourAt(page, [2, 0.5]), await colourAt(page, [2.5, 1])], [snake, snake]);
  assert.notEqual(await colourAt(page, [2.5, 0]), snake);
});

const COLOURS = `board 2 by 3
mover stone(colour) { look: 'o', ["black", "#f80"][colour] }
for colour in 0..1 { spawn stone(colour) at cell(0, colour) }
game go {
  action wait { }
  look: ('.', if here.row == 1 { ["#102030", "#fff", ""][here.col] } else { "" })
}
`;

onPage("a look's colours are drawn as given, with a rim where they would be lost", { rules: COLOURS }, async (page) => {
  const hasRim = (row, col) =>
    page.evaluate(
      (pos) => {
        const { camera, canvas } = board;
        const strip = canvas.getContext("2d").getImageData(...camera.pointOf(pos), camera.cell / 4, 1);
        const isGrey = (red, index) => index % 4 === 0 && red > 90 && red < 200 && strip.data[index + 3] === 255;
        return strip.data.some(isGrey);
      },
      [row, col + 0.27],
    );
  for (const [colorScheme, lost] of Object.entries({ dark: [1, 0], light: [1, 1] })) {
    await page.emulateMedia({ colorScheme });
    const colours = [];
    for (const cell of [0, 1, 2, 3]) colours.push(await colourAt(page, [(cell >> 1) + 0.28, cell & 1]));
    assert.deepEqual(colours, ["0,0,0,255", "255,136,0,255", "16,32,48,255", "255,255,255,255"]);
    assert.deepEqual([await hasRim(...lost), await hasRim(1, 2)], [true, false]);
  }
});

const DOORS = {
  rules: `board
input { grid map: char }
let seen = reach {
  from: cell(0, 0)
  when map[next] in 'a'..'z': take map[next]
  when map[next] in 'A'..'Z': need lower(map[next])
}`,
  input: ".aA.bB.C.\n",
};

onPage("a search can be stepped, with its events, and a shut door is not filled", DOORS, async (page) => {
  const floor = await colourAt(page, [0.3, 8.3]);
  const filled = async () => {
    let marks = "";
    for (let col = 0; col < 9; col++) marks += (await colourAt(page, [0.3, col + 0.3])) === floor ? "." : "x";
    return marks;
  };
  const met = () => page.locator("#events button:not(.later)").allTextContents();
  await press(page, "End", "ArrowLeft");
  assert.deepEqual([await filled(), (await met()).length], ["xxxxxxx..", 5]);
  await press(page, ",", ",", ",");
  await page.click("#stage-back");
  await page.reload();
  await reads(page, "#stage-count", "step 2 of 6");
  assert.equal(await filled(), "xxx......");
  assert.deepEqual(await met(), ["took key a at (0, 1)", "key a opened the door at (0, 2)"]);
  await page.click("text=key b opened");
  await reads(page, "#stage-count", "step 5 of 6");
  await reads(page, "#values", "(0, 5)  map B  reach 5");
});

onPage(
  "a spreading search can be paused",
  { rules: "board 1 by 40\nlet d = distance { from: cell(0, 0) }\n" },
  async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.press("ArrowRight");
    await page.waitForSelector("#play[aria-pressed=true]");
    await page.clock.runFor(1000);
    await page.keyboard.press(" ");
    const paused = Number(await page.inputValue("#stage"));
    await page.clock.runFor(5000);
    assert.ok(paused > 0 && paused < 39, String(paused));
    assert.equal(await page.textContent("#stage-count"), `cost ${paused} of 39`);
    await page.keyboard.press(" ");
    await page.clock.runFor(5000);
    await reads(page, "#heading", "frame 2: end");
  },
);

onPage("the page works in an iframe", { ...BALLS, device: { ...LAPTOP, colorScheme: "light" } }, async (page) => {
  const html = await page.evaluate(() => document.documentElement.outerHTML);
  await page.goto("about:blank");
  await page.evaluate((srcdoc) => {
    document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc }));
  }, html);
  await page.frameLocator("iframe").locator("#forward").click();
  await page.frameLocator("iframe").getByText("frame 1: move ball").waitFor();
});
