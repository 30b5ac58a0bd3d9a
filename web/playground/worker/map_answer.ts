import { Obstacles, PathFinder, Reachability } from "wayfield";
import { shortNumber } from "../../viewer/numbers.js";
import type { MapAnswer, Run } from "../answers.js";
import type { Ends, Question, Racer } from "../state/state.js";
import { goalMark, routeMarks, startMark } from "./marks.js";
import { orRefusal } from "./refusals.js";
import { type Shown, views } from "./views.js";
import type { World } from "./world.js";

/** The face of the largest region that is nearest to a place, given as shares of the map's width and height. */
export function faceNear({ compiled, placed }: World, shareX: number, shareY: number): number {
  using withoutKeys = new Obstacles().setTakesKeys(false);
  using reachability = new Reachability(compiled.graph, withoutKeys);
  const largest = reachability.regions()[0]?.first;
  const labels = reachability.labels();
  const { x, y } = placed.geometry;
  const within = (values: Float64Array, share: number) =>
    values.reduce((a, b) => Math.min(a, b)) * (1 - share) + values.reduce((a, b) => Math.max(a, b)) * share;
  const [wantedX, wantedY] = [within(x, shareX), within(y, shareY)];
  let [nearest, least] = [0, Infinity];
  labels.forEach((label, face) => {
    const distance = Math.abs((x[face] ?? 0) - wantedX) + Math.abs((y[face] ?? 0) - wantedY);
    if (label === largest && distance < least) [nearest, least] = [face, distance];
  });
  return nearest;
}

function run({ compiled, placed, look }: World, { start, goal }: Ends, racer: Racer, formula: string): Run {
  using finder = new PathFinder(compiled.graph);
  const ran = orRefusal(() => {
    if (racer === "formula") finder.useHeuristic(formula);
    const options = { algorithm: racer === "formula" ? "auto" : racer } as const;
    const { cost, expanded, method, status } = finder.find(start, goal, options);
    const route = routeMarks(placed, finder.faces(), look.portals);
    // The figures are those of a search that nobody watches, as on the command line.
    const isSame = finder.watch(true).find(start, goal, options).method === method;
    const order = isSame ? finder.expanded() : new Uint32Array();
    return { racer, method, cost: status === "found" ? cost : Infinity, expanded, order, route };
  });
  if (typeof ran !== "string") return ran;
  return { racer, refusal: ran, method: "", cost: NaN, expanded: 0, order: new Uint32Array(), route: [] };
}

/** Why the question cannot be asked. */
function hindrance({ compiled, look }: World, ends: Ends, question: Question): string | undefined {
  if (compiled.unpriced.length > 0) return "Some terrains have no price yet. Give them one to get an answer.";
  const needs: readonly (keyof Ends)[] = views[question.view].needs;
  const blocked = needs.find((end) => look.prices[ends[end]] === Infinity);
  return blocked && `The ${blocked} is blocked, so there is no route.`;
}

export function answerMap(
  world: World,
  given: Ends | null,
  question: Question,
  formula: string,
): { answer: MapAnswer; describe: (face: number) => string } {
  const { placed, look, compiled } = world;
  const ends = given ?? { start: faceNear(world, 0.15, 0.25), goal: faceNear(world, 0.85, 0.75) };
  const labels = { start: placed.map.label("face", ends.start), goal: placed.map.label("face", ends.goal) };
  const outcome = hindrance(world, ends, question) ?? orRefusal(() => views[question.view].show(world, ends, question));
  const shown: Shown = typeof outcome === "string" ? { caption: outcome } : outcome;
  const isRace = question.view === "search" && shown === outcome;
  const endMarks = [startMark(placed, ends.start), ...(question.view === "range" ? [] : [goalMark(placed, ends.goal)])];
  const answer = {
    picture: {
      geometry: placed.geometry,
      colouring: shown.colouring ?? look.colouring,
      layers: [...look.layers, ...(shown.layers ?? []), ...endMarks],
      caption: shown.caption,
    },
    ends,
    labels,
    terrains: look.terrains,
    unpriced: compiled.unpriced,
    walls: look.walls,
    portals: look.portals,
    notes: placed.map.notes(),
    runs: isRace ? question.racers.map((racer) => run(world, ends, racer, formula)) : [],
  };
  const describe = (face: number) => {
    using map = compiled.graph.map();
    const terrain = map.terrain(face);
    const price = compiled.unpriced.includes(terrain) ? NaN : (look.prices[face] ?? 0);
    const priced = price === Infinity ? "blocked" : Number.isNaN(price) ? "no price" : `price ${shortNumber(price)}`;
    const named = terrain.startsWith("price ") ? "" : `terrain ${terrain}`;
    return [map.label("face", face), named, priced, shown.describe?.(face)].filter(Boolean).join(" · ");
  };
  return { answer, describe };
}
