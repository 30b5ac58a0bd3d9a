export type { Estimate, Progress } from "./callbacks.js";
export { WayfieldError } from "./error.js";
export * from "./generated/classes.js";
export type * from "./generated/types.js";
export { load, version } from "./load.js";

/** No face, edge, vertex or source. */
export const NONE = 0xffffffff;
