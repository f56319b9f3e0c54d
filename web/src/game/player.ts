// Shows a game and takes its keys, clicks and touches. The playground and an exported game both use it.

import { BoardView } from "../../../src/view/page/board.js";
import { fill, make } from "../dom.ts";
import type { Gesture, Move, Offer } from "../engine/protocol.ts";
import { type Reveal, reportViews } from "../reports.ts";
import { counted } from "../text.ts";
import { ARROWS, type Command, meaningOf } from "./keys.ts";
import { type Parts, layOut } from "./layout.ts";
import { type Engines, type Game, type Level, Session } from "./session.ts";

const NO_OFFER: Offer = {
  takesCells: false,
  cursor: [],
  chosen: [],
  targets: [],
  advised: [],
  arrows: [],
  buttons: [],
};

interface Listeners {
  reveal?: Reveal;
  onLevel?(level: Level): void;
  onWin?(): void;
}

export class Player {
  readonly element: HTMLElement;
  /** The indexes of the levels that have been won. */
  readonly solved = new Set<number>();
  readonly #session: Session;
  readonly #parts: Parts = layOut();
  readonly #board: BoardView;
  readonly #listeners: Listeners;
  /** Steps wait for those before them, so that quick keys are neither lost nor read against an old position. */
  #steps = Promise.resolve();
  #waiting = 0;
  /** Counts the games loaded and the failures, either of which makes waiting steps moot. */
  #era = 0;

  readonly #commands: Record<Command, () => void | Promise<void>> = {
    undo: () => this.#session.goTo(this.#session.moves.slice(0, -1)),
    restart: () => this.#session.goTo([]),
    hint: () => this.#hint(),
    enter: () => {
      const { position, hinted } = this.#session;
      if (position?.status === "won") return this.#commands.next();
      if (hinted || position?.offer.cursor.length) return this.#session.obey(hinted ? { named: hinted } : "space");
    },
    next: () => this.#changeLevel(this.level + 1),
    previous: () => this.#changeLevel(this.level - 1),
  };

  constructor(engines: Engines, listeners: Listeners) {
    const parts = this.#parts;
    [this.#session, this.#listeners, this.element] = [new Session(engines), listeners, parts.root];
    this.#board = new BoardView(parts.canvas, {
      rulers: false,
      onTap: (cell) => this.#gesture({ tap: cell }),
      onSwipe: (direction, start) => this.#gesture({ swipe: [direction, start] }),
    });
    for (const [name, button] of parts.arrows) button.onclick = () => this.#gesture({ arrow: ARROWS[name] });
    for (const name of ["undo", "restart", "hint", "next", "previous"] as const)
      parts[name].onclick = () => this.#step(this.#commands[name]);
    parts.onward.onclick = parts.next.onclick;
    parts.levels.onchange = () => {
      const { selectedIndex } = parts.levels;
      this.#step(() => this.#changeLevel(selectedIndex));
    };
    this.element.onkeydown = (event) => this.#onKey(event);
    // After a click, Space and Enter should be the game's again, and not the button's.
    this.element.onclick = ({ target, detail }) =>
      detail > 0 && !(target as Element).closest("select, .excerpt") && this.element.focus();
  }

  get level(): number {
    return this.#session.level;
  }

  /** With `keepsPlace`, as after an edit, it stays on its level of the same input and plays its moves again. */
  load(game: Game, level: number, { keepsPlace }: { keepsPlace: boolean }): Promise<void> {
    this.#era++;
    return this.#step(() => {
      const [session, old] = [this.#session, this.#session.game.levels.at(this.level)];
      const isOld = ({ sample, index }: Level) => sample === old?.sample && index === old.index;
      const same = keepsPlace && game.levels[level].sample === old?.sample ? game.levels.findIndex(isOld) : -1;
      session.game = game;
      return same < 0 ? this.#open(level, []) : this.#open(same, session.moves);
    });
  }

  #step(take: () => void | Promise<void>): Promise<void> {
    const [era, session] = [this.#era, this.#session];
    const step = async () => {
      if (era !== this.#era) return;
      const { picture, moves, level } = session;
      await take();
      if (session.reports.length > 0 && era === this.#era) this.#era++;
      const glides = level === session.level && session.moves.length === moves.length + 1;
      if (session.picture && session.picture !== picture) this.#board.show(session.picture, { glides });
      if (session.position?.status === "won" && !this.solved.has(this.level)) this.#noteWin();
      this.#show();
    };
    this.element.ariaBusy = String(++this.#waiting > 0);
    const leave = () => (this.element.ariaBusy = String(--this.#waiting > 0));
    return (this.#steps = this.#steps.then(step).catch(reportError).finally(leave));
  }

  #gesture(gesture: Gesture): void {
    this.#step(() => this.#session.obey(gesture));
  }

  #onKey(event: KeyboardEvent): void {
    const { gesture, command } = meaningOf(event);
    if (gesture || command) event.preventDefault();
    // A held key must not run on after it is let go.
    if (event.repeat && this.#waiting > 0) return;
    if (gesture) this.#gesture(gesture);
    if (command) this.#step(this.#commands[command]);
  }

  async #changeLevel(level: number): Promise<void> {
    if (!(level in this.#session.game.levels)) return;
    await this.#open(level, []);
    this.#listeners.onLevel?.(this.#session.game.levels[level]);
  }

  async #open(level: number, moves: Move[]): Promise<void> {
    await this.#session.open(level, moves);
    this.#listLevels();
  }

  /** One button asks for a hint, gives up on it, and plays it. */
  async #hint(): Promise<void> {
    const session = this.#session;
    if (session.isThinking) session.stopThinking();
    else if (session.hinted) await session.obey({ named: session.hinted });
    else if (session.isPlaying) session.think(() => this.#showNews()).then(() => this.#step(() => session.markHint()));
  }

  #noteWin(): void {
    this.solved.add(this.level);
    this.#listLevels();
    this.#listeners.onWin?.();
  }

  #listLevels(): void {
    const { levels } = this.#session.game;
    const options = levels.map(({ title }, index) => {
      const name = /^\d*$/.test(title) ? `Level ${index + 1} of ${levels.length}` : `${index + 1}. ${title}`;
      return make("option", { selected: index === this.level }, this.solved.has(index) ? `${name} ✓` : name);
    });
    fill(this.#parts.levels, ...options);
  }

  #show(): void {
    const [session, parts] = [this.#session, this.#parts];
    const { position, game, level, moves } = session;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.dataset.status = position?.status ?? "broken";
    parts.comment.textContent = game.levels[level].comment;
    parts.tally.textContent = counted(moves.length, "move") + (position?.score ? ` · score ${position.score}` : "");
    parts.previous.disabled = level === 0;
    parts.next.disabled = level === game.levels.length - 1;
    parts.onward.hidden = parts.next.disabled || position?.status !== "won";
    parts.undo.disabled = parts.restart.disabled = moves.length === 0;
    fill(parts.reports, ...reportViews(session.reports, this.#listeners.reveal));
    this.#showOffer(position?.status === "playing" ? position.offer : NO_OFFER);
    this.#showNews();
    // A button that has gone or been disabled would take the keys with it.
    if (hadFocus && !this.element.querySelector(":focus:enabled:not([hidden])")) this.element.focus();
  }

  #showOffer({ arrows, buttons, chosen, targets, advised, cursor }: Offer): void {
    const [{ isPlaying, hinted, moves }, parts] = [this.#session, this.#parts];
    // The pad stays once it has been needed, so that the board keeps its size.
    if (isPlaying) parts.pad.hidden = arrows.length === 0 && (moves.length === 0 || parts.pad.hidden);
    for (const [name, button] of parts.arrows) {
      const action = new Map(arrows).get(name);
      button.disabled = !action;
      button.classList.toggle("hinted", action !== undefined && action === hinted);
    }
    const named = buttons.map((name, index) =>
      make(
        "button",
        { className: name === hinted ? "hinted" : "", onclick: () => this.#gesture({ named: name }) },
        index < 9 && make("kbd", {}, String(index + 1)),
        name,
      ),
    );
    fill(parts.named, ...named);
    this.#board.mark(hinted ? advised : targets, "hint");
    this.#board.mark(chosen, "chosen");
    this.#board.mark(cursor, "cursor");
  }

  #showNews(): void {
    const [session, { message, hint }] = [this.#session, this.#parts];
    const needsAdvice = session.position?.offer.takesCells && session.moves.length === 0;
    message.textContent = session.message || (needsAdvice ? "Choose on the board." : "");
    hint.textContent = session.isThinking ? "Cancel" : session.hinted ? "Play it" : "Hint";
    hint.disabled = !session.isPlaying;
  }
}
