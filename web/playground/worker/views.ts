// The questions of the map screen. Each asks the engine, and says how its answer looks.
import { Field, NONE, Reachability, Sight } from "wayfield";
import { ink, paper } from "../../viewer/colours.js";
import { shortNumber } from "../../viewer/numbers.js";
import type { Colouring, Layer } from "../../viewer/scene.js";
import { blockedColour, categories, mix, unreachedColour, yellow } from "../palette.js";
import type { Ends, Question } from "../state/state.js";
import { counted } from "../words.js";
import { colourBands } from "./bands.js";
import { routeMarks } from "./marks.js";
import type { World } from "./world.js";

export interface Shown {
  readonly caption: string;
  /** In place of the terrain's. */
  readonly colouring?: Colouring;
  readonly layers?: readonly Layer[];
  /** The end of a face's read-out. */
  readonly describe?: (face: number) => string;
}

type View = (world: World, ends: Ends, question: Question) => Shown;

const mostFacesWithArrows = 5000;

function withEntries(colouring: Colouring, ...entries: Colouring["legend"]): Colouring {
  const used = entries.filter(({ colour }) => colouring.colours.includes(colour));
  return { ...colouring, legend: [...colouring.legend, ...used] };
}

const costAt = (costs: Float64Array, otherwise: string) => (face: number) =>
  costs[face] === Infinity ? otherwise : `cost ${shortNumber(costs[face] ?? 0)}`;

const route: View = ({ compiled: { finder }, placed, look }, { start, goal }) => {
  const path = finder.find(start, goal);
  if (path.status !== "found") return { caption: "No route leads from the start to the goal." };
  return {
    caption: `Cost ${shortNumber(path.cost)} in ${counted(path.faceCount - 1, "step")}.`,
    layers: routeMarks(placed, finder.faces(), look.portals),
  };
};

/** The ground is pale, so that the searches show on it. */
const search: View = (world, ends, question) => {
  if (question.racers.length === 0) return route(world, ends, question);
  const { colouring } = world.look;
  const pale = fadedGround(colouring, paper, 0.5);
  const colours = colouring.colours.map((colour, face) => (colour === blockedColour ? colour : pale(face)));
  return { caption: "", colouring: { ...colouring, colours } };
};

const range: View = ({ compiled: { graph }, look }, { start }, { budget }) => {
  using field = new Field(graph, [{ face: start, cost: 0 }], { budget });
  const costs = field.costs();
  const bands = colourBands("cost from start", costs, fadedGround(look.colouring, paper, 0.55));
  return {
    caption: `${counted(bands.finite, "face")} within a cost of ${shortNumber(budget)}.`,
    colouring: bands,
    describe: costAt(costs, "out of range"),
  };
};

function fadedGround({ colours }: Colouring, toward: number, share: number): (face: number) => number {
  let [last, faded] = [-1, 0];
  return (face) => {
    const colour = colours[face] ?? 0;
    if (colour !== last) [last, faded] = [colour, mix(colour, toward, share)];
    return faded;
  };
}

function flowArrows({ placed }: World, field: Field): Layer {
  const faces: number[] = [];
  const headings: number[] = [];
  for (let face = 0; face < placed.info.faceCount; face++) {
    const next = field.next(face);
    if (next === NONE || placed.crossesSeam(face, next)) continue;
    const [[x, y], [nextX, nextY]] = [placed.place("face", face), placed.place("face", next)];
    faces.push(face);
    headings.push(Math.atan2(nextY - y, nextX - x));
  }
  return { glyph: "arrow", colour: paper, size: 0.5, leastFaceSize: 16, headings, ...placed.onFaces(faces) };
}

const field: View = (world, { start, goal }) => {
  const { compiled, placed, look } = world;
  using toward = new Field(compiled.graph, [{ face: goal, cost: 0 }], { direction: "toward" });
  const costs = toward.costs();
  const bands = colourBands("cost to goal", costs, (face) =>
    look.prices[face] === Infinity ? blockedColour : unreachedColour,
  );
  const reach = `${counted(bands.finite, "face")} can reach the goal, for at most ${shortNumber(bands.highest)}`;
  const fromStart = costs[start] === Infinity ? "has no route" : `is at ${shortNumber(costs[start] ?? 0)}`;
  return {
    caption: `${reach}. The start ${fromStart}.`,
    colouring: withEntries(
      bands,
      { colour: unreachedColour, label: "no route" },
      { colour: blockedColour, label: "blocked" },
    ),
    layers: [
      ...(costs.length <= mostFacesWithArrows ? [flowArrows(world, toward)] : []),
      ...routeMarks(placed, toward.route(start), look.portals),
    ],
    describe: costAt(costs, "no route"),
  };
};

const regions: View = ({ compiled: { graph } }, { start, goal }) => {
  using reachability = new Reachability(graph);
  const all = reachability.regions();
  const ranks = new Map(all.map(({ first }, rank) => [first, rank]));
  const labels = reachability.labels();
  const colourOf = (rank: number) => categories[rank % categories.length] ?? ink;
  const colours = labels.map((first) => (first === NONE ? blockedColour : colourOf(ranks.get(first) ?? 0)));
  const legend = all.slice(0, categories.length).map(({ faceCount }, rank) => ({
    colour: colourOf(rank),
    label: `${rank + 1}: ${counted(faceCount, "face")}`,
  }));
  const sizes = `${counted(all.length, "region")}; the largest has ${counted(all[0]?.faceCount ?? 0, "face")}`;
  const title = all.length > categories.length ? "regions (colours repeat)" : "regions";
  return {
    caption: `${sizes}. The start ${reachability.canReach(start, goal) ? "reaches" : "cannot reach"} the goal.`,
    colouring: withEntries({ colours, title, legend }, { colour: blockedColour, label: "blocked" }),
    describe: (face) => (labels[face] === NONE ? "" : `region ${(ranks.get(labels[face] ?? 0) ?? 0) + 1}`),
  };
};

const sight: View = ({ compiled: { graph }, look }, { start, goal }, { radius }) => {
  // What only the rules block, such as water, hides nothing.
  using eyes = new Sight(graph, ["inf"]);
  const seen = eyes.fieldOfView(start, radius);
  const shaded = fadedGround(look.colouring, ink, 0.55);
  const lit = fadedGround(look.colouring, yellow, 0.2);
  const colours = look.colouring.colours.map((_, face) => shaded(face));
  for (const face of seen) colours[face] = lit(face);
  const legend = [
    { colour: mix(paper, yellow, 0.3), label: "in sight" },
    { colour: mix(paper, ink, 0.6), label: "hidden" },
  ];
  return {
    caption: `${counted(seen.length, "face")} in sight. The goal is ${seen.includes(goal) ? "seen" : "hidden"}.`,
    colouring: { colours, title: "from the start", legend },
    describe: (face) => (seen.includes(face) ? "in sight" : "hidden"),
  };
};

/** Each with the ends that it cannot do without. */
export const views = {
  route: { show: route, needs: ["start", "goal"] },
  range: { show: range, needs: ["start"] },
  field: { show: field, needs: ["goal"] },
  regions: { show: regions, needs: [] },
  sight: { show: sight, needs: [] },
  search: { show: search, needs: ["start", "goal"] },
} satisfies Record<Question["view"], { show: View; needs: (keyof Ends)[] }>;
