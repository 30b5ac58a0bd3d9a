// Drags the goal across 512×512 weighted hexes with real mouse events. A step lasts from the event's own time stamp
// until the frame that shows its answer has been painted. The baseline is a move that only reads a face.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch, wayfield } from "../tests/browser.js";
import { numbersIn, type Position, rounded, serve, Visitor } from "../tests/playground.js";

const side = 512;
const steps = 200;

const [address, browser] = await Promise.all([serve(), launch()]);
const visitor = await new Visitor(await browser.newPage(desktop)).open(address);
const { page } = visitor;
await visitor.generate("hex-odd-r", "terrain", side, side);
const saved = await visitor.download();

/** The ends that the page's command line names, which the route's view has both of. */
async function ends(): Promise<string[]> {
  await visitor.choose("view", "route");
  return (await visitor.text("#map-command")).match(/\d+,\d+/g) ?? [];
}

/** The answer's words are set together with its picture. Should they stay the same, the page says when it is done. */
function timeNextMove(words: string): { ms: Promise<number> } {
  const afterPaint = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now();
  };
  const said = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(undefined);
    }).observe(document.querySelector(words) ?? document, { childList: true });
  }).then(afterPaint);
  const time = async ({ timeStamp }: Event) =>
    (await Promise.race([said, window.playground.settled().then(afterPaint)])) - timeStamp;
  const moved = new Promise<Event>((resolve) => {
    addEventListener("pointermove", resolve, { once: true });
  });
  return { ms: moved.then(time) };
}

async function timeMove(to: Position, words: string): Promise<{ ms: number; caption: string }> {
  const { x, y } = await visitor.centerOf(to);
  const timed = await page.evaluateHandle(timeNextMove, words);
  // A hand keeps no time with the frames.
  await sleep((to[0] * 7 + to[1]) % 17);
  await page.mouse.move(x, y);
  return { ms: await timed.evaluate(({ ms }) => ms), caption: await visitor.caption() };
}

/** Around most of the map, so that routes are short and long. */
function onCircle(step: number): Position {
  const angle = (2 * Math.PI * step) / steps;
  return [Math.round(side * (0.5 + 0.42 * Math.cos(angle))), Math.round(side * (0.5 + 0.42 * Math.sin(angle)))];
}

async function timeDrag(view: string, isHeld: boolean): Promise<number[]> {
  const [, goal = ""] = await ends();
  await visitor.choose("view", view);
  const { x, y } = await visitor.centerOf(goal.split(",").map(Number) as [number, number]);
  await page.mouse.move(x, y);
  if (isHeld) await page.mouse.down();
  const times: number[] = [];
  for (let step = 1; step <= steps; step++) {
    const { ms, caption } = await timeMove(onCircle(step), isHeld ? ".wf-caption" : ".wf-readout");
    // A blocked goal takes no search.
    if (!caption.includes("is blocked")) times.push(ms);
  }
  if (isHeld) await page.mouse.up();
  return times.sort((a, b) => a - b);
}

const at = (times: number[], share: number): number => times[Math.floor(share * times.length)] ?? NaN;
const baseline = await timeDrag("route", false);
const rows = { pointing: baseline, route: await timeDrag("route", true), field: await timeDrag("field", true) };

console.log("| playground | ms | ninth_decile_ms | over_pointing | steps |\n|---|--:|--:|--:|--:|");
for (const [name, times] of Object.entries(rows)) {
  const figures = [at(times, 0.5), at(times, 0.9), at(times, 0.5) / at(baseline, 0.5)].map((ms) => ms.toFixed(1));
  console.log(`| ${name} | ${figures.join(" | ")} | ${times.length} |`);
}

const [from = "", to = ""] = await ends();
const { cost } = wayfield("path", saved, "--from", from, "--to", to) as { cost: number };
assert.equal(numbersIn(await visitor.caption())[0], rounded(cost));
await browser.close();
