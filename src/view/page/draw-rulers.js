// Numbers the rows, columns and layers. The numbers stay at the canvas's edges when the board slides under them.
import { cellOf, clamp } from "./cells.js";
/** @import { Area, Sheet } from "./cells.js" */
/** @import { Painter } from "./painter.js" */

const RULER_FONT = "11px system-ui, sans-serif";
const DIGIT_WIDTH = 7;
const RULER_GAP = 8;
const LAYER_TITLE_HEIGHT = 18;
export const CAPTION_HEIGHT = 22;

/**
 * The room that the rulers need, left of the board and above it.
 * @param {Area} area
 */
export function rulerRoom(area) {
  return { left: longestNumber(area, 0) + RULER_GAP + 8, top: 26 };
}

/**
 * @param {Area} area
 * @param {number} axis
 */
function longestNumber({ corner, size }, axis) {
  return DIGIT_WIDTH * Math.max(2, `${corner[axis]}`.length, `${corner[axis] + size[axis] - 1}`.length);
}

/** @param {Painter} painter */
export function drawRulers({ pen, camera, cell, frame, inks }) {
  const { box } = camera;
  const [left, top] = camera.pointOf([frame.corner[0] - 0.5, frame.corner[1] - 0.5]);
  // A layer's title needs less than the row that it has.
  const unused = frame.sheet ? Math.max(0, cell - LAYER_TITLE_HEIGHT) : 0;
  Object.assign(pen, { font: RULER_FONT, fillStyle: inks.ruler });
  camera.spans().forEach(([first, last], axis) => {
    const room = axis === 0 ? 20 : longestNumber(frame, 1) + RULER_GAP;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cell >= room) ?? 500;
    pen.textAlign = axis === 0 ? "right" : "center";
    for (let place = first; place <= last; place++) {
      // On a sheet, row 1 and column 0 always lie in the first layer.
      const number = axis === 0 ? cellOf(frame, [place, 0])?.at(-2) : cellOf(frame, [1, place])?.at(-1);
      const [x, y] = camera.pointOf([place, place]);
      if (number === undefined || number % every !== 0 || !camera.sees(axis === 0 ? [box.left, y] : [x, box.top]))
        continue;
      if (axis === 0) pen.fillText(String(number), Math.max(left, box.left) - RULER_GAP, y);
      else pen.fillText(String(number), x, Math.max(top + unused, box.top) - 11);
    }
  });
}

/**
 * @param {Painter} painter
 * @param {string} caption
 */
export function drawCaption({ pen, camera, frame, inks }, caption) {
  const [{ box }, [, top]] = [camera, camera.pointOf([frame.corner[0] - 0.5, 0])];
  Object.assign(pen, { font: "600 14px system-ui, sans-serif", textAlign: "center", fillStyle: inks.strong });
  pen.fillText(caption, (box.left + box.right) / 2, Math.max(top, box.top) - 11 - CAPTION_HEIGHT);
}

/**
 * Each title stays in view for as long as its layer does.
 * @param {Painter} painter
 * @param {Sheet} sheet
 */
export function drawLayerTitles({ pen, camera, cell, inks }, { rows, cols, layers, across, corner }) {
  Object.assign(pen, { font: RULER_FONT, textAlign: "left", fillStyle: inks.strong, strokeStyle: inks.halo });
  Object.assign(pen, { lineWidth: 3, lineJoin: "round" });
  for (let layer = 0; layer < layers; layer++) {
    const [x, y] = camera.pointOf([Math.floor(layer / across) * (rows + 1) + 0.5, (layer % across) * (cols + 1) - 0.5]);
    const title = `${cols * cell >= 48 ? "layer " : ""}${layer + corner[0]}`;
    const left = clamp(camera.box.left + 2, x + 1, x + cols * cell - title.length * DIGIT_WIDTH);
    const middle = clamp(camera.box.top + 8, y - Math.min(10, cell / 2), y + rows * cell - 8);
    pen.strokeText(title, left, middle);
    pen.fillText(title, left, middle);
  }
}
