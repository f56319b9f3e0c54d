// The panel of inputs: a tab for each sample, with its input and its right answer.

import { byId, fill, make } from "../dom.ts";
import { Editor, forData } from "../editor/editor.ts";
import type { Files } from "./files.ts";
import { MOST_SAMPLES, type Sample } from "./work.ts";

interface Listeners {
  onEdit(): void;
  onChoose(): void;
}

export class SamplesPanel {
  readonly #files: Files;
  readonly #listeners: Listeners;
  readonly #input: Editor;
  readonly #expected: Editor;

  constructor(files: Files, listeners: Listeners) {
    this.#files = files;
    this.#listeners = listeners;
    const edit = (change: Partial<Sample>) => {
      Object.assign(files.work.samples[files.work.chosen], change);
      listeners.onEdit();
    };
    this.#input = new Editor(byId("input"), "Input", forData("What the rules read, or a pack of levels"), (input) =>
      edit({ input }),
    );
    this.#expected = new Editor(byId("expected"), "Expected output", forData("Test compares with this"), (expected) =>
      edit({ expected: expected || null }),
    );
    byId("add-sample").onclick = () => this.#add();
    byId("remove-sample").onclick = () => this.#remove();
  }

  show(): void {
    const { samples, chosen } = this.#files.work;
    const hadFocus = byId("sample-tabs").contains(document.activeElement);
    const tabs = samples.map(({ name }, index) => {
      const onclick = () => {
        this.choose(index);
        this.#listeners.onChoose();
      };
      return make("button", { ariaPressed: String(index === chosen), title: name, onclick }, name);
    });
    fill(byId("sample-tabs"), ...tabs);
    tabs[chosen].scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) tabs[chosen].focus();
    byId<HTMLButtonElement>("add-sample").disabled = samples.length >= MOST_SAMPLES;
    byId<HTMLButtonElement>("remove-sample").disabled = samples.length === 1;
    this.#input.open(samples[chosen].input);
    this.#expected.open(samples[chosen].expected ?? "");
  }

  choose(index: number): void {
    this.#files.choose(index);
    this.show();
  }

  /** Its name is the first free number. */
  #add(): void {
    const { work } = this.#files;
    const taken = work.samples.map((sample) => sample.name);
    let number = 1;
    while (taken.includes(String(number))) number++;
    work.chosen = work.samples.push({ name: String(number), input: "", expected: null }) - 1;
    this.#listeners.onEdit();
    this.show();
  }

  #remove(): void {
    const { work } = this.#files;
    const { name, input, expected } = work.samples[work.chosen];
    if ((input || expected) && !confirm(`Remove the input “${name}”?`)) return;
    work.samples.splice(work.chosen, 1);
    work.chosen = Math.min(work.chosen, work.samples.length - 1);
    this.#listeners.onEdit();
    this.show();
  }
}
