// The replay of `diff`: the board of the rules beside that of a command, with the cells at which they differ.
import { cellOf, indexOf } from "./cells.js";
import { element, grouped, make } from "./dom.js";
/** @import { BoardView } from "./board.js" */
/** @import { Pair } from "./cells.js" */
/** @import { Frame } from "./reel.js" */

const MOST_DIFFERENCES_LISTED = 12;
/** What a board's caption and rulers take of its figure's width and height. */
const FIGURE_TRIM = [40, 58];

export class Comparison {
  #views;
  #onChoose;

  /**
   * @param {BoardView[]} views Two, which share a camera.
   * @param {(cell: number[]) => void} onChoose For a difference that is chosen from the list.
   */
  constructor(views, onChoose) {
    this.#views = views;
    this.#onChoose = onChoose;
    document.body.classList.add("comparison");
    new ResizeObserver(() => this.#arrange()).observe(element("boards"));
  }

  /** @param {Frame} frame */
  show(frame) {
    const { boards = [], differences = [] } = frame.compared ?? {};
    this.#views.forEach((view, side) => {
      view.caption = boards[side]?.name ?? "";
      view.show({ ...frame, layers: boards.slice(side, side + 1), movers: [], search: null });
    });
    this.#arrange();
    const rest = differences.length - MOST_DIFFERENCES_LISTED;
    element("differences").replaceChildren(
      ...differences.slice(0, MOST_DIFFERENCES_LISTED).map((pos) => this.#button(frame, pos)),
      ...(rest > 0 ? [make("span", `and ${grouped(rest)} more`, { class: "quiet" })] : []),
    );
  }

  /**
   * @param {Frame} frame
   * @param {Pair} pos
   */
  #button(frame, pos) {
    const [cell, index] = [cellOf(frame, pos) ?? pos, indexOf(frame, pos)];
    const values = index < 0 ? [] : (frame.compared?.boards ?? []).map((board) => board.labels[index]);
    const button = make("button", `(${cell.join(", ")}) ${values.join(" ≠ ")}`.trimEnd());
    button.onclick = () => this.#onChoose(cell);
    return button;
  }

  /** The boards stand side by side or one above the other, whichever draws them larger. */
  #arrange() {
    const [boards, [rows, cols]] = [element("boards"), this.#views[0].frame?.size ?? [1, 1]];
    const cellWith = (/** @type {number} */ across, /** @type {number} */ down) =>
      Math.min(
        (boards.clientWidth / across - FIGURE_TRIM[0]) / cols,
        (boards.clientHeight / down - FIGURE_TRIM[1]) / rows,
      );
    boards.classList.toggle("stacked", cellWith(1, 2) > cellWith(2, 1));
  }
}
