import { FaceMap, Files } from "wayfield";
import { type Base, type Generated, mostFaces, type Opened } from "../state/state.js";
import { counted } from "../words.js";

export interface MadeMap {
  readonly map: FaceMap;
  /** Where it was read from, as are the rules that came with it. */
  readonly files?: Files;
  readonly name: string;
}

function requireFits(faces: number): void {
  if (faces <= mostFaces) return;
  throw new RangeError(`the playground takes ${counted(mostFaces, "face")}, but this has ${counted(faces, "face")}`);
}

function generate({ style, grid, columns, rows, seed }: Generated): FaceMap {
  requireFits(columns * rows);
  // Hills and rooms have the command line's usual sizes, unless the map would hold only a few.
  const featureSize = (usual: number) => Math.min(usual, Math.max(4, Math.floor(Math.max(columns, rows) / 5)));
  if (style === "terrain") return FaceMap.generateTerrain(grid, columns, rows, seed, 9, 0.1, featureSize(32));
  if (style === "rooms") return FaceMap.generateRooms(grid, columns, rows, seed, featureSize(16));
  return style === "maze" ? FaceMap.generateMaze(grid, columns, rows, seed) : new FaceMap(grid, columns, rows);
}

function read(base: Opened): MadeMap {
  const files = new Files();
  for (const { name, bytes } of base.files) files.add(name, bytes);
  const name = base.files[0]?.name ?? "";
  let map: FaceMap | undefined;
  try {
    map = files.readMap(name, { grid: base.grid });
    requireFits(map.describe().faceCount);
    return { map, files, name };
  } catch (error) {
    map?.free();
    files.free();
    throw error;
  }
}

export function makeMap(base: Base): MadeMap {
  return base.style === "file" ? read(base) : { map: generate(base), name: "" };
}
