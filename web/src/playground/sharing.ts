// Share and Export game.

import { byId } from "../dom.ts";
import { embedded } from "../embedded.ts";
import type { Engine } from "../engine/engine.ts";
import type { Report } from "../engine/protocol.ts";
import { counted } from "../text.ts";
import { download } from "./download.ts";
import { gameOf } from "./levels.ts";
import { pack } from "./link.ts";
import { showNotice } from "./notice.ts";
import type { Work } from "./work.ts";

/** Chat and mail programs often cut a longer link. */
const LONG_LINK = 8000;

export async function share(work: Work): Promise<void> {
  const { fragment, isPartial } = await pack(work);
  const [link, copy] = [byId<HTMLInputElement>("link"), byId("copy")];
  link.value = location.href.split("#")[0] + fragment;
  byId("share-note").textContent = [
    `This link holds the rules and ${isPartial ? "the input on show" : counted(work.samples.length, "input")}.`,
    "Later changes do not reach it.",
    link.value.length > LONG_LINK && `It has ${counted(link.value.length, "character")}, which some programs will cut.`,
    location.protocol === "file:" && "It names a file on this device: for others, put the playground on a web server.",
  ]
    .filter(Boolean)
    .join(" ");
  copy.textContent = "Copy";
  copy.onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = "Copied";
    } catch {
      // There is no `navigator.clipboard` on a host without HTTPS.
      copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    }
  };
  byId<HTMLDialogElement>("share").showModal();
  copy.focus();
}

export async function exportGame(engine: Engine, work: Work): Promise<void> {
  const refusal = ([{ message }]: Report[]) => new Error(`There is no game to export: ${message.replaceAll("`", "")}.`);
  const found = await gameOf(engine, work);
  if ("reports" in found) throw refusal(found.reports);
  const { game } = found.done;
  // A friend should not be the one to find a level that does not start.
  for (const { sample, index } of game.levels) {
    const start = await engine.ask("position", {
      place: { rules: game.rules, input: game.inputs[sample], index, moves: [] },
    });
    if ("reports" in start) throw new Error(`Input ${work.samples[sample].name}: ${refusal(start.reports).message}`);
  }
  // Only `<` can end a script element or change how it is read.
  const data = JSON.stringify(game).replaceAll("<", "\\u003c");
  const page = await embedded("game-page").text();
  const shared = ["brotli", "engine"].map((id) => `${byId(id).outerHTML}\n`);
  download(`${game.name}.html`, page, ...shared, `<script id="game" type="application/json">${data}</script>\n`);
  showNotice(`Exported ${game.name}.html, which plays ${counted(game.levels.length, "level")} offline.`);
}
