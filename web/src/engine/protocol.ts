// What the page and the engine say to each other. Places in a text count UTF-16 units.

import type { PackedFrame } from "../../../src/view/page/reel.js";

export type Notice =
  { ready: true } | { reply: unknown; isBloated: boolean } | { progress: number } | { crash: string };

export interface Calls {
  decode: { request: { base64: string }; reply: { Ok: string } | { Err: string } };
  check: { request: Source; reply: Problem[] };
  complete: { request: Source & { at: number }; reply: { from: number; items: Completion[] } };
  hover: { request: Source & { at: number }; reply: Hover | null };
  format: { request: Source; reply: Outcome<string> };
  run: { request: Source & { input: string; expected: string | null }; reply: Ran };
  replay: { request: Source & { name: string; input: string }; reply: { page: string; reports: Report[] } };
  isGame: { request: Source; reply: boolean };
  /** An input that cannot be split has no levels, and is an error only if it is the chosen one. */
  levels: { request: Source & { inputs: string[]; chosen: number }; reply: Outcome<Heading[][]> };
  position: { request: { place: Place; gesture?: Gesture }; reply: Outcome<Position> };
  hint: { request: { place: Place }; reply: Outcome<Hint> };
}

interface Source {
  rules: string;
}

interface Span {
  from: number;
  to: number;
}

export type Outcome<Value> = { done: Value } | { reports: Report[] };

export interface Report {
  isWarning: boolean;
  message: string;
  labels: Label[];
  help: string | null;
}

/** A marked part of one line. */
export interface Label {
  line: number;
  column: number;
  before: string;
  marked: string;
  after: string;
  text: string | null;
}

export interface Problem extends Span {
  isWarning: boolean;
  message: string;
  notes: string[];
  fixes: Fix[];
}

export interface Fix {
  title: string;
  edits: (Span & { insert: string })[];
}

interface Completion {
  label: string;
  detail: string;
  about: string;
}

interface Hover extends Span {
  code: string;
  about: string;
  example: string | null;
}

export type Verdict = "accepted" | "wrong" | "failed" | "late" | "unjudged";

export interface Ran {
  /** None if the rules could not be compiled. */
  verdict: Verdict | null;
  output: string;
  difference: string | null;
  milliseconds: number;
  reports: Report[];
}

export interface Heading {
  title: string;
  comment: string;
}

/** A level of an input, and the moves made in it. Those that the rules no longer offer are dropped. */
export interface Place extends Source {
  input: string;
  index: number;
  moves: Move[];
}

export interface Move {
  /** Among the actions of the position before. */
  index: number;
  name: string;
}

/** As the rule file numbers it: a row and a column, after a layer if the board has them. */
export type Cell = number[];
export type Direction = [rows: number, cols: number];

export type Gesture =
  | { named: string }
  | { button: number }
  | { tap: Cell | null }
  | { swipe: [Direction, start: Cell | null] }
  | { arrow: Direction }
  | { advise: string }
  | "space"
  | "cancel";

export interface Offer {
  takesCells: boolean;
  cursor: Cell[];
  chosen: Cell[];
  targets: Cell[];
  advised: Cell[];
  arrows: [arrow: string, action: string][];
  buttons: string[];
}

export interface Position {
  moves: Move[];
  status: "playing" | "won" | "lost";
  score: string | null;
  isStuck: boolean;
  offer: Offer;
  /** None if a gesture has left the board as it was. */
  frame: PackedFrame | null;
  /** Whether the frame stands alone. Otherwise it builds on those that this engine gave before. */
  startsReel: boolean;
}

/** The moves are by name. */
export type Hint = { moves: string[]; isShortest: boolean } | "impossible" | "unknown";
