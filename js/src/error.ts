import type { Status } from "./generated/types.js";

/** What a call throws when it fails. "No route" is no error, but the status of a path. */
export class WayfieldError extends Error {
  override readonly name = "WayfieldError";

  constructor(
    readonly status: Exclude<Status, "ok">,
    message: string,
  ) {
    super(message);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return `an instance of ${(value as { constructor?: { name: string } }).constructor?.name ?? "nothing"}`;
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new WayfieldError("invalid-argument", `${name} must be ${expected}, not ${describe(value)}`);
}
