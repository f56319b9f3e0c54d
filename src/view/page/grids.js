// A button for each of a frame's grids, which chooses the one that is drawn.
import { make } from "./dom.js";
/** @import { BoardView } from "./board.js" */

export class GridButtons {
  #row;
  #board;
  #onChoose;

  /**
   * @param {HTMLElement} row
   * @param {BoardView} board
   * @param {() => void} onChoose
   */
  constructor(row, board, onChoose) {
    this.#row = row;
    this.#board = board;
    this.#onChoose = onChoose;
  }

  /** A button stays while its grid does, and so keeps the focus. */
  show() {
    const [row, names] = [this.#row, this.#names()];
    const buttons = names.map(
      (name) => [...row.children].find((button) => button.textContent === name) ?? make("button", name),
    );
    for (const button of [...row.children]) if (!buttons.includes(button)) button.remove();
    buttons.forEach((button, nth) => {
      if (row.children[nth] !== button) row.insertBefore(button, row.children[nth] ?? null);
      const ariaPressed = String(names[nth] === this.#board.layer?.name);
      Object.assign(button, { ariaPressed, onclick: () => this.#choose(names[nth]) });
    });
  }

  chooseNext() {
    const names = this.#names();
    if (names.length > 0) this.#choose(names[(names.indexOf(this.#board.layer?.name ?? "") + 1) % names.length]);
  }

  /** None unless there is a choice. */
  #names() {
    const layers = this.#board.frame?.layers ?? [];
    return layers.length > 1 ? layers.map((layer) => layer.name) : [];
  }

  /** @param {string} name */
  #choose(name) {
    this.#board.grid = name;
    this.#board.redraw();
    this.show();
    this.#onChoose();
  }
}
