// The line under the header, for what is about no one pane.

import { byId } from "../dom.ts";

export function showNotice(text: string): void {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
}

export function hideNotice(): void {
  byId("notice").hidden = true;
}
