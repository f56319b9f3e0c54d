// Positions and cells. A position is where something is drawn; a cell is how the rule file numbers it. They differ only
// on a board with layers, which sheet.rs lays out side by side.

/**
 * @typedef {[number, number]} Pair
 * @typedef {{rows: number, cols: number, layers: number, across: number, corner: Pair}} Sheet
 * @typedef {{corner: Pair, size: Pair, sheet?: Sheet}} Area The positions that a frame draws.
 */

/**
 * None between layers.
 * @param {Area} area
 * @param {Pair} pos
 * @returns {number[] | null}
 */
export function cellOf({ sheet }, pos) {
  if (!sheet) return pos;
  const [row, col] = [(pos[0] % (sheet.rows + 1)) - 1, pos[1] % (sheet.cols + 1)];
  const layer = Math.floor(pos[0] / (sheet.rows + 1)) * sheet.across + Math.floor(pos[1] / (sheet.cols + 1));
  const isCell = row >= 0 && col < sheet.cols && layer < sheet.layers;
  return isCell ? [layer, row, col].map((number) => number + sheet.corner[0]) : null;
}

/**
 * None if the board cannot have such a cell.
 * @param {Area} area
 * @param {number[]} cell
 * @returns {Pair | null}
 */
export function positionOf({ sheet }, cell) {
  if (cell.length !== (sheet ? 3 : 2)) return null;
  if (!sheet) return [cell[0], cell[1]];
  const [layer, row, col] = cell.map((number) => number - sheet.corner[0]);
  if (Math.min(layer, row, col) < 0 || layer >= sheet.layers || row >= sheet.rows || col >= sheet.cols) return null;
  return [
    Math.floor(layer / sheet.across) * (sheet.rows + 1) + 1 + row,
    (layer % sheet.across) * (sheet.cols + 1) + col,
  ];
}

/**
 * Where a grid has the value for a position; -1 if no cell is drawn there.
 * @param {Area} area
 * @param {Pair} pos
 */
export function indexOf(area, pos) {
  const [row, col] = [pos[0] - area.corner[0], pos[1] - area.corner[1]];
  const isInside = row >= 0 && col >= 0 && row < area.size[0] && col < area.size[1];
  return isInside && cellOf(area, pos) ? row * area.size[1] + col : -1;
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
export function isSame(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * A heading's place among the nine, row by row.
 * @param {Pair} dir
 */
export function headingIndex(dir) {
  return 3 * Math.sign(dir[0]) + Math.sign(dir[1]) + 4;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
