// Run, Test and Replay: each asks the engine and shows what it says.

import { fill, make } from "../dom.ts";
import { type Engine, Stopped } from "../engine/engine.ts";
import type { Ran, Verdict } from "../engine/protocol.ts";
import { type Reveal, reportOf, reportViews } from "../reports.ts";
import { counted } from "../text.ts";
import { download } from "./download.ts";
import type { Sample, Work } from "./work.ts";

/** A page grows slow with much more text than this. */
const MOST_SHOWN = 100_000;
const VERDICTS: Record<Verdict, string> = {
  accepted: "Passed",
  wrong: "Wrong answer",
  failed: "Error",
  late: "Time limit",
  unjudged: "Finished",
};

export interface Stage {
  engine: Engine;
  /** Where the result goes. */
  panel: HTMLElement;
  reveal: Reveal;
  /** Says in a few words how it is going. */
  tell(status: string, ...extras: Node[]): void;
  chooseSample(index: number): void;
}

export async function run(stage: Stage, { name, rules, samples, chosen }: Work): Promise<void> {
  const sample = samples[chosen];
  const ran = await stage.engine.ask("run", { rules, ...sample });
  const hasFailed = ran.reports.some((report) => !report.isWarning);
  fill(
    stage.panel,
    (ran.output || !hasFailed) && outputView(ran.output),
    ...(ran.verdict === "wrong" ? [difference(ran)] : []),
    ...reportViews(ran.reports, stage.reveal),
  );
  if (!ran.verdict) return stage.tell("The rules have errors");
  const save = make("button", { onclick: () => download(`${name}-${sample.name}.out`, ran.output) }, "Save");
  stage.tell(
    `Input ${sample.name} · ${duration(ran.milliseconds)}`,
    verdictView(ran.verdict),
    ...(ran.output ? [save] : []),
  );
}

export async function test(stage: Stage, { rules, samples }: Work): Promise<void> {
  const list = make("ol", { className: "verdicts" });
  fill(stage.panel, list);
  const judged = [...samples.entries()].filter(([, { expected }]) => expected !== null);
  let passed = 0;
  for (const [index, sample] of judged) {
    stage.tell(`Testing ${list.children.length + 1} of ${judged.length}…`);
    const ran = await stage.engine.ask("run", { rules, ...sample }).catch(asFailure);
    if (!ran.verdict) {
      fill(stage.panel, ...reportViews(ran.reports, stage.reveal));
      return stage.tell("The rules have errors");
    }
    if (ran.verdict === "accepted") passed++;
    list.append(verdictRow(stage, index, sample, ran, ran.verdict));
  }
  const others = samples.filter(({ expected }) => expected === null).map(({ name }) => name);
  if (others.length > 0)
    stage.panel.append(
      make("p", { className: "faint" }, `Not tested, for lack of an expected output: ${others.join(", ")}`),
    );
  stage.tell(
    judged.length > 0 ? `${passed} of ${counted(judged.length, "sample")} passed` : "There is nothing to test",
  );
}

export async function replay(stage: Stage, { name, rules, samples, chosen }: Work): Promise<void> {
  const sample = samples[chosen];
  const { page, reports } = await stage.engine.ask("replay", { name, rules, input: sample.input });
  if (!page) {
    fill(stage.panel, ...reportViews(reports, stage.reveal));
    return stage.tell("There is nothing to replay");
  }
  const frame = make("iframe", { title: "Replay" });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = page;
  fill(stage.panel, frame);
  const save = make("button", { onclick: () => download(`${name}-replay.html`, page) }, "Save");
  stage.tell(`Input ${sample.name}`, save);
}

/** A crash on one sample leaves the others to be judged. */
function asFailure(error: unknown): Ran {
  if (error instanceof Stopped) throw error;
  return { verdict: "failed", output: "", difference: null, milliseconds: 0, reports: [reportOf(error)] };
}

function verdictRow(stage: Stage, index: number, sample: Sample, ran: Ran, verdict: Verdict): HTMLElement {
  const errors = ran.reports.filter((report) => !report.isWarning);
  return make(
    "li",
    {},
    make(
      "div",
      { className: "row" },
      make(
        "button",
        { className: "plain", title: "Show this input", onclick: () => stage.chooseSample(index) },
        sample.name,
      ),
      make("span", { className: "faint" }, duration(ran.milliseconds)),
      verdictView(verdict),
    ),
    verdict === "wrong" && difference(ran),
    ...reportViews(errors, stage.reveal),
  );
}

function verdictView(verdict: Verdict): HTMLElement {
  return make("span", { className: `badge ${verdict}` }, VERDICTS[verdict]);
}

function outputView(output: string): HTMLElement {
  if (!output) return make("p", { className: "faint" }, "The rules printed nothing.");
  return make(
    "div",
    {},
    make("pre", { id: "output" }, output.slice(0, MOST_SHOWN)),
    output.length > MOST_SHOWN &&
      make("p", { className: "faint" }, "This is the start of the output. Save gives the rest."),
  );
}

function difference(ran: Ran): HTMLElement {
  return make("pre", { className: "report error difference" }, ran.difference);
}

function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}
