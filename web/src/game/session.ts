// A game in progress: its level, its moves, its hint and its latest error. Nothing here touches the page.

import { type Frame, Reel } from "../../../src/view/page/reel.js";
import { type Engine, Stopped } from "../engine/engine.ts";
import type { Gesture, Heading, Hint, Move, Place, Position, Report } from "../engine/protocol.ts";
import { reportOf } from "../reports.ts";
import { counted } from "../text.ts";

/** All that an exported game holds. */
export interface Game {
  name: string;
  rules: string;
  inputs: string[];
  levels: Level[];
}

export interface Level extends Heading {
  /** Which of the inputs it is in, and its place there. */
  sample: number;
  index: number;
}

/** Hints have their own, so that the game goes on while one is sought. */
export interface Engines {
  moves: Engine;
  hints: Engine;
}

export class Session {
  game: Game = { name: "", rules: "", inputs: [], levels: [] };
  level = 0;
  position: Position | null = null;
  picture: Frame | null = null;
  /** Why the last step could not be taken. */
  reports: Report[] = [];
  #hint: Hint | { statesSeen: number } | null = null;
  #reel = new Reel();
  readonly #engines: Engines;

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  get moves(): Move[] {
    return this.position?.moves ?? [];
  }

  get isPlaying(): boolean {
    return this.position?.status === "playing";
  }

  get isThinking(): boolean {
    return this.#engines.hints.isBusy;
  }

  /** The name of the action that the hint advises. */
  get hinted(): string | undefined {
    return this.#plan?.moves[0];
  }

  get #plan(): Extract<Hint, object> | undefined {
    if (this.#hint && typeof this.#hint === "object" && "moves" in this.#hint) return this.#hint;
  }

  async open(level: number, moves: Move[]): Promise<void> {
    this.level = level;
    await this.goTo(moves);
    if (this.reports.length > 0) this.position = null;
  }

  async goTo(moves: Move[]): Promise<void> {
    this.stopThinking();
    await this.#ask(moves);
  }

  async obey(gesture: Gesture): Promise<void> {
    if (!this.isPlaying) return;
    const before = this.moves;
    await this.#ask(before, gesture);
    const [played, plan] = [this.moves.at(before.length), this.#plan];
    if (!played) return;
    this.stopThinking();
    // The rest of a solution is still one.
    if (plan?.moves[0] === played.name) this.#hint = { ...plan, moves: plan.moves.slice(1) };
    await this.markHint();
  }

  /** Has the hinted action's cells put in the offer. */
  async markHint(): Promise<void> {
    if (this.hinted) await this.#ask(this.moves, { advise: this.hinted });
  }

  async think(onProgress: () => void): Promise<void> {
    const note = (statesSeen: number) => {
      this.#hint = { statesSeen };
      onProgress();
    };
    const asked = this.#engines.hints.ask("hint", { place: this.#place(this.moves) }, note);
    note(0);
    try {
      const found = await asked;
      if ("reports" in found) [this.#hint, this.reports] = [null, found.reports];
      else this.#hint = found.done;
    } catch (error) {
      this.#hint = null;
      if (!(error instanceof Stopped)) this.reports = [reportOf(error)];
    }
  }

  stopThinking(): void {
    this.#engines.hints.stop();
    this.#hint = null;
  }

  /** The line under the board, if there is news. */
  get message(): string {
    const [hint, moves] = [this.#hint, counted(this.moves.length, "move")];
    if (this.position?.status === "won") return `You won in ${moves}!`;
    if (this.position?.status === "lost") return `You lost after ${moves}. Undo or restart.`;
    if (this.position?.isStuck) return "No action is open. Undo or restart.";
    if (hint === null) return "";
    if (hint === "impossible") return "No solution from here. Undo or restart.";
    if (hint === "unknown") return "No hint within the limits. There may still be a solution.";
    if ("statesSeen" in hint) return `Thinking: ${counted(hint.statesSeen, "state")} seen`;
    return `Hint: ${this.hinted} (${hint.isShortest ? "" : "at most "}${counted(hint.moves.length, "move")} to win)`;
  }

  /** If the rules fail on the way, the position stays as it was. */
  async #ask(moves: Move[], gesture?: Gesture): Promise<void> {
    const asked = this.#engines.moves.ask("position", { place: this.#place(moves), gesture });
    const found = await asked.catch((error) => ({ reports: [reportOf(error)] }));
    this.reports = "reports" in found ? found.reports : [];
    if ("reports" in found) return;
    const { frame, startsReel } = found.done;
    if (startsReel) this.#reel = new Reel();
    if (frame) this.picture = await this.#reel.frame(this.#reel.add(frame));
    this.position = found.done;
  }

  #place(moves: Move[]): Place {
    const { sample, index } = this.game.levels[this.level];
    return { rules: this.game.rules, input: this.game.inputs[sample], index, moves };
  }
}
