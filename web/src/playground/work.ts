// A rule file with its inputs: what is bundled, saved and shared.

export interface Sample {
  name: string;
  input: string;
  /** The right output, if one is known. */
  expected: string | null;
}

export interface Work {
  name: string;
  rules: string;
  /** Never empty. */
  samples: Sample[];
  /** The index of the sample on show. */
  chosen: number;
}

export interface Example extends Work {
  /** The folder under `rules/`. */
  group: string;
}

export const LONGEST_NAME = 60;
export const MOST_SAMPLES = 100;

const BLANK_RULES = `# How many steps is it from S to E?
board
input { grid map: char }

print distance {
  from: find(map, 'S')
  when map[next] == '#': stop
  goal: map[here] == 'E'
}.cost else -1
`;

export function newWork(): Work {
  const samples = [{ name: "1", input: "S.#.\n..#E\n....\n", expected: "6\n" }];
  return { name: "untitled", rules: BLANK_RULES, samples, chosen: 0 };
}

/** Takes only what belongs in a `Work` from data that anyone may have written; nothing if it is not one. */
export function asWork(data: unknown): Work | undefined {
  const { name, rules, samples, chosen } = Object(data);
  if (typeof name !== "string" || typeof rules !== "string" || !Array.isArray(samples)) return;
  if (samples.length > MOST_SAMPLES || !Number.isInteger(chosen) || !(chosen in samples)) return;
  const checked = samples.map(asSample);
  if (checked.every((sample) => sample !== undefined)) return { name: asName(name), rules, samples: checked, chosen };
}

function asSample(data: unknown): Sample | undefined {
  const { name, input, expected } = Object(data);
  if (typeof name === "string" && typeof input === "string" && (expected === null || typeof expected === "string"))
    return { name: asName(name), input, expected };
}

/** One short line, with no control codes or marks that reorder text. */
export function asName(text: string): string {
  const plain = text.slice(0, LONGEST_NAME).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, " ");
  return plain.trim() || "untitled";
}

/** `name`, or the first of `name 2`, `name 3`… that is not taken. */
export function freeName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name.slice(0, LONGEST_NAME - 5)} ${number}`;
  return free;
}
