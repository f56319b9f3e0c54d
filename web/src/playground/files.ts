// Which file is open, and the visitor's own files. A bundled or shared file becomes a new one of those when it is
// first changed, so opening something never overwrites anything.

import { PREFIX, load, save, savedKeys } from "../storage.ts";
import { type Example, type Work, asWork, freeName } from "./work.ts";

const OWN = "file:";
const BUNDLED = "bundled:";
export const SHARED = "shared";

export interface Entry {
  id: string;
  name: string;
  group: string;
}

export class Files {
  id = SHARED;
  work: Work;
  readonly #examples: Example[];
  /** Own files that the browser would not store, by id. They last as long as the page. */
  readonly #unsaved = new Map<string, Work>();

  /** Opens what was open last in this tab, or else in any, or else the example named `first`. */
  constructor(examples: Example[], first: string) {
    this.#examples = examples;
    this.work = examples[0];
    [load("open", "sessionStorage"), load("open"), BUNDLED + first].some((id) => this.open(String(id)));
  }

  get isOwn(): boolean {
    return this.id.startsWith(OWN);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  list(): Entry[] {
    const shared = this.id === SHARED ? [{ id: SHARED, name: this.work.name, group: "From a link" }] : [];
    const bundled = this.#examples.map(({ name, group }) => ({
      id: BUNDLED + name,
      name,
      group: group ? `Bundled ${group}` : "Bundled problems",
    }));
    return [...shared, ...this.#own(), ...bundled];
  }

  /** Whether there is such a file. */
  open(id: string): boolean {
    const work = this.#read(id);
    if (!work) return false;
    this.work = work;
    this.#noteOpen(id);
    return true;
  }

  openShared(work: Work): void {
    [this.id, this.work] = [SHARED, work];
  }

  /** Opens `work` as a new file of the visitor's. */
  add(work: Work): void {
    this.work = { ...work, name: this.#freeName(work.name) };
    this.#noteOpen(OWN + crypto.getRandomValues(new Uint32Array(2)).join("-"));
    this.#store();
  }

  /** Call it after any change to `work`. */
  keep(): void {
    if (this.isOwn) this.#store();
    else this.add(this.work);
  }

  rename(name: string): void {
    if (name !== this.work.name) this.work.name = this.#freeName(name);
    this.keep();
  }

  choose(sample: number): void {
    this.work.chosen = sample;
    if (this.isOwn) this.#store();
  }

  deleteOpen(): void {
    save(this.id, null);
    this.#unsaved.delete(this.id);
    this.open(this.list()[0].id);
  }

  /** Takes in what another tab has saved, so that neither undoes the other's work. Gives whether `work` changed. */
  follow({ key }: StorageEvent): boolean {
    const work = key === PREFIX + this.id && this.#read(this.id);
    if (work) this.work = work;
    return Boolean(work);
  }

  #own(): Entry[] {
    const ids = new Set([...savedKeys().filter((key) => key.startsWith(OWN)), ...this.#unsaved.keys()]);
    const entries = [...ids].flatMap((id) => {
      const work = this.#read(id);
      return work ? { id, name: work.name, group: "Your files" } : [];
    });
    return entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  #freeName(name: string): string {
    const taken = this.#own().map((entry) => entry.name);
    return freeName(name, taken);
  }

  #read(id: string): Work | undefined {
    if (id.startsWith(OWN)) return this.#unsaved.get(id) ?? asWork(load(id));
    return asWork(this.#examples.find(({ name }) => id === BUNDLED + name));
  }

  #noteOpen(id: string): void {
    this.id = id;
    save("open", id);
    save("open", id, "sessionStorage");
  }

  #store(): void {
    if (save(this.id, this.work)) this.#unsaved.delete(this.id);
    else this.#unsaved.set(this.id, this.work);
  }
}
