// A board on a canvas, which can be zoomed, panned and tapped. It needs nothing else of the page.
import { Camera } from "./camera.js";
import { cellOf, indexOf, positionOf } from "./cells.js";
import { drawCells } from "./draw-cells.js";
import { drawMovers, journeys } from "./draw-movers.js";
import { CAPTION_HEIGHT, drawCaption, drawLayerTitles, drawRulers, rulerRoom } from "./draw-rulers.js";
import { watchGestures } from "./gestures.js";
import { Painter } from "./painter.js";
/** @import { Pair } from "./cells.js" */
/** @import { Frame, Mover, Theme } from "./reel.js" */

const BOARD_MARGIN = 10;
export const GLIDE_TIME = 240;

/** @typedef {"chosen" | "cursor" | "hint"} Mark */

/**
 * A cell is [row, col] or [layer, row, col], as the rule file numbers it; null is off the board.
 * @typedef {object} BoardOptions
 * @property {boolean} [rulers] True by default.
 * @property {Camera} [camera] That of another board of the same size, to move with it.
 * @property {(cell: number[] | null) => void} [onTap]
 * @property {(cell: number[] | null, point: Pair | null) => void} [onHover]
 * @property {(dir: Pair, from: number[] | null) => void} [onSwipe] With this, a swipe does not scroll the page.
 */

/** It fills the canvas's CSS box, and is light or dark as the canvas's `color-scheme` says. */
export class BoardView {
  /** @type {Frame | null} */
  frame = null;
  /** @type {string | null} The name of the grid under the movers; by default the first. */
  grid = null;
  /** The highest cost that is drawn of a search. */
  spread = Infinity;
  /** It stands above the rulers. */
  caption = "";
  /** @type {Map<Mark, number[][]>} */
  #marked = new Map();
  /** @type {{waysBack: Map<Mover, Pair>, start: number, time: number} | null} */
  #glide = null;
  #request = 0;
  #hasRulers;
  #ending = new AbortController();
  #prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {BoardOptions} options
   */
  constructor(canvas, { rulers = true, camera = new Camera(), onTap, onHover, onSwipe } = {}) {
    this.canvas = canvas;
    this.camera = camera;
    this.#hasRulers = rulers;
    const [{ signal }, redraw] = [this.#ending, () => this.redraw()];
    const tap = (/** @type {Pair} */ point) => onTap?.(this.cellAt(point));
    const hover = (/** @type {Pair | null} */ point) => onHover?.(point && this.cellAt(point), point);
    const swipe = onSwipe && ((/** @type {Pair} */ dir, /** @type {Pair} */ start) => onSwipe(dir, this.cellAt(start)));
    watchGestures(canvas, camera, { tap, hover, swipe }, signal);
    camera.addEventListener("change", redraw, { signal });
    this.#prefersDark.addEventListener("change", redraw, { signal });
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get layer() {
    return this.frame?.layers.find((layer) => layer.name === this.grid) ?? this.frame?.layers.at(0);
  }

  /**
   * @param {Frame} frame
   * @param {{glides?: boolean, time?: number}} motion Whether movers glide from the frame on show, and for how long.
   */
  show(frame, { glides = false, time = GLIDE_TIME } = {}) {
    const earlier = this.frame;
    this.frame = frame;
    const waysBack = earlier && glides && !prefersStillness() ? journeys(earlier, frame) : null;
    this.#glide = waysBack?.size ? { waysBack, start: performance.now(), time } : null;
    this.#aim();
    if (String(earlier?.size) !== String(frame.size) && !frame.endless) this.camera.reset();
    this.redraw();
  }

  /**
   * Outlines cells, in place of those that had this mark.
   * @param {number[][]} cells
   * @param {Mark} mark
   */
  mark(cells, mark = "chosen") {
    this.#marked.set(mark, cells);
    this.redraw();
  }

  /** @param {Pair} point */
  cellAt(point) {
    const pos = this.camera.positionAt(point);
    return this.frame && this.camera.sees(point) && indexOf(this.frame, pos) >= 0 ? cellOf(this.frame, pos) : null;
  }

  redraw() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#draw();
    });
  }

  dispose() {
    this.#ending.abort();
    cancelAnimationFrame(this.#request);
  }

  #aim() {
    if (!this.frame) return;
    const { left, top } = this.#hasRulers ? rulerRoom(this.frame) : { left: BOARD_MARGIN, top: BOARD_MARGIN };
    const [right, bottom] = [this.canvas.clientWidth - BOARD_MARGIN, this.canvas.clientHeight - BOARD_MARGIN];
    this.camera.aim(this.frame, { left, top: top + (this.caption ? CAPTION_HEIGHT : 0), right, bottom });
  }

  /** @returns {Theme} */
  #theme() {
    const { colorScheme } = getComputedStyle(this.canvas);
    const [mayBeDark, mayBeLight] = [colorScheme.includes("dark"), colorScheme.includes("light")];
    return mayBeDark && (!mayBeLight || this.#prefersDark.matches) ? "dark" : "light";
  }

  #draw() {
    const { canvas, camera, frame } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.reset();
    if (!frame || [...frame.size, width, height].includes(0)) return;
    this.#aim();
    pen.scale(devicePixelRatio, devicePixelRatio);
    const painter = new Painter(pen, camera, frame, this.#theme());
    if (this.#hasRulers) drawRulers(painter);
    if (this.caption) drawCaption(painter, this.caption);

    // The slack is for outlines and the points of movers.
    const { left, top, right, bottom } = camera.box;
    pen.rect(left - 3, top - 3, right - left + 6, bottom - top + 6);
    pen.clip();
    pen.textAlign = "center";
    drawCells(painter, this.layer, this.spread);
    const glide = this.#glide;
    const share = glide ? Math.min(1, (performance.now() - glide.start) / glide.time) : 1;
    drawMovers(painter, glide?.waysBack ?? new Map(), 1 - share * share * (3 - 2 * share));
    painter.outline(frame.compared?.differences ?? [], painter.inks.wrong);
    for (const [mark, cells] of this.#marked) {
      const positions = cells.map((cell) => positionOf(frame, cell)).filter((pos) => pos !== null);
      painter.outline(positions, painter.inks[mark], { joins: true });
    }
    if (frame.sheet && painter.hasTiles) drawLayerTitles(painter, frame.sheet);
    if (share < 1) this.redraw();
  }
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
