// Audits a formula, and draws its rings around one goal over the true ones.
import { type Audit, FaceGraph, FaceMap, Field, PathFinder, type Witness } from "wayfield";
import { ink, paper, routeColour } from "../../viewer/colours.js";
import { shortNumber } from "../../viewer/numbers.js";
import type { Geometry, Layer } from "../../viewer/scene.js";
import type { LabAnswer, Verdict } from "../answers.js";
import { labWindow } from "../mistakes.js";
import { blockedColour, blue, unreachedColour } from "../palette.js";
import type { Grid, Lab } from "../state/state.js";
import { roundStep, summarise } from "./bands.js";
import { present } from "./look.js";
import { faceNear } from "./map_answer.js";
import { goalMark, routeMarks, startMark } from "./marks.js";
import { PlacedMap } from "./placed_map.js";
import { orRefusal } from "./refusals.js";
import type { World } from "./world.js";

/** Where a formula is tried. */
export interface Bench {
  readonly placed: PlacedMap;
  readonly graph: FaceGraph;
  /** The faces of the picture, which has no margin. */
  readonly faces: Uint32Array;
  readonly geometry: Geometry;
  readonly middle: number;
  readonly layers: readonly Layer[];
  /** Why nothing can be tried on it. */
  readonly hindrance?: string | undefined;
  /** Moving the rings needs no new audit. */
  lastAudit?: { formula: string; verdict: Verdict; marks: Layer[] };
}

/** About so many pairs are checked while the user types. */
const mostPairs = 6_000_000;
const mostFacesMarked = 20_000;
const ringCount = 5;
const ringColours = [paper, 0xbfdcf1];

export function openBench(grid: Grid): Bench {
  const [first, last] = labWindow;
  const placed = new PlacedMap(FaceMap.endlessWindow(grid, first, first, last, last));
  const side = last - first + 1;
  const faces = Uint32Array.from({ length: side * side }, (_, at) =>
    placed.map.face(first + (at % side), first + Math.floor(at / side)),
  );
  const { x, y, shapeOf, shapes } = placed.geometry;
  const geometry = {
    x: Float64Array.from(faces, (face) => x[face] ?? 0),
    y: Float64Array.from(faces, (face) => y[face] ?? 0),
    shapeOf: Int32Array.from(faces, (face) => shapeOf[face] ?? 0),
    shapes,
  };
  const middle = faces.indexOf(placed.map.face(0, 0));
  return { placed, graph: new FaceGraph(placed.map), faces, geometry, middle, layers: [] };
}

export function benchOn(world: World): Bench {
  const { placed, compiled, look } = world;
  const faces = new Uint32Array(placed.info.faceCount).map((_, face) => face);
  const middle = faceNear(world, 0.5, 0.5);
  const hindrance = compiled.unpriced.length > 0 ? "Give each terrain of the map a price first." : undefined;
  return { placed, graph: compiled.graph, faces, geometry: placed.geometry, middle, layers: look.layers, hindrance };
}

function witnesses({ map }: PlacedMap, audit: Audit): { witness: Witness; sentence: string }[] {
  const label = (face: number) => map.label("face", face);
  const cost = ({ actual }: Witness) => `the cost is ${shortNumber(actual)}`;
  const drop = ({ move, claimedAfterMove }: Witness) =>
    `${shortNumber(claimedAfterMove)} after a move to ${label(move.to)} that costs ${shortNumber(move.cost)}`;
  const kinds = [
    ["Too high", audit.overestimates, cost],
    ["Inconsistent", audit.inconsistencies, drop],
    ["Not 0 at the goal", audit.nonzeroAtGoal, cost],
    ["Too low", audit.underestimates, cost],
  ] as const;
  return kinds
    .filter(([, faults]) => faults.count > 0)
    .map(([kind, { smallest: witness }, truth]) => {
      const claim = `from ${label(witness.from)} to ${label(witness.to)} it claims ${shortNumber(witness.claimed)}`;
      return { witness, sentence: `${kind}: ${claim}, but ${truth(witness)}.` };
    });
}

function judge({ placed, graph, faces }: Bench, formula: string): { verdict: Verdict; marks: Layer[] } {
  const samples = faces.length ** 2 <= mostPairs ? 0 : Math.ceil(mostPairs / faces.length);
  const isWhole = faces.length === placed.info.faceCount;
  const audit = isWhole ? graph.audit(formula, { samples }) : graph.auditAmong(formula, faces);
  const found = witnesses(placed, audit);
  const verdict = {
    ...audit,
    overestimates: audit.overestimates.count,
    underestimates: audit.underestimates.count,
    inconsistencies: audit.inconsistencies.count,
    samples: audit.sampled ? samples : 0,
    counterexamples: found.map(({ sentence }) => sentence),
  };
  if (!found[0]) return { verdict, marks: [] };
  const { from, to } = found[0].witness;
  using finder = new PathFinder(graph);
  finder.find(from, to);
  const route = routeMarks(placed, finder.faces()).map((layer) => ({ ...layer, colour: ink, name: "counterexample" }));
  const end: Layer = { name: "its goal", glyph: "square", colour: ink, ...placed.onFaces([to]) };
  return { verdict, marks: [...route, startMark(placed, from, "its start"), end] };
}

/** The lines at which the estimates pass a multiple of the width, and the faces where they are wrong. */
function estimateMarks({ placed, faces }: Bench, estimates: Float64Array, costs: Float64Array, width: number): Layer[] {
  const reached = Array.from(faces).filter((face) => costs[face] !== Infinity);
  const rings = new Float64Array(costs.length).fill(NaN);
  for (const face of reached) rings[face] = ringOf(estimates[face] ?? 0, width);
  const inner: number[] = [];
  const between = reached.flatMap((face) =>
    Array.from(placed.map.related("neighbors", face)).flatMap((other) => {
      if (!((rings[face] ?? 0) < (rings[other] ?? 0))) return [];
      inner.push(face);
      return placed.segment(placed.map.edgeBetween(face, other));
    }),
  );
  const wrong = (sign: number) =>
    placed.onFaces(reached.filter((face) => sign * ((estimates[face] ?? 0) - (costs[face] ?? 0)) > slack(costs[face])));
  const leastFaceSize = reached.length > mostFacesMarked ? 8 : 0;
  return present([
    { name: "the formula's rings", colour: routeColour, width: 0.7, between, ...placed.floors(inner) },
    { name: "too high", glyph: "up", colour: routeColour, size: 0.4, leastFaceSize, ...wrong(1) },
    { name: "too low", glyph: "down", colour: blue, size: 0.4, leastFaceSize, ...wrong(-1) },
  ]);
}

/** The audit's usual tolerance. */
const slack = (cost = 0): number => 1e-7 * cost;
const ringOf = (cost: number, width: number): number => Math.floor((cost + slack(cost)) / width);

function trueRings({ graph, faces }: Bench, goal: number, prices: Float64Array) {
  const found = orRefusal(() => {
    using field = new Field(graph, [{ face: goal, cost: 0 }], { direction: "toward" });
    return field.costs();
  });
  const refusal = typeof found === "string" ? found : undefined;
  const costs = typeof found === "string" ? prices.map(() => Infinity) : found;
  const { highest } = summarise(Float64Array.from(faces, (face) => costs[face] ?? 0));
  const width = highest > ringCount ? Math.ceil(highest / ringCount) : roundStep(highest / ringCount);
  const colours = faces.map((face) => {
    if (costs[face] === Infinity) return prices[face] === Infinity ? blockedColour : unreachedColour;
    return ringColours[ringOf(costs[face] ?? 0, width) % ringColours.length] ?? paper;
  });
  const legend = ringColours.map((colour, ring) => ({
    colour,
    label: `${shortNumber(ring * width)} to < ${shortNumber((ring + 1) * width)}, …`,
  }));
  return { refusal, costs, width, colouring: { colours, title: "true cost to the goal", legend } };
}

export function answerLab(bench: Bench, lab: Lab): { answer: LabAnswer; describe: (face: number) => string } {
  const { placed, graph, faces, geometry } = bench;
  const { formula } = lab;
  const prices = graph.prices();
  const isOpen = (at: number | null): at is number => (prices[faces[at ?? -1] ?? -1] ?? Infinity) !== Infinity;
  const goalAt = isOpen(lab.goal) ? lab.goal : bench.middle;
  const goal = faces[goalAt] ?? 0;
  const { refusal, costs, width, colouring } = trueRings(bench, goal, prices);

  const tryFormula = () => {
    if (bench.lastAudit?.formula !== formula) bench.lastAudit = { formula, ...judge(bench, formula) };
    const { verdict, marks } = bench.lastAudit;
    const estimates = graph.estimates(formula, goal);
    return { verdict, estimates, marks: [...estimateMarks(bench, estimates, costs, width), ...marks] };
  };
  const outcome = bench.hindrance ?? refusal ?? orRefusal(tryFormula);
  const tried = typeof outcome === "string" ? undefined : outcome;
  const picture = {
    geometry,
    colouring,
    layers: [...bench.layers, ...(tried?.marks ?? []), goalMark(placed, goal, "the rings' goal")],
    caption: tried ? (tried.verdict.counterexamples[0] ?? "No counterexample was found.") : "There is no verdict.",
  };
  const describe = (at: number) => {
    const face = faces[at] ?? 0;
    const claim = tried && costs[face] !== Infinity ? ` · formula ${shortNumber(tried.estimates[face] ?? 0)}` : "";
    return `${placed.map.label("face", face)} · true cost ${shortNumber(costs[face] ?? 0)}${claim}`;
  };
  return {
    answer: { picture, goal: goalAt, verdict: typeof outcome === "string" ? outcome : outcome.verdict },
    describe,
  };
}
