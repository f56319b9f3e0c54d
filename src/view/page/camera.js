// Decides where on a canvas each position lies. Lengths are in CSS pixels, and a point is [x, y].
import { clamp } from "./cells.js";
/** @import { Area, Pair } from "./cells.js" */

const LARGEST_FITTED_CELL = 84;
const LARGEST_CELL = 128;
/** A cell that is sought out is shown at least this large. */
const LEGIBLE_CELL = 32;

/** Boards that share a camera zoom and pan together. */
export class Camera extends EventTarget {
  /** 1 shows the whole board. */
  zoom = 1;
  /** The side of a cell. */
  cell = 1;
  /** The part of the canvas that the board may cover. */
  box = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @type {Area} */
  #area = { corner: [0, 0], size: [1, 1] };
  /** @type {Pair} The position in the middle of the box, which need not be whole. */
  #middle = [0, 0];

  /**
   * @param {Area} area
   * @param {Camera["box"]} box
   */
  aim(area, box) {
    [this.#area, this.box] = [area, box];
    this.#settle();
  }

  /**
   * @param {Pair} pos
   * @returns {Pair} The point at its centre.
   */
  pointOf([row, col]) {
    const { left, top, right, bottom } = this.box;
    const [x, y] = [(left + right) / 2 - this.#middle[1] * this.cell, (top + bottom) / 2 - this.#middle[0] * this.cell];
    // Cells start on whole pixels, to keep their edges sharp.
    return [
      Math.round(x - this.cell / 2) + (col + 0.5) * this.cell,
      Math.round(y - this.cell / 2) + (row + 0.5) * this.cell,
    ];
  }

  /**
   * @param {Pair} point
   * @returns {Pair}
   */
  positionAt(point) {
    const [x, y] = this.pointOf([-0.5, -0.5]);
    return [Math.floor((point[1] - y) / this.cell), Math.floor((point[0] - x) / this.cell)];
  }

  /** @param {Pair} point */
  sees([x, y]) {
    return x >= this.box.left && x <= this.box.right && y >= this.box.top && y <= this.box.bottom;
  }

  /** The first and the last row in view, and the same for columns. */
  spans() {
    const { corner, size } = this.#area;
    const [first, last] = [
      this.positionAt([this.box.left, this.box.top]),
      this.positionAt([this.box.right, this.box.bottom]),
    ];
    return [0, 1].map((axis) => [
      Math.max(first[axis], corner[axis]),
      Math.min(last[axis], corner[axis] + size[axis] - 1),
    ]);
  }

  /**
   * @param {number} factor
   * @param {Pair} [point] It stays where it is; by default the middle does.
   */
  zoomBy(factor, point) {
    const { left, top, right, bottom } = this.box;
    const [across, down] = point ? [point[0] - (left + right) / 2, point[1] - (top + bottom) / 2] : [0, 0];
    const fitted = this.#fittedCell();
    this.zoom = clamp(this.zoom * factor, 1, Math.max(LARGEST_CELL / fitted, 3));
    const shift = 1 / this.cell - 1 / (fitted * this.zoom);
    this.#lookAt([this.#middle[0] + down * shift, this.#middle[1] + across * shift]);
  }

  /** @param {Pair} offset How far the board is dragged. */
  panBy([across, down]) {
    this.#lookAt([this.#middle[0] - down / this.cell, this.#middle[1] - across / this.cell]);
  }

  reset() {
    this.zoomBy(0);
  }

  /**
   * Pans to a position, unless it is in view.
   * @param {Pair} pos
   */
  follow(pos) {
    const [[x, y], half] = [this.pointOf(pos), this.cell / 2 - 1];
    if (!this.sees([x - half, y - half]) || !this.sees([x + half, y + half])) this.#goTo(pos);
  }

  /**
   * Brings a position into view, large enough to read.
   * @param {Pair} pos
   */
  reveal(pos) {
    if (this.cell >= LEGIBLE_CELL / 2) return this.follow(pos);
    this.zoom = LEGIBLE_CELL / this.#fittedCell();
    this.#goTo(pos);
  }

  /**
   * Puts a position as near the middle as it can be without showing what lies beyond the board.
   * @param {Pair} pos
   */
  #goTo(pos) {
    const [{ corner, size }, { left, top, right, bottom }] = [this.#area, this.box];
    const within = (/** @type {number} */ axis, /** @type {number} */ room) => {
      const slack = Math.max(0, size[axis] - room / (this.#fittedCell() * this.zoom)) / 2;
      const centre = corner[axis] + (size[axis] - 1) / 2;
      return clamp(pos[axis], centre - slack, centre + slack);
    };
    this.#lookAt([within(0, bottom - top), within(1, right - left)]);
  }

  /** @param {Pair} middle */
  #lookAt(middle) {
    this.#middle = middle;
    this.#settle();
    this.dispatchEvent(new Event("change"));
  }

  #fittedCell() {
    const [{ left, top, right, bottom }, [rows, cols]] = [this.box, this.#area.size];
    return clamp(Math.min((right - left) / (cols || 1), (bottom - top) / (rows || 1)), 0.05, LARGEST_FITTED_CELL);
  }

  #settle() {
    const { corner, size } = this.#area;
    this.cell = this.#fittedCell() * this.zoom;
    if (this.zoom === 1 && this.cell >= 4) this.cell = Math.floor(this.cell * devicePixelRatio) / devicePixelRatio;
    // The slack grows with the zoom, until any cell can be dragged to the middle.
    const within = (/** @type {number} */ axis) => {
      const [centre, slack] = [corner[axis] + (size[axis] - 1) / 2, (size[axis] / 2) * Math.min(1, this.zoom - 1)];
      return clamp(this.#middle[axis], centre - slack, centre + slack);
    };
    this.#middle = [within(0), within(1)];
  }
}
