// The header's buttons, the File menu and the keys that work anywhere.

import { byId } from "../dom.ts";
import { Stopped } from "../engine/engine.ts";
import { messageOf } from "../text.ts";
import type { App } from "./app.ts";
import { download } from "./download.ts";
import { hideNotice, showNotice } from "./notice.ts";
import { readAll, withInputs } from "./opening.ts";
import { showPane } from "./panes.ts";
import { exportGame, share } from "./sharing.ts";
import { LONGEST_NAME, asName, newWork } from "./work.ts";

type Command = (app: App) => void | Promise<void>;

const COMMANDS: Record<string, Command> = {
  new(app) {
    app.files.add(newWork());
    app.opened({ takesFocus: false });
    showPane("rules");
  },
  open: () => byId("upload").click(),
  download: ({ files: { work } }) => download(`${work.name}.rules`, work.rules),
  downloadInput({ files: { work } }) {
    const { name, input } = work.samples[work.chosen];
    download(name === "levels" ? "levels.txt" : `${name}.in`, input);
  },
  rename(app) {
    const [dialog, name] = [byId<HTMLDialogElement>("rename"), byId<HTMLInputElement>("name")];
    Object.assign(name, { value: app.files.work.name, maxLength: LONGEST_NAME });
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (!dialog.returnValue) return;
      app.files.rename(asName(name.value));
      app.showFiles();
    };
    dialog.showModal();
    name.select();
  },
  delete(app) {
    if (!confirm(`Delete “${app.files.work.name}” and its inputs?`)) return;
    app.files.deleteOpen();
    app.opened({ takesFocus: false });
  },
  async format({ helper, files, editor }) {
    const { rules } = files.work;
    const formatted = await helper.ask("format", { rules });
    if ("reports" in formatted) throw new Error("The rules have a syntax error, so they were not formatted.");
    if (files.work.rules === rules) editor.replace(formatted.done);
  },
  export: ({ helper, files }) => exportGame(helper, files.work),
  share: ({ files }) => share(files.work),
  help() {
    byId("licence-text").textContent = byId("licences").textContent;
    byId<HTMLDialogElement>("help").showModal();
  },
};

/** Rules become a new file of the visitor's, with the inputs that come with them. Other inputs join the open file. */
async function upload(app: App, picked: File[]): Promise<void> {
  const opened = await readAll(app.helper, picked);
  const [rules, ...moreRules] = opened.filter(({ role }) => role === "rules");
  if (moreRules.length > 0) throw new Error("Open one rule file at a time.");
  const blank = { name: "1", input: "", expected: null };
  const work = rules ? { name: rules.name, rules: rules.text, samples: [blank], chosen: 0 } : app.files.work;
  Object.assign(work, withInputs(work, opened));
  if (rules) app.files.add(work);
  else app.files.keep();
  app.opened({ takesFocus: false });
}

function commandOfKey({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): Command | undefined {
  if ((ctrlKey || metaKey) && key === "Enter") return ({ runner }) => runner.again();
  if ((ctrlKey || metaKey) && key === "s") return COMMANDS.download;
  if (altKey && shiftKey && code === "KeyF") return COMMANDS.format;
}

export function offerCommands(app: App): void {
  const [menu, picker] = [byId("menu"), byId<HTMLInputElement>("upload")];
  const obey = async (command: Command) => {
    if (menu.matches(":popover-open")) menu.hidePopover();
    hideNotice();
    try {
      await command(app);
    } catch (error) {
      if (!(error instanceof Stopped)) showNotice(messageOf(error));
    }
  };
  for (const button of document.querySelectorAll<HTMLElement>("[data-command]"))
    button.onclick = () => obey(COMMANDS[button.dataset.command ?? ""]);
  picker.onchange = () => {
    const picked = [...(picker.files ?? [])];
    picker.value = "";
    if (picked.length > 0) obey(() => upload(app, picked));
  };
  const onKey = (event: KeyboardEvent) => {
    const command = commandOfKey(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    obey(command);
  };
  addEventListener("keydown", onKey, { capture: true });
  menu.addEventListener("beforetoggle", () => {
    const { left, right, bottom } = byId("menu-button").getBoundingClientRect();
    const side = left < innerWidth / 2 ? `auto auto ${left}px` : `${innerWidth - right}px auto auto`;
    menu.style.inset = `${bottom + 6}px ${side}`;
  });
  byId("dismiss").onclick = hideNotice;
}
