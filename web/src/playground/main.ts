import { highlighting } from "../editor/highlighting.ts";
import { embedded } from "../embedded.ts";
import { messageOf } from "../text.ts";
import { App } from "./app.ts";
import { offerCommands } from "./commands.ts";
import { Files } from "./files.ts";
import { isLink, unpack } from "./link.ts";
import { hideNotice, showNotice } from "./notice.ts";
import { showPane } from "./panes.ts";

/** What a first visit opens. */
const WELCOME = "ice";

/** Whether the address has a link that could be opened. */
async function followLink(files: Files): Promise<boolean> {
  const fragment = location.hash;
  if (!isLink(fragment)) return false;
  try {
    const work = await unpack(fragment);
    if (fragment !== location.hash) return false;
    hideNotice();
    files.openShared(work);
    return true;
  } catch (error) {
    showNotice(messageOf(error));
    return false;
  }
}

async function start(): Promise<void> {
  const files = new Files(await embedded("examples").json(), WELCOME);
  const app = new App(files, await highlighting());
  offerCommands(app);
  showPane("result");
  addEventListener("hashchange", async () => (await followLink(files)) && app.opened({ takesFocus: true }));
  await followLink(files);
  app.opened({ takesFocus: true });
}

start().catch((error) => showNotice(`The playground cannot start in this browser: ${messageOf(error)}`));
