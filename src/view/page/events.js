// Lists a frame's events. One can be pointed at or chosen, by mouse, finger or keys.
import { indexOf } from "./cells.js";
import { grouped, make } from "./dom.js";
/** @import { Frame, Happening } from "./reel.js" */

/** A rule with more events is folded to its first few, so that the other rules' can be seen. */
const MOST_UNFOLDED = 24;
const SHOWN_FOLDED = 3;

/** @typedef {{glimpse: (event: Happening | null) => void, choose: (event: Happening | null, cost?: number) => void}} EventHandlers */

export class EventList {
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Set<number>} The lines whose events the user has unfolded. */
  #unfolded = new Set();
  /** @type {Map<HTMLElement, number>} The cost at which the frame's search met each event. */
  #costs = new Map();
  #list;
  #on;

  /**
   * @param {HTMLElement} list It is one stop for Tab; Up and Down move within it.
   * @param {EventHandlers} on
   */
  constructor(list, on) {
    this.#list = list;
    this.#on = on;
    list.onkeydown = (event) => {
      const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!change) return;
      event.preventDefault();
      const buttons = this.#buttons();
      buttons[buttons.findIndex((button) => button === event.target) + change]?.focus();
    };
    list.addEventListener("focusin", ({ target }) => {
      for (const button of this.#buttons()) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    this.#unfolded.clear();
    this.#fill(0);
  }

  /** @param {number} spread The events that a search has yet to come to are faded. */
  fadeAfter(spread) {
    for (const [button, cost] of this.#costs) button.classList.toggle("later", cost > spread);
  }

  /** @param {HTMLElement | null} chosen */
  press(chosen) {
    for (const button of this.#costs.keys()) button.ariaPressed = String(button === chosen);
  }

  #buttons() {
    return [...this.#list.querySelectorAll("button")];
  }

  /** @param {number} stop The button that Tab reaches, and that takes the focus if the list had it. */
  #fill(stop) {
    const frame = /** @type {Frame} */ (this.#frame);
    const [costs, hadFocus] = [costsOfEvents(frame), this.#list.contains(document.activeElement)];
    /** @type {Map<number, Happening[]>} */
    const listed = new Map();
    for (const event of frame.events) if (!listed.get(event.line)?.push(event)) listed.set(event.line, [event]);
    this.#costs.clear();
    const items = frame.events.flatMap((event, index) => {
      const [ofLine, total] = [listed.get(event.line) ?? [], frame.events_by_line[event.line]];
      const isFolded = ofLine.length > MOST_UNFOLDED && !frame.search && !this.#unfolded.has(event.line);
      const [nth, shown] = [ofLine.indexOf(event) + 1, isFolded ? SHOWN_FOLDED : ofLine.length];
      if (nth > shown) return [];
      const item = this.#eventItem(event, costs[index]);
      return nth === shown && total > shown ? [item, this.#restItem(event.line, total - shown, isFolded)] : [item];
    });
    this.#list.replaceChildren(...items);
    const first = this.#buttons().at(stop);
    if (first) first.tabIndex = 0;
    if (hadFocus) (first ?? this.#list).focus({ preventScroll: true });
  }

  /**
   * @param {Happening} event
   * @param {number} cost
   */
  #eventItem(event, cost) {
    const item = make("li", "", { "data-line": String(event.line) });
    const button = item.appendChild(make("button", event.text, { tabindex: "-1", "aria-pressed": "false" }));
    this.#costs.set(button, cost);
    button.onpointerenter = button.onfocus = () => this.#on.glimpse(event);
    button.onpointerleave = button.onblur = () => this.#on.glimpse(null);
    button.onclick = () => {
      const isNew = button.ariaPressed !== "true";
      this.#on.choose(isNew ? event : null, cost);
      this.#on.glimpse(null);
      this.press(isNew ? button : null);
    };
    return item;
  }

  /**
   * @param {number} line
   * @param {number} count
   * @param {boolean} isFolded
   */
  #restItem(line, count, isFolded) {
    const text = `and ${grouped(count)} more of line ${line}`;
    if (!isFolded) return make("li", `${text}; --mover KIND:ID shows those of one mover`, { class: "quiet" });
    const item = make("li", "", { class: "more" });
    const button = item.appendChild(make("button", text, { tabindex: "-1", "aria-expanded": "false" }));
    button.onclick = () => {
      this.#unfolded.add(line);
      this.#fill(this.#buttons().findIndex((other) => other === button));
    };
    return item;
  }
}

/**
 * A search meets an event when it reaches the event's cell, or else with the event before. Its last event sums it up.
 * @param {Frame} frame
 */
function costsOfEvents(frame) {
  const { search, events } = frame;
  let latest = -Infinity;
  return events.map(({ at, movers }, index) => {
    const cost = search && at && movers.length === 0 ? search.costs[indexOf(frame, at)] : NaN;
    if (cost > latest) latest = cost;
    return index === events.length - 1 ? (search?.stages.at(-1) ?? latest) : latest;
  });
}
