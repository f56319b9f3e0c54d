// Says what is on a cell: in a tip while the mouse is over it, and on a card once it is chosen. The card stays from
// frame to frame, on its cell or with its mover.
import { cellOf, clamp, headingIndex, indexOf, isSame, positionOf } from "./cells.js";
import { element, grouped } from "./dom.js";
/** @import { BoardView } from "./board.js" */
/** @import { Pair } from "./cells.js" */
/** @import { Frame, Happening, Mover } from "./reel.js" */

const MOST_MOVERS_IN_TIP = 8;
const MOST_MOVERS_ON_CARD = 200;
const ARROWS = "↖↑↗← →↙↓↘";

export class Inspector {
  /** @type {Frame | null} */
  #frame = null;
  /** @type {{cell: number[]} | {mover: string} | {event: Happening} | null} */
  #chosen = null;
  /** @type {Happening | null} The event that is pointed at. */
  #glimpsed = null;
  /** @type {{view: BoardView, point: Pair} | null} */
  #pointer = null;
  #views;

  /** @param {BoardView[]} views They share a camera. */
  constructor(views) {
    this.#views = views;
    this.camera = views[0].camera;
    this.camera.addEventListener("change", () => this.#showTip());
  }

  /** @param {Frame} frame */
  show(frame) {
    if (this.#chosen && ("event" in this.#chosen || frame.case !== this.#frame?.case)) this.#chosen = null;
    [this.#frame, this.#glimpsed] = [frame, null];
    const pos = this.#chosenPosition();
    if (pos && this.#chosen && "mover" in this.#chosen) this.camera.follow(pos);
    this.#showTip();
    this.#showChoice();
  }

  /**
   * @param {BoardView} view
   * @param {Pair | null} point
   */
  hover(view, point) {
    this.#pointer = point && { view, point };
    this.#showTip();
  }

  /** @param {Happening | null} event */
  glimpse(event) {
    this.#glimpsed = event;
    this.#showChoice();
  }

  /**
   * @param {{cell: number[]} | {mover: string} | {event: Happening} | null} chosen
   * @param {"reveal" | "follow"} [motion] How the camera goes there.
   */
  choose(chosen, motion) {
    [this.#chosen, this.#pointer] = [chosen, null];
    const pos = this.#chosenPosition();
    if (pos && motion && this.#frame && indexOf(this.#frame, pos) >= 0) this.camera[motion](pos);
    this.#showTip();
    this.#showChoice();
  }

  /** @param {number[] | null} cell A second tap lets it go. */
  tap(cell) {
    const isChosen = this.#chosen && "cell" in this.#chosen && String(this.#chosen.cell) === String(cell);
    this.choose(cell && !isChosen ? { cell } : null);
  }

  /**
   * Chooses the next cell in a direction, or at first the first one in view.
   * @param {Pair} dir
   */
  step([down, across]) {
    const frame = this.#frame;
    if (!frame) return;
    const from = this.#chosenPosition();
    const [[top], [left]] = this.camera.spans();
    /** @type {Pair[]} The second of each is past the gap between layers. */
    const tries = from
      ? [1, 2].map((far) => [from[0] + down * far, from[1] + across * far])
      : [
          [top, left],
          [top + 1, left],
        ];
    const pos = tries.find((pos) => indexOf(frame, pos) >= 0);
    const cell = pos && cellOf(frame, pos);
    if (cell) this.choose({ cell }, "follow");
  }

  /** @param {string} text A mover such as "shark 12" or "shark:12", or a cell such as "(3, 4)". */
  find(text) {
    const mover = /^([\p{L}_][\p{L}\p{N}_]*)(?:[\s:#]+(\d+))?$/u.exec(text.trim());
    const cell = text.match(/-?\d+/g)?.map(Number);
    if (mover?.[2]) return this.choose({ mover: `${mover[1]} ${Number(mover[2])}` }, "reveal");
    const first = mover && this.#frame?.movers.find(({ name }) => name.startsWith(`${mover[1]} `));
    this.choose(mover || !cell ? { mover: first?.name ?? text.trim() } : { cell }, "reveal");
  }

  #chosenPosition() {
    const [chosen, frame] = [this.#chosen, this.#frame];
    if (!chosen || !frame) return null;
    if ("cell" in chosen) return positionOf(frame, chosen.cell);
    return "event" in chosen ? chosen.event.at : (frame.movers.find(({ name }) => name === chosen.mover)?.pos ?? null);
  }

  #showChoice() {
    const [chosen, frame, pos] = [this.#chosen, this.#frame, this.#chosenPosition()];
    if (!frame) return;
    const marked = [pos, this.#glimpsed?.at].map((pos) => pos && cellOf(frame, pos)).filter((cell) => !!cell);
    for (const view of this.#views) view.mark(marked);
    const card = element("card");
    card.hidden = !chosen || ("event" in chosen && !pos);
    if (!chosen || card.hidden) return;
    const sought = "cell" in chosen ? `cell (${chosen.cell.join(", ")})` : "mover" in chosen ? chosen.mover : "";
    element("values").textContent = pos ? describe(frame, pos, MOST_MOVERS_ON_CARD) : `this frame has no ${sought}`;
    card.classList.toggle("high", !!pos && this.camera.pointOf(pos)[1] > this.#views[0].canvas.clientHeight * 0.6);
  }

  #showTip() {
    const [tip, frame] = [element("tip"), this.#frame];
    const cell = this.#pointer?.view.cellAt(this.#pointer.point);
    const pos = frame && cell && positionOf(frame, cell);
    tip.hidden = !pos;
    if (!pos || !this.#pointer) return;
    tip.textContent = describe(frame, pos, MOST_MOVERS_IN_TIP);
    const { left, top } = this.#pointer.view.canvas.getBoundingClientRect();
    const [x, y] = [left + this.#pointer.point[0], top + this.#pointer.point[1]];
    const fitsBelow = y + 20 + tip.offsetHeight < innerHeight;
    const place = [
      clamp(x + 16, 0, innerWidth - tip.offsetWidth - 4),
      Math.max(0, fitsBelow ? y + 20 : y - tip.offsetHeight - 12),
    ];
    tip.style.translate = place.map((length) => `${Math.round(length)}px`).join(" ");
  }
}

/**
 * @param {Frame} frame
 * @param {Pair} pos
 * @param {number} mostMovers
 */
function describe(frame, pos, mostMovers) {
  const { movers, layers, search, compared } = frame;
  const index = indexOf(frame, pos);
  const grids = [...(compared?.boards ?? []), ...layers, ...(search && search.paints[index] >= 0 ? [search] : [])];
  const values =
    index < 0 ? ["is not among the cells shown"] : grids.map((grid) => `${grid.name} ${grid.labels[index]}`);
  const here = movers.filter((mover) => isSame(mover.pos, pos) || mover.cells.some((cell) => isSame(cell, pos)));
  return [
    [`(${cellOf(frame, pos)?.join(", ")})`, ...values].join("  "),
    ...here.slice(0, mostMovers).map(describeMover),
    ...(here.length > mostMovers ? [`and ${grouped(here.length - mostMovers)} more`] : []),
  ].join("\n");
}

/** @param {Mover} mover */
function describeMover(mover) {
  return `${`${mover.name} ${ARROWS[headingIndex(mover.dir)]}`.trimEnd()}  ${mover.fields().join(", ")}`.trimEnd();
}
