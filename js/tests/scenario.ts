// tests/platforms/scenario.c, in TypeScript.
import * as wf from "wayfield";

const [columns, rows, agentCount] = [120, 90, 60];
const faceCount = columns * rows;
const pathStatuses: wf.PathStatus[] = ["found", "partial", "unreachable", "out-of-budget"];
let dice = 0;

function below(limit: number): number {
  dice ^= dice << 13;
  dice ^= dice >>> 17;
  dice ^= dice << 5;
  return (dice >>> 0) % limit;
}

const openFace = () => 7 * below(Math.floor(faceCount / 7));
const price = (face: number, prices: number) => (below(6) === 0 && face % 7 !== 0 ? Infinity : 1 + below(prices) / 37);

class Digest {
  value = 2166136261;

  addWords(words: Iterable<number>): void {
    for (const word of words) this.value = Math.imul(this.value ^ word, 16777619) >>> 0;
  }

  addCosts(costs: ArrayLike<number>): void {
    this.addWords(new Uint32Array(Float64Array.from(costs).buffer));
  }
}

function play(name: string, kind: wf.GridKind, priceCount: number): string {
  dice = 2026 + priceCount;
  const prices = Array.from({ length: faceCount }, (_, face) => price(face, priceCount));
  using map = new wf.FaceMap(kind, columns, rows).setPrices(prices);
  using graph = new wf.FaceGraph(map);
  using finder = new wf.PathFinder(graph);

  const home = { face: openFace(), cost: 0 };
  using field = new wf.Field(graph, [home, { face: openFace(), cost: 2.5 }], { direction: "toward" });
  const trip = (_: unknown, agent: number) => ({ from: agent * 175, to: agent % 2 === 0 ? home.face : openFace() });
  using crowd = new wf.Crowd(graph, Array.from({ length: agentCount }, trip), 7);

  const [paths, fields, crowds] = [new Digest(), new Digest(), new Digest()];
  for (let round = 0; round < 6; round++) {
    for (let query = 0; query < 20; query++) {
      const path = finder.find(openFace(), openFace());
      paths.addWords([pathStatuses.indexOf(path.status)]);
      paths.addCosts([path.cost]);
      paths.addWords(finder.faces());
    }

    fields.addCosts(field.costs());
    fields.addWords(field.route(openFace()));

    for (let tick = 0; tick < 15; tick++) crowds.addWords(crowd.step().positions());

    using edits = new wf.Edits();
    for (let edit = 0; edit < 40; edit++) {
      const face = below(faceCount);
      edits.price(face, price(face, priceCount));
    }
    if (round === 3) edits.portal(7, 7000, 0.3);
    graph.apply(edits);
    field.update();
  }
  return `${name} paths ${paths.value} fields ${fields.value} crowds ${crowds.value}\n`;
}

export async function playAll(): Promise<string> {
  await wf.load();
  return [
    play("level squares", "square8", 1),
    play("squares", "square8", 1000),
    play("hexes", "hex-odd-r", 100),
    play("triangles", "triangle", 30),
  ].join("");
}
