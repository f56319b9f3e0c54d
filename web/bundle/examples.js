// Reads the bundled rule files and their samples.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";

/** A game's own levels, which are no sample. */
const PACK = "levels.txt";
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/**
 * Those in a folder of their own, such as the puzzles, come first.
 * @param {string} root The repository.
 * @returns {import("../src/playground/work.ts").Example[]}
 */
export function examples(root) {
  const paths = readdirSync(join(root, "rules"), { recursive: true, encoding: "utf8" });
  const all = paths
    .filter((path) => path.endsWith(".rules"))
    .map((path) => {
      const { dir: group, name } = parse(path);
      const rules = readFileSync(join(root, "rules", path), "utf8");
      return { name, group, rules, samples: samplesIn(join(root, "examples", name)), chosen: 0 };
    });
  return all.sort((a, b) => inOrder(b.group, a.group) || inOrder(a.name, b.name));
}

/** @param {string} folder */
function samplesIn(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8");
  const inputs = readdirSync(folder).filter((file) => file.endsWith(".in"));
  const packs = existsSync(join(folder, PACK)) ? [PACK] : [];
  return [...packs, ...inputs.sort(inOrder)].map((file) => {
    const { name } = parse(file);
    return { name, input: read(file), expected: existsSync(join(folder, `${name}.out`)) ? read(`${name}.out`) : null };
  });
}
