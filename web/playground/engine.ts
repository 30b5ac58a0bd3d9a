// The page's end of the worker. Work is stopped by ending the worker, since the page holds all the state.
import type { Base, Changes, State } from "./state/state.js";
import type { Service } from "./worker/service.js";

export interface Call {
  readonly method: keyof Service;
  readonly values: unknown[];
}

export type Reply = { readonly result: unknown } | { readonly failure: string; readonly isFatal: boolean };

export class Stopped extends Error {}

export class Engine {
  #worker: Worker | undefined;
  #waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  #base: Base | undefined;
  #changes: Changes | undefined;

  ask<Method extends keyof Service>(
    method: Method,
    ...values: Parameters<Service[Method]>
  ): Promise<ReturnType<Service[Method]>> {
    (this.#worker ??= this.#start()).postMessage({ method, values } satisfies Call);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Sends the parts of the user's world that the worker lacks. */
  async share({ base, changes }: State): Promise<void> {
    const hasBase = base === this.#base;
    if (hasBase && changes === this.#changes) return;
    this.#changes = undefined;
    if (!hasBase) {
      await this.ask("open", base);
      this.#base = base;
    }
    await this.ask("change", changes);
    this.#changes = changes;
  }

  stop(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = this.#base = this.#changes = undefined;
    for (const call of this.#waiting.splice(0)) call.reject(reason);
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) this.#waiting.shift()?.resolve(data.result);
      else if (data.isFatal) this.stop(new Error(data.failure));
      else this.#waiting.shift()?.reject(new Error(data.failure));
    };
    worker.onerror = () => {
      this.stop(new Error("the engine cannot be started; it needs a web server and a browser with WebAssembly"));
    };
    return worker;
  }
}
