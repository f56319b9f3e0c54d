// Shows the rule file, and keeps the lines that matter to a frame in view.
import { grouped, make } from "./dom.js";

const KEYWORDS =
  "let var fn if else for in while loop repeat break continue return print assert exit and or not where by of at " +
  "move slide spawn remove board cases input limits grid mover game action together when meets reach distance regions " +
  "cached endless separated until retry jump stay to set table show";
const TOKEN = new RegExp(`(#.*)|("[^"]*"|'\\\\?.'|\\b\\d+\\b)|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`, "gu");
/** Marked lines stick to the list's edges, unless they would cover more of it than this. */
const MOST_STUCK_SHARE = 0.75;

export class SourceList {
  /** @type {HTMLElement[]} */
  #marked = [];
  #list;
  #lines;

  /**
   * @param {HTMLElement} list
   * @param {string[]} source
   */
  constructor(list, source) {
    this.#list = list;
    this.#lines = source.map((text, index) => list.appendChild(highlighted(text, index + 1)));
    new ResizeObserver(() => this.#keepInView()).observe(list);
  }

  /**
   * @param {number | null} current The line that made the frame.
   * @param {Record<number, number>} fired How many events each line had.
   */
  mark(current, fired) {
    for (const line of this.#marked) for (const name of ["class", "style", "data-count"]) line.removeAttribute(name);
    this.#marked = this.#lines.filter((line, index) => {
      const count = fired[index + 1] ?? 0;
      if (count > 0) line.classList.add("fired");
      if (count > 1) line.dataset.count = `×${grouped(count)}`;
      if (index + 1 === current) line.classList.add("current");
      return count > 0 || index + 1 === current;
    });
    this.#keepInView();
  }

  /** @param {number | undefined} number The line of the chosen event. */
  choose(number) {
    const chosen = this.#lines[(number ?? 0) - 1];
    for (const line of this.#marked) line.classList.toggle("chosen", line === chosen);
    if (chosen) this.#keepInView([chosen]);
  }

  /** @param {HTMLElement[]} wanted It scrolls to these, or if they lie far apart to the first. */
  #keepInView(wanted = this.#marked) {
    const [list, room] = [this.#list, this.#list.clientHeight];
    // A line that sticks does not tell where it belongs.
    for (const line of this.#marked) line.removeAttribute("style");
    const [first, last] = [wanted.at(0), wanted.at(-1)];
    if (!first || !last) return;
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const heights = this.#marked.map((line) => line.offsetHeight);
    if (top < list.scrollTop || bottom > list.scrollTop + room)
      list.scrollTop = top - (bottom - top <= room ? (room - (bottom - top)) / 2 : first.offsetHeight);

    let [above, below] = [0, heights.reduce((sum, height) => sum + height)];
    if (below > room * MOST_STUCK_SHARE) return;
    this.#marked.forEach((line, nth) => {
      below -= heights[nth];
      Object.assign(line.style, { position: "sticky", top: `${above}px`, bottom: `${below}px` });
      above += heights[nth];
    });
  }
}

/**
 * @param {string} text
 * @param {number} number
 */
function highlighted(text, number) {
  const line = make("li", "", { "data-line": String(number) });
  let done = 0;
  for (const { 0: token, 1: comment, 2: literal, index: start } of text.matchAll(TOKEN)) {
    line.append(
      text.slice(done, start),
      make("span", token, { class: comment ? "comment" : literal ? "literal" : "keyword" }),
    );
    done = start + token.length;
  }
  line.append(text.slice(done));
  return line;
}
