// scripts/test-wasm leaves what native C++ prints in the working folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInBrowser } from "./browser.js";
import { playAll } from "./scenario.js";

const native = readFileSync("scenario_cpp.txt", "utf8");

test("the scenario gives native C++'s digests in Node", async () => {
  assert.equal(await playAll(), native);
});

test("it gives them in a page too, and the package works in a worker", async () => {
  const worker = `
    const wf = await import(location.origin + "/node_modules/wayfield/dist/index.js");
    await wf.load();
    const finder = new wf.PathFinder(new wf.FaceGraph(new wf.FaceMap("square4", 3, 3)));
    try { finder.find(0, 9); } catch (error) { postMessage(error.status + " " + finder.find(0, 8).cost); }`;
  const answer = await runInBrowser(`
    const script = new Blob([${JSON.stringify(worker)}], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script), { type: "module" });
    const { data } = await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
    return (await (await import("/scenario.js")).playAll()) + data;`);
  assert.equal(answer, native + "bad-input 4");
});
