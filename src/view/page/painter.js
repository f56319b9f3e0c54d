// The strokes from which a board is drawn.
/** @import { Camera } from "./camera.js" */
/** @import { Pair } from "./cells.js" */
/** @import { Frame, Theme } from "./reel.js" */

/** Smaller cells are plain pixels, and have no labels. */
const SMALLEST_TILE = 11;
/** The colours of what is not a cell or a mover. */
const INKS = {
  dark: { ruler: "#8592ad", strong: "#ffffff", halo: "#0e131d", rim: "#0e131d99" },
  light: { ruler: "#5d6a85", strong: "#111827", halo: "#ffffff", rim: "#0e131d66" },
};
const OUTLINES = {
  dark: { chosen: "#ffffff", cursor: "#5cc8ff", hint: "#ffcb52", wrong: "#ff5c5c" },
  light: { chosen: "#111827", cursor: "#0b74c4", hint: "#d99a00", wrong: "#e01e37" },
};

/** It lasts for one drawing. */
export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Frame} frame
   * @param {Theme} theme
   */
  constructor(pen, camera, frame, theme) {
    this.pen = Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    this.camera = camera;
    this.frame = frame;
    this.paints = frame.palette[theme];
    this.inks = { ...INKS[theme], ...OUTLINES[theme] };
    this.cell = camera.cell;
    this.hasTiles = camera.cell >= SMALLEST_TILE;
  }

  /**
   * @param {Pair} point
   * @param {string} fill
   * @param {string | null} [rim]
   */
  tile([x, y], fill, rim) {
    const { pen, cell } = this;
    const side = cell - Math.max(1, Math.round(cell / 20));
    const square = (/** @type {string} */ colour, /** @type {number} */ inset) => {
      const inner = side - 2 * inset;
      pen.fillStyle = colour;
      if (cell < 24) return pen.fillRect(x - cell / 2 + inset, y - cell / 2 + inset, inner, inner);
      pen.beginPath();
      pen.roundRect(x - inner / 2, y - inner / 2, inner, inner, cell / 8 - inset);
      pen.fill();
    };
    if (rim) square(rim, 0);
    square(fill, rim ? 1 : 0);
  }

  /**
   * Text as large as fits, if that is legible.
   * @param {Pair} point
   * @param {string | number} label
   * @param {string} ink
   * @param {number} share The most of a cell's height that it takes.
   */
  label([x, y], label, ink, share) {
    const text = String(label);
    const size = Math.floor(Math.min(this.cell * share, 8 + this.cell * share * 0.5, (this.cell * 1.15) / text.length));
    if (size < 7 || text === "") return;
    this.pen.font = `600 ${size}px system-ui, sans-serif`;
    this.pen.fillStyle = ink;
    this.pen.fillText(text, x, y + size / 14);
  }

  /**
   * Outlines cells so that they stand out on any colour, however small they are.
   * @param {Pair[]} positions
   * @param {string} ink
   * @param {{joins?: boolean}} manner Whether cells that make a rectangle get one outline, which spares a piece's label.
   */
  outline(positions, ink, { joins = false } = {}) {
    const { pen } = this;
    const side = Math.max(this.cell - 2, 8);
    const points = positions.map((pos) => this.camera.pointOf(pos));
    const whole = joins && filledRectangle(points, this.cell);
    pen.beginPath();
    for (const [x, y, across, down] of whole ? [whole] : points.map((point) => [...point, 0, 0]))
      pen.roundRect(x - side / 2, y - side / 2, side + across, side + down, side / 8);
    Object.assign(pen, { strokeStyle: this.inks.halo, lineWidth: side > 20 ? 5 : 3.5 }).stroke();
    Object.assign(pen, { strokeStyle: ink, lineWidth: side > 20 ? 3 : 2 }).stroke();
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pixels: Uint32Array) => void} fill
 */
export function bitmap(width, height, fill) {
  const [image, canvas] = [new ImageData(width, height), new OffscreenCanvas(width, height)];
  fill(new Uint32Array(image.data.buffer));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * If the cells with these middles fill a rectangle: its first middle, and how far across and down its last one is.
 * @param {Pair[]} points
 * @param {number} cell
 */
function filledRectangle(points, cell) {
  const [[left, across], [top, down]] = [0, 1].map((axis) => {
    const sorted = Float64Array.from(points, (point) => point[axis]).sort();
    return [sorted[0], sorted[sorted.length - 1] - sorted[0]];
  });
  return Math.round((across / cell + 1) * (down / cell + 1)) === points.length ? [left, top, across, down] : null;
}
