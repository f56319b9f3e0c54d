// Draws movers, part of the way from where the frame before had them.
import { headingIndex, indexOf, isSame } from "./cells.js";
import { bitmap } from "./painter.js";
/** @import { Pair } from "./cells.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Frame, Mover } from "./reel.js" */

/** More would make the page stutter, if they glided or were drawn as paths. */
const MOST_DRAWN_FINELY = 3000;

/**
 * The way back to where each mover was. A jump, as around a torus, is not drawn as a journey.
 * @param {Frame} earlier
 * @param {Frame} frame
 * @returns {Map<Mover, Pair>}
 */
export function journeys(earlier, frame) {
  const found = new Map();
  if (earlier.case !== frame.case || frame.movers.length > MOST_DRAWN_FINELY) return found;
  const before = new Map(earlier.movers.map((mover) => [mover.name, mover]));
  for (const mover of frame.movers) {
    const old = before.get(mover.name);
    if (!old || isSame(old.pos, mover.pos) || mover.hasTrail) continue;
    const back = [old.pos[0] - mover.pos[0], old.pos[1] - mover.pos[1]];
    const isAlong = (/** @type {Pair} */ dir) => dir.every((part, axis) => Math.sign(part) === -Math.sign(back[axis]));
    const isShift = old.cells.every((pos, nth) =>
      pos.every((part, axis) => part - back[axis] === mover.cells[nth]?.[axis]),
    );
    if (isShift && (back.every((part) => Math.abs(part) <= 1) || isAlong(old.dir) || isAlong(mover.dir)))
      found.set(mover, back);
  }
  return found;
}

/**
 * @param {Painter} painter
 * @param {Map<Mover, Pair>} waysBack
 * @param {number} remaining The share of each journey that is still to go.
 */
export function drawMovers(painter, waysBack, remaining) {
  const { camera, cell, frame } = painter;
  /** @type {(mover: Mover, pos: Pair) => Pair} */
  const pointOf = (mover, pos) => {
    const [down, across] = waysBack.get(mover) ?? [0, 0];
    return camera.pointOf([pos[0] + down * remaining, pos[1] + across * remaining]);
  };
  for (const mover of frame.movers) if (mover.cells.length > 0) drawBody(painter, mover, (pos) => pointOf(mover, pos));
  if (frame.movers.length > MOST_DRAWN_FINELY && !painter.hasTiles) return stampMovers(painter);

  /** @type {Map<number, Mover[]>} */
  const crowds = new Map();
  for (const mover of frame.movers) {
    const index = indexOf(frame, mover.pos);
    if (index >= 0 && (mover.cells.length === 0 || mover.hasTrail) && !crowds.get(index)?.push(mover))
      crowds.set(index, [mover]);
  }
  for (const crowd of crowds.values()) {
    // Movers that share a cell stand in a small square within it.
    const across = painter.hasTiles ? Math.ceil(Math.sqrt(crowd.length)) : 1;
    const [deep, pitch] = [Math.ceil(crowd.length / across), across > 1 ? cell / across : 0];
    crowd.forEach((mover, place) => {
      const [x, y] = pointOf(mover, mover.pos);
      const [col, row] = [(place % across) - (across - 1) / 2, Math.floor(place / across) - (deep - 1) / 2];
      drawDisc(painter, mover, [x + col * pitch, y + row * pitch], across);
    });
  }
}

/**
 * A shape is one slab with one label, and a trail is a line behind its head.
 * @param {Painter} painter
 * @param {Mover} mover
 * @param {(pos: Pair) => Pair} pointOf
 */
function drawBody(painter, mover, pointOf) {
  const { pen, cell, frame } = painter;
  const { fill, ink, rim } = painter.paints[mover.paint];
  const cells = mover.cells.filter((pos) => indexOf(frame, pos) >= 0);
  if (cells.length === 0) return;
  const path = mover.hasTrail ? trailPath(cells, pointOf) : slabPath(cells, pointOf, cell * 0.3);
  const width = cell * (mover.hasTrail ? 0.52 : 0.26);
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  if (painter.hasTiles || rim)
    Object.assign(pen, { strokeStyle: rim ?? painter.inks.rim, lineWidth: width + 2 }).stroke(path);
  Object.assign(pen, { strokeStyle: fill, fillStyle: fill, lineWidth: width }).stroke(path);
  if (mover.hasTrail) return;
  pen.fill(path);
  if (painter.hasTiles) painter.label(pointOf(heartOf(cells)), mover.label, ink, 0.5);
}

/**
 * @param {Pair[]} cells
 * @param {(pos: Pair) => Pair} pointOf
 */
function trailPath(cells, pointOf) {
  const path = new Path2D();
  cells.forEach((pos, nth) => {
    const isJoined = nth > 0 && pos.every((part, axis) => Math.abs(part - cells[nth - 1][axis]) <= 1);
    if (!isJoined) path.moveTo(...pointOf(pos));
    path.lineTo(...pointOf(pos));
  });
  return path;
}

/**
 * A square in each cell, stretched to its neighbours' squares.
 * @param {Pair[]} cells
 * @param {(pos: Pair) => Pair} pointOf
 * @param {number} half Of a square's side.
 */
function slabPath(cells, pointOf, half) {
  const [path, covered] = [new Path2D(), new Set(cells.map(String))];
  const has = (/** @type {Pair} */ ...pos) => covered.has(String(pos));
  for (const [row, col] of cells) {
    const [x, y] = pointOf([row, col]);
    const stretchTo = (/** @type {Pair} */ ...last) => {
      const [right, bottom] = pointOf(last);
      path.rect(x - half, y - half, right - x + 2 * half, bottom - y + 2 * half);
    };
    const [goesRight, goesDown] = [has(row, col + 1), has(row + 1, col)];
    stretchTo(row, goesRight ? col + 1 : col);
    if (goesDown) stretchTo(row + 1, goesRight && has(row + 1, col + 1) ? col + 1 : col);
  }
  return path;
}

/**
 * The middle of a shape if that lies on it, and otherwise its cell that is nearest to there.
 * @param {Pair[]} cells
 * @returns {Pair}
 */
function heartOf(cells) {
  const [row, col] = [0, 1].map((axis) => cells.reduce((sum, pos) => sum + pos[axis], 0) / cells.length);
  const isCovered = (/** @type {Pair} */ pos) => cells.some((other) => isSame(pos, other));
  const around = [Math.floor, Math.ceil];
  if (around.every((down) => around.every((across) => isCovered([down(row), across(col)])))) return [row, col];
  const distance = (/** @type {Pair} */ pos) => Math.hypot(pos[0] - row, pos[1] - col);
  return cells.reduce((nearest, pos) => (distance(pos) < distance(nearest) ? pos : nearest));
}

/**
 * A disc that comes to a point in the direction of its heading.
 * @param {Painter} painter
 * @param {Mover} mover
 * @param {Pair} point
 * @param {number} shrink
 */
function drawDisc(painter, mover, [x, y], shrink) {
  const { pen, cell } = painter;
  const { right, bottom } = painter.camera.box;
  if (x < -cell || y < -cell || x > right + cell || y > bottom + cell) return;
  const radius = Math.max((cell * 0.36) / shrink, painter.frame.movers.length < 50 ? 4 : 1);
  const { fill, ink, rim } = painter.paints[mover.paint];
  pen.fillStyle = fill;
  if (radius < 1.5) return pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  const angle = Math.atan2(...mover.dir);
  pen.beginPath();
  if (isSame(mover.dir, [0, 0])) pen.arc(x, y, radius, 0, 2 * Math.PI);
  else {
    pen.arc(x, y, radius, angle + Math.PI / 4, angle - Math.PI / 4);
    pen.lineTo(x + Math.cos(angle) * radius * Math.SQRT2, y + Math.sin(angle) * radius * Math.SQRT2);
    pen.closePath();
  }
  if (painter.hasTiles || rim)
    Object.assign(pen, { strokeStyle: rim ?? painter.inks.rim, lineWidth: 2, lineJoin: "round" }).stroke();
  pen.fill();
  if (painter.hasTiles) painter.label([x, y], mover.label, ink, Math.min(0.5, 0.95 / mover.label.length) / shrink ** 2);
}

/**
 * Writes small arrowheads straight into the canvas's own pixels.
 * @param {Painter} painter
 */
function stampMovers({ pen, camera, cell, frame, paints }) {
  const { width, height } = pen.canvas;
  const reach = Math.floor((cell * devicePixelRatio - 0.01) / 2);
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, place) => place - reach);
  const stamps = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => {
      const length = Math.hypot(down, right);
      const isInside = (/** @type {number} */ x, /** @type {number} */ y) => {
        const [ahead, aside] = [(x * right + y * down) / length, Math.abs(x * down - y * right) / length];
        return length === 0 ? Math.hypot(x, y) <= reach : ahead >= -0.75 * reach && aside <= 0.7 * (reach - ahead);
      };
      return offsets.flatMap((y) => offsets.filter((x) => isInside(x, y)).map((x) => y * width + x));
    }),
  );
  const picture = bitmap(width, height, (pixels) => {
    for (const { pos, dir, paint } of frame.movers) {
      const [x, y] = camera.pointOf(pos).map((length) => Math.floor(length * devicePixelRatio));
      if (x < reach || y < reach || x + reach >= width || y + reach >= height || indexOf(frame, pos) < 0) continue;
      for (const offset of stamps[headingIndex(dir)]) pixels[y * width + x + offset] = paints[paint].pixel;
    }
  });
  pen.drawImage(picture, 0, 0, width / devicePixelRatio, height / devicePixelRatio);
}
