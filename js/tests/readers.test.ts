// The playground's module reads files as the wayfield program does. scripts/test-wasm says where both are.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { FaceGraph, FaceMap, Files, load, PathFinder, Reachability, WayfieldError } from "wayfield";

const { WAYFIELD_CHECKOUT: checkout = "", WAYFIELD_PROGRAM: program = "", WAYFIELD_MAPS: maps } = process.env;
await load(readFileSync(join(checkout, "build-wasm/playground.wasm")));
// It would load the package's own module, if it came first.
const { fails } = await import("./support.js");

const isMap = /\.(asc|bmp|csv|geojson|json|ldtk|map|mesh|npy|obj|p[bgp]m|png|tm[jx]|txt|wayfield)$/;

function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)).sort();
}

const samples = pathsUnder(join(checkout, "tests/fuzz/samples")).filter((path) => isMap.test(path));

/** The program's answer, or nothing if it refuses. */
function ask(...words: string[]): Record<string, unknown> | undefined {
  const { stdout } = spawnSync(program, [...words, "--json"], { encoding: "utf8", maxBuffer: Infinity });
  return stdout === "" ? undefined : (JSON.parse(stdout) as Record<string, unknown>);
}

/** As a browser gives them: without their folders. */
function filesOf(paths: string[]): Files {
  const files = new Files();
  for (const path of paths) files.add(basename(path), readFileSync(path));
  return files;
}

/** Returns the format, if the file is a map. */
function compare(path: string, companions: string[]): unknown {
  using files = filesOf([...companions, path]);
  const info = ask("info", path);
  if (!info) {
    fails(() => files.readMap(basename(path)), "bad-input", /./);
    return undefined;
  }
  using map = files.readMap(basename(path));
  const { faceCount, edgeCount, vertexCount } = map.describe();
  assert.deepEqual([faceCount, edgeCount, vertexCount], [info.faces, info.edges, info.vertices]);

  using rules = files.readRules(basename(path));
  const unpriced: string[] = [];
  for (let name; (name = map.unpriced(rules, unpriced.length)) !== ""; ) unpriced.push(name);
  for (const name of unpriced) rules.cost(name, 1);
  using graph = new FaceGraph(map, rules);
  using reachability = new Reachability(graph);
  const from = reachability.regions()[0]?.first;
  if (from === undefined) return info.format;
  const to = reachability.labels().lastIndexOf(from);
  using finder = new PathFinder(graph);
  const ends = [`--from=${map.label("face", from)}`, `--to=${map.label("face", to)}`];
  const route = ask("path", path, ...ends, ...unpriced.map((name) => `--cost=${name}=1`));
  assert.equal(finder.find(from, to).cost, route?.cost);
  return info.format;
}

test("a sample of each format has the program's parts and costs", async (context) => {
  const formats = new Set<unknown>();
  for (const path of samples) await context.test(basename(path), () => void formats.add(compare(path, [])));
  formats.delete(undefined);
  assert.deepEqual([...formats].sort(), [
    ...["asc", "csv", "geojson", "image", "ldtk", "movingai", "npy", "obj", "polyanya"],
    ...["text", "tiled", "wayfield", "wesnoth"],
  ]);
});

test("so have other people's maps, with their tilesets", { skip: !maps }, async (context) => {
  const paths = pathsUnder(maps ?? "");
  const companions = paths.filter((path) => /(\.tsx|\.tx|tileset\.json)$/.test(path));
  // Mazes and cities of a million faces would add time, and nothing else.
  for (const path of paths.filter((each) => isMap.test(each) && readFileSync(each).length < 500_000)) {
    await context.test(join(basename(dirname(path)), basename(path)), () => void compare(path, companions));
  }
});

test("a file that is cut off or damaged is read or refused, and stops nothing", () => {
  let refusals = 0;
  for (const path of samples) {
    const bytes = readFileSync(path);
    for (let at = 0; at < bytes.length; at += Math.ceil(bytes.length / 100)) {
      const damaged = [0x39, 0xff].map((byte) => Uint8Array.from(bytes).fill(byte, at, at + 1));
      for (const spoilt of [bytes.subarray(0, at), ...damaged]) {
        using files = new Files().add(basename(path), spoilt);
        try {
          files.readMap(basename(path)).free();
        } catch (error) {
          assert(error instanceof WayfieldError && error.status === "bad-input", `${path} at ${at}: ${String(error)}`);
          refusals++;
        }
      }
    }
  }
  assert(refusals > samples.length);
});

test("a large number keeps its digits in a terrain's name", () => {
  using map = FaceMap.read("a.csv", new TextEncoder().encode("1,2\n9100000000000002,1e300\n"));
  assert.deepEqual([map.terrain(2), map.terrain(3)], ["9100000000000002", "1e+300"]);
});

test("what is left out says so, and what to do", () => {
  const bytes = new TextEncoder().encode("image: room.pgm");
  for (const name of ["a.tif", "a.yaml"]) {
    fails(() => FaceMap.read(name, bytes), "bad-input", /^a\..* left out of this build; export the map/);
  }
  using map = new FaceMap("square4", 1, 1);
  fails(() => map.setPrices([1]), "unsupported", /leaves out wayfield_map_set_prices/);
  assert.equal(map.describe().faceCount, 1);
});
