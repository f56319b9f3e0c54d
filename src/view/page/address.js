// Keeps the place in the address, as in `#case=2&frame=7`, so that a reload or a link comes back to it.

/** Browsers refuse an address that changes too often, so after a burst it waits for a lull. */
const BURST = { changes: 20, time: 10_000 };
const LULL_TIME = 300;

let recentChanges = 0;
let lull = 0;

/** @returns {{case?: number, frame?: number, stage?: number, grid?: string}} */
export function readAddress() {
  const query = new URLSearchParams(location.hash.slice(1).replace(/^\d+$/, "frame=$&"));
  const number = (/** @type {string} */ name) =>
    /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
  return { case: number("case"), frame: number("frame"), stage: number("stage"), grid: query.get("grid") ?? undefined };
}

/** @param {ReturnType<typeof readAddress>} place */
export function keepAddress(place) {
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  const hash = `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  const write = () => history.replaceState(null, "", hash);
  clearTimeout(lull);
  // A page that is the `srcdoc` of an iframe has no address of its own.
  if (hash === location.hash || location.protocol === "about:") return;
  if (recentChanges >= BURST.changes) {
    lull = setTimeout(write, LULL_TIME);
    return;
  }
  recentChanges++;
  setTimeout(() => recentChanges--, BURST.time);
  write();
}
