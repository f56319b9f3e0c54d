// The replay page: joins the boards and the panels to the timeline and the controls.
import { keepAddress, readAddress } from "./address.js";
import { BoardView } from "./board.js";
import { Camera } from "./camera.js";
import { clamp } from "./cells.js";
import { Comparison } from "./comparison.js";
import { element, grouped, make } from "./dom.js";
import { EventList } from "./events.js";
import { GridButtons } from "./grids.js";
import { Inspector } from "./inspector.js";
import { Reel } from "./reel.js";
import { SourceList } from "./source.js";
import { Timeline } from "./timeline.js";
/** @import { Pair } from "./cells.js" */
/** @import { Frame, PackedFrame } from "./reel.js" */

/**
 * @typedef {{name: string, source: string[], grid: string | null, cases: number | null, notes: string[],
 *   verdict: string | null, error: string | null, error_line: number | null}} About
 */

const ZOOM_STEP = 1.6;
/** @type {Record<string, string>} What a search's numbers are. */
const STAGE_NAMES = { distance: "cost", reach: "step", regions: "region" };

/** @type {{frames: PackedFrame[], about: About}} */
const { frames: packedFrames, about } = JSON.parse(element("trace").textContent ?? "");
const reel = new Reel();
for (const frame of packedFrames) reel.add(frame);
const caseNumbers = [...new Set(packedFrames.map((frame) => frame.case))];
const hasCases = Math.max(about.cases ?? 0, caseNumbers[caseNumbers.length - 1]) > 1;
const isComparison = packedFrames.some((frame) => frame.compared);

const [scrub, stageScrub, query] = ["scrub", "stage", "query"].map(
  (id) => /** @type {HTMLInputElement} */ (element(id)),
);
const [speedMenu, caseMenu] = ["speed", "case"].map((id) => /** @type {HTMLSelectElement} */ (element(id)));
const camera = new Camera();
const views = (isComparison ? ["board", "other-board"] : ["board"]).map((id) => {
  /** @type {BoardView} */
  const view = new BoardView(/** @type {HTMLCanvasElement} */ (element(id)), {
    camera,
    onTap: (cell) => letGo(() => inspector.tap(cell)),
    onHover: (_, point) => inspector.hover(view, point),
  });
  return view;
});
const [board] = views;
const inspector = new Inspector(views);
const comparison = isComparison ? new Comparison(views, goToCell) : null;
const gridButtons = new GridButtons(element("grids"), board, showPlace);
const sourceList = new SourceList(element("source"), about.source);
const timeline = new Timeline(reel, { frame: showFrame, change: showPlace });
const eventList = new EventList(element("events"), {
  glimpse: (event) => inspector.glimpse(event),
  choose(event, cost) {
    const stage = event && cost !== undefined ? (timeline.frame?.search?.stages.indexOf(cost) ?? -1) : -1;
    timeline.seekStage(stage < 0 ? timeline.stage : stage);
    inspector.choose(event && { event }, "reveal");
    sourceList.choose(event?.line);
    if (event?.at) element("boards").scrollIntoView({ block: "nearest" });
  },
});
/** Whether Tab has reached the board, whose cells the arrow keys then move over. A click leaves them to the frames. */
let isOnCells = false;

/** @param {() => void} choose What takes the chosen event's place. */
function letGo(choose = () => inspector.choose(null)) {
  eventList.press(null);
  sourceList.choose(undefined);
  choose();
}

/** @param {number[]} cell */
function goToCell(cell) {
  letGo(() => inspector.choose({ cell }, "reveal"));
  element("boards").scrollIntoView({ block: "nearest" });
}

/** @param {number} number */
function caseName(number) {
  return `case ${number}${about.cases ? ` of ${about.cases}` : ""}`;
}

/**
 * @param {Frame} frame
 * @param {number} glideTime
 */
function showFrame(frame, glideTime) {
  const isLast = timeline.index === timeline.last;
  if (comparison) comparison.show(frame);
  else board.show(frame, { glides: glideTime > 0, time: glideTime });
  element("boards").classList.toggle("empty", frame.size.includes(0));
  inspector.show(frame);
  element("heading").textContent =
    `${hasCases ? `${caseName(frame.case)}, ` : ""}frame ${frame.number}: ${frame.title}`;
  element("verdict").textContent = isLast ? about.verdict : "";
  element("error").textContent = isLast ? about.error : "";
  element("variables").replaceChildren(
    ...frame.variables.map(([name, value]) => make("span", `${name} = ${value}`)),
    ...frame.counts.map(([kind, count]) => make("span", `count(${kind}) = ${grouped(count)}`, { class: "quiet" })),
  );
  element("output").textContent = frame.output.join("\n");
  element("notes").textContent = [frame.note, ...about.notes].filter(Boolean).join(" · ");
  eventList.show(frame);
  element("happenings").scrollTop = 0;
  sourceList.mark((isLast && about.error_line) || frame.line, frame.events_by_line);
  gridButtons.show();

  const [first, last] = framesOfCase(frame.case);
  Object.assign(scrub, { min: first, max: last, value: timeline.index, ariaValueText: `frame ${frame.number}` });
  element("count").textContent = `frame ${frame.number} of ${packedFrames[last].number}`;
  caseMenu.value = String(frame.case);
}

/** Shows the mode and the stage, and keeps the place. */
function showPlace() {
  const { frame, stage, lastStage } = timeline;
  element("play").ariaPressed = String(timeline.mode !== "paused");
  if (!frame) return;
  const stages = frame.search?.stages;
  const spread = stages?.[stage] ?? Infinity;
  if (board.spread !== spread) Object.assign(board, { spread }).redraw();
  eventList.fadeAfter(spread);
  const text =
    frame.search && stages?.length
      ? `${STAGE_NAMES[frame.search.name]} ${spread} of ${stages[lastStage]}`
      : "no search";
  Object.assign(stageScrub, { max: lastStage, value: stage, ariaValueText: text });
  element("stage-count").textContent = text;
  element("spread").classList.toggle("idle", lastStage === 0);
  keepAddress({
    case: hasCases ? frame.case : undefined,
    frame: frame.number,
    stage: timeline.mode === "paused" && stage < lastStage ? stage : undefined,
    grid: board.grid !== about.grid ? (board.grid ?? undefined) : undefined,
  });
}

/**
 * The indexes of its first and last frames.
 * @param {number} number
 */
function framesOfCase(number) {
  const isInCase = (/** @type {PackedFrame} */ frame) => frame.case === number;
  return [packedFrames.findIndex(isInCase), packedFrames.findLastIndex(isInCase)];
}

/** @param {number} change */
function changeCase(change) {
  const number = caseNumbers[caseNumbers.indexOf(packedFrames[timeline.index].case) + change];
  if (number) timeline.seek(framesOfCase(number)[0]);
}

/** @param {number} change */
function changeSpeed(change) {
  speedMenu.selectedIndex = clamp(speedMenu.selectedIndex + change, 0, speedMenu.length - 1);
  timeline.speed = Number(speedMenu.value);
}

/** Goes to the frame that the address names, or the nearest that the page has. A comparison opens at its end. */
function followAddress() {
  const place = readAddress();
  const wanted = place.case ?? caseNumbers[0];
  const found = packedFrames.findLastIndex((it) => (it.case - wanted || it.number - (place.frame ?? 0)) <= 0);
  const index = Math.max(found, framesOfCase(wanted)[0]);
  board.grid = place.grid ?? about.grid;
  return timeline.seek(isComparison && !location.hash ? timeline.last : index, place.stage ?? Infinity);
}

/** @type {Record<string, (() => unknown) | undefined>} By key, which a button names in `data-key`. */
const ACTIONS = {
  " ": () => timeline.playOrPause(),
  ArrowLeft: () => timeline.seek(timeline.index - 1),
  ArrowRight: () => timeline.seek(timeline.index + 1),
  PageUp: () => timeline.seek(timeline.index - 10),
  PageDown: () => timeline.seek(timeline.index + 10),
  Home: () => timeline.seek(0),
  End: () => timeline.seek(timeline.last),
  ",": () => timeline.seekStage(timeline.stage - 1),
  ".": () => timeline.seekStage(timeline.stage + 1),
  "[": () => changeCase(-1),
  "]": () => changeCase(1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  i: () => camera.zoomBy(ZOOM_STEP),
  o: () => camera.zoomBy(1 / ZOOM_STEP),
  0: () => camera.reset(),
  "/": () => query.select(),
  Escape: () => letGo(),
  g: () => gridButtons.chooseNext(),
};
/** @type {Record<string, Pair | undefined>} */
const CURSOR_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * What a key does, unless it belongs to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function actionOf({ key, target, ctrlKey, metaKey, altKey }) {
  const dir = CURSOR_KEYS[key];
  if (metaKey || ctrlKey !== altKey) return undefined;
  if (target === query) return key === "Escape" ? () => query.blur() : undefined;
  if (target === board.canvas && isOnCells && dir) return () => letGo(() => inspector.step(dir));
  if (key === " " && target instanceof Element && target.matches("button, select, summary")) return undefined;
  return target === stageScrub && /^(Arrow|Page|Home|End)/.test(key) ? undefined : ACTIONS[key];
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (action) event.preventDefault();
  action?.();
});
addEventListener("hashchange", followAddress);
for (const button of document.querySelectorAll("[data-key]"))
  button.addEventListener("click", () => ACTIONS[button.getAttribute("data-key") ?? ""]?.());
board.canvas.onfocus = () => (isOnCells = board.canvas.matches(":focus-visible"));
board.canvas.onpointerup = () => (isOnCells = false);
camera.addEventListener("change", () => (element("fit").ariaDisabled = String(camera.zoom === 1)));
scrub.oninput = () => timeline.seek(Number(scrub.value), Infinity);
stageScrub.oninput = () => timeline.seekStage(Number(stageScrub.value));
speedMenu.onchange = () => changeSpeed(0);
caseMenu.onchange = () => timeline.seek(framesOfCase(Number(caseMenu.value))[0]);
query.onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) => {
  if (key !== "Enter" || isComposing || !query.value.trim()) return;
  letGo(() => inspector.find(query.value));
  query.blur();
};

document.title = element("name").textContent = about.name;
element("spread").hidden = isComparison || !packedFrames.some((frame) => frame.search);
caseMenu.hidden = caseNumbers.length < 2;
caseMenu.append(...caseNumbers.map((number) => new Option(caseName(number), String(number))));
speedMenu.value = timeline.last > 300 ? "15" : timeline.last > 40 ? "5" : "2";
changeSpeed(0);
// For the browser's console, and for tests.
Object.assign(window, { board });
followAddress();
