// The one instance of the WebAssembly module, and its memory.
import { WayfieldError } from "./error.js";

export type Argument = number | bigint;
export type Export = (...values: Argument[]) => number;

let exported: WebAssembly.Exports | undefined;
let absence = "call `await load()` before any other function of Wayfield";

/** Growth replaces both, so neither may be kept across anything that can allocate. */
export let view = new DataView(new ArrayBuffer(0));
export let bytes = new Uint8Array(0);

function viewMemory(): void {
  const { buffer } = exported?.memory as WebAssembly.Memory;
  view = new DataView(buffer);
  bytes = new Uint8Array(buffer);
}

const success = 0;
const badDescriptor = 8;

/** The C++ library's needs: a clock, and an environment and files of which there are none. */
const system = {
  clock_time_get(_clock: number, _precision: bigint, nanoseconds: number) {
    view.setBigUint64(nanoseconds, BigInt(Math.round(performance.now() * 1e6)), true);
    return success;
  },
  environ_sizes_get(count: number, size: number) {
    view.setUint32(count, 0, true);
    view.setUint32(size, 0, true);
    return success;
  },
  environ_get: () => success,
  fd_close: () => badDescriptor,
  fd_read: () => badDescriptor,
  fd_seek: () => badDescriptor,
  fd_write: () => badDescriptor,
};

export async function start(code: BufferSource, host: WebAssembly.ModuleImports): Promise<void> {
  const env = { emscripten_notify_memory_growth: viewMemory };
  const { instance } = await WebAssembly.instantiate(code, { env, host, wasi_snapshot_preview1: system });
  exported = instance.exports;
  viewMemory();
  run("_initialize");
}

export function isRunning(): boolean {
  return exported !== undefined;
}

export function run(symbol: string, ...values: Argument[]): number {
  if (!exported) throw new WayfieldError("internal-error", absence);
  const call = exported[symbol] as Export | undefined;
  if (!call) throw new WayfieldError("unsupported", `this build leaves out ${symbol}`);
  try {
    return call(...values);
  } catch (trap) {
    // A trap, such as an overflow of the stack, runs no destructor, so no later answer could be trusted.
    exported = undefined;
    absence = `Wayfield has stopped in ${symbol}: ${String(trap)}`;
    throw new WayfieldError("internal-error", absence);
  }
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function textAt(address: number): string {
  return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
}
