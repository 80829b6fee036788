// The page's side of the worker. It asks one thing at a time, so a question that is out of date is never asked.
import type { Answer, Call, FromWorker, Progress, Request, ToWorker, UserFile } from "../../protocol.ts";
import { engineCode } from "./packed.ts";

declare const WORKER_SOURCE: string;

/** Started at once, so that it is done before anybody has chosen a file. */
export const compiled = engineCode();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}

interface Job {
  request: Request;
  signal: AbortSignal | undefined;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** Hears null when nothing runs. */
type Watcher = (work: { progress?: Progress } | null) => void;

export class Engine {
  private onWork: Watcher | undefined;
  private worker: Worker | undefined;
  private running: Job | undefined;
  private readonly waiting: Job[] = [];

  constructor(public files: UserFile[]) {}

  ask<C extends Call>(request: Request<C>, signal?: AbortSignal): Promise<Answer<C>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request: request as Request, signal, resolve, reject });
      void compiled.then((code) => this.next(code), reject);
    });
  }

  /** Returns the way to stop watching. */
  watch(watcher: Watcher): () => void {
    this.onWork = watcher;
    if (this.running) watcher({});
    return () => {
      if (this.onWork === watcher) this.onWork = undefined;
    };
  }

  add(files: UserFile[]): void {
    this.files = [...this.files, ...files];
    this.send({ files });
  }

  /** Ends all work and frees the memory. A later question starts a new worker on the same files. */
  cancel(): void {
    const jobs = [this.running, ...this.waiting.splice(0)];
    this.stopWorker();
    this.running = undefined;
    this.onWork?.(null);
    for (const job of jobs) job?.reject(new Cancelled());
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private startWorker(code: WebAssembly.Module): void {
    const worker = new Worker(workerAddress);
    const receive = (message: FromWorker): void => {
      if (this.worker === worker) this.receive(message, code);
    };
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => receive(data));
    worker.addEventListener("error", ({ message }) => receive({ error: message, crashed: true }));
    this.worker = worker;
    this.send({ code });
    this.send({ files: this.files });
  }

  private next(code: WebAssembly.Module): void {
    if (this.running) return;
    while (this.waiting[0]?.signal?.aborted) this.waiting.shift()?.reject(new Cancelled());
    this.running = this.waiting.shift();
    this.onWork?.(this.running ? {} : null);
    if (!this.running) return;
    if (!this.worker) this.startWorker(code);
    this.send({ request: this.running.request });
  }

  private receive(message: FromWorker, code: WebAssembly.Module): void {
    if ("progress" in message) return this.onWork?.(message);
    const job = this.running;
    this.running = undefined;
    if ("answer" in message) {
      job?.resolve(message.answer);
    } else if (message.crashed) {
      this.stopWorker();
      job?.reject(new Error(`tilecost stopped: ${message.error}\nPlease report this, with the input.`));
    } else {
      job?.reject(new Error(message.error));
    }
    this.next(code);
  }
}
