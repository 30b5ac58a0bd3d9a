// JavaScript functions that the library calls. The context of each is its number in the current frame.
import { run } from "./engine.js";
import { refuse } from "./error.js";
import { Frame } from "./frame.js";

/** Told now and then what share of the work is done. Return false to cancel. */
export type Progress = ((share: number) => boolean) | ((share: number) => void);
/** An estimate of the cost between two faces. */
export type Estimate = (from: number, to: number) => number;

/** The callback's answer, or the one that stops the work, as soon as any callback of the call has thrown. */
function answer(context: number, values: number[], convert: (given: unknown) => number, stop: number): number {
  const frame = Frame.current;
  const callback = frame?.callbacks[context];
  if (!callback || frame.thrown) return stop;
  try {
    return convert(callback(...values));
  } catch (error) {
    frame.thrown = { error };
    return stop;
  }
}

const goesOn = (given: unknown) => (given === false ? 0 : 1);
const cost = (given: unknown) => (typeof given === "number" ? given : refuse("an estimate", "a number", given));

export const host = {
  progress: (context: number, share: number) => answer(context, [share], goesOn, 0),
  estimate: (context: number, from: number, to: number) => answer(context, [from, to], cost, NaN),
};

export function callback(frame: Frame, kind: keyof typeof host, value: unknown, name: string): [number, number] {
  if (typeof value !== "function") refuse(name, "a function", value);
  return [run(`${kind}_pointer`), frame.callbacks.push(value as () => unknown) - 1];
}
