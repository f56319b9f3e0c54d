// Opens files from the visitor's disk: rules, inputs, and expected outputs.

import { base64OfBytes } from "../embedded.ts";
import type { Engine } from "../engine/engine.ts";
import { MOST_SAMPLES, type Sample, type Work, asName, freeName } from "./work.ts";

const MOST_MIB = 16;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export interface Opened {
  /** The file's name, less its extension. */
  name: string;
  role: "rules" | "input" | "expected";
  text: string;
}

/** In the order of their names. One that cannot be read fails them all. */
export function readAll(engine: Engine, files: File[]): Promise<Opened[]> {
  return Promise.all(files.toSorted((a, b) => inOrder(a.name, b.name)).map((file) => read(engine, file)));
}

async function read(engine: Engine, file: File): Promise<Opened> {
  const refusal = (why: string) => new Error(`${asName(file.name)} cannot be opened: ${why}.`);
  if (file.size > MOST_MIB << 20) throw refusal(`the limit is ${MOST_MIB} MiB`);
  const decoded = await engine.ask("decode", { base64: base64OfBytes(await file.arrayBuffer()) });
  // The notes of a Sokoban collection may be in any encoding, and its boards are ASCII.
  if ("Err" in decoded && !/\.(sok|xsb)$/i.test(file.name)) throw refusal(decoded.Err);
  // Notepad adds `.txt` to whatever name it is given.
  const [, stem, extension] = /^(.*?)(?:\.(rules|in|out|ans)(?:\.txt)?|\.[^.]*|)$/is.exec(file.name) ?? [];
  const role = /^rules$/i.test(extension) ? "rules" : /^(out|ans)$/i.test(extension) ? "expected" : "input";
  return { name: asName(stem), role, text: "Ok" in decoded ? decoded.Ok : await file.text() };
}

/** The samples of `work`, less the blank ones, and then those of the files. The first new one is chosen. */
export function withInputs(work: Work, files: Opened[]): Pick<Work, "samples" | "chosen"> {
  const samples = work.samples.filter(({ input, expected }) => input || expected).map((sample) => ({ ...sample }));
  const added = new Map<string, Sample>();
  const touched: Sample[] = [];
  for (const { name, text } of files.filter(({ role }) => role === "input")) {
    const taken = samples.map((sample) => sample.name);
    const sample = { name: freeName(name, taken), input: text, expected: null };
    added.set(name, sample);
    samples.push(sample);
    touched.push(sample);
  }
  for (const { name, text } of files.filter(({ role }) => role === "expected")) {
    const sample = added.get(name) ?? samples.find((each) => each.name === name);
    if (!sample) throw new Error(`There is no input “${name}” for this expected output. Open the two together.`);
    if (sample.expected !== null) throw new Error(`The input “${name}” has an expected output already.`);
    sample.expected = text;
    touched.push(sample);
  }
  if (samples.length > MOST_SAMPLES) throw new Error(`A file has at most ${MOST_SAMPLES} inputs.`);
  return touched.length > 0 ? { samples, chosen: samples.indexOf(touched[0]) } : work;
}
