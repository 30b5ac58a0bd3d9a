// Makes a call, and copies its result out of the library's memory, or throws.
import { type Argument, bytes, run, textAt } from "./engine.js";
import { WayfieldError } from "./error.js";
import { Frame } from "./frame.js";
import { status } from "./generated/codecs.js";
import type { Resource } from "./handle.js";
import { type Codec, uint32 } from "./values.js";

type Inputs = (frame: Frame) => Argument[];

function within<T>(work: (frame: Frame) => T): T {
  const frame = new Frame();
  try {
    return work(frame);
  } finally {
    frame.leave();
  }
}

function check(frame: Frame, code: number): void {
  if (frame.thrown) throw frame.thrown.error;
  const outcome = status.decode(code);
  if (outcome !== "ok") throw new WayfieldError(outcome, textAt(run("wayfield_error_message")));
}

export function nothing(symbol: string, inputs: Inputs): void {
  within((frame) => {
    check(frame, run(symbol, ...inputs(frame)));
  });
}

export function one<T>(codec: Codec<T>, symbol: string, inputs: Inputs): T {
  return within((frame) => {
    const result = frame.reserve(codec.size);
    check(frame, run(symbol, ...inputs(frame), result));
    return codec.read(result);
  });
}

export function resource(kind: string, release: string, symbol: string, inputs: Inputs): Resource {
  return within((frame) => {
    const result = frame.reserve(uint32.size);
    const code = run(symbol, ...inputs(frame), result);
    const address = uint32.read(result);
    // The work may have been done by the time that a callback threw.
    if (frame.thrown) run(release, address);
    check(frame, code);
    return { kind, release, address };
  });
}

const leastBuffer = 1 << 14;
/** Each function's last count. A buffer that is too small makes it do its work twice. */
const lastCounts = new Map<string, number>();

function many<T>(size: number, symbol: string, inputs: Inputs, take: (address: number, count: number) => T): T {
  return within((frame) => {
    const values = inputs(frame);
    const count = frame.reserve(uint32.size);
    let capacity = Math.max(Math.floor(leastBuffer / size), lastCounts.get(symbol) ?? 0);
    lastCounts.delete(symbol);
    for (;;) {
      const buffer = frame.reserve(capacity * size);
      const code = run(symbol, ...values, buffer, capacity, count);
      capacity = uint32.read(count);
      if (status.decode(code) === "buffer-too-small") continue;
      check(frame, code);
      if (capacity * size > leastBuffer) lastCounts.set(symbol, capacity);
      return take(buffer, capacity);
    }
  });
}

interface TypedArrayClass<T> {
  new (buffer: ArrayBuffer, address: number, count: number): { slice(): T };
  readonly BYTES_PER_ELEMENT: number;
}

export function numbers<T>(Typed: TypedArrayClass<T>, symbol: string, inputs: Inputs): T {
  const take = (address: number, count: number) => new Typed(bytes.buffer, address, count).slice();
  return many(Typed.BYTES_PER_ELEMENT, symbol, inputs, take);
}

export function list<T>(codec: Codec<T>, symbol: string, inputs: Inputs): T[] {
  return many(codec.size, symbol, inputs, (address, length) =>
    Array.from({ length }, (_, index) => codec.read(address + index * codec.size)),
  );
}

export function text(symbol: string, inputs: Inputs): string {
  return many(1, symbol, inputs, textAt);
}
