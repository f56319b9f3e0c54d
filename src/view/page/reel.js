// Holds the frames that encoder.rs wrote. A frame's columns are unpacked only when it is asked for.
/** @import { Area, Pair } from "./cells.js" */

/**
 * @typedef {[number, number, number]} Rgb
 * @typedef {{plain: Rgb[], unreached: Rgb[], rim: Rgb | null}} PackedShade
 * @typedef {{dark: PackedShade, light: PackedShade, labelled: boolean}} PackedPaint
 * @typedef {{name: string, paints: number, labels: number}} PackedLayer
 * @typedef {{name: string, ids: number, pos: number, dir: number, paints: number, labels: number,
 *   fields: [string, number][], cells: number, trail: boolean}} PackedKind
 * @typedef {Area & {case: number, number: number, title: string, line: number | null, endless?: boolean,
 *   note: string | null, counts: [string, number][], variables: [string, string][],
 *   events_by_line: Record<number, number>, output: string[]}} Facts
 * @typedef {Facts & {layers: PackedLayer[], search: PackedLayer | null, kinds: PackedKind[], events: number,
 *   compared?: {boards: PackedLayer[], differences: Pair[]}, strings: string[], paints: PackedPaint[]}} PackedFrame
 *
 * @typedef {"dark" | "light"} Theme
 * @typedef {{fill: string, ink: string, pixel: number}} Colours
 * @typedef {Colours & {unreached: Colours, rim: string | null, labelled: boolean}} Paint
 * @typedef {{name: string, paints: number[], labels: (number | string)[]}} Layer
 * @typedef {Layer & {costs: Float64Array, stages: Float64Array}} Search A cell that was not reached costs NaN. The
 *   stages are the different costs, in order.
 * @typedef {{name: string, pos: Pair, dir: Pair, paint: number, label: string, cells: Pair[], hasTrail: boolean,
 *   fields: () => string[]}} Mover Its cells are a shape, or a trail from its tail to its head.
 * @typedef {{text: string, line: number, at: Pair | null, movers: string[]}} Happening
 * @typedef {Facts & {layers: Layer[], search: Search | null, movers: Mover[], events: Happening[],
 *   compared?: {boards: Layer[], differences: Pair[]}, palette: Record<Theme, Paint[]>}} Frame
 */

export class Reel {
  /** @type {PackedFrame[]} */
  frames = [];
  /** @type {string[]} */
  #strings = [];
  /** @type {Record<Theme, Paint[]>} */
  #palette = { dark: [], light: [] };

  /**
   * Takes an encoder's next frame, and gives its index.
   * @param {PackedFrame} frame
   */
  add(frame) {
    for (const string of frame.strings) this.#strings.push(string);
    for (const { dark, light, labelled } of frame.paints) {
      this.#palette.dark.push(unpackPaint(dark, labelled));
      this.#palette.light.push(unpackPaint(light, labelled));
    }
    return this.frames.push(frame) - 1;
  }

  /**
   * @param {number} index
   * @returns {Promise<Frame>}
   */
  async frame(index) {
    const { layers, search, kinds, events, compared, ...facts } = this.frames[index];
    return {
      ...facts,
      layers: await this.#layers(layers),
      search: search && withStages((await this.#layers([search]))[0]),
      movers: (await Promise.all(kinds.map((kind) => this.#movers(kind)))).flat(),
      events: (await this.#column(events)).map(unpackEvent),
      compared: compared && { ...compared, boards: await this.#layers(compared.boards) },
      palette: this.#palette,
    };
  }

  /**
   * The values in a column, whose form strings.rs describes.
   * @param {number} index
   * @returns {Promise<any[]>}
   */
  async #column(index) {
    const packed = this.#strings[index];
    if (packed.startsWith("[")) return JSON.parse(packed);
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  }

  /**
   * @param {PackedLayer[]} layers
   * @returns {Promise<Layer[]>}
   */
  #layers(layers) {
    return Promise.all(
      layers.map(async ({ name, paints, labels }) => ({
        name,
        paints: await this.#column(paints),
        labels: await this.#column(labels),
      })),
    );
  }

  /**
   * @param {PackedKind} kind
   * @returns {Promise<Mover[]>}
   */
  async #movers(kind) {
    const columns = [kind.ids, kind.pos, kind.dir, kind.cells, kind.paints, kind.labels];
    const [ids, pos, dir, cells, paints, labels] = await Promise.all(columns.map((column) => this.#column(column)));
    const fields = await Promise.all(kind.fields.map(([, column]) => this.#column(column)));
    return ids.map((id, index) => ({
      name: `${kind.name} ${id}`,
      pos: pos[index],
      dir: dir[index],
      cells: cells[index],
      hasTrail: kind.trail,
      paint: paints[index],
      label: String(labels[index]),
      fields: () => kind.fields.map(([name], field) => `${name} ${fields[field][index]}`),
    }));
  }
}

/**
 * @param {PackedShade} shade
 * @param {boolean} labelled
 * @returns {Paint}
 */
function unpackPaint({ plain, unreached, rim }, labelled) {
  const colours = (/** @type {Rgb[]} */ [fill, ink]) => ({
    fill: `rgb(${fill})`,
    ink: `rgb(${ink})`,
    pixel: new Uint32Array(new Uint8Array([...fill, 255]).buffer)[0],
  });
  return { ...colours(plain), unreached: colours(unreached), rim: rim && `rgb(${rim})`, labelled };
}

/**
 * @param {[string, number, Pair | null, [string, number][]]} event
 * @returns {Happening}
 */
function unpackEvent([text, line, at, movers]) {
  return { text, line, at, movers: movers.map((mover) => mover.join(" ")) };
}

/**
 * @param {Layer} layer
 * @returns {Search}
 */
function withStages(layer) {
  const costs = new Float64Array(layer.labels.length).map((_, index) =>
    layer.paints[index] < 0 ? NaN : Number(layer.labels[index]),
  );
  const sorted = costs.filter((cost) => !Number.isNaN(cost)).sort();
  return { ...layer, costs, stages: sorted.filter((cost, index) => cost !== sorted[index - 1]) };
}
