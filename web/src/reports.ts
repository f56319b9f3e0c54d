// Shows the library's errors and warnings, each with the lines that it points at.

import { make, prose } from "./dom.ts";
import type { Label, Report } from "./engine/protocol.ts";
import { messageOf } from "./text.ts";

export type Reveal = (label: Label) => void;

/** Without `reveal`, as in an exported game, the lines are not links. */
export function reportViews(reports: Report[], reveal?: Reveal): HTMLElement[] {
  return reports.map(({ isWarning, message, labels, help }) =>
    make(
      "div",
      { className: `report ${isWarning ? "warning" : "error"}` },
      make("p", { className: "message" }, ...prose(message)),
      ...labels.map((label) => labelView(label, reveal)),
      help && make("p", { className: "faint" }, ...prose(help)),
    ),
  );
}

function labelView(label: Label, reveal?: Reveal): HTMLElement {
  return make(
    "button",
    { className: "excerpt", disabled: !reveal, onclick: () => reveal?.(label) },
    make("span", { className: "faint" }, `line ${label.line}`),
    make(
      "span",
      {},
      label.before.trimStart(),
      make("mark", {}, label.marked || " "),
      label.after,
      label.text && make("em", {}, ...prose(label.text)),
    ),
  );
}

/** For a failure that is not the library's, such as a crash. */
export function reportOf(error: unknown): Report {
  return { isWarning: false, message: messageOf(error), labels: [], help: null };
}
