// The CodeMirror editors: one for rules, and plain ones for inputs and answers.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, getIndentUnit, indentOnInput, indentService } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorSelection, EditorState, type Extension } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";

import type { Label } from "../engine/protocol.ts";

/** As the line above, a level deeper after an opening bracket, and a level less for a closing one. */
const indentByBrackets = indentService.of((context, position) => {
  const { state } = context;
  // When Enter is pressed, the line above is still the start of this one.
  const end = position === context.simulatedBreak ? position : Math.max(0, state.doc.lineAt(position).from - 1);
  const above = state.sliceDoc(state.doc.lineAt(end).from, end);
  const levels = Number(/[{[(]\s*$/.test(above)) - Number(/^\s*[}\])]/.test(context.textAfterPos(position)));
  return Math.max(0, context.countColumn(above, above.search(/\S|$/)) + levels * getIndentUnit(state));
});

export const forCode: Extension = [
  lineNumbers(),
  EditorView.lineWrapping,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  bracketMatching(),
  closeBrackets(),
  indentByBrackets,
  indentOnInput(),
  keymap.of([...closeBracketsKeymap, ...searchKeymap, indentWithTab]),
];

export function forData(hint: string): Extension {
  return [lineNumbers(), placeholder(hint)];
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, label: string, extensions: Extension, onEdit: (text: string) => void) {
    this.#extensions = [
      extensions,
      history(),
      highlightSpecialChars(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
    ];
    this.#view = new EditorView({ parent });
  }

  /** Starts afresh, with nothing to undo. This is no edit. */
  open(text: string): void {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** An edit that can be undone. The cursor stays on its line's number. */
  replace(text: string): void {
    const { doc, selection } = this.#view.state;
    const insert = this.#view.state.toText(text);
    if (insert.eq(doc)) return;
    const anchor = insert.line(Math.min(doc.lineAt(selection.main.head).number, insert.lines)).to;
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert }, selection: { anchor } });
  }

  obey(command: Command): void {
    command(this.#view);
    this.#view.focus();
  }

  /** The text may have been edited since the label was made. */
  select({ line, column, marked }: Label): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    const [start, end] = [column, column + marked.length].map((offset) => Math.min(from + offset, to));
    this.#view.dispatch({ selection: EditorSelection.range(start, end), scrollIntoView: true });
    this.#view.focus();
  }
}
