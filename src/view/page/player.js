// Joins the board to the controls and the panels. An address that ends in `#N` opens at the Nth frame.
/* global trace, frameAt, element, Board, headingIndex, cellOf */

const MOST_MOVERS_IN_TIP = 8;
const ARROWS = "↖↑↗← →↙↓↘";
const GLIDE_TIME = 240;
const SPREAD_TIME = 1400;
const KEYWORDS =
  "let var fn if else for in while loop repeat break continue return print assert exit and or not where by of at " +
  "move slide spawn remove board cases input limits grid mover game action together when meets reach distance regions " +
  "cached endless separated until retry jump stay to set table";
const TOKEN = new RegExp(`(#.*)|("[^"]*"|'\\\\?.'|\\b\\d+\\b)|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`, "gu");

const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
const scrub = /** @type {HTMLInputElement} */ (element("scrub"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const board = new Board(canvas, { ...trace.frames[0], layers: [], search: null, movers: [], events: [] });
const last = trace.frames.length - 1;
const hasCases = trace.frames[last].case > 1;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;

let index = 0;
let isPlaying = false;
let shownAt = 0;
let animationTime = 0;
let request = 0;
/** @type {{x: number, y: number} | null} */
let pointer = null;

/**
 * @param {string} tag
 * @param {string} text
 * @param {Record<string, string>} attributes
 */
function make(tag, text, attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const sourceLines = trace.about.source.map((text, number) => {
  const line = make("li", "", { "data-line": String(number + 1) });
  let done = 0;
  for (const { 0: token, 1: comment, 2: literal, index: start } of text.matchAll(TOKEN)) {
    line.append(
      text.slice(done, start),
      make("span", token, { class: comment ? "comment" : literal ? "literal" : "keyword" }),
    );
    done = start + token.length;
  }
  line.append(text.slice(done));
  element("source").append(line);
  return line;
});

/**
 * @param {number | null} current
 * @param {number[]} fired The lines of the rules that applied.
 */
function markLines(current, fired) {
  for (const line of element("source").querySelectorAll(".current, .fired")) line.className = "";
  for (const number of fired) sourceLines[number - 1]?.classList.add("fired");
  const line = sourceLines[(current ?? 0) - 1];
  if (!line) return;
  line.classList.add("current");
  const list = element("source");
  const top = line.offsetTop - list.scrollTop;
  if (top < 0 || top + line.offsetHeight > list.clientHeight)
    list.scrollTop = line.offsetTop - list.clientHeight * 0.75;
}

/** @param {Happening} event */
function eventItem({ text, line, at }) {
  const item = make("li", text, { "data-line": String(line) });
  item.onpointerenter = () => mark(at);
  item.onpointerleave = () => mark(null);
  item.onclick = () => markLines(line, []);
  return item;
}

/** @param {Pair | null} pos */
function mark(pos) {
  board.marked = pos;
  redraw();
}

function fillPanels() {
  const { frame } = board;
  element("heading").textContent = `${hasCases ? `case ${frame.case}, ` : ""}frame ${frame.number}: ${frame.title}`;
  element("count").textContent = `${index + 1} / ${last + 1}`;
  element("variables").replaceChildren(
    ...frame.variables.map(([name, value]) => make("span", `${name} = ${value}`)),
    ...frame.kinds.map(({ name }) =>
      make("span", `count(${name}) = ${frame.movers.filter((mover) => mover.kind === name).length}`, {
        class: "quiet",
      }),
    ),
  );
  element("error").textContent = index === last ? trace.about.error : "";
  element("output").textContent = frame.output.join("\n");
  element("events").replaceChildren(...frame.events.map(eventItem));
  if (frame.unlisted > 0) element("events").append(make("li", `and ${frame.unlisted} more`, { class: "quiet" }));
  element("notes").textContent = [frame.note, ...trace.about.notes].filter(Boolean).join(" · ");
  element("grids").replaceChildren(
    ...frame.layers.map((layer) => {
      const button = make("button", layer.name, { "aria-pressed": String(layer === board.layer) });
      button.onpointerdown = button.onclick = () => chooseGrid(layer.name);
      return button;
    }),
  );
  markLines(
    (index === last && trace.about.error_line) || frame.line,
    frame.events.map((event) => event.line),
  );
}

/** @param {string | undefined} name */
function chooseGrid(name) {
  board.grid = name ?? null;
  fillPanels();
  redraw();
}

/** @param {number} place */
async function go(place) {
  const wanted = Math.max(0, Math.min(place, last));
  const frameTime = isPlaying ? 1000 / Number(speed.value) : Infinity;
  const animates = wanted === index + 1 && frameTime > 50 && !prefersStillness;
  index = wanted;
  scrub.value = String(index);
  // Playing waits for this frame, and a jump made meanwhile takes its place.
  shownAt = Infinity;
  animationTime = 0;
  const frame = await frameAt(wanted);
  if (wanted !== index) return;
  board.marked = null;
  board.show(frame, animates);
  const natural = board.frame.search ? SPREAD_TIME : GLIDE_TIME;
  animationTime = animates ? Math.min(natural, frameTime * (board.frame.search ? 3 : 0.9)) : 0;
  shownAt = performance.now();
  fillPanels();
  redraw();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  isPlaying = playing;
  element("play").setAttribute("aria-pressed", String(playing));
  if (playing) go(index === last ? 0 : index + 1);
}

/** @param {number} place */
function seek(place) {
  setPlaying(false);
  go(place);
}

function redraw() {
  request ||= requestAnimationFrame(() => {
    if (isPlaying && performance.now() - shownAt >= Math.max(1000 / Number(speed.value) - 8, animationTime)) {
      if (index < last) go(index + 1);
      else setPlaying(false);
    }
    request = 0;
    const progress = animationTime > 0 ? Math.min(1, (performance.now() - shownAt) / animationTime) : 1;
    board.draw(progress);
    showTip();
    if (isPlaying || progress < 1) redraw();
  });
}

function showTip() {
  const tip = element("tip");
  const cell = pointer && board.cellAt(pointer.x, pointer.y);
  tip.hidden = !cell;
  if (!pointer || !cell) return;
  const { movers, layers, search } = board.frame;
  const isHere = (/** @type {Pair} */ pos) => pos[0] === cell.pos[0] && pos[1] === cell.pos[1];
  const here = movers.filter((mover) => isHere(mover.pos) || mover.cells.some(isHere));
  const grids = search && search.paints[cell.index] >= 0 ? [...layers, search] : layers;
  tip.textContent = [
    [`(${cellOf(board.frame, cell.pos)?.join(", ")})`, ...grids.map((grid) => `${grid.name} ${grid.labels[cell.index]}`)].join("  "),
    ...here
      .slice(0, MOST_MOVERS_IN_TIP)
      .map((mover) => `${mover.kind} ${mover.id} ${ARROWS[headingIndex(mover.dir)]}  ${mover.fields().join(", ")}`),
    ...(here.length > MOST_MOVERS_IN_TIP ? [`and ${here.length - MOST_MOVERS_IN_TIP} more`] : []),
  ].join("\n");
  tip.style.left = `${Math.max(0, Math.min(pointer.x + 16, canvas.clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${pointer.y + 20 + tip.offsetHeight < canvas.clientHeight ? pointer.y + 20 : pointer.y - tip.offsetHeight - 12}px`;
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  " ": () => setPlaying(!isPlaying),
  ArrowLeft: () => seek(index - 1),
  ArrowRight: () => seek(index + 1),
  PageUp: () => seek(index - 10),
  PageDown: () => seek(index + 10),
  Home: () => seek(0),
  End: () => seek(last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  g: () => {
    const { layers } = board.frame;
    chooseGrid(layers[(layers.findIndex((layer) => layer === board.layer) + 1) % layers.length]?.name);
  },
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
// Otherwise a focused button would take the space key as a click too.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
element("back").onclick = () => seek(index - 1);
element("forward").onclick = () => seek(index + 1);
element("play").onclick = () => setPlaying(!isPlaying);
scrub.oninput = () => seek(Number(scrub.value));
canvas.onpointermove = canvas.onpointerdown = (/** @type {PointerEvent} */ event) => {
  if (event.buttons === 1 && pointer && event.type === "pointermove") {
    board.pan = { x: board.pan.x + event.offsetX - pointer.x, y: board.pan.y + event.offsetY - pointer.y };
  }
  pointer = { x: event.offsetX, y: event.offsetY };
  redraw();
};
canvas.onpointerleave = () => {
  pointer = null;
  redraw();
};
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    board.zoomAt(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
    redraw();
  },
  { passive: false },
);
new ResizeObserver(redraw).observe(canvas);

const followAddress = () => seek((Math.trunc(Number(location.hash.slice(1))) || 1) - 1);
addEventListener("hashchange", followAddress);
document.title = element("name").textContent = trace.about.name;
scrub.max = String(last);
speed.value = last > 300 ? "15" : last > 40 ? "5" : "2";
followAddress();
