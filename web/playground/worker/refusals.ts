import { WayfieldError } from "wayfield";

/** What the work gives, or else the engine's reason why it cannot be done on this map or with this formula. */
export function orRefusal<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof WayfieldError && error.status === "bad-input") return error.message;
    throw error;
  }
}
