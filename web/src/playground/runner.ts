// The buttons that run the open file, and the pane that shows what came of it.

import { byId, fill } from "../dom.ts";
import { Engine, Stopped } from "../engine/engine.ts";
import { Player } from "../game/player.ts";
import { type Reveal, reportOf, reportViews } from "../reports.ts";
import type { Files } from "./files.ts";
import { gameOf } from "./levels.ts";
import { showPane } from "./panes.ts";
import { type Stage, replay, run, test } from "./results.ts";

type Mode = "run" | "test" | "replay" | "play";

/** How long typing must pause before a game takes in the change. */
const RELOAD_MILLISECONDS = 400;

export class Runner {
  readonly #files: Files;
  readonly #stage: Stage;
  readonly #player: Player;
  readonly #engines = { moves: new Engine(), hints: new Engine() };
  readonly #buttons = byId("actions").querySelectorAll<HTMLElement>("[data-mode]");
  #mode: Mode = "run";
  /** Counts what was started, so that a task can tell that a later one has taken its place. */
  #started = 0;
  #reload: number | undefined;

  constructor(files: Files, reveal: Reveal, chooseSample: (index: number) => void) {
    this.#files = files;
    this.#stage = { engine: this.#engines.moves, panel: byId("result"), reveal, tell, chooseSample };
    this.#player = new Player(this.#engines, { reveal, onLevel: ({ sample }) => chooseSample(sample) });
    const engines = Object.values(this.#engines);
    const [stop, seconds] = [byId<HTMLButtonElement>("stop"), byId<HTMLSelectElement>("seconds")];
    for (const engine of engines) engine.onChange = () => (stop.disabled = !engines.some(({ isBusy }) => isBusy));
    stop.onclick = () => this.#stop();
    const limit = () => engines.forEach((engine) => (engine.seconds = Number(seconds.value)));
    seconds.onchange = limit;
    limit();
    for (const button of this.#buttons) button.onclick = () => this.#start(button.dataset.mode as Mode);
  }

  /** Does once more what was done last. */
  again(): void {
    this.#start(this.#mode);
  }

  /** Plays the file that has just been opened if it has a game, and otherwise runs it. */
  opened({ takesFocus }: { takesFocus: boolean }): void {
    fill(this.#stage.panel);
    this.#attempt(async () => {
      const isGame = await this.#stage.engine.ask("isGame", { rules: this.#files.work.rules });
      const mode = this.#mode === "play" ? "run" : this.#mode;
      this.#begin(isGame ? "play" : mode, { takesFocus });
    });
  }

  sampleChosen(): void {
    if (this.#mode !== "test") this.#begin(this.#mode, { takesFocus: false });
  }

  edited(): void {
    clearTimeout(this.#reload);
    if (this.#mode !== "play") return this.#stage.panel.classList.add("stale");
    this.#reload = setTimeout(() => this.#attempt(() => this.#play({ keepsPlace: true })), RELOAD_MILLISECONDS);
  }

  #start(mode: Mode): void {
    showPane("result");
    this.#begin(mode, { takesFocus: true });
  }

  #begin(mode: Mode, { takesFocus }: { takesFocus: boolean }): void {
    this.#mode = mode;
    for (const button of this.#buttons) button.ariaPressed = String(button.dataset.mode === mode);
    this.#attempt(async () => {
      if (mode !== "play") return { run, test, replay }[mode](this.#stage, structuredClone(this.#files.work));
      await this.#play({ keepsPlace: false });
      // The visitor may have begun to type meanwhile.
      if (takesFocus && !document.activeElement?.closest(".editor, dialog")) this.#player.element.focus();
    });
  }

  async #play({ keepsPlace }: { keepsPlace: boolean }): Promise<void> {
    const { engine, panel, reveal } = this.#stage;
    const found = await gameOf(engine, this.#files.work);
    if ("reports" in found) {
      fill(panel, ...reportViews(found.reports, reveal));
      return tell("There is nothing to play");
    }
    if (!this.#player.element.isConnected) fill(panel, this.#player.element);
    tell("The game follows your edits");
    panel.classList.remove("stale");
    this.#player.solved.clear();
    await this.#player.load(found.done.game, found.done.chosen, { keepsPlace });
  }

  /** Stops what is running, runs `task`, and shows how it failed if it does. */
  async #attempt(task: () => Promise<void>): Promise<void> {
    const [number, { panel }] = [++this.#started, this.#stage];
    clearTimeout(this.#reload);
    this.#stop();
    tell("Running…");
    panel.ariaBusy = "true";
    panel.classList.toggle("stale", !this.#player.element.isConnected);
    try {
      await task();
    } catch (error) {
      if (number !== this.#started) return;
      // The verdicts so far are still worth seeing.
      if (!(error instanceof Stopped && this.#mode === "test")) fill(panel);
      if (!(error instanceof Stopped)) fill(panel, ...reportViews([reportOf(error)]));
      tell(error instanceof Stopped ? "Stopped" : "Failed");
    }
    if (number !== this.#started) return;
    panel.ariaBusy = "false";
    panel.classList.remove("stale");
  }

  #stop(): void {
    for (const engine of Object.values(this.#engines)) engine.stop();
  }
}

function tell(status: string, ...extras: Node[]): void {
  byId("status").textContent = status;
  fill(byId("extras"), ...extras);
}
