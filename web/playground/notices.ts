import { element } from "./dom.js";

/** Says something until it is closed. Empty text closes it. */
export function notify(text: string): void {
  element("notice-text").textContent = text;
  element("notice").hidden = text === "";
}

const patienceMs = 400;
let running = 0;

/** Offers to stop work that takes long enough to be noticed. */
export async function whileWorking<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => (element("working").hidden = false), patienceMs);
  running++;
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (--running === 0) element("working").hidden = true;
  }
}
