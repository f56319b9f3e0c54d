// Where a replay is, and how it moves on: from frame to frame, and within a frame through the stages of its search.
import { GLIDE_TIME, prefersStillness } from "./board.js";
import { clamp } from "./cells.js";
/** @import { Frame, Reel } from "./reel.js" */

/** At faster speeds, nothing is drawn between frames. */
const SHORTEST_ANIMATED_TIME = 50;
/** In the time of one frame a search takes this many stages, or more if it would last too many frames' time. */
const STAGES_PER_FRAME = 3;
const LONGEST_SPREAD_IN_FRAMES = 5;

export class Timeline {
  /** That of the frame on show, or of one that is being unpacked. */
  index = 0;
  /** @type {Frame | null} */
  frame = null;
  /** @type {"paused" | "spreading" | "playing"} A search that is stepped to spreads, and then the replay pauses. */
  mode = "paused";
  /** Frames a second. */
  speed = 2;
  /** It has a fraction while the search spreads. */
  #stage = 0;
  /** When the frame was complete; none while the next is unpacked. @type {number | null} */
  #restingSince = null;
  #request = 0;
  #reel;
  #on;

  /**
   * @param {Reel} reel
   * @param {{frame: (frame: Frame, glideTime: number) => void, change: () => void}} on `change` follows each change of
   *   frame, stage or mode.
   */
  constructor(reel, on) {
    this.#reel = reel;
    this.#on = on;
  }

  get last() {
    return this.#reel.frames.length - 1;
  }

  get stage() {
    return Math.floor(this.#stage);
  }

  get lastStage() {
    return Math.max(0, (this.frame?.search?.stages.length ?? 0) - 1);
  }

  /**
   * @param {number} index
   * @param {number} [stage] By default the search spreads if its frame is the next one, and is otherwise whole.
   */
  seek(index, stage) {
    this.mode = "paused";
    return this.#go(clamp(index, 0, this.last), stage);
  }

  /** @param {number} stage */
  seekStage(stage) {
    this.#stage = clamp(stage, 0, this.lastStage);
    this.#setMode("paused");
  }

  playOrPause() {
    const starts = this.mode === "paused";
    this.#setMode(starts ? "playing" : "paused");
    if (starts && this.stage === this.lastStage) this.#go(this.index === this.last ? 0 : this.index + 1);
  }

  /**
   * @param {number} index
   * @param {number} [stage]
   */
  async #go(index, stage) {
    const frameTime = this.mode === "playing" ? 1000 / this.speed : Infinity;
    const animates = index === this.index + 1 && frameTime > SHORTEST_ANIMATED_TIME && !prefersStillness();
    [this.index, this.#restingSince] = [index, null];
    const frame = await this.#reel.frame(index);
    // A jump that was made meanwhile takes this one's place.
    if (index !== this.index) return;
    [this.frame, this.#restingSince] = [frame, performance.now()];
    this.#stage = clamp(stage ?? (animates ? 0 : Infinity), 0, this.lastStage);
    this.#on.frame(frame, animates ? Math.min(GLIDE_TIME, frameTime * 0.9) : 0);
    const spreads = this.mode === "paused" && stage === undefined && this.stage < this.lastStage;
    this.#setMode(spreads ? "spreading" : this.mode);
  }

  /** @param {Timeline["mode"]} mode */
  #setMode(mode) {
    this.mode = mode;
    this.#on.change();
    cancelAnimationFrame(this.#request);
    const start = performance.now();
    if (mode !== "paused") this.#request = requestAnimationFrame(() => this.#advance(performance.now() - start));
  }

  /** @param {number} elapsed */
  #advance(elapsed) {
    const frameTime = 1000 / this.speed;
    if (this.#restingSince === null) return;
    if (this.stage < this.lastStage) {
      const pace = Math.max(STAGES_PER_FRAME, this.lastStage / LONGEST_SPREAD_IN_FRAMES);
      // A page that was hidden goes on from where it was.
      this.#stage = Math.min(this.lastStage, this.#stage + pace * Math.min(1, elapsed / frameTime));
      this.#restingSince = performance.now();
      this.#setMode(this.mode);
    } else if (this.mode === "spreading" || this.index === this.last) this.#setMode("paused");
    // Half a tick early is nearer to the mark than half a tick late.
    else if (performance.now() - this.#restingSince >= frameTime - 8) this.#go(this.index + 1);
    else this.#request = requestAnimationFrame(() => this.#advance(0));
  }
}
