// Errors, fixes, completion and hover, all from the library's analysis.

import { type CompletionSource, acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { type Action, type Diagnostic, lintGutter, lintKeymap, linter } from "@codemirror/lint";
import { type Extension, Prec, type Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";

import { make, prose } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Fix, Problem } from "../engine/protocol.ts";
import { messageOf } from "../text.ts";

const NAME = /[\p{L}\p{M}\p{N}_]*/u;

export function assistance(engine: Engine, onChecked: (found: Diagnostic[]) => void): Extension {
  const check = async (view: EditorView) => {
    const { doc } = view.state;
    const found = await engine.ask("check", { rules: doc.toString() }).then(
      (problems) => problems.map((problem) => diagnostic(problem, doc)),
      (error): Diagnostic[] => [{ from: 0, to: 0, severity: "error", message: messageOf(error) }],
    );
    if (view.state.doc === doc) onChecked(found);
    return found;
  };
  return [
    linter(check, { delay: 300 }),
    lintGutter(),
    autocompletion({ override: [completions(engine)], icons: false }),
    hover(engine),
    Prec.high(keymap.of([...lintKeymap, { key: "Tab", run: acceptCompletion }])),
  ];
}

function diagnostic({ from, to, isWarning, message, notes, fixes }: Problem, doc: Text): Diagnostic {
  return {
    from,
    to,
    severity: isWarning ? "warning" : "error",
    message,
    renderMessage: () =>
      make("div", {}, ...prose(message), ...notes.map((note) => make("p", { className: "faint" }, ...prose(note)))),
    actions: fixes.map((fix) => action(fix, doc)),
  };
}

function action({ title, edits }: Fix, doc: Text): Action {
  return {
    name: title.replaceAll("`", ""),
    apply(view) {
      // The edits' places are those of the text that was checked.
      if (view.state.doc.eq(doc)) view.dispatch({ changes: edits, userEvent: "input.fix" });
      view.focus();
    },
  };
}

function completions(engine: Engine): CompletionSource {
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/(?:[\p{L}_][\p{L}\p{M}\p{N}_]*|[^.\s]\.)$/u)) return null;
    const found = await engine
      .ask("complete", { rules: context.state.doc.toString(), at: context.pos })
      .catch(() => null);
    if (!found) return null;
    const options = found.items.map((item, rank) => ({
      label: item.label,
      detail: item.detail,
      info: item.about ? () => make("div", {}, ...prose(item.about)) : undefined,
      boost: -rank / found.items.length,
    }));
    return { from: found.from, options, validFor: new RegExp(`^${NAME.source}$`, "u") };
  };
}

function hover(engine: Engine): Extension {
  return hoverTooltip(async (view, at) => {
    const found = await engine.ask("hover", { rules: view.state.doc.toString(), at }).catch(() => null);
    if (!found) return null;
    const dom = make(
      "div",
      { className: "hover" },
      found.code && make("pre", {}, found.code),
      found.about && make("p", {}, ...prose(found.about)),
      found.example && make("pre", { className: "faint" }, found.example),
    );
    return { pos: found.from, end: found.to, create: () => ({ dom }) };
  });
}
