// What each key means in a game.

import type { Direction, Gesture } from "../engine/protocol.ts";

export type Command = "undo" | "restart" | "hint" | "enter" | "next" | "previous";

export const ARROWS = { up: [-1, 0], left: [0, -1], down: [1, 0], right: [0, 1] } satisfies Record<string, Direction>;

const GESTURES: Record<string, Gesture | undefined> = {
  arrowup: { arrow: ARROWS.up },
  arrowleft: { arrow: ARROWS.left },
  arrowdown: { arrow: ARROWS.down },
  arrowright: { arrow: ARROWS.right },
  w: { arrow: ARROWS.up },
  a: { arrow: ARROWS.left },
  s: { arrow: ARROWS.down },
  d: { arrow: ARROWS.right },
  " ": "space",
  escape: "cancel",
};

const COMMANDS: Record<string, Command | undefined> = {
  u: "undo",
  z: "undo",
  backspace: "undo",
  r: "restart",
  h: "hint",
  "?": "hint",
  enter: "enter",
  n: "next",
  p: "previous",
};

/** Nothing for a key that is the browser's, or the focused control's. */
export function meaningOf(event: KeyboardEvent): { gesture?: Gesture; command?: Command } {
  const isOwn = (keys: string[], kind: string) => keys.includes(event.key) && (event.target as Element).matches(kind);
  if (event.ctrlKey || event.metaKey || event.altKey) return {};
  if (isOwn([" ", "Enter"], "button, select") || isOwn(["ArrowUp", "ArrowDown"], "select")) return {};
  // With a Korean or Russian layout, a letter goes by its place on the keyboard.
  const key = (/^[^ -~]$/u.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  return /^[1-9]$/.test(key)
    ? { gesture: { button: Number(key) - 1 } }
    : { gesture: GESTURES[key], command: COMMANDS[key] };
}
