// Reads the trace that mod.rs wrote into the page. A frame's columns are unpacked only when it is shown.
"use strict";
/* exported trace, frameAt, element */

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number]} Rgb
 * @typedef {(number | string)[]} Labels
 * @typedef {{name: string, paints: number, labels: number}} PackedLayer
 * @typedef {{name: string, ids: number, pos: Pair, dir: Pair, paints: number, labels: number,
 *   fields: [string, number][], lengths: number, cells: Pair}} PackedKind
 * @typedef {{case: number, number: number, title: string, line: number | null, corner: Pair, size: Pair,
 *   note: string | null, layers: PackedLayer[], search: PackedLayer | null, kinds: PackedKind[],
 *   variables: [string, string][], events: [number, number, Pair | null][], unlisted: number, output: string[],
 *   strings: string[]}} PackedFrame
 * @typedef {{name: string, source: string[], grid: string | null, paints: [Rgb, Rgb, boolean][], notes: string[],
 *   error: string | null, error_line: number | null}} About
 *
 * @typedef {{name: string, paints: number[], labels: Labels}} Layer
 * @typedef {{kind: string, id: number, pos: Pair, dir: Pair, paint: number, label: string, cells: Pair[],
 *   fields: () => string[]}} Mover
 * @typedef {{text: string, line: number, at: Pair | null}} Happening
 * @typedef {Omit<PackedFrame, "layers" | "search" | "events"> &
 *   {layers: Layer[], search: Layer | null, movers: Mover[], events: Happening[]}} Frame
 */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {{frames: PackedFrame[], about: About}} */
const trace = JSON.parse(element("trace").textContent ?? "");
const strings = trace.frames.flatMap((frame) => frame.strings);

const DIGITS = new Uint8Array(128);
[..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"].forEach((digit, value) => {
  DIGITS[digit.charCodeAt(0)] = value;
});

/**
 * The numbers in a column, whose form pack.rs describes.
 * @param {number} index
 */
function unpack(index) {
  const text = strings[index];
  /** @type {number[]} */
  const values = [];
  let at = 1;
  const take = () => {
    for (let value = 0, scale = 1; ; scale *= 32) {
      const digit = DIGITS[text.charCodeAt(at++)];
      value += (digit % 32) * scale;
      if (digit < 32) return value;
    }
  };
  for (let value = 0; at < text.length;) {
    const step = take();
    value += step % 2 ? -(step - 1) / 2 : step / 2;
    for (let count = step === 0 ? take() + 1 : 1; count > 0; count--) values.push(value);
  }
  return values;
}

/**
 * @param {number} index
 * @returns {Labels}
 */
function unpackLabels(index) {
  return strings[index][0] === "t" ? unpack(index).map((text) => strings[text]) : unpack(index);
}

/**
 * @param {Pair} columns
 * @returns {Pair[]}
 */
function unpackPairs([first, second]) {
  const cols = unpack(second);
  return unpack(first).map((row, index) => [row, cols[index]]);
}

/**
 * @param {PackedLayer} layer
 * @returns {Layer}
 */
function unpackLayer({ name, paints, labels }) {
  /** @type {Partial<Layer>} */
  const known = {};
  return {
    name,
    get paints() {
      return (known.paints ??= unpack(paints));
    },
    get labels() {
      return (known.labels ??= unpackLabels(labels));
    },
  };
}

/**
 * @param {PackedKind} kind
 * @returns {Mover[]}
 */
function unpackKind(kind) {
  const [pos, dir, cells] = [kind.pos, kind.dir, kind.cells].map(unpackPairs);
  const [paints, lengths] = [kind.paints, kind.lengths].map(unpack);
  const labels = unpackLabels(kind.labels);
  let taken = 0;
  return unpack(kind.ids).map((id, index) => ({
    kind: kind.name,
    id,
    pos: pos[index],
    dir: dir[index],
    paint: paints[index],
    label: String(labels[index]),
    cells: cells.slice(taken, (taken += lengths[index])),
    fields: () => kind.fields.map(([name, column]) => `${name} ${unpackLabels(column)[index]}`),
  }));
}

/**
 * @param {number} index
 * @returns {Frame}
 */
function frameAt(index) {
  const frame = trace.frames[index];
  return {
    ...frame,
    layers: frame.layers.map(unpackLayer),
    search: frame.search && unpackLayer(frame.search),
    movers: frame.kinds.flatMap(unpackKind),
    events: frame.events.map(([text, line, at]) => ({ text: strings[text], line, at })),
  };
}
