// The page's side of a worker: requests wait their turn, and a worker that is stopped or breaks is replaced.

import { embeddedEngine } from "../embedded.ts";
import type { Calls, Notice } from "./protocol.ts";

/** worker.ts, bundled. */
declare const WORKER_SCRIPT: string;

/** The engine keeps to a request's time limit by itself. A worker that is this much later is ended. */
const GRACE_SECONDS = 5;

let code: Promise<Uint8Array> | undefined;
const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** What the requests that `Engine.stop` cut short are rejected with. */
export class Stopped extends Error {}

interface Job {
  request: { call: string; seconds: number };
  resolve(reply: unknown): void;
  reject(error: Error): void;
  onProgress?: (states: number) => void;
}

export class Engine {
  /** The time limit of each request from now on. */
  seconds = 10;
  /** Is called whenever `isBusy` may have changed. */
  onChange: (() => void) | undefined;
  #worker: Worker | undefined;
  #isReady = false;
  /** The first is being served, once the worker is ready. */
  #jobs: Job[] = [];
  #watchdog: number | undefined;

  get isBusy(): boolean {
    return this.#jobs.length > 0;
  }

  ask<Call extends keyof Calls>(
    call: Call,
    request: Calls[Call]["request"],
    onProgress?: Job["onProgress"],
  ): Promise<Calls[Call]["reply"]> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ request: { ...request, call, seconds: this.seconds }, resolve, reject, onProgress });
      if (this.#jobs.length === 1) this.#serveFirst();
    });
  }

  stop(): void {
    if (this.isBusy) this.#endWorker();
    for (const job of this.#jobs.splice(0)) job.reject(new Stopped("stopped"));
    this.onChange?.();
  }

  #serveFirst(): void {
    this.onChange?.();
    const job = this.#jobs.at(0);
    if (!job) return;
    this.#worker ??= this.#startWorker();
    if (!this.#isReady) return;
    const { seconds } = job.request;
    const overdue = () => this.#hear({ crash: `this took longer than the time limit of ${seconds} s` });
    this.#watchdog = setTimeout(overdue, (seconds + GRACE_SECONDS) * 1000);
    this.#worker.postMessage(job.request);
  }

  #startWorker(): Worker {
    const worker = new Worker(script);
    const hear = (notice: Notice) => worker === this.#worker && this.#hear(notice);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ crash: "this browser cannot start the engine" });
    code ??= embeddedEngine();
    code.then(
      (bytes) => worker.postMessage(bytes),
      () => hear({ crash: "this file is damaged: its engine cannot be read" }),
    );
    return worker;
  }

  #endWorker(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }

  #hear(notice: Notice): void {
    if ("progress" in notice) return this.#jobs[0].onProgress?.(notice.progress);
    clearTimeout(this.#watchdog);
    if ("ready" in notice) {
      this.#isReady = true;
    } else if ("reply" in notice) {
      if (notice.isBloated) this.#endWorker();
      this.#jobs.shift()?.resolve(notice.reply);
    } else {
      this.#endWorker();
      this.#jobs.shift()?.reject(new Error(notice.crash));
    }
    this.#serveFirst();
  }
}
