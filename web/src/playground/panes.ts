// A narrow screen shows one pane at a time.

import { byId } from "../dom.ts";

const buttons = byId("panes").querySelectorAll("button");

export function showPane(pane: string | undefined): void {
  document.body.dataset.pane = pane;
  for (const button of buttons) button.ariaPressed = String(button.dataset.pane === pane);
}

for (const button of buttons) button.onclick = () => showPane(button.dataset.pane);
