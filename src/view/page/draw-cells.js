// Draws a grid, and a search as far as it has spread.
import { cellOf, indexOf } from "./cells.js";
import { bitmap } from "./painter.js";
/** @import { Painter } from "./painter.js" */
/** @import { Layer } from "./reel.js" */

/** @type {WeakMap<CanvasRenderingContext2D, {key: unknown[], picture: OffscreenCanvas}>} Kept while a board is panned. */
const miniatures = new WeakMap();

/**
 * @param {Painter} painter
 * @param {Layer | undefined} layer
 * @param {number} spread The highest cost that the search has reached.
 */
export function drawCells(painter, layer, spread) {
  const { pen, camera, cell, frame, paints } = painter;
  const { search, corner, size } = frame;
  const groundAt = (/** @type {number} */ index) => paints[layer?.paints[index] ?? 0];
  const isReached = (/** @type {number} */ index) => search !== null && search.costs[index] <= spread;
  const coloursAt = (/** @type {number} */ index) =>
    !search ? groundAt(index) : isReached(index) ? paints[search.paints[index]] : groundAt(index).unreached;

  if (!painter.hasTiles) {
    const fill = (/** @type {Uint32Array} */ pixels) => {
      for (let index = 0; index < pixels.length; index++) {
        const isGap =
          frame.sheet && !cellOf(frame, [Math.floor(index / size[1]) + corner[0], (index % size[1]) + corner[1]]);
        if (!isGap) pixels[index] = coloursAt(index).pixel;
      }
    };
    const key = [frame, layer, spread, paints];
    let kept = miniatures.get(pen);
    if (!kept?.key.every((part, place) => part === key[place])) kept = { key, picture: bitmap(size[1], size[0], fill) };
    miniatures.set(pen, kept);
    pen.imageSmoothingEnabled = cell < 1;
    pen.drawImage(kept.picture, ...camera.pointOf([corner[0] - 0.5, corner[1] - 0.5]), size[1] * cell, size[0] * cell);
    return;
  }
  const [[firstRow, lastRow], [firstCol, lastCol]] = camera.spans();
  for (let row = firstRow; row <= lastRow; row++) {
    for (let col = firstCol; col <= lastCol; col++) {
      const index = indexOf(frame, [row, col]);
      if (index < 0) continue;
      const [point, { fill, ink }] = [camera.pointOf([row, col]), coloursAt(index)];
      painter.tile(point, fill, search ? null : groundAt(index).rim);
      if (layer && groundAt(index).labelled)
        painter.label(point, layer.labels[index], isReached(index) ? painter.inks.strong : ink, 0.62);
      else if (search && isReached(index)) painter.label(point, search.labels[index], ink, 0.4);
    }
  }
}
