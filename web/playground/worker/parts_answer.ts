// One face, edge or vertex, with the parts that stand in each relationship to it.
import { FaceMap, type PartKind, type Relationship } from "wayfield";
import { ink, paper, routeColour } from "../../viewer/colours.js";
import type { Layer, Spot } from "../../viewer/scene.js";
import type { NamedPart, PartsAnswer } from "../answers.js";
import { blue, mix, sky, yellow } from "../palette.js";
import { type Grid, type Part, type Parts, partKinds } from "../state/state.js";
import { present } from "./look.js";
import { PlacedMap } from "./placed_map.js";

/** From each kind: to faces, edges and vertices in turn, and then the looser one to its own kind. */
const relationships: Record<PartKind, readonly Relationship[]> = {
  face: ["neighbors", "borders", "corners", "neighbors-with-diagonals"],
  edge: ["joins", "continues", "endpoints", "connects"],
  vertex: ["touches", "protrudes", "adjacent", "adjacent-with-diagonals"],
};
const groundColour = 0xf7f3e3;
const relatedColour = mix(sky, paper, 0.45);

export function smallGrid(grid: Grid): PlacedMap {
  const [columns, rows] = grid === "triangle-q" ? [5, 7] : grid.startsWith("triangle") ? [9, 5] : [5, 5];
  return new PlacedMap(new FaceMap(grid, columns, rows, { originCol: (1 - columns) / 2, originRow: (1 - rows) / 2 }));
}

/** Of the face under the spot, its borders and its corners: the one whose middle is nearest. */
export function partAt(placed: PlacedMap, spot: Spot, picks: Parts["picks"]): Part {
  const around = (kind: PartKind, relationship: Relationship) =>
    Array.from(placed.map.related(relationship, spot.face), (id): Part => ({ kind, id }));
  const face: Part = { kind: "face", id: spot.face };
  const distance = ({ kind, id }: Part) => {
    const [x, y] = placed.place(kind, id);
    return Math.hypot(x - spot.x, y - spot.y);
  };
  return [face, ...around("edge", "borders"), ...around("vertex", "corners")]
    .filter(({ kind }) => picks === "any" || picks === kind)
    .reduce((near, part) => (distance(part) < distance(near) ? part : near));
}

function marksOf(placed: PlacedMap, parts: readonly Part[], colour: number, name: string): Layer[] {
  const ids = (kind: PartKind) => parts.filter((part) => part.kind === kind).map(({ id }) => id);
  return present([
    { name, colour, width: 1.3, between: ids("edge").flatMap((edge) => placed.segment(edge)) },
    {
      name,
      colour,
      glyph: "diamond",
      size: 0.8,
      at: ids("vertex").flatMap((vertex) => placed.place("vertex", vertex)),
    },
  ]);
}

export function answerParts(placed: PlacedMap, { chosen, lit }: Parts): PartsAnswer {
  const { map, info } = placed;
  const named = ({ kind, id }: Part): NamedPart => ({ kind, id, name: map.coordinate(kind, id) || String(id) });
  const part = named(chosen ?? { kind: "face", id: Math.floor(info.faceCount / 2) });
  const related = relationships[part.kind].map((name, at) => ({
    name,
    parts: Array.from(map.related(name, part.id), (id) => named({ kind: partKinds[at] ?? part.kind, id })),
  }));
  const only = related.filter(({ name }) => name === lit);
  const shown = only.length > 0 ? only : related.slice(0, partKinds.length);

  const colours = new Uint32Array(info.faceCount).fill(groundColour);
  const legend = part.kind === "face" ? [{ colour: yellow, label: "this face" }] : [];
  for (const { name, parts } of shown.filter(({ parts }) => parts[0]?.kind === "face")) {
    for (const { id } of parts) colours[id] = relatedColour;
    legend.push({ colour: relatedColour, label: name });
  }
  if (part.kind === "face") colours[part.id] = yellow;

  const labels = partKinds.map((kind): Layer => {
    const labelled = [part, ...shown.flatMap(({ parts }) => parts)].filter((each) => each.kind === kind);
    const at = labelled.flatMap(({ id }) => placed.place(kind, id));
    // The names of edges and vertices lie closer together, the more so if all are lit.
    const leastFaceSize = kind === "face" ? 24 : only.length > 0 ? 80 : 190;
    return { glyph: "label", colour: ink, leastFaceSize, at, texts: labelled.map(({ name }) => name) };
  });
  const layers = present([
    ...shown.flatMap(({ name, parts }) => marksOf(placed, parts, blue, name)),
    ...marksOf(placed, [part], routeColour, `this ${part.kind}`),
    ...labels,
  ]);
  const isPositioned = part.kind === "face" && info.kind !== "none";
  const caption = `The ${part.kind} ${part.name}${isPositioned ? `, at position ${map.label("face", part.id)}` : ""}.`;
  const colouring = { colours, title: "relationships", legend };
  return { picture: { geometry: placed.geometry, colouring, layers, caption }, part, relationships: related };
}
