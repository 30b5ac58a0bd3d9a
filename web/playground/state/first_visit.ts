// Two shores with two bridges, a portal and a wall, so that a short drag changes the whole route.
import type { Edit, State } from "./state.js";

const rows = [
  "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
  "~~~~..TTT...~~~~....^^^...~~~~",
  "~~...TTTTT....~~...^^#^^....~~",
  "~...TTTTTT..======..^^##^..T.~",
  "~..TTTT....=..~~.==..^^^..TT.~",
  "~...TT....=...~~...=......TTT~",
  "~.......==..^.~~~...=====..TT~",
  "~..=====...^^^.~~..TT....=...~",
  "~.=.......^^#^^~~.TTTT...=...~",
  "~.=..TT...^###^.~~TTTT..=....~",
  "~.=.TTTT..^^##^.~~.TT...=..#.~",
  "~.=.TTTTT..^^^..~~......=.##.~",
  "~..=.TTT........~~..^^..=..#.~",
  "~..=......~~...~~..^^^^..=...~",
  "~...==...~~~~..~~...^^...=..~~",
  "~~....====~~...~~........=..~~",
  "~~.TT.....=========..TT....~~~",
  "~~~TTT.........~~..=TTTT.~~~.~",
  "~~~~TT...~~...~~~~..TT..~~.T.~",
  "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
];
const columns = 30;
const terrains: Record<string, string> = { "~": "water", ".": "grass", "=": "road", T: "forest", "^": "hills" };

const face = (col: number, row: number): number => row * columns + col;

const ground = Array.from(rows.join(""), (sign, at): Edit => {
  const name = terrains[sign];
  return name === undefined ? ["block", at] : ["terrain", at, name];
});
const wall = [9, 10, 11, 12].flatMap((row): Edit[] => [
  ["wall", face(22, row), face(23, row)],
  ["wall", face(row % 2 === 1 ? 22 : 23, row), face(row % 2 === 1 ? 23 : 22, row + 1)],
]);
const portals: Edit[] = [
  ["portal", face(13, 12), face(20, 11), 4],
  ["portal", face(20, 11), face(13, 12), 4],
];

export const firstVisit: State = {
  screen: "map",
  base: { style: "open", grid: "hex-odd-r", columns, rows: rows.length, seed: 1 },
  changes: { edits: [...ground, ...wall, ...portals], prices: [] },
  ends: { start: face(3, 10), goal: face(27, 8) },
  question: { view: "route", budget: 10, radius: 12, racers: ["dijkstra", "astar"] },
  lab: { setting: "hex-odd-r", formula: "abs(dx) + abs(dy)", goal: null },
  parts: { setting: "hex-odd-r", picks: "any", chosen: null, lit: "" },
};
