// What one call holds until it returns. Frames nest, because a callback may call the library.
import { isRunning, run } from "./engine.js";
import { WayfieldError } from "./error.js";

const arenaSize = 1 << 16;
const largestBlock = 2 ** 31 - 1;
let arena = 0;

function allocate(size: number): number {
  const address = size > largestBlock ? 0 : run("malloc", size);
  if (address === 0) throw new WayfieldError("out-of-memory", `there is no memory for ${size} bytes`);
  return address;
}

export class Frame {
  static current: Frame | undefined;

  readonly outer = Frame.current;
  readonly handles: { kind: string }[] = [];
  readonly callbacks: ((...values: number[]) => unknown)[] = [];
  /** What a callback threw. It must not unwind through C++, so it waits here. */
  thrown: { error: unknown } | undefined;
  #arenaUsed: number = this.outer ? this.outer.#arenaUsed : 0;
  readonly #blocks: number[] = [];

  constructor() {
    arena ||= allocate(arenaSize);
    Frame.current = this;
  }

  /** Memory that is aligned for any record. */
  reserve(size: number): number {
    if (size > arenaSize - this.#arenaUsed) {
      const block = allocate(size);
      this.#blocks.push(block);
      return block;
    }
    const address = arena + this.#arenaUsed;
    this.#arenaUsed += (size + 7) & ~7;
    return address;
  }

  /** Whether this call, or one that waits for it, has such a handle. */
  holds(isIt: (handle: { kind: string }) => boolean): boolean {
    return this.handles.some(isIt) || (this.outer?.holds(isIt) ?? false);
  }

  leave(): void {
    Frame.current = this.outer;
    if (isRunning()) for (const block of this.#blocks) run("free", block);
  }
}
