// Colours rules by the grammar that the editors' extension uses, on the engine that VS Code runs it with.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, type IRawGrammar, type IToken, Registry, type StateStack } from "vscode-textmate";

import rawGrammar from "../../../editors/gridrules.tmLanguage.json";
import { embedded } from "../embedded.ts";

/** The first whose start matches a token's innermost scope gives its tag, which is also its class. */
const TAGS_OF_SCOPES = [
  ["comment", "comment"],
  ["string", "string"],
  ["constant", "literal"],
  ["keyword.other", "propertyName"],
  ["keyword.operator.word", "keyword"],
  ["keyword.operator", "operator"],
  ["keyword", "keyword"],
  ["storage", "keyword"],
  ["entity", "labelName"],
  ["support", "typeName"],
] as const;
/** A longer line is left plain, since this runs on the page's thread. */
const LONGEST_LINE = 2000;

interface LineState {
  stack: StateStack;
  tokens: IToken[];
}

export async function highlighting(): Promise<Extension> {
  await loadWASM(await embedded("regex-engine").arrayBuffer());
  const registry = new Registry({
    onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
    loadGrammar: async () => null,
  });
  const grammar = await registry.addGrammar(rawGrammar as unknown as IRawGrammar);
  const language = StreamLanguage.define<LineState>({
    startState: () => ({ stack: INITIAL, tokens: [] }),
    copyState: (state) => ({ ...state }),
    token(stream, state) {
      if (stream.sol()) {
        const line = grammar.tokenizeLine(stream.string.length > LONGEST_LINE ? "" : stream.string, state.stack);
        [state.stack, state.tokens] = [line.ruleStack, line.tokens];
      }
      const token = state.tokens.find(({ endIndex }) => endIndex > stream.pos);
      stream.pos = Math.min(token?.endIndex ?? Infinity, stream.string.length);
      return TAGS_OF_SCOPES.find(([start]) => token?.scopes.at(-1)?.startsWith(start))?.[1] ?? null;
    },
    languageData: {
      commentTokens: { line: "#" },
      closeBrackets: { brackets: ["(", "[", "{"] },
      indentOnInput: /^\s*[}\])]$/,
    },
  });
  const style = HighlightStyle.define(TAGS_OF_SCOPES.map(([, tag]) => ({ tag: tags[tag], class: `token-${tag}` })));
  return [language, syntaxHighlighting(style)];
}
