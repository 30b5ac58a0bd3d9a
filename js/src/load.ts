import { host } from "./callbacks.js";
import { run, start, textAt } from "./engine.js";

let loading: Promise<void> | undefined;

async function download(url: URL): Promise<BufferSource> {
  // Node cannot fetch a file, and an import of its module would trouble the bundlers for browsers.
  if (url.protocol === "file:" && typeof process === "object") {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} cannot be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

async function instantiate(source: URL | Uint8Array | ArrayBuffer): Promise<void> {
  await start(source instanceof URL ? await download(source) : (source as BufferSource), host);
}

/**
 * Starts the library. Await it before any other call; once it has worked, it does nothing.
 * @param source The address or the bytes of wayfield.wasm, if that does not lie beside this script.
 */
export function load(source?: URL | Uint8Array | ArrayBuffer): Promise<void> {
  loading ??= instantiate(source ?? new URL("./wayfield.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Such as "2.0.0". */
export function version(): string {
  return textAt(run("wayfield_version"));
}
