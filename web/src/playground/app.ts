// Joins the open file to the editors, the results and the header.

import { type Diagnostic, nextDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";

import { byId, fill, make } from "../dom.ts";
import { assistance } from "../editor/assistance.ts";
import { Editor, forCode } from "../editor/editor.ts";
import { Engine } from "../engine/engine.ts";
import type { Label } from "../engine/protocol.ts";
import { counted } from "../text.ts";
import { type Files, SHARED } from "./files.ts";
import { isLink } from "./link.ts";
import { showNotice } from "./notice.ts";
import { showPane } from "./panes.ts";
import { Runner } from "./runner.ts";
import { SamplesPanel } from "./samples.ts";

export class App {
  /** For all that is not a run, so that the editor keeps helping during one. */
  readonly helper = new Engine();
  readonly files: Files;
  readonly editor: Editor;
  readonly samples: SamplesPanel;
  readonly runner: Runner;
  readonly #picker = byId<HTMLSelectElement>("files");

  constructor(files: Files, highlighting: Extension) {
    this.files = files;
    this.editor = new Editor(
      byId("rules"),
      "Rules",
      [forCode, highlighting, assistance(this.helper, sumUp)],
      (rules) => {
        files.work.rules = rules;
        this.#edited();
      },
    );
    this.samples = new SamplesPanel(files, {
      onEdit: () => this.#edited(),
      onChoose: () => this.runner.sampleChosen(),
    });
    const reveal = (label: Label) => {
      showPane("rules");
      this.editor.select(label);
    };
    this.runner = new Runner(files, reveal, (index) => index !== files.work.chosen && this.samples.choose(index));
    this.#picker.onchange = () => files.open(this.#picker.value) && this.opened({ takesFocus: false });
    byId("problems").onclick = () => this.editor.obey(nextDiagnostic);
    addEventListener("storage", (event) => this.#follow(event));
    addEventListener("beforeunload", (event) => files.hasUnsaved && event.preventDefault());
  }

  /** Shows the file that `files` has just opened. */
  opened({ takesFocus }: { takesFocus: boolean }): void {
    this.helper.stop();
    this.#showTexts();
    this.showFiles();
    this.runner.opened({ takesFocus });
  }

  showFiles(): void {
    const { files } = this;
    const groups = Map.groupBy(files.list(), (entry) => entry.group);
    const options = [...groups].map(([label, entries]) =>
      make("optgroup", { label }, ...entries.map(({ id, name }) => make("option", { value: id }, name))),
    );
    fill(this.#picker, ...options);
    this.#picker.value = files.id;
    document.title = `${files.work.name} · gridrules playground`;
    byId<HTMLButtonElement>("delete").disabled = !files.isOwn;
    this.#showKeeping();
    // A reload should open this file, not the link again.
    if (files.id !== SHARED && isLink(location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
  }

  #showTexts(): void {
    byId("problems").textContent = "";
    this.editor.open(this.files.work.rules);
    this.samples.show();
  }

  #showKeeping(): void {
    const { id, isOwn, hasUnsaved } = this.files;
    const origin = id === SHARED ? "From a link" : "Bundled";
    const keeping = hasUnsaved
      ? "Not saved"
      : isOwn
        ? "Saved in this browser"
        : `${origin}: an edit makes your own copy`;
    if (hasUnsaved && byId("keeping").textContent !== keeping)
      showNotice(
        "This browser's storage is full or switched off, so your work will not survive a reload. Download the rules, or keep a link from Share.",
      );
    byId("keeping").textContent = keeping;
  }

  #edited(): void {
    const wasOwn = this.files.isOwn;
    this.files.keep();
    if (wasOwn) this.#showKeeping();
    else this.showFiles();
    this.runner.edited();
  }

  #follow(event: StorageEvent): void {
    if (this.files.follow(event)) {
      this.#showTexts();
      this.runner.edited();
    }
    this.showFiles();
  }
}

function sumUp(found: Diagnostic[]): void {
  const counts = Map.groupBy(found, ({ severity }) => severity);
  const present = (["error", "warning"] as const).filter((severity) => counts.has(severity));
  const button = byId<HTMLButtonElement>("problems");
  button.textContent = present.map((kind) => counted(counts.get(kind)?.length ?? 0, kind)).join(", ") || "No problems";
  button.dataset.worst = present[0] ?? "";
  button.disabled = found.length === 0;
}
