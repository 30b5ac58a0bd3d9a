// Usage: node compare.js NATIVE_PROGRAM
// Times the package beside native C++ and PathFinding.js, and prints a table for docs/performance.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import PF from "pathfinding";
import { FaceGraph, FaceMap, Field, type GridKind, load, PathFinder, type PathOptions } from "wayfield";

/** What native.cpp prints. JSON has null for infinity. */
interface Job {
  kind: GridKind;
  columns: number;
  rows: number;
  prices: (number | null)[];
  trips: [from: number, to: number][];
  costs: (number | null)[];
  milliseconds: number;
}

const [, , nativeProgram] = process.argv;
const maps = process.env.WAYFIELD_MAPS;

function runNative(work: "paths" | "field", map: string): Job {
  assert(nativeProgram, "name the native program");
  return JSON.parse(execFileSync(nativeProgram, [work, map], { encoding: "utf8", maxBuffer: Infinity })) as Job;
}

const withInfinity = (numbers: (number | null)[]) => Float64Array.from(numbers, (each) => each ?? Infinity);

function assertClose(cost: number, optimum: number): void {
  assert(Math.abs(cost - optimum) <= 1e-8 * optimum, `a path costs ${cost}, not ${optimum}`);
}

function graphOf(job: Job): FaceGraph {
  using map = new FaceMap(job.kind, job.columns, job.rows).setPrices(withInfinity(job.prices));
  return new FaceGraph(map);
}

/** The lesser of the two clocks, so that neither other programs nor Node's helper threads count. */
function milliseconds(work: () => void): number {
  const used = process.cpuUsage();
  const start = performance.now();
  work();
  const passed = performance.now() - start;
  const { user, system } = process.cpuUsage(used);
  return Math.min(passed, (user + system) / 1000);
}

function leastMilliseconds(work: () => void): number {
  let least = Infinity;
  for (let spent = 0, rounds = 0; spent < 400 || rounds < 3; rounds++) {
    const took = milliseconds(work);
    least = Math.min(least, took);
    spent += took;
  }
  return least;
}

function timePaths(job: Job, options?: PathOptions): number {
  using graph = graphOf(job);
  using finder = new PathFinder(graph);
  let answers: [cost: number, faces: Uint32Array][] = [];
  const time = leastMilliseconds(() => {
    answers = job.trips.map(([from, to]) => [finder.find(from, to, options).cost, finder.faces()]);
  });
  assert.deepEqual(Float64Array.from(answers, ([cost]) => cost), withInfinity(job.costs));
  for (const [cost, faces] of answers) if (cost < Infinity) assertClose(graph.routeCost(faces), cost);
  return time;
}

function timeField(job: Job): number {
  using graph = graphOf(job);
  const sources = job.trips.slice(-1).map(([face]) => ({ face, cost: 0 }));
  const time = leastMilliseconds(() => {
    new Field(graph, sources).free();
  });
  using field = new Field(graph, sources);
  assert.deepEqual(field.costs(), withInfinity(job.costs));
  return time;
}

/** Each search spoils its grid. Copying that, and collecting the old one, lie outside the time. */
function timePathFindingJs(job: Job): number {
  const place = (face: number) => [face % job.columns, Math.floor(face / job.columns)] as const;
  const grid = new PF.Grid(job.columns, job.rows);
  job.prices.forEach((price, face) => {
    grid.setWalkableAt(...place(face), price !== null);
  });
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  let time = 0;
  job.trips.forEach(([from, to], index) => {
    const fresh = grid.clone();
    assert(gc, "run Node with --expose-gc");
    gc();
    let path: [number, number][] = [];
    time += milliseconds(() => (path = finder.findPath(...place(from), ...place(to), fresh)));
    assertClose(PF.Util.pathLength(path), job.costs[index] ?? 0);
  });
  return time;
}

function printRow(name: string, job: Job, time: number, ...ratios: number[]): void {
  const [ours, overNative, ratio = "", astarRatio = ""] = [time, time / job.milliseconds, ...ratios].map((number) =>
    Number(number.toPrecision(3)),
  );
  console.log(`| ${[name, ours, overNative, ratio, astarRatio].join(" | ")} |`);
}

await load();
console.log("| webassembly | ms | over_native | ratio | astar_ratio |\n|---|--:|--:|--:|--:|");
if (maps) {
  const scenario = (name: string) => `${maps}/movingai/${name}.map.scen`;
  const names = "brc202d 16room_000 maze512-8-0 random512-10-0 TheFrozenSea Berlin_0_1024 orz900d AR0011SR";
  for (const name of names.split(" ")) {
    const job = runNative("paths", scenario(name));
    const [ours, astar, theirs] = [timePaths(job), timePaths(job, { algorithm: "astar" }), timePathFindingJs(job)];
    printRow(name, job, ours, theirs / ours, theirs / astar);
  }
  const job = runNative("field", scenario("Berlin_0_1024"));
  printRow("Berlin_0_1024_field", job, timeField(job));
}
for (const [name, kind] of Object.entries({ hex: "hex-odd-r", square8: "square8" })) {
  const paths = runNative("paths", kind);
  printRow(`${name}_terrain`, paths, timePaths(paths));
  const field = runNative("field", kind);
  printRow(`${name}_terrain_field`, field, timeField(field));
}
