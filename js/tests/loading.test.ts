import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, Rules, version } from "wayfield";

test("nothing works before loading, which may be tried again after a failure", async () => {
  assert.throws(() => new Rules(), /await load\(\)/);
  await assert.rejects(load(new URL("missing.wasm", import.meta.url)), /ENOENT/);
  await assert.rejects(load(new Uint8Array(8)), WebAssembly.CompileError);
  await load(readFileSync(new URL(import.meta.resolve("wayfield/wayfield.wasm"))));
  using rules = new Rules();
  await load();
  rules.block("lava");
  assert.match(version(), /^\d+\.\d+\.\d+$/);
});
