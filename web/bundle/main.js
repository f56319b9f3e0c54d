// Puts the engine, the scripts and the bundled files together as target/playground.html. `web/build` runs it.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { build } from "esbuild";

import { examples } from "./examples.js";
import { crateLicences, packageLicences } from "./licences.js";

const MOST_BYTES = 3_000_000;

const profile = process.argv[2];
const web = join(import.meta.dirname, "..");
const root = join(web, "..");
const read = (/** @type {string} */ path) => readFileSync(join(web, path));

/**
 * The minified code, and the files that went into it.
 * @param {string} entry A path under `src`.
 * @param {Record<string, string>} [define]
 */
async function bundle(entry, define) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: web,
    entryPoints: [`src/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    metafile: true,
    write: false,
    define,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * @param {string} attributes
 * @param {string} text
 */
function script(attributes, text) {
  if (/<\/script|<!--/i.test(text)) throw new Error(`the text of <script ${attributes}> would end it early`);
  return `<script ${attributes}>${text}</script>\n`;
}

/**
 * As src/embedded.ts reads it.
 * @param {string} id
 * @param {string | Buffer} content
 */
function embed(id, content) {
  return script(`id="${id}" type="application/gzip"`, gzipSync(content, { level: 9 }).toString("base64"));
}

function embedEngine() {
  const code = read(`../target/web/wasm32-unknown-unknown/${profile}/gridrules_engine.wasm`);
  const params = { [constants.BROTLI_PARAM_QUALITY]: profile === "release" ? 11 : 4 };
  return script('id="engine" type="application/x-brotli"', brotliCompressSync(code, { params }).toString("base64"));
}

const worker = JSON.stringify((await bundle("engine/worker.ts")).code);
const crates = crateLicences(web);

/** @param {string} name A folder under `src`. */
async function page(name) {
  const style = await bundle(`${name}/${name}.css`);
  const { code, inputs } = await bundle(`${name}/main.ts`, { WORKER_SCRIPT: worker });
  return [
    read("src/head.html"),
    `<style>${style.code}</style>\n`,
    read(`src/${name}/index.html`),
    script('id="licences" type="text/plain"', `\n${[...packageLicences(web, inputs), ...crates].join("\n\n\n")}\n`),
    // A module runs once the whole page is read, so its data may come after it.
    script('type="module"', code),
  ].join("");
}

const html = [
  await page("playground"),
  embed("examples", JSON.stringify(examples(root))),
  embed("game-page", await page("game")),
  embed("regex-engine", read("node_modules/vscode-oniguruma/release/onig.wasm")),
  embed("brotli", read("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm")),
  embedEngine(),
].join("");

const size = Buffer.byteLength(html);
if (profile === "release" && size > MOST_BYTES) throw new Error(`the page has ${size} bytes, over ${MOST_BYTES}`);
const path = join(root, "target/playground.html");
writeFileSync(`${path}.part`, html);
renameSync(`${path}.part`, path);
console.log(`Wrote target/playground.html (${(size / 1e6).toFixed(2)} MB)`);
