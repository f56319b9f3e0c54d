// Reads the trace that mod.rs wrote into the page. A frame's columns are unpacked only when it is shown.
"use strict";
/* exported trace, frameAt, element */

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number]} Rgb
 * @typedef {(number | string)[]} Labels
 * @typedef {{name: string, paints: number, labels: number}} PackedLayer
 * @typedef {{name: string, ids: number, pos: number, dir: number, paints: number, labels: number,
 *   fields: [string, number][], cells: number}} PackedKind
 * @typedef {{rows: number, cols: number, layers: number, across: number, corner: Pair}} Sheet
 * @typedef {{case: number, number: number, title: string, line: number | null, corner: Pair, size: Pair,
 *   sheet?: Sheet, endless?: boolean,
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

/**
 * The values in a column, whose form strings.rs describes.
 * @param {number} index
 * @returns {Promise<any[]>}
 */
async function unpack(index) {
  if (strings[index].startsWith("[")) return JSON.parse(strings[index]);
  const bytes = Uint8Array.from(atob(strings[index]), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {PackedLayer} layer
 * @returns {Promise<Layer>}
 */
async function unpackLayer({ name, paints, labels }) {
  return { name, paints: await unpack(paints), labels: await unpack(labels) };
}

/**
 * @param {PackedKind} kind
 * @returns {Promise<Mover[]>}
 */
async function unpackKind(kind) {
  const columns = [kind.ids, kind.pos, kind.dir, kind.cells, kind.paints, kind.labels];
  const [ids, pos, dir, cells, paints, labels] = await Promise.all(columns.map(unpack));
  const fields = await Promise.all(kind.fields.map(([, column]) => unpack(column)));
  return ids.map((id, index) => ({
    kind: kind.name,
    id,
    pos: pos[index],
    dir: dir[index],
    cells: cells[index],
    paint: paints[index],
    label: String(labels[index]),
    fields: () => kind.fields.map(([name], field) => `${name} ${fields[field][index]}`),
  }));
}

/**
 * @param {number} index
 * @returns {Promise<Frame>}
 */
async function frameAt(index) {
  const frame = trace.frames[index];
  return {
    ...frame,
    layers: await Promise.all(frame.layers.map(unpackLayer)),
    search: frame.search && (await unpackLayer(frame.search)),
    movers: (await Promise.all(frame.kinds.map(unpackKind))).flat(),
    events: frame.events.map(([text, line, at]) => ({ text: strings[text], line, at })),
  };
}
