// Draws one frame on the canvas, part of the way from the frame before, at any zoom.
/* global trace */
/* exported Board, headingIndex, cellOf */

const PAINTS = trace.about.paints.map(([fill, ink, labelled]) => ({
  fill: `rgb(${fill})`,
  ink: `rgb(${ink})`,
  pixel: new Uint32Array(new Uint8Array([...fill, 255]).buffer)[0],
  labelled,
}));
const MARGIN = 36;
const LARGEST_CELL = 84;
/** Smaller cells are plain pixels, and have no labels. */
const SMALLEST_TILE = 11;
const MOST_GLIDING = 3000;

/**
 * A heading's place among the nine, row by row.
 * @param {Pair} dir
 */
function headingIndex(dir) {
  return 3 * Math.sign(dir[0]) + Math.sign(dir[1]) + 4;
}

/**
 * A position as the rule file numbers it; none between the layers of a sheet, which sheet.rs lays out.
 * @param {Frame} frame
 * @param {Pair} pos
 * @returns {number[] | null}
 */
function cellOf({ sheet }, pos) {
  if (!sheet) return pos;
  const [row, col] = [(pos[0] % (sheet.rows + 1)) - 1, pos[1] % (sheet.cols + 1)];
  const layer = Math.floor(pos[0] / (sheet.rows + 1)) * sheet.across + Math.floor(pos[1] / (sheet.cols + 1));
  const isCell = row >= 0 && col < sheet.cols && layer < sheet.layers;
  return isCell ? [layer, row, col].map((number) => number + sheet.corner[0]) : null;
}

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Frame} frame
   */
  constructor(canvas, frame) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.frame = frame;
    /** The name of the grid under the movers. */
    this.grid = trace.about.grid;
    /** @type {Map<Mover, Pair>} The cells that movers glide from. */
    this.starts = new Map();
    /** @type {Pair | null} */
    this.marked = null;
    this.farthest = 0;
    this.zoom = 1;
    this.pan = { x: 0, y: 0 };
    // These are in CSS pixels.
    this.cell = 1;
    this.left = 0;
    this.top = 0;
  }

  get layer() {
    return this.frame.layers.find((layer) => layer.name === this.grid) ?? this.frame.layers.at(0);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} glides Whether it follows the frame on show.
   */
  show(frame, glides) {
    const earlier = this.frame;
    this.frame = frame;
    this.starts.clear();
    this.farthest =
      frame.search?.labels.reduce((/** @type {number} */ most, step) => Math.max(most, Number(step)), 0) ?? 0;
    if (String(earlier.size) !== String(frame.size) && !frame.endless) this.zoom = 1;
    if (!glides || earlier.case !== frame.case || frame.movers.length > MOST_GLIDING) return;
    const before = new Map(earlier.movers.map((mover) => [`${mover.kind} ${mover.id}`, mover]));
    for (const mover of frame.movers) {
      const old = before.get(`${mover.kind} ${mover.id}`);
      if (!old || mover.cells.length > 0) continue;
      const offset = [mover.pos[0] - old.pos[0], mover.pos[1] - old.pos[1]];
      const isAlong = (/** @type {Pair} */ dir) =>
        dir.every((part, axis) => Math.sign(part) === Math.sign(offset[axis]));
      // A jump, as around a torus, is not drawn as a journey.
      if (offset.every((part) => Math.abs(part) <= 1) || isAlong(old.dir) || isAlong(mover.dir))
        this.starts.set(mover, old.pos);
    }
  }

  /**
   * Zooms while the point under the pointer stays put.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoomAt(factor, x, y) {
    const zoom = Math.max(1, Math.min(this.zoom * factor, (this.zoom * LARGEST_CELL) / this.cell));
    const [across, down] = [x - this.canvas.clientWidth / 2, y - this.canvas.clientHeight / 2];
    const change = zoom / this.zoom;
    this.pan = { x: across - (across - this.pan.x) * change, y: down - (down - this.pan.y) * change };
    this.zoom = zoom;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {{pos: Pair, index: number} | null}
   */
  cellAt(x, y) {
    const [row, col] = [Math.floor((y - this.top) / this.cell), Math.floor((x - this.left) / this.cell)];
    const { size, corner } = this.frame;
    const isInside = row >= 0 && col >= 0 && row < size[0] && col < size[1];
    /** @type {Pair} */
    const pos = [row + corner[0], col + corner[1]];
    return isInside && cellOf(this.frame, pos) ? { pos, index: row * size[1] + col } : null;
  }

  /**
   * @param {Pair} pos
   * @returns {Pair}
   */
  centre([row, col]) {
    const [top, left] = this.frame.corner;
    return [this.left + (col - left + 0.5) * this.cell, this.top + (row - top + 0.5) * this.cell];
  }

  /** @param {number} progress From 0 to 1: how far movers have glided and a search has spread. */
  draw(progress) {
    this.fit();
    if (this.frame.size.includes(0)) return;
    this.drawCells(this.farthest * progress);
    this.drawRulers();
    this.drawBodies();
    if (this.frame.movers.length > MOST_GLIDING && this.cell < SMALLEST_TILE) this.stampMovers();
    else this.drawMovers(progress * progress * (3 - 2 * progress));
    if (this.marked) {
      const [x, y] = this.centre(this.marked);
      const side = Math.max(this.cell, 8);
      Object.assign(this.pen, { strokeStyle: "#fff", lineWidth: 2 });
      this.pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const [rows, cols] = this.frame.size;
    const ratio = devicePixelRatio;
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (this.canvas.width !== size.width || this.canvas.height !== size.height) Object.assign(this.canvas, size);
    this.pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.pen.clearRect(0, 0, width, height);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle" });

    const fitting = Math.max(0.1, Math.min((width - 2 * MARGIN) / cols, (height - 2 * MARGIN) / rows, LARGEST_CELL));
    this.cell = fitting * this.zoom;
    if (this.zoom === 1 && this.cell >= 4) this.cell = Math.floor(this.cell * ratio) / ratio;
    const within = (/** @type {number} */ pan, /** @type {number} */ length, /** @type {number} */ room) => {
      const slack = Math.max(0, (length * this.cell - room) / 2 + MARGIN);
      return Math.max(-slack, Math.min(pan, slack));
    };
    this.pan = { x: within(this.pan.x, cols, width), y: within(this.pan.y, rows, height) };
    this.left = Math.round((width - cols * this.cell) / 2 + this.pan.x);
    this.top = Math.round((height - rows * this.cell) / 2 + this.pan.y);
  }

  /** @param {number} steps How far the search has got. */
  drawCells(steps) {
    const { pen, cell, layer } = this;
    const {
      search,
      sheet,
      corner,
      size: [rows, cols],
    } = this.frame;
    const isGap = (/** @type {number} */ index) =>
      sheet && !cellOf(this.frame, [Math.floor(index / cols) + corner[0], (index % cols) + corner[1]]);
    const [paints, reached, costs] = [layer?.paints, search?.paints ?? [], search?.labels ?? []];
    const isReached = (/** @type {number} */ index) =>
      search !== null && reached[index] >= 0 && Number(costs[index]) <= steps;
    const groundAt = (/** @type {number} */ index) => PAINTS[paints?.[index] ?? 0];
    const paintAt = (/** @type {number} */ index) => (isReached(index) ? PAINTS[reached[index]] : groundAt(index));

    if (cell < SMALLEST_TILE) {
      const image = new ImageData(cols, rows);
      const pixels = new Uint32Array(image.data.buffer);
      for (let index = 0; index < pixels.length; index++) pixels[index] = isGap(index) ? 0 : paintAt(index).pixel;
      pen.imageSmoothingEnabled = cell < 1;
      this.paste(image, this.left, this.top, cols * cell, rows * cell);
      return;
    }
    const visible = (/** @type {number} */ start, /** @type {number} */ room, /** @type {number} */ count) => [
      Math.max(0, Math.floor(-start / cell)),
      Math.min(count, Math.ceil((room - start) / cell)),
    ];
    const [firstRow, endRow] = visible(this.top, this.canvas.clientHeight, rows);
    const [firstCol, endCol] = visible(this.left, this.canvas.clientWidth, cols);
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const index = row * cols + col;
        if (isGap(index)) continue;
        const [x, y] = [this.left + (col + 0.5) * cell, this.top + (row + 0.5) * cell];
        const paint = paintAt(index);
        this.tile(x, y, paint.fill);
        if (layer && groundAt(index).labelled)
          this.label(x, y, layer.labels[index], isReached(index) ? "#fff" : paint.ink, 0.62);
        else if (isReached(index)) this.label(x, y, costs[index], paint.ink, 0.4);
      }
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} fill
   */
  tile(x, y, fill) {
    const { pen, cell } = this;
    const side = cell - (cell < SMALLEST_TILE ? 0 : Math.max(1, Math.round(cell / 20)));
    pen.fillStyle = fill;
    if (cell < 24) return pen.fillRect(x - cell / 2, y - cell / 2, side, side);
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, cell / 8);
    pen.fill();
  }

  /**
   * Text as large as fits, if that is legible.
   * @param {number} x
   * @param {number} y
   * @param {string | number} label
   * @param {string} ink
   * @param {number} share The most of a cell's height that it takes.
   */
  label(x, y, label, ink, share) {
    const text = String(label);
    const size = Math.floor(Math.min(this.cell * share, 8 + this.cell * share * 0.5, (this.cell * 1.15) / text.length));
    if (size < 7 || text === "") return;
    this.pen.font = `600 ${size}px system-ui, sans-serif`;
    this.pen.fillStyle = ink;
    this.pen.fillText(text, x, y + size / 14);
  }

  drawRulers() {
    const { size, corner, sheet } = this.frame;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * this.cell >= 24) ?? 500;
    Object.assign(this.pen, { font: "11px system-ui, sans-serif", fillStyle: "#8592ad" });
    if (sheet) return this.drawLayerRulers(sheet, every);
    for (const axis of [0, 1]) {
      for (let number = Math.ceil(corner[axis] / every) * every; number < corner[axis] + size[axis]; number += every) {
        const [x, y] = this.centre([number, number]);
        if (axis === 0) this.pen.fillText(String(number), this.left - 16, y);
        else this.pen.fillText(String(number), x, this.top - 12);
      }
    }
  }

  /**
   * Numbers the rows at the left, the columns at the top, and each layer above its first cell.
   * @param {Sheet} sheet
   * @param {number} every
   */
  drawLayerRulers(sheet, every) {
    const { pen, cell, frame } = this;
    const [[top, left], first] = [frame.corner, sheet.corner[0]];
    for (let col = left; col < left + frame.size[1]; col++) {
      const number = cellOf(frame, [1, col])?.[2];
      if (number !== undefined && number % every === 0)
        pen.fillText(String(number), this.centre([0, col])[0], this.top - 12);
    }
    for (let row = top; row < top + frame.size[0]; row++) {
      const number = cellOf(frame, [row, 0])?.[1];
      if (number !== undefined && number % every === 0)
        pen.fillText(String(number), this.left - 16, this.centre([row, 0])[1]);
    }
    if (cell < SMALLEST_TILE) return;
    Object.assign(pen, { textAlign: "left", fillStyle: "#c9d2e6" });
    for (let layer = 0; layer < sheet.layers; layer++) {
      const [band, place] = [Math.floor(layer / sheet.across), layer % sheet.across];
      const [x, y] = this.centre([band * (sheet.rows + 1) + 0.5, place * (sheet.cols + 1) - 0.5]);
      pen.fillText(`${sheet.cols * cell >= 48 ? "layer " : ""}${layer + first}`, x + 1, y - Math.min(10, cell / 2));
    }
    pen.textAlign = "center";
  }

  drawBodies() {
    this.pen.globalAlpha = 0.7;
    for (const { cells, paint } of this.frame.movers) {
      for (const pos of cells) this.tile(...this.centre(pos), PAINTS[paint].fill);
    }
    this.pen.globalAlpha = 1;
  }

  /** Writes small arrowheads straight into pixels, since thousands of paths would make the page stutter. */
  stampMovers() {
    const { corner, size } = this.frame;
    const [ratio, cell] = [devicePixelRatio, this.cell * devicePixelRatio];
    // The part of the canvas that the board covers, in device pixels.
    const [left, top] = [Math.max(0, Math.round(this.left * ratio)), Math.max(0, Math.round(this.top * ratio))];
    const width = Math.max(1, Math.min(this.canvas.width - left, Math.ceil(size[1] * cell)));
    const height = Math.max(1, Math.min(this.canvas.height - top, Math.ceil(size[0] * cell)));
    const [startX, startY] = [this.left * ratio - left, this.top * ratio - top];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const reach = Math.floor((cell - 0.01) / 2);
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
    for (const { pos, dir, paint } of this.frame.movers) {
      const x = Math.floor(startX + (pos[1] - corner[1] + 0.5) * cell);
      const y = Math.floor(startY + (pos[0] - corner[0] + 0.5) * cell);
      if (x < reach || y < reach || x + reach >= width || y + reach >= height) continue;
      for (const offset of stamps[headingIndex(dir)]) pixels[y * width + x + offset] = PAINTS[paint].pixel;
    }
    this.paste(image, left / ratio, top / ratio, width / ratio, height / ratio);
  }

  /**
   * @param {ImageData} image
   * @param {[number, number, number, number]} box
   */
  paste(image, ...box) {
    const sheet = new OffscreenCanvas(image.width, image.height);
    sheet.getContext("2d")?.putImageData(image, 0, 0);
    this.pen.drawImage(sheet, ...box);
  }

  /** @param {number} progress */
  drawMovers(progress) {
    const { cell } = this;
    const { movers, corner, size } = this.frame;
    /** @type {Map<number, Mover[]>} */
    const crowds = new Map();
    for (const mover of movers) {
      const [row, col] = [mover.pos[0] - corner[0], mover.pos[1] - corner[1]];
      if (row < 0 || col < 0 || row >= size[0] || col >= size[1]) continue;
      const index = row * size[1] + col;
      if (!crowds.get(index)?.push(mover)) crowds.set(index, [mover]);
    }
    for (const crowd of crowds.values()) {
      // Movers that share a cell stand in a small square within it.
      const across = cell < SMALLEST_TILE ? 1 : Math.ceil(Math.sqrt(crowd.length));
      const deep = Math.ceil(crowd.length / across);
      crowd.forEach((mover, place) => {
        let [x, y] = this.centre(mover.pos);
        if (across > 1) {
          x += (((place % across) - (across - 1) / 2) * cell) / across;
          y += ((Math.floor(place / across) - (deep - 1) / 2) * cell) / across;
        }
        const start = this.starts.get(mover);
        if (start) {
          const [fromX, fromY] = this.centre(start);
          [x, y] = [fromX + (x - fromX) * progress, fromY + (y - fromY) * progress];
        }
        this.drawMover(mover, x, y, across);
      });
    }
  }

  /**
   * A disc that comes to a point in the direction of its heading.
   * @param {Mover} mover
   * @param {number} x
   * @param {number} y
   * @param {number} shrink
   */
  drawMover(mover, x, y, shrink) {
    const { pen, cell } = this;
    if (x < -cell || y < -cell || x > this.canvas.width + cell || y > this.canvas.height + cell) return;
    const radius = Math.max((cell * 0.36) / shrink, this.frame.movers.length < 50 ? 4 : 1);
    const { fill, ink } = PAINTS[mover.paint];
    pen.fillStyle = fill;
    if (radius < 1.5) return pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    const [isStill, angle] = [mover.dir.every((part) => part === 0), Math.atan2(...mover.dir)];
    pen.beginPath();
    if (isStill) pen.arc(x, y, radius, 0, 2 * Math.PI);
    else {
      pen.arc(x, y, radius, angle + Math.PI / 4, angle - Math.PI / 4);
      pen.lineTo(x + Math.cos(angle) * radius * Math.SQRT2, y + Math.sin(angle) * radius * Math.SQRT2);
    }
    pen.fill();
    if (cell >= SMALLEST_TILE)
      this.label(x, y, mover.label, ink, Math.min(0.5, 0.95 / mover.label.length) / shrink ** 2);
  }
}
