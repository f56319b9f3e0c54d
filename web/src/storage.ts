// JSON in the browser's storage, which may be full, switched off, or hold what another program wrote.

export const PREFIX = "gridrules:";

type Place = "localStorage" | "sessionStorage";

export function load(key: string, place: Place = "localStorage"): unknown {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it was saved. */
export function save(key: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
