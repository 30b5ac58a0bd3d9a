// Runs the engine, and answers the page's calls in their order.
import { load, WayfieldError } from "wayfield";
import type { Call, Reply } from "../engine.js";
import { messageOf } from "../words.js";
import { service } from "./service.js";

const loading = load(new URL("wayfield.wasm", location.href));

async function reply({ method, values }: Call): Promise<Reply> {
  try {
    await loading;
    return { result: (service[method] as (...given: unknown[]) => unknown)(...values) };
  } catch (error) {
    const isEngines = error instanceof WayfieldError && !["internal-error", "out-of-memory"].includes(error.status);
    return { failure: messageOf(error), isFatal: !isEngines && !(error instanceof RangeError) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Call>) => {
  void reply(data).then((answer) => {
    postMessage(answer);
  });
});
