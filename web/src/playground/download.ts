import { make } from "../dom.ts";

/** Long enough for a browser that asks where to save. */
const KEPT_MILLISECONDS = 120_000;

export function download(name: string, ...parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}
