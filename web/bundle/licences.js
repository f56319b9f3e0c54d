// Gathers the licence notices of the npm packages and the crates whose code is in a page.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const NOTICE = /^(licen[cs]e|copying|copyright|notices?|third-?party)/i;
const STANDARD_LIBRARY = "The Rust standard library (MIT)\n\nCopyright (c) The Rust Project Contributors";

/**
 * @typedef {{name: string, license: string, folder: string, authors?: string[]}} Package
 * @typedef {{name: string, version: string, license: string, authors: string[], manifest_path: string,
 *   source: string | null}} Crate
 */

/**
 * @param {string} web The folder that has `node_modules`.
 * @param {string[]} inputs The files of a bundle.
 */
export function packageLicences(web, inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const described = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(web, folder, "package.json"), "utf8"));
    return { name, license, folder: join(web, folder) };
  });
  return notices(described);
}

/** @param {string} web */
export function crateLicences(web) {
  const cargo = (/** @type {string} */ words) =>
    execFileSync(join(web, "cargo"), words.split(" "), { encoding: "utf8", maxBuffer: 64 << 20 });
  const linked = cargo("tree --edges normal,no-proc-macro --prefix none").split("\n");
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown")).packages;
  const isLinked = (/** @type {Crate} */ { name, version }) =>
    linked.some((line) => line.startsWith(`${name} v${version}`));
  const foreign = crates.filter((crate) => crate.source && isLinked(crate));
  return [STANDARD_LIBRARY, ...notices(foreign.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) })))];
}

/**
 * Packages with the same text share it.
 * @param {Package[]} packages
 */
function notices(packages) {
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const each of packages) {
    const text = noticeOf(each);
    names.set(text, [...(names.get(text) ?? []), `${each.name} (${each.license})`]);
  }
  return [...names].map(([text, sharing]) => `${sharing.join(", ")}\n\n${text}`);
}

/** @param {Package} described */
function noticeOf({ name, license, folder, authors = [] }) {
  const files = readdirSync(folder).filter((file) => NOTICE.test(file));
  // Where there is a choice, the MIT licence is taken, which is much shorter than Apache's.
  const hasChoice = files.some((file) => /MIT/i.test(file)) && !/MIT AND|AND MIT/.test(license);
  const taken = files.filter((file) => !(hasChoice && /APACHE/i.test(file))).sort();
  if (taken.length > 0) return taken.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
  if (authors.length === 0) throw new Error(`${name} has no licence notice`);
  return `Copyright ${authors.join(", ")}`;
}
