// The elements of a player.

import { make } from "../dom.ts";

export type Parts = ReturnType<typeof layOut>;

const KEYS = "Arrows or WASD move · U undo · R restart · H hint · N and P change level";

export function layOut() {
  const chevron = (direction: string, ariaLabel: string) =>
    make("button", { className: `chevron ${direction}`, ariaLabel, title: ariaLabel });
  const arrows = (["up", "left", "down", "right"] as const).map((name) => [name, chevron(name, name)] as const);
  const parts = {
    previous: chevron("left", "Previous level"),
    levels: make("select", { ariaLabel: "Level" }),
    next: chevron("right", "Next level"),
    tally: make("span", { className: "tally" }),
    comment: make("p", { className: "comment" }),
    canvas: make("canvas", { role: "img", ariaLabel: "The board" }),
    reports: make("div", { className: "reports" }),
    message: make("span", { role: "status" }),
    onward: make("button", { className: "primary", hidden: true }, "Next level"),
    pad: make("div", { className: "pad" }, ...arrows.map(([, button]) => button)),
    named: make("div", { className: "named" }),
    undo: make("button", {}, "Undo"),
    restart: make("button", {}, "Restart"),
    hint: make("button", { className: "hint" }, "Hint"),
  };
  const root = make(
    "div",
    { className: "player", tabIndex: 0, role: "group", ariaLabel: `The game. ${KEYS}` },
    make("div", { className: "top" }, parts.previous, parts.levels, parts.next, parts.tally),
    parts.comment,
    make("div", { className: "stage" }, parts.canvas, parts.reports),
    make("div", { className: "news" }, parts.message, parts.onward),
    parts.named,
    make("div", { className: "controls" }, parts.pad, make("div", {}, parts.undo, parts.restart, parts.hint)),
    make("p", { className: "keys" }, KEYS),
  );
  return { ...parts, arrows, root };
}
