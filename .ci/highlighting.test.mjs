// Runs the TextMate grammar through the engine that VS Code uses.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const here = (path) => new URL(path, import.meta.url);
await oniguruma.loadWASM(readFileSync(here("node_modules/vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync(here("../editors/gridrules.tmLanguage.json"), "utf8")),
}).loadGrammar("source.gridrules");

/** The innermost scope at the last place where `word` stands in `source`. */
function scopeOf(source, word) {
  let state = textmate.INITIAL;
  let scope;
  for (const line of source.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    const at = line.lastIndexOf(word);
    if (at >= 0) scope = tokens.findLast((token) => token.startIndex <= at).scopes.at(-1);
    state = ruleStack;
  }
  return scope.replace(/\.gridrules$/, "");
}

for (const [source, word, scope] of [
  ["move shark # they swim", "they", "comment.line.number-sign"],
  ["when map[next] == '#': stop", "stop", "keyword.other.action"],
  ['grid map = """\n  #.#\n  """', "#.#", "string.quoted.triple"],
  ['print "Case {count(ball)}"', "count", "entity.name.function"],
  ['print "{{ if"', "if", "string.quoted.double"],
  ["mover 상어(speed) {", "상어", "entity.name.type"],
  ["  edge: bounce", "edge", "keyword.other.clause"],
  ["let edge = way.left", "edge", "source"],
  ["let edge = way.left", "left", "source"],
  ["for c in 1..100 {", "100", "constant.numeric"],
  ["cached fn ways(c) {", "cached", "storage.type"],
  ["board 7 by endless", "endless", "keyword.control"],
  ["cases until H == 0", "until", "keyword.control"],
  ['xs: many of int separated by ","', "separated", "keyword.control"],
  ["  when wall[next]: jump exit", "jump", "keyword.other.action"],
  ["  collide: stay", "stay", "keyword.other.action"],
  ["  to: around(here)", "to", "keyword.other.clause"],
  ["let seen = set(xs)", "set", "keyword.control"],
  ["let mask = 1 << n", "<<", "keyword.operator"],
  ["let cached = endless", "endless", "source"],
]) {
  test(`${word} is ${scope}`, () => assert.equal(scopeOf(source, word), scope));
}

test("no bundled file leaves a quotation open", () => {
  const names = readdirSync(here("../rules"), { recursive: true }).filter((name) => name.endsWith(".rules"));
  assert.ok(names.length > 0);
  for (const name of names) {
    assert.equal(scopeOf(`${readFileSync(here(`../rules/${name}`), "utf8")}\nassert`, "assert"), "keyword.control", name);
  }
});
